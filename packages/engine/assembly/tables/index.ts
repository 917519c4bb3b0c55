/**
 * Rule tables, a generation at a time, on tiles of bytes (see grid/byte-tiles.ts).
 *
 * Only the box of a tile that is beside a change is stepped, so a lone ant costs a few cells, however much it has
 * painted. The box and a rim of one cell are gathered into a window, which is stepped 2x2 cells at a time.
 */
import { bottom, left, right, takeBox, top, wakeAround } from "../grid/boxes";
import {
  endGeneration,
  heightOf,
  neighbourOf,
  other,
  present,
  SCRATCH,
  takeTile,
  widthOf,
} from "../grid/store";
import { CACHE_BYTES, futureOfMiddle } from "../state-rule";

export * from "../grid/byte-tiles";
export * from "../grid/index";

export const TILE_SIDE: i32 = 64;
const RULE: usize = SCRATCH;
/** Each row has a tile's cells, between the cell to their west and the one to their east. */
const WINDOW: usize = RULE + 64;
const WINDOW_ROW: usize = 80;
const CACHE: usize = 8192;

/** Returns where the rule goes. It is the end of the kernel's own space. */
export function placeRule(): usize {
  store<usize>(RULE, CACHE + CACHE_BYTES);
  return load<usize>(RULE);
}

/** Gathers `count` rows, from row `y` of the tile in `direction` and of the tiles on either side of that. */
// @inline
function gatherRows(tile: usize, direction: i32, y: i32, count: i32, to: usize): void {
  const offset = present + <usize>(y * TILE_SIDE);
  const west = neighbourOf(tile, direction - 1);
  let westCell = west + offset + widthOf(west) - 1;
  let cells = neighbourOf(tile, direction) + offset;
  let eastCell = neighbourOf(tile, direction + 1) + offset;
  const width = widthOf(tile);
  for (const end = to + count * WINDOW_ROW; to < end; to += WINDOW_ROW) {
    store<u8>(to, load<u8>(westCell));
    v128.store(to, v128.load(cells, 0), 1);
    v128.store(to, v128.load(cells, 16), 17);
    v128.store(to, v128.load(cells, 32), 33);
    v128.store(to, v128.load(cells, 48), 49);
    store<u8>(to + width, load<u8>(eastCell), 1);
    westCell += TILE_SIDE;
    cells += TILE_SIDE;
    eastCell += TILE_SIDE;
  }
}

/** The window's first row is the one above the box. */
function gather(tile: usize): void {
  const first = max(top - 1, 0);
  const end = min(bottom + 1, heightOf(tile));
  if (top === 0) gatherRows(tile, 1, heightOf(neighbourOf(tile, 1)) - 1, 1, WINDOW);
  gatherRows(tile, 4, first, end - first, WINDOW + (first - top + 1) * WINDOW_ROW);
  if (bottom === end) gatherRows(tile, 7, 0, 1, WINDOW + (bottom - top + 1) * WINDOW_ROW);
}

// @inline
function twoRows(corner: usize, pitch: usize): u64 {
  return <u64>load<u32>(corner) | ((<u64>load<u32>(corner + pitch)) << 32);
}

/** The box is stepped in strips this wide, so that a row of one is a u64. */
const STRIP: i32 = 8;

/** Writes the `wanted` bytes of a strip's row, and returns the bits that this changed. */
// @inline
function replaceCells(at: usize, cells: u64, wanted: u64): u64 {
  const earlier = load<u64>(at);
  const change = (cells ^ earlier) & wanted;
  store<u64>(at, earlier ^ change);
  return change;
}

/** Steps the box, whose rim begins at `source`, and wakes what can see a cell that differs from two generations ago. */
// @inline
function stepBox(tile: usize, source: usize, pitch: usize): void {
  const height = bottom - top;
  // A bit for each row that changed, and for the first and last columns of each strip that did.
  let rows: u64 = 0;
  let columns: u64 = 0;
  for (let x = left; x < right; x += STRIP, source += STRIP) {
    const bits = min(STRIP, right - x) * 8;
    // The last row or column of a box may have no partner. That cell is left as it is.
    const wanted = u64.MAX_VALUE >> (64 - bits);
    let changes: u64 = 0;
    let from = source;
    let to = tile + other + top * TILE_SIDE + x;
    for (let y = 0; y < height; y += 2, from += 2 * pitch, to += 2 * TILE_SIDE) {
      let upper: u64 = 0;
      let lower: u64 = 0;
      for (let bit = 0, at = from; bit < bits; bit += 16, at += 2) {
        const next = futureOfMiddle(
          RULE,
          CACHE,
          twoRows(at, pitch),
          twoRows(at + 2 * pitch, pitch),
          0,
          false,
        );
        upper |= (<u64>(next & 0xffff)) << bit;
        lower |= (<u64>(next >> 16)) << bit;
      }
      const upperChange = replaceCells(to, upper, wanted);
      const lowerChange = replaceCells(to + TILE_SIDE, lower, select<u64>(wanted, 0, y + 1 < height));
      rows |= (<u64>(u32(upperChange !== 0) | (u32(lowerChange !== 0) << 1))) << y;
      changes |= upperChange | lowerChange;
    }
    if (changes !== 0) columns |= ((1 << (ctz(changes) >> 3)) | (128 >> (clz(changes) >> 3))) << x;
  }
  if (rows === 0) return;
  wakeAround(
    tile,
    <i32>ctz(columns),
    top + <i32>ctz(rows),
    63 - <i32>clz(columns),
    top + 63 - <i32>clz(rows),
  );
}

function stepTile(tile: usize): void {
  takeBox(tile, 1);
  // A box of odd size reads one cell past its rim, and the rule must be shown nothing but states.
  if (left > 0 && top > 0 && right + 1 < widthOf(tile) && bottom + 1 < heightOf(tile))
    return stepBox(tile, tile + present + (top - 1) * TILE_SIDE + left - 1, TILE_SIDE);
  gather(tile);
  stepBox(tile, WINDOW + left, WINDOW_ROW);
}

/** Goes on by up to `generations`, or until about `effort` cells have been stepped. Returns how many it did. */
export function run(generations: i32, effort: i32): i32 {
  let done = 0;
  while (done < generations && effort > 0) {
    effort -= TILE_SIDE;
    const tile = takeTile();
    if (tile === 0) {
      done++;
      if (!endGeneration()) break;
    } else {
      stepTile(tile);
      effort -= (right - left) * (bottom - top);
    }
  }
  return done;
}
