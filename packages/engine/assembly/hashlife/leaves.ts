/** The base case: four leaves make one window, whose centre is a leaf again after eight generations. */
import { evenBytes, rowAt, rowsToWindow, windowToRows, zipHighBytes, zipLowBytes } from "../rows";
import { slideWindows, stepWindows, WINDOW_BYTES } from "../window";
import { hashOfLeaf, internLeaf } from "./store";

/** The host's leaf: 16 rows of 16 bits. */
const MESSAGE: usize = 64;
const WINDOW: usize = 128;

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

export function centreOfLeaves(nw: u32, ne: u32, sw: u32, se: u32): u32 {
  assemble(WINDOW, nw, ne, sw, se);
  // Eight cells are two lanes and four bits.
  for (let at = WINDOW; at < WINDOW + WINDOW_BYTES; at += 16) {
    const cells = v128.load(at);
    v128.store(at, i16x8.shr_u(i32x4.shuffle(cells, cells, 1, 2, 3, 0), 4));
  }
  cutCorner(WINDOW);
  return internLeaf(WINDOW, hashOfLeaf(WINDOW));
}

export function importLeaf(): u32 {
  for (let y = 0; y < 16; y++) store<u32>(rowAt(WINDOW, y), load<u16>(MESSAGE + <usize>y * 2));
  rowsToWindow(WINDOW);
  cutCorner(WINDOW);
  return internLeaf(WINDOW, hashOfLeaf(WINDOW));
}

export function exportLeaf(leaf: u32): void {
  assemble(WINDOW, leaf, 0, 0, 0);
  windowToRows(WINDOW, WINDOW);
  for (let y = 0; y < 16; y++) store<u16>(MESSAGE + <usize>y * 2, load<u16>(rowAt(WINDOW, y)));
}
