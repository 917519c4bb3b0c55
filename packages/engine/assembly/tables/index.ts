/**
 * Rule tables, a generation at a time, on tiles of bytes (see grid/byte-tiles.ts).
 *
 * Only the box of a tile that is beside a change is stepped, so a lone ant costs a few cells, however much it has
 * painted. The box and a rim of one cell are gathered into a window, which is stepped 2x2 cells at a time.
 */
import { bottom, left, right, takeBox, top, wakeAround } from "../grid/boxes";
import {
  BATCH_LIST,
  endGeneration,
  heightOf,
  neighbourOf,
  other,
  present,
  SCRATCH,
  takeBatch,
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

/** Steps the box, whose rim begins at `source`, and wakes what can see a cell that differs from two generations ago. */
// @inline
function stepBox(tile: usize, source: usize, pitch: usize): void {
  const width = right - left;
  const height = bottom - top;
  // A bit for each column and row that changed.
  let columns: u64 = 0;
  let rows: u64 = 0;
  for (let y = 0; y < height; y += 2) {
    const from = source + y * pitch;
    const to = tile + other + (top + y) * TILE_SIDE + left;
    // The last row or column of a box may have no partner. That cell is left as it is.
    let wanted: u32 = y + 1 < height ? 0xffffffff : 0xffff;
    let changes: u32 = 0;
    for (let x = 0; x < width; x += 2) {
      if (x + 1 === width) wanted &= 0x00ff00ff;
      const next = futureOfMiddle(
        RULE,
        CACHE,
        twoRows(from + x, pitch),
        twoRows(from + x + 2 * pitch, pitch),
        0,
        false,
      );
      const earlier = <u32>load<u16>(to + x) | ((<u32>load<u16>(to + x, TILE_SIDE)) << 16);
      const change = (next ^ earlier) & wanted;
      store<u16>(to + x, earlier ^ change);
      store<u16>(to + x, (earlier ^ change) >> 16, TILE_SIDE);
      columns |= (<u64>(u32((change & 0x00ff00ff) !== 0) | (u32((change & 0xff00ff00) !== 0) << 1))) << x;
      changes |= change;
    }
    rows |= (<u64>(u32((changes & 0xffff) !== 0) | (u32(changes > 0xffff) << 1))) << y;
  }
  if (rows === 0) return;
  const firstColumn = left + <i32>ctz(columns);
  const lastColumn = left + 63 - <i32>clz(columns);
  wakeAround(tile, firstColumn, top + <i32>ctz(rows), lastColumn, top + 63 - <i32>clz(rows));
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
    if (takeBatch(1) === BATCH_LIST) {
      done++;
      if (!endGeneration()) break;
    } else {
      stepTile(load<u32>(BATCH_LIST));
      effort -= (right - left) * (bottom - top);
    }
  }
  return done;
}
