/**
 * The hash-consed squares: each distinct one is stored once, and its handle is its address.
 *
 * A square takes 32 bytes, half a cache line. A leaf is 16x16 cells, as the top-left quarter of a window's
 * eight vectors. A node is four children (NW, NE, SW, SE), then its remembered futures. Handle 0 is the empty
 * square of every level. After the squares come a kind byte for each, and the hash table.
 *
 * Time goes on cache misses, so a table slot carries a tag of hash bits in the bits that an address leaves free: a
 * look-up reads one bucket of four slots, and no square but the one that it finds.
 */
import { growMemoryTo } from "../pages";

/** Memory below this is the empty square, scratch space and the two stacks. */
const FIRST_SQUARE: usize = 917504;
export const SQUARE_BYTES: usize = 32;
/** A square, its kind and two slots. */
const BYTES_PER_PLACE: u32 = 32 + 1 + 8;
/** Four slots, which one vector compares. */
const BUCKET_BYTES: usize = 16;

/** The centre of a node of level k, 2^(k-2) generations on. */
export const FULL_FUTURE: usize = 16;
/** The centre fewer generations on, and the tag of the step that it is for. */
export const SHORT_FUTURE: usize = 20;
export const SHORT_TAG: usize = 24;
/** The last batch that the node was put in. */
export const BATCH_STAMP: usize = 28;
export const UNKNOWN: u32 = 1;

export const FREE: u8 = 0;
export const LEAF: u8 = 1;
export const NODE: u8 = 2;

export let capacity: u32 = 0;
/** How many more squares fit. Callers make sure of room before they add any. */
export let room: u32 = 0;
/** No square before this one is free. */
let cursor: u32 = 0;
let kinds: usize = FIRST_SQUARE;
let table: usize = 0;
let tableEnd: usize = 0;
/** The bits of a slot that are not address. The lowest is 1 for a leaf. */
export let tagMask: u32 = 0;

// @inline
export function squareAt(index: u32): u32 {
  return <u32>(FIRST_SQUARE + index * SQUARE_BYTES);
}

// @inline
export function kindAt(square: u32): usize {
  return kinds + ((square - FIRST_SQUARE) >> 5);
}

/** Makes space for `larger` squares. The table is left empty, for `indexSquare` to fill. */
export function grow(larger: u32): bool {
  if (!growMemoryTo(<u64>FIRST_SQUARE + <u64>larger * BYTES_PER_PLACE)) return false;
  memory.copy(squareAt(larger), kinds, capacity);
  kinds = squareAt(larger);
  table = kinds + larger;
  tableEnd = table + larger * 8;
  memory.fill(kinds + capacity, 0, tableEnd - kinds - capacity);
  tagMask = ~(0xffffffff >>> clz(<u32>kinds)) | 31;
  room += larger - capacity;
  capacity = larger;
  return true;
}

/** Begins the table afresh, after a collection that kept `live` squares. */
export function emptyTable(live: u32): void {
  memory.fill(table, 0, tableEnd - table);
  room = capacity - live;
  cursor = 0;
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
  return table + <usize>(((hash >> 32) * <u64>capacity) >> 33) * BUCKET_BYTES;
}

// @inline
function nextBucket(bucket: usize): usize {
  return bucket + BUCKET_BYTES === tableEnd ? table : bucket + BUCKET_BYTES;
}

// @inline
export function tagOf(hash: u64, isLeaf: u32): u32 {
  return (<u32>(hash >> 8) & tagMask & ~1) | isLeaf;
}

/** A bit for each of a bucket's slots that has the tag. */
// @inline
export function slotsTagged(bucket: usize, tag: u32, masks: v128): i32 {
  return i32x4.bitmask(i32x4.eq(v128.and(v128.load(bucket), masks), i32x4.splat(tag)));
}

// @inline
function freeSlots(bucket: usize): i32 {
  return i32x4.bitmask(i32x4.eq(v128.load(bucket), i32x4.splat(0)));
}

/** The first of some slots. With none, it is the bucket's first. */
// @inline
export function firstOf(bucket: usize, slots: i32): usize {
  return bucket + <usize>(ctz(slots) & 3) * 4;
}

// @inline
export function hasChildren(node: u32, north: u64, south: u64): bool {
  return ((load<u64>(node, 0) ^ north) | (load<u64>(node, 8) ^ south)) === 0;
}

// @inline
function allocate(kind: u8, slot: usize, tag: u32): u32 {
  let index = cursor;
  while (load<u8>(kinds + index) !== FREE) index++;
  store<u8>(kinds + index, kind);
  cursor = index + 1;
  room--;
  store<u32>(slot, squareAt(index) | tag);
  return squareAt(index);
}

/** The node whose northern and southern children are packed in `north` and `south`, the western one lowest. Not the empty one. */
// @inline
export function internNode(north: u64, south: u64, bucket: usize, tag: u32): u32 {
  for (; ; bucket = nextBucket(bucket)) {
    for (let slots = slotsTagged(bucket, tag, i32x4.splat(tagMask)); slots !== 0; slots &= slots - 1) {
      const node = load<u32>(firstOf(bucket, slots)) ^ tag;
      if (hasChildren(node, north, south)) return node;
    }
    if (freeSlots(bucket) !== 0) break;
  }
  const node = allocate(NODE, firstOf(bucket, freeSlots(bucket)), tag);
  store<u64>(node, north, 0);
  store<u64>(node, south, 8);
  store<u64>(node, UNKNOWN, FULL_FUTURE);
  store<u64>(node, 0, SHORT_TAG);
  return node;
}

/** The leaf with the 32 bytes at `at`. */
export function internLeaf(at: usize, hash: u64): u32 {
  const upper = v128.load(at, 0);
  const lower = v128.load(at, 16);
  if (!v128.any_true(v128.or(upper, lower))) return 0;
  const tag = tagOf(hash, 1);
  let bucket = bucketOf(hash);
  for (; ; bucket = nextBucket(bucket)) {
    for (let slots = slotsTagged(bucket, tag, i32x4.splat(tagMask)); slots !== 0; slots &= slots - 1) {
      const leaf = load<u32>(firstOf(bucket, slots)) ^ tag;
      const differing = v128.or(v128.xor(upper, v128.load(leaf, 0)), v128.xor(lower, v128.load(leaf, 16)));
      if (!v128.any_true(differing)) return leaf;
    }
    if (freeSlots(bucket) !== 0) break;
  }
  const leaf = allocate(LEAF, firstOf(bucket, freeSlots(bucket)), tag);
  v128.store(leaf, upper, 0);
  v128.store(leaf, lower, 16);
  return leaf;
}

// @inline
export function pair(west: u32, east: u32): u64 {
  return <u64>west | ((<u64>east) << 32);
}

export function join(nw: u32, ne: u32, sw: u32, se: u32): u32 {
  if ((nw | ne | sw | se) === 0) return 0;
  const hash = hashOfNode(pair(nw, ne), pair(sw, se));
  return internNode(pair(nw, ne), pair(sw, se), bucketOf(hash), tagOf(hash, 0));
}

// @inline
export function hashOfSquare(square: u32, kind: u8): u64 {
  return kind === LEAF ? hashOfLeaf(square) : hashOfNode(load<u64>(square, 0), load<u64>(square, 8));
}

/** Enters in the table a square that is known not to be there. */
// @inline
export function indexSquare(tagged: u32, bucket: usize): void {
  while (freeSlots(bucket) === 0) bucket = nextBucket(bucket);
  store<u32>(firstOf(bucket, freeSlots(bucket)), tagged);
}
