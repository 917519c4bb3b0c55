/**
 * A grid of tiles, of which the settled ones sleep: the frame that the `planes`, `larger` and `tables` kernels share.
 *
 * A tile knows its size and its neighbours but not its place, which only the host keeps. So no distance is too
 * great, and a torus is just tiles linked in a ring. Directions count the 3x3 tiles around one in reading order:
 *
 *   0 1 2
 *   3 4 5      4 is the tile itself, and 8 less a direction is the way back.
 *   6 7 8
 *
 * A tile is a header and two buffers. A generation steps each awake tile from one buffer into the other, and a
 * tile that comes out as it was two generations ago wakes nobody. So the other buffer always equals what a step
 * would give, unless the tile is awake; and a missing tile is empty in both.
 */

/** Where leaves are passed to and from the host. A kernel's own scratch space follows. */
export const MESSAGE: usize = 0;
export const SCRATCH: usize = 1024;

/** Two empty tiles, for the neighbours that are not made yet and for those off the edge of a plane. */
const MISSING: u32 = 0;
const OFF_BOARD: u32 = 1;
export const SELF: i32 = 4;
/** What is awake of a tile. A kernel that wakes only a part must itself remember which. */
const PART: u8 = 1;
const WHOLE: u8 = 255;

/** After the nine links come the size, a bit for each link that is `MISSING`, and one for each that is wanted. */
const WIDTH: usize = 36;
const HEIGHT: usize = 38;
const MISSING_LINKS: usize = 40;
const WANTED_LINKS: usize = 42;
/** The tiles that want neighbours form a list. The host must make those before another generation is begun. */
const NEXT_WANTING: usize = 44;
export const KERNELS_OWN: usize = 48;
/**
 * A bit for each side that lies on a twisted seam: see src/steppers/grid/seams.ts. Those links always count as
 * missing, so the host hears of every change beside them. A tile that is a copy is filled by the host, and not stepped.
 */
const SEAM_LINKS: usize = 64;
const IS_COPY: usize = 66;
const HEADER_BYTES: usize = 80;

export let range: i32 = 0;
/** The longest side of a tile. */
export let side: i32 = 0;
let bufferBytes: usize = 0;
let tileBytes: usize = 0;
let firstTile: usize = 0;
/** A byte for each tile: what of it this generation must step, and what the next must. */
let awakeNow: usize = 0;
let awakeNext: usize = 0;
/** Where in a tile this generation's buffer is, and the other. */
export let present: usize = 0;
export let other: usize = 0;
export let parity: i32 = 0;
/** Tiles from this one on have never been made. */
export let used: u32 = 0;
/** No tile before `cursor`, or from `cursorEnd` on, is left to step. So a lone ant does not cost by its board. */
let cursor: u32 = 0;
let cursorEnd: u32 = 0;
/** The same for the next generation. */
let nextCursor: u32 = 0;
let nextCursorEnd: u32 = 0;
/** Whether all of the last tile that `takeTile` gave is to be stepped. */
export let isWholeTaken: bool = false;
let quietGenerations: i32 = 0;
/** The tiles taken so far in this generation, and in the whole of the last. */
let taken: u32 = 0;
let lastTaken: u32 = 0;
let firstWanting: u32 = MISSING;

// @inline
export function tileAt(tile: u32): usize {
  return firstTile + tile * tileBytes;
}

// @inline
export function neighbourOf(at: usize, direction: i32): usize {
  return tileAt(load<u32>(at + direction * 4));
}

// @inline
export function widthOf(at: usize): i32 {
  return load<u16>(at, WIDTH);
}

// @inline
export function heightOf(at: usize): i32 {
  return load<u16>(at, HEIGHT);
}

/** Lays the grid out from `start`, for as many tiles as fit in `room` bytes. Returns how many that is. */
export function layOut(start: usize, room: usize, bytes: usize, reach: i32): u32 {
  bufferBytes = bytes;
  tileBytes = HEADER_BYTES + 2 * bytes;
  range = reach;
  const capacity = <u32>(room / (tileBytes + 2));
  const flagBytes = (capacity + 16) & ~15;
  awakeNow = start;
  awakeNext = start + flagBytes;
  firstTile = awakeNext + flagBytes;
  return capacity;
}

