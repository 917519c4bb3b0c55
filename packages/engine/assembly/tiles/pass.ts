/**
 * One pass: every awake tile goes on by one or two generations, into its other buffer.
 *
 * A tile and a rim of four cells from three neighbours fill one window, which is enough for two generations, so
 * the gathering and the waking are paid for half as often. A tile that comes out as it did two passes ago wakes
 * nobody: still lifes, blinkers and period-4 oscillators sleep. Waking is a plain store of a byte, so threads
 * need no locks, and tiles are visited in the order in which they lie in memory.
 */
import { advanceWindows, VECTOR_OFFSETS, WINDOW_BYTES } from "../window";
import { isMemoAwake, recall, remember } from "./memo";
import { BATCH, RESULTS, SCRAP, scratchOf, TILES, WINDOWS } from "./scratch";
import { bufferOf, linkOf } from "./store";
import { lanesInBoth, reachOf, sharedColumns, sharedLane } from "./wake";

// The pass in hand, in memory so that every thread sees it.
export const PHASE: usize = 1024;
export const GENERATIONS: usize = 1028;
export const PARITY: usize = 1032;
/** The awake bytes that this pass uses up, and those that it sets. */
export const AWAKE_NOW: usize = 1036;
export const AWAKE_NEXT: usize = 1040;
/** A want is a tile, times 16, plus the reach of its change: it has a reader that must first be made. */
export const WANTS: usize = 1044;
export const WANT_COUNT: usize = 1088;
/** Constants, which the compilers would rebuild at every use if they were not in memory. */
const TILE_MASK: usize = 1152;
const SHARED_COLUMNS: usize = 1168;

export function storeConstants(): void {
  v128.store(TILE_MASK, i16x8(0x3fff, 0x3fff, 0x3fff, 0x3fff, 0x3fff, 0x3fff, 0x3fff, 0));
  v128.store(SHARED_COLUMNS, i16x8.splat(sharedColumns(0)));
  v128.store(SHARED_COLUMNS + 16, i16x8.splat(sharedColumns(1)));
}

/** Fills the windows in phase 0, when a tile is at the top left of its window. */
function gatherForward(scratch: usize, count: u32): void {
  let window = scratch + WINDOWS;
  for (let place = scratch, end = scratch + count * 4; place < end; place += 4, window += WINDOW_BYTES) {
    const tile = load<u32>(place, TILES);
    const links = linkOf(tile, 0, 1);
    const own = bufferOf(tile, 0);
    const east = bufferOf(load<u32>(links, 0), 0);
    const south = bufferOf(load<u32>(links, 4), 0);
    const southEast = bufferOf(load<u32>(links, 8), 0);
    for (const at of VECTOR_OFFSETS) {
      const left = v128.load16_lane(south, v128.load(own, at), 7, at);
      const right = v128.load16_lane(southEast, v128.load(east, at), 7, at);
      v128.store(window, v128.or(left, i16x8.shl(right, 14)), at);
    }
  }
}

/** Fills the windows in phase 1, when a tile is at the bottom right. Sources start a lane early. */
function gatherBack(scratch: usize, count: u32): void {
  let window = scratch + WINDOWS;
  for (let place = scratch, end = scratch + count * 4; place < end; place += 4, window += WINDOW_BYTES) {
    const tile = load<u32>(place, TILES);
    const links = linkOf(tile, 1, 1);
    const own = bufferOf(tile, 1) - 2;
    const west = bufferOf(load<u32>(links, 0), 1) - 2;
    const north = bufferOf(load<u32>(links, 4), 1) - 2;
    const northWest = bufferOf(load<u32>(links, 8), 1) - 2;
    for (const at of VECTOR_OFFSETS) {
      const left = v128.load16_lane(northWest, v128.load(west, at), 0, at + 14);
      const right = v128.load16_lane(north, v128.load(own, at), 0, at + 14);
      v128.store(window, v128.or(i16x8.shr_u(left, 12), i16x8.shl(right, 2)), at);
    }
  }
}

