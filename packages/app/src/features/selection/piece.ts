import {
  backgroundAt,
  createUniverse,
  FarlifeError,
  joinBoxes,
  underRule,
  withoutMarksOrBoundary,
  type Box,
  type Pattern,
  type Rule,
  type Transform,
  type Universe,
} from "@farlife/engine";

/** Some cells, where they lie on the board, and the frame around them, which may have empty margins. */
export interface Piece {
  readonly cells: Pattern;
  readonly box: Box;
  /** Where it lies on live cells, it and they cancel out. */
  readonly xor?: boolean;
  /** It was picked by a click, so other cells in its frame are no part of it. */
  readonly isPicked?: boolean;
  /** The cell that hexagons turn about, from the frame's corner. */
  readonly pivot?: readonly [bigint, bigint];
}

/** The piece in a new frame, mirrored or turned on the way if `how` is given. */
export function movePiece(piece: Piece, to: Box, how?: Transform): Piece {
  const { cells, box } = piece;
  if (!how) return { ...piece, cells: cells.translate(to.x - box.x, to.y - box.y), box: to };
  // A transform keeps the frame's first cell at (0, 0), and sends the rest to the far side of one axis.
  const reversesX = how === "flip-x" || how === "rotate-clockwise";
  const x = reversesX ? to.x + to.width - 1n : to.x;
  const y = reversesX ? to.y : to.y + to.height - 1n;
  return { ...piece, cells: cells.translate(-box.x, -box.y).transform(how).translate(x, y), box: to };
}

/** Cells that were made under one rule, in the states of another. */
export const convertStates = (pattern: Pattern, from: Rule, to: Rule): Pattern =>
  underRule({ pattern, rule: from, generation: 0n }, to).pattern;

/** The piece laid over other cells. A mere mark never displaces a live cell, nor cancels one. */
export function layOver(under: Pattern, { cells, xor }: Piece, rule: Rule): Pattern {
  const liveUnder = under.intersect(withoutMarksOrBoundary(under, rule));
  const liveOver = cells.intersect(withoutMarksOrBoundary(cells, rule));
  const marks = under.subtract(liveUnder)[xor ? "xor" : "union"](cells.subtract(liveOver));
  return marks.union(liveUnder[xor ? "xor" : "union"](liveOver));
}

/** Where the background flashes, cells mean the same thing only every second generation. */
export const leastStep = (rule: Rule): bigint =>
  backgroundAt(rule, 0n) === backgroundAt(rule, 1n) ? 1n : 2n;

export function checkStep(rule: Rule, generations: bigint): void {
  if (generations % leastStep(rule) !== 0n)
    throw new FarlifeError("input", "this rule's background flashes, so go by an even number of generations");
}

/** The piece after running alone, as if it were all there is on `board`. Its frame grows to hold it. */
export async function advancePiece(
  { cells, box, xor, isPicked }: Piece,
  board: Universe,
  generations: bigint,
  options: Parameters<Universe["advance"]>[1],
): Promise<Piece> {
  const { rule, generation, maxMemoryMiB } = board;
  checkStep(rule, generations);
  const alone = await createUniverse({ pattern: cells, rule, generation, maxMemoryMiB, history: false });
  try {
    await alone.advance(generations, options);
    return { cells: alone.pattern, box: joinBoxes(box, alone.bounds ?? box), xor, isPicked };
  } finally {
    alone.dispose();
  }
}
