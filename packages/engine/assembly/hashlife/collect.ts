/**
 * Mark and sweep, and making the table anew. Nothing moves, and each phase works in pieces, so the host can stop
 * between any two. The leader marks alone; helpers share the other chores.
 */
import { touch } from "../pages";
import { BELOW, LIST_END, NODES } from "./jump";
import {
  addTo,
  CAPACITY,
  CURSOR,
  HAS_SUMMARIES,
  MARK_STACK,
  NEXT_PIECE,
  ROOM,
  scratch,
  scratchOf,
  SUPPLY_END,
  SUPPLY_NEXT,
  TABLE,
  THREAD_COUNT,
  TOP_FRAME,
  WINDOWS,
} from "./layout";
import {
  bucketOf,
  childOf,
  forget,
  FULL_FUTURE,
  hashOfSquare,
  indexSquare,
  LEAST_HANDLE,
  SHORT_FUTURE,
  tagOf,
} from "./store";
import { FREE, kindAt, LEAF, NODE, SQUARE_BYTES, squareAt } from "./supply";
import { EMPTY_TABLE, halt, order, SWEEP } from "./team";

const MARKED: u8 = 4;
/** The squares that a thread deals with at a time. */
const PIECE: u32 = 16384;
/** Squares are indexed in batches, whose buckets are fetched together. An entry is a slot's value and its bucket. */
const BATCH: u32 = 128;

/** The top of the stack of marked nodes whose children are not yet. */
let stackTop: usize = MARK_STACK;
let unmarkedThreads: u32 = 0;
let unmarkedFrame: usize = 0;
let marked: u32 = 0;
let keepsFutures: bool = true;

// @inline
export function mark(square: u32): void {
  if (square >= LEAST_HANDLE && load<u8>(kindAt(square)) < MARKED) {
    const kind = load<u8>(kindAt(square));
    store<u8>(kindAt(square), kind | MARKED);
    marked++;
    store<u32>(stackTop, square);
    if (kind === NODE) stackTop += 4;
  }
}

/** Starts from the jump in hand; the host adds its roots. Futures are either kept, with all that they need, or forgotten. */
export function beginMarking(keepFutures: bool): void {
  marked = 0;
  keepsFutures = keepFutures;
  unmarkedThreads = load<u32>(THREAD_COUNT);
}

/** Returns the number of squares marked, or -1 if there are more to do. */
export function continueMarking(): i32 {
  for (let effort = PIECE; effort > 0; effort--) {
    if (stackTop > MARK_STACK) {
      stackTop -= 4;
      const node = load<u32>(stackTop);
      if (!keepsFutures) forget(node);
      for (let quadrant: u32 = 0; quadrant < 4; quadrant++) mark(childOf(node, quadrant));
      mark(load<u32>(node, FULL_FUTURE));
      mark(load<u32>(node, SHORT_FUTURE));
    } else if (unmarkedFrame !== 0) {
      for (let at = unmarkedFrame + NODES; at < load<usize>(unmarkedFrame, LIST_END); at += 4)
        mark(load<u32>(at));
      unmarkedFrame = load<usize>(unmarkedFrame, BELOW);
    } else if (unmarkedThreads > 0) unmarkedFrame = load<usize>(scratchOf(--unmarkedThreads), TOP_FRAME);
    else return marked;
  }
  return -1;
}

function sweep(from: u32, to: u32): void {
  for (let at = kindAt(squareAt(from)), end = at + to - from; at < end; at += 16) {
    const kinds = v128.load(at);
    v128.store(at, i8x16.sub_sat_u(kinds, i8x16.splat(MARKED)));
  }
}

function fillTable(from: u32, to: u32): void {
  const entries = scratch() + WINDOWS;
  let live: u32 = 0;
  for (let first = from; first < to; first += BATCH) {
    let end = entries;
    for (
      let square = squareAt(first), last = squareAt(first + BATCH);
      square < last;
      square += SQUARE_BYTES
    ) {
      const kind = load<u8>(kindAt(square));
      if (kind === FREE) continue;
      const hash = hashOfSquare(square);
      store<u32>(end, square | tagOf(hash, u32(kind === LEAF)), 0);
      store<usize>(end, bucketOf(hash), 4);
      end += 8;
    }
    for (let at = entries; at < end; at += 8) touch(load<usize>(at, 4));
    for (let at = entries; at < end; at += 8) indexSquare(load<u32>(at, 0), load<usize>(at, 4));
    live += (end - entries) >> 3;
  }
  addTo(ROOM, -live);
}

/** False means that no piece was left. */
export function doPiece(chore: u32): bool {
  const from = min(load<u32>(CAPACITY), addTo(NEXT_PIECE, PIECE));
  const to = min(load<u32>(CAPACITY), from + PIECE);
  if (from === to) store<u32>(NEXT_PIECE, to);
  else if (chore === SWEEP) sweep(from, to);
  else if (chore === EMPTY_TABLE) memory.fill(load<usize>(TABLE) + from * 8, 0, (to - from) * 8);
  else fillTable(from, to);
  return from < to;
}

/** Follows a halt. Every thread's supply is given back, and filling the table counts the room again. */
export function beginChore(chore: u32): void {
  store<u32>(NEXT_PIECE, 0);
  store<u32>(CURSOR, 0);
  store<u32>(HAS_SUMMARIES, 0);
  store<u32>(ROOM, load<u32>(CAPACITY));
  for (let thread: u32 = 0; thread < load<u32>(THREAD_COUNT); thread++)
    store<usize>(scratchOf(thread), load<usize>(scratchOf(thread), SUPPLY_NEXT), SUPPLY_END);
  order(chore);
}

/** False once it is done. */
export function continueChore(chore: u32): bool {
  if (doPiece(chore)) return true;
  halt();
  return false;
}
