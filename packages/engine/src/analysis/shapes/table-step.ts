/** Steps a list under a two-state rule of range 1, as a merge of three rows. Unlike a stepper, it sees each block. */
import type { Work } from "../../base/work.ts";
import { CENTRE, TABLE_SIZE } from "../../rule/neighbourhood.ts";
import type { Rule } from "../../rule/rule.ts";
import { filterCells, type CellList } from "./cell-list.ts";

/** Carries a label from each cell to its offspring. */
export interface Descent {
  /** One for each cell of the list that is stepped. None is 0. */
  readonly labels: readonly number[];
  /** Receives one for each cell of the result. */
  readonly nextLabels: number[];
  /** Gives the label for the centre of a 3x3 block whose cells differ. `labels[n]` goes with bit n of `block`. */
  resolve(block: number, labels: number[], x: number, y: number): number;
}

const EAST_COLUMN = 0b001_001_001;
const MIXED = -1;

/** The label that two parts share, where 0 is a part with no cells. */
const sharedLabel = (a: number, b: number): number => (a === 0 || a === b ? b : b === 0 ? a : MIXED);

/** How far a step has got: row `y` is next, and `first` is the index of the first cell that can affect it. */
interface Cursor {
  first: number;
  y: number;
}

/** `y` must not be NaN even for an empty list, or V8 would keep it, and then every list, in doubles. */
const cursorAtTop = (cells: CellList): Cursor => ({ first: 0, y: cells.length > 0 ? cells[1] - 1 : 0 });

/** Numbers of a list that are stepped between pauses. */
const BAND = 2 ** 14;

/** The next generation, by a table whose entry 0 is 0. */
export function stepCells(cells: CellList, table: Uint8Array): CellList {
  const next: number[] = [];
  stepRows(cells, table, cursorAtTop(cells), cells.length, next);
  return next;
}

type BlockVisitor = (block: number, x: number, y: number) => void;

/** Visits every block that holds a cell, with its centre. */
export function forEachBlock(cells: CellList, visit: BlockVisitor): void {
  stepRows(cells, new Uint8Array(TABLE_SIZE), cursorAtTop(cells), cells.length, [], undefined, visit);
}

/** As `stepCells`, while handing labels on. It pauses now and then, since the list may be long. */
export function* stepWithLabels(cells: CellList, table: Uint8Array, descent: Descent): Work<CellList> {
  const next: number[] = [];
  const cursor = cursorAtTop(cells);
  while (cursor.first < cells.length) {
    stepRows(cells, table, cursor, Math.min(cells.length, cursor.first + BAND), next, descent);
    yield;
  }
  return next;
}

/** The next generation under Generations: the table acts on state 1, and a cell that it leaves out ages. */
export function stepWithAges(cells: CellList, { table, states }: Pick<Rule, "table" | "states">): CellList {
  const live = stepCells(
    filterCells(cells, (_x, _y, state) => state === 1),
    table,
  );
  const next: number[] = [];
  for (let i = 0, j = 0; i < cells.length || j < live.length;) {
    const order =
      i === cells.length ? 1 : j === live.length ? -1 : cells[i + 1] - live[j + 1] || cells[i] - live[j];
    if (order > 0 || (order === 0 && cells[i + 2] === 1)) next.push(live[j], live[j + 1], 1);
    else if (cells[i + 2] + 1 < states) next.push(cells[i], cells[i + 1], cells[i + 2] + 1);
    if (order <= 0) i += 3;
    if (order >= 0) j += 3;
  }
  return next;
}

/** Adds rows to `next` until the cursor has passed the index `stop`. */
function stepRows(
  cells: CellList,
  table: Uint8Array,
  cursor: Cursor,
  stop: number,
  next: number[],
  descent?: Descent,
  visit?: BlockVisitor,
): void {
  const end = cells.length;
  const rowEnd = (from: number, y: number): number => {
    while (from < end && cells[from + 1] === y) from += 3;
    return from;
  };
  const blockLabels = [0, 0, 0, 0, 0, 0, 0, 0, 0];
  const labels = descent?.labels;
  /** Files the labels of one row of a block, whose cells are the last ones before `at`. */
  const gather = (block: number, firstBit: number, at: number): void => {
    for (let bit = firstBit, cell = at / 3; bit < firstBit + 3; bit++)
      blockLabels[bit] = (block >> bit) & 1 ? labels![--cell] : 0;
  };

  let { first, y } = cursor;
  for (; first < stop; y++) {
    if (cells[first + 1] > y + 1) y = cells[first + 1] - 1;
    const aboveEnd = rowEnd(first, y - 1);
    const levelEnd = rowEnd(aboveEnd, y);
    const belowEnd = rowEnd(levelEnd, y + 1);
    let above = first;
    let level = aboveEnd;
    let below = levelEnd;
    let westLabel = 0;
    let middleLabel = 0;
    // The block slides right by taking in column x, and so is centred on x - 1.
    for (let block = 0, x = 0; ; x++) {
      block = (block << 1) & (EAST_COLUMN * 6);
      if (block === 0) {
        if (above < aboveEnd) x = cells[above];
        else if (level < levelEnd) x = cells[level];
        else if (below < belowEnd) x = cells[below];
        else break;
        if (level < levelEnd && cells[level] < x) x = cells[level];
        if (below < belowEnd && cells[below] < x) x = cells[below];
      }
      let eastLabel = 0;
      if (above < aboveEnd && cells[above] === x) {
        if (labels) eastLabel = labels[above / 3];
        block |= 64;
        above += 3;
      }
      if (level < levelEnd && cells[level] === x) {
        if (labels) eastLabel = sharedLabel(eastLabel, labels[level / 3]);
        block |= CENTRE >> 1;
        level += 3;
      }
      if (below < belowEnd && cells[below] === x) {
        if (labels) eastLabel = sharedLabel(eastLabel, labels[below / 3]);
        block |= 1;
        below += 3;
      }
      if (table[block] === 1) next.push(x - 1, y, 1);
      visit?.(block, x - 1, y);
      if (!descent) continue;
      let label = sharedLabel(sharedLabel(westLabel, middleLabel), eastLabel);
      if (label === MIXED) {
        gather(block, 6, above);
        gather(block, 3, level);
        gather(block, 0, below);
        label = descent.resolve(block, blockLabels, x - 1, y);
      }
      if (table[block] === 1) descent.nextLabels.push(label);
      westLabel = middleLabel;
      middleLabel = eastLabel;
    }
    first = aboveEnd;
  }
  cursor.first = first;
  cursor.y = y;
}
