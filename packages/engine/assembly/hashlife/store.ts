/**
 * The hash-consed squares: each distinct one is stored once, and its handle is its address.
 *
 * A square takes 32 bytes, half a cache line. A node is four children (NW, NE, SW, SE), then what is remembered of
 * it. A leaf of bits fills its square. A leaf of bytes has its cells where a node has its children, and is looked up
 * as a node is. Handle 0 is the empty square of every level. After the squares come a kind byte for each, and the
 * hash table.
 *
 * Time goes on cache misses, so a table slot carries a tag of hash bits in the bits that an address leaves free: a
 * look-up reads one bucket of four slots, and no square but the one that it finds. A square is written whole before
 * a compare-and-swap enters it in the table, so threads need no locks.
 */
import { growMemoryTo } from "../pages";
import { CAPACITY, FIRST_SQUARE, KINDS, scratchOf, TABLE, TABLE_END, TAG_MASK, THREAD_COUNT } from "./layout";
import { hasRoomFor, kindAt, LEAF, nextSquare, NODE, squareAt, takeSquare } from "./supply";

/** A square, its kind, two slots and, where cells are bytes, a summary. */
export const BYTES_PER_PLACE: u32 = 32 + 1 + 8 + (CELL_BITS === 1 ? 0 : 5);
/** Four slots, which one vector compares. */
const BUCKET_BYTES: usize = 16;

/** The centre of a node of level k, 2^(k-2) generations on. */
export const FULL_FUTURE: usize = 16;
/** 0, one more than the node's population, or with the top bit set the claim of a jump that is computing its future. */
export const NOTE: usize = 20;
/** The centre fewer generations on, and then the tag of the step that it is for. They are written as one. */
export const SHORT_FUTURE: usize = 24;
export const SHORT_TAG: usize = 28;
/** Numbers below `LEAST_HANDLE` are free to mean other things. */
export const UNKNOWN: u32 = 1;
export const LEAST_HANDLE: u32 = 32;

/** The host has made the first page of memory. */
export function setUp(threads: u32): void {
  store<u32>(THREAD_COUNT, threads);
  store<usize>(FIRST_SQUARE, scratchOf(threads));
  growMemoryTo(scratchOf(threads));
}

/** Makes space for `larger` squares. The table must then be made anew. */
export function grow(larger: u32): bool {
  if (!growMemoryTo(<u64>squareAt(0) + <u64>larger * BYTES_PER_PLACE)) return false;
  const smaller = load<u32>(CAPACITY);
  const kinds = squareAt(larger);
  memory.copy(kinds, squareAt(smaller), smaller);
  memory.fill(kinds + smaller, 0, larger - smaller);
  store<u32>(CAPACITY, larger);
  store<usize>(KINDS, kinds - (squareAt(0) >> 5));
  store<usize>(TABLE, kinds + larger);
  store<usize>(TABLE_END, kinds + larger * 9);
  store<u32>(TAG_MASK, ~(0xffffffff >>> clz(kinds)) | 31);
  return true;
}

// @inline
export function childOf(node: u32, quadrant: u32): u32 {
  return load<u32>(node + quadrant * 4);
}

// @inline
export function hashOfNode(north: u64, south: u64): u64 {
  const sum = north * 0x9e3779b97f4a7c15 + south * 0xc2b2ae3d27d4eb4f;
  return (sum ^ (sum >> 32)) * 0xd6e8feb86659fd93;
}

// @inline
export function hashOfLeaf(at: usize): u64 {
  const upper = hashOfNode(load<u64>(at, 0), rotl(load<u64>(at, 8) * 0x9fb21c651e98df25, 32));
  const lower = hashOfNode(load<u64>(at, 16), rotl(load<u64>(at, 24) * 0x9fb21c651e98df25, 32));
  return hashOfNode(rotl(upper, 29), lower);
}

/** Where the search for a hash begins. It goes on through the next buckets, as far as one with a free slot. */
// @inline
export function bucketOf(hash: u64): usize {
  return load<usize>(TABLE) + <usize>(((hash >> 32) * <u64>load<u32>(CAPACITY)) >> 33) * BUCKET_BYTES;
}

// @inline
function nextBucket(bucket: usize): usize {
  return bucket + BUCKET_BYTES === load<usize>(TABLE_END) ? load<usize>(TABLE) : bucket + BUCKET_BYTES;
}

// @inline
export function tagOf(hash: u64, isLeaf: u32): u32 {
  return (<u32>(hash >> 8) & load<u32>(TAG_MASK) & ~1) | isLeaf;
}

/** A bit for each of a bucket's slots that has the tag. */
// @inline
export function slotsTagged(slots: v128, tag: u32): i32 {
  return i32x4.bitmask(i32x4.eq(v128.and(slots, v128.load32_splat(TAG_MASK)), i32x4.splat(tag)));
}

