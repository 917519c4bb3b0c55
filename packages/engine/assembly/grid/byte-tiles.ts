/** Tiles whose buffers have a byte a cell, `side` to a row, with zeros beyond the tile's own size. */
import { drawBlock } from "./canvas";
import { clipLeaf, clippedRow, painted } from "./leaves";
import { heightOf, isCopy, noteCopied, present, side, sumOfBytes, tileAt, used, widthOf } from "./store";

/** Paints the leaf in `MESSAGE`, whose corner is at (x, y) in the tile. */
export function paintLeaf(tile: u32, x: i32, y: i32, paint: i32): void {
  clipLeaf(tileAt(tile), x, y);
  for (let row = 0; row < 16; row++) {
    for (let cells = clippedRow(row); cells !== 0; cells &= cells - 1) {
      const cell = tileAt(tile) + present + (y + row) * side + x + ctz(cells);
      store<u8>(cell, painted(load<u8>(cell), paint));
    }
  }
}

/** Copies `count` cells from (x, y) of a tile, across or down, to a tile of the ring: see src/steppers/grid/seams.ts. */
export function copyRun(
  tile: u32,
  x: i32,
  y: i32,
  isDown: bool,
  ring: u32,
  start: i32,
  step: i32,
  count: i32,
): void {
  const target = tileAt(ring);
  const targetStride = widthOf(target) === 1 ? side : 1;
  let from = tileAt(tile) + present + y * side + x;
  let to = target + present + start * targetStride;
  let changes = 0;
  for (let left = count; left > 0; left--, from += isDown ? side : 1, to += step * targetStride) {
    changes |= load<u8>(from) ^ load<u8>(to);
    store<u8>(to, load<u8>(from));
  }
  if (changes !== 0) noteCopied(target, start, start + step * (count - 1));
}

/** The tile's corner is (x, y) cells from the canvas's. */
export function drawTile(tile: u32, x: i32, y: i32): void {
  const at = tileAt(tile);
  drawBlock(at + present, side, widthOf(at), heightOf(at), x, y);
}

export function population(): f64 {
  const one = i8x16.splat(1);
  let total: u64 = 0;
  for (let tile: u32 = 0; tile < used; tile++) {
    if (isCopy(tileAt(tile))) continue;
    for (let at = tileAt(tile) + present, end = at + side * side; at < end;) {
      let counts = i8x16.splat(0);
      for (const stop = at + 2048; at < stop; at += 16)
        counts = i8x16.add(counts, i8x16.min_u(v128.load(at), one));
      total += sumOfBytes(counts);
    }
  }
  return <f64>total;
}
