/**
 * Many states as bit planes. A tile is up to 30x30 cells, and its buffer has a window (see window.ts) for each
 * plane, with the tile in the top-left corner and zeros elsewhere.
 *
 * Plane 0 is always the live cells, so the two-state circuit steps it as it is. Under History and Super the planes
 * are the bits of the state. Under Generations the others hold a dying cell's age, which is its state less 1.
 *
 *   state under Generations   0 1 2 3 4
 *   plane 0                   . 1 . . .
 *   plane 1                   . . 1 . 1      So 128 cells age at once, by the gates of a binary counter.
 *   plane 2                   . . . 1 1
 */
import { SCRATCH } from "../grid/store";
import { WINDOW_BYTES } from "../window";

export const BATCH: u32 = 24;
const MOST_PLANES: usize = 9;

/** The addresses of a batch of tiles. */
export const BATCH_LIST: usize = SCRATCH;
/** A tile's next planes, before they are masked and stored. */
export const NEXT: usize = BATCH_LIST + WINDOW_BYTES;
/** The cells of a window that are the tile's. */
export const TILE_MASK: usize = NEXT + MOST_PLANES * WINDOW_BYTES;
/** The live cells of a batch of tiles, each with its rim. */
export const WINDOWS: usize = TILE_MASK + WINDOW_BYTES;
/** The five planes of one tile with its rim, and a window for each of Super's states. */
export const RIMMED: usize = WINDOWS + BATCH * WINDOW_BYTES;
export const BESIDE: usize = RIMMED + 5 * WINDOW_BYTES;
/** A tile's states, 32 bytes a row. */
export const STATES: usize = BESIDE + 26 * WINDOW_BYTES;
export const SCRATCH_END: usize = STATES + 32 * 32;

/** The bytes of a buffer: a window for each plane. */
export let planeBytes: usize = 0;
/** Under Generations, the age at which a cell dies away. 0 under History and Super. */
export let lastAge: i32 = 0;
/** The neighbours whose marks a cell feels, as bits of a block. */
export let felt: i32 = 0;

export function configure(planes: i32, oldest: i32, neighbours: i32): usize {
  planeBytes = planes * WINDOW_BYTES;
  lastAge = oldest;
  felt = neighbours;
  return SCRATCH_END;
}

/** Where in a window the lane is that holds the even columns of a row. The odd ones are a vector on. */
// @inline
export function laneOf(row: i32): usize {
  return (row & 3) * 32 + (row >> 2) * 2;
}
