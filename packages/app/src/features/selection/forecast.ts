/** What a builder is told of a piece as it moves: one line on what comes of it, and its lane if it is a ship. */
import {
  FarlifeError,
  growBox,
  isMoving,
  joinBoxes,
  maxBig,
  periodOf,
  summarisePlacement,
  withoutMarks,
  withoutMarksOrBoundary,
  withTopology,
  type Box,
  type Cell,
  type Pattern,
  type Universe,
} from "@farlife/engine";
import { counted } from "../../common/numbers.ts";
import { layOver, type Piece } from "./piece.ts";

export interface Lane {
  /** The ship's move in one period. */
  readonly dx: number;
  readonly dy: number;
  /** Its outermost cells on either side, from the corner of its frame. */
  readonly edges: readonly [Cell, Cell];
}

export interface Forecast {
  readonly line: string | null;
  readonly lane: Lane | null;
}

const MOST_CELLS = 3000n;
const WIDEST = 7000n;
/** The time that a forecast takes grows with the number of cells times the width of the board. */
const MOST_WORK = 2n ** 21n;
/** A board that is too large is cut down to the cells this near the piece: the first of these that will do. */
const REACHES = [1000n, 300n, 100n, 30n];
/** A cut is moved out by up to this many cells, to where it goes through nothing. */
const CUT_SLACK = 16n;
const LONGEST_SHIP_PERIOD = 512;

function cutAround(universe: Universe, box: Box): Pattern {
  const outer = universe.snapshot(growBox(box, CUT_SLACK + 2n));
  for (let slack = 0n; slack < CUT_SLACK; slack++) {
    const inside = outer.crop(growBox(box, slack));
    if (inside.population === outer.crop(growBox(box, slack + 2n)).population) return inside;
  }
  return outer;
}

/** The board's cells that count for a piece in `box`. `without` takes the piece out. Null if even the nearest are too many. */
export function surroundingsOf(
  universe: Universe,
  box: Box,
  without: (cells: Pattern) => Pattern,
): { cells: Pattern; isWhole: boolean } | null {
  const isSmall = (cells: Pattern): boolean => {
    const { population, bounds } = withoutMarks(cells, universe.rule);
    const { width, height } = joinBoxes(box, bounds ?? box);
    const span = maxBig(width, height);
    return population <= MOST_CELLS && span <= WIDEST && population * span <= MOST_WORK;
  };
  const whole = universe.population <= 2n * MOST_CELLS ? without(universe.pattern) : null;
  if (whole && isSmall(whole)) return { cells: whole, isWhole: true };
  for (const reach of REACHES) {
    const near = growBox(box, reach);
    if (universe.snapshot(near).population > 4n * MOST_CELLS) continue;
    const cells = without(cutAround(universe, near));
    if (isSmall(cells)) return { cells, isWhole: false };
  }
  return null;
}

/** `without` takes the piece out of cells of the board. Null where there is nothing to meet, or too much. */
export async function forecast(
  universe: Universe,
  piece: Piece,
  without: (cells: Pattern) => Pattern,
  signal?: AbortSignal,
): Promise<string | null> {
  const { rule, generation, info } = universe;
  const around = piece.cells.population <= MOST_CELLS && surroundingsOf(universe, piece.box, without);
  if (!around) return null;
  const laid = withoutMarks(layOver(around.cells, piece, rule), rule);
  const own = withoutMarks(piece.cells, rule);
  const board = laid.subtract(own);
  const cells = laid.intersect(own);
  if (own.bounds && !cells.bounds) return `Takes away ${counted(own.population, "cell")}`;
  if (!board.bounds || !cells.bounds) return null;
  try {
    const summary = await summarisePlacement({ pattern: board, rule, generation, info }, cells, signal);
    const line = summary?.line ?? "No collision";
    return around.isWhole ? line : `${line}, judging by the cells nearby`;
  } catch (error) {
    // Nobody asked for the line, so a board that analysis refuses goes without it.
    if (error instanceof FarlifeError) return null;
    throw error;
  }
}

/** Null unless the piece moves as a whole. */
export async function laneOf(
  universe: Universe,
  { cells, box }: Piece,
  signal?: AbortSignal,
): Promise<Lane | null> {
  if (cells.population > MOST_CELLS) return null;
  const pattern = withoutMarksOrBoundary(cells, universe.rule).translate(-box.x, -box.y);
  if (!pattern.bounds) return null;
  const alone = { pattern, rule: withTopology(universe.rule, null), generation: universe.generation };
  const velocity = await periodOf(alone, { longest: LONGEST_SHIP_PERIOD, signal });
  if (!velocity || !isMoving(velocity)) return null;
  const { dx, dy } = velocity;
  const across = ([x, y]: Cell): bigint => x * BigInt(dy) - y * BigInt(dx);
  const sorted = [...pattern.cells()]
    .map(([x, y]): Cell => [x, y])
    .sort((a, b) => Number(across(a) - across(b)));
  return { dx, dy, edges: [sorted[0], sorted.at(-1)!] };
}
