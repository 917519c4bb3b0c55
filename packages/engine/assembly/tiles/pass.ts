/**
 * One pass: every awake tile goes on by one or two generations, into its other buffer.
 *
 * A tile and a rim of four cells from three neighbours fill one window, which is enough for two generations, so
 * the gathering and the waking are paid for half as often. A tile that comes out as it did two passes ago wakes
 * nobody: still lifes, blinkers and period-4 oscillators sleep. Waking is a plain store of a byte, so threads
 * need no locks, and tiles are visited in the order in which they lie in memory.
 */
import { slideWindow, stepWindow, WINDOW_BYTES } from "../window";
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

/** One vector of the window. From phase 0 the tile is at its top left, and from phase 1 at its bottom right. */
// @inline
function gather(
  window: usize,
  own: usize,
  beside: usize,
  upDown: usize,
  diagonal: usize,
  phase: i32,
  at: usize,
): void {
  if (phase === 0) {
    const left = v128.load16_lane(upDown + at, v128.load(own + at), 7);
    const right = v128.load16_lane(diagonal + at, v128.load(beside + at), 7);
    v128.store(window + at, v128.or(left, i16x8.shl(right, 14)));
  } else {
    const left = v128.load16_lane(diagonal + at + 12, v128.load(beside + at - 2), 0);
    const right = v128.load16_lane(upDown + at + 12, v128.load(own + at - 2), 0);
    v128.store(window + at, v128.or(i16x8.shr_u(left, 12), i16x8.shl(right, 2)));
  }
}

/** Writes one vector of the result, and returns the cells in which it differs from what was there. */
// @inline
function deliver(window: usize, target: usize, mask: v128, at: usize): v128 {
  const cells = v128.and(v128.load(window + at), mask);
  const changes = v128.xor(cells, v128.load(target + at));
  v128.store(target + at, cells);
  return changes;
}

// @inline
function stepTile(tile: u32, window: usize, phase: i32): void {
  const besideTile = load<u32>(linkOf(tile, phase, 1));
  const upDownTile = load<u32>(linkOf(tile, phase, 2));
  const diagonalTile = load<u32>(linkOf(tile, phase, 3));
  const own = bufferOf(tile, phase);
  const beside = bufferOf(besideTile, phase);
  const upDown = bufferOf(upDownTile, phase);
  const diagonal = bufferOf(diagonalTile, phase);
  gather(window, own, beside, upDown, diagonal, phase, 0);
  gather(window, own, beside, upDown, diagonal, phase, 16);
  gather(window, own, beside, upDown, diagonal, phase, 32);
  gather(window, own, beside, upDown, diagonal, phase, 48);
  gather(window, own, beside, upDown, diagonal, phase, 64);
  gather(window, own, beside, upDown, diagonal, phase, 80);
  gather(window, own, beside, upDown, diagonal, phase, 96);
  gather(window, own, beside, upDown, diagonal, phase, 112);

  stepWindow(window, load<i32>(PARITY));
  if (load<i32>(GENERATIONS) === 2) stepWindow(window, load<i32>(PARITY) ^ 1);
  else slideWindow(window);

  const target = bufferOf(tile, 1 - phase);
  const mask = v128.load(TILE_MASK);
  let changes = deliver(window, target, mask, 0);
  changes = v128.or(changes, deliver(window, target, mask, 16));
  changes = v128.or(changes, deliver(window, target, mask, 32));
  changes = v128.or(changes, deliver(window, target, mask, 48));
  changes = v128.or(changes, deliver(window, target, mask, 64));
  changes = v128.or(changes, deliver(window, target, mask, 80));
  changes = v128.or(changes, deliver(window, target, mask, 96));
  changes = v128.or(changes, deliver(window, target, mask, 112));

  // The tiles that read the new buffer are the three that were just read. One that need not wake is replaced
  // by this tile, and this tile, if nothing changed, by a byte that nobody reads: no branch to mispredict.
  const lanes = lanesIn(changes);
  const besideLanes = lanesIn(v128.and(changes, v128.load(SHARED_COLUMNS + <usize>(1 - phase) * 16)));
  const awake = load<usize>(AWAKE_NEXT);
  const self = select<u32>(tile, <u32>(window + WINDOW_BYTES - awake), lanes);
  const first = select<u32>(besideTile, self, besideLanes);
  const second = select<u32>(upDownTile, self, lanes & sharedLane(1 - phase));
  const third = select<u32>(diagonalTile, self, besideLanes & sharedLane(1 - phase));
  store<u8>(awake + self, 1);
  store<u8>(awake + first, 1);
  store<u8>(awake + second, 1);
  store<u8>(awake + third, 1);
  if (min(first, min(second, third)) === 0) addWant(tile, reachOf(changes, 1 - phase));
}

function addWant(tile: u32, reach: i32): void {
  store<u32>(load<usize>(WANTS) + atomic.add<u32>(WANT_COUNT, 1) * 4, tile * 16 + reach);
}

/** `from` is a multiple of 64. */
// @inline
function stepAwake(from: u32, to: u32, window: usize, phase: i32): u32 {
  let stepped: u32 = 0;
  for (let group = from; group < to; group += 64) {
    const at = load<usize>(AWAKE_NOW) + group;
    const a = v128.load(at, 0);
    const b = v128.load(at, 16);
    const c = v128.load(at, 32);
    const d = v128.load(at, 48);
    if (!v128.any_true(v128.or(v128.or(a, b), v128.or(c, d)))) continue;
    let awake = bitsOf(a) | (bitsOf(b) << 16) | (bitsOf(c) << 32) | (bitsOf(d) << 48);
    for (let offset: usize = 0; offset < 64; offset += 16) v128.store(at + offset, i32x4.splat(0));
    stepped += <u32>popcnt(awake);
    for (; awake !== 0; awake &= awake - 1) stepTile(group + <u32>ctz(awake), window, phase);
  }
  return stepped;
}

// @inline
function bitsOf(awakeBytes: v128): u64 {
  return <u64>(<u32>i8x16.bitmask(i16x8.shl(awakeBytes, 7)));
}

/** Steps the awake tiles in a range, using `window` as scratch, and returns how many there were. */
export function stepRange(from: u32, to: u32, window: usize): u32 {
  return load<i32>(PHASE) === 0 ? stepAwake(from, to, window, 0) : stepAwake(from, to, window, 1);
}
