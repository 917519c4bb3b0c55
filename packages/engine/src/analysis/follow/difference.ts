/** A signal at one generation: how the board differs from what it would be without it. */
import type { Box } from "../../base/box.ts";
import type { Cell, Pattern } from "../../pattern/pattern.ts";
import type { Rule } from "../../rule/rule.ts";
import {
  boxOfExtent,
  extentOf,
  hashOfShape,
  isSameShape,
  joinCells,
  moveCells,
  type CellList,
} from "../shapes/cell-list.ts";

export interface Difference {
  readonly generation: bigint;
  /** The lists count from here. On a bounded axis it is 0. */
  readonly origin: Cell;
  /** The cells that are on the board, and would not be without the signal. */
  readonly present: CellList;
  /** The cells that would be there without the signal, and are not. */
  readonly missing: CellList;
}

export const isEmpty = ({ present, missing }: Difference): boolean => present.length + missing.length === 0;

export const cellsOfDifference = ({ present, missing }: Difference): CellList =>
  missing.length === 0 ? present : joinCells([present, missing]);

/** The smallest box around a difference that is not empty. */
export const boundsOfDifference = (difference: Difference): Box =>
  boxOfExtent(extentOf(cellsOfDifference(difference)), difference.origin);

/** The same cells, counted from an origin that suits the rule's board. */
export function shiftedOnto({ topology }: Rule, difference: Difference): Difference {
  const [x, y] = difference.origin;
  const origin: Cell = [topology?.width ? 0n : x, topology?.height ? 0n : y];
  const move = (cells: CellList): CellList => moveCells(cells, Number(x - origin[0]), Number(y - origin[1]));
  return { ...difference, origin, present: move(difference.present), missing: move(difference.missing) };
}

/** The cell by which the place of a difference is told. It counts from the origin. */
export function firstCellOf({ present, missing }: Difference): Cell<number> {
  const cells = present.length > 0 ? present : missing;
  return [cells[0], cells[1]];
}

/** The same wherever the difference is, and seldom for two that are unlike. */
export const hashOfDifference = ({ present, missing }: Difference): number =>
  hashOfShape(present) ^ (Math.imul(hashOfShape(missing), 31) >> 2);

/** Whether `b` is `a` moved by some distance. */
export function isAlike(a: Difference, b: Difference): boolean {
  if (!isSameShape(a.present, b.present) || !isSameShape(a.missing, b.missing)) return false;
  if (a.present.length === 0 || a.missing.length === 0) return true;
  return [0, 1].every((axis) => a.missing[axis] - a.present[axis] === b.missing[axis] - b.present[axis]);
}

/** Whether a board has the cells that are present, and lacks those that are missing. */
export function isDifferenceIn(pattern: Pattern, { origin, present, missing }: Difference): boolean {
  const isThere = (cells: CellList, i: number): boolean =>
    pattern.stateAt(origin[0] + BigInt(cells[i]), origin[1] + BigInt(cells[i + 1])) === cells[i + 2];
  for (let i = 0; i < present.length; i += 3) if (!isThere(present, i)) return false;
  for (let i = 0; i < missing.length; i += 3) if (isThere(missing, i)) return false;
  return true;
}
