/**
 * The one test that every class comes from: does a later frame, moved back by (dx, dy), look like the present?
 *
 * Where the two differ, every live cell within two cells fails. Failure then spreads twice more to the live cells
 * within two of those, so that a small object passes or fails as a whole. The cells that pass and have no class yet
 * are given one.
 */
import { bitOf, copyFrame, layers, ROW_BYTES, rowOf } from "./canvas";
import { LANE_MARGIN, MARGIN, MOST_LAYERS, ROWS, SIDE, SPREADS, TINTS } from "./layout";

// A vector for each row, from y = -MARGIN. The addresses are those of y = 0.
const LAYER_BYTES: i32 = ROWS * 16;
const PRESENT: usize = memory.data(MOST_LAYERS * LAYER_BYTES, 16) + MARGIN * 16;
const FAILED: usize = memory.data(LAYER_BYTES, 16) + MARGIN * 16;
/** The site's own live cells that have no class yet. */
const OPEN: usize = memory.data(LAYER_BYTES, 16) + MARGIN * 16;

/** For each tint, its cells as 64 rows of 64 bits. Only those in `tintsFound` are up to date. */
const CLASSED: usize = memory.data(TINTS * SIDE * 8, 16);
export let tintsFound: i32 = 0;

/** The open cells lie in the rows from `top` up to `bottom`. */
export let top: i32 = 0;
export let bottom: i32 = 0;

const OWN_CELLS: v128 = i64x2(0xffffffff000, 0xffffffff000);

// @inline
function readRow(at: usize, shift: i32): v128 {
  const words = v128.load(at);
  return i64x2.shr_u(i32x4.shuffle(words, words, 0, 1, 1, 2), shift);
}

/** A row's own 64 cells. */
// @inline
function joinLanes(row: v128): u64 {
  const lanes = i64x2.shr_u(row, LANE_MARGIN);
  return i64x2.extract_lane(i32x4.shuffle(lanes, lanes, 0, 2, 0, 2), 0);
}

// @inline
export function openRow(y: i32): u64 {
  return joinLanes(v128.load(OPEN + y * 16));
}

// @inline
export function classedRows(tint: i32): usize {
  return CLASSED + tint * SIDE * 8;
}

function narrowToOpenRows(): void {
  while (top < bottom && !v128.any_true(v128.load(OPEN + top * 16))) top++;
  while (top < bottom && !v128.any_true(v128.load(OPEN + (bottom - 1) * 16))) bottom--;
}

/** Starts on the site in hand, with all of its cells open, or only those in state 1. */
export function openSite(isFirstStateOnly: bool): void {
  copyFrame(0);
  for (let layer = 0; layer < layers; layer++) {
    const bit = bitOf(0, layer, -LANE_MARGIN);
    let from = rowOf(0, layer, -MARGIN) + (bit >> 3);
    for (let y = -MARGIN; y < SIDE + MARGIN; y++, from += ROW_BYTES)
      v128.store(PRESENT + layer * LAYER_BYTES + y * 16, readRow(from, bit & 7));
  }
  for (let y = 0; y < SIDE; y++) v128.store(OPEN + y * 16, v128.and(v128.load(PRESENT + y * 16), OWN_CELLS));
  for (let layer = 1; isFirstStateOnly && layer < layers; layer++) {
    const plane = PRESENT + layer * LAYER_BYTES;
    for (let at = 0; at < SIDE * 16; at += 16)
      v128.store(OPEN + at, v128.andnot(v128.load(OPEN + at), v128.load(plane + at)));
  }
  tintsFound = 0;
  top = 0;
  bottom = SIDE;
  narrowToOpenRows();
}

/** Marks as failed the cells, live or dead, where a frame differs. `keep` masks what had failed before. */
function markDifferences(frame: i32, dx: i32, dy: i32, keep: v128): void {
  copyFrame(frame);
  const end = (bottom + MARGIN) * 16;
  for (let layer = 0; layer < layers; layer++) {
    const bit = bitOf(frame, layer, dx - LANE_MARGIN);
    const present = PRESENT + layer * LAYER_BYTES;
    let from = rowOf(frame, layer, top - MARGIN + dy) + (bit >> 3);
    for (let at = (top - MARGIN) * 16; at < end; at += 16, from += ROW_BYTES) {
      const differences = v128.xor(readRow(from, bit & 7), v128.load(present + at));
      v128.store(FAILED + at, v128.or(differences, v128.and(v128.load(FAILED + at), keep)));
    }
    keep = i64x2.splat(-1);
  }
}

// @inline
function widenByTwo(at: i32): v128 {
  const row = v128.load(FAILED + at);
  const pair = v128.or(row, i64x2.shl(row, 1));
  return v128.or(v128.or(i64x2.shr_u(pair, 2), pair), i64x2.shl(row, 2));
}

/** Spreads failure once, in the open rows and `margin` more. Returns whether any open cell still passes. */
function spreadFailure(margin: i32): bool {
  const first = (top - margin) * 16;
  const end = (bottom + margin) * 16;
  // The last row that was widened, and the last two, three and four rows together.
  let one = widenByTwo(first + 16);
  let two = v128.or(one, widenByTwo(first));
  let three = v128.or(two, widenByTwo(first - 16));
  let four = v128.or(three, widenByTwo(first - 32));
  let passing = i64x2.splat(0);
  for (let at = first; at < end; at += 16) {
    const next = widenByTwo(at + 32);
    const near = v128.or(four, next);
    four = v128.or(three, next);
    three = v128.or(two, next);
    two = v128.or(one, next);
    one = next;
    v128.store(FAILED + at, v128.and(near, v128.load(PRESENT + at)));
    passing = v128.or(passing, v128.andnot(v128.load(OPEN + at), near));
  }
  return v128.any_true(passing);
}

/** Gives a tint to the open cells that have not failed. With an empty `failure` mask, that is all of them. */
function claim(tint: i32, failure: v128): void {
  const rows = classedRows(tint);
  if (!(tintsFound & (1 << tint))) memory.fill(rows, 0, SIDE * 8);
  tintsFound |= 1 << tint;
  for (let y = top; y < bottom; y++) {
    const open = v128.load(OPEN + y * 16);
    const failed = v128.and(v128.load(FAILED + y * 16), failure);
    store<u64>(rows + y * 8, load<u64>(rows + y * 8) | joinLanes(v128.andnot(open, failed)));
    v128.store(OPEN + y * 16, v128.and(open, failed));
  }
  narrowToOpenRows();
}

export function claimTheRest(tint: i32): void {
  if (top < bottom) claim(tint, i64x2.splat(0));
}

/** Tests a frame, and with it `secondLook`, unless that is 0, at twice the distance. */
export function claimMatches(frame: i32, secondLook: i32, dx: i32, dy: i32, tint: i32): void {
  if (top === bottom) return;
  markDifferences(frame, dx, dy, i64x2.splat(0));
  if (secondLook !== 0) markDifferences(secondLook, 2 * dx, 2 * dy, i64x2.splat(-1));
  for (let left = SPREADS - 1; left >= 0; left--) if (!spreadFailure(2 * left)) return;
  claim(tint, i64x2.splat(-1));
}
