/**
 * A jump: the centre of a node, 2^step generations on.
 *
 * HashLife is usually written as a recursion on one node, which spends its time waiting for one cache miss after
 * another. Here each call works on a batch of nodes of one level (see stages.ts), so hundreds of misses overlap.
 * A frame lists squares for its batch; those whose futures are unknown become the batch of the frame above it.
 *
 * The frames are a stack in memory, because a tree can be deeper than a worker's call stack, and so that a jump
 * can stop between any two stages for the clock or the collector.
 */
import { joinFutures, listCentres, listFours, listNines, stepBaseNodes } from "./stages";
import { BATCH_STAMP, FULL_FUTURE, room, SHORT_FUTURE, SHORT_TAG, UNKNOWN } from "./store";

/**
 * A frame: the one below it, its number of nodes, the end of its list, and its next note and last; then the nodes,
 * the list, and the notes. A note is the 16-bit offset of a place in the list that awaits a future.
 */
const BELOW: usize = 0;
const COUNT: usize = 4;
export const LIST_END: usize = 8;
const NEXT: usize = 12;
const END: usize = 16;
export const NODES: usize = 20;
const FIRST_FRAME: usize = 8192;
/** Past this, batches are of one node, which leaves room for the deepest tree. */
const CROWDED_STACK: usize = 393216;

/** The level of a node of four leaves. */
const BASE_LEVEL: i32 = 5;

const FINISHED: i32 = 0;
const PAUSED: i32 = 1;
const OUT_OF_ROOM: i32 = 2;

/** The innermost frame, or 0 with no jump in hand. The first frame has the root as its node and as its list. */
export let topFrame: usize = 0;
/** The level of the nodes that it lists. */
let topLevel: i32 = 0;
let step: i32 = 0;
let parity: i32 = 0;
let largestBatch: u32 = 1;
let batchNumber: u32 = 0;

// @inline
export function frameBelow(frame: usize): usize {
  return load<usize>(frame, BELOW);
}

// @inline
function listOf(frame: usize): usize {
  return frame + NODES + load<u32>(frame, COUNT) * 4;
}

/**
 * `root` is of level `exponent + 2` or more. Only a single generation may start at parity 1. Each stage adds at
 * most five squares for each node of a batch.
 */
export function beginJump(root: u32, level: i32, exponent: i32, generationParity: i32, batch: u32): void {
  topFrame = FIRST_FRAME;
  topLevel = level;
  step = exponent;
  parity = generationParity;
  largestBatch = batch;
  store<usize>(FIRST_FRAME, 0, BELOW);
  store<u32>(FIRST_FRAME, 1, COUNT);
  store<u32>(FIRST_FRAME, root, NODES);
  store<u32>(listOf(FIRST_FRAME), root);
  beginList(FIRST_FRAME, 1, tagAt(level));
}

/** Returns the result, if the jump has finished. */
export function endJump(): u32 {
  topFrame = 0;
  return load<u32>(listOf(FIRST_FRAME));
}

/** 0 where the step is long enough for a node's full future. */
// @inline
function tagAt(level: i32): u32 {
  return step >= level - 2 ? 0 : step * 2 + parity + 1;
}

// @inline
function futureOf(node: u32, tag: u32): u32 {
  if (tag === 0) return load<u32>(node, FULL_FUTURE);
  return select<u32>(
    load<u32>(node, SHORT_FUTURE),
    UNKNOWN,
    u32(node === 0) | u32(load<u32>(node, SHORT_TAG) === tag),
  );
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

/** Copies to `batch` the distinct nodes that have no future, up to `limit` of them, and returns how many. */
function gatherBatch(frame: usize, tag: u32, batch: usize, limit: u32): u32 {
  const stamp = ++batchNumber;
  const end = load<usize>(frame, END);
  let count: u32 = 0;
  for (let next = load<usize>(frame, NEXT); next < end && count < limit; next += 2) {
    const node = load<u32>(frame + load<u16>(next));
    const isWanted = u32(futureOf(node, tag) === UNKNOWN) & u32(load<u32>(node, BATCH_STAMP) !== stamp);
    store<u32>(node, stamp, BATCH_STAMP);
    store<u32>(batch + count * 4, node);
    count += isWanted;
  }
  return count;
}

/** Works on the jump until about `effort` nodes have been through a stage. */
export function continueJump(effort: i32): i32 {
  while (true) {
    const frame = topFrame;
    const level = topLevel;
    const isWaiting = resolve(frame, tagAt(level)) < load<usize>(frame, END);
    if (frame === FIRST_FRAME && !isWaiting) return FINISHED;
    if (effort <= 0) return PAUSED;
    if (room < largestBatch * 5) return OUT_OF_ROOM;

    if (isWaiting) {
      const above = (load<usize>(frame, END) + 3) & ~3;
      const count = gatherBatch(frame, tagAt(level), above + NODES, above < CROWDED_STACK ? largestBatch : 1);
      effort -= count + 1;
      if (level === BASE_LEVEL) {
        stepBaseNodes(above + NODES, count, 1 << min(step, 3), parity, tagAt(level));
        continue;
      }
      store<usize>(above, frame, BELOW);
      store<u32>(above, count, COUNT);
      listNines(above + NODES, count, listOf(above));
      beginList(above, 9, tagAt(level - 1));
      topFrame = above;
      topLevel--;
      continue;
    }

    const count = load<u32>(frame, COUNT);
    const list = listOf(frame);
    const tag = tagAt(level + 1);
    effort -= count;
    if (tag === 0 && load<usize>(frame, LIST_END) - list === count * 36 && count > 0) {
      listFours(count, list);
      beginList(frame, 4, 0);
      continue;
    }
    if (tag !== 0) listCentres(count, list, level === BASE_LEVEL);
    joinFutures(frame + NODES, count, list, tag);
    topFrame = frameBelow(frame);
    topLevel++;
  }
}
