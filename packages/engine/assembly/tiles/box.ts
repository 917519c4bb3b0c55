/** The tiles and the cells that lie in a box. A box is given by its first and last column and row. */
import { cellsOf, columnOf, findTile, isEmpty, rowOf, SIDE, used, phase } from "./store";

// @inline
export function leftOf(tile: u32): i32 {
  return columnOf(tile) * SIDE + phase * 2;
}

// @inline
export function topOf(tile: u32): i32 {
  return rowOf(tile) * SIDE + phase * 2;
}

/** The column or row of the tiles that hold a coordinate. */
// @inline
export function tileIndexOf(coordinate: i32): i32 {
  const shifted = coordinate - phase * 2;
  return (shifted < 0 ? shifted - SIDE + 1 : shifted) / SIDE;
}

// The box in hand, in tiles. A small one is searched place by place, and a large one tile by tile.
let firstColumn: i32 = 0;
let firstRow: i32 = 0;
let columns: u32 = 0;
let rows: u32 = 0;
let isSmall: bool = false;
let cursor: u32 = 0;

export function beginBox(left: i32, top: i32, right: i32, bottom: i32): void {
  firstColumn = tileIndexOf(left);
  firstRow = tileIndexOf(top);
  columns = max(0, tileIndexOf(right) - firstColumn + 1);
  rows = max(0, tileIndexOf(bottom) - firstRow + 1);
  isSmall = <u64>columns * rows * 4 < used;
  cursor = 0;
}

/** The next tile that has live cells and overlaps the box. After the last comes 0, and then the first again. */
export function nextInBox(): u32 {
  for (const end = isSmall ? columns * rows : used; cursor < end;) {
    const place = cursor++;
    const tile = isSmall ? findTile(firstColumn + (place % columns), firstRow + place / columns) : place;
    const isInside = <u32>(columnOf(tile) - firstColumn) < columns && <u32>(rowOf(tile) - firstRow) < rows;
    if (isInside && !isEmpty(cellsOf(tile, phase))) return tile;
  }
  cursor = 0;
  return 0;
}
