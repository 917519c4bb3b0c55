/** Moves cells between tiles and the host's 16x16 leaves, through a message area at the start of memory. */
import { rowAt, rowsToWindow, windowToRows } from "../rows";
import { WINDOW_BYTES } from "../window";
import { phase } from "./run";
import { scratchOf, WINDOWS } from "./scratch";
import { bufferOf, cellsOf, columnOf, isEmpty, obtainTile, rowOf, SIDE, used } from "./store";

/** Up to nine leaves, three columns of three, and then the first one's column and row and a bit for each in use. */
const LEAVES: usize = 0;
const LEAF_COLUMN: usize = 288;
const LEAF_ROW: usize = 292;
const LEAVES_IN_USE: usize = 296;
/** The first and last column and row of leaves in a snapshot. */
const EXTENT: usize = 304;

/** Adds the leaf in the message area at (x, y), which is not negative. False means that memory has run out. */
export function addLeaf(x: i32, y: i32): bool {
  for (let row = y / SIDE; row * SIDE < y + 16; row++) {
    const top = y - row * SIDE;
    for (let column = x / SIDE; column * SIDE < x + 16; column++) {
      const left = x - column * SIDE;
      let buffer: usize = 0;
      for (let line = max(0, -top), end = min(16, SIDE - top); line < end; line++) {
        const bits =
          <u32>(((<u64>load<u16>(LEAVES + <usize>line * 2)) << (<u64>(left + 16))) >> 16) & 0x0fffffff;
        if (buffer === 0) {
          if (bits === 0) continue;
          const tile = obtainTile(column, row);
          if (tile === 0) return false;
          buffer = bufferOf(tile, 0);
        }
        const at = rowAt(buffer, top + line);
        store<u32>(at, load<u32>(at) | bits);
      }
    }
  }
  return true;
}

/** Tiles hold plain rows until the last leaf has been added. */
export function finishLoading(): void {
  for (let tile: u32 = 1; tile < used; tile++) rowsToWindow(bufferOf(tile, 0));
}

// @inline
export function leftOf(tile: u32): i32 {
  return columnOf(tile) * SIDE + phase * 2;
}

// @inline
export function topOf(tile: u32): i32 {
  return rowOf(tile) * SIDE + phase * 2;
}

/** The next tile after `tile` that has live cells and overlaps the box, or 0. */
export function nextInBox(tile: u32, left: i32, top: i32, right: i32, bottom: i32): u32 {
  while (++tile < used) {
    const x = leftOf(tile);
    const y = topOf(tile);
    if (x <= right && y <= bottom && x + SIDE > left && y + SIDE > top && !isEmpty(cellsOf(tile, phase)))
      return tile;
  }
  return 0;
}

/** Counts those tiles, and puts their extent in the message area. */
export function surveyBox(left: i32, top: i32, right: i32, bottom: i32): u32 {
  let count: u32 = 0;
  let least = i32x4.splat(i32.MAX_VALUE);
  for (let tile = nextInBox(0, left, top, right, bottom); tile !== 0; count++) {
    const x = leftOf(tile);
    const y = topOf(tile);
    least = i32x4.min_s(least, i32x4(x, y, ~(x + SIDE - 1), ~(y + SIDE - 1)));
    tile = nextInBox(tile, left, top, right, bottom);
  }
  v128.store(EXTENT, i32x4.shr_s(v128.xor(least, i32x4(0, 0, -1, -1)), 4));
  return count;
}

/** Puts the next such tile in the message area as leaves, and returns it. */
export function cutNextTile(after: u32, left: i32, top: i32, right: i32, bottom: i32): u32 {
  const tile = nextInBox(after, left, top, right, bottom);
  if (tile === 0) return 0;
  const x = leftOf(tile);
  const y = topOf(tile);
  const rows = scratchOf(0) + WINDOWS;
  windowToRows(cellsOf(tile, phase), rows);
  for (let at = LEAVES; at < LEAF_COLUMN; at += 16) v128.store(at, i32x4.splat(0));
  for (let line = 0, at = LEAVES + <usize>(y & 15) * 2; line < SIDE; line++, at += 2) {
    const bits = (<u64>load<u32>(rowAt(rows, line))) << (<u64>(x & 15));
    store<u16>(at, <u16>bits, 0);
    store<u16>(at, <u16>(bits >> 16), 96);
    store<u16>(at, <u16>(bits >> 32), 192);
  }
  let inUse = 0;
  for (let leaf = 0; leaf < 9; leaf++) {
    const at = LEAVES + <usize>leaf * 32;
    inUse |= i32(v128.any_true(v128.or(v128.load(at), v128.load(at, 16)))) << leaf;
  }
  store<i32>(LEAF_COLUMN, x >> 4);
  store<i32>(LEAF_ROW, y >> 4);
  store<i32>(LEAVES_IN_USE, inUse);
  return tile;
}

export function population(): f64 {
  let total: u64 = 0;
  for (let tile: u32 = 1; tile < used; tile++) {
    const buffer = cellsOf(tile, phase);
    for (let at = buffer; at < buffer + WINDOW_BYTES; at += 16)
      total += popcnt(load<u64>(at)) + popcnt(load<u64>(at, 8));
  }
  return <f64>total;
}