// @inline
function freeSlots(slots: v128): i32 {
  return i32x4.bitmask(i32x4.eq(slots, i32x4.splat(0)));
}

/** The first of some slots. With none, it is the bucket's first. */
// @inline
export function firstOf(bucket: usize, slots: i32): usize {
  return bucket + <usize>(ctz(slots) & 3) * 4;
}

/** False means that another thread filled the slot first. */
// @inline
function fillSlot(slot: usize, tagged: u32): bool {
  if (THREADS > 1) return atomic.cmpxchg<u32>(slot, 0, tagged) === 0;
  store<u32>(slot, tagged);
  return true;
}

// @inline
export function hasChildren(node: u32, north: u64, south: u64): bool {
  return ((load<u64>(node, 0) ^ north) | (load<u64>(node, 8) ^ south)) === 0;
}

// @inline
export function forget(node: u32): void {
  store<u64>(node, UNKNOWN, FULL_FUTURE);
  store<u64>(node, 0, SHORT_FUTURE);
}

/**
 * The node whose northern and southern children are packed in `north` and `south`, the western one lowest; or the leaf
 * of those bytes, if the tag says so. Not the empty one.
 */
// @inline
export function internNode(north: u64, south: u64, bucket: usize, tag: u32): u32 {
  while (true) {
    const slots = v128.load(bucket);
    for (let tagged = slotsTagged(slots, tag); tagged !== 0; tagged &= tagged - 1) {
      const node = load<u32>(firstOf(bucket, tagged)) ^ tag;
      if (hasChildren(node, north, south)) return node;
    }
    if (freeSlots(slots) === 0) bucket = nextBucket(bucket);
    else {
      const node = nextSquare();
      store<u64>(node, north, 0);
      store<u64>(node, south, 8);
      forget(node);
      const kind = CELL_BITS === 8 && (tag & 1) === 1 ? LEAF : NODE;
      if (fillSlot(firstOf(bucket, freeSlots(slots)), node | tag)) return takeSquare(node, kind);
    }
  }
}

/** The leaf of bits with the 32 bytes at `at`. */
export function internLeaf(at: usize, hash: u64): u32 {
  const upper = v128.load(at, 0);
  const lower = v128.load(at, 16);
  if (!v128.any_true(v128.or(upper, lower))) return 0;
  const tag = tagOf(hash, 1);
  let bucket = bucketOf(hash);
  while (true) {
    const slots = v128.load(bucket);
    for (let tagged = slotsTagged(slots, tag); tagged !== 0; tagged &= tagged - 1) {
      const leaf = load<u32>(firstOf(bucket, tagged)) ^ tag;
      const differing = v128.or(v128.xor(upper, v128.load(leaf, 0)), v128.xor(lower, v128.load(leaf, 16)));
      if (!v128.any_true(differing)) return leaf;
    }
    if (freeSlots(slots) === 0) bucket = nextBucket(bucket);
    else {
      const leaf = nextSquare();
      v128.store(leaf, upper, 0);
      v128.store(leaf, lower, 16);
      if (fillSlot(firstOf(bucket, freeSlots(slots)), leaf | tag)) return takeSquare(leaf, LEAF);
    }
  }
}

// @inline
export function pair(west: u32, east: u32): u64 {
  return <u64>west | ((<u64>east) << 32);
}

/** As `internNode`, for one square alone. It gives `UNKNOWN` if there is no room. */
export function squareOf(north: u64, south: u64, isLeaf: u32): u32 {
  if ((north | south) === 0) return 0;
  if (!hasRoomFor(1)) return UNKNOWN;
  const hash = hashOfNode(north, south);
  return internNode(north, south, bucketOf(hash), tagOf(hash, isLeaf));
}

/** The node of four children, or `UNKNOWN` if there is no room. */
export function join(nw: u32, ne: u32, sw: u32, se: u32): u32 {
  return squareOf(pair(nw, ne), pair(sw, se), 0);
}

/** A tag of 0 stands for the full future. */
// @inline
export function setFuture(node: u32, tag: u32, future: u32): void {
  if (tag === 0) store<u32>(node, future, FULL_FUTURE);
  else if (THREADS > 1) atomic.store<u64>(node, pair(future, tag), SHORT_FUTURE);
  else store<u64>(node, pair(future, tag), SHORT_FUTURE);
}

// @inline
export function hashOfSquare(square: u32): u64 {
  return CELL_BITS === 1 && load<u8>(kindAt(square)) === LEAF
    ? hashOfLeaf(square)
    : hashOfNode(load<u64>(square, 0), load<u64>(square, 8));
}

/** Enters in the table a square that is known not to be there. */
// @inline
export function indexSquare(tagged: u32, bucket: usize): void {
  while (true) {
    const free = freeSlots(v128.load(bucket));
    if (free === 0) bucket = nextBucket(bucket);
    else if (fillSlot(firstOf(bucket, free), tagged)) break;
  }
}
