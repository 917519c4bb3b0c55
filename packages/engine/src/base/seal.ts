/** A sealed value is the CRC-32 of its content (4 bytes, big-endian), then the content as raw deflate. */
import crc32 from "crc-32";
import { deflateRaw } from "pako";
import { joinBytes } from "./byte-stream.ts";
import { inflateAtMost } from "./inflate.ts";
import { Damage } from "./fields.ts";

const DEFAULT_MOST_BYTES = 2 ** 28;

/** `level` is deflate's: 0 only stores, and 9 tries hardest. */
export function seal(content: Uint8Array, level: 0 | 6 | 9 = 6): Uint8Array<ArrayBuffer> {
  const sealed = joinBytes([new Uint8Array(4), deflateRaw(content, { level })]);
  new DataView(sealed.buffer).setInt32(0, crc32.buf(content));
  return sealed;
}

export function unseal(sealed: Uint8Array, mostBytes = DEFAULT_MOST_BYTES): Uint8Array {
  const content = inflateAtMost(
    sealed.subarray(4),
    mostBytes,
    new Damage("it is longer than Farlife ever writes"),
  );
  if (!content || new DataView(sealed.buffer, sealed.byteOffset).getInt32(0) !== crc32.buf(content)) {
    throw new Damage("it was cut short or changed");
  }
  return content;
}