/** The memory must reach past the two empty tiles. */
export function clear(tileSide: i32, generationParity: i32): void {
  side = tileSide;
  const stale = (used + 15) & ~15;
  memory.fill(awakeNow, 0, stale);
  memory.fill(awakeNext, 0, stale);
  present = HEADER_BYTES;
  other = HEADER_BYTES + bufferBytes;
  parity = generationParity;
  used = 0;
  firstWanting = 0;
  taken = 0;
  makeTile(MISSING, side, side);
  makeTile(OFF_BOARD, side, side);
}

/** An empty tile with no neighbours. */
export function makeTile(tile: u32, width: i32, height: i32): void {
  const at = tileAt(tile);
  memory.fill(at, 0, tileBytes);
  store<u32>(at, tile, SELF * 4);
  store<u16>(at, width, WIDTH);
  store<u16>(at, height, HEIGHT);
  store<u16>(at, <i32>511 ^ (1 << SELF), MISSING_LINKS);
  store<u8>(awakeNow + tile, WHOLE);
  store<u8>(awakeNext + tile, WHOLE);
  used = max(used, tile + 1);
  lookEverywhere();
}

/** For when tiles have been woken from outside, in this generation and the next. */
function lookEverywhere(): void {
  cursor = 0;
  cursorEnd = used;
  nextCursor = 0;
  nextCursorEnd = used;
  quietGenerations = 0;
}

/** To be called before the tile is linked. */
export function setSeams(tile: u32, sides: i32, isCopy: bool): void {
  store<u16>(tileAt(tile), sides, SEAM_LINKS);
  store<bool>(tileAt(tile), isCopy, IS_COPY);
}

// @inline
export function isCopy(at: usize): bool {
  return load<bool>(at, IS_COPY);
}

/** For a tile that is a copy, when some of its cells have been set. It is one cell thick. */
export function noteCopied(at: usize, first: i32, last: i32): void {
  const lowest = min(first, last);
  const highest = max(first, last);
  if (widthOf(at) === 1) disturb(at, 0, lowest, 0, highest);
  else disturb(at, lowest, 0, highest, 0);
}

function setLink(tile: u32, direction: i32, neighbour: u32): void {
  const at = tileAt(tile);
  const others = <i32>load<u16>(at, MISSING_LINKS) & ~(1 << direction);
  store<u32>(at + direction * 4, neighbour);
  store<u16>(
    at,
    others | (i32(neighbour === MISSING) << direction) | load<u16>(at, SEAM_LINKS),
    MISSING_LINKS,
  );
}

export function link(tile: u32, direction: i32, neighbour: u32): void {
  setLink(tile, direction, neighbour);
  setLink(neighbour, 8 - direction, tile);
}

function isBlank(from: usize, bytes: usize): bool {
  for (let at = from; at < from + bytes; at += 16) if (v128.any_true(v128.load(at))) return false;
  return true;
}

/** A tile of a rule table that has only just emptied does not count yet, as its buffer still notes the change. */
export function isEmpty(tile: u32): bool {
  return isCopy(tileAt(tile)) || isBlank(tileAt(tile) + present, bufferBytes);
}

/** Unlinks a tile if it sleeps empty, and says whether it did. */
export function dropIfIdle(tile: u32): bool {
  const at = tileAt(tile);
  if (load<u8>(awakeNow + tile) | load<u8>(awakeNext + tile)) return false;
  if (!isBlank(at + HEADER_BYTES, 2 * bufferBytes)) return false;
  for (let direction = 0; direction < 9; direction++)
    setLink(load<u32>(at + direction * 4), 8 - direction, MISSING);
  return true;
}

/** Waking `OFF_BOARD` does nothing, which saves a branch that could not be predicted. */
// @inline
function wakeOne(at: usize, awake: usize, directions: i32, direction: i32): void {
  store<u8>(
    awake + select<u32>(load<u32>(at + direction * 4), OFF_BOARD, directions & (1 << direction)),
    WHOLE,
  );
}

// @inline
function wake(at: usize, awake: usize, directions: i32): void {
  wakeOne(at, awake, directions, 0);
  wakeOne(at, awake, directions, 1);
  wakeOne(at, awake, directions, 2);
  wakeOne(at, awake, directions, 3);
  wakeOne(at, awake, directions, 4);
  wakeOne(at, awake, directions, 5);
  wakeOne(at, awake, directions, 6);
  wakeOne(at, awake, directions, 7);
  wakeOne(at, awake, directions, 8);
  want(at, directions);
}

