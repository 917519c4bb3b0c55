/**
 * The seams of a bounded board, as the list of copies that assembly/dense/step.ts makes before each generation.
 *
 * A copy is four words and two vectors: where to read and to write in a plane; how far to shift left, and then right;
 * for each byte, the byte that it comes from; and the bits to write.
 */
import type { Topology } from "../../rule/rule.ts";
import { borderSource } from "../../rule/topology.ts";
import { PATCHES_ACROSS, PATCHES_DOWN, type Frame } from "./frame.ts";

const COPY_BYTES = 48;
const SOURCE_BYTES = 16;
const WRITTEN_BITS = 32;
/** As a byte's source, it gives zeros. */
const NO_BYTE = 255;

/** The first column or row of the frame, on the board. Along an endless side, any will do. */
const startOf = (side: number): number => (side === 0 ? 0 : -Math.floor(side / 2) - 1);

/** Calls `visit` for each cell of the ring, with its place in the frame. */
function forEachInRing(
  { width, height }: Topology,
  frame: Frame,
  visit: (x: number, y: number) => void,
): void {
  for (let x = 0; height > 0 && x < (width > 0 ? width + 2 : frame.width); x++) {
    visit(x, 0);
    visit(x, height + 1);
  }
  for (let y = 0; width > 0 && y < (height > 0 ? height + 2 : frame.height); y++) {
    visit(0, y);
    visit(width + 1, y);
  }
}

export function listSeams(topology: Topology, frame: Frame): Uint8Array {
  const patchWidth = frame.width / PATCHES_ACROSS;
  const patchHeight = frame.height / PATCHES_DOWN;
  const vectors = (patchWidth + 2) * (patchHeight + 2);
  const vectorOf = (x: number, y: number): number =>
    ((y % patchHeight) + 1) * (patchWidth + 2) + (x % patchWidth) + 1;
  const left = startOf(topology.width);
  const top = startOf(topology.height);

  const bytes = new Uint8Array(2 * (frame.width + frame.height) * COPY_BYTES);
  const words = new Int32Array(bytes.buffer);
  const copyAt = new Map<number, number>();
  let end = 0;
  forEachInRing(topology, frame, (x, y) => {
    const source = borderSource(topology, left + x, top + y);
    const fromX = source ? source[0] - left : x;
    const fromY = source ? source[1] - top : y;
    const from = vectorOf(fromX, fromY);
    const to = vectorOf(x, y);
    const fromByte = source ? Math.floor(fromY / patchHeight) : NO_BYTE;
    const toByte = Math.floor(y / patchHeight);
    const toBit = Math.floor(x / patchWidth);
    const shift = toBit - Math.floor(fromX / patchWidth);
    const key = (from * vectors + to) * 16 + shift + 8;
    let at = copyAt.get(key);
    // A byte of a copy has only one source.
    if (
      at === undefined ||
      (bytes[at + WRITTEN_BITS + toByte] !== 0 && bytes[at + SOURCE_BYTES + toByte] !== fromByte)
    ) {
      at = end;
      end += COPY_BYTES;
      copyAt.set(key, at);
      words.set([from * 16, to * 16, Math.max(0, shift), Math.max(0, -shift)], at / 4);
    }
    bytes[at + SOURCE_BYTES + toByte] = fromByte;
    bytes[at + WRITTEN_BITS + toByte] |= 1 << toBit;
  });
  return bytes.slice(0, end);
}
