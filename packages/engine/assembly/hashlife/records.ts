/**
 * Recursions that remember their results in records. A record is a node whose children are its key: up to two
 * squares, 0, and a kind, which is no handle. No board leads to one, so a collection drops them all.
 *
 * Each recursion returns `UNKNOWN` once it runs out of room or of its allowance of effort; called again, it goes on
 * from what it has remembered. They recurse by level.
 */
import { overlayBits } from "./bits/leaves";
import { overlayBytes } from "./bytes/leaves";
import { LEAF_LEVEL, LEVEL_LISTS } from "./layout";
import { childOf, FULL_FUTURE, join, pair, UNKNOWN } from "./store";
import { emptyQueue, flush, request } from "./requests";

export const UNION: u32 = 2;
export const DIFFERENCE: u32 = 3;
export const LAYERED_FUTURE: u32 = 4;
/** Plus a heading. */
export const LANES: u32 = 8;

/** The most squares that one stage of a recursion adds. */
export const STAGE_ROOM: u32 = 20;

let allowance: i32 = 0;

export function allow(effort: i32): void {
  allowance = effort;
}

// @inline
export function mayGoOn(): bool {
  return allowance > 0;
}

// @inline
export function spendEffort(): void {
  allowance--;
}

// @inline
export function recordOf(kind: u32, first: u32, second: u32): u32 {
  return join(first, second, 0, kind);
}

/** As `join`, for children that may be `UNKNOWN`. */
function joinKnown(nw: u32, ne: u32, sw: u32, se: u32): u32 {
  return nw === UNKNOWN || ne === UNKNOWN || sw === UNKNOWN || se === UNKNOWN
    ? UNKNOWN
    : join(nw, ne, sw, se);
}

/** The `UNION` or `DIFFERENCE` of two squares. In a union, the states of `b` win. */
export function combine(how: u32, a: u32, b: u32, level: i32): u32 {
  if (a === UNKNOWN || b === UNKNOWN) return UNKNOWN;
  if (b === 0) return a;
  if (a === 0) return how === UNION ? b : 0;
  if (level === LEAF_LEVEL)
    return CELL_BITS === 1 ? overlayBits(a, b, how === DIFFERENCE) : overlayBytes(a, b, how === DIFFERENCE);
  const record = recordOf(how, a, b);
  if (record === UNKNOWN) return UNKNOWN;
  if (load<u32>(record, FULL_FUTURE) !== UNKNOWN || !mayGoOn()) return load<u32>(record, FULL_FUTURE);
  const result = joinKnown(
    combine(how, childOf(a, 0), childOf(b, 0), level - 1),
    combine(how, childOf(a, 1), childOf(b, 1), level - 1),
    combine(how, childOf(a, 2), childOf(b, 2), level - 1),
    combine(how, childOf(a, 3), childOf(b, 3), level - 1),
  );
  spendEffort();
  store<u32>(record, result, FULL_FUTURE);
  return result;
}

/** Room for 64 handles, at each of the first 128 levels. */
// @inline
export function listAt(level: i32): usize {
  return LEVEL_LISTS + <usize>level * 256;
}

/** Finds `count` records together, whose squares are listed from `firsts` and `seconds`. A pair of empty ones has none. */
export function findRecords(kind: u32, firsts: usize, seconds: usize, count: u32, records: usize): void {
  let queue = emptyQueue();
  for (let at: usize = 0; at < count * 4; at += 4) {
    const squares = pair(load<u32>(firsts + at), seconds === 0 ? 0 : load<u32>(seconds + at));
    queue = request(queue, squares, pair(0, squares === 0 ? 0 : kind), records + at);
  }
  flush(queue);
}
