/**
 * Generations, as gates. A live cell that does not survive starts to age, and cannot be born again until it has
 * passed the last age. A cell's age is a binary counter with a bit in each of several planes, and 0 unless it is dying.
 */

/**
 * Steps the ages of one vector of cells, and returns those that are alive next. `verdict` is the plain rule's.
 * The lowest bit is read at `from` and written at `to`; the others follow `stride` apart, the highest at `highest`.
 */
// @inline
export function stepAges(
  alive: v128,
  verdict: v128,
  from: usize,
  to: usize,
  stride: usize,
  highest: usize,
  lastAge: i32,
): v128 {
  // No age passes the last, so one that has all of its bits is the last. The highest bit is always one of them.
  const highestBit = v128.load(from + highest);
  let dying = highestBit;
  let oldest = highestBit;
  for (let plane: usize = 0, bits = lastAge; plane < highest; plane += stride, bits >>= 1) {
    const bit = v128.load(from + plane);
    dying = v128.or(dying, bit);
    if (bits & 1) oldest = v128.and(oldest, bit);
  }
  let carry = v128.or(dying, v128.andnot(alive, verdict));
  for (let plane: usize = 0; plane < highest; plane += stride) {
    const bit = v128.load(from + plane);
    v128.store(to + plane, v128.andnot(v128.xor(bit, carry), oldest));
    carry = v128.and(carry, bit);
  }
  v128.store(to + highest, v128.andnot(v128.xor(highestBit, carry), oldest));
  return v128.andnot(verdict, dying);
}
