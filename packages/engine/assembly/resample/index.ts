/**
 * Averages rows of colours, for pictures at any scale.
 *
 * A colour is four bytes, red first, with its alpha already multiplied in. The host owns the memory and passes
 * addresses. Rows are worked on four colours at a time, so each needs room for three more than it holds. Weights are
 * 256ths that add up to 256, so an even area keeps its colour exactly.
 */

// @inline
function weighted(a: v128, b: v128, c: v128, weightA: v128, weightB: v128, weightC: v128): v128 {
  const sum = i16x8.add(i16x8.add(i16x8.mul(a, weightA), i16x8.mul(b, weightB)), i16x8.mul(c, weightC));
  return i16x8.shr_u(i16x8.add(sum, i16x8.splat(128)), 8);
}

// @inline
function mixFour(a: v128, b: v128, c: v128, weightA: v128, weightB: v128, weightC: v128): v128 {
  const low = weighted(
    i16x8.extend_low_i8x16_u(a),
    i16x8.extend_low_i8x16_u(b),
    i16x8.extend_low_i8x16_u(c),
    weightA,
    weightB,
    weightC,
  );
  const high = weighted(
    i16x8.extend_high_i8x16_u(a),
    i16x8.extend_high_i8x16_u(b),
    i16x8.extend_high_i8x16_u(c),
    weightA,
    weightB,
    weightC,
  );
  return i8x16.narrow_i16x8_u(low, high);
}

/** Mixes into `fine` a share of `coarse`, each of whose colours covers two. */
export function mixInCoarse(fine: usize, coarse: usize, count: i32, share: i32): void {
  const kept = i16x8.splat(<i16>(256 - share));
  const added = i16x8.splat(<i16>share);
  const zero = i16x8.splat(0);
  for (let at: usize = 0; at < <usize>count * 4; at += 16) {
    const pair = v128.load64_zero(coarse + (at >> 1));
    const doubled = i32x4.shuffle(pair, pair, 0, 0, 1, 1);
    v128.store(fine + at, mixFour(v128.load(fine + at), doubled, zero, kept, added, zero));
  }
}

/** Averages three rows, one above another. */
export function averageDown(
  into: usize,
  a: usize,
  b: usize,
  c: usize,
  count: i32,
  shareA: i32,
  shareB: i32,
): void {
  const weightA = i16x8.splat(<i16>shareA);
  const weightB = i16x8.splat(<i16>shareB);
  const weightC = i16x8.splat(<i16>(256 - shareA - shareB));
  for (let at: usize = 0; at < <usize>count * 4; at += 16)
    v128.store(
      into + at,
      mixFour(v128.load(a + at), v128.load(b + at), v128.load(c + at), weightA, weightB, weightC),
    );
}

/** One pixel, as four 32-bit channels. */
// @inline
function pixelAt(row: usize, starts: usize, weights: usize, pixel: usize): v128 {
  const four = v128.load(row + <usize>load<i32>(starts + pixel * 4) * 4);
  const zero = i16x8.splat(0);
  // Each channel of two neighbours side by side, so that one dot product weighs both.
  const left = i8x16.shuffle(four, zero, 0, 16, 4, 16, 1, 16, 5, 16, 2, 16, 6, 16, 3, 16, 7, 16);
  const right = i8x16.shuffle(four, zero, 8, 16, 12, 16, 9, 16, 13, 16, 10, 16, 14, 16, 11, 16, 15, 16);
  const sum = i32x4.add(
    i32x4.dot_i16x8_s(left, v128.load32_splat(weights + pixel * 8)),
    i32x4.dot_i16x8_s(right, v128.load32_splat(weights + pixel * 8, 4)),
  );
  return i32x4.shr_u(i32x4.add(sum, i32x4.splat(128)), 8);
}

/** Each pixel averages four colours of `row`: `starts` has the index of its first, and `weights` four 16-bit weights. */
export function averageAcross(into: usize, row: usize, starts: usize, weights: usize, count: i32): void {
  for (let pixel: usize = 0; pixel < <usize>count; pixel += 4) {
    const first = i16x8.narrow_i32x4_u(
      pixelAt(row, starts, weights, pixel),
      pixelAt(row, starts, weights, pixel + 1),
    );
    const second = i16x8.narrow_i32x4_u(
      pixelAt(row, starts, weights, pixel + 2),
      pixelAt(row, starts, weights, pixel + 3),
    );
    v128.store(into + pixel * 4, i8x16.narrow_i16x8_u(first, second));
  }
}
