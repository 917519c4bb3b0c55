/**
 * What a node looks like from afar: its density and its foremost state (as in src/raster/states.ts). They are found
 * when first wanted, and kept after the hash table, so a frame costs only the squares that are new in it. All of this
 * recurses by level.
 */
import { swapBlocksAndRows } from "../../state-rule";
import { CAPACITY, FIRST_SQUARE, HAS_SUMMARIES, LEAF_LEVEL, PATCH, TABLE_END } from "../layout";
import { childOf } from "../store";
import { countBytes } from "./leaves";

const PATCH_SIDE: usize = 32;

/** Only an empty square has the foremost state 0, so in any other that means not yet known. */
// @inline
function foremostAt(node: u32): usize {
  return load<usize>(TABLE_END) + ((node - load<u32>(FIRST_SQUARE)) >> 5);
}

/** In cells per 256. */
// @inline
function densityAt(node: u32): usize {
  return load<usize>(TABLE_END) + load<u32>(CAPACITY) + ((node - load<u32>(FIRST_SQUARE)) >> 3);
}

// @inline
function foremost(a: u32, b: u32): u32 {
  if (a === 0 || b === 0) return a | b;
  return (a ^ b) & 1 ? (a & 1 ? a : b) : min(a, b);
}

function foremostOfLeaf(leaf: u32): u32 {
  // Less one and turned right by a bit, the foremost state is the least.
  const less = i8x16.sub(v128.load(leaf), i8x16.splat(1));
  let least = v128.or(i8x16.shr_u(less, 1), i8x16.shl(less, 7));
  least = i8x16.min_u(least, i64x2.shuffle(least, least, 1, 0));
  least = i8x16.min_u(least, i64x2.shr_u(least, 32));
  least = i8x16.min_u(least, i64x2.shr_u(least, 16));
  const key = <u32>i8x16.extract_lane_u(i8x16.min_u(least, i64x2.shr_u(least, 8)), 0);
  return (((key << 1) | (key >> 7)) + 1) & 255;
}

/** Of a square that is not empty. */
function foremostOf(square: u32, level: i32): u32 {
  if (level === LEAF_LEVEL) return foremostOfLeaf(square);
  if (load<u8>(foremostAt(square)) !== 0) return load<u8>(foremostAt(square));
  let state: u32 = 0;
  let density: f32 = 0;
  for (let quadrant: u32 = 0; quadrant < 4; quadrant++) {
    const child = childOf(square, quadrant);
    if (child === 0) continue;
    state = foremost(state, foremostOf(child, level - 1));
    density += densityOf(child, level - 1) / 4;
  }
  store<u8>(foremostAt(square), state);
  store<f32>(densityAt(square), density);
  return state;
}

/** It follows `foremostOf`. */
// @inline
function densityOf(square: u32, level: i32): f32 {
  return level === LEAF_LEVEL ? <f32>(countBytes(v128.load(square)) * 16) : load<f32>(densityAt(square));
}

function drawCells(leaf: u32, pixel: usize, showsStates: bool): void {
  const states = swapBlocksAndRows(v128.load(leaf));
  const rows = showsStates ? states : i8x16.ne(states, i8x16.splat(0));
  v128.store32_lane(pixel, rows, 0);
  v128.store32_lane(pixel + PATCH_SIDE, rows, 1);
  v128.store32_lane(pixel + 2 * PATCH_SIDE, rows, 2);
  v128.store32_lane(pixel + 3 * PATCH_SIDE, rows, 3);
}

function pixelOfBlock(block: u32, showsStates: bool): u32 {
  if (!showsStates) return min<u32>(255, countBytes(i32x4(block, 0, 0, 0)) * 64);
  return foremost(foremost(block & 255, (block >> 8) & 255), foremost((block >> 16) & 255, block >> 24));
}

/** At level 1, `square` is a block. */
function drawSquare(square: u32, level: i32, scale: i32, pixel: usize, showsStates: bool): void {
  if (square === 0) return;
  if (level === 1) store<u8>(pixel, pixelOfBlock(square, showsStates));
  else if (level === LEAF_LEVEL && scale === 0) drawCells(square, pixel, showsStates);
  else if (level === scale) {
    const state = foremostOf(square, level);
    store<u8>(
      pixel,
      showsStates ? state : <u32>min<f32>(255, max<f32>(1, ceil<f32>(densityOf(square, level)))),
    );
  } else {
    const half = <usize>(1 << (level - scale - 1));
    for (let quadrant: u32 = 0; quadrant < 4; quadrant++) {
      const corner = pixel + (quadrant & 1) * half + (quadrant >> 1) * half * PATCH_SIDE;
      drawSquare(childOf(square, quadrant), level - 1, scale, corner, showsStates);
    }
  }
}

/** Draws the shades or the states of a square of a pixel or more at the top left of the patch. */
export function drawPatch(square: u32, level: i32, scale: i32, showsStates: bool): void {
  if (load<u32>(HAS_SUMMARIES) === 0) memory.fill(load<usize>(TABLE_END), 0, load<u32>(CAPACITY));
  store<u32>(HAS_SUMMARIES, 1);
  memory.fill(PATCH, 0, PATCH_SIDE * PATCH_SIDE);
  drawSquare(square, level, scale, PATCH, showsStates);
}
