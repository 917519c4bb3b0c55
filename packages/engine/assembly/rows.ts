/** Converts a window, in place, to and from plain rows: a u32 each, the lowest bit leftmost. */

/** Where row `y` of a converted window is. */
// @inline
export function rowAt(window: usize, y: i32): usize {
  return window + <usize>((y & 3) * 32 + (y & ~3));
}

/** In each 16-bit lane, exchanges the bits under `mask` with those `distance` above them. */
// @inline
function swapBits(lanes: v128, mask: i16, distance: i32): v128 {
  const differing = v128.and(v128.xor(lanes, i16x8.shr_u(lanes, distance)), i16x8.splat(mask));
  return v128.xor(lanes, v128.xor(differing, i16x8.shl(differing, distance)));
}

/** Riffles the two bytes of each lane together. */
// @inline
function riffle(lanes: v128): v128 {
  return swapBits(swapBits(swapBits(lanes, 0x00f0, 4), 0x0c0c, 2), 0x2222, 1);
}

// @inline
function unriffle(lanes: v128): v128 {
  return swapBits(swapBits(swapBits(lanes, 0x2222, 1), 0x0c0c, 2), 0x00f0, 4);
}

// @inline
export function zipLowBytes(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

// @inline
export function zipHighBytes(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}

// @inline
export function evenBytes(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
}

// @inline
function oddBytes(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
}

export function windowToRows(from: usize, to: usize): void {
  for (let offset: usize = 0; offset < 128; offset += 32) {
    const even = v128.load(from + offset, 0);
    const odd = v128.load(from + offset, 16);
    v128.store(to + offset, riffle(zipLowBytes(even, odd)), 0);
    v128.store(to + offset, riffle(zipHighBytes(even, odd)), 16);
  }
}

export function rowsToWindow(at: usize): void {
  for (let pair = at; pair < at + 128; pair += 32) {
    const upper = unriffle(v128.load(pair, 0));
    const lower = unriffle(v128.load(pair, 16));
    v128.store(pair, evenBytes(upper, lower), 0);
    v128.store(pair, oddBytes(upper, lower), 16);
  }
}
