import { joinBoxes } from "../../base/box.ts";
import { maxBig } from "../../base/numbers.ts";
import type { Work } from "../../base/work.ts";
import { boxOfObject, isObjectIn, type BoardObject } from "../shapes/board-object.ts";
import type { BoardCopy } from "./board-copy.ts";

/** A stream has a like ship on the same lane, at most this many generations away. The nearer lane is tried first. */
const STREAM_SPACINGS = [128n, 1024n];

function* isInStream(ship: BoardObject, generation: bigint, board: BoardCopy): Work<boolean> {
  for (const most of STREAM_SPACINGS) {
    const lane = joinBoxes(boxOfObject(ship, generation - most), boxOfObject(ship, generation + most));
    const cells = yield* board.cellsIn(lane, generation);
    for (let spacing = 1n; spacing <= most && cells.population > 0n; spacing++)
      if (isObjectIn(cells, ship, generation + spacing) || isObjectIn(cells, ship, generation - spacing))
        return true;
  }
  return false;
}

/**
 * Whether a ship that a reaction has left missing is a gap to follow. It is if it was one of a stream, or if it was
 * never made, as in an inverter. A ship that flew alone and was hit has only been destroyed.
 */
export function* carriesSignal(
  ship: BoardObject,
  reactionFrom: bigint,
  now: bigint,
  board: BoardCopy,
): Work<boolean> {
  if (yield* isInStream(ship, now, board)) return true;
  const before = maxBig(reactionFrom - 1n, board.first.generation);
  return !isObjectIn(yield* board.cellsIn(boxOfObject(ship, before), before), ship, before);
}
