/** Fills a window from the cells of a tile and of the three neighbours that a pass reads. */
import { VECTOR_OFFSETS } from "../window";

/** In phase 0, a tile is at the top left of its window. */
// @inline
export function gatherForward(window: usize, own: usize, east: usize, south: usize, southEast: usize): void {
  for (const at of VECTOR_OFFSETS) {
    const left = v128.load16_lane(south, v128.load(own, at), 7, at);
    const right = v128.load16_lane(southEast, v128.load(east, at), 7, at);
    v128.store(window, v128.or(left, i16x8.shl(right, 14)), at);
  }
}

/** In phase 1, it is at the bottom right. Each source must start a lane, two bytes, early. */
// @inline
export function gatherBack(window: usize, own: usize, west: usize, north: usize, northWest: usize): void {
  for (const at of VECTOR_OFFSETS) {
    const left = v128.load16_lane(northWest, v128.load(west, at), 0, at + 14);
    const right = v128.load16_lane(north, v128.load(own, at), 0, at + 14);
    v128.store(window, v128.or(i16x8.shr_u(left, 12), i16x8.shl(right, 2)), at);
  }
}

/** The cells of a stepped window that are the tile's. */
// @inline
export function tileMask(): v128 {
  return i16x8(0x3fff, 0x3fff, 0x3fff, 0x3fff, 0x3fff, 0x3fff, 0x3fff, 0);
}
