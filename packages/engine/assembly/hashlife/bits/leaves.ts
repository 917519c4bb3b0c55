/**
 * Leaves of 16x16 bits, laid out as the top-left quarter of a window (see window.ts). Four make one window, whose
 * centre is a leaf again after eight generations.
 */
import { touch } from "../../pages";
import { evenBytes, rowAt, rowsToWindow, windowToRows, zipHighBytes, zipLowBytes } from "../../rows";
import { slideWindows, stepWindows, WINDOW_BYTES } from "../../window";
import { MESSAGE, scratch, WINDOW, WINDOWS } from "../layout";
import { bucketOf, hashOfLeaf, internLeaf, setFuture, UNKNOWN } from "../store";
import { hasRoomFor } from "../supply";

/** The windows of the base case are stepped this many at a time. Each becomes a leaf, followed by its hash. */
const WINDOW_COUNT: usize = 16;
const LEAF_HASH: usize = 32;

// @inline
function lowHalves(a: v128, b: v128): v128 {
  return i64x2.shuffle(a, b, 0, 2);
}

// @inline
function highHalves(a: v128, b: v128): v128 {
  return i64x2.shuffle(a, b, 1, 3);
}

/** Fills half of the window's vectors, from the same half of each leaf. */
// @inline
function assembleHalf(window: usize, nw: u32, ne: u32, sw: u32, se: u32, half: usize): void {
  const west = v128.load(nw + half * 16);
  const east = v128.load(ne + half * 16);
  const southWest = v128.load(sw + half * 16);
  const southEast = v128.load(se + half * 16);
  const at = window + half * 64;
  v128.store(at, lowHalves(zipLowBytes(west, east), zipLowBytes(southWest, southEast)), 0);
  v128.store(at, highHalves(zipLowBytes(west, east), zipLowBytes(southWest, southEast)), 16);
  v128.store(at, lowHalves(zipHighBytes(west, east), zipHighBytes(southWest, southEast)), 32);
  v128.store(at, highHalves(zipHighBytes(west, east), zipHighBytes(southWest, southEast)), 48);
}

// @inline
export function assemble(window: usize, nw: u32, ne: u32, sw: u32, se: u32): void {
  assembleHalf(window, nw, ne, sw, se, 0);
  assembleHalf(window, nw, ne, sw, se, 1);
}

// @inline
function cornerHalf(at: usize): v128 {
  return evenBytes(
    lowHalves(v128.load(at, 0), v128.load(at, 16)),
    lowHalves(v128.load(at, 32), v128.load(at, 48)),
  );
}

/** Replaces the start of a window by its top-left quarter, as a leaf. */
// @inline
export function cutCorner(window: usize): void {
  const upper = cornerHalf(window);
  const lower = cornerHalf(window + 64);
  v128.store(window, upper, 0);
  v128.store(window, lower, 16);
}

/** Brings the centre of each window, up to eight generations on, to its top-left quarter. */
export function stepCentres(first: usize, end: usize, generations: i32, parity: i32): void {
  for (let done = 0; done < generations; done++) stepWindows(first, end, (parity + done) & 1);
  for (let done = generations; done < 8; done++) slideWindows(first, end);
}

/** The leaf at the start of a window, or `UNKNOWN` if there is no room. */
export function leafAt(window: usize): u32 {
  return hasRoomFor(1) ? internLeaf(window, hashOfLeaf(window)) : UNKNOWN;
}

export function centreOfLeaves(nw: u32, ne: u32, sw: u32, se: u32): u32 {
  const window = scratch() + WINDOW;
  assemble(window, nw, ne, sw, se);
  // Eight cells are two lanes and four bits.
  for (let at = window; at < window + WINDOW_BYTES; at += 16) {
    const cells = v128.load(at);
    v128.store(at, i16x8.shr_u(i32x4.shuffle(cells, cells, 1, 2, 3, 0), 4));
  }
  cutCorner(window);
  return leafAt(window);
}

/** The leaf in the host's message. */
export function importLeaf(): u32 {
  const window = scratch() + WINDOW;
  for (let y = 0; y < 16; y++) store<u32>(rowAt(window, y), load<u16>(MESSAGE + <usize>y * 2));
  rowsToWindow(window);
  cutCorner(window);
  return leafAt(window);
}

export function exportLeaf(leaf: u32): void {
  const window = scratch() + WINDOW;
  assemble(window, leaf, 0, 0, 0);
  windowToRows(window, window);
  for (let y = 0; y < 16; y++) store<u16>(MESSAGE + <usize>y * 2, load<u16>(rowAt(window, y)));
}

/** Gives nodes of leaves their futures by stepping their cells. */
export function stepBitNodes(nodes: usize, count: u32, generations: i32, parity: i32, tag: u32): void {
  const windows = scratch() + WINDOWS;
  for (let first = nodes, end = nodes + count * 4; first < end;) {
    let windowsEnd = windows;
    for (
      let at = first;
      at < end && windowsEnd < windows + WINDOW_COUNT * WINDOW_BYTES;
      at += 4, windowsEnd += WINDOW_BYTES
    ) {
      const node = load<u32>(at);
      assemble(windowsEnd, load<u32>(node, 0), load<u32>(node, 4), load<u32>(node, 8), load<u32>(node, 12));
    }
    stepCentres(windows, windowsEnd, generations, parity);
    for (let window = windows; window < windowsEnd; window += WINDOW_BYTES) {
      cutCorner(window);
      store<u64>(window, hashOfLeaf(window), LEAF_HASH);
    }
    for (let window = windows; window < windowsEnd; window += WINDOW_BYTES)
      touch(bucketOf(load<u64>(window, LEAF_HASH)));
    for (let window = windows; window < windowsEnd; window += WINDOW_BYTES, first += 4) {
      setFuture(load<u32>(first), tag, internLeaf(window, load<u64>(window, LEAF_HASH)));
    }
  }
}

/** The cells of a node of leaves, but for a rim of four, that are different four generations on. */
export function countChangingBits(node: u32): u32 {
  const later = scratch() + WINDOWS;
  const now = later + WINDOW_BYTES;
  assemble(later, load<u32>(node, 0), load<u32>(node, 4), load<u32>(node, 8), load<u32>(node, 12));
  memory.copy(now, later, WINDOW_BYTES);
  for (let done = 0; done < 4; done++) {
    stepWindows(later, now, done & 1);
    slideWindows(now, now + WINDOW_BYTES);
  }
  // What is good is the first 12 bits of the first six lanes.
  const good: u64 = 0x0fff0fff0fff0fff;
  let cells: u64 = 0;
  for (let at: usize = 0; at < WINDOW_BYTES; at += 16) {
    cells += popcnt((load<u64>(later + at) ^ load<u64>(now + at)) & good);
    cells += popcnt((load<u32>(later + at, 8) ^ load<u32>(now + at, 8)) & <u32>good);
  }
  return <u32>cells;
}

// @inline
export function countBits(leaf: u32): u32 {
  const upper = popcnt(load<u64>(leaf, 0)) + popcnt(load<u64>(leaf, 8));
  return <u32>(upper + popcnt(load<u64>(leaf, 16)) + popcnt(load<u64>(leaf, 24)));
}

/** `under` with the live cells of `over` added, or if `erases` taken away. */
export function overlayBits(under: u32, over: u32, erases: bool): u32 {
  const window = scratch() + WINDOW;
  const painted = i32x4.splat(erases ? 0 : -1);
  for (let at: usize = 0; at < 32; at += 16)
    v128.store(window + at, v128.bitselect(painted, v128.load(under + at), v128.load(over + at)));
  return leafAt(window);
}
