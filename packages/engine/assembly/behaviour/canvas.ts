/**
 * Copies the cells in and around a site out of a frame's trees, into plain rows of bits: one canvas for each tree.
 *
 * A tree's leaves need not line up with the site. They are copied whole, eight side by side, so each canvas has its
 * own bit for x = 0. What lies beyond the part that was asked for is left over from other sites.
 */
import { frameWord, MARGIN, MOST_FRAMES, MOST_LAYERS, SIDE, SITE_LEVEL, TREE_WORDS, TREES } from "./layout";

const LEAF_LEVEL: i32 = 4;
const LEAF_SIDE: i32 = 16;
const LEAF_BYTES: usize = 32;
export const ROW_BYTES: i32 = 32;
/** Rows above and below the site: room for the widest reach, and for a leaf that sticks out. */
const BORDER: i32 = 48;
const CANVAS_BYTES: i32 = (SIDE + 2 * BORDER) * ROW_BYTES;
const CANVASES: usize = (__heap_base + 15) & ~15;
const FIRST_BITS: usize = memory.data(MOST_FRAMES * MOST_LAYERS * 4);
/** The handles of the leaves that are wanted, row by row, with room for a square that sticks out all round. */
const HANDLE_ROW_BYTES: i32 = 32 * 4;
const HANDLES: usize = memory.data(20 * HANDLE_ROW_BYTES, 16) + 4 * HANDLE_ROW_BYTES + 4 * 4;

/** Where the host's part of the memory begins. */
export function firstFreeByte(): usize {
  return CANVASES + MOST_FRAMES * MOST_LAYERS * CANVAS_BYTES;
}

export let layers: i32 = 1;
let siteX: i32 = 0;
let siteY: i32 = 0;
/** A bit for each frame whose canvases show the site in hand. */
let copiedFrames: u32 = 0;

export function setLayers(count: i32): void {
  layers = count;
}

export function beginSite(x: i32, y: i32): void {
  siteX = x;
  siteY = y;
  copiedFrames = 0;
}

// @inline
export function rowOf(frame: i32, layer: i32, y: i32): usize {
  return CANVASES + (frame * layers + layer) * CANVAS_BYTES + (y + BORDER) * ROW_BYTES;
}

/** The place of a cell in its row. */
// @inline
export function bitOf(frame: i32, layer: i32, x: i32): i32 {
  return load<i32>(FIRST_BITS + (frame * layers + layer) * 4) + x;
}

/** At least 56 cells, from (x, y) rightwards. */
// @inline
export function cellsFrom(frame: i32, layer: i32, x: i32, y: i32): u64 {
  const bit = bitOf(frame, layer, x);
  return load<u64>(rowOf(frame, layer, y) + (bit >> 3)) >> (bit & 7);
}

/** The square of a level at a column and row of such squares, counted from the corner of the tree's record. */
// @inline
function squareAt(tree: usize, level: i32, column: i32, row: i32): usize {
  let depth = load<i32>(tree, 8) - level;
  if (<u32>(column | row) >> depth > 1) return 0;
  const nodes = <usize>load<u32>(tree, 0);
  let handle = <usize>load<u32>(tree + (row >> depth) * 8 + (column >> depth) * 4, 20);
  while (depth-- > 0)
    handle = load<u32>(nodes + handle * 16 + ((row >> depth) & 1) * 8 + ((column >> depth) & 1) * 4);
  return handle;
}

/** Writes the leaves of a node of two leaves a side. */
// @inline
function listFourLeaves(node: usize, to: usize): void {
  store<u64>(to, load<u64>(node, 0));
  store<u64>(to, load<u64>(node, 8), HANDLE_ROW_BYTES);
}

/** Lists the leaves from (left, top) to (right, bottom). It goes down the tree once for each 16 of them, if it can. */
function listLeaves(tree: usize, left: i32, top: i32, right: i32, bottom: i32): void {
  const nodes = <usize>load<u32>(tree, 0);
  const depth = load<i32>(tree, 8) < SITE_LEVEL ? 0 : SITE_LEVEL - LEAF_LEVEL;
  for (let row = top >> depth; row <= bottom >> depth; row++) {
    for (let column = left >> depth; column <= right >> depth; column++) {
      const square = squareAt(tree, LEAF_LEVEL + depth, column, row);
      const to = HANDLES + ((row << depth) - top) * HANDLE_ROW_BYTES + ((column << depth) - left) * 4;
      if (depth === 0) {
        store<u32>(to, square);
        continue;
      }
      const children = nodes + square * 16;
      listFourLeaves(nodes + load<u32>(children, 0) * 16, to);
      listFourLeaves(nodes + load<u32>(children, 4) * 16, to + 8);
      listFourLeaves(nodes + load<u32>(children, 8) * 16, to + 2 * HANDLE_ROW_BYTES);
      listFourLeaves(nodes + load<u32>(children, 12) * 16, to + 2 * HANDLE_ROW_BYTES + 8);
    }
  }
}

