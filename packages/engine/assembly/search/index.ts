/**
 * The simulator's small board, which is emptied and filled again thousands of times a second.
 *
 * Its tiles are staggered and sleep as those of `tiles` do, but a soup is small and starts in the middle, so they
 * are found in a plain grid, the awake ones are a list, and none is ever freed. Cells go in and out through a
 * list too, each as y << 16 | x.
 */
import { growMemoryTo } from "../pages";
import { gatherBack, gatherForward, tileMask } from "../tiles/gather";
import { advanceWindows, VECTOR_OFFSETS, WINDOW_BYTES } from "../window";

export { setRunsLife } from "../window";

const TILE_SIDE: u32 = 28;
/** Not a power of two, at which the tiles of a column would share one set of the cache. */
const GRID_SIDE: u32 = 2200;
const MAX_TILES: u32 = 16_384;
const BATCH: u32 = 32;
/** Where (0, 0) lies: in the middle of a tile, so that a soup around it wakes the fewest. */
export const MIDDLE: u32 = (GRID_SIDE / 2) * TILE_SIDE + TILE_SIDE / 2;
export const MAX_LISTED: u32 = 1 << 20;

/** A tile is its cells in phase 0 and in phase 1, and then these fields. It is known by its offset from TILES. */
const PLACE: usize = 256;
const WOKEN_IN: usize = 260;
const POPULATION: usize = 264;
const IS_UNCOUNTED: usize = 268;
const TILE_BYTES: u32 = 320;

/** The places that a batch has asked to wake: at most four for each of its tiles. */
const TO_WAKE: usize = 2048;
const WINDOWS: usize = 4096;
const AWAKE_LISTS: usize = WINDOWS + BATCH * WINDOW_BYTES;
const UNCOUNTED: usize = AWAKE_LISTS + MAX_TILES * 8;
/** The first tile stays empty, and stands in for all that do not exist. */
const TILES: usize = UNCOUNTED + MAX_TILES * 4;
const GRID: usize = TILES + MAX_TILES * TILE_BYTES;
export const LIST: usize = GRID + GRID_SIDE * GRID_SIDE * 4;

let tilesEnd: u32 = TILE_BYTES;
let awakeEnd: usize = 0;
let uncountedEnd: usize = UNCOUNTED;
let population: i32 = 0;
let pass: u32 = 0;
let generationsPerPass: i32 = 2;
let parity: i32 = 0;
let hasSpilt: bool = false;
/** Until this pass has begun, what a tile held two passes ago says nothing of its future, so none may sleep. */
let firstRestfulPass: u32 = 0;

export function reserve(): bool {
  return growMemoryTo(LIST + (MAX_LISTED + TILE_SIDE * TILE_SIDE) * 4);
}

// @inline
function awakeListOf(phase: u32): usize {
  return AWAKE_LISTS + phase * MAX_TILES * 4;
}

// @inline
function tileAt(place: u32): u32 {
  return load<u32>(place * 4, GRID);
}

/** Gives the empty tile if there is no room. */
function addTile(place: u32): u32 {
  const column = place % GRID_SIDE;
  const row = place / GRID_SIDE;
  if (tilesEnd === MAX_TILES * TILE_BYTES || max(column - 1, row - 1) >= GRID_SIDE - 2) {
    hasSpilt = true;
    return 0;
  }
  const tile = tilesEnd;
  tilesEnd += TILE_BYTES;
  for (const at of VECTOR_OFFSETS) v128.store(tile, i32x4.splat(0), TILES + at);
  for (const at of VECTOR_OFFSETS) v128.store(tile, i32x4.splat(0), TILES + WINDOW_BYTES + at);
  v128.store(tile, i32x4(place, 0, 0, 0), TILES + PLACE);
  store<u32>(place * 4, tile, GRID);
  return tile;
}

/** The tile at a place, which is made if need be. */
// @inline
function tileFor(place: u32): u32 {
  const tile = tileAt(place);
  return tile === 0 ? addTile(place) : tile;
}

/** Adds a value to the list that ends at `end`, if `isWanted`, without a branch. Returns the list's new end. */
// @inline
function append(end: usize, value: u32, isWanted: bool): usize {
  store<u32>(end, value);
  return end + <usize>isWanted * 4;
}

/** Puts a tile on the list for the next pass, unless it is there. Returns the list's new end. */
// @inline
function wake(end: usize, tile: u32, now: u32): usize {
  const isAsleep = load<u32>(tile, TILES + WOKEN_IN) !== now;
  store<u32>(tile, now, TILES + WOKEN_IN);
  return append(end, tile, isAsleep);
}

