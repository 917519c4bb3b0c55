import type { Pattern } from "../pattern/pattern.ts";
import { drawPattern, type PixelWindow } from "./draw.ts";

const PIECE_PIXELS = 2 ** 20;
const LONGEST_PIECE_SIDE = 2 ** 15;

/** `draw` for a window of any shape and size. It goes piece by piece, and so needs memory only for its result. */
export function drawShades(
  pattern: Pattern,
  window: PixelWindow,
  draw: typeof drawPattern = drawPattern,
): Uint8Array {
  const shades = new Uint8Array(window.width * window.height);
  const pieceWidth = Math.min(window.width, LONGEST_PIECE_SIDE);
  const pieceHeight = Math.min(Math.floor(PIECE_PIXELS / pieceWidth), LONGEST_PIECE_SIDE);
  const { scale } = window;
  for (let top = 0; top < window.height; top += pieceHeight) {
    for (let left = 0; left < window.width; left += pieceWidth) {
      const width = Math.min(pieceWidth, window.width - left);
      const height = Math.min(pieceHeight, window.height - top);
      const x = window.x + (BigInt(left) << BigInt(scale));
      const y = window.y + (BigInt(top) << BigInt(scale));
      const piece = draw(pattern, { x, y, scale, width, height });
      if (width === window.width) shades.set(piece, top * width);
      else {
        for (let row = 0; row < height; row++) {
          shades.set(piece.subarray(row * width, (row + 1) * width), (top + row) * window.width + left);
        }
      }
    }
  }
  return shades;
}
