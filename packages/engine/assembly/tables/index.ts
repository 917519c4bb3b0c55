/**
 * Rule tables, a generation at a time, on tiles of bytes (see grid/byte-tiles.ts).
 *
 * Only the cells beside a change are stepped, so a lone ant costs a few cells, however much it has painted. They lie
 * in a tile's box (see grid/boxes.ts). To tell which they are, a buffer's cells are followed by a u64 for each row,
 * with a bit for each cell that differs from two generations before. The step that reads those bits clears them.
 */
import { bottom, left, right, takeBox, top, wakeAround } from "../grid/boxes";
import {
  endGeneration,
  heightOf,
  isWholeTaken,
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
/** The changes have two blank rows below the last. */
const CHANGES: usize = TILE_SIDE * TILE_SIDE;
export const BUFFER_BYTES: usize = CHANGES + (TILE_SIDE + 2) * 8;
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

/** Cells are stepped in strips of two rows and up to this many columns, so that a row of one is a u64. */
const STRIP: i32 = 8;

/** Writes the `wanted` bytes of a strip's row, and returns the bits that this changed. */
// @inline
function replaceCells(at: usize, cells: u64, wanted: u64): u64 {
  const earlier = load<u64>(at);
  const change = (cells ^ earlier) & wanted;
  store<u64>(at, earlier ^ change);
  return change;
}

/**
 * Steps `width` columns of two rows, or of one if `hasLower` is false. Their rim begins at `from`. Returns a bit for
 * each cell that changed: the upper row's in the low byte, and the lower's in the next.
 */
// @inline
function stepStrip(from: usize, pitch: usize, to: usize, width: i32, hasLower: bool): u32 {
  let upper: u64 = 0;
  let lower: u64 = 0;
  for (let bit = 0; bit < width * 8; bit += 16, from += 2) {
    const next = futureOfMiddle(
      RULE,
      CACHE,
      twoRows(from, pitch),
      twoRows(from + 2 * pitch, pitch),
      0,
      false,
    );
    upper |= (<u64>(next & 0xffff)) << bit;
    lower |= (<u64>(next >> 16)) << bit;
  }
  const wanted = u64.MAX_VALUE >> (64 - width * 8);
  const upperChange = replaceCells(to, upper, wanted);
  const lowerChange = replaceCells(to + TILE_SIDE, lower, select<u64>(wanted, 0, hasLower));
  return i8x16.bitmask(i8x16.eq(i64x2(upperChange, lowerChange), i8x16.splat(0))) ^ 0xffff;
}

/**
 * Steps the box, and wakes what can see a change. `source` is where the rim would begin if the box began at the
 * tile's left edge. Returns about how many cells it stepped.
 */
// @inline
function stepBox(tile: usize, source: usize, pitch: usize): i32 {
  const inBox = (u64.MAX_VALUE >> (64 - right + left)) << left;
  // The cells along the edges may be beside a neighbour's change.
  const always: u64 = isWholeTaken ? u64.MAX_VALUE : 1 | ((<u64>1) << (widthOf(tile) - 1));
  let changedRows: u64 = 0;
  let changedColumns: u64 = 0;
  let strips = 0;
  let above: u64 = 0;
  for (let y = top; y < bottom; y += 2, source += 2 * pitch) {
    const changes = tile + present + CHANGES + y * 8;
    const near = above | load<u64>(changes) | load<u64>(changes, 8) | load<u64>(changes, 16);
    above = load<u64>(changes, 8);
    v128.store(changes, i64x2.splat(0));
    const isAtEdge = y === 0 || y + 2 >= heightOf(tile);
    let due = select<u64>(inBox, inBox & (near | (near << 1) | (near >> 1) | always), isAtEdge);
    let upper: u64 = 0;
    let lower: u64 = 0;
    for (; due !== 0; strips++) {
      const x = <i32>ctz(due);
      const strip = <u32>(due >> x) & ((1 << STRIP) - 1);
      const to = tile + other + y * TILE_SIDE + x;
      const changed = stepStrip(source + x, pitch, to, 32 - clz(strip), y + 1 < bottom);
      upper |= (<u64>(changed & 255)) << x;
      lower |= (<u64>(changed >> 8)) << x;
      due ^= (<u64>strip) << x;
    }
    store<u64>(tile + other + CHANGES + y * 8, upper);
    store<u64>(tile + other + CHANGES + y * 8, lower, 8);
    changedRows |= (<u64>(u32(upper !== 0) | (u32(lower !== 0) << 1))) << y;
    changedColumns |= upper | lower;
  }
  if (changedRows !== 0) {
    const lastColumn = 63 - <i32>clz(changedColumns);
    wakeAround(tile, <i32>ctz(changedColumns), <i32>ctz(changedRows), lastColumn, 63 - <i32>clz(changedRows));
  }
  return (strips * 2 + bottom - top) * STRIP;
}

function stepTile(tile: usize): i32 {
  takeBox(tile, 1);
  // A strip of odd size reads one cell past its rim, and the rule must be shown nothing but states.
  if (left > 0 && top > 0 && right + 1 < widthOf(tile) && bottom + 1 < heightOf(tile))
    return stepBox(tile, tile + present + (top - 1) * TILE_SIDE - 1, TILE_SIDE);
  gather(tile);
  return stepBox(tile, WINDOW, WINDOW_ROW);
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
    } else effort -= stepTile(tile);
  }
  return done;
}
