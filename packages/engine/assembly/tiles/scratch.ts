/**
 * The memory before the tiles: the host's messages, the pass in hand, the threads' tickets, each thread's batch,
 * and the memo's tables. The build defines `THREADS`, the most that there can be.
 */
import { WINDOW_BYTES } from "../window";

// The pass in hand, in memory so that every thread sees it.
export const PHASE: usize = 1024;
export const GENERATIONS: usize = 1028;
export const PARITY: usize = 1032;
/** The awake bytes that this pass uses up, and those that it sets. */
export const AWAKE_NOW: usize = 1036;
export const AWAKE_NEXT: usize = 1040;
/** A want is a tile, times 16, plus the reach of its change: it has a reader that must first be made. */
export const WANTS: usize = 1044;
/** The kind of pass, as it stands in the memo's keys: eight bytes. */
export const KIND: usize = 1048;
/** The tiles from this one on have never been handed out. */
export const TILES_END: usize = 1092;
/** How the board's edges are joined (see walls.ts), and its first and last column and row. */
export const SEAMS: usize = 1056;
export const BOARD: usize = 1072;
export const WANT_COUNT: usize = 1088;

/** Tiles go through the stages of a pass in batches. */
export const BATCH: usize = 16;
/** Within a thread's scratch: the batch's tiles, their windows, their keys in the memo, and a byte that nobody reads. */
export const TILES: usize = 0;
export const WINDOWS: usize = TILES + BATCH * 4;
export const KEYS: usize = WINDOWS + BATCH * WINDOW_BYTES;
export const SCRAP: usize = KEYS + BATCH * 8;
const SCRATCH_BYTES: usize = SCRAP + 64;
const FIRST_SCRATCH: usize = 4096;

export const SHAPE_BITS: i32 = 16;
export const STRIP_BITS: i32 = 14;
export const OUTCOME_BITS: i32 = 17;
export const SAMPLE_BITS: i32 = 13;
export const SAMPLES: usize = FIRST_SCRATCH + THREADS * SCRATCH_BYTES;
export const SHAPES: usize = SAMPLES + (4 << SAMPLE_BITS);
export const SHAPE_NAMES: usize = SHAPES + (WINDOW_BYTES << SHAPE_BITS);
/** The hash tables, from here to the end, are emptied together. */
export const SHAPE_INDEX: usize = SHAPE_NAMES + (8 << SHAPE_BITS);
export const SIDES: usize = SHAPE_INDEX + (8 << SHAPE_BITS);
export const RIMS: usize = SIDES + (16 << STRIP_BITS);
export const OUTCOMES: usize = RIMS + (16 << STRIP_BITS);
export const SCRATCH_END: usize = OUTCOMES + (16 << OUTCOME_BITS);

/** Thread 0 is the leader. */
// @inline
export function scratchOf(thread: u32): usize {
  return FIRST_SCRATCH + thread * SCRATCH_BYTES;
}

export function scratchBytes(): usize {
  return SCRATCH_END;
}
