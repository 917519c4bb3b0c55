import { Inflate } from "pako";
import { ByteWriter } from "./byte-stream.ts";

/** The whole of a raw deflate stream, or null if it is malformed or cut short. Past `mostBytes` it throws `tooLong`. */
export function inflateAtMost(packed: Uint8Array, mostBytes: number, tooLong: Error): Uint8Array | null {
  const output = new ByteWriter(packed.length * 4, { mostBytes, tooLong });
  const stream = new Inflate({ raw: true });
  stream.onData = (piece) => output.bytes(piece);
  return stream.push(packed, true) ? output.finish() : null;
}
