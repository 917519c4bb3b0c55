/**
 * HashLife. A square of the board is four squares of half the side, and equal squares are stored once. The centre of
 * a square, a quarter of its side generations on, depends on nothing outside it, so it is computed once and remembered:
 *
 *     a b c     The futures of nine overlapping squares, a to i, take the board half way there.
 *     d e f     They make four overlapping squares (abde, bcef, degh and efhi),
 *     g h i     whose futures take it the rest of the way, and together are the centre.
 *
 * This folder is all of that but the cells. bits/ adds leaves for two-state rules, and bytes/ for many-state ones.
 */
import { mark } from "./collect";

export { beginChore, beginMarking, continueChore, continueMarking } from "./collect";
export { count, TOO_MANY } from "./count";
export { help } from "./helper";
export { beginJump, continueJump, endJump, FINISHED, OUT_OF_ROOM } from "./jump";
export { MESSAGE, OUTLINES } from "./layout";
export { allow, combine, DIFFERENCE, STAGE_ROOM, UNION } from "./records";
export { busyNodes, changingCells, occupiedNodes, sampleBoard } from "./sample";
export { BYTES_PER_PLACE, grow, join, setUp, UNKNOWN } from "./store";
export { roomLeft } from "./supply";
export { dismissHelpers, EMPTY_TABLE, FILL_TABLE, halt, SWEEP } from "./team";

export function markRoot(square: u32): void {
  mark(square);
}
