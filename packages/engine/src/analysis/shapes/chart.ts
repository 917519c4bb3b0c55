import type { Work } from "../../base/work.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import { bandsOf } from "../../pattern/quadtree.ts";
import { listBands, patternOfCells, type CellList } from "./cell-list.ts";

/** The most cells that are ever listed one by one. */
export const MAX_LISTED_CELLS = 2 ** 20;

/** Wider gaps are drawn this wide. Nothing crosses half of one in the generations that a list is stepped. */
const WIDEST_GAP = 2 ** 26;

/** One axis of a chart: stretches of the board, laid end to end with the voids between them cut short. */
class Axis {
  readonly #boardStarts: bigint[] = [];
  readonly #chartStarts: number[] = [];

  /** `marks` ascend, and every live coordinate lies between two of them that are no wide gap apart. */
  constructor(marks: readonly bigint[]) {
    let position = 0;
    marks.forEach((mark, i) => {
      const gap = i === 0 ? 0 : Math.min(Number(mark - marks[i - 1]), WIDEST_GAP);
      position += gap;
      if (i > 0 && gap < WIDEST_GAP) return;
      this.#boardStarts.push(mark);
      this.#chartStarts.push(position);
    });
  }

  toChart(value: bigint): number {
    const stretch = lastAtMost(this.#boardStarts, value);
    return this.#chartStarts[stretch] + Number(value - this.#boardStarts[stretch]);
  }

  toBoard(value: number): bigint {
    const stretch = lastAtMost(this.#chartStarts, value + WIDEST_GAP / 2);
    return this.#boardStarts[stretch] + BigInt(value - this.#chartStarts[stretch]);
  }
}

function lastAtMost<T extends number | bigint>(ascending: readonly T[], value: T): number {
  let low = 0;
  for (let high = ascending.length - 1; low < high;) {
    const middle = (low + high + 1) >> 1;
    if (ascending[middle] <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}

function* axisOf({ tree }: Pattern, axis: 0 | 1, start: bigint, length: bigint): Work<Axis> {
  if (length < WIDEST_GAP) return new Axis([start]);
  // Text keys, because a set of bigints hashes only their lowest digits, which far cells may all share.
  const marks = new Map<string, bigint>();
  for (const { xs, y } of bandsOf(tree)) {
    for (const corner of axis === 0 ? xs : [y]) marks.set((corner >> 8n).toString(32), (corner >> 8n) << 8n);
    yield;
  }
  return new Axis([...marks.values()].sort((a, b) => (a < b ? -1 : 1)));
}

/** A pattern as a list of small numbers, however far apart its parts are, and the way back to the board. */
export class Chart {
  readonly cells: CellList;
  readonly x: Axis;
  readonly y: Axis;

  private constructor(cells: CellList, x: Axis, y: Axis) {
    this.cells = cells;
    this.x = x;
    this.y = y;
  }

  /** The caller bounds the population by `MAX_LISTED_CELLS`. */
  static *of(pattern: Pattern): Work<Chart> {
    const { x: left, y: top, width, height } = pattern.bounds ?? { x: 0n, y: 0n, width: 0n, height: 0n };
    const x = yield* axisOf(pattern, 0, left, width);
    const y = yield* axisOf(pattern, 1, top, height);
    const cells: number[] = [];
    yield* listBands(pattern, (corner) => [x.toChart(corner[0]), y.toChart(corner[1])], cells);
    return new Chart(cells, x, y);
  }

  patternOf(cells: CellList): Pattern {
    return patternOfCells(cells, (x, y) => [this.x.toBoard(x), this.y.toBoard(y)]);
  }
}