// @inline
function want(at: usize, directions: i32): void {
  const missing = directions & load<u16>(at, MISSING_LINKS);
  if (missing === 0) return;
  const wanted = <i32>load<u16>(at, WANTED_LINKS);
  // The tile's own bit says that it is on the list.
  store<u16>(at, wanted | missing | (1 << SELF), WANTED_LINKS);
  if (wanted !== 0) return;
  store<u32>(at, firstWanting, NEXT_WANTING);
  firstWanting = load<u32>(at, SELF * 4);
}

/** A neighbour that is wanted and still missing, as 16 times the tile plus the direction. 0 if there is none. */
export function nextWanted(): u32 {
  for (; firstWanting !== MISSING; firstWanting = load<u32>(tileAt(firstWanting), NEXT_WANTING)) {
    const at = tileAt(firstWanting);
    const missing = <u32>(load<u16>(at, WANTED_LINKS) & load<u16>(at, MISSING_LINKS));
    if (missing !== 0) return firstWanting * 16 + ctz(missing);
    store<u16>(at, 0, WANTED_LINKS);
  }
  return 0;
}

/** For a side on a seam, once its cells have been copied. */
export function forgetWant(tile: u32, direction: i32): void {
  store<u16>(tileAt(tile), <i32>load<u16>(tileAt(tile), WANTED_LINKS) & ~(1 << direction), WANTED_LINKS);
}

/** Wakes, for the next generation, the tiles that will see what a step changed: a bit for each direction. */
// @inline
export function wakeReaders(at: usize, directions: i32): void {
  wake(at, awakeNext, directions);
  nextCursor = 0;
  nextCursorEnd = used;
}

/** As `wakeReaders`, for a part of one neighbour. */
// @inline
export function wakePart(at: usize, direction: i32): void {
  const tile = load<u32>(at + direction * 4);
  store<u8>(awakeNext + tile, load<u8>(awakeNext + tile) | PART);
  nextCursor = min(nextCursor, tile);
  nextCursorEnd = max(nextCursorEnd, tile + 1);
  want(at, 1 << direction);
}

/** The directions of the tiles that can see into a box of this one. */
// @inline
export function readersOf(at: usize, left: i32, top: i32, right: i32, bottom: i32): i32 {
  const row = i32(left < range) | 2 | (i32(right >= widthOf(at) - range) << 2);
  return (top < range ? row : 0) | (row << 3) | (bottom >= heightOf(at) - range ? row << 6 : 0);
}

/** For an edit within a box of a tile. It may come in the middle of a generation. */
export function disturb(at: usize, left: i32, top: i32, right: i32, bottom: i32): void {
  wake(at, awakeNow, readersOf(at, left, top, right, bottom));
  store<u8>(awakeNext + load<u32>(at, SELF * 4), WHOLE);
  lookEverywhere();
}

/** The address of the next awake tile, which goes to sleep unless it is woken again. 0 if none is left. */
// @inline
export function takeTile(): usize {
  while (cursor < cursorEnd) {
    const tile = cursor;
    const awake = load<u8>(awakeNow + tile);
    if (awake === 0) {
      cursor += ctz(~i8x16.bitmask(i8x16.eq(v128.load(awakeNow + tile), i8x16.splat(0))));
      continue;
    }
    cursor++;
    store<u8>(awakeNow + tile, 0);
    if (tile <= OFF_BOARD || isCopy(tileAt(tile))) continue;
    isWholeTaken = awake === WHOLE;
    quietGenerations = -1;
    taken++;
    return tileAt(tile);
  }
  return 0;
}

/** Ends a generation in which no tile is left awake. False if the host must act before the next. */
// @inline
export function endGeneration(): bool {
  const awake = awakeNow;
  awakeNow = awakeNext;
  awakeNext = awake;
  const buffer = present;
  present = other;
  other = buffer;
  parity ^= 1;
  cursor = nextCursor;
  cursorEnd = nextCursorEnd;
  nextCursor = used;
  nextCursorEnd = 0;
  quietGenerations++;
  lastTaken = taken;
  taken = 0;
  return firstWanting === MISSING && !isSettled();
}

export function isInGeneration(): bool {
  return taken > 0;
}

export function awakeTiles(): u32 {
  return lastTaken;
}

/** True once every tile sleeps: the board then repeats every two generations. */
export function isSettled(): bool {
  return quietGenerations >= 2;
}

// @inline
export function sumOfBytes(bytes: v128): u64 {
  const words = i32x4.extadd_pairwise_i16x8_u(i16x8.extadd_pairwise_i8x16_u(bytes));
  const pair = <u64>i64x2.extract_lane(words, 0) + <u64>i64x2.extract_lane(words, 1);
  return (pair >> 32) + <u32>pair;
}
