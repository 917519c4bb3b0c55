/** Fills the window, and turns it into running sums. `T` is the type of a lane. */
import { heightOf, neighbourOf, present, widthOf } from "../grid/store";
import { bottom, left, right, top } from "../grid/boxes";
import { fitWindow, margin, PLAN, range, rowBytes, side, window, worthless, WORTHS } from "./layout";

/** Writes what a block of cells is worth. The columns are rounded up to whole vectors. */
function gatherBlock<T>(to: usize, from: usize, columns: i32, rows: i32): void {
  const firstWorths = v128.load(WORTHS);
  const states = worthless;
  for (
    const pitch = rowBytes, step = side, last = from + rows * step;
    from < last;
    from += step, to += pitch
  ) {
    for (let at = from, target = to; at < from + columns; at += 16, target += 16 * sizeof<T>()) {
      let worths = i8x16.swizzle(firstWorths, v128.load(at));
      for (let first = 16; first < states; first += 16) {
        const rest = i8x16.sub(v128.load(at), i8x16.splat(<i8>first));
        worths = v128.or(worths, i8x16.swizzle(v128.load(WORTHS + first), rest));
      }
      const low = i16x8.extend_low_i8x16_s(worths);
      const high = i16x8.extend_high_i8x16_s(worths);
      if (sizeof<T>() === 1) v128.store(target, worths);
      else if (sizeof<T>() === 2) {
        v128.store(target, low, 0);
        v128.store(target, high, 16);
      } else {
        v128.store(target, i32x4.extend_low_i16x8_s(low), 0);
        v128.store(target, i32x4.extend_high_i16x8_s(low), 16);
        v128.store(target, i32x4.extend_low_i16x8_s(high), 32);
        v128.store(target, i32x4.extend_high_i16x8_s(high), 48);
      }
    }
  }
}

/** Cells further off than the range may be anything, and each block overwrites what the last one spilt. */
function gather<T>(tile: usize): void {
  const width = widthOf(tile);
  const height = heightOf(tile);
  // A block that starts in the middle of a vector may spill past the margin.
  fitWindow(right - left + (width & 15 ? 16 : 0));
  for (let direction = 0; direction < 9; direction++) {
    const source = neighbourOf(tile, direction);
    // Where the source's corner is from the tile's.
    const x = direction % 3 === 0 ? -widthOf(source) : direction % 3 === 1 ? 0 : width;
    const y = direction < 3 ? -heightOf(source) : direction < 6 ? 0 : height;
    const firstColumn = max(x, left - margin);
    const firstRow = max(y, top - range);
    const columns = min(x + widthOf(source), right + margin) - firstColumn;
    const rows = min(y + heightOf(source), bottom + range) - firstRow;
    if (columns <= 0 || rows <= 0) continue;
    gatherBlock<T>(
      window + (firstRow - top + range) * rowBytes + (firstColumn - left + margin) * sizeof<T>(),
      source + present + (firstRow - y) * side + firstColumn - x,
      columns,
      rows,
    );
  }
}

/** Each lane plus all that lie before it by a multiple of `distance` bytes, which is less than a vector. */
// @inline
function sumAlong<T>(end: usize, distance: i32): void {
  const zero = i8x16.splat(0);
  let carry = zero;
  for (let at = window; at < end; at += 16) {
    let sums = v128.load(at);
    if (distance === 1)
      sums = v128.add<T>(
        sums,
        i8x16.shuffle(zero, sums, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30),
      );
    if (distance <= 2)
      sums = v128.add<T>(
        sums,
        i8x16.shuffle(zero, sums, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29),
      );
    if (distance <= 4) sums = v128.add<T>(sums, i32x4.shuffle(zero, sums, 3, 4, 5, 6));
    sums = v128.add<T>(sums, i64x2.shuffle(zero, sums, 1, 2));
    v128.store(at, v128.add<T>(sums, carry));
    const last =
      distance === 1
        ? i8x16.shuffle(sums, sums, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15)
        : distance === 2
          ? i16x8.shuffle(sums, sums, 7, 7, 7, 7, 7, 7, 7, 7)
          : distance === 4
            ? i32x4.shuffle(sums, sums, 3, 3, 3, 3)
            : i64x2.shuffle(sums, sums, 1, 1);
    carry = v128.add<T>(carry, last);
  }
}

/** Returns where the plan's terms begin. The window is summed as one long row: its seams do no harm. */
export function makeSums<T>(tile: usize): usize {
  gather<T>(tile);
  const end = window + (bottom - top + 2 * range) * rowBytes;
  const terms = PLAN + 4 + load<u32>(PLAN) * 4;
  for (let direction = PLAN + 4; direction < terms; direction += 4) {
    const distance = load<u32>(direction);
    if (distance === sizeof<T>()) sumAlong<T>(end, sizeof<T>());
    else if (distance === 2 * sizeof<T>()) sumAlong<T>(end, 2 * sizeof<T>());
    else {
      for (let at = window; at < end; at += 32) {
        v128.store(at, v128.add<T>(v128.load(at, 0), v128.load(at - distance, 0)), 0);
        v128.store(at, v128.add<T>(v128.load(at, 16), v128.load(at - distance, 16)), 16);
      }
    }
  }
  return terms;
}
