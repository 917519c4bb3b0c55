/**
 * Islands: the parts of a board that repeat, each with a period of its own.
 *
 * Take the cells that have been seen to change, and join any two that are at most two cells apart. Each group is an
 * island. No cell has neighbours in two islands, so as long as the cells between them stay as they are, the islands
 * cannot feel one another.
 *
 *   . a a . . . . . . .
 *   . a . . # . b b b .     Islands a and b, and cells # that are alive and never change.
 *   . . . # # . . b . .
 *
 * Now watch again. If every island comes back to how it was, and no cell outside them changes meanwhile, then the same
 * must happen for ever. Any later board is then put together from each island at the right moment of its period,
 * however long the period of the whole.
 *
 * An island is a header and a list of cells. A cell is the number of its bit in a plane.
 */
import { writeCells } from "./bitmap";
import { changed, changedAt, copy } from "./changes";
import { ACROSS, DOWN, height, offsetOf, planeAt, planeBytes, planes, width } from "./layout";
import { countOf } from "./measures";

/** The header. The period is 0 until the island has come back. */
export const NEXT_ISLAND: usize = 0;
export const PERIOD: usize = 4;
/** The generation of the watch at which `collectIslands` takes its cells. */
export const DUE: usize = 8;
/** The last of its cells that was found to differ from the copy. The next search starts there. */
const LAST_DIFFERENCE: usize = 12;
const HEADER_BYTES: usize = 16;
/** The most bytes that the list takes for each changed cell. */
export const BYTES_PER_CELL: usize = HEADER_BYTES + 4;

export let firstIsland: usize = 0;
export let islandsEnd: usize = 0;
/** How many islands have yet to come back. */
export let awaited: u32 = 0;

export function forgetIslands(): void {
  islandsEnd = firstIsland;
  awaited = 0;
}

export function countChanged(): f64 {
  let total: u64 = 0;
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) total += countOf(changedAt(x, y));
  return <f64>total;
}

/** Moves the cell at bit `seed` of the bitmap, and all that are joined to it, to the list. Returns the list's end. */
function takeIsland(bitmap: usize, rowBits: u32, seed: u32, list: usize): usize {
  store<u8>(bitmap + (seed >> 3), <u32>load<u8>(bitmap + (seed >> 3)) ^ (1 << (seed & 7)));
  store<u32>(list, seed);
  let end = list + 4;
  for (let next = list; next < end; next += 4) {
    const corner = load<u32>(next) - 2 * rowBits - 2;
    for (let first = corner; first <= corner + 4 * rowBits; first += rowBits) {
      const at = bitmap + (first >> 3);
      let near = <u32>load<u16>(at) & (31 << (first & 7));
      store<u16>(at, <u32>load<u16>(at) ^ near);
      for (; near !== 0; near &= near - 1, end += 4) store<u32>(end, (first & ~7) + ctz(near));
    }
  }
  return end;
}

/** The changed cells are drawn in a bitmap with a margin of this many, and each island is then flooded out of it. */
const MARGIN: u32 = 2;

function bitmapRowBytes(): u32 {
  return ((width * ACROSS) / 64) * 8 + 48;
}

export function bitmapBytes(): u32 {
  return bitmapRowBytes() * (height * DOWN + 2 * MARGIN);
}

/** Groups the changed cells. At `bitmap` there must be room for `bitmapBytes()`, and for the list after that. */
export function findIslands(bitmap: usize): void {
  const rowBytes = bitmapRowBytes();
  const rowBits = rowBytes * 8;
  memory.fill(bitmap, 0, bitmapBytes());
  for (let y = 0; y < height; y++) writeCells(changed, y, bitmap + MARGIN * rowBytes, MARGIN, rowBytes);
  firstIsland = bitmap + bitmapBytes();
  awaited = 0;
  let island = firstIsland;
  for (let word = bitmap; word < firstIsland; word += 8) {
    while (load<u64>(word) !== 0) {
      const seed = <u32>(word - bitmap) * 8 + <u32>ctz(load<u64>(word));
      const end = takeIsland(bitmap, rowBits, seed, island + HEADER_BYTES);
      for (let cell = island + HEADER_BYTES; cell < end; cell += 4) {
        const x = (load<u32>(cell) % rowBits) - MARGIN;
        const y = load<u32>(cell) / rowBits - MARGIN;
        store<u32>(cell, (offsetOf(x % width, y % height) + y / height) * 8 + x / width);
      }
      store<usize>(island, end, NEXT_ISLAND);
      store<u32>(island, 0, PERIOD);
      store<usize>(island, island + HEADER_BYTES, LAST_DIFFERENCE);
      island = end;
      awaited++;
    }
  }
  islandsEnd = island;
}

// @inline
function bitOf(plane: usize, cell: u32): u32 {
  return (<u32>load<u8>(plane + (cell >> 3)) >> (cell & 7)) & 1;
}

// @inline
function differsFromCopy(cell: u32): bool {
  for (let plane = 0; plane < planes; plane++)
    if (bitOf(planeAt(plane), cell) !== bitOf(copy + plane * planeBytes, cell)) return true;
  return false;
}

// @inline
function isBack(island: usize): bool {
  const start = load<usize>(island, LAST_DIFFERENCE);
  const end = load<usize>(island, NEXT_ISLAND);
  let cell = start;
  while (!differsFromCopy(load<u32>(cell))) {
    cell = cell + 4 === end ? island + HEADER_BYTES : cell + 4;
    if (cell === start) return true;
  }
  store<usize>(island, cell, LAST_DIFFERENCE);
  return false;
}

/** Gives the period `age` to each island that is as it was in the copy, which is that many generations old. */
export function noteReturns(age: u32): void {
  for (let island = firstIsland; island < islandsEnd; island = load<usize>(island, NEXT_ISLAND)) {
    if (load<u32>(island, PERIOD) !== 0 || !isBack(island)) continue;
    store<u32>(island, age, PERIOD);
    awaited--;
  }
}

/** Whether every cell that has changed since the copy was made is on an island. */
export function islandsHoldChanges(): bool {
  let count: u32 = 0;
  for (let island = firstIsland; island < islandsEnd; island = load<usize>(island, NEXT_ISLAND)) {
    for (let cell = island + HEADER_BYTES; cell < load<usize>(island, NEXT_ISLAND); cell += 4)
      count += bitOf(changed, load<u32>(cell));
  }
  return count === countChanged();
}

/** Puts each island that is due at `age` in the copy, as it is now. */
export function collectIslands(age: u32): void {
  for (let island = firstIsland; island < islandsEnd; island = load<usize>(island, NEXT_ISLAND)) {
    if (load<u32>(island, DUE) !== age) continue;
    for (let at = island + HEADER_BYTES; at < load<usize>(island, NEXT_ISLAND); at += 4) {
      const cell = load<u32>(at);
      for (let plane = 0, to = copy; plane < planes; plane++, to += planeBytes) {
        const flipped = bitOf(planeAt(plane), cell) ^ bitOf(to, cell);
        store<u8>(to + (cell >> 3), <u32>load<u8>(to + (cell >> 3)) ^ (flipped << (cell & 7)));
      }
    }
  }
}

/** Makes the copy the board. */
export function adoptCopy(): void {
  for (let plane = 0; plane < planes; plane++)
    memory.copy(planeAt(plane), copy + plane * planeBytes, planeBytes);
}
