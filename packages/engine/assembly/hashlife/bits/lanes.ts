/**
 * Proves that two nodes can pass through each other: each holds only ships that move a cell diagonally in four
 * generations, the two go opposite ways, and the diagonals that they use are far enough apart.
 *
 * A node flows along a heading if four generations shift all of it but a rim of four cells. It then goes on shifting,
 * as far in as its future depends on it. It flows if its nine overlapping parts do, and so on down to windows.
 */
import { rowAt, windowToRows } from "../../rows";
import { stepWindows, WINDOW_BYTES } from "../../window";
import { BASE_LEVEL, scratch, WINDOWS } from "../layout";
import { assemble } from "./leaves";
import { findRecords, LANES, listAt, mayGoOn, recordOf, spendEffort, STAGE_ROOM } from "../records";
import { listNines } from "../stages";
import { hasRoomFor } from "../supply";
import { childOf, FULL_FUTURE, SHORT_FUTURE, UNKNOWN } from "../store";

/** A heading has bit 0 set for west and bit 1 for north. */
export const NORTH_EAST: u32 = 2;
export const NORTH_WEST: u32 = 3;
/** Two cells whose lanes differ by more than twice this have no neighbour in common. */
const MARGIN: i32 = 2;

/**
 * A record's verdict stands where a full future would. One that flows has 64 bits where a short future would: a bit
 * for every four lanes, modulo 256, that come within the margin of a cell.
 */
const BLOCKED: u32 = 2;
const FLOWS: u32 = 3;
const USED: usize = SHORT_FUTURE;

/** The lane of (x, y), which a move along the heading keeps. */
// @inline
function laneOf(heading: u32, x: i32, y: i32): i32 {
  return heading === 0 || heading === NORTH_WEST ? x - y : x + y;
}

/** Row `y` of one of the five generations that `unroll` makes. Generation g has moved g cells up and left. */
// @inline
function rowOf(generation: i32, y: i32): u32 {
  return load<u32>(rowAt(scratch() + WINDOWS + <usize>generation * WINDOW_BYTES, y));
}

/** Makes plain rows of a node of leaves, and of its next four generations. */
export function unroll(node: u32): void {
  const first = scratch() + WINDOWS;
  const window = first + 5 * WINDOW_BYTES;
  assemble(window, childOf(node, 0), childOf(node, 1), childOf(node, 2), childOf(node, 3));
  for (let rows = first; rows < window; rows += WINDOW_BYTES) {
    if (rows > first) stepWindows(window, window + WINDOW_BYTES, 0);
    windowToRows(window, rows);
  }
}

/** Where row `y + 4` of the unrolled node, from column 4, fails to shift along the heading. Both run for 24 cells. */
// @inline
export function straysOf(heading: u32, y: i32): u32 {
  const shifted = rowOf(0, y + (heading & 2 ? 5 : 3)) >> (heading & 1 ? 5 : 3);
  return (rowOf(4, y) ^ shifted) & 0xffffff;
}

function surveyWindow(record: u32, heading: u32): u32 {
  unroll(childOf(record, 0));
  for (let y = 0; y < 24; y++) if (straysOf(heading, y) !== 0) return BLOCKED;
  let used: u64 = 0;
  for (let generation = 0; generation < 4; generation++) {
    for (let y = 0, side = 32 - generation * 2; y < side; y++) {
      for (let cells = rowOf(generation, y) & (0xffffffff >>> (32 - side)); cells !== 0; cells &= cells - 1) {
        const lane = laneOf(heading, ctz(cells) + generation, y + generation);
        used |= rotl<u64>(1, (lane - MARGIN) >> 2) | rotl<u64>(1, (lane + MARGIN) >> 2);
      }
    }
  }
  store<u64>(record, used, USED);
  return FLOWS;
}

function surveyParts(record: u32, level: i32, heading: u32): u32 {
  const list = listAt(level);
  if (!hasRoomFor(STAGE_ROOM)) return UNKNOWN;
  listNines(record, 1, list);
  findRecords(LANES + heading, list, 0, 9, list);
  for (let at = list; at < list + 36; at += 4)
    if (load<u32>(load<u32>(at), FULL_FUTURE) === BLOCKED) return BLOCKED;
  for (let index: i32 = 0; index < 9; index++) {
    const part = load<u32>(list + index * 4);
    if (part === 0) continue;
    const verdict = survey(part, level - 1, heading);
    if (verdict !== FLOWS) return verdict;
    const offset = laneOf(heading, index % 3, index / 3) << min(level - 4, 6);
    store<u64>(record, load<u64>(record, USED) | rotl<u64>(load<u64>(part, USED), offset), USED);
  }
  return FLOWS;
}

/** The verdict on a record's node, or `UNKNOWN`. */
function survey(record: u32, level: i32, heading: u32): u32 {
  if (record === UNKNOWN) return UNKNOWN;
  if (load<u32>(record, FULL_FUTURE) === UNKNOWN && mayGoOn()) {
    const verdict =
      level === BASE_LEVEL ? surveyWindow(record, heading) : surveyParts(record, level, heading);
    store<u32>(record, verdict, FULL_FUTURE);
    spendEffort();
  }
  return load<u32>(record, FULL_FUTURE);
}

/** False can also mean that there was no room or time to tell. Neither node is empty. */
export function passEachOther(southbound: u32, northbound: u32, level: i32): bool {
  for (let heading = NORTH_EAST; heading <= NORTH_WEST; heading++) {
    // The northbound layer nearly always flows, which takes far longer to find out than a block.
    const south = recordOf(LANES + (heading ^ 3), southbound, 0);
    if (survey(south, level, heading ^ 3) !== FLOWS) continue;
    const north = recordOf(LANES + heading, northbound, 0);
    if (survey(north, level, heading) !== FLOWS) continue;
    if ((load<u64>(north, USED) & load<u64>(south, USED)) === 0) return true;
  }
  return false;
}
