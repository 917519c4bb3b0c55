/**
 * The plain form in which objects are studied one generation at a time: x, y and state for each cell, in reading
 * order, so that two shapes compare in one pass.
 */
import type { Box } from "../../base/box.ts";
import type { Integer } from "../../base/numbers.ts";
import { Pattern, type Cell } from "../../pattern/pattern.ts";
import { bandsOf, LEAF_SIDE } from "../../pattern/quadtree.ts";
import { StateCollector } from "../../pattern/state-collector.ts";
import type { Orientation } from "../motion/orientations.ts";
import type { Extent } from "../motion/paths.ts";

export type CellList = readonly number[];

export const countCells = (cells: CellList): number => cells.length / 3;

/**
 * The same number, but never a negative zero, and held as an integer if it can be. V8 keeps a sum that a negative zero
 * went into as a double. One such list would make it convert every other list that the same functions are given.
 */
export const asSmallInteger = (value: number): number => ((value | 0) === value ? value | 0 : value);

/** Adds the cells to `cells` one band of rows at a time. `place` gives a leaf's corner in the list's coordinates. */
export function* listBands(
  pattern: Pattern,
  place: (corner: Cell) => Cell<number>,
  cells: number[],
): Generator<void> {
  const states = pattern.planes.length > 0 ? pattern.stateTree : null;
  const { tree } = pattern;
  const stateBands = states && bandsOf(states);
  for (const { y, xs, handles } of bandsOf(tree)) {
    const stateHandles: number[] = stateBands?.next().value.handles;
    const corners = xs.map((x) => place([x, y]));
    for (let row = 0; row < LEAF_SIDE; row++) {
      for (let i = 0; i < handles.length; i++) {
        for (let bits = tree.leaves[handles[i] * LEAF_SIDE + row]; bits !== 0; bits &= bits - 1) {
          const column = 31 - Math.clz32(bits & -bits);
          const state = states ? states.leaves[(stateHandles[i] * LEAF_SIDE + row) * LEAF_SIDE + column] : 1;
          cells.push(corners[i][0] + column, corners[i][1] + row, state);
        }
      }
    }
    yield;
  }
}

/** The cells, counted from `origin`, which they must be near. */
export function listCells(pattern: Pattern, origin: Cell = [0n, 0n]): CellList {
  const cells: number[] = [];
  Array.from(listBands(pattern, ([x, y]) => [Number(x - origin[0]), Number(y - origin[1])], cells));
  return cells;
}

export function patternOfCells(
  cells: CellList,
  place: (x: number, y: number) => Cell<Integer> = (x, y) => [x, y],
): Pattern {
  const collector = new StateCollector();
  for (let i = 0; i < cells.length; i += 3)
    collector.addRun(...place(cells[i], cells[i + 1]), 1, cells[i + 2]);
  return Pattern.fromData(collector.finish());
}

export function moveCells(cells: CellList, dx: number, dy: number): CellList {
  const moved = cells.slice();
  for (let i = 0; i < moved.length; i += 3) {
    moved[i] = asSmallInteger(moved[i] + dx);
    moved[i + 1] = asSmallInteger(moved[i + 1] + dy);
  }
  return moved;
}

/** Puts cells that are in any order into reading order. */
export function sortCells(cells: readonly number[]): CellList {
  const starts = Array.from({ length: countCells(cells) }, (_, i) => i * 3);
  starts.sort((i, j) => cells[i + 1] - cells[j + 1] || cells[i] - cells[j]);
  const sorted: number[] = [];
  for (const i of starts) sorted.push(cells[i], cells[i + 1], cells[i + 2]);
  return sorted;
}

/** Turns or mirrors the cells about (0, 0). They are then in no order. */
export function turnCells(cells: CellList, [a, b, c, d]: Orientation): number[] {
  const turned = cells.slice();
  for (let i = 0; i < cells.length; i += 3) {
    turned[i] = asSmallInteger(a * cells[i] + b * cells[i + 1]);
    turned[i + 1] = asSmallInteger(c * cells[i] + d * cells[i + 1]);
  }
  return turned;
}

/** As `turnCells`, and back in reading order. */
export const orientCells = (cells: CellList, orientation: Orientation): CellList =>
  sortCells(turnCells(cells, orientation));

/** The cells of all the lists. Where several have a cell, it takes its state from the last. */
export function joinCells(lists: readonly CellList[]): CellList {
  if (lists.length < 2) return lists[0] ?? [];
  const a = joinCells(lists.slice(0, lists.length >> 1));
  const b = joinCells(lists.slice(lists.length >> 1));
  const joined: number[] = [];
  for (let i = 0, j = 0; i < a.length || j < b.length;) {
    const order = i === a.length ? 1 : j === b.length ? -1 : a[i + 1] - b[j + 1] || a[i] - b[j];
    if (order < 0) joined.push(a[i], a[i + 1], a[i + 2]);
    else joined.push(b[j], b[j + 1], b[j + 2]);
    if (order <= 0) i += 3;
    if (order >= 0) j += 3;
  }
  return joined;
}

export function filterCells(
  cells: CellList,
  keep: (x: number, y: number, state: number) => boolean,
): CellList {
  const kept: number[] = [];
  for (let i = 0; i < cells.length; i += 3)
    if (keep(cells[i], cells[i + 1], cells[i + 2])) kept.push(cells[i], cells[i + 1], cells[i + 2]);
  return kept;
}

