/** The kernel for Generations, History and Super: see layout.ts. */
import { stepAges } from "../ages";
import {
  endGeneration,
  heightOf,
  other,
  parity,
  present,
  takeTile,
  wakeReaders,
  widthOf,
} from "../grid/store";
import { stepWindows, VECTOR_OFFSETS, WINDOW_BYTES } from "../window";
import { hasHighMarks } from "./cells";
import { gather } from "./gather";
import { BATCH, BATCH_LIST, laneOf, lastAge, NEXT, planeBytes, TILE_MASK, WINDOWS } from "./layout";
import { stepHighMarks, stepLowMarks } from "./marks";

export * from "../grid/index";
export { setRunsLife } from "../window";
export { copyRun, drawTile, paintLeaf, population } from "./cells";
export { configure } from "./layout";

let maskWidth: i32 = 0;
let maskHeight: i32 = 0;

function fitMask(width: i32, height: i32): void {
  maskWidth = width;
  maskHeight = height;
  const even = (1 << ((width + 1) >> 1)) - 1;
  const odd = (1 << (width >> 1)) - 1;
  for (let row = 0; row < 32; row++) {
    store<u16>(TILE_MASK + laneOf(row), row < height ? even : 0, 0);
    store<u16>(TILE_MASK + laneOf(row), row < height ? odd : 0, 16);
  }
}

/** Stores one plane of `NEXT`, and returns the cells that differ from two generations ago, all vectors merged. */
// @inline
function storePlane(target: usize, plane: usize): v128 {
  let changes = i32x4.splat(0);
  for (const at of VECTOR_OFFSETS) {
    const cells = v128.and(v128.load(NEXT + plane, at), v128.load(TILE_MASK, at));
    changes = v128.or(changes, v128.xor(cells, v128.load(target + plane, at)));
    v128.store(target + plane, cells, at);
  }
  return changes;
}

/** Bits 0, 8 and 16 as bits 0, 1 and 2. */
// @inline
function squeeze(bits: i32): i32 {
  return (((bits & 0x010101) * 0x4081) >> 14) & 7;
}

/** The directions of the tiles that may see a change, to within two columns and four rows. */
// @inline
function readersOf(changes: v128): i32 {
  const left = i16x8.bitmask(i16x8.shl(changes, 15));
  const right = i16x8.bitmask(i16x8.shl(changes, 15 - ((maskWidth - 1) >> 1)));
  const lanes = left | ((i16x8.bitmask(i16x8.eq(changes, i16x8.splat(0))) ^ 255) << 8) | (right << 16);
  const sides = i32(left !== 0) | (i32(right !== 0) << 2);
  return squeeze(lanes) | (sides << 3) | (squeeze(lanes >> ((maskHeight - 1) >> 2)) << 6);
}

/** Fills `NEXT` from a tile's buffer and the plain rule's verdict on its live cells. */
// @inline
function stepGenerations(own: usize, verdict: usize): void {
  const highest = planeBytes - 2 * WINDOW_BYTES;
  const ages = own + WINDOW_BYTES;
  for (const at of VECTOR_OFFSETS) {
    const alive = v128.load(own, at);
    const lives = v128.load(verdict, at);
    const next = stepAges(alive, lives, ages + at, NEXT + WINDOW_BYTES + at, WINDOW_BYTES, highest, lastAge);
    v128.store(NEXT, next, at);
  }
}

// @inline
function finishTile(tile: usize, verdict: usize): void {
  if (lastAge > 0) stepGenerations(tile + present, verdict);
  else if (!hasHighMarks || !stepHighMarks(tile, verdict)) stepLowMarks(tile + present, verdict);
  if (widthOf(tile) !== maskWidth || heightOf(tile) !== maskHeight) fitMask(widthOf(tile), heightOf(tile));
  const liveChanges = storePlane(tile + other, 0);
  let changes = liveChanges;
  for (let plane = WINDOW_BYTES; plane < planeBytes; plane += WINDOW_BYTES)
    changes = v128.or(changes, storePlane(tile + other, plane));
  wakeReaders(tile, readersOf(hasHighMarks ? changes : liveChanges) | (i32(v128.any_true(changes)) << 4));
}

/** Goes on by up to `generations`, or until about `effort` tiles have been stepped. Returns how many it did. */
export function run(generations: i32, effort: i32): i32 {
  let done = 0;
  while (done < generations && effort > 0) {
    let count: usize = 0;
    for (; count < BATCH; count++) {
      const tile = takeTile();
      if (tile === 0) break;
      store<usize>(BATCH_LIST + count * 4, tile);
      gather(WINDOWS + count * WINDOW_BYTES, tile, present);
    }
    if (count > 0) stepWindows(WINDOWS, WINDOWS + count * WINDOW_BYTES, parity);
    for (let i: usize = 0; i < count; i++)
      finishTile(load<u32>(BATCH_LIST + i * 4), WINDOWS + i * WINDOW_BYTES);
    effort -= <i32>count + 1;
    if (count === BATCH) continue;
    done++;
    if (!endGeneration()) break;
  }
  return done;
}
