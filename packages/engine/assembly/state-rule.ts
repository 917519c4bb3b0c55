/**
 * Runs a many-state rule of range 1, as src/steppers/wasm/state-rule.ts packs it, on 4x4 cells at a time.
 *
 * Asking the rule for the middle 2x2 takes some forty loads, one after another. But few squares of cells ever occur,
 * so a cache of answers makes it one look-up.
 */

/** The header. A diagram is two words: the offset of its entries, or 0 if there is none, and its root. */
const OUTCOMES: usize = 0;
const EVEN_CHOOSER: usize = 8;
const ODD_CHOOSER: usize = 16;
const ROOT: usize = 4;
const HAS_CORNERS: usize = 24;
/** The offset of a matcher's rows, or 0; the bytes of a row; and those of its rows for one place. */
const MATCHER: usize = 28;
const ROW_BYTES: usize = 32;
const PLACE_BYTES: usize = 36;

/** An entry of the cache is 16 cells and their answer. One of zeros is true as it stands. */
const ENTRY_BYTES: usize = 32;
const ANSWER: usize = 16;
export const CACHE_BYTES: usize = 2097152;
const ROW: usize = 4;

/** `ruleAt` is where the rule's address is kept. */
// @inline
export function dependsOnParity(ruleAt: usize): bool {
  return load<u32>(load<usize>(ruleAt), ODD_CHOOSER) !== 0;
}

// @inline
function pick(entries: usize, node: u32, cell: usize): u32 {
  return load<u32>(entries + (node + <u32>load<u8>(cell)) * 4);
}

// @inline
function follow(rule: usize, diagram: usize, corner: usize): u32 {
  const entries = rule + load<usize>(rule + diagram);
  const centre = corner + ROW + 1;
  let node = pick(entries, load<u32>(rule + diagram, ROOT), centre);
  if (load<bool>(rule, HAS_CORNERS)) {
    node = pick(entries, pick(entries, node, corner), corner + 2);
    node = pick(entries, pick(entries, node, corner + 2 * ROW), corner + 2 * ROW + 2);
  }
  node = pick(entries, pick(entries, node, centre - ROW), centre - 1);
  node = pick(entries, pick(entries, node, centre + 1), centre + ROW);
  return pick(entries, node, centre);
}

function match(rule: usize, corner: usize): u32 {
  const rows = rule + load<usize>(rule, MATCHER);
  const rowBytes = load<usize>(rule, ROW_BYTES);
  const placeBytes = load<usize>(rule, PLACE_BYTES);
  for (let offset: usize = 0; offset < rowBytes; offset += 8) {
    let bits = u64.MAX_VALUE;
    for (let place: usize = 0; place < 9 && bits !== 0; place++) {
      const state = <usize>load<u8>(corner + (place / 3) * ROW + (place % 3));
      bits &= load<u64>(rows + place * placeBytes + state * rowBytes + offset);
    }
    if (bits !== 0) return load<u8>(rows + placeBytes * 9 + offset * 8 + <usize>ctz(bits));
  }
  return load<u8>(corner, ROW + 1);
}

/** The next state of the middle one of the 3x3 cells from `corner`. */
// @inline
function nextState(rule: usize, corner: usize, parity: i32): u32 {
  if (load<u32>(rule, MATCHER) !== 0) return match(rule, corner);
  const outcome = follow(rule, OUTCOMES, corner);
  if (load<u32>(rule, EVEN_CHOOSER) === 0) return outcome;
  return (outcome >> follow(rule, parity === 0 ? EVEN_CHOOSER : ODD_CHOOSER, corner)) & 255;
}

/** Turns four blocks of 2x2 cells into four rows of four cells, and back. */
// @inline
export function swapBlocksAndRows(cells: v128): v128 {
  return i16x8.shuffle(cells, cells, 0, 2, 1, 3, 4, 6, 5, 7);
}

function fillEntry(rule: usize, entry: usize, north: u64, south: u64, parity: i32, areBlocks: bool): void {
  const key = i64x2(north, south);
  v128.store(entry, areBlocks ? swapBlocksAndRows(key) : key);
  const upper = nextState(rule, entry, parity) | (nextState(rule, entry + 1, parity) << 8);
  const lower = nextState(rule, entry + ROW, parity) | (nextState(rule, entry + ROW + 1, parity) << 8);
  v128.store(entry, key);
  store<u32>(entry, upper | (lower << 16), ANSWER);
}

/** The next states of the middle 2x2, in reading order. Each half of the cells is two rows, or two blocks of 2x2. */
// @inline
export function futureOfMiddle(
  ruleAt: usize,
  cache: usize,
  north: u64,
  south: u64,
  parity: i32,
  areBlocks: bool,
): u32 {
  const hash = (north * 0x9e3779b97f4a7c15 + south * 0xc2b2ae3d27d4eb4f) >> 43;
  const entry = cache + (<usize>hash & (CACHE_BYTES - ENTRY_BYTES));
  if (((load<u64>(entry) ^ north) | (load<u64>(entry, 8) ^ south)) !== 0)
    fillEntry(load<usize>(ruleAt), entry, north, south, parity, areBlocks);
  return load<u32>(entry, ANSWER);
}
