/** The fix-up around each generation of a bounded board. The host knows how the edges are joined. */
import { onEdgeCell } from "../host";
import { phase } from "./run";
import { cellsOf, dropName, isEmpty, obtainTile, SIDE, used } from "./store";
import { leftOf, topOf } from "./transfer";
import { disturb, setFull } from "./wake";

/** The cells of one vector that lie in a box, given in the tile's own coordinates. */
function boxMask(vector: i32, left: i32, top: i32, right: i32, bottom: i32): v128 {
  const firstBit = (left - (vector & 1) + 1) >> 1;
  const lastBit = (right - (vector & 1)) >> 1;
  const columns = ((1 << max(0, lastBit + 1)) - 1) & (-1 << max(0, firstBit));
  const rows = i16x8.add(i16x8(0, 4, 8, 12, 16, 20, 24, 28), i16x8.splat(<i16>(vector >> 1)));
  const inRows = v128.and(
    i16x8.ge_s(rows, i16x8.splat(<i16>top)),
    i16x8.le_s(rows, i16x8.splat(<i16>bottom)),
  );
  return v128.and(inRows, i16x8.splat(<i16>columns));
}

/** An edge in a tile's own coordinates, brought near enough to be a small number. */
// @inline
function nearEdge(edge: i32, tileStart: i32): i32 {
  return <i32>max<i64>(-2, min<i64>(SIDE + 2, <i64>edge - tileStart));
}

function reportCells(cells: v128, x: i32, y: i32): void {
  for (let half = 0; half < 2; half++) {
    let bits = half === 0 ? i64x2.extract_lane(cells, 0) : i64x2.extract_lane(cells, 1);
    for (; bits !== 0; bits &= bits - 1) {
      const bit = <i32>ctz(bits) + half * 64;
      onEdgeCell(x + (bit & 15) * 2, y + (bit >> 4) * 4);
    }
  }
}

/** Clears everything outside the board, and, if asked, reports the live cells along its edges. */
export function trim(boardLeft: i32, boardTop: i32, boardRight: i32, boardBottom: i32, report: bool): void {
  for (let tile: u32 = 1; tile < used; tile++) {
    const x = leftOf(tile);
    const y = topOf(tile);
    if (x > boardLeft && y > boardTop && x + SIDE <= boardRight && y + SIDE <= boardBottom) continue;
    if (isEmpty(cellsOf(tile, phase))) continue;
    const buffer = dropName(tile, phase);
    const left = nearEdge(boardLeft, x);
    const top = nearEdge(boardTop, y);
    const right = nearEdge(boardRight, x);
    const bottom = nearEdge(boardBottom, y);
    let cleared = i32x4.splat(0);
    for (let vector = 0; vector < 8; vector++) {
      const cells = v128.load(buffer + <usize>vector * 16);
      const kept = v128.and(cells, boxMask(vector, left, top, right, bottom));
      v128.store(buffer + <usize>vector * 16, kept);
      cleared = v128.or(cleared, v128.xor(cells, kept));
      if (!report) continue;
      const onEdge = v128.andnot(kept, boxMask(vector, left + 1, top + 1, right - 1, bottom - 1));
      reportCells(onEdge, x + (vector & 1), y + (vector >> 1));
    }
    if (v128.any_true(cleared)) disturb(tile, phase, cleared);
  }
}

// @inline
function tileIndexOf(coordinate: i32): i32 {
  return (coordinate < 0 ? coordinate - SIDE + 1 : coordinate) / SIDE;
}

export function addCell(x: i32, y: i32): void {
  const tile = obtainTile(tileIndexOf(x - phase * 2), tileIndexOf(y - phase * 2));
  if (tile === 0) return setFull(true);
  const column = x - leftOf(tile);
  const row = y - topOf(tile);
  const vector = (row & 3) * 2 + (column & 1);
  const cell = boxMask(vector, column, row, column, row);
  const at = dropName(tile, phase) + <usize>vector * 16;
  v128.store(at, v128.or(v128.load(at), cell));
  disturb(tile, phase, cell);
}
