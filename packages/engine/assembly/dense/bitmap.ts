/**
 * Moves cells between a plane and a plain bitmap, whose rows run from the lowest bit up.
 *
 * A run of 128 cells from each of the 128 patches makes a square block of bits. Mirrored in its diagonal, that block
 * is 128 vectors of a plane; so one routine serves both ways. A row of the bitmap needs 32 spare bytes after it.
 */
import { zipHighBytes, zipLowBytes } from "../rows";
import {
  ACROSS,
  BLOCKS,
  DOWN,
  dyingAt,
  height,
  occupiedAt,
  offsetOf,
  onBoard,
  planeAt,
  width,
} from "./layout";

const BLOCK_BYTES: usize = 2048;
const BLOCK: usize = BLOCKS;
const SPARE_BLOCK: usize = BLOCKS + BLOCK_BYTES;

/** Between each two vectors `distance` apart, exchanges the bits under `mask` with those `distance` above them. */
// @inline
function exchangeBits(distance: i32, mask: v128): void {
  const apart = <usize>distance * 16;
  for (let at: usize = 0; at < BLOCK_BYTES; at = (at + apart + 16) & ~apart) {
    const low = v128.load(at, BLOCK);
    const high = v128.load(at + apart, BLOCK);
    const differing = v128.and(v128.xor(i16x8.shr_u(low, distance), high), mask);
    v128.store(at, v128.xor(low, i16x8.shl(differing, distance)), BLOCK);
    v128.store(at + apart, v128.xor(high, differing), BLOCK);
  }
}

/** Riffles the bytes of every eighth vector together, twice over. Four riffles mirror 16 by 16 bytes. */
// @inline
function riffleTwice(from: usize, to: usize): void {
  for (let at: usize = 0; at < BLOCK_BYTES / 4; at += 16) {
    const target = to + (at & 127) + (at & ~127) * 4;
    const a = v128.load(from + at, 0);
    const b = v128.load(from + at, 512);
    const c = v128.load(from + at, 1024);
    const d = v128.load(from + at, 1536);
    v128.store(target, zipLowBytes(zipLowBytes(a, c), zipLowBytes(b, d)), 0);
    v128.store(target, zipHighBytes(zipLowBytes(a, c), zipLowBytes(b, d)), 128);
    v128.store(target, zipLowBytes(zipHighBytes(a, c), zipHighBytes(b, d)), 256);
    v128.store(target, zipHighBytes(zipHighBytes(a, c), zipHighBytes(b, d)), 384);
  }
}

function mirrorBlock(): void {
  exchangeBits(1, i8x16.splat(0x55));
  exchangeBits(2, i8x16.splat(0x33));
  exchangeBits(4, i8x16.splat(0x0f));
  riffleTwice(BLOCK, SPARE_BLOCK);
  riffleTwice(SPARE_BLOCK, BLOCK);
}

/** Fills the block with a run from each patch. `row` is the first patch's row, in which its run starts at bit `x`. */
function readRuns(row: usize, x: i32, patchBytes: usize): void {
  for (let across = 0; across < ACROSS; across++, x += width) {
    const shift = x & 7;
    let from = row + (x >> 3);
    for (let down = 0; down < DOWN; down++, from += patchBytes) {
      const rest = i64x2.shl(v128.load(from, 1), 8 - shift);
      v128.store((down * ACROSS + across) * 16, v128.or(i64x2.shr_u(v128.load(from), shift), rest), BLOCK);
    }
  }
}

/** The reverse of `readRuns`. It adds to what the bitmap has. */
function writeRuns(row: usize, x: i32, patchBytes: usize): void {
  for (let across = 0; across < ACROSS; across++, x += width) {
    const shift = x & 7;
    let to = row + (x >> 3);
    for (let down = 0; down < DOWN; down++, to += patchBytes) {
      const low = load<u64>((down * ACROSS + across) * 16, BLOCK);
      const high = load<u64>((down * ACROSS + across) * 16, BLOCK + 8);
      store<u64>(to, load<u64>(to, 0) | (low << shift), 0);
      store<u64>(to, load<u64>(to, 8) | (high << shift) | ((low >> 1) >> (63 - shift)), 8);
      store<u8>(to, load<u8>(to, 16) | <u8>((high >> 1) >> (63 - shift)), 16);
    }
  }
}

/**
 * Fills row `y` of a plane from a bitmap, in which the frame's corner is bit `left` of the row at `corner`. As in a
 * `Pattern`, bitmap 0 has the dying cells too, so it must be read after the ages.
 *
 * The host calls this for each row, because an engine swaps in its fast code for a function only between calls.
 */
export function readRow(plane: i32, y: i32, corner: usize, left: i32, rowBytes: usize): void {
  for (let start = 0; start < width; start += 128) {
    readRuns(corner + y * rowBytes, left + start, height * rowBytes);
    mirrorBlock();
    const offset = offsetOf(start, y);
    const bytes = <usize>min(128, width - start) * 16;
    for (let at: usize = 0, to = planeAt(plane) + offset; at < bytes; at += 16) {
      const cells = v128.load(at, BLOCK);
      v128.store(to + at, plane === 0 ? v128.andnot(cells, dyingAt(offset + at)) : cells);
    }
  }
}

/** Adds row `y` of the plane at `from` to a bitmap. A `from` of 0 stands for all the cells that are not in state 0. */
export function writeCells(from: usize, y: i32, corner: usize, left: i32, rowBytes: usize): void {
  for (let start = 0; start < width; start += 128) {
    const count = min(128, width - start);
    for (let x = start; x < start + count; x++) {
      const cells = from === 0 ? occupiedAt(x, y) : onBoard(v128.load(from + offsetOf(x, y)), x, y);
      v128.store((x - start) * 16, cells, BLOCK);
    }
    for (let at = <usize>count * 16; at < BLOCK_BYTES; at += 16) v128.store(at, i32x4.splat(0), BLOCK);
    mirrorBlock();
    writeRuns(corner + y * rowBytes, left + start, height * rowBytes);
  }
}

/** The reverse of `readRow`, into an empty bitmap. */
export function writeRow(plane: i32, y: i32, corner: usize, left: i32, rowBytes: usize): void {
  writeCells(plane === 0 ? 0 : planeAt(plane), y, corner, left, rowBytes);
}
