/**
 * The hashed set of tiles.
 *
 * The board is cut into small square tiles, and only those near live cells exist. A tile whose surroundings have
 * not changed will not change either, so it sleeps and costs nothing: the work follows the activity, not the area.
 * The tiles shift back and forth by two cells at each pass, so a tile has three neighbours to read instead of eight:
 *
 *   +-------+-------+
 *   | A .---|---. B |      A, B, C and D are tiles in phase 0.
 *   |   |   |   |   |      The dotted square is A in phase 1, two generations later.
 *   +---|---+---|---+      All the cells that can reach it in that time lie in those four.
 *   | C '---|---' D |
 *   +-------+-------+
 *
 * A tile is 28x28 cells, held in the top-left of a window (see window.ts), and has a buffer for each of two
 * phases. In phase 0, tile (column, row) starts at cell (28 * column, 28 * row); in phase 1, two cells further
 * right and down. A pass from phase 0 therefore needs only the neighbours to the east and south, and a pass
 * from phase 1 only those to the west and north.
 *
 * A tile's 304 bytes: for each phase, the three neighbours that a pass from it reads (beside, above or below,
 * diagonal) and a coordinate; the two buffers' names (see names.ts); and the buffers. A buffer that has a name is
 * stale, and its cells are the named shape. Tile 0 stands for every missing tile, and stays empty.
 * Tiles never move. After them come an awake byte a tile for each phase, the list of wants, and the hash table.
 */
import { growMemoryTo } from "../pages";
import { VECTOR_OFFSETS, WINDOW_BYTES } from "../window";
import { NAMELESS, NO_NAME, shapeOf } from "./names";
import { SCRATCH_END } from "./scratch";

export const SIDE: i32 = 28;
const FIRST_TILE: usize = SCRATCH_END;
const TILE_BYTES: usize = 304;
const COLUMN: usize = 12;
const ROW: usize = 28;
const NAMES: usize = 32;
const BUFFERS: usize = 48;
/** The column of a tile that is on the free list; its row is the next free tile. */
const FREE: i32 = i32.MIN_VALUE;
/** A tile, two awake bytes, a want and two hash slots. */
const BYTES_PER_PLACE: u32 = <u32>TILE_BYTES + 2 + 4 + 8;
const TILE_BITS: u32 = 0xffffff;
const FIRST_CAPACITY: u32 = 256;

let maxCapacity: u32 = 0;
export let capacity: u32 = 0;
/** Tiles from this one on have never been handed out. */
export let used: u32 = 0;
let firstFree: u32 = 0;
/** The buffer that holds the board. */
export let phase: i32 = 0;

export function flipPhase(): void {
  phase = 1 - phase;
}

// @inline
export function tileAt(tile: u32): usize {
  return FIRST_TILE + tile * TILE_BYTES;
}

// @inline
export function bufferOf(tile: u32, phase: i32): usize {
  return tileAt(tile) + BUFFERS + <usize>phase * WINDOW_BYTES;
}

// @inline
export function nameAt(tile: u32, phase: i32): usize {
  return tileAt(tile) + NAMES + <usize>phase * 8;
}

/** Where a tile's cells can be read. */
// @inline
export function cellsOf(tile: u32, phase: i32): usize {
  const name = load<u64>(nameAt(tile, phase));
  return name & NAMELESS ? bufferOf(tile, phase) : shapeOf(name);
}

/** Puts a tile's cells back in its buffer, where they may be changed, and returns the buffer. */
export function dropName(tile: u32, phase: i32): usize {
  const buffer = bufferOf(tile, phase);
  const cells = cellsOf(tile, phase);
  if (cells === buffer) return buffer;
  for (const at of VECTOR_OFFSETS) v128.store(buffer, v128.load(cells, at), at);
  store<u64>(nameAt(tile, phase), NO_NAME);
  return buffer;
}

export function dropNames(): void {
  for (let tile: u32 = 1; tile < used; tile++) {
    if (load<u64>(nameAt(tile, 0)) & load<u64>(nameAt(tile, 1)) & NAMELESS) continue;
    dropName(tile, 0);
    dropName(tile, 1);
  }
}

/** Directions are 1 (beside), 2 (above or below) and 3 (diagonal). */
// @inline
export function linkOf(tile: u32, phase: i32, direction: i32): usize {
  return tileAt(tile) + <usize>(phase * 16 + direction * 4 - 4);
}

// @inline
export function columnOf(tile: u32): i32 {
  return load<i32>(tileAt(tile), COLUMN);
}

// @inline
export function rowOf(tile: u32): i32 {
  return load<i32>(tileAt(tile), ROW);
}

/** A byte for each tile: 1 if the next pass from `phase` must step it. */
// @inline
export function awakeBytes(phase: i32): usize {
  return tileAt(capacity) + <usize>phase * capacity;
}

// @inline
export function wantList(): usize {
  return tileAt(capacity) + capacity * 2;
}

// @inline
function hashTable(): usize {
  return tileAt(capacity) + capacity * 6;
}

/** Memory from here on is free until the store grows. */
// @inline
export function storeEnd(): usize {
  return FIRST_TILE + capacity * BYTES_PER_PLACE;
}

