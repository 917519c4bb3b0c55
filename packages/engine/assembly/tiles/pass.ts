/**
 * One pass: every awake tile goes on by one or two generations, into its other buffer.
 *
 * A tile and a rim of four cells from three neighbours fill one window, which is enough for two generations, so
 * the gathering and the waking are paid for half as often. A tile that comes out as it did two passes ago wakes
 * nobody: still lifes, blinkers and period-4 oscillators sleep. Waking is a plain store of a byte, so threads
 * need no locks, and tiles are visited in the order in which they lie in memory.
 */
import { slideWindows, stepWindows, WINDOW_BYTES } from "../window";
import { bufferOf, linkOf } from "./store";
import { lanesIn, reachOf, sharedColumns, sharedLane } from "./wake";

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

/** Tiles go through each stage in batches. A thread's scratch space holds their windows and then their numbers. */
const BATCH: usize = 16;
const LISTED: usize = BATCH * WINDOW_BYTES;
const SCRAP_BYTE: usize = LISTED + BATCH * 4;

/** One vector of a window in phase 0, when the tile is at its top left. */
// @inline
function gatherForward(to: usize, own: usize, east: usize, south: usize, southEast: usize, at: usize): void {
  const left = v128.load16_lane(south + at, v128.load(own + at), 7);
  const right = v128.load16_lane(southEast + at, v128.load(east + at), 7);
  v128.store(to + at, v128.or(left, i16x8.shl(right, 14)));
}

/** One vector of a window in phase 1, when the tile is at its bottom right. Sources start a lane early. */
// @inline
function gatherBack(to: usize, own: usize, west: usize, north: usize, northWest: usize, at: usize): void {
  const left = v128.load16_lane(northWest + at + 14, v128.load(west + at), 0);
  const right = v128.load16_lane(north + at + 14, v128.load(own + at), 0);
  v128.store(to + at, v128.or(i16x8.shr_u(left, 12), i16x8.shl(right, 2)));
}

function gatherAllForward(window: usize, list: usize, end: usize): void {
  for (; list < end; list += 4, window += WINDOW_BYTES) {
    const tile = load<u32>(list);
    const own = bufferOf(tile, 0);
    const east = bufferOf(load<u32>(linkOf(tile, 0, 1)), 0);
    const south = bufferOf(load<u32>(linkOf(tile, 0, 2)), 0);
    const southEast = bufferOf(load<u32>(linkOf(tile, 0, 3)), 0);
    gatherForward(window, own, east, south, southEast, 0);
    gatherForward(window, own, east, south, southEast, 16);
    gatherForward(window, own, east, south, southEast, 32);
    gatherForward(window, own, east, south, southEast, 48);
    gatherForward(window, own, east, south, southEast, 64);
    gatherForward(window, own, east, south, southEast, 80);
    gatherForward(window, own, east, south, southEast, 96);
    gatherForward(window, own, east, south, southEast, 112);
  }
}

function gatherAllBack(window: usize, list: usize, end: usize): void {
  for (; list < end; list += 4, window += WINDOW_BYTES) {
    const tile = load<u32>(list);
    const own = bufferOf(tile, 1) - 2;
    const west = bufferOf(load<u32>(linkOf(tile, 1, 1)), 1) - 2;
    const north = bufferOf(load<u32>(linkOf(tile, 1, 2)), 1) - 2;
    const northWest = bufferOf(load<u32>(linkOf(tile, 1, 3)), 1) - 2;
    gatherBack(window, own, west, north, northWest, 0);
    gatherBack(window, own, west, north, northWest, 16);
    gatherBack(window, own, west, north, northWest, 32);
    gatherBack(window, own, west, north, northWest, 48);
    gatherBack(window, own, west, north, northWest, 64);
    gatherBack(window, own, west, north, northWest, 80);
    gatherBack(window, own, west, north, northWest, 96);
    gatherBack(window, own, west, north, northWest, 112);
  }
}

/** Writes two vectors of the result, and returns the cells in which they differ from what was there. */
// @inline
function deliver(window: usize, target: usize, mask: v128, at: usize): v128 {
  const even = v128.and(v128.load(window + at), mask);
  const odd = v128.and(v128.load(window + at + 16), mask);
  const changes = v128.or(v128.xor(even, v128.load(target + at)), v128.xor(odd, v128.load(target + at + 16)));
  v128.store(target + at, even);
  v128.store(target + at + 16, odd);
  return changes;
}

function deliverAll(window: usize, list: usize, end: usize, phase: i32): void {
  const mask = v128.load(TILE_MASK);
  const edgeColumns = v128.load(SHARED_COLUMNS + <usize>(1 - phase) * 16);
  const edgeLane = sharedLane(1 - phase);
  const awake = load<usize>(AWAKE_NEXT);
  const nobody = <u32>(window + SCRAP_BYTE - awake);
  for (; list < end; list += 4, window += WINDOW_BYTES) {
    const tile = load<u32>(list);
    const target = bufferOf(tile, 1 - phase);
    const upper = v128.or(deliver(window, target, mask, 0), deliver(window, target, mask, 32));
    const changes = v128.or(
      upper,
      v128.or(deliver(window, target, mask, 64), deliver(window, target, mask, 96)),
    );

    // The tiles that read the new buffer are the three that were just read. One that need not wake is replaced
    // by a byte that nobody reads, so there is no branch to mispredict.
    const lanes = lanesIn(changes);
    const besideLanes = lanesIn(v128.and(changes, edgeColumns));
    const links = linkOf(tile, phase, 1);
    const beside = select<u32>(load<u32>(links, 0), nobody, besideLanes);
    const upDown = select<u32>(load<u32>(links, 4), nobody, lanes & edgeLane);
    const diagonal = select<u32>(load<u32>(links, 8), nobody, besideLanes & edgeLane);
    store<u8>(awake + select<u32>(tile, nobody, lanes), 1);
    store<u8>(awake + beside, 1);
    store<u8>(awake + upDown, 1);
    store<u8>(awake + diagonal, 1);
    if (beside === 0 || upDown === 0 || diagonal === 0) {
      store<u32>(
        load<usize>(WANTS) + atomic.add<u32>(WANT_COUNT, 1) * 4,
        tile * 16 + reachOf(changes, 1 - phase),
      );
    }
  }
}

function stepBatch(windows: usize, list: usize, end: usize): void {
  const phase = load<i32>(PHASE);
  const windowsEnd = windows + (end - list) * (WINDOW_BYTES / 4);
  if (phase === 0) gatherAllForward(windows, list, end);
  else gatherAllBack(windows, list, end);
  stepWindows(windows, windowsEnd, load<i32>(PARITY));
  if (load<i32>(GENERATIONS) === 2) stepWindows(windows, windowsEnd, load<i32>(PARITY) ^ 1);
  else slideWindows(windows, windowsEnd);
  deliverAll(windows, list, end, phase);
}

/** Clears 16 awake bytes, and returns a bit for each that was set. */
// @inline
function takeAwake(at: usize): u64 {
  const bits = <u64>(<u32>i8x16.bitmask(i16x8.shl(v128.load(at), 7)));
  v128.store(at, i32x4.splat(0));
  return bits;
}

/** Steps the awake tiles from a multiple of 64 up to `to`, and returns how many there were. */
export function stepRange(from: u32, to: u32, scratch: usize): u32 {
  const list = scratch + LISTED;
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
      stepBatch(scratch, list, end);
      end = list;
    }
  }
  if (end > list) stepBatch(scratch, list, end);
  return stepped;
}
