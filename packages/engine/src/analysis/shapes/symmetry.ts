/** Which turns and mirrors leave a shape as it is. */
import { ORIENTATIONS, type Grid, type Orientation } from "../motion/orientations.ts";
import { extentOf, stateOfCell, type CellList } from "./cell-list.ts";

/** Whether the orientation and some move take `from` to `to`. */
function maps([a, b, c, d]: Orientation, from: CellList, to: CellList): boolean {
  if (from.length !== to.length) return false;
  let left = Infinity;
  let top = Infinity;
  for (let i = 0; i < from.length; i += 3) {
    left = Math.min(left, a * from[i] + b * from[i + 1]);
    top = Math.min(top, c * from[i] + d * from[i + 1]);
  }
  const dx = extentOf(to).left - left;
  const dy = to[1] - top;
  for (let i = 0; i < from.length; i += 3) {
    const x = from[i];
    const y = from[i + 1];
    if (stateOfCell(to, a * x + b * y + dx, c * x + d * y + dy) !== from[i + 2]) return false;
  }
  return true;
}

/** Whether `to` is `from` turned or mirrored. */
export function isTurned(from: CellList, to: CellList, grid: Grid): boolean {
  return ORIENTATIONS[grid].all.slice(1).some((orientation) => maps(orientation, from, to));
}

/**
 * As Catagolue writes it. The number after the group is that of the cells at the centre, and `+` and `x` say which way
 * the mirrors lie. A hexagonal shape gets only its group.
 */
export function symmetryOf(cells: CellList, grid: Grid): string {
  const keepsShape = (orientation: Orientation): boolean => maps(orientation, cells, cells);
  const turns = ORIENTATIONS[grid].turns.filter(keepsShape);
  const mirrors = ORIENTATIONS[grid].mirrors.filter(keepsShape);
  const name = mirrors.length > 0 ? `D${2 * turns.length}` : `C${turns.length}`;
  if (grid === "hexagonal" || name === "C1") return name;
  const { left, top, right, bottom } = extentOf(cells);
  const across = 1 + ((right - left) % 2);
  const down = 1 + ((bottom - top) % 2);
  if (mirrors.length === 0 || name === "D8") return `${name}_${across * down}`;
  const [[a]] = mirrors;
  if (name === "D4") return `D4_${a === 0 ? "x" : "+"}${across * down}`;
  return a === 0 ? "D2_x" : `D2_+${a < 0 ? across : down}`;
}
