/** How long a board and a piece must be watched before it is safe to say that they never meet. */
import { joinBoxes, type Box } from "../../base/box.ts";
import { maxBig } from "../../base/numbers.ts";
import type { Rule } from "../../rule/rule.ts";
import { distinctVelocities, isMoving, lcm, type Velocity } from "../motion/motion.ts";
import { relativeVelocity } from "../motion/paths.ts";
import { boxOfObject } from "../shapes/board-object.ts";
import { membersOf, RUN_LIMITS, type Ending } from "./ending.ts";

/** Where a side never settles, its ships are not all known. They get this many generations a cell: twice a glider's. */
const UNKNOWN_PACE = 8;
const LEAST_UNSETTLED = 512;
/** A bounded board is watched for no longer than this after it has settled. */
const LONGEST_BOUNDED = 4096;

/** A period after which the objects, and any engine, are all in the same phase again. */
export const periodOfEnding = ({ objects, growth }: Ending): number =>
  objects.reduce((period, entry) => lcm(period, entry.period), growth?.period ?? 1);

const velocitiesOf = (ending: Ending): Velocity[] =>
  distinctVelocities(membersOf(ending).map(({ orbit }) => orbit));

/** The most generations that it takes an object of the board and one of the piece to come one cell closer. */
function slowestPace(board: Ending, piece: Ending): number {
  const ours = velocitiesOf(board);
  const theirs = velocitiesOf(piece);
  const paces = ours
    .flatMap((one) => theirs.map((other) => relativeVelocity(one, other)))
    .filter(isMoving)
    .map(({ period, dx, dy }) => period / Math.max(Math.abs(dx), Math.abs(dy)));
  return Math.max(board.isAsh && piece.isAsh ? 0 : UNKNOWN_PACE, ...paces);
}

/** The longer side of a box around `start` and any ash. */
function spanAt(generation: bigint, ending: Ending, start: Box): number {
  const boxes = ending.isAsh ? membersOf(ending).map((object) => boxOfObject(object, generation)) : [];
  const { width, height } = boxes.reduce(joinBoxes, start);
  return Number(maxBig(width, height));
}

/**
 * In generations from `start`. Once both sides are ash, no two objects are farther apart than the two spans together,
 * so any that will meet have done so when the slowest pair has covered that. `ground` holds the board and the area.
 */
export function horizonOf(board: Ending, piece: Ending, ground: Box, start: bigint, rule: Rule): number {
  const steadyFrom = (ending: Ending): bigint => ending.growth?.from ?? ending.generation;
  const steady = maxBig(start, maxBig(steadyFrom(board), steadyFrom(piece)));
  const period = lcm(periodOfEnding(board), periodOfEnding(piece));
  let watch: number;
  if (rule.topology) {
    const { width, height } = rule.topology;
    const hasShips = [...board.objects, ...piece.objects].some(({ kind }) => kind === "spaceship");
    const crossing = lcm(width || Number(ground.width), height || Number(ground.height));
    watch = Math.min(
      LONGEST_BOUNDED,
      period * (hasShips ? crossing + 1 : 1) + (board.settledAt === null ? LEAST_UNSETTLED : 0),
    );
  } else {
    const span = spanAt(steady, board, ground) + spanAt(steady, piece, ground) + 4 * rule.range;
    watch = span * slowestPace(board, piece) + period + (board.isAsh && piece.isAsh ? 0 : LEAST_UNSETTLED);
  }
  return Math.min(Math.ceil(Number(steady - start) + watch), 2 * RUN_LIMITS.generations);
}
