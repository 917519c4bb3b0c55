/**
 * Leaves of 4x4 states, as four blocks (see blocks.ts) in the order of a node's children. Sixteen leaves make one
 * grid, whose centre is a node of four leaves after four generations.
 */
import { touch } from "../../pages";
import { dependsOnParity, swapBlocksAndRows } from "../../state-rule";
import { LIVE_BITS, MESSAGE, RULE, scratch, WINDOWS } from "../layout";
import { emptyQueue, flush, request, requestSquare } from "../requests";
import { childOf, join, setFuture, squareOf } from "../store";
import { GRID_BYTES, GRID_ROW, slideGrids, stepGrids } from "./blocks";

/** Grids are stepped this many at a time. The handles of each one's four new leaves go in its last row. */
const GRID_COUNT: usize = 16;
const NEW_LEAVES: usize = 7 * GRID_ROW + 16;

// @inline
export function countBytes(cells: v128): u32 {
  return popcnt(i8x16.bitmask(i8x16.ne(cells, i8x16.splat(0))));
}

// @inline
export function countLiveBytes(leaf: u32): u32 {
  return countBytes(v128.and(v128.load(leaf), v128.load8_splat(LIVE_BITS)));
}

/** The leaf of four blocks, or `UNKNOWN` if there is no room. */
function leafOf(blocks: v128): u32 {
  return squareOf(i64x2.extract_lane(blocks, 0), i64x2.extract_lane(blocks, 1), 1);
}

/** `under` with the cells of `over` that are not in state 0 put on it, or if `erases` cleared from it. */
export function overlayBytes(under: u32, over: u32, erases: bool): u32 {
  const kept = v128.and(v128.load(under), i8x16.eq(v128.load(over), i8x16.splat(0)));
  return leafOf(erases ? kept : v128.or(kept, v128.load(over)));
}

/** Lays two leaves side by side, in two rows of a grid. */
// @inline
function layLeaves(west: u32, east: u32, row: usize): void {
  v128.store(row, i64x2.shuffle(v128.load(west), v128.load(east), 0, 2));
  v128.store(row, i64x2.shuffle(v128.load(west), v128.load(east), 1, 3), GRID_ROW);
}

// @inline
function layQuarter(node: u32, corner: usize): void {
  layLeaves(childOf(node, 0), childOf(node, 1), corner);
  layLeaves(childOf(node, 2), childOf(node, 3), corner + 2 * GRID_ROW);
}

// @inline
function layOut(node: u32, grid: usize): void {
  layQuarter(childOf(node, 0), grid);
  layQuarter(childOf(node, 1), grid + 16);
  layQuarter(childOf(node, 2), grid + 4 * GRID_ROW);
  layQuarter(childOf(node, 3), grid + 4 * GRID_ROW + 16);
}

/** Takes each grid on by 1, 2 or 4 generations, and returns the offset in a grid at which its centre then begins. */
function stepCentres(first: usize, end: usize, generations: i32, parity: i32): usize {
  const flip = i32(dependsOnParity(RULE));
  // Fewer generations need nothing of the outermost blocks.
  const offset = generations === 4 ? 0 : GRID_ROW + 4;
  const side = generations === 4 ? 7 : 5;
  for (let done = 0; done < generations; done++)
    stepGrids(first + offset, end, side - done, (parity ^ done) & flip);
  if (generations === 1) slideGrids(first + offset, end);
  return offset;
}

// @inline
function requestLeaf(queue: usize, corner: usize, answerAt: usize): usize {
  return requestSquare(queue, load<u64>(corner), load<u64>(corner, GRID_ROW), 1, answerAt);
}

/** Gives nodes of 16x16 cells their futures by stepping their cells. */
export function stepByteNodes(nodes: usize, count: u32, generations: i32, parity: i32, tag: u32): void {
  const grids = scratch() + WINDOWS;
  const end = nodes + count * 4;
  for (let at = nodes; at < end; at += 4)
    for (let quadrant: u32 = 0; quadrant < 4; quadrant++) touch(childOf(load<u32>(at), quadrant));
  for (let next = nodes; next < end;) {
    let gridsEnd = grids;
    for (let at = next; at < min(end, next + GRID_COUNT * 4); at += 4, gridsEnd += GRID_BYTES)
      layOut(load<u32>(at), gridsEnd);
    const centre = stepCentres(grids, gridsEnd, generations, parity);

    let queue = emptyQueue();
    for (let grid = grids; grid < gridsEnd; grid += GRID_BYTES) {
      queue = requestLeaf(queue, grid + centre, grid + NEW_LEAVES);
      queue = requestLeaf(queue, grid + centre + 8, grid + NEW_LEAVES + 4);
      queue = requestLeaf(queue, grid + centre + 2 * GRID_ROW, grid + NEW_LEAVES + 8);
      queue = requestLeaf(queue, grid + centre + 2 * GRID_ROW + 8, grid + NEW_LEAVES + 12);
    }
    queue = flush(queue);
    for (let grid = grids; grid < gridsEnd; grid += GRID_BYTES)
      queue = request(queue, load<u64>(grid, NEW_LEAVES), load<u64>(grid, NEW_LEAVES + 8), grid);
    flush(queue);
    for (let grid = grids; grid < gridsEnd; grid += GRID_BYTES, next += 4)
      setFuture(load<u32>(next), tag, load<u32>(grid));
  }
}

/** The cells of a node of 16x16, but for a rim of two, that are different two generations on. */
export function countChangingBytes(node: u32): u32 {
  const later = scratch() + WINDOWS;
  const now = later + GRID_BYTES;
  layOut(node, later);
  layOut(node, now);
  stepGrids(later, now, 7, 0);
  stepGrids(later, now, 6, i32(dependsOnParity(RULE)));
  let cells: u32 = 0;
  for (let row: usize = 0; row < 6 * GRID_ROW; row += GRID_ROW) {
    const before = now + row + GRID_ROW + 4;
    cells += countBytes(v128.xor(v128.load(later + row), v128.load(before)));
    cells += countBytes(v128.xor(v128.load64_zero(later + row, 16), v128.load64_zero(before, 16)));
  }
  return cells;
}

/** Where a leaf of the host's message begins, given its quadrant and the quadrant of that. */
// @inline
function messageAt(outer: u32, inner: u32): usize {
  return MESSAGE + (outer & 1) * 8 + (outer & 2) * 64 + (inner & 1) * 4 + (inner & 2) * 32;
}

function importPart(outer: u32, inner: u32): u32 {
  const at = messageAt(outer, inner);
  return leafOf(
    swapBlocksAndRows(i32x4(load<u32>(at), load<u32>(at, 16), load<u32>(at, 32), load<u32>(at, 48))),
  );
}

function importQuarter(outer: u32): u32 {
  return join(importPart(outer, 0), importPart(outer, 1), importPart(outer, 2), importPart(outer, 3));
}

/** The node of the 16x16 states in the host's message. There must be room for 21 squares. */
export function importLeaf(): u32 {
  return join(importQuarter(0), importQuarter(1), importQuarter(2), importQuarter(3));
}

export function exportLeaf(node: u32): void {
  for (let part: u32 = 0; part < 16; part++) {
    const rows = swapBlocksAndRows(v128.load(childOf(childOf(node, part >> 2), part & 3)));
    const at = messageAt(part >> 2, part & 3);
    v128.store32_lane(at, rows, 0);
    v128.store32_lane(at + 16, rows, 1);
    v128.store32_lane(at + 32, rows, 2);
    v128.store32_lane(at + 48, rows, 3);
  }
}
