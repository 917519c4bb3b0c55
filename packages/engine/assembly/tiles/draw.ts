/**
 * Draws tiles straight into pixels, since a busy board changes too fast to be made into a tree for each frame.
 *
 * A tile's rows are spread to a byte a cell and added up until a row of pixels is complete. The canvas counts the
 * live cells in each pixel, in a byte up to scale 2 and in four from there on, and is then shaded in place. It
 * covers every tile that is drawn, so nothing clips.
 */
import { growMemoryTo } from "../pages";
import { rowAt, windowToRows } from "../rows";
import { phase } from "./run";
import { scratchOf, WINDOWS } from "./scratch";
import { bufferOf, SIDE, storeEnd } from "./store";
import { leftOf, nextInBox, topOf } from "./transfer";

const FIRST_WIDE_SCALE: i32 = 3;

// The canvas in hand. Its first pixel's top-left cell is (canvasX, canvasY).
let canvasX: i32 = 0;
let canvasY: i32 = 0;
let canvasBytes: usize = 0;
let rowBytes: usize = 0;
let scale: i32 = 0;

/** Returns the canvas's address, or 0 if there is no memory for it. Its width is a multiple of 16. */
export function beginCanvas(x: i32, y: i32, width: u32, height: u32, pixelScale: i32): usize {
  canvasX = x;
  canvasY = y;
  scale = pixelScale;
  rowBytes = scale < FIRST_WIDE_SCALE ? width : width * 4;
  if (!growMemoryTo(<u64>storeEnd() + <u64>rowBytes * height)) return 0;
  canvasBytes = rowBytes * height;
  memory.fill(storeEnd(), 0, canvasBytes);
  return storeEnd();
}

// @inline
function addBytes(at: usize, counts: v128): void {
  v128.store(at, i8x16.add(v128.load(at), counts));
}

/** Adds neighbouring bytes: 32 counts become 16. */
// @inline
function addPairs(west: v128, east: v128): v128 {
  return i8x16.narrow_i16x8_u(i16x8.extadd_pairwise_i8x16_u(west), i16x8.extadd_pairwise_i8x16_u(east));
}

/** Adds the counts of 32 columns, from `x` cells into the canvas, to a row of pixels. `x` is a multiple of 4. */
// @inline
function addColumns(row: usize, x: u32, west: v128, east: v128): void {
  const pairs = addPairs(west, east);
  if (scale === 0) {
    addBytes(row + x, west);
    addBytes(row + x + 16, east);
  } else if (scale === 1) addBytes(row + (x >> 1), pairs);
  else if (scale === 2) addBytes(row + (x >> 2), addPairs(pairs, i32x4.splat(0)));
  else {
    let fours = i64x2.extract_lane(addPairs(pairs, pairs), 0);
    for (; fours !== 0; fours >>>= 8, x += 4) {
      const at = row + (x >> scale) * 4;
      store<u32>(at, load<u32>(at) + <u32>(fours & 255));
    }
  }
}

export function drawTiles(left: i32, top: i32, right: i32, bottom: i32): void {
  const rows = scratchOf(0) + WINDOWS;
  const canvas = storeEnd();
  const bits = i64x2.splat(0x8040201008040201);
  for (let tile = nextInBox(0, left, top, right, bottom); tile !== 0;) {
    const x = <u32>(leftOf(tile) - canvasX);
    const y = <u32>(topOf(tile) - canvasY);
    windowToRows(bufferOf(tile, phase), rows);
    for (let line = 0; line < SIDE;) {
      const pixelRow = (y + line) >> scale;
      const end = <i32>min<u32>(SIDE, ((pixelRow + 1) << scale) - y);
      let west = i32x4.splat(0);
      let east = west;
      for (; line < end; line++) {
        const cells = i32x4.splat(load<u32>(rowAt(rows, line)) << (x & 3));
        const low = i8x16.shuffle(cells, cells, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1);
        const high = i8x16.shuffle(cells, cells, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3);
        west = i8x16.sub(west, i8x16.eq(v128.and(low, bits), bits));
        east = i8x16.sub(east, i8x16.eq(v128.and(high, bits), bits));
      }
      addColumns(canvas + pixelRow * rowBytes, x & ~3, west, east);
    }
    tile = nextInBox(tile, left, top, right, bottom);
  }
}

/** Four wide counts as 256ths of a full pixel, rounded up. */
// @inline
function shadeFour(at: usize, perCell: v128): v128 {
  return i32x4.trunc_sat_f32x4_s(f32x4.ceil(f32x4.mul(f32x4.convert_i32x4_s(v128.load(at)), perCell)));
}

/** Turns the counts into a byte a pixel, as `drawPattern` shades them. */
export function shadeCanvas(): void {
  const canvas = storeEnd();
  if (scale < FIRST_WIDE_SCALE) {
    for (let at = canvas, doublings = 8 - 2 * scale; at < canvas + canvasBytes; at += 16) {
      const half = i8x16.shl(v128.load(at), doublings - 1);
      v128.store(at, i8x16.add_sat_u(half, half));
    }
    return;
  }
  const perCell = f32x4.splat(256 / <f32>((<u64>1) << (scale * 2)));
  for (let from = canvas, to = canvas; from < canvas + canvasBytes; from += 64, to += 16) {
    const west = i16x8.narrow_i32x4_s(shadeFour(from, perCell), shadeFour(from + 16, perCell));
    const east = i16x8.narrow_i32x4_s(shadeFour(from + 32, perCell), shadeFour(from + 48, perCell));
    v128.store(to, i8x16.narrow_i16x8_u(west, east));
  }
}
