/**
 * Copies the cells in and around a site out of a frame's trees, into plain rows of bits: one canvas for each tree.
 *
 * A tree's leaves need not line up with the site. They are copied whole, so each canvas has its own bit for x = 0.
 */
import { frameWord, MARGIN, MOST_FRAMES, MOST_LAYERS, SIDE, TREE_WORDS, TREES } from "./layout";

const LEAF_LEVEL: i32 = 4;
const LEAF_SIDE: i32 = 16;
export const ROW_BYTES: i32 = 32;
/** Rows above the site, and bits to the left of it: room for the widest reach, and for a leaf that sticks out. */
const BORDER: i32 = 64;
const CANVAS_BYTES: i32 = (SIDE + 2 * BORDER) * ROW_BYTES;
const CANVASES: usize = (__heap_base + 15) & ~15;
const FIRST_BITS: usize = memory.data(MOST_FRAMES * MOST_LAYERS * 4);

/** Where the host's part of the memory begins. */
export function firstFreeByte(): usize {
  return CANVASES + MOST_FRAMES * MOST_LAYERS * CANVAS_BYTES;
}

export let layers: i32 = 1;
let siteX: i32 = 0;
let siteY: i32 = 0;
/** A bit for each frame whose canvases show the site in hand. */
let copiedFrames: u32 = 0;

// The tree that is being copied, and the span of x and y that is wanted from it, counted from the site's corner.
let nodes: usize = 0;
let leaves: usize = 0;
let corner: usize = 0;
let least: i32 = 0;
let end: i32 = 0;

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

// @inline
function copyFourRows(from: usize, to: usize): void {
  const rows = load<u64>(from);
  store<u16>(to, <u16>rows);
  store<u16>(to, <u16>(rows >> 16), ROW_BYTES);
  store<u16>(to, <u16>(rows >> 32), 2 * ROW_BYTES);
  store<u16>(to, <u16>(rows >> 48), 3 * ROW_BYTES);
}

// @inline
function copyIfWanted(handle: i32, level: i32, x: i32, y: i32): void {
  const side = 1 << level;
  if (handle === 0 || max(x, y) >= end || min(x, y) + side <= least) return;
  if (level > LEAF_LEVEL) return copyNode(handle, level, x, y);
  const from = leaves + <usize>handle * LEAF_SIDE * 2;
  const to = corner + y * ROW_BYTES + (x >> LEAF_LEVEL) * 2;
  copyFourRows(from, to);
  copyFourRows(from + 8, to + 4 * ROW_BYTES);
  copyFourRows(from + 16, to + 8 * ROW_BYTES);
  copyFourRows(from + 24, to + 12 * ROW_BYTES);
}

function copyNode(handle: i32, level: i32, x: i32, y: i32): void {
  const children = nodes + <usize>handle * 16;
  const half = 1 << (level - 1);
  copyIfWanted(load<i32>(children, 0), level - 1, x, y);
  copyIfWanted(load<i32>(children, 4), level - 1, x + half, y);
  copyIfWanted(load<i32>(children, 8), level - 1, x, y + half);
  copyIfWanted(load<i32>(children, 12), level - 1, x + half, y + half);
}

function copyLayer(frame: i32, layer: i32): void {
  const tree = TREES + (frame * layers + layer) * TREE_WORDS * 4;
  nodes = load<u32>(tree, 0);
  leaves = load<u32>(tree, 4);
  corner = rowOf(frame, layer, 0) + BORDER / 8;
  const rowsEnd = rowOf(frame, layer, end);
  for (let row = rowOf(frame, layer, least); row < rowsEnd; row += ROW_BYTES) {
    v128.store(row, i64x2.splat(0), 0);
    v128.store(row, i64x2.splat(0), 16);
  }
  const leafOffset = (load<i32>(tree, 24) - siteX) & (LEAF_SIDE - 1);
  store<i32>(FIRST_BITS + (frame * layers + layer) * 4, BORDER - leafOffset);
  for (let square = tree + 16; square < tree + TREE_WORDS * 4; square += 16) {
    const x = load<i32>(square, 8) - siteX;
    const y = load<i32>(square, 12) - siteY;
    copyIfWanted(load<i32>(square, 0), load<i32>(square, 4), x, y);
  }
}

/** Makes a frame's canvases show the site in hand. */
export function copyFrame(frame: i32): void {
  if (copiedFrames & (1 << frame)) return;
  copiedFrames |= 1 << frame;
  least = -MARGIN - frameWord(frame, 3);
  end = SIDE - least;
  for (let layer = 0; layer < layers; layer++) copyLayer(frame, layer);
}
