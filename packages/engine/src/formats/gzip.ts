import { Gunzip, gzipSync } from "fflate";
import { FarlifeError } from "../errors.ts";
import { crc32 } from "./crc32.ts";
import { fileTooLarge, MAX_FILE_BYTES } from "./limits.ts";

/** Deflate expands at most about a thousandfold, so a piece never unpacks to more than a few MiB. */
const PIECE_BYTES = 4096;
const BEST_RATIO = 1032;
const TRAILER_BYTES = 8;
/** The code that fflate gives to an unexpected end of data. */
const UNEXPECTED_END = 0;

/** Unpacks as much as fits into `output`, and returns the whole size. fflate leaves the checksums to us. */
function unpackInto(packed: Uint8Array, output: Uint8Array): number {
  const view = new DataView(packed.buffer, packed.byteOffset, packed.length);
  let [size, memberSize, checksum] = [0, 0, 0];
  const hasTrailerBefore = (end: number): boolean =>
    end >= TRAILER_BYTES &&
    end <= packed.length &&
    view.getUint32(end - 8, true) === checksum &&
    view.getUint32(end - 4, true) === memberSize;
  const damaged = (): FarlifeError => new FarlifeError("input", "the gzip data is damaged or truncated");

  const stream = new Gunzip((piece) => {
    if (size + piece.length > MAX_FILE_BYTES) throw fileTooLarge();
    if (size + piece.length <= output.length) output.set(piece, size);
    size += piece.length;
    memberSize += piece.length;
    checksum = crc32(piece, checksum);
  });
  stream.onmember = (offset) => {
    if (!hasTrailerBefore(offset)) throw damaged();
    memberSize = checksum = 0;
  };
  let failure = damaged();
  let at = 0;
  try {
    for (; at < packed.length; at += PIECE_BYTES)
      stream.push(packed.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= packed.length);
  } catch (error) {
    if (error instanceof FarlifeError) throw error;
    if ((error as { code?: unknown }).code === UNEXPECTED_END)
      failure = new FarlifeError("input", "the gzip data is truncated");
  }
  // Padding or a line break may follow the last trailer, but not the start of another member.
  for (let end = Math.min(at + PIECE_BYTES, packed.length); end > Math.max(at - 2 * PIECE_BYTES, 19); end--) {
    if (hasTrailerBefore(end) && packed[end] !== 0x1f && (memberSize > 0 || end === packed.length))
      return size;
  }
  throw failure;
}

export function gunzip(packed: Uint8Array): Uint8Array {
  // The last four bytes usually give the size. Where they mislead, the first pass only measures.
  const declared =
    packed.length < 4 ? 0 : new DataView(packed.buffer, packed.byteOffset).getUint32(packed.length - 4, true);
  let output = new Uint8Array(
    declared <= Math.min(MAX_FILE_BYTES, packed.length * BEST_RATIO) ? declared : 0,
  );
  const size = unpackInto(packed, output);
  if (size > output.length) unpackInto(packed, (output = new Uint8Array(size)));
  return output.subarray(0, size);
}

/** No time stamp, so that equal scenes give equal files. */
export const gzip = (bytes: Uint8Array): Uint8Array<ArrayBuffer> => gzipSync(bytes, { mtime: 0 });
