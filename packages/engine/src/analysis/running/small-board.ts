import type { Pattern } from "../../pattern/pattern.ts";
import type { CellList } from "../shapes/cell-list.ts";
import type { Parity } from "../shapes/orbit.ts";

/** What `advance` gives in place of a population once the cells no longer fit. The board must then be loaded again. */
export const OUTGROWN = -1;

/** Cells may be loaded this far from (0, 0) on each axis. There is room for them to spread several times as far. */
export const SMALL_REACH = 2 ** 13;

/** A board for a few thousand cells, which is emptied and filled again thousands of times a second. */
export interface SmallBoard {
  /** Replaces the cells, which may be in any order. On a bounded board, they have that board's own coordinates. */
  load(cells: readonly number[], parity: Parity): void;
  /** Returns the population, or `OUTGROWN`. It is fastest for a multiple of four generations. */
  advance(generations: number): number;
  cells(): CellList;
  pattern(): Pattern;
}
