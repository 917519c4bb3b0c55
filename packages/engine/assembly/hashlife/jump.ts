/**
 * A jump: the centre of a node, 2^step generations on.
 *
 * A node's future comes from those of nine overlapping nodes one level down. Where the step is long enough,
 * those are put together as four nodes and taken on as far again; where it is not, only their centres are kept.
 *
 * The recursion is a stack of frames in memory, because a tree can be deeper than a worker's call stack, and so
 * that a jump can stop at any frame for the clock or the collector. A frame lists nodes, and each is replaced by
 * its future in turn. Look-ups that do not depend on each other are started together.
 */
import { WINDOW_BYTES } from "../window";
import { assemble, centreOfLeaves, cutCorner, stepCentres } from "./leaves";
import {
  FULL_FUTURE,
  hashOfLeaf,
  hashOfNode,
  internLeaf,
  internNode,
  join,
  pair,
  room,
  SHORT_FUTURE,
  SHORT_TAG,
  touchSlot,
  UNKNOWN,
} from "./store";

/** Up to nine windows. Each becomes a leaf, followed by its hash. */
const WINDOWS: usize = 1024;
const LEAF_HASH: usize = 32;

/** A frame: its node, how many nodes it lists, the first not yet replaced, and the list. */
export const FIRST_FRAME: usize = 2304;
export const FRAME_BYTES: usize = 48;
export const COUNT: usize = 4;
const NEXT: usize = 8;
export const LIST: usize = 12;

/** The level of a node of four leaves. */
const BASE_LEVEL: i32 = 5;
/** No turn of the loop adds more squares than this. */
const ROOM_PER_TURN: u32 = 32;

const FINISHED: i32 = 0;
const PAUSED: i32 = 1;
const OUT_OF_ROOM: i32 = 2;

/** The innermost frame, or 0 with no jump in hand. The first frame lists only the root. */
export let topFrame: usize = 0;
/** The level of the nodes that it lists. */
let topLevel: i32 = 0;
let step: i32 = 0;
let parity: i32 = 0;
let shortTag: u32 = 0;

/** `root` is of level 7 or more, and at least `exponent + 2`. Only a single generation may start at parity 1. */
export function beginJump(root: u32, level: i32, exponent: i32, generationParity: i32): void {
  topFrame = FIRST_FRAME;
  topLevel = level;
  step = exponent;
  parity = generationParity;
  shortTag = exponent * 2 + parity + 1;
  store<u32>(FIRST_FRAME, root);
  store<u64>(FIRST_FRAME, 1, COUNT);
  store<u32>(FIRST_FRAME, root, LIST);
}

/** Returns the result, if the jump has finished. */
export function endJump(): u32 {
  topFrame = 0;
  return load<u32>(FIRST_FRAME, LIST);
}

// @inline
function futureOf(node: u32, isFull: bool): u32 {
  if (isFull) return load<u32>(node, FULL_FUTURE);
  return node === 0 || load<u32>(node, SHORT_TAG) === shortTag ? load<u32>(node, SHORT_FUTURE) : UNKNOWN;
}

// @inline
function remember(node: u32, future: u32, isFull: bool): void {
  if (isFull) store<u32>(node, future, FULL_FUTURE);
  else store<u64>(node, pair(future, shortTag), SHORT_FUTURE);
}

/** The eastern child of one pair, and the western child of the pair to its right. */
// @inline
function across(west: u64, east: u64): u64 {
  return (west >> 32) | (east << 32);
}

/** Lists the nine nodes, in reading order. The corners are the children; the other five straddle them. */
// @inline
function listNine(frame: usize, node: u32): void {
  const nw = load<u32>(node, 0);
  const ne = load<u32>(node, 4);
  const sw = load<u32>(node, 8);
  const se = load<u32>(node, 12);
  const westUpper = load<u64>(nw, 8);
  const westLower = load<u64>(sw, 0);
  const eastUpper = load<u64>(ne, 8);
  const eastLower = load<u64>(se, 0);
  const top = across(load<u64>(nw, 0), load<u64>(ne, 0));
  const upper = across(westUpper, eastUpper);
  const lower = across(westLower, eastLower);
  const bottom = across(load<u64>(sw, 8), load<u64>(se, 8));
  const northHash = hashOfNode(top, upper);
  const westHash = hashOfNode(westUpper, westLower);
  const centreHash = hashOfNode(upper, lower);
  const eastHash = hashOfNode(eastUpper, eastLower);
  const southHash = hashOfNode(lower, bottom);
  touchSlot(westHash);
  touchSlot(centreHash);
  touchSlot(eastHash);
  touchSlot(southHash);
  store<u32>(frame, node);
  store<u64>(frame, 9, COUNT);
  store<u32>(frame, nw, LIST);
  store<u32>(frame, ne, LIST + 8);
  store<u32>(frame, sw, LIST + 24);
  store<u32>(frame, se, LIST + 32);
  store<u32>(frame, internNode(top, upper, northHash), LIST + 4);
  store<u32>(frame, internNode(westUpper, westLower, westHash), LIST + 12);
  store<u32>(frame, internNode(upper, lower, centreHash), LIST + 16);
  store<u32>(frame, internNode(eastUpper, eastLower, eastHash), LIST + 20);
  store<u32>(frame, internNode(lower, bottom, southHash), LIST + 28);
}

