/**
 * A jump: the centre of a node, 2^step generations on.
 *
 * HashLife is usually written as a recursion on one node, which spends its time waiting for one cache miss after
 * another. Here each call works on a batch of nodes of one level (see stages.ts), so hundreds of misses overlap.
 * A frame lists squares for its batch; those whose futures are unknown become the batch of the frame above it.
 *
 * Each thread's frames are a stack in memory, because a tree can be deeper than a worker's call stack, and so that a
 * jump can stop between any two stages for the clock or the collector. A node is claimed as it joins a batch, so
 * that no other batch takes it. Two threads may still claim one at once; they then find the same future.
 */
import { stepBitNodes } from "./bits/leaves";
import { stepByteNodes } from "./bytes/leaves";
import {
  BASE_LEVEL,
  CROWDED_STACK,
  FIRST_FRAME,
  JUMP_CLAIM,
  LARGEST_BATCH,
  ORDERS,
  PARITY,
  ROOM,
  SCRAP,
  scratch,
  scratchOf,
  STEP,
  THREAD_COUNT,
  TOP_FRAME,
} from "./layout";
import { awaitOffer, share, takeOffer } from "./offers";
import { joinFutures, listCentres, listFours, listNines } from "./stages";
import { FULL_FUTURE, NOTE, SHORT_FUTURE, UNKNOWN } from "./store";
import { hasRoomFor } from "./supply";
import { halt, JUMP, order } from "./team";

/**
 * A frame: the one below it, the level of the squares that it lists, its number of nodes, the end of its list, and its
 * next note and last; then the nodes, the list, and the notes. A note is the 16-bit offset of a place in the list that
 * awaits a future. A thread's first frame has the root as its node; the leader's also has it as its list.
 */
export const BELOW: usize = 0;
const LEVEL: usize = 4;
const COUNT: usize = 8;
export const LIST_END: usize = 12;
const NEXT: usize = 16;
const END: usize = 20;
export const NODES: usize = 24;

export const FINISHED: i32 = 0;
export const PAUSED: i32 = 1;
export const OUT_OF_ROOM: i32 = 2;

/** After waiting in vain this often, a thread does claimed work itself, so a helper that stalls cannot stall the jump. */
const PATIENCE: i32 = 20_000;
const EFFORT_OF_WAITING: i32 = 4;
let waits: i32 = 0;

// @inline
function listOf(frame: usize): usize {
  return frame + NODES + load<u32>(frame, COUNT) * 4;
}

/**
 * `root` is of level `exponent + 2` or more. Only a single generation may start at parity 1. Each stage adds at
 * most five squares for each node of a batch.
 */
export function beginJump(root: u32, level: i32, exponent: i32, parity: i32, largestBatch: u32): void {
  halt();
  store<i32>(STEP, exponent);
  store<i32>(PARITY, parity);
  store<u32>(LARGEST_BATCH, largestBatch);
  store<u32>(JUMP_CLAIM, (load<u32>(JUMP_CLAIM) + 2) | 0x80000000);
  for (let thread: u32 = 0; thread < load<u32>(THREAD_COUNT); thread++) {
    const frame = scratchOf(thread) + FIRST_FRAME;
    store<usize>(scratchOf(thread), frame, TOP_FRAME);
    store<usize>(frame, 0, BELOW);
    store<i32>(frame, level, LEVEL);
    store<u32>(frame, 1, COUNT);
    store<u32>(frame, root, NODES);
    store<u32>(listOf(frame), root);
    beginList(frame, u32(thread === 0), tagAt(level));
  }
}

/** Returns the result, if the jump has finished. */
export function endJump(): u32 {
  halt();
  for (let thread: u32 = 0; thread < load<u32>(THREAD_COUNT); thread++)
    store<usize>(scratchOf(thread), 0, TOP_FRAME);
  return load<u32>(listOf(scratch() + FIRST_FRAME));
}

/** 0 where the step is long enough for a node's full future. */
// @inline
export function tagAt(level: i32): u32 {
  return load<i32>(STEP) >= level - 2 ? 0 : load<i32>(STEP) * 2 + load<i32>(PARITY) + 1;
}

// @inline
function futureOf(node: u32, tag: u32): u32 {
  if (tag === 0) return load<u32>(node, FULL_FUTURE);
  const short = atomic.load<u64>(node, SHORT_FUTURE);
  return select<u32>(<u32>short, UNKNOWN, u32(node === 0) | u32(<u32>(short >> 32) === tag));
}

/** Replaces the nodes of a new list by their futures, and notes the places of those that have none yet. */
function beginList(frame: usize, handlesPerNode: u32, tag: u32): void {
  const list = listOf(frame);
  const listEnd = list + load<u32>(frame, COUNT) * handlesPerNode * 4;
  let end = listEnd;
  for (let at = list; at < listEnd; at += 4) {
    const node = load<u32>(at);
    const future = futureOf(node, tag);
    store<u32>(at, select<u32>(node, future, future === UNKNOWN));
    store<u16>(end, at - frame);
    end += usize(future === UNKNOWN) * 2;
  }
  store<usize>(frame, listEnd, LIST_END);
  store<usize>(frame, listEnd, NEXT);
  store<usize>(frame, end, END);
}

