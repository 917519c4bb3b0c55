/** Bytes written and read in order. A count is unsigned LEB128: seven bits a byte, lowest first. */
import { Damage } from "./fields.ts";

export interface ByteLimit {
  readonly mostBytes: number;
  /** Thrown by the write that would pass `mostBytes`. */
  readonly tooLong: Error;
}

export class ByteWriter {
  length = 0;
  #bytes: Uint8Array<ArrayBuffer>;
  readonly #limit: ByteLimit | undefined;

  /** Starts with room for `expected` bytes, and grows. */
  constructor(expected = 256, limit?: ByteLimit) {
    this.#limit = limit;
    this.#bytes = new Uint8Array(Math.min(expected, limit?.mostBytes ?? Infinity));
  }

  byte(value: number): void {
    if (this.length === this.#bytes.length) this.#makeRoom(1);
    this.#bytes[this.length++] = value;
  }

  bytes(bytes: Uint8Array): void {
    this.claim(bytes.length).set(bytes);
  }

  /** Faster than `text` for a few characters. */
  ascii(text: string): void {
    for (let i = 0; i < text.length; i++) this.byte(text.charCodeAt(i));
  }

  text(text: string): void {
    this.bytes(new TextEncoder().encode(text));
  }

  count(value: number): void {
    for (; value > 127; value >>>= 7) this.byte(value | 128);
    this.byte(value);
  }

  /** The length as a count, then the bytes. */
  block(bytes: Uint8Array): void {
    this.count(bytes.length);
    this.bytes(bytes);
  }

  json(value: object): void {
    this.block(new TextEncoder().encode(JSON.stringify(value)));
  }

  /** The next `count` bytes, to be filled in before anything else is written. */
  claim(count: number): Uint8Array {
    this.#makeRoom(count);
    return this.#bytes.subarray(this.length, (this.length += count));
  }

  /** What was written, in a buffer of just that length. */
  finish(): Uint8Array<ArrayBuffer> {
    return this.length === this.#bytes.length ? this.#bytes : this.#bytes.slice(0, this.length);
  }

  #makeRoom(count: number): void {
    const needed = this.length + count;
    if (needed <= this.#bytes.length) return;
    const { mostBytes = Infinity, tooLong } = this.#limit ?? {};
    if (needed > mostBytes) throw tooLong;
    const grown = new Uint8Array(Math.min(Math.max(needed, this.length * 2), mostBytes));
    grown.set(this.#bytes);
    this.#bytes = grown;
  }
}

export function joinBytes(pieces: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const output = new ByteWriter(pieces.reduce((length, piece) => length + piece.length, 0));
  for (const piece of pieces) output.bytes(piece);
  return output.finish();
}

export class ByteReader {
  readonly #bytes: Uint8Array;
  #at = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  get remaining(): number {
    return this.#bytes.length - this.#at;
  }

  count(): number {
    let value = 0;
    for (let weight = 1; weight <= 2 ** 28 && this.remaining > 0; weight *= 128) {
      const byte = this.#bytes[this.#at++];
      value += (byte & 127) * weight;
      if (byte < 128) return value;
    }
    throw new Damage("it ends too soon");
  }

  block(): Uint8Array {
    const length = this.count();
    if (length > this.remaining) throw new Damage("it ends too soon");
    return this.#bytes.subarray(this.#at, (this.#at += length));
  }
}
