/**
 * The rule, one cell at a time: diagrams (see src/rule/diagrams.ts), or else a matcher (src/rule/tables/matcher.ts).
 * The host adds them before any square, and they lie between the scratch and the squares.
 */
import { growMemoryTo } from "../../pages";
import { FIRST_SQUARE, RULE } from "../layout";

/** A diagram is known by two words: the address of its entries, or 0 if there is none, and its root. */
const OUTCOMES: usize = RULE;
const EVEN_CHOOSER: usize = RULE + 8;
const ODD_CHOOSER: usize = RULE + 16;
const ROOT: usize = 4;
const HAS_CORNERS: usize = RULE + 24;
/** The address of a matcher's rows, or 0; the bytes of a row; and those of its rows for one place. */
const MATCHER: usize = RULE + 28;
const ROW_BYTES: usize = RULE + 32;
const PLACE_BYTES: usize = RULE + 36;

/** Cells are read from a grid of this width. */
const ROW: usize = 4;

function makeSpace(bytes: usize): usize {
  const start = load<usize>(FIRST_SQUARE);
  store<usize>(FIRST_SQUARE, (start + bytes + 63) & ~63);
  growMemoryTo(load<usize>(FIRST_SQUARE));
  return start;
}

/** Returns where the diagram's `length` entries go. The outcomes come first, then any choosers. */
export function addDiagram(length: u32, root: u32, hasCorners: bool): usize {
  let diagram = OUTCOMES;
  while (load<usize>(diagram) !== 0) diagram += 8;
  store<usize>(diagram, makeSpace(length * 4));
  store<u32>(diagram, root, ROOT);
  store<bool>(HAS_CORNERS, hasCorners);
  return load<usize>(diagram);
}

/** Returns where the rows go, with the outputs after them. */
export function addMatcher(words: u32, states: u32): usize {
  store<u32>(ROW_BYTES, words * 4);
  store<u32>(PLACE_BYTES, words * 4 * states);
  store<usize>(MATCHER, makeSpace(words * 4 * states * 9 + words * 32));
  return load<usize>(MATCHER);
}

// @inline
export function dependsOnParity(): bool {
  return load<usize>(ODD_CHOOSER) !== 0;
}

// @inline
function pick(entries: usize, node: u32, cell: usize): u32 {
  return load<u32>(entries + (node + <u32>load<u8>(cell)) * 4);
}

// @inline
function follow(diagram: usize, corner: usize): u32 {
  const entries = load<usize>(diagram);
  const centre = corner + ROW + 1;
  let node = pick(entries, load<u32>(diagram, ROOT), centre);
  if (load<bool>(HAS_CORNERS)) {
    node = pick(entries, pick(entries, node, corner), corner + 2);
    node = pick(entries, pick(entries, node, corner + 2 * ROW), corner + 2 * ROW + 2);
  }
  node = pick(entries, pick(entries, node, centre - ROW), centre - 1);
  node = pick(entries, pick(entries, node, centre + 1), centre + ROW);
  return pick(entries, node, centre);
}

function match(corner: usize): u32 {
  const rows = load<usize>(MATCHER);
  const rowBytes = load<usize>(ROW_BYTES);
  const placeBytes = load<usize>(PLACE_BYTES);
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
function nextState(corner: usize, parity: i32): u32 {
  if (load<usize>(MATCHER) !== 0) return match(corner);
  const outcome = follow(OUTCOMES, corner);
  if (load<usize>(EVEN_CHOOSER) === 0) return outcome;
  return (outcome >> follow(parity === 0 ? EVEN_CHOOSER : ODD_CHOOSER, corner)) & 255;
}

/** The next states of the middle 2x2 of 4x4 cells. Both are in reading order. */
export function stepMiddle(cells: usize, parity: i32): u32 {
  const upper = nextState(cells, parity) | (nextState(cells + 1, parity) << 8);
  const lower = nextState(cells + ROW, parity) | (nextState(cells + ROW + 1, parity) << 8);
  return upper | (lower << 16);
}
