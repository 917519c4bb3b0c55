import {
  backgroundAt,
  createUniverse,
  FarlifeError,
  joinBoxes,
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
}

/** The piece in a new frame, mirrored or turned on the way if `how` is given. */
export function movePiece({ cells, box }: Piece, to: Box, how?: Transform): Piece {
  if (!how) return { cells: cells.translate(to.x - box.x, to.y - box.y), box: to };
  // A transform keeps the frame's first cell at (0, 0), and sends the rest to the far side of one axis.
  const reversesX = how === "flip-x" || how === "rotate-clockwise";
  const [x, y] = reversesX ? [to.x + to.width - 1n, to.y] : [to.x, to.y + to.height - 1n];
  return { cells: cells.translate(-box.x, -box.y).transform(how).translate(x, y), box: to };
}

/** Where the background flashes, cells mean the same thing only every second generation. */
export const leastStep = (rule: Rule): bigint =>
  backgroundAt(rule, 0n) === backgroundAt(rule, 1n) ? 1n : 2n;

/** The piece after running alone, as if it were all there is on `board`. Its frame grows to hold it. */
export async function advancePiece(
  { cells, box }: Piece,
  board: Universe,
  generations: bigint,
  options: Parameters<Universe["advance"]>[1],
): Promise<Piece> {
  const { rule, generation, maxMemoryMiB } = board;
  if (generations % leastStep(rule) !== 0n) {
    throw new FarlifeError("input", "this rule's background flashes, so advance by an even number");
  }
  const alone = await createUniverse({ pattern: cells, rule, generation, maxMemoryMiB, history: false });
  try {
    await alone.advance(generations, options);
    return { cells: alone.pattern, box: joinBoxes(box, alone.bounds ?? box) };
  } finally {
    alone.dispose();
  }
}
