/**
 * The memory before the squares: the empty square, what all threads share, and each thread's scratch. Words that
 * threads write often have a cache line to themselves.
 *
 * The build defines `THREADS`, the most that there can be, and `CELL_BITS`, which is 1 for bits/ and 8 for bytes/.
 */
import { CACHE_BYTES } from "../state-rule";

/** A leaf is 16x16 bits, or 4x4 bytes. */
export const LEAF_LEVEL: i32 = CELL_BITS === 1 ? 4 : 2;
/** A node of this level gets its future by stepping its cells. */
export const BASE_LEVEL: i32 = CELL_BITS === 1 ? 5 : 4;

// The store.
export const THREAD_COUNT: usize = 128;
export const CAPACITY: usize = 132;
export const FIRST_SQUARE: usize = 136;
/** Where the kind byte of address 0 would be. */
export const KINDS: usize = 140;
export const TABLE: usize = 144;
export const TABLE_END: usize = 148;
/** The bits of a slot that are not address. The lowest is 1 for a leaf. */
export const TAG_MASK: usize = 152;
/** 0 while the summaries of bytes/summary.ts are out of date. */
export const HAS_SUMMARIES: usize = 172;

// The jump in hand.
export const STEP: usize = 156;
export const PARITY: usize = 160;
export const LARGEST_BATCH: usize = 164;
export const JUMP_CLAIM: usize = 168;

// The team.
export const ORDERS: usize = 192;
export const AT_WORK: usize = 256;
export const SLEEPERS: usize = 260;
export const BELL: usize = 264;
/** The first square that no thread has taken for its supply, and how many from there on are free. */
export const CURSOR: usize = 320;
export const ROOM: usize = 324;
export const NEXT_PIECE: usize = 384;
export const WANTED_LEVEL: usize = 448;
export const OFFER_LEVEL: usize = 512;
export const OFFER_COUNT: usize = 516;
export const OFFER: usize = 520;

/** Where cells are bytes: the address of the rule, and the bits of which a live state has one. */
export const RULE: usize = 1536;
export const LIVE_BITS: usize = 1540;
/** A leaf of the host's trees, on its way in or out: 16 rows of 16 cells. */
export const MESSAGE: usize = 2048;
/** 32x32 pixels. */
export const PATCH: usize = 3072;
/** The host's own nodes, of four children and no more, by which it crops a tree without adding to the store. */
export const OUTLINES: usize = 4096;
/** It holds at most one frame's nodes, and five siblings a level. */
export const MARK_STACK: usize = 32768;
/** A list for each level of a recursion in records.ts. */
export const LEVEL_LISTS: usize = 163840;
const FIRST_SCRATCH: usize = 196608;
/** Within a thread's scratch, after the frames: a cache of state-rule.ts for each parity. */
export const RULE_CACHE: usize = 786432;
const SCRATCH_BYTES: usize = RULE_CACHE + (CELL_BITS === 1 ? 0 : 2 * CACHE_BYTES);

// Within a thread's scratch.
/** The innermost frame, or 0 with no jump in hand. */
export const TOP_FRAME: usize = 0;
export const SUPPLY_NEXT: usize = 4;
export const SUPPLY_END: usize = 8;
/** A word that nobody reads, for a store that would otherwise need a branch. */
export const SCRAP: usize = 12;
export const WINDOW: usize = 128;
export const WINDOWS: usize = 16384;
export const UNANSWERED: usize = 3584;
export const FIRST_REQUEST: usize = 4096;
export const SUPPLY: usize = 8192;
export const FIRST_FRAME: usize = 20480;
/** Past this, batches are of one node, which leaves room for the deepest tree. */
export const CROWDED_STACK: usize = 393216;

/** Each thread has an instance of its own, and so its own globals. Thread 0 is the leader. */
let ownScratch: usize = FIRST_SCRATCH;

// @inline
export function scratchOf(thread: u32): usize {
  return FIRST_SCRATCH + thread * SCRATCH_BYTES;
}

// @inline
export function scratch(): usize {
  return THREADS === 1 ? FIRST_SCRATCH : ownScratch;
}

export function becomeThread(thread: u32): void {
  ownScratch = scratchOf(thread);
}

/** Adds to a word that other threads may change too, and returns what it was. */
// @inline
export function addTo(at: usize, amount: u32): u32 {
  if (THREADS > 1) return atomic.add<u32>(at, amount);
  const before = load<u32>(at);
  store<u32>(at, before + amount);
  return before;
}
