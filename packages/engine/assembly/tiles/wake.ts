/**
 * Who must be stepped next. A tile's buffer always equals what stepping it would give, unless it is marked
 * awake; that holds for missing tiles too, whose buffers count as empty.
 */
import { WANT_COUNT, WANTS } from "./scratch";
import { awakeBytes, columnOf, linkOf, obtainTile, rowOf } from "./store";

/** Bits 1 to 3 of a reach stand for the directions whose tiles read the cells in question. */
const BESIDE: i32 = 2;
const ABOVE_OR_BELOW: i32 = 4;
const DIAGONAL: i32 = 8;

/** Set once a tile was needed and could not be made. The board is whole, but cannot go on. */
export let isFull: bool = false;

export function setFull(value: bool): void {
  isFull = value;
}

/** A bit for each lane that is not zero, with those of `edge` in the high byte. Lanes are groups of four rows. */
// @inline
export function lanesInBoth(cells: v128, edge: v128): i32 {
  return i8x16.bitmask(i8x16.eq(i8x16.narrow_i16x8_s(cells, edge), i8x16.splat(0))) ^ 0xffff;
}

/** The four columns of a buffer that the tile beside it reads. */
// @inline
export function sharedColumns(phase: i32): i16 {
  return phase === 0 ? 0x0003 : 0x3000;
}

/** The lane of a buffer that the tile above or below it reads. */
// @inline
export function sharedLane(phase: i32): i32 {
  return phase === 0 ? 1 : 1 << 6;
}

/** Each argument is non-zero if that part of a buffer changed. */
// @inline
function reachOf(side: u32, rim: u32, corner: u32): i32 {
  return (side ? BESIDE : 0) | (rim ? ABOVE_OR_BELOW : 0) | (corner ? DIAGONAL : 0);
}

/**
 * Wakes the readers of what a pass from `phase` changed: the tile, and the three that it has just read. One that
 * need not wake is replaced by `nobody`, whose byte is never read, so there is no branch to mispredict.
 */
// @inline
export function wakeAfterStep(
  tile: u32,
  phase: i32,
  awake: usize,
  nobody: u32,
  anywhere: u32,
  side: u32,
  rim: u32,
  corner: u32,
): void {
  const links = linkOf(tile, phase, 1);
  const beside = select<u32>(load<u32>(links, 0), nobody, side);
  const upDown = select<u32>(load<u32>(links, 4), nobody, rim);
  const diagonal = select<u32>(load<u32>(links, 8), nobody, corner);
  store<u8>(awake + select<u32>(tile, nobody, anywhere), 1);
  store<u8>(awake + beside, 1);
  store<u8>(awake + upDown, 1);
  store<u8>(awake + diagonal, 1);
  // Zero if a reader is missing. Overflow can make it zero too, which does no harm.
  if (beside * upDown * diagonal === 0)
    store<u32>(
      load<usize>(WANTS) + atomic.add<u32>(WANT_COUNT, 1) * 4,
      tile * 16 + reachOf(side, rim, corner),
    );
}

/** Wakes the neighbours in `reach` of a buffer, making those that are missing. `tile` must be awake. */
export function wakeReaders(tile: u32, phase: i32, reach: i32): void {
  const sign = 2 * phase - 1;
  for (let direction = 1; direction <= 3 && !isFull; direction++) {
    if (!(reach & (1 << direction))) continue;
    let reader = load<u32>(linkOf(tile, 1 - phase, direction));
    if (reader === 0) {
      reader = obtainTile(columnOf(tile) + sign * (direction & 1), rowOf(tile) + sign * (direction >> 1));
    }
    if (reader === 0) isFull = true;
    else store<u8>(awakeBytes(phase) + reader, 1);
  }
}

/** To be called when `cells`, a buffer's vectors ORed together, have changed other than by a pass. */
export function disturb(tile: u32, phase: i32, cells: v128): void {
  store<u8>(awakeBytes(0) + tile, 1);
  store<u8>(awakeBytes(1) + tile, 1);
  const lanes = lanesInBoth(cells, v128.and(cells, i16x8.splat(sharedColumns(phase))));
  wakeReaders(tile, phase, reachOf(lanes >> 8, lanes & sharedLane(phase), (lanes >> 8) & sharedLane(phase)));
}
