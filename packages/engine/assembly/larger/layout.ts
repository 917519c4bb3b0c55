/**
 * Larger than Life, on tiles of bytes (see grid/byte-tiles.ts).
 *
 * To step a box of a tile, what its cells and those within range are worth is gathered into a window of lanes of 8, 16 or
 * 32 bits. The window is turned into running sums along a few directions, after which a cell's count is a handful
 * of terms, whatever the range: four for a square, eight for a diamond. Sums may overflow, since only their
 * differences matter. src/steppers/larger/plan.ts finds the directions and the terms.
 *
 *   a . . . b
 *   . # # # #      With each place holding the sum of all that is above it and to its left,
 *   . # # # #      the cells # and d add up to d - b - c + a.
 *   c # # # d
 */
import { SCRATCH } from "../grid/store";

const LONGEST_SIDE: usize = 1024;

/** A signed byte for each state. */
export const WORTHS: usize = SCRATCH;
/** A byte for each column of a tile: whether a cell there would be born, would survive, and has changed. */
export const BORN: usize = WORTHS + 256;
export const SURVIVES: usize = BORN + LONGEST_SIDE;
export const CHANGED: usize = SURVIVES + LONGEST_SIDE;
/** Sixteen bytes of ones, and then sixteen of zeros. */
export const RAMP: usize = CHANGED + LONGEST_SIDE;
/**
 * Lists of 32-bit words, each after its length: the directions, as distances in bytes; then, after the number of
 * rounds, the terms to add and to subtract in each round, with the total doubled between rounds.
 *
 * The window is only as wide as a step needs. So two more copies follow, from which the first is made afresh: each
 * word's part that is fixed, and its number of rows.
 */
export const PLAN: usize = RAMP + 32;

export let side: i32 = 0;
export let range: i32 = 0;
/** The columns on each side of the box in the window: the range, up to whole vectors. */
export let margin: i32 = 0;
export let laneBytes: i32 = 0;
export let rowBytes: i32 = 0;
let planBytes: usize = 0;
export let states: i32 = 0;
/** The states from this one on are worth nothing. */
export let worthless: i32 = 0;
/** The rows just before it stay zero. */
export let window: usize = 0;
/**
 * For each parity, the counts for birth and then for survival: a vector with the number of spans, a vector to
 * invert the verdict with, and each span's least count and length as vectors.
 */
export let evenTests: usize = 0;
export let oddTests: usize = 0;

export function worthsAt(): usize {
  return WORTHS;
}

export function planAt(): usize {
  return PLAN;
}

/** `WORTHS` must be filled. Returns the most bytes in a row of the window. */
export function configure(tileSide: i32, reach: i32, bytesPerLane: i32, stateCount: i32): i32 {
  side = tileSide;
  range = reach;
  margin = (range + 15) & ~15;
  laneBytes = bytesPerLane;
  states = stateCount;
  worthless = states;
  while (worthless > 0 && load<u8>(WORTHS + worthless - 1) === 0) worthless--;
  v128.store(RAMP, i32x4.splat(-1));
  return (side + 2 * margin + 16) * laneBytes;
}

export function place(planWords: usize, windowAt: usize, evenAt: usize, oddAt: usize): void {
  planBytes = planWords * 4;
  window = windowAt;
  evenTests = evenAt;
  oddTests = oddAt;
}

export function fitWindow(columns: i32): void {
  const bytes = (((columns + 15) & ~15) + 2 * margin) * laneBytes;
  if (bytes === rowBytes) return;
  rowBytes = bytes;
  for (let at = PLAN; at < PLAN + planBytes; at += 4)
    store<i32>(at, load<i32>(at + planBytes) + load<i32>(at + 2 * planBytes) * bytes);
}
