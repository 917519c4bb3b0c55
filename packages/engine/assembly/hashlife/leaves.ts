/** The base case: four leaves make one window, whose centre is a leaf again after eight generations. */
import { evenBytes, rowAt, rowsToWindow, windowToRows, zipHighBytes, zipLowBytes } from "../rows";
import { slideWindow, stepWindow } from "../window";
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
function assembleHalf(nw: u32, ne: u32, sw: u32, se: u32, half: usize): void {
  const west = v128.load(nw + half * 16);
  const east = v128.load(ne + half * 16);
  const southWest = v128.load(sw + half * 16);
  const southEast = v128.load(se + half * 16);
  const at = WINDOW + half * 64;
  v128.store(at, lowHalves(zipLowBytes(west, east), zipLowBytes(southWest, southEast)), 0);
  v128.store(at, highHalves(zipLowBytes(west, east), zipLowBytes(southWest, southEast)), 16);
  v128.store(at, lowHalves(zipHighBytes(west, east), zipHighBytes(southWest, southEast)), 32);
  v128.store(at, highHalves(zipHighBytes(west, east), zipHighBytes(southWest, southEast)), 48);
}

// @inline
function assemble(nw: u32, ne: u32, sw: u32, se: u32): void {
  assembleHalf(nw, ne, sw, se, 0);
  assembleHalf(nw, ne, sw, se, 1);
}

// @inline
function cornerHalf(at: usize): v128 {
  return evenBytes(
    lowHalves(v128.load(at, 0), v128.load(at, 16)),
    lowHalves(v128.load(at, 32), v128.load(at, 48)),
  );
}

/** Writes the window's top-left quarter to `target`, as a leaf. */
// @inline
function cutCorner(target: usize): void {
  const upper = cornerHalf(WINDOW);
  const lower = cornerHalf(WINDOW + 64);
  v128.store(target, upper, 0);
  v128.store(target, lower, 16);
}

/** Writes to `target` the centre of a node of leaves, up to eight generations on. */
export function stepLeaves(node: u32, generations: i32, parity: i32, target: usize): void {
  assemble(load<u32>(node, 0), load<u32>(node, 4), load<u32>(node, 8), load<u32>(node, 12));
  for (let done = 0; done < generations; done++) stepWindow(WINDOW, (parity + done) & 1);
  for (let done = generations; done < 8; done++) slideWindow(WINDOW);
  cutCorner(target);
}

export function centreOfLeaves(nw: u32, ne: u32, sw: u32, se: u32): u32 {
  assemble(nw, ne, sw, se);
  // Eight cells are two lanes and four bits.
  for (let at = WINDOW; at < WINDOW + 128; at += 16) {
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
  assemble(leaf, 0, 0, 0);
  windowToRows(WINDOW, WINDOW);
  for (let y = 0; y < 16; y++) store<u16>(MESSAGE + <usize>y * 2, load<u16>(rowAt(WINDOW, y)));
}