function wakeAt(place: u32): void {
  awakeEnd = wake(awakeEnd, tileFor(place), pass);
}

function wakeAll(): void {
  for (let tile = TILE_BYTES; tile < tilesEnd; tile += TILE_BYTES) awakeEnd = wake(awakeEnd, tile, pass);
}

/** Wakes the places on the list at `TO_WAKE`. */
// @inline
function wakeListed(listEnd: usize): void {
  const now = pass;
  let end = awakeEnd;
  for (let at = TO_WAKE; at < listEnd; at += 4) end = wake(end, tileFor(load<u32>(at)), now);
  awakeEnd = end;
}

/** Puts a tile that has changed on the list of those to be counted again, unless it is there. Returns the list's new end. */
// @inline
function markUncounted(end: usize, tile: u32, hasChanged: bool): usize {
  const before = load<u32>(tile, TILES + IS_UNCOUNTED);
  const after = before | u32(hasChanged);
  store<u32>(tile, after, TILES + IS_UNCOUNTED);
  return append(end, tile, after !== before);
}

/** Replaces the board with the first `count` cells of the list. */
export function fill(count: u32, parityOfGeneration: i32): void {
  for (let tile = TILE_BYTES; tile < tilesEnd; tile += TILE_BYTES)
    store<u32>(load<u32>(tile, TILES + PLACE) * 4, 0, GRID);
  tilesEnd = TILE_BYTES;
  awakeEnd = awakeListOf(0);
  uncountedEnd = UNCOUNTED;
  population = 0;
  parity = parityOfGeneration;
  pass = 2;
  firstRestfulPass = 4;
  hasSpilt = false;
  for (let at: usize = 0; at < count * 4; at += 4) {
    const x = <u32>load<u16>(at, LIST);
    const y = <u32>load<u16>(at, LIST + 2);
    const place = (y / TILE_SIDE) * GRID_SIDE + x / TILE_SIDE;
    const tile = tileFor(place);
    const column = x % TILE_SIDE;
    const row = y % TILE_SIDE;
    const lane = tile + ((row & 3) * 2 + (column & 1)) * 16 + (row >> 2) * 2;
    store<u16>(lane, <u32>load<u16>(lane, TILES) | (1 << (column >> 1)), TILES);
    uncountedEnd = markUncounted(uncountedEnd, tile, true);
    wakeAt(place);
    if (column < 4) wakeAt(place - 1);
    if (row < 4) wakeAt(place - GRID_SIDE);
    if (column < 4 && row < 4) wakeAt(place - GRID_SIDE - 1);
  }
}

// @inline
function gather(first: usize, end: usize, phase: u32): void {
  const cells = phase === 0 ? TILES : TILES + WINDOW_BYTES - 2;
  const onward = phase === 0 ? 1 : -1;
  for (let at = first, window = WINDOWS; at < end; at += 4, window += WINDOW_BYTES) {
    const tile = load<u32>(at);
    const place = load<u32>(tile, TILES + PLACE);
    const beside = cells + tileAt(place + onward);
    const upDown = cells + tileAt(place + onward * GRID_SIDE);
    const diagonal = cells + tileAt(place + onward * (GRID_SIDE + 1));
    if (phase === 0) gatherForward(window, cells + tile, beside, upDown, diagonal);
    else gatherBack(window, cells + tile, beside, upDown, diagonal);
  }
}

/**
 * Keeps each result. Where it differs from that of two passes ago, wakes the tiles that will read it. Which those are
 * cannot be predicted, so they are first listed without a branch.
 */
// @inline
function deliver(first: usize, end: usize, phase: u32): void {
  const mask = tileMask();
  const edgeColumns = i16x8.splat(phase === 0 ? 0x3000 : 0x0003);
  const edgeLane = phase === 0 ? 1 << 6 : 1;
  const onward = phase === 0 ? 1 : -1;
  let toWake = TO_WAKE;
  let uncounted = uncountedEnd;
  for (let next = first, result = WINDOWS; next < end; next += 4, result += WINDOW_BYTES) {
    const tile = load<u32>(next);
    const target = TILES + tile + (1 - phase) * WINDOW_BYTES;
    let changes = i32x4.splat(0);
    for (const at of VECTOR_OFFSETS) {
      const cells = v128.and(v128.load(result, at), mask);
      changes = v128.or(changes, v128.xor(cells, v128.load(target, at)));
      v128.store(target, cells, at);
    }
    // A bit for each lane that has changed, and above those, one for each that has changed at the edge.
    const narrowed = i8x16.narrow_i16x8_s(changes, v128.and(changes, edgeColumns));
    const lanes = i8x16.bitmask(i8x16.gt_s(narrowed, i32x4.splat(0)));
    const place = load<u32>(tile, TILES + PLACE);
    if (phase === 1) uncounted = markUncounted(uncounted, tile, lanes !== 0);
    toWake = append(toWake, place, lanes !== 0);
    toWake = append(toWake, place + onward, lanes > 0xff);
    toWake = append(toWake, place + onward * GRID_SIDE, (lanes & edgeLane) !== 0);
    toWake = append(toWake, place + onward * (GRID_SIDE + 1), (lanes & (edgeLane << 8)) !== 0);
  }
  uncountedEnd = uncounted;
  wakeListed(toWake);
}

