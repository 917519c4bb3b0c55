/** The states of a tile's cells: edits, pictures and counts. */
import { drawBlock } from "../grid/canvas";
import { clipLeaf, clippedRow } from "../grid/leaves";
import { heightOf, isCopy, noteCopied, present, sumOfBytes, tileAt, used, widthOf } from "../grid/store";
import { rowAt, rowsToWindow } from "../rows";
import { VECTOR_OFFSETS, WINDOW_BYTES } from "../window";
import { laneOf, lastAge, planeBytes, STATES } from "./layout";

/** Whether a state from `BOUNDARY` up was ever painted. No step makes one out of the lower states. */
export let hasHighMarks: bool = false;

/** A window of the cells that are being painted. */
const BRUSH: usize = STATES;

/** Adds to the states of some cells, whose planes are the state's bits. `first` is the plane of the bit that is added. */
// @inline
function addToMarks(vector: usize, cells: v128, first: usize): void {
  for (let plane = first, carry = cells; plane < planeBytes; plane += WINDOW_BYTES) {
    const bits = v128.load(vector + plane);
    v128.store(vector + plane, v128.xor(bits, carry));
    carry = v128.and(bits, carry);
  }
  // `BOUNDARY` is 6, so a state from there up has bits 1 and 2, or a higher one.
  let high = v128.and(v128.load(vector + WINDOW_BYTES), v128.load(vector + 2 * WINDOW_BYTES));
  for (let plane = WINDOW_BYTES * 3; plane < planeBytes; plane += WINDOW_BYTES)
    high = v128.or(high, v128.load(vector + plane));
  if (v128.any_true(high)) hasHighMarks = true;
}

/** Paints the leaf in `MESSAGE`, whose corner is at (x, y) in the tile, as `painted` in grid/leaves.ts would. */
export function paintLeaf(tile: u32, x: i32, y: i32, paint: i32): void {
  clipLeaf(tileAt(tile), x, y);
  for (const at of VECTOR_OFFSETS) v128.store(BRUSH, i32x4.splat(0), at);
  for (let row = 0; row < 16; row++) {
    const cells = <u32>clippedRow(row);
    if (cells !== 0) store<u32>(rowAt(BRUSH, y + row), x < 0 ? cells >> -x : cells << x);
  }
  rowsToWindow(BRUSH);

  // The plane that is set: that of the live cells, or of a bit of the age.
  const plane = <usize>ctz(paint) * WINDOW_BYTES;
  for (let at: usize = 0; at < WINDOW_BYTES; at += 16) {
    const cells = v128.load(at, BRUSH);
    const vector = tileAt(tile) + present + at;
    if (paint > 1 && lastAge === 0) {
      addToMarks(vector, cells, plane - WINDOW_BYTES);
      continue;
    }
    // A cell that gains a bit of age keeps the others, and is no longer alive.
    const clearedEnd = paint > 1 ? WINDOW_BYTES : planeBytes;
    for (let cleared = vector; cleared < vector + clearedEnd; cleared += WINDOW_BYTES)
      v128.store(cleared, v128.andnot(v128.load(cleared), cells));
    if (paint > 0) v128.store(vector + plane, v128.or(v128.load(vector + plane), cells));
  }
}

/** Copies `count` cells from (x, y) of a tile, across or down, to a tile of the ring: see src/steppers/grid/seams.ts. */
export function copyRun(
  tile: u32,
  x: i32,
  y: i32,
  isDown: bool,
  ring: u32,
  start: i32,
  step: i32,
  count: i32,
): void {
  const target = tileAt(ring);
  const isTargetDown = widthOf(target) === 1;
  // But for the high marks, a cell sees only which of its neighbours are alive.
  const end = present + (hasHighMarks ? planeBytes : WINDOW_BYTES);
  let changes = 0;
  for (let plane = present; plane < end; plane += WINDOW_BYTES) {
    const source = tileAt(tile) + plane;
    for (let index = 0, along = start; index < count; index++, along += step) {
      const column = isDown ? x : x + index;
      const cell =
        <i32>load<u16>(source + laneOf(isDown ? y + index : y) + (column & 1) * 16) >> (column >> 1);
      const to = target + plane + (isTargetDown ? laneOf(along) : <usize>(along & 1) * 16);
      const bit = isTargetDown ? 0 : along >> 1;
      const change = ((cell << bit) ^ load<u16>(to)) & (1 << bit);
      store<u16>(to, <i32>load<u16>(to) ^ change);
      changes |= change;
    }
  }
  if (changes !== 0) noteCopied(target, start, start + step * (count - 1));
}

/** A byte of ones for each of 16 cells of a row that a plane holds, from the bytes of its even and odd columns. */
// @inline
function cellsOf(at: usize): v128 {
  const bits = i8x16(1, 1, 2, 2, 4, 4, 8, 8, 16, 16, 32, 32, 64, 64, -128, -128);
  return i8x16.eq(v128.and(i16x8.splat(load<u8>(at) | ((<u16>load<u8>(at, 16)) << 8)), bits), bits);
}

/** The tile's corner is (x, y) cells from the canvas's. */
export function drawTile(tile: u32, x: i32, y: i32): void {
  const at = tileAt(tile);
  for (let half = 0; half < heightOf(at) * 2; half++) {
    const lane = at + present + laneOf(half >> 1) + (half & 1);
    let upper = i8x16.splat(0);
    for (let plane = planeBytes - WINDOW_BYTES; plane > 0; plane -= WINDOW_BYTES)
      upper = i8x16.sub(i8x16.add(upper, upper), cellsOf(lane + plane));
    const doubled = i8x16.add(upper, lastAge > 0 ? i8x16.min_u(upper, i8x16.splat(1)) : upper);
    v128.store(STATES + half * 16, i8x16.sub(doubled, cellsOf(lane)));
  }
  drawBlock(STATES, 32, widthOf(at), heightOf(at), x, y);
}

/** The cells in any state but 0; under History and Super, only the live ones. */
export function population(): f64 {
  let total: u64 = 0;
  for (let tile: u32 = 0; tile < used; tile++) {
    if (isCopy(tileAt(tile))) continue;
    const own = tileAt(tile) + present;
    let counts = i8x16.splat(0);
    for (const at of VECTOR_OFFSETS) {
      let cells = v128.load(own, at);
      for (let plane = WINDOW_BYTES; lastAge > 0 && plane < planeBytes; plane += WINDOW_BYTES)
        cells = v128.or(cells, v128.load(own + plane, at));
      counts = i8x16.add(counts, i8x16.popcnt(cells));
    }
    total += sumOfBytes(counts);
  }
  return <f64>total;
}