// @inline
function storeTwoRows(to: usize, west: v128, east: v128): void {
  v128.store(to, i64x2.shuffle(west, east, 0, 2));
  v128.store(to, i64x2.shuffle(west, east, 1, 3), ROW_BYTES);
}

/** Each vector has four rows of two leaves, row by row. */
// @inline
function storeFourRows(to: usize, ab: v128, cd: v128, ef: v128, gh: v128): void {
  storeTwoRows(to, i32x4.shuffle(ab, cd, 0, 4, 1, 5), i32x4.shuffle(ef, gh, 0, 4, 1, 5));
  storeTwoRows(to + 2 * ROW_BYTES, i32x4.shuffle(ab, cd, 2, 6, 3, 7), i32x4.shuffle(ef, gh, 2, 6, 3, 7));
}

// @inline
function upperRows(a: v128, b: v128): v128 {
  return i16x8.shuffle(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
}

// @inline
function lowerRows(a: v128, b: v128): v128 {
  return i16x8.shuffle(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
}

/** Copies eight rows of eight leaves. `leaves` is the address of those rows in leaf 0. */
// @inline
function copyEightRows(leaves: usize, handles: usize, to: usize): void {
  const a = v128.load(leaves + load<u32>(handles, 0) * LEAF_BYTES);
  const b = v128.load(leaves + load<u32>(handles, 4) * LEAF_BYTES);
  const c = v128.load(leaves + load<u32>(handles, 8) * LEAF_BYTES);
  const d = v128.load(leaves + load<u32>(handles, 12) * LEAF_BYTES);
  const e = v128.load(leaves + load<u32>(handles, 16) * LEAF_BYTES);
  const f = v128.load(leaves + load<u32>(handles, 20) * LEAF_BYTES);
  const g = v128.load(leaves + load<u32>(handles, 24) * LEAF_BYTES);
  const h = v128.load(leaves + load<u32>(handles, 28) * LEAF_BYTES);
  storeFourRows(to, upperRows(a, b), upperRows(c, d), upperRows(e, f), upperRows(g, h));
  storeFourRows(to + 4 * ROW_BYTES, lowerRows(a, b), lowerRows(c, d), lowerRows(e, f), lowerRows(g, h));
}

function copyLayer(frame: i32, layer: i32, border: i32): void {
  const tree = TREES + (frame * layers + layer) * TREE_WORDS * 4;
  const x = siteX - load<i32>(tree, 12);
  const y = siteY - load<i32>(tree, 16);
  const left = (x - border) >> LEAF_LEVEL;
  const top = (y - border) >> LEAF_LEVEL;
  const right = (x + SIDE - 1 + border) >> LEAF_LEVEL;
  const bottom = (y + SIDE - 1 + border) >> LEAF_LEVEL;
  // Whole eights are copied, so each must have a handle of this tree.
  listLeaves(tree, left, top, left + ((right - left) | 7), bottom);
  store<i32>(FIRST_BITS + (frame * layers + layer) * 4, x - left * LEAF_SIDE);
  const leaves = <usize>load<u32>(tree, 4);
  for (let row = top; row <= bottom; row++) {
    for (let column = 0; column <= right - left; column += 8) {
      const handles = HANDLES + (row - top) * HANDLE_ROW_BYTES + column * 4;
      const to = rowOf(frame, layer, row * LEAF_SIDE - y) + column * 2;
      copyEightRows(leaves, handles, to);
      copyEightRows(leaves + 16, handles, to + 8 * ROW_BYTES);
    }
  }
}

/** Makes a frame's canvases show the site in hand. */
export function copyFrame(frame: i32): void {
  if (copiedFrames & (1 << frame)) return;
  copiedFrames |= 1 << frame;
  for (let layer = 0; layer < layers; layer++) copyLayer(frame, layer, MARGIN + frameWord(frame, 3));
}
