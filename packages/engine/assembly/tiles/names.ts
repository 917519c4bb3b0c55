/**
 * Gives the cells of a tile a name of 64 bits. Equal cells in the same phase have the same name, and each part that
 * a neighbour reads has a field of its own, so a field is equal just when those cells are:
 *
 *   bits 0-15   the shape: all the cells, as a place in the pool of shapes
 *   bits 16-31  the corner that the diagonal neighbour reads, as its 16 cells
 *   bits 32-45  the side that the neighbour beside reads, as a place in the table of sides
 *   bits 46-59  the rim that the neighbour above or below reads, as a place in the table of rims
 *   bit 63      set, with all the others, if the cells have no name
 *
 * Empty cells are 0 in every field.
 */
import { VECTOR_OFFSETS, WINDOW_BYTES } from "../window";
import { RIMS, SHAPE_BITS, SHAPE_INDEX, SHAPE_NAMES, SHAPES, SIDES, STRIP_BITS } from "./scratch";

export const SHAPE: u64 = 0xffff;
export const CORNER: u64 = 0xffff0000;
export const SIDE_STRIP: u64 = 0x00003fff00000000;
export const RIM_STRIP: u64 = 0x0fffc00000000000;
export const NAMELESS: u64 = 0x8000000000000000;
export const NO_NAME: u64 = 0xffffffffffffffff;

const STRIP_SLOTS: u32 = 1 << STRIP_BITS;
const INDEX_SLOTS: u32 = 2 << SHAPE_BITS;

let shapes: u32 = 1;
let sides: u32 = 0;
let rims: u32 = 0;

// @inline
export function shapeOf(name: u64): usize {
  return SHAPES + <usize>(name & SHAPE) * WINDOW_BYTES;
}

/** To be called when the tables have been emptied. */
export function forgetNames(): void {
  shapes = 1;
  sides = 0;
  rims = 0;
}

/** Whether `count` more names can be given, with no more than `maxShapes` in all. */
export function hasRoomForNames(count: u32, maxShapes: u32): bool {
  return (
    shapes + count <= min(maxShapes, 1 << SHAPE_BITS) && max(sides, rims) + count <= (STRIP_SLOTS / 8) * 7
  );
}

// @inline
function hashOf(cells: v128): u32 {
  const folded = <u64>i64x2.extract_lane(cells, 0) * 0x9e3779b97f4a7c15 + <u64>i64x2.extract_lane(cells, 1);
  return <u32>(((folded ^ (folded >> 31)) * 0xd6e8feb86659fd93) >> 32);
}

/** A strip's number is its slot. Slot 0 is kept for the empty one. */
function numberOfStrip(table: usize, strip: v128): u64 {
  if (!v128.any_true(strip)) return 0;
  for (let slot = hashOf(strip) >> (32 - STRIP_BITS); ; slot = (slot + 1) & (STRIP_SLOTS - 1)) {
    if (slot === 0) continue;
    const held = v128.load(table + slot * 16);
    if (!v128.any_true(v128.xor(held, strip))) return slot;
    if (v128.any_true(held)) continue;
    v128.store(table + slot * 16, strip);
    if (table === SIDES) sides++;
    else rims++;
    return slot;
  }
}

function addShape(cells: usize, phase: i32): u32 {
  const shape = shapes++;
  const copy = shapeOf(shape);
  const sharedLane = cells + <usize>phase * 12;
  const lowBits = i16x8.splat(3);
  let side = i32x4.splat(0);
  let rim = side;
  for (const at of VECTOR_OFFSETS) {
    v128.store(copy, v128.load(cells, at), at);
    side = v128.or(i16x8.shl(side, 2), v128.and(i16x8.shr_u(v128.load(cells, at), phase * 12), lowBits));
    rim = v128.load16_lane(sharedLane, rim, <u8>(at / 16), at);
  }
  const corner = <u64>(phase === 0 ? i16x8.extract_lane_u(side, 0) : i16x8.extract_lane_u(side, 6));
  const strips = (numberOfStrip(SIDES, side) << 32) | (numberOfStrip(RIMS, rim) << 46);
  store<u64>(shape * 8, strips | (corner << 16) | shape, SHAPE_NAMES);
  return shape;
}

// @inline
function areEqual(a: usize, b: usize): bool {
  let differing = i32x4.splat(0);
  for (const at of VECTOR_OFFSETS)
    differing = v128.or(differing, v128.xor(v128.load(a, at), v128.load(b, at)));
  return !v128.any_true(differing);
}

// @inline
export function hashOfCells(cells: usize): u32 {
  const factors = i16x8(0x79b1, 0x4a7d, 0x6a09, 0x3c6f, 0x5be1, 0x2545, 0x6c8f, 0x510f);
  let sum = i32x4.splat(0);
  for (const at of VECTOR_OFFSETS) sum = i32x4.add(i32x4.dot_i16x8_s(sum, factors), v128.load(cells, at));
  return hashOf(sum);
}

/** There must be room for one more. A slot of the index is a shape under 15 bits of its hash and its phase. */
export function nameOf(cells: usize, phase: i32): u64 {
  const hash = hashOfCells(cells);
  if (hash === 0 && areEqual(cells, shapeOf(0))) return 0;
  const tag = (hash * 2 + phase) << SHAPE_BITS;
  for (let slot = hash >> (31 - SHAPE_BITS); ; slot = (slot + 1) & (INDEX_SLOTS - 1)) {
    const entry = load<u32>(slot * 4, SHAPE_INDEX);
    let shape = entry ^ tag;
    if (entry === 0) {
      shape = addShape(cells, phase);
      store<u32>(slot * 4, tag | shape, SHAPE_INDEX);
    } else if (shape > <u32>SHAPE || !areEqual(cells, shapeOf(shape))) continue;
    return load<u64>(shape * 8, SHAPE_NAMES);
  }
}
