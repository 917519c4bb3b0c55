/** Tiles whose buffers have a byte a cell, `side` to a row, with zeros beyond the tile's own size. */
import { drawBlock } from "./canvas";
import { clipLeaf, clippedRow, painted } from "./leaves";
import { heightOf, present, side, sumOfBytes, tileAt, used, widthOf } from "./store";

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

/** The tile's corner is (x, y) cells from the canvas's. */
export function drawTile(tile: u32, x: i32, y: i32): void {
  const at = tileAt(tile);
  drawBlock(at + present, side, widthOf(at), heightOf(at), x, y);
}

export function population(): f64 {
  const one = i8x16.splat(1);
  let total: u64 = 0;
  for (let tile: u32 = 0; tile < used; tile++) {
    for (let at = tileAt(tile) + present, end = at + side * side; at < end;) {
      let counts = i8x16.splat(0);
      for (const stop = at + 2048; at < stop; at += 16)
        counts = i8x16.add(counts, i8x16.min_u(v128.load(at), one));
      total += sumOfBytes(counts);
    }
  }
  return <f64>total;
}
