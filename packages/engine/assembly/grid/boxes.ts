/**
 * The part of a tile that needs stepping: the box around all that is within range of a change.
 *
 * A tile's header has one for each parity, as four 16-bit lanes that only grow: how far its left and top are from
 * `side`, and its right and bottom from 0. So zeros are no box at all.
 */
import {
  heightOf,
  isWholeTaken,
  KERNELS_OWN,
  neighbourOf,
  parity,
  range,
  readersOf,
  SELF,
  side,
  wakePart,
  widthOf,
} from "./store";

/** The box being stepped. `right` and `bottom` are just outside it. */
export let left: i32 = 0;
export let top: i32 = 0;
export let right: i32 = 0;
export let bottom: i32 = 0;

/** Its left and right are widened to multiples of `grain`, a power of two. */
// @inline
export function takeBox(tile: usize, grain: i32): void {
  const box = tile + KERNELS_OWN + parity * 8;
  if (isWholeTaken) store<u64>(box, <u64>side * 0x0001000100010001);
  left = (side - load<u16>(box, 0)) & -grain;
  top = side - load<u16>(box, 2);
  right = min(widthOf(tile), (<i32>load<u16>(box, 4) + grain - 1) & -grain);
  bottom = min(heightOf(tile), <i32>load<u16>(box, 6));
  store<u64>(box, 0);
}

/** Widens a tile's next box to hold all that can see its cells from (x0, y0) to (x1, y1), which may lie outside it. */
// @inline
function widenBox(tile: usize, x0: i32, y0: i32, x1: i32, y1: i32): void {
  const box = tile + KERNELS_OWN + (parity ^ 1) * 8;
  widen(box, side - (x0 - range));
  widen(box + 2, side - (y0 - range));
  widen(box + 4, x1 + range + 1);
  widen(box + 6, y1 + range + 1);
}

// @inline
function widen(lane: usize, to: i32): void {
  store<u16>(lane, max(<i32>load<u16>(lane), min(to, side)));
}

function wakeNeighbours(tile: usize, directions: i32, x0: i32, y0: i32, x1: i32, y1: i32): void {
  for (; directions !== 0; directions &= directions - 1) {
    const direction = ctz(directions);
    const reader = neighbourOf(tile, direction);
    const dx = direction % 3 === 0 ? widthOf(reader) : direction % 3 === 1 ? 0 : -widthOf(tile);
    const dy = direction < 3 ? heightOf(reader) : direction < 6 ? 0 : -heightOf(tile);
    widenBox(reader, x0 + dx, y0 + dy, x1 + dx, y1 + dy);
    wakePart(tile, direction);
  }
}

/** Wakes all that can see the cells of a tile from (x0, y0) to (x1, y1). */
// @inline
export function wakeAround(tile: usize, x0: i32, y0: i32, x1: i32, y1: i32): void {
  widenBox(tile, x0, y0, x1, y1);
  wakePart(tile, SELF);
  const others = readersOf(tile, x0, y0, x1, y1) ^ (1 << SELF);
  if (others !== 0) wakeNeighbours(tile, others, x0, y0, x1, y1);
}
