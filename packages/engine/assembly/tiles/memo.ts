/**
 * Remembers what windows became. Streams of gliders, the parts of machines and the edges of regular growth put
 * the same few windows through pass after pass, and looking one up costs a seventh of stepping it twice.
 *
 * A thread's memo is a table small enough to stay in the processor's cache. An entry is a window and its result,
 * and a new one replaces whatever was in its place. A blank entry is true as it stands. Chaos never repeats, so a
 * memo that is seldom right rests for a long while.
 */
import { advanceWindows, VECTOR_OFFSETS, WINDOW_BYTES } from "../window";
import {
  MEMO_ENTRY_BITS,
  MEMO_ENTRY_BYTES,
  memoOf,
  MISS_PLACES,
  MISSED,
  MISSES,
  REST,
  RESULTS,
  scratchOf,
  THREADS_WITH_MEMOS,
  TRIED,
  WINDOWS,
} from "./scratch";

/** A memo is judged after this many windows, and rests if it missed over half of them. */
const SPELL: u32 = 8192;
const RESTING_WINDOWS: i32 = 40 * SPELL;

/** Whether to use the memo for the next `count` windows. */
// @inline
export function isMemoAwake(thread: u32, count: u32): bool {
  const rest = load<i32>(scratchOf(thread), REST);
  store<i32>(scratchOf(thread), max(0, rest - <i32>count), REST);
  return rest === 0 && thread < THREADS_WITH_MEMOS;
}

// @inline
function copyWindow(to: usize, from: usize): void {
  for (const at of VECTOR_OFFSETS) v128.store(to, v128.load(from, at), at);
}

// @inline
function areEqual(a: usize, b: usize): bool {
  let differing = i32x4.splat(0);
  for (const at of VECTOR_OFFSETS)
    differing = v128.or(differing, v128.xor(v128.load(a, at), v128.load(b, at)));
  return !v128.any_true(differing);
}

// @inline
function hashOf(window: usize, factors: v128): u32 {
  let sum = i32x4.splat(0);
  for (const at of VECTOR_OFFSETS) sum = i32x4.add(i32x4.dot_i16x8_s(sum, factors), v128.load(window, at));
  const folded = <u64>i64x2.extract_lane(sum, 0) + rotl<u64>(i64x2.extract_lane(sum, 1), 23);
  return <u32>(((folded ^ (folded >> 31)) * 0x9e3779b97f4a7c15) >> (64 - MEMO_ENTRY_BITS));
}

/** Finds or computes the results of the batch's windows, which stay as they are. Returns how many it computed. */
export function recall(thread: u32, count: u32, generations: i32, parity: i32): u32 {
  const scratch = scratchOf(thread);
  const memo = memoOf(thread);
  // A window has another entry for each kind of pass.
  const kind = <u32>(generations * 2 + parity) & 3;
  const factors = i16x8(0x79b1, 0x4a7d, 0x6a09, 0x3c6f, 0x5be1, 0x2545, 0x6c8f, 0x510f);
  let misses: u32 = 0;
  for (let place: u32 = 0; place < count; place++) {
    const window = scratch + WINDOWS + place * WINDOW_BYTES;
    const entry = memo + (hashOf(window, factors) ^ kind) * MEMO_ENTRY_BYTES;
    store<usize>(scratch + place * 4, entry + WINDOW_BYTES, RESULTS);
  }
  for (let place: u32 = 0; place < count; place++) {
    const window = scratch + WINDOWS + place * WINDOW_BYTES;
    const entry = load<usize>(scratch + place * 4, RESULTS) - WINDOW_BYTES;
    store<u32>(scratch + misses * 8, place, MISS_PLACES);
    store<usize>(scratch + misses * 8, entry, MISS_PLACES + 4);
    misses += u32(!areEqual(window, entry));
  }
  for (let miss: u32 = 0; miss < misses; miss++) {
    const place = load<u32>(scratch + miss * 8, MISS_PLACES);
    const copy = scratch + MISSES + miss * WINDOW_BYTES;
    copyWindow(copy, scratch + WINDOWS + place * WINDOW_BYTES);
    store<usize>(scratch + place * 4, copy, RESULTS);
  }
  if (misses > 0)
    advanceWindows(scratch + MISSES, scratch + MISSES + misses * WINDOW_BYTES, generations, parity);
  return misses;
}

/** Enters what `recall` computed. It may replace entries that were recalled, so they must have been used by now. */
export function remember(thread: u32, count: u32, misses: u32): void {
  const scratch = scratchOf(thread);
  for (let miss: u32 = 0; miss < misses; miss++) {
    const entry = load<usize>(scratch + miss * 8, MISS_PLACES + 4);
    copyWindow(entry, scratch + WINDOWS + load<u32>(scratch + miss * 8, MISS_PLACES) * WINDOW_BYTES);
    copyWindow(entry + WINDOW_BYTES, scratch + MISSES + miss * WINDOW_BYTES);
  }
  const tried = load<u32>(scratch, TRIED) + count;
  const missed = load<u32>(scratch, MISSED) + misses;
  const isDue = tried >= SPELL;
  store<u32>(scratch, isDue ? 0 : tried, TRIED);
  store<u32>(scratch, isDue ? 0 : missed, MISSED);
  if (isDue && missed * 2 > tried) store<i32>(scratch, RESTING_WINDOWS, REST);
}
