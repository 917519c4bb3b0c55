/** The rectangle that a dense board covers. On an open board it has a margin, for the pattern to grow into. */
import type { Edges } from "../edges.ts";

/** As in assembly/dense/layout.ts. */
export const PATCHES_ACROSS = 8;
export const PATCHES_DOWN = 16;
const PATCHES = PATCHES_ACROSS * PATCHES_DOWN;
/** Both sides of a frame are multiples of this: a patch is an even number of cells wide, and any number high. */
const GRAIN = 16;

/** What it costs to move the cells to a new frame: so many generations, and so many steps of a vector besides. */
const MOVE_GENERATIONS = 10;
const MOVE_VECTORS = 10_000;
/** And for each cell along a seam, as the seams must be listed afresh. */
const SEAM_VECTORS = 300;
/** Room for an oscillator's other phases, yet soon crossed by a ship. */
const FIRST_MARGIN = 12;

export interface Frame {
  /** Counted from the corner of the loaded tree. */
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export const vectorsIn = ({ width, height }: Frame): number => (width * height) / PATCHES;

export const edgesOfFrame = ({ left, top, width, height }: Frame): Edges => [
  left,
  top,
  left + width - 1,
  top + height - 1,
];

/** One axis. A bounded one has the board and a ring of one cell; an endless one has the cells in the middle. */
function span(
  first: number,
  last: number,
  boardFirst: number,
  boardLast: number,
  margin: number,
): [start: number, length: number] {
  const roundedUp = (length: number): number => Math.ceil(length / GRAIN) * GRAIN;
  if (Number.isFinite(boardFirst)) return [boardFirst - 1, roundedUp(boardLast - boardFirst + 3)];
  const length = roundedUp(last - first + 1 + 2 * margin);
  return [Math.floor((first + last + 1 - length) / 2), length];
}

interface Sighting {
  readonly cells: Edges;
  readonly age: number;
}

/** Follows how fast a pattern spreads, and gives frames with margins to match. */
export class Growth {
  /** Its edges are infinite where the board has none. */
  readonly #board: Edges;
  /** The speed is measured from the older of these, which is renewed each time that the age has doubled. */
  #older: Sighting;
  #newer: Sighting;
  /** It rises for a pattern that does not spread, but has sparks that reach the edge now and then. */
  #leastMargin = 1;

  constructor(cells: Edges, board: Edges) {
    this.#board = board;
    this.#older = { cells, age: 0 };
    this.#newer = this.#older;
  }

  /** How fast the fastest edge has moved outwards, in cells a generation. */
  #speedOf(cells: Edges, age: number): number {
    if (age >= this.#newer.age * 2) {
      this.#older = this.#newer;
      this.#newer = { cells, age };
    }
    const [left, top, right, bottom] = this.#older.cells;
    const spread = Math.max(0, left - cells[0], top - cells[1], cells[2] - right, cells[3] - bottom);
    return spread / (age - this.#older.age);
  }

  /** A wide margin is stepped for nothing, and a narrow one must soon be renewed. This makes the two costs equal. */
  #marginFor(cells: Edges, age: number): number {
    if (age === 0) return FIRST_MARGIN;
    const tight = this.#withMargin(cells, 1);
    const isOpenAcross = !Number.isFinite(this.#board[0]);
    const isOpenDown = !Number.isFinite(this.#board[1]);
    const openEdges = (isOpenAcross ? tight.height : 0) + (isOpenDown ? tight.width : 0);
    const seams = tight.width + tight.height - openEdges;
    const moveCost = MOVE_GENERATIONS * vectorsIn(tight) + MOVE_VECTORS + seams * SEAM_VECTORS;
    const best = Math.sqrt((moveCost * this.#speedOf(cells, age) * PATCHES) / Math.max(openEdges, 1));
    return Math.floor(Math.min(best, Math.max(tight.width, tight.height)));
  }

  #withMargin(cells: Edges, margin: number): Frame {
    const board = this.#board;
    const [left, width] = span(cells[0], cells[2], board[0], board[2], margin);
    const [top, height] = span(cells[1], cells[3], board[1], board[3], margin);
    return { left, top, width, height };
  }

  /** For the cells as they are `age` generations after the first ones. */
  frameFor(cells: Edges, age: number): Frame {
    return this.#withMargin(cells, this.#leastMargin + this.#marginFor(cells, age));
  }

  /** As `frameFor`, when they have reached the edge of the last frame. */
  widerFrameFor(cells: Edges, age: number): Frame {
    if (this.#marginFor(cells, age) < this.#leastMargin) this.#leastMargin++;
    return this.frameFor(cells, age);
  }
}