/** Puts each result in its tile's other buffer, and wakes the tiles that will see a change. */
// @inline
function deliver(scratch: usize, count: u32, phase: i32): void {
  const mask = v128.load(TILE_MASK);
  const edgeColumns = v128.load(SHARED_COLUMNS + <usize>(1 - phase) * 16);
  const edgeLane = sharedLane(1 - phase);
  const awake = load<usize>(AWAKE_NEXT);
  const nobody = scratch + SCRAP - awake;
  for (let place = scratch, end = scratch + count * 4; place < end; place += 4) {
    const tile = load<u32>(place, TILES);
    const result = load<usize>(place, RESULTS);
    const target = bufferOf(tile, 1 - phase);
    let changes = i32x4.splat(0);
    for (const at of VECTOR_OFFSETS) {
      const cells = v128.and(v128.load(result, at), mask);
      changes = v128.or(changes, v128.xor(cells, v128.load(target, at)));
      v128.store(target, cells, at);
    }

    // The tiles that read the new buffer are the three that were just read. One that need not wake is replaced
    // by a byte that nobody reads, so there is no branch to mispredict.
    const lanes = lanesInBoth(changes, v128.and(changes, edgeColumns));
    const links = linkOf(tile, phase, 1);
    const beside = select<u32>(load<u32>(links, 0), nobody, lanes & 0xff00);
    const upDown = select<u32>(load<u32>(links, 4), nobody, lanes & edgeLane);
    const diagonal = select<u32>(load<u32>(links, 8), nobody, lanes & (edgeLane << 8));
    store<u8>(awake + select<u32>(tile, nobody, lanes), 1);
    store<u8>(awake + beside, 1);
    store<u8>(awake + upDown, 1);
    store<u8>(awake + diagonal, 1);
    // Zero if a reader is missing. Overflow can make it zero too, which does no harm.
    if (beside * upDown * diagonal === 0)
      store<u32>(
        load<usize>(WANTS) + atomic.add<u32>(WANT_COUNT, 1) * 4,
        tile * 16 + reachOf(lanes, 1 - phase),
      );
  }
}

// Each phase has its own copy, with its constants built in.

function deliverForward(scratch: usize, count: u32): void {
  deliver(scratch, count, 0);
}

function deliverBack(scratch: usize, count: u32): void {
  deliver(scratch, count, 1);
}

function stepBatch(thread: u32, count: u32): void {
  const scratch = scratchOf(thread);
  const phase = load<i32>(PHASE);
  if (phase === 0) gatherForward(scratch, count);
  else gatherBack(scratch, count);

  const usesMemo = isMemoAwake(thread, count);
  let misses: u32 = 0;
  if (usesMemo) misses = recall(thread, count, load<i32>(GENERATIONS), load<i32>(PARITY));
  else {
    const windows = scratch + WINDOWS;
    advanceWindows(windows, windows + count * WINDOW_BYTES, load<i32>(GENERATIONS), load<i32>(PARITY));
    for (let place: u32 = 0; place < count; place++)
      store<usize>(scratch + place * 4, windows + place * WINDOW_BYTES, RESULTS);
  }

  if (phase === 0) deliverForward(scratch, count);
  else deliverBack(scratch, count);
  if (usesMemo) remember(thread, count, misses);
}

/** Clears 16 awake bytes, and returns a bit for each that was set. */
// @inline
function takeAwake(at: usize): u64 {
  const bits = <u64>(<u32>i8x16.bitmask(i16x8.shl(v128.load(at), 7)));
  v128.store(at, i32x4.splat(0));
  return bits;
}

/** Steps the awake tiles from a multiple of 64 up to `to`, and returns how many there were. */
export function stepRange(from: u32, to: u32, thread: u32): u32 {
  const list = scratchOf(thread) + TILES;
  const awakeNow = load<usize>(AWAKE_NOW);
  let end = list;
  let stepped: u32 = 0;
  for (let group = from; group < to; group += 64) {
    const at = awakeNow + group;
    const any = v128.or(
      v128.or(v128.load(at, 0), v128.load(at, 16)),
      v128.or(v128.load(at, 32), v128.load(at, 48)),
    );
    if (!v128.any_true(any)) continue;
    let awake =
      takeAwake(at) | (takeAwake(at + 16) << 16) | (takeAwake(at + 32) << 32) | (takeAwake(at + 48) << 48);
    stepped += <u32>popcnt(awake);
    for (; awake !== 0; awake &= awake - 1) {
      store<u32>(end, group + <u32>ctz(awake));
      end += 4;
      if (end < list + BATCH * 4) continue;
      stepBatch(thread, BATCH);
      end = list;
    }
  }
  if (end > list) stepBatch(thread, (end - list) / 4);
  return stepped;
}