/** Whether `b` is `a` moved by some distance. */
export function isSameShape(a: CellList, b: CellList): boolean {
  if (a.length !== b.length) return false;
  const dx = b[0] - a[0];
  const dy = b[1] - a[1];
  for (let i = 0; i < a.length; i += 3)
    if (a[i] + dx !== b[i] || a[i + 1] + dy !== b[i + 1] || a[i + 2] !== b[i + 2]) return false;
  return true;
}

/** The same for a shape wherever it is, and seldom for two shapes. It has 30 bits. */
export function hashOfShape(cells: CellList): number {
  let hash = 0;
  for (let i = 0; i < cells.length; i += 3) {
    const cell = ((cells[i + 1] - cells[1]) << 19) + ((cells[i] - cells[0]) << 8) + cells[i + 2];
    hash = Math.imul(hash ^ (hash >>> 15) ^ cell, 0x9e3779b1);
  }
  return hash >> 2;
}

export const isSameList = (a: CellList, b: CellList): boolean =>
  a[0] === b[0] && a[1] === b[1] && isSameShape(a, b);

/** The cell's place in reading order, or -1 if it is not in the list. */
export function indexOfCell(cells: CellList, x: number, y: number): number {
  let low = 0;
  for (let high = countCells(cells); low < high;) {
    const middle = (low + high) >> 1;
    if ((cells[middle * 3 + 1] - y || cells[middle * 3] - x) < 0) low = middle + 1;
    else high = middle;
  }
  return low * 3 < cells.length && cells[low * 3] === x && cells[low * 3 + 1] === y ? low : -1;
}

export function stateOfCell(cells: CellList, x: number, y: number): number {
  const index = indexOfCell(cells, x, y);
  return index < 0 ? 0 : cells[index * 3 + 2];
}

/** Whether every cell of `part`, moved by (dx, dy), is in `whole`. */
export function holdsCells(whole: CellList, part: CellList, dx = 0, dy = 0): boolean {
  for (let i = 0; i < part.length; i += 3)
    if (stateOfCell(whole, part[i] + dx, part[i + 1] + dy) !== part[i + 2]) return false;
  return true;
}

/** Whether some cell of `b`, moved by (dx, dy), is within `reach` of a cell of `a` on both axes. */
export function areWithinReach(a: CellList, b: CellList, dx: number, dy: number, reach: number): boolean {
  for (let i = 0, first = 0; i < a.length; i += 3) {
    const x = a[i] - dx;
    const y = a[i + 1] - dy;
    while (first < b.length && b[first + 1] < y - reach) first += 3;
    for (let j = first; j < b.length && b[j + 1] <= y + reach; j += 3)
      if (Math.abs(b[j] - x) <= reach) return true;
  }
  return false;
}

/** Visits, in reading order, each cell whose state differs between two lists. */
export function forEachChange(
  a: CellList,
  b: CellList,
  visit: (x: number, y: number, stateInB: number) => void,
): void {
  for (let i = 0, j = 0; i < a.length || j < b.length;) {
    const order = i === a.length ? 1 : j === b.length ? -1 : a[i + 1] - b[j + 1] || a[i] - b[j];
    if (order < 0) visit(a[i], a[i + 1], 0);
    else if (order > 0 || a[i + 2] !== b[j + 2]) visit(b[j], b[j + 1], b[j + 2]);
    if (order <= 0) i += 3;
    if (order >= 0) j += 3;
  }
}

/** For a list that is not empty. It may be in any order. */
export function extentOf(cells: CellList): Extent {
  let left = cells[0];
  let right = left;
  let top = cells[1];
  let bottom = top;
  for (let i = 3; i < cells.length; i += 3) {
    left = Math.min(left, cells[i]);
    right = Math.max(right, cells[i]);
    top = Math.min(top, cells[i + 1]);
    bottom = Math.max(bottom, cells[i + 1]);
  }
  return { left, top, right, bottom };
}

export function joinExtents(a: Extent, b: Extent): Extent {
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}

/** The mean position of the cells' centres, for a list that is not empty. */
export function centroidOf(cells: CellList): [x: number, y: number] {
  let sumX = 0;
  let sumY = 0;
  for (let i = 0; i < cells.length; i += 3) {
    sumX += cells[i];
    sumY += cells[i + 1];
  }
  return [sumX / countCells(cells) + 0.5, sumY / countCells(cells) + 0.5];
}

/** The cells of `a` that `b` lacks, or has in another state. */
export function withoutCells(a: CellList, b: CellList): CellList {
  if (b.length === 0) return a;
  const left: number[] = [];
  forEachChange(b, a, (x, y, state) => {
    if (state !== 0) left.push(x, y, state);
  });
  return left;
}

export function cellsWithin(cells: CellList, { left, top, right, bottom }: Extent): CellList {
  const kept: number[] = [];
  let i = 0;
  while (i < cells.length && cells[i + 1] < top) i += 3;
  for (; i < cells.length && cells[i + 1] <= bottom; i += 3)
    if (cells[i] >= left && cells[i] <= right) kept.push(cells[i], cells[i + 1], cells[i + 2]);
  return kept;
}

export const growExtent = ({ left, top, right, bottom }: Extent, margin: number): Extent => ({
  left: left - margin,
  top: top - margin,
  right: right + margin,
  bottom: bottom + margin,
});

export const boxOfExtent = ({ left, top, right, bottom }: Extent, [x, y]: Cell): Box => ({
  x: x + BigInt(left),
  y: y + BigInt(top),
  width: BigInt(right - left + 1),
  height: BigInt(bottom - top + 1),
});
