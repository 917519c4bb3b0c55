import type { PixelWindow } from "@farlife/engine";

/** From this scale on, a glider is a pixel or two. */
const LEAST_SCALE = 2;
/** A picture with more lit pixels than this is no longer a few specks, and is left as it is. */
const MOST_LIT = 4000;
/** A speck has at most this many lit pixels within two pixels of it, itself included. */
const SPECK_PIXELS = 4;

/**
 * Makes lone objects in a zoomed-out picture bright and three pixels wide, so that the eye finds them. `labels` are
 * the layers that say what each lit pixel is: its state, or its tint.
 */
export function emboldenSpecks(
  pixels: Uint8Array,
  labels: readonly (Uint8Array | null | undefined)[],
  { scale, width, height }: PixelWindow,
): void {
  if (scale < LEAST_SCALE) return;
  const words = new Uint32Array(pixels.buffer, pixels.byteOffset, pixels.length >> 2);
  const lit: number[] = [];
  for (let word = 0; word < words.length; word++) {
    if (words[word] === 0) continue;
    for (let at = word * 4; at < word * 4 + 4; at++) if (pixels[at] !== 0) lit.push(at);
    if (lit.length > MOST_LIT) return;
  }

  const isSpeck = (at: number): boolean => {
    const x = at % width;
    const y = Math.floor(at / width);
    if (x < 2 || y < 2 || x >= width - 2 || y >= height - 2) return false;
    let count = 0;
    for (let dy = -2; dy <= 2; dy++)
      for (let dx = -2; dx <= 2; dx++) count += Math.sign(pixels[at + dy * width + dx]);
    return count <= SPECK_PIXELS;
  };
  for (const at of lit.filter(isSpeck)) {
    for (const neighbour of [at - width, at - 1, at + 1, at + width]) {
      pixels[neighbour] ||= 1;
      for (const layer of labels) if (layer) layer[neighbour] ||= layer[at];
    }
    pixels[at] = 255;
  }
}
