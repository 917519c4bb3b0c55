/**
 * The window: 32x32 cells in eight vectors, which `tiles`, `planes`, `search` and `hashlife` all step.
 *
 * The cell at (x, y) is in vector (y % 4) * 2 + x % 2, in 16-bit lane y / 4, at bit x / 2. Dealing the cells
 * out like this puts nearly every neighbour at the same bit of another vector, so a generation needs few shifts
 * and shuffles, and next-door cells can share their partial sums.
 *
 *        x   0 1  2 3  4 5
 *      y 0   0 1  0 1  0 1      The vector of each cell. The first pair of columns is bit 0, the next is bit 1,
 *        1   2 3  2 3  2 3      and so on. These four rows are lane 0, and the next four are lane 1.
 *        2   4 5  4 5  4 5
 *        3   6 7  6 7  6 7
 *
 * A generation is written one cell up and to the left: the new (x, y) is the old (x + 1, y + 1) a moment
 * later. So each generation spoils the last two rows and columns, and what is good stays in the top-left corner.
 */
import { stepByRule } from "./host";

export const WINDOW_BYTES: usize = 128;
/** The build writes out every loop over these, so that each offset is part of its instruction. */
export const VECTOR_OFFSETS: usize = 0;

/** False under any rule but Life's, whose circuit is built in. */
let runsLife: bool = true;

export function setRunsLife(value: bool): void {
  runsLife = value;
}

/**
 * One generation of each window from `first` up to `end`. A window's gates form long chains, so stepping
 * several in a row keeps the processor far busier than stepping one several times.
 */
export function stepWindows(first: usize, end: usize, parity: i32): void {
  if (runsLife) for (let at = first; at < end; at += WINDOW_BYTES) stepLife(at);
  else stepByRule(first, end, parity);
}

/** Two cells further right. */
// @inline
function rightOf(cells: v128): v128 {
  return i16x8.shr_u(cells, 1);
}

/** Four rows further down. */
// @inline
function below(cells: v128): v128 {
  return i8x16.shuffle(cells, cells, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0, 1);
}

// The two bits of a sum of three cells. Two sums that overlap are given the same `a` and `b`, and the
// WebAssembly compiler merges the repeated gates.

// @inline
function ones(a: v128, b: v128, c: v128): v128 {
  return v128.xor(v128.xor(a, b), c);
}

// @inline
function twos(a: v128, b: v128, c: v128): v128 {
  return v128.or(v128.and(a, b), v128.and(v128.xor(a, b), c));
}

/**
 * Life in 14 gates, from the sums of the block's three rows. The first four gates use only rows `a` and `b`,
 * which two cells have in common. The circuit was found by search; a test checks it on all 512 blocks.
 */
// @inline
function life(a1: v128, a2: v128, b1: v128, b2: v128, c1: v128, c2: v128, centre: v128): v128 {
  const onesDiffer = v128.xor(a1, b1);
  const twosDiffer = v128.xor(a2, b2);
  const bothTwos = v128.and(a2, b2);
  const skewed = v128.xor(a1, twosDiffer);

  const oddTotal = v128.xor(c1, onesDiffer);
  const oddTwos = v128.xor(c2, twosDiffer);
  const mixedOnes = v128.or(onesDiffer, v128.xor(b1, oddTotal));
  const inRange = v128.xor(v128.or(skewed, oddTwos), bothTwos);
  const threeOrFour = v128.andnot(inRange, v128.xor(oddTwos, mixedOnes));
  return v128.and(threeOrFour, v128.or(centre, oddTotal));
}

/**
 * Stores one vector of the new generation. The check never fires, as no window lies so low. It ends a basic
 * block, which stops V8 from starting on all eight vectors at once and running out of registers.
 */
// @inline
function finish(window: usize, vector: usize, cells: v128): void {
  v128.store(window + vector * 16, cells);
  if (window === vector) unreachable();
}

/** `e` is for the sums that start at an even column, `o` for an odd one; then come the row and the bit's worth. */
// @inline
function stepLife(at: usize): void {
  const even0 = v128.load(at, 0);
  const odd0 = v128.load(at, 16);
  const e0One = ones(odd0, rightOf(even0), even0);
  const e0Two = twos(odd0, rightOf(even0), even0);
  const o0One = ones(odd0, rightOf(even0), rightOf(odd0));
  const o0Two = twos(odd0, rightOf(even0), rightOf(odd0));

  const even1 = v128.load(at, 32);
  const odd1 = v128.load(at, 48);
  const e1One = ones(odd1, rightOf(even1), even1);
  const e1Two = twos(odd1, rightOf(even1), even1);
  const o1One = ones(odd1, rightOf(even1), rightOf(odd1));
  const o1Two = twos(odd1, rightOf(even1), rightOf(odd1));

  const even2 = v128.load(at, 64);
  const odd2 = v128.load(at, 80);
  const e2One = ones(odd2, rightOf(even2), even2);
  const e2Two = twos(odd2, rightOf(even2), even2);
  const o2One = ones(odd2, rightOf(even2), rightOf(odd2));
  const o2Two = twos(odd2, rightOf(even2), rightOf(odd2));

  const even3 = v128.load(at, 96);
  const odd3 = v128.load(at, 112);
  const e3One = ones(odd3, rightOf(even3), even3);
  const e3Two = twos(odd3, rightOf(even3), even3);
  const o3One = ones(odd3, rightOf(even3), rightOf(odd3));
  const o3Two = twos(odd3, rightOf(even3), rightOf(odd3));

  const e4One = below(e0One);
  const e4Two = below(e0Two);
  finish(at, 0, life(e1One, e1Two, e2One, e2Two, e0One, e0Two, odd1));
  finish(at, 2, life(e1One, e1Two, e2One, e2Two, e3One, e3Two, odd2));
  finish(at, 4, life(e3One, e3Two, e4One, e4Two, e2One, e2Two, odd3));
  finish(at, 6, life(e3One, e3Two, e4One, e4Two, below(e1One), below(e1Two), below(odd0)));

  const o4One = below(o0One);
  const o4Two = below(o0Two);
  finish(at, 1, life(o1One, o1Two, o2One, o2Two, o0One, o0Two, rightOf(even1)));
  finish(at, 3, life(o1One, o1Two, o2One, o2Two, o3One, o3Two, rightOf(even2)));
  finish(at, 5, life(o3One, o3Two, o4One, o4Two, o2One, o2Two, rightOf(even3)));
  finish(at, 7, life(o3One, o3Two, o4One, o4Two, below(o1One), below(o1Two), below(rightOf(even0))));
}

// @inline
function slideRow(to: usize, even: v128, odd: v128): void {
  v128.store(to, odd, 0);
  v128.store(to, rightOf(even), 16);
}

/** Moves the windows as a generation would, while no time passes. */
export function slideWindows(first: usize, end: usize): void {
  for (let at = first; at < end; at += WINDOW_BYTES) {
    const even0 = v128.load(at, 0);
    const odd0 = v128.load(at, 16);
    slideRow(at, v128.load(at, 32), v128.load(at, 48));
    slideRow(at + 32, v128.load(at, 64), v128.load(at, 80));
    slideRow(at + 64, v128.load(at, 96), v128.load(at, 112));
    slideRow(at + 96, below(even0), below(odd0));
  }
}

/** One or two generations of each window. Either way, the cells move as they do in two. */
export function advanceWindows(first: usize, end: usize, generations: i32, parity: i32): void {
  stepWindows(first, end, parity);
  if (generations === 2) stepWindows(first, end, parity ^ 1);
  else slideWindows(first, end);
}
