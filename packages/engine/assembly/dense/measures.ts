/** Counts and extents of the board's cells. */
import { height, occupiedAt, width } from "./layout";

/** The first and last column and row of the frame that have cells. The first is past the last if there are none. */
export const EXTENT: usize = 0;

// @inline
export function countOf(cells: v128): u32 {
  return <u32>(popcnt(i64x2.extract_lane(cells, 0)) + popcnt(i64x2.extract_lane(cells, 1)));
}

export function population(): f64 {
  let total: u64 = 0;
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) total += countOf(occupiedAt(x, y));
  return <f64>total;
}

/** Widens one axis of the extent, for cell `at` of the patches that `patches` has a bit for. */
// @inline
function include(axis: usize, patches: i32, at: i32, side: i32): void {
  if (patches === 0) return;
  store<i32>(axis, min(load<i32>(axis, 0), ctz(patches) * side + at), 0);
  store<i32>(axis, max(load<i32>(axis, 8), (31 - clz(patches)) * side + at), 8);
}

/** Fills `EXTENT`. `columns` is scratch space, a vector for each column of a patch. */
export function findExtent(columns: usize): void {
  v128.store(EXTENT, i32x4(i32.MAX_VALUE, i32.MAX_VALUE, -1, -1));
  memory.fill(columns, 0, width * 16);
  for (let y = 0; y < height; y++) {
    let row = i32x4.splat(0);
    for (let x = 0; x < width; x++) {
      const cells = occupiedAt(x, y);
      row = v128.or(row, cells);
      v128.store(columns + x * 16, v128.or(v128.load(columns + x * 16), cells));
    }
    include(EXTENT + 4, i8x16.bitmask(i8x16.ne(row, i8x16.splat(0))), y, height);
  }
  for (let x = 0; x < width; x++) {
    let bytes = load<u64>(columns + x * 16, 0) | load<u64>(columns + x * 16, 8);
    for (let shift: u64 = 32; shift >= 8; shift >>= 1) bytes |= bytes >> shift;
    include(EXTENT, <i32>bytes & 255, x, width);
  }
}