// @inline
function stepAwakeTiles(phase: u32): void {
  const end = awakeEnd;
  awakeEnd = awakeListOf(1 - phase);
  if (++pass < firstRestfulPass) wakeAll();
  for (let first = awakeListOf(phase); first < end; first += BATCH * 4) {
    const last = min(end, first + BATCH * 4);
    gather(first, last, phase);
    advanceWindows(WINDOWS, WINDOWS + ((last - first) / 4) * WINDOW_BYTES, generationsPerPass, parity);
    deliver(first, last, phase);
  }
  parity ^= generationsPerPass & 1;
}

function runPasses(passes: i32, generationsInEach: i32): void {
  if (passes > 0 && generationsInEach !== generationsPerPass) {
    generationsPerPass = generationsInEach;
    firstRestfulPass = pass + 2;
    wakeAll();
  }
  for (; passes > 0 && !hasSpilt; passes--) {
    if (pass & 1) stepAwakeTiles(1);
    else stepAwakeTiles(0);
  }
}

// @inline
function countCells(cells: usize): i32 {
  let count: u64 = 0;
  for (const at of VECTOR_OFFSETS) count += popcnt(load<u64>(cells, at)) + popcnt(load<u64>(cells, at + 8));
  return <i32>count;
}

/** A running total is kept for phase 0 alone, in which every multiple of four generations ends. */
function countPopulation(): i32 {
  if (pass & 1) {
    let total = 0;
    for (let tile = TILE_BYTES; tile < tilesEnd; tile += TILE_BYTES)
      total += countCells(TILES + tile + WINDOW_BYTES);
    return total;
  }
  for (; uncountedEnd > UNCOUNTED; uncountedEnd -= 4) {
    const tile = load<u32>(uncountedEnd - 4);
    const count = countCells(TILES + tile);
    population += count - load<i32>(tile, TILES + POPULATION);
    store<u64>(tile, count, TILES + POPULATION);
  }
  return population;
}

/** Returns the population, or -1 if the cells have outgrown the board or the list. */
export function advance(generations: i32): i32 {
  // Ships leave a wake of empty tiles, which only a fresh fill takes away.
  if (tilesEnd > (MAX_TILES / 2) * TILE_BYTES && !hasSpilt) fill(list(), parity);
  runPasses(generations >> 1, 2);
  runPasses(generations & 1, 1);
  const count = countPopulation();
  if (<u32>count > MAX_LISTED) hasSpilt = true;
  return hasSpilt ? -1 : count;
}

/** Puts the live cells in the list, and returns their number. */
export function list(): u32 {
  let count: u32 = 0;
  const phase = pass & 1;
  for (let tile = TILE_BYTES; tile < tilesEnd && count <= MAX_LISTED; tile += TILE_BYTES) {
    const place = load<u32>(tile, TILES + PLACE);
    const corner = (((place / GRID_SIDE) << 16) + (place % GRID_SIDE)) * TILE_SIDE + phase * 0x20002;
    const cells = TILES + tile + phase * WINDOW_BYTES;
    let occupied: u64 = 0;
    for (const at of VECTOR_OFFSETS)
      occupied |= (<u64>i16x8.bitmask(i16x8.gt_s(v128.load(cells, at), i32x4.splat(0)))) << (at / 2);
    for (; occupied !== 0; occupied &= occupied - 1) {
      const lane = <u32>ctz(occupied);
      const start = corner + (((lane & 7) * 4 + (lane >> 4)) << 16) + ((lane >> 3) & 1);
      for (let bits = <u32>load<u16>(cells + lane * 2); bits !== 0; bits &= bits - 1)
        store<u32>(count++ * 4, start + ctz(bits) * 2, LIST);
    }
  }
  return count;
}
