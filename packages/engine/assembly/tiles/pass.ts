/**
 * One pass: every awake tile goes on by one or two generations, into its other buffer.
 *
 * A tile and a rim of four cells from three neighbours fill one window, which is enough for two generations, so
 * the gathering and the waking are paid for half as often. A tile that comes out as it did two passes ago wakes
 * nobody: still lifes, blinkers and period-4 oscillators sleep. Waking is a plain store of a byte, so threads
 * need no locks, and tiles are visited in the order in which they lie in memory.
 */
import { slideWindows, stepWindows, VECTOR_OFFSETS, WINDOW_BYTES } from "../window";
import { gatherBack, gatherForward, tileMask } from "./gather";
import { stepBatchByName } from "./memo";
import {
  AWAKE_NEXT,
  AWAKE_NOW,
  BATCH,
  GENERATIONS,
  PARITY,
  PHASE,
  SCRAP,
  scratchOf,
  SEAMS,
  TILES,
  WINDOWS,
} from "./scratch";
import { bufferOf, columnOf, linkOf, rowOf, SIDE } from "./store";
import { afterBatchByName, isByName, sample } from "./memo-policy";
import { lanesInBoth, sharedColumns, sharedLane, wakeAfterStep } from "./wake";
import { edgesFrom, holdsWindow, maskOf, WALLED } from "./walls";

/** Constants, which the compilers would rebuild at every use if they were not in memory. */
const TILE_MASK: usize = 1152;
const SHARED_COLUMNS: usize = 1168;

export function storeConstants(): void {
  v128.store(TILE_MASK, tileMask());
  v128.store(SHARED_COLUMNS, i16x8.splat(sharedColumns(0)));
  v128.store(SHARED_COLUMNS + 16, i16x8.splat(sharedColumns(1)));
}

// @inline
function gather(scratch: usize, count: u32, phase: i32): void {
  const early = <usize>phase * 2;
  let window = scratch + WINDOWS;
  for (let place = scratch, end = scratch + count * 4; place < end; place += 4, window += WINDOW_BYTES) {
    const tile = load<u32>(place, TILES);
    const links = linkOf(tile, phase, 1);
    const own = bufferOf(tile, phase) - early;
    const beside = bufferOf(load<u32>(links, 0), phase) - early;
    const upDown = bufferOf(load<u32>(links, 4), phase) - early;
    const diagonal = bufferOf(load<u32>(links, 8), phase) - early;
    if (phase === 0) gatherForward(window, own, beside, upDown, diagonal);
    else gatherBack(window, own, beside, upDown, diagonal);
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
  let result = scratch + WINDOWS;
  for (let place = scratch, end = scratch + count * 4; place < end; place += 4, result += WINDOW_BYTES) {
    const tile = load<u32>(place, TILES);
    const target = bufferOf(tile, 1 - phase);
    let changes = i32x4.splat(0);
    for (const at of VECTOR_OFFSETS) {
      const cells = v128.and(v128.load(result, at), mask);
      changes = v128.or(changes, v128.xor(cells, v128.load(target, at)));
      v128.store(target, cells, at);
    }
    const lanes = lanesInBoth(changes, v128.and(changes, edgeColumns));
    wakeAfterStep(
      tile,
      phase,
      awake,
      nobody,
      lanes,
      lanes & 0xff00,
      lanes & edgeLane,
      lanes & (edgeLane << 8),
    );
  }
}

/** Between a pass's generations, when each window starts `offset` cells from its tile's place in phase 0. */
function clearOutside(scratch: usize, count: u32, offset: i32): void {
  for (let place: u32 = 0; place < count; place++) {
    const tile = load<u32>(scratch + place * 4, TILES);
    const edges = edgesFrom(columnOf(tile) * SIDE + offset, rowOf(tile) * SIDE + offset);
    if (holdsWindow(edges)) continue;
    const window = scratch + WINDOWS + place * WINDOW_BYTES;
    for (const at of VECTOR_OFFSETS)
      v128.store(window, v128.and(v128.load(window, at), maskOf(edges, at / 16)), at);
  }
}

// @inline
function stepCells(scratch: usize, count: u32, phase: i32): void {
  const windows = scratch + WINDOWS;
  gather(scratch, count, phase);
  const end = windows + count * WINDOW_BYTES;
  stepWindows(windows, end, load<i32>(PARITY));
  if (load<i32>(SEAMS) === WALLED) clearOutside(scratch, count, 1 - phase * 2);
  if (load<i32>(GENERATIONS) === 2) stepWindows(windows, end, load<i32>(PARITY) ^ 1);
  else slideWindows(windows, end);
  deliver(scratch, count, phase);
}

// Each phase has its own copy, with its constants built in.

function stepForward(scratch: usize, count: u32): void {
  stepCells(scratch, count, 0);
}

function stepBack(scratch: usize, count: u32): void {
  stepCells(scratch, count, 1);
}

function stepBatch(thread: u32, count: u32): void {
  if (isByName) {
    stepBatchByName(count);
    afterBatchByName(count);
    return;
  }
  if (load<i32>(PHASE) === 0) stepForward(scratchOf(thread), count);
  else stepBack(scratchOf(thread), count);
  if (thread === 0) sample(scratchOf(0) + WINDOWS + (count - 1) * WINDOW_BYTES);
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
