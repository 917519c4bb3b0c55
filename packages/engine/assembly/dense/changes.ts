/** A copy of the board to compare later generations with, and the cells that have been seen to differ from it. */
import {
  ACROSS,
  columnMask,
  DOWN,
  height,
  offsetOf,
  onBoard,
  pitch,
  planeAt,
  planeBytes,
  planes,
  present,
  rowMask,
  width,
} from "./layout";
import { countOf } from "./measures";

/** The copy has as many planes as the board. */
export let copy: usize = 0;
export let changed: usize = 0;

/** About the side of a tile, which wakes as a whole. */
const TILE_SIDE: i32 = 28;

/** The changes are kept in the plane after the copy. */
export function copyBoard(at: usize): void {
  copy = at;
  changed = at + planes * planeBytes;
  for (let plane = 0; plane < planes; plane++)
    memory.copy(copy + plane * planeBytes, planeAt(plane), planeBytes);
}

export function forgetChanges(): void {
  memory.fill(changed, 0, planeBytes);
}

export function noteChanges(): void {
  const seen = changed;
  for (let plane = 0; plane < planes; plane++) {
    const now = planeAt(plane);
    const then = copy + plane * planeBytes;
    for (let at = pitch, end = planeBytes - pitch; at < end; at += 16)
      v128.store(
        seen + at,
        v128.or(v128.load(seen + at), v128.xor(v128.load(now + at), v128.load(then + at))),
      );
  }
}

// @inline
export function changedAt(x: i32, y: i32): v128 {
  return onBoard(v128.load(changed + offsetOf(x, y)), x, y);
}

/** Where patches are smaller than a tile, lets the bit of each stand for the patches in its tile too. */
function spreadOverTile(patches: v128): v128 {
  for (let apart = 1; apart < ACROSS && apart * width * 3 < TILE_SIDE * 2; apart *= 2) {
    const low = i8x16.splat(<i8>(255 / ((1 << apart) + 1)));
    const up = i16x8.shl(v128.and(patches, low), apart);
    patches = v128.or(patches, v128.or(up, v128.and(i16x8.shr_u(patches, apart), low)));
  }
  const bytes = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  for (let apart = 1; apart < DOWN && apart * height * 3 < TILE_SIDE * 2; apart *= 2)
    patches = v128.or(patches, i8x16.swizzle(patches, v128.xor(bytes, i8x16.splat(<i8>apart))));
  return patches;
}

/** The patches in which a live cell of a rectangle differs from the copy. */
function changedPatches(left: i32, top: i32, right: i32, bottom: i32): v128 {
  let patches = i32x4.splat(0);
  for (let y = top; y < bottom; y++) {
    let inRow = i32x4.splat(0);
    for (let x = left, at = offsetOf(left, y); x < right; x++, at += 16)
      inRow = v128.or(
        inRow,
        v128.and(v128.xor(v128.load(present + at), v128.load(copy + at)), columnMask(x)),
      );
    patches = v128.or(patches, v128.and(inRow, rowMask(y)));
  }
  return patches;
}

/** About the area of the tiles in which the board differs from the copy. Only some rows of each patch are looked at. */
export function changedArea(): f64 {
  const columns = (width + TILE_SIDE - 1) / TILE_SIDE;
  const rows = min(height, TILE_SIDE);
  let squares: u32 = 0;
  for (let column = 0; column < columns; column++) {
    const top = ((height - rows) * (2 * column + 1)) / (2 * columns);
    const patches = changedPatches(
      (column * width) / columns,
      top,
      ((column + 1) * width) / columns,
      top + rows,
    );
    squares += countOf(spreadOverTile(patches));
  }
  return (<f64>squares * width * height) / columns;
}
