/**
 * Steps 16x16 cells as a grid of 8x8 blocks. A block is a u32 of 2x2 states, in reading order.
 *
 * Any four blocks that make a square decide the block in their middle, a generation on. That is written over the
 * first of the four, so a generation moves the grid one cell up and to the left.
 */
import { CACHE_BYTES, futureOfMiddle } from "../../state-rule";
import { RULE, RULE_CACHE, scratch } from "../layout";

export const GRID_ROW: usize = 32;
export const GRID_BYTES: usize = 256;

// @inline
function stepBlock(block: usize, parity: i32): void {
  const cache = scratch() + RULE_CACHE + <usize>parity * CACHE_BYTES;
  const north = load<u64>(block);
  const south = load<u64>(block, GRID_ROW);
  store<u32>(block, futureOfMiddle(RULE, cache, north, south, parity, true));
}

/** A generation of the `side` x `side` blocks, from 4 to 7, at the corner of each grid. Each parity has its own cache. */
export function stepGrids(first: usize, end: usize, side: usize, parity: i32): void {
  for (let grid = first; grid < end; grid += GRID_BYTES) {
    for (let row = grid; row < grid + side * GRID_ROW; row += GRID_ROW) {
      stepBlock(row, parity);
      stepBlock(row + 4, parity);
      stepBlock(row + 8, parity);
      stepBlock(row + 12, parity);
      if (side === 4) continue;
      stepBlock(row + 16, parity);
      if (side === 5) continue;
      stepBlock(row + 20, parity);
      if (side === 7) stepBlock(row + 24, parity);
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
