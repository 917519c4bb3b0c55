/** Pixels of one byte as words of four, so that dark stretches are passed quickly. `pixels` must start on a word. */
export function wordsOf(pixels: Uint8Array): Int32Array {
  return new Int32Array(pixels.buffer, pixels.byteOffset, pixels.length >> 2);
}
