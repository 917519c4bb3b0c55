/**
 * Each thread's own memory. Tiles go through the stages of a pass in batches, which are held here. The build
 * defines `THREADS`, the most that there can be.
 */
import { WINDOW_BYTES } from "../window";

export const BATCH: usize = 16;
/** The batch's tiles; their windows; and the address at which each one's result is. */
export const TILES: usize = 0;
export const RESULTS: usize = TILES + BATCH * 4;
export const WINDOWS: usize = RESULTS + BATCH * 4;
/** The windows that the memo did not know: copies to step, and for each its place in the batch and its entry. */
export const MISSES: usize = WINDOWS + BATCH * WINDOW_BYTES;
export const MISS_PLACES: usize = MISSES + BATCH * WINDOW_BYTES;
/** How the memo is doing: windows looked up and missed in this spell, and windows left to rest for. */
export const TRIED: usize = MISS_PLACES + BATCH * 8;
export const MISSED: usize = TRIED + 4;
export const REST: usize = TRIED + 8;
/** A byte that nobody reads. */
export const SCRAP: usize = TRIED + 12;
const SCRATCH_BYTES: usize = TRIED + 128;

/** Memory below this is for the host's messages, the pass in hand, and the threads' tickets. */
const FIRST_SCRATCH: usize = 4096;

export const MEMO_ENTRY_BITS: i32 = 12;
export const MEMO_ENTRY_BYTES: usize = 2 * WINDOW_BYTES;
const MEMO_BYTES: usize = MEMO_ENTRY_BYTES << MEMO_ENTRY_BITS;
const FIRST_MEMO: usize = FIRST_SCRATCH + THREADS * SCRATCH_BYTES;
/** Further threads go without. */
export const THREADS_WITH_MEMOS: u32 = THREADS < 8 ? THREADS : 8;
export const SCRATCH_END: usize = FIRST_MEMO + THREADS_WITH_MEMOS * MEMO_BYTES;

/** Thread 0 is the leader. */
// @inline
export function scratchOf(thread: u32): usize {
  return FIRST_SCRATCH + thread * SCRATCH_BYTES;
}

// @inline
export function memoOf(thread: u32): usize {
  return FIRST_MEMO + thread * MEMO_BYTES;
}

export function scratchBytes(): usize {
  return SCRATCH_END;
}