// @inline
function listed(frame: usize, index: usize): u32 {
  return load<u32>(frame + index * 4, LIST);
}

/** Replaces the nine futures by the four overlapping nodes that they make. */
// @inline
function listFour(frame: usize): void {
  const topWest = pair(listed(frame, 0), listed(frame, 1));
  const topEast = pair(listed(frame, 1), listed(frame, 2));
  const middleWest = pair(listed(frame, 3), listed(frame, 4));
  const middleEast = pair(listed(frame, 4), listed(frame, 5));
  const bottomWest = pair(listed(frame, 6), listed(frame, 7));
  const bottomEast = pair(listed(frame, 7), listed(frame, 8));
  const nwHash = hashOfNode(topWest, middleWest);
  const neHash = hashOfNode(topEast, middleEast);
  const swHash = hashOfNode(middleWest, bottomWest);
  const seHash = hashOfNode(middleEast, bottomEast);
  touchSlot(neHash);
  touchSlot(swHash);
  touchSlot(seHash);
  store<u64>(frame, 4, COUNT);
  store<u32>(frame, internNode(topWest, middleWest, nwHash), LIST);
  store<u32>(frame, internNode(topEast, middleEast, neHash), LIST + 4);
  store<u32>(frame, internNode(middleWest, bottomWest, swHash), LIST + 8);
  store<u32>(frame, internNode(middleEast, bottomEast, seHash), LIST + 12);
}

/** Replaces the nine futures by the centres of those four nodes, with no more time passing. */
function listCentres(frame: usize, areLeaves: bool): void {
  for (let quadrant: usize = 0; quadrant < 4; quadrant++) {
    const first = quadrant + (quadrant >> 1);
    const nw = listed(frame, first);
    const ne = listed(frame, first + 1);
    const sw = listed(frame, first + 3);
    const se = listed(frame, first + 4);
    const centre = areLeaves
      ? centreOfLeaves(nw, ne, sw, se)
      : join(load<u32>(nw, 12), load<u32>(ne, 8), load<u32>(sw, 4), load<u32>(se, 0));
    store<u32>(frame + quadrant * 4, centre, LIST);
  }
}

/** Replaces every node of leaves in a frame. */
function stepBaseNodes(frame: usize, count: u32): void {
  const isFull = step >= BASE_LEVEL - 2;
  let missing: u32 = 0;
  for (let index: u32 = 0; index < count; index++) {
    const node = listed(frame, index);
    const future = futureOf(node, isFull);
    missing |= u32(future === UNKNOWN) << index;
    store<u32>(frame + index * 4, select<u32>(node, future, future === UNKNOWN), LIST);
  }
  if (missing === 0) return;

  let end = WINDOWS;
  for (let rest = missing; rest !== 0; rest &= rest - 1, end += WINDOW_BYTES) {
    const node = listed(frame, ctz(rest));
    assemble(end, load<u32>(node, 0), load<u32>(node, 4), load<u32>(node, 8), load<u32>(node, 12));
  }
  stepCentres(WINDOWS, end, isFull ? 8 : 1 << step, parity);
  for (let window = WINDOWS; window < end; window += WINDOW_BYTES) {
    cutCorner(window);
    store<u64>(window, hashOfLeaf(window), LEAF_HASH);
    touchSlot(load<u64>(window, LEAF_HASH));
  }
  for (let window = WINDOWS; window < end; window += WINDOW_BYTES, missing &= missing - 1) {
    const leaf = internLeaf(window, load<u64>(window, LEAF_HASH));
    remember(listed(frame, ctz(missing)), leaf, isFull);
    store<u32>(frame + ctz(missing) * 4, leaf, LIST);
  }
}

/** Works on the jump for up to `turns` frames. */
export function continueJump(turns: i32): i32 {
  let frame = topFrame;
  let level = topLevel;
  for (; turns > 0 && room >= ROOM_PER_TURN; turns--) {
    const count = load<u32>(frame, COUNT);
    if (level === BASE_LEVEL) stepBaseNodes(frame, count);
    else {
      let next = load<u32>(frame, NEXT);
      for (; next < count; next++) {
        const future = futureOf(listed(frame, next), step >= level - 2);
        if (future === UNKNOWN) break;
        store<u32>(frame + next * 4, future, LIST);
      }
      if (next < count) {
        store<u32>(frame, next, NEXT);
        listNine(frame + FRAME_BYTES, listed(frame, next));
        frame += FRAME_BYTES;
        level--;
        continue;
      }
      if (frame === FIRST_FRAME) return FINISHED;
    }

    const isFull = step >= level - 1;
    if (count === 9 && isFull) {
      listFour(frame);
      continue;
    }
    if (count === 9) listCentres(frame, level === BASE_LEVEL);
    const future = join(listed(frame, 0), listed(frame, 1), listed(frame, 2), listed(frame, 3));
    remember(load<u32>(frame), future, isFull);
    frame -= FRAME_BYTES;
    level++;
    const next = load<u32>(frame, NEXT);
    store<u32>(frame + next * 4, future, LIST);
    store<u32>(frame, next + 1, NEXT);
  }
  topFrame = frame;
  topLevel = level;
  return turns > 0 ? OUT_OF_ROOM : PAUSED;
}
