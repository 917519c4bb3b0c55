import { cornerInPixels, type PixelWindow } from "../../../raster/draw.ts";
import type { Root } from "../roots.ts";
import type { SquareStore } from "../square-store.ts";
import { byteExportsOf } from "./byte-store.ts";

/** The kernel draws a square of this many pixels a side at a time. */
const PATCH_BITS = 5;
const PATCH_WORDS = (1 << PATCH_BITS) / 4;

/** What `drawPattern` or `drawStates` makes of the board. Null if all of it lies in a few pixels. */
export function drawRoot(
  store: SquareStore,
  root: Root,
  window: PixelWindow,
  showsStates: boolean,
): Uint8Array<ArrayBuffer> | null {
  const { scale, width, height } = window;
  if (root.level <= scale + 2) return null;
  // The canvas is whole patches, lined up with the tree's squares, so no patch is clipped.
  const patchLevel = Math.min(scale + PATCH_BITS, root.level - 1);
  const side = 1 << (patchLevel - scale);
  const [left, top] = cornerInPixels(window, root);
  const padX = Number(left & BigInt(side - 1));
  const padY = Number(top & BigInt(side - 1));
  const columns = Math.ceil((width + padX) / side);
  const rows = Math.ceil((height + padY) / side);
  const stride = columns * side;
  const canvas = new Uint8Array(stride * rows * side);
  const canvasWords = new Int32Array(canvas.buffer);

  const { drawPatch, PATCH } = byteExportsOf(store);
  const { words } = store;
  const patchStart = PATCH.value / 4;
  let inPatch = 0;
  const paint = (square: number, column: number, row: number): void => {
    if (square !== inPatch) drawPatch(square, patchLevel, scale, showsStates);
    inPatch = square;
    for (let y = 0, at = (row * stride + column) * side; y < side; y++, at += stride) {
      const from = patchStart + y * PATCH_WORDS;
      for (let word = 0; word < side / 4; word++) canvasWords[(at >> 2) + word] = words[from + word];
    }
  };
  /** The square's corner is counted in patches from the canvas's. It recurses by level. */
  const visit = (square: number, level: number, column: bigint, row: bigint): void => {
    if (square === 0 || column >= columns || row >= rows) return;
    const span = 1n << BigInt(level - patchLevel);
    if (column + span <= 0n || row + span <= 0n) return;
    if (level === patchLevel) return paint(square, Number(column), Number(row));
    const half = span >> 1n;
    visit(store.childOf(square, 0), level - 1, column, row);
    visit(store.childOf(square, 1), level - 1, column + half, row);
    visit(store.childOf(square, 2), level - 1, column, row + half);
    visit(store.childOf(square, 3), level - 1, column + half, row + half);
  };
  const shift = BigInt(patchLevel - scale);
  visit(root.nodes[0], root.level, -(left >> shift), -(top >> shift));

  const pixels = new Uint8Array(width * height);
  for (let row = 0, start = padY * stride + padX; row < height; row++, start += stride)
    pixels.set(canvas.subarray(start, start + width), row * width);
  return pixels;
}
