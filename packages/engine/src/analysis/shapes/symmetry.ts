/** Turns and mirrors of a shape, on the square grid and the hexagonal one. */
import type { Rule } from "../../rule/rule.ts";
import { extentOf, stateOfCell, type CellList } from "./cell-list.ts";

/** (x, y) goes to (ax + by, cx + dy). */
type Matrix = readonly [a: number, b: number, c: number, d: number];

const times = ([a, b, c, d]: Matrix, [e, f, g, h]: Matrix): Matrix => [
  a * e + b * g,
  a * f + b * h,
  c * e + d * g,
  c * f + d * h,
];

/** The rotations, and each of them after a mirror in the diagonal. */
function groupOf(grid: Rule["grid"]): { turns: Matrix[]; mirrors: Matrix[] } {
  const [turn, count]: [Matrix, number] = grid === "hexagonal" ? [[1, -1, 1, 0], 6] : [[0, -1, 1, 0], 4];
  const turns: Matrix[] = [[1, 0, 0, 1]];
  while (turns.length < count) turns.push(times(turn, turns.at(-1)!));
  return { turns, mirrors: turns.map((one) => times(one, [0, 1, 1, 0])) };
}

/** Whether the matrix and some move take `from` to `to`. */
function maps([a, b, c, d]: Matrix, from: CellList, to: CellList): boolean {
  if (from.length !== to.length) return false;
  let [left, top] = [Infinity, Infinity];
  for (let i = 0; i < from.length; i += 3) {
    left = Math.min(left, a * from[i] + b * from[i + 1]);
    top = Math.min(top, c * from[i] + d * from[i + 1]);
  }
  const [dx, dy] = [extentOf(to).left - left, to[1] - top];
  for (let i = 0; i < from.length; i += 3) {
    const [x, y] = [from[i], from[i + 1]];
    if (stateOfCell(to, a * x + b * y + dx, c * x + d * y + dy) !== from[i + 2]) return false;
  }
  return true;
}

/** Whether `to` is `from` turned or mirrored. */
export function isTurned(from: CellList, to: CellList, grid: Rule["grid"]): boolean {
  const { turns, mirrors } = groupOf(grid);
  return [...turns.slice(1), ...mirrors].some((matrix) => maps(matrix, from, to));
}

/**
 * As Catagolue writes it. The number after the group is that of the cells at the centre, and `+` and `x` say which way
 * the mirrors lie. A hexagonal shape gets only its group.
 */
export function symmetryOf(cells: CellList, grid: Rule["grid"]): string {
  const group = groupOf(grid);
  const [turns, mirrors] = [group.turns, group.mirrors].map((all) =>
    all.filter((matrix) => maps(matrix, cells, cells)),
  );
  const name = mirrors.length > 0 ? `D${2 * turns.length}` : `C${turns.length}`;
  if (grid === "hexagonal" || name === "C1") return name;
  const { left, top, right, bottom } = extentOf(cells);
  const [across, down] = [right - left, bottom - top].map((span) => 1 + (span % 2));
  if (mirrors.length === 0 || name === "D8") return `${name}_${across * down}`;
  const [[a]] = mirrors;
  if (name === "D4") return `D4_${a === 0 ? "x" : "+"}${across * down}`;
  return a === 0 ? "D2_x" : `D2_+${a < 0 ? across : down}`;
}