/** Fills in the noted places as far as the first whose node still has no future, and returns that note. */
function resolve(frame: usize, tag: u32): usize {
  let next = load<usize>(frame, NEXT);
  for (const end = load<usize>(frame, END); next < end; next += 2) {
    const at = frame + load<u16>(next);
    const future = futureOf(load<u32>(at), tag);
    if (future === UNKNOWN) break;
    store<u32>(at, future);
  }
  store<usize>(frame, next, NEXT);
  return next;
}

/** Claims and copies to `batch` the nodes that have neither a future nor this claim, and returns how many. */
function gatherBatch(frame: usize, tag: u32, batch: usize, claim: u32): u32 {
  const limit = batch < scratch() + CROWDED_STACK ? load<u32>(LARGEST_BATCH) : 1;
  const scrap = scratch() + SCRAP - NOTE;
  const end = load<usize>(frame, END);
  let count: u32 = 0;
  for (let next = load<usize>(frame, NEXT); next < end && count < limit; next += 2) {
    const node = load<u32>(frame + load<u16>(next));
    const isWanted = u32(futureOf(node, tag) === UNKNOWN) & u32(load<u32>(node, NOTE) !== claim);
    store<u32>(select<usize>(node, scrap, isWanted), claim, NOTE);
    store<u32>(batch + count * 4, node);
    count += isWanted;
  }
  return count;
}

/** Finds a batch for the frame above this one, and starts on it. Returns the effort that it took. */
function openFrame(frame: usize): i32 {
  const above = (load<usize>(frame, END) + 3) & ~3;
  const batch = above + NODES;
  let level = load<i32>(frame, LEVEL);
  let count = gatherBatch(frame, tagAt(level), batch, load<u32>(JUMP_CLAIM) ^ u32(waits > PATIENCE));
  if (THREADS > 1 && count === 0 && batch < scratch() + CROWDED_STACK) {
    level = awaitOffer(level);
    if (level > 0) count = takeOffer(batch);
  }
  waits = count === 0 ? (waits + 1) % (PATIENCE + 2) : 0;
  if (count === 0) return EFFORT_OF_WAITING;
  if (THREADS > 1) count = share(batch, count, level);
  if (level === BASE_LEVEL) {
    const generations = 1 << min(load<i32>(STEP), BASE_LEVEL - 2);
    if (CELL_BITS === 1) stepBitNodes(batch, count, generations, load<i32>(PARITY), tagAt(level));
    else stepByteNodes(batch, count, generations, load<i32>(PARITY), tagAt(level));
    return count + 1;
  }
  store<usize>(above, frame, BELOW);
  store<i32>(above, level - 1, LEVEL);
  store<u32>(above, count, COUNT);
  listNines(batch, count, listOf(above));
  beginList(above, 9, tagAt(level - 1));
  store<usize>(scratch(), above, TOP_FRAME);
  return count + 1;
}

/** Takes a frame whose list is all futures to its next stage. */
function continueFrame(frame: usize): i32 {
  const count = load<u32>(frame, COUNT);
  const list = listOf(frame);
  const level = load<i32>(frame, LEVEL);
  const tag = tagAt(level + 1);
  if (tag === 0 && load<usize>(frame, LIST_END) - list === count * 36) {
    listFours(count, list);
    beginList(frame, 4, 0);
    return count;
  }
  if (tag !== 0) listCentres(count, list, level === BASE_LEVEL);
  joinFutures(frame + NODES, count, list, tag);
  store<usize>(scratch(), load<usize>(frame, BELOW), TOP_FRAME);
  return count;
}

/** Works on this thread's frames until about `effort` nodes have been through a stage. */
export function work(effort: i32): i32 {
  while (true) {
    const frame = load<usize>(scratch(), TOP_FRAME);
    const isWaiting = resolve(frame, tagAt(load<i32>(frame, LEVEL))) < load<usize>(frame, END);
    const isFirst = frame === scratch() + FIRST_FRAME;
    if (frame === scratchOf(0) + FIRST_FRAME && !isWaiting) return FINISHED;
    if (effort <= 0 || (THREADS > 1 && atomic.load<u32>(ORDERS) !== JUMP)) return PAUSED;
    if (!hasRoomFor(load<u32>(LARGEST_BATCH) * 5)) return OUT_OF_ROOM;
    // The helper that is waited for may be the one without room.
    if (THREADS > 1 && waits > 0 && load<u32>(ROOM) === 0) return OUT_OF_ROOM;
    effort -= isWaiting || isFirst ? openFrame(frame) : continueFrame(frame);
  }
}

export function continueJump(effort: i32): i32 {
  order(JUMP);
  return work(effort);
}

/** One of the nodes of this level that the leader is at work on, or 0. */
export function nodeInHand(level: i32, pick: u32): u32 {
  let frame = load<usize>(scratch(), TOP_FRAME);
  while (frame !== 0 && load<i32>(frame, LEVEL) !== level - 1) frame = load<usize>(frame, BELOW);
  return frame === 0 || load<usize>(frame, BELOW) === 0
    ? 0
    : load<u32>(frame + (pick % load<u32>(frame, COUNT)) * 4, NODES);
}
