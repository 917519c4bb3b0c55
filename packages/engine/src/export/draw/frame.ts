/** What the renderer gives and the encoders take. */
import type { Rgba } from "../../formats/png/pixels.ts";
import type { Size } from "../../raster/camera.ts";
import type { Rgb } from "../themes.ts";

/** One byte a pixel, an index into `palette`. */
export interface IndexedFrame extends Size {
  readonly data: Uint8Array;
  readonly palette: readonly Rgba[];
}

/** Red, green, blue and alpha, with the alpha multiplied in. The bytes are drawn over by the next frame. */
export interface ColourFrame extends Size {
  readonly data: Uint8Array<ArrayBuffer>;
  /** Nearly every pixel is a mix of the ground and one ink, which tells a GIF what palette to make. */
  readonly ground: Rgba;
  readonly inks: readonly Rgb[];
}

export type Frame = IndexedFrame | ColourFrame;

/** A colour's four bytes as one word. */
export const packColour = ([red, green, blue]: Rgb | Rgba, alpha = 255): number =>
  (red | (green << 8) | (blue << 16) | (alpha << 24)) >>> 0;

/** Mixes two packed colours. `share` is that of the second, in 256ths. */
export function mixPacked(from: number, to: number, share: number): number {
  const kept = 256 - share;
  const redBlue = Math.imul(from & 0xff00ff, kept) + Math.imul(to & 0xff00ff, share) + 0x800080;
  const greenAlpha =
    Math.imul((from >>> 8) & 0xff00ff, kept) + Math.imul((to >>> 8) & 0xff00ff, share) + 0x800080;
  return ((redBlue >>> 8) & 0xff00ff) | (greenAlpha & 0xff00ff00);
}

/** A packed colour as files store it, with its alpha divided out. */
export function unpackColour(word: number): Rgba {
  const alpha = word >>> 24;
  const channel = (shift: number): number => Math.round((((word >>> shift) & 255) * 255) / (alpha || 1));
  return [channel(0), channel(8), channel(16), alpha];
}