/** The eight vectors of a buffer ORed together. */
export function mergedCells(buffer: usize): v128 {
  let cells = i32x4.splat(0);
  for (const at of VECTOR_OFFSETS) cells = v128.or(cells, v128.load(buffer, at));
  return cells;
}

// @inline
export function isEmpty(buffer: usize): bool {
  return !v128.any_true(mergedCells(buffer));
}

export function clearTiles(maxBytes: f64): void {
  maxCapacity = max(FIRST_CAPACITY, <u32>(maxBytes / BYTES_PER_PLACE) & ~63);
  capacity = FIRST_CAPACITY;
  used = 1;
  phase = 0;
  firstFree = 0;
  growMemoryTo(FIRST_TILE + capacity * BYTES_PER_PLACE);
  memory.fill(awakeBytes(0), 0, capacity * 14);
}

// @inline
function hashOf(column: i32, row: i32): u32 {
  return <u32>column * 0x9e3779b1 + <u32>row * 0x6a09e667;
}

/**
 * The slot that holds this tile, or the free one where it belongs. A slot is a tile's number under the low
 * byte of its hash, so that other tiles are seldom read.
 */
function slotFor(column: i32, row: i32): usize {
  const hash = hashOf(column, row);
  const table = hashTable();
  let slot = table + <usize>((<u64>hash * <u64>(capacity * 2)) >> 32) * 4;
  for (let entry = load<u32>(slot); entry !== 0; entry = load<u32>(slot)) {
    const tile = entry ^ (hash << 24);
    if (tile <= TILE_BITS && columnOf(tile) === column && rowOf(tile) === row) break;
    slot = slot + 4 === table + capacity * 8 ? table : slot + 4;
  }
  return slot;
}

// @inline
export function findTile(column: i32, row: i32): u32 {
  return load<u32>(slotFor(column, row)) & TILE_BITS;
}

function indexTile(tile: u32): void {
  store<u32>(slotFor(columnOf(tile), rowOf(tile)), tile | (hashOf(columnOf(tile), rowOf(tile)) << 24));
}

/** The tile at this place, made if need be. 0 means that memory has run out. */
export function obtainTile(column: i32, row: i32): u32 {
  let tile = findTile(column, row);
  if (tile !== 0) return tile;
  if (firstFree === 0 && used === capacity && !makeRoom()) return 0;
  if (firstFree === 0) tile = used++;
  else {
    tile = firstFree;
    firstFree = rowOf(tile);
  }
  const at = tileAt(tile);
  for (let offset: usize = 0; offset < TILE_BYTES; offset += 16) v128.store(at + offset, i32x4.splat(0));
  v128.store(at, i64x2.splat(NO_NAME), NAMES);
  store<i32>(at, column, COLUMN);
  store<i32>(at, row, ROW);
  indexTile(tile);
  for (let phase = 0; phase < 2; phase++) {
    const sign = 1 - 2 * phase;
    for (let direction = 1; direction <= 3; direction++) {
      const neighbour = findTile(column + sign * (direction & 1), row + sign * (direction >> 1));
      store<u32>(linkOf(tile, phase, direction), neighbour);
      if (neighbour !== 0) store<u32>(linkOf(neighbour, 1 - phase, direction), tile);
    }
  }
  return tile;
}

/** Frees the tiles that sleep empty, and grows the store unless that gave back a third of it. */
function makeRoom(): bool {
  let freed: u32 = 0;
  for (let tile = used - 1; tile > 0; tile--) {
    if (load<u8>(awakeBytes(0) + tile) | load<u8>(awakeBytes(1) + tile)) continue;
    if (!isEmpty(cellsOf(tile, 0)) || !isEmpty(cellsOf(tile, 1))) continue;
    for (let phase = 0; phase < 2; phase++) {
      for (let direction = 1; direction <= 3; direction++) {
        store<u32>(linkOf(load<u32>(linkOf(tile, phase, direction)), 1 - phase, direction), 0);
      }
    }
    store<i32>(tileAt(tile), FREE, COLUMN);
    store<u32>(tileAt(tile), firstFree, ROW);
    firstFree = tile;
    freed++;
  }
  const grew = freed * 3 < capacity && grow(min(capacity * 2, maxCapacity));
  memory.fill(hashTable(), 0, capacity * 8);
  for (let tile: u32 = 1; tile < used; tile++) {
    if (columnOf(tile) !== FREE) indexTile(tile);
  }
  // Going on with a sliver of room would spend all the time in here.
  return grew || freed * 64 > capacity;
}

function grow(larger: u32): bool {
  if (larger === capacity || !growMemoryTo(<u64>FIRST_TILE + <u64>larger * BYTES_PER_PLACE)) return false;
  const smaller = capacity;
  const awake = awakeBytes(0);
  capacity = larger;
  memory.copy(wantList(), awake + smaller * 2, smaller * 4);
  for (let phase = 1; phase >= 0; phase--) {
    memory.copy(awakeBytes(phase), awake + <usize>phase * smaller, smaller);
    memory.fill(awakeBytes(phase) + smaller, 0, larger - smaller);
  }
  return true;
}
