/**
 * Steps 16x16 cells as a grid of 8x8 blocks. A block is a u32 of 2x2 states, in reading order.
 *
 * Any four blocks that make a square decide the block in their middle, a generation on. Asking the rule takes some
 * forty loads, but few squares of blocks ever occur, so a cache of answers makes it one. Each answer is written over
 * the first of its four blocks, so a generation moves the grid one cell up and to the left.
 */
import { BLOCK_CACHE, BLOCK_CACHE_BYTES, scratch, WINDOW } from "../layout";
import { stepMiddle } from "./rule";

export const GRID_ROW: usize = 32;
export const GRID_BYTES: usize = 256;

/** An entry of the cache: the northern blocks, the southern ones, and the answer. An unused one is true as it stands. */
const ENTRY_BYTES: usize = 32;
const SOUTH: usize = 8;
const ANSWER: usize = 16;

/** Turns four blocks into four rows of four cells, and back. */
// @inline
export function swapBlocksAndRows(cells: v128): v128 {
  return i16x8.shuffle(cells, cells, 0, 2, 1, 3, 4, 6, 5, 7);
}

function fillEntry(entry: usize, north: u64, south: u64, parity: i32): void {
  const key = i64x2(north, south);
  v128.store(entry, key);
  v128.store(scratch() + WINDOW, swapBlocksAndRows(key));
  store<u32>(entry, stepMiddle(scratch() + WINDOW, parity), ANSWER);
}

// @inline
function stepBlock(block: usize, cache: usize, parity: i32): void {
  const north = load<u64>(block);
  const south = load<u64>(block, GRID_ROW);
  const hash = (north * 0x9e3779b97f4a7c15 + south * 0xc2b2ae3d27d4eb4f) >> 43;
  const entry = cache + (<usize>hash & (BLOCK_CACHE_BYTES - ENTRY_BYTES));
  if (((load<u64>(entry) ^ north) | (load<u64>(entry, SOUTH) ^ south)) !== 0)
    fillEntry(entry, north, south, parity);
  store<u32>(block, load<u32>(entry, ANSWER));
}

/** A generation of the `side` x `side` blocks, from 4 to 7, at the corner of each grid. Each parity has its own cache. */
export function stepGrids(first: usize, end: usize, side: usize, parity: i32): void {
  const cache = scratch() + BLOCK_CACHE + <usize>parity * BLOCK_CACHE_BYTES;
  for (let grid = first; grid < end; grid += GRID_BYTES) {
    for (let row = grid; row < grid + side * GRID_ROW; row += GRID_ROW) {
      stepBlock(row, cache, parity);
      stepBlock(row + 4, cache, parity);
      stepBlock(row + 8, cache, parity);
      stepBlock(row + 12, cache, parity);
      if (side === 4) continue;
      stepBlock(row + 16, cache, parity);
      if (side === 5) continue;
      stepBlock(row + 20, cache, parity);
      if (side === 7) stepBlock(row + 24, cache, parity);
    }
  }
}

/** The blocks that straddle those of `west` and of `east`. */
// @inline
function between(west: v128, east: v128): v128 {
  return v128.or(i16x8.shr_u(west, 8), i16x8.shl(east, 8));
}

/** Moves 4x4 blocks of each grid as a generation would, while no time passes. */
export function slideGrids(first: usize, end: usize): void {
  for (let grid = first; grid < end; grid += GRID_BYTES) {
    for (let row = grid; row < grid + 4 * GRID_ROW; row += GRID_ROW) {
      const upper = between(v128.load(row), v128.load(row, 4));
      const lower = between(v128.load(row, GRID_ROW), v128.load(row, GRID_ROW + 4));
      v128.store(row, v128.or(i32x4.shr_u(upper, 16), i32x4.shl(lower, 16)));
    }
  }
}
