/**
 * Turns a site's classed cells into pixels. A pixel of many cells shows the tint with the highest score: its count of
 * cells times its weight. So a thin stream is not lost beside its machinery, and one glider does not paint a fire.
 */
import { ACTIVE, OSCILLATING, SIDE, STILL, TINTS } from "./layout";
import { classedRows, tintsFound } from "./match";

const BEST_SCORES: usize = memory.data(SIDE * 4, 16);

// @inline
function weightOf(tint: i32): i32 {
  return tint === STILL ? 1 : tint === OSCILLATING ? 2 : tint === ACTIVE ? 16 : 24;
}

/** Writes the whole site's score for each tint, as doubles. */
export function writeScores(to: usize): void {
  memory.fill(to, 0, TINTS * 8);
  for (let tints = tintsFound; tints !== 0; tints &= tints - 1) {
    const tint = ctz(tints);
    let count = 0;
    for (let y = 0; y < SIDE; y++) count += <i32>popcnt(load<u64>(classedRows(tint) + y * 8));
    store<f64>(to + tint * 8, count * weightOf(tint));
  }
}

/** Gives one tint the pixels of a row in which it has the best score so far. */
function paintRow(to: usize, tint: i32, y: i32, scale: i32): void {
  const side = 1 << scale;
  const first = classedRows(tint) + y * 8;
  const end = first + side * 8;
  let cells: u64 = 0;
  for (let row = first; row < end; row += 8) cells |= load<u64>(row);
  while (cells !== 0) {
    const pixel = <i32>ctz(cells) >> scale;
    const columns = (((<u64>1) << side) - 1) << (pixel << scale);
    cells &= ~columns;
    let count = 0;
    for (let row = first; row < end; row += 8) count += <i32>popcnt(load<u64>(row) & columns);
    const score = count * weightOf(tint);
    if (load<u8>(to + pixel) !== 0 && score < load<i32>(BEST_SCORES + pixel * 4)) continue;
    store<i32>(BEST_SCORES + pixel * 4, score);
    store<u8>(to + pixel, tint);
  }
}

/** Writes a byte for each square of 2^scale cells, row by row. The squares are smaller than the site. */
export function writePixels(to: usize, scale: i32): void {
  const width = SIDE >> scale;
  memory.fill(to, 0, width * width);
  for (let y = 0; y < SIDE; y += 1 << scale, to += width)
    for (let tints = tintsFound; tints !== 0; tints &= tints - 1) paintRow(to, ctz(tints), y, scale);
}
