/** Mark and sweep. Nothing moves, and each phase works in pieces, so the host can stop between any two. */
import { touch } from "../pages";
import { frameBelow, LIST_END, NODES, topFrame } from "./jump";
import {
  bucketOf,
  FREE,
  FULL_FUTURE,
  hashOfSquare,
  indexSquare,
  kindAt,
  LEAF,
  NODE,
  SHORT_FUTURE,
  SHORT_TAG,
  SQUARE_BYTES,
  squareAt,
  tagOf,
  UNKNOWN,
} from "./store";

/** Marked nodes whose children are not yet. It holds at most one frame's nodes, and five siblings a level. */
const MARK_STACK: usize = 786432;
const MARKED: u8 = 4;
/** Squares are indexed in batches, whose buckets are fetched together. An entry is a slot's value and its bucket. */
const ENTRIES: usize = 1024;
const BATCH: u32 = 128;

let stackTop: usize = MARK_STACK;
let unmarkedFrame: usize = 0;
let marked: u32 = 0;
let keepsFutures: bool = true;

// @inline
function mark(square: u32): void {
  if (square > UNKNOWN && load<u8>(kindAt(square)) < MARKED) {
    const kind = load<u8>(kindAt(square));
    store<u8>(kindAt(square), kind | MARKED);
    marked++;
    store<u32>(stackTop, square);
    if (kind === NODE) stackTop += 4;
  }
}

/** Starts from the board and the jump in hand. Futures are either kept, with all that they need, or forgotten. */
export function beginMarking(root: u32, keepFutures: bool): void {
  marked = 0;
  keepsFutures = keepFutures;
  mark(root);
  unmarkedFrame = topFrame;
}

/** Returns the number of squares marked, or -1 if `effort` nodes were not enough to finish. */
export function continueMarking(effort: i32): i32 {
  for (; stackTop > MARK_STACK || unmarkedFrame !== 0; effort--) {
    if (effort === 0) return -1;
    if (stackTop === MARK_STACK) {
      for (let at = unmarkedFrame + NODES; at < load<usize>(unmarkedFrame, LIST_END); at += 4)
        mark(load<u32>(at));
      unmarkedFrame = frameBelow(unmarkedFrame);
      continue;
    }
    stackTop -= 4;
    const node = load<u32>(stackTop);
    if (!keepsFutures) {
      store<u64>(node, UNKNOWN, FULL_FUTURE);
      store<u32>(node, 0, SHORT_TAG);
    }
    for (let field: usize = 0; field <= SHORT_FUTURE; field += 4) mark(load<u32>(node + field));
  }
  return marked;
}

export function sweep(from: u32, to: u32): void {
  for (let at = kindAt(squareAt(from)), end = at + to - from; at < end; at++) {
    const kind = load<u8>(at);
    store<u8>(at, kind & MARKED ? kind ^ MARKED : FREE);
  }
}

/** Enters a range of squares, in whole batches, in a table that was emptied. */
export function reindex(from: u32, to: u32): void {
  for (let first = from; first < to; first += BATCH) {
    let end = ENTRIES;
    for (
      let square = squareAt(first), last = squareAt(first + BATCH);
      square < last;
      square += SQUARE_BYTES
    ) {
      const kind = load<u8>(kindAt(square));
      if (kind === FREE) continue;
      const hash = hashOfSquare(square, kind);
      store<u32>(end, square | tagOf(hash, u32(kind === LEAF)), 0);
      store<usize>(end, bucketOf(hash), 4);
      end += 8;
    }
    for (let at = ENTRIES; at < end; at += 8) touch(load<usize>(at, 4));
    for (let at = ENTRIES; at < end; at += 8) indexSquare(load<u32>(at, 0), load<usize>(at, 4));
  }
}
