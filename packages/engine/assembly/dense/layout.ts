/**
 * The dense board, for patterns that are busy nearly everywhere.
 *
 * A rectangle of the board, the frame, is cut into 128 equal patches, 8 across and 16 down. The patches are laid on
 * top of one another, so that one vector holds the same cell of all of them, a bit each. A cell's neighbours are then
 * the same bit of the neighbouring vectors, and a generation is nothing but the rule's gates, run over a plain array.
 * Nothing is shifted, gathered or woken, and nothing sleeps.
 *
 *   the frame                          one plane in memory
 *   +------+------+- -+------+           . . . . . .
 *   | ab   | ab   |   | ab   | byte 0    . a b     .     Each letter is a vector.
 *   | c    | c    |   | c    |           . c       .     The dots are the rim.
 *   +------+------+- -+------+           . . . . . .
 *   | ab   | ab   |   | ab   | byte 1
 *    bit 0  bit 1      bit 7
 *
 * The rim holds the cells just outside each patch, which are copied from the opposite side before a generation.
 * The live cells have two planes, which take turns. Under Generations, the bits of the ages follow (see ../ages.ts).
 */

/** The generation in hand, in memory so that every thread sees it: see step.ts. */
export const JOB: usize = 1024;
/** Room for a block of 128 vectors, twice: see bitmap.ts. */
export const BLOCKS: usize = 2048;
const SCRATCH_END: usize = 6144;

export const ACROSS: i32 = 8;
export const DOWN: i32 = 16;

/** The size of a patch. Its width is even. */
export let width: i32 = 0;
export let height: i32 = 0;
export let pitch: usize = 0;
export let planeBytes: usize = 0;
/** The live cells and the bits of the ages. */
export let planes: i32 = 1;
/** The age at which a cell dies away, or 0 under a rule of two states. */
export let lastAge: i32 = 0;
/** The plane that has the live cells, and the one that will have them next. */
export let present: usize = 0;
export let other: usize = 0;
export let ages: usize = 0;
export let parity: i32 = 0;
/** For each column and row of a patch, the bits that are on the board. The others may hold anything. */
const COLUMN_MASKS: usize = SCRATCH_END;
let rowMasks: usize = 0;

export function setStates(planeCount: i32, oldest: i32): void {
  planes = planeCount;
  lastAge = oldest;
}

export function setParity(value: i32): void {
  parity = value;
}

/** Where the planes would end if a patch had this size. */
export function endOfPlanes(patchWidth: i32, patchHeight: i32): f64 {
  const masks = <f64>(patchWidth + patchHeight) * 16;
  return SCRATCH_END + masks + <f64>(planes + 1) * (patchWidth + 2) * (patchHeight + 2) * 16;
}

/** The board is the cells of the frame from (left, top) to (right, bottom). The planes are left to be filled. */
export function layOut(
  patchWidth: i32,
  patchHeight: i32,
  left: i32,
  top: i32,
  right: i32,
  bottom: i32,
): void {
  width = patchWidth;
  height = patchHeight;
  pitch = (width + 2) * 16;
  planeBytes = pitch * (height + 2);
  rowMasks = COLUMN_MASKS + width * 16;
  present = rowMasks + height * 16;
  other = present + planeBytes;
  ages = other + planeBytes;
  for (let x = 0; x < width; x++) {
    let bits = 0;
    for (let bit = 0, column = x; bit < ACROSS; bit++, column += width)
      bits |= i32(column >= left && column <= right) << bit;
    v128.store(COLUMN_MASKS + x * 16, i8x16.splat(<i8>bits));
  }
  for (let y = 0; y < height; y++) {
    for (let byte = 0, row = y; byte < DOWN; byte++, row += height)
      store<u8>(rowMasks + y * 16 + byte, row >= top && row <= bottom ? 255 : 0);
  }
}

// @inline
export function turnPlanes(): void {
  const next = other;
  other = present;
  present = next;
  parity ^= 1;
}

/** Plane 0 is the live cells. */
// @inline
export function planeAt(plane: i32): usize {
  return plane === 0 ? present : ages + (plane - 1) * planeBytes;
}

/** Where in a plane the vector is that holds cell (x, y) of each patch. */
// @inline
export function offsetOf(x: i32, y: i32): usize {
  return (y + 1) * pitch + (x + 1) * 16;
}

// @inline
export function columnMask(x: i32): v128 {
  return v128.load(COLUMN_MASKS + x * 16);
}

// @inline
export function rowMask(y: i32): v128 {
  return v128.load(rowMasks + y * 16);
}

/** The cells of a vector that are on the board. */
// @inline
export function onBoard(cells: v128, x: i32, y: i32): v128 {
  return v128.and(cells, v128.and(columnMask(x), rowMask(y)));
}

/** The cells of a vector that have an age. */
// @inline
export function dyingAt(offset: usize): v128 {
  let dying = i32x4.splat(0);
  for (let plane = 1, at = ages + offset; plane < planes; plane++, at += planeBytes)
    dying = v128.or(dying, v128.load(at));
  return dying;
}

/** The cells of a vector that are on the board, and in any state but 0. */
// @inline
export function occupiedAt(x: i32, y: i32): v128 {
  const offset = offsetOf(x, y);
  return onBoard(v128.or(v128.load(present + offset), dyingAt(offset)), x, y);
}
