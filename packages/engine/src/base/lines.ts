/** Text as UTF-8 bytes, read in place: a large file never becomes a string or a list of lines. */
import { FarlifeError, type FarlifeErrorCode } from "./errors.ts";
import { decodeText, quote } from "./text.ts";
import { CR, LF, ZERO } from "./ascii.ts";

/** No header or comment is read past this many bytes. */
const LONGEST_TEXT = 2 ** 16;

export const isDigit = (byte: number): boolean => byte >= ZERO && byte <= ZERO + 9;

/** The bytes in the blank or invisible character at `at`, or 0 if it is anything else, a line break included. */
export function blankAt(bytes: Uint8Array, at: number): number {
  const byte = bytes[at];
  // Space, tab, vertical tab, form feed, and the end-of-file mark of DOS.
  if (byte === 32 || byte === 9 || byte === 11 || byte === 12 || byte === 26) return 1;
  if (!(byte >= 0xc2)) return 0;
  if (byte === 0xc2) return bytes[at + 1] === 0xa0 || bytes[at + 1] === 0xad ? 2 : 0;
  if (byte >> 4 !== 0xe) return 0;
  const code = ((byte & 15) << 12) | ((bytes[at + 1] & 63) << 6) | (bytes[at + 2] & 63);
  return /[\s\u200b-\u200f\u2060]/.test(String.fromCharCode(code)) ? 3 : 0;
}

export function skipBlanks(bytes: Uint8Array, at: number): number {
  for (let size = blankAt(bytes, at); size > 0; size = blankAt(bytes, at)) at += size;
  return Math.min(at, bytes.length);
}

export function endOfLine(bytes: Uint8Array, at: number): number {
  while (at < bytes.length && bytes[at] !== LF && bytes[at] !== CR) at++;
  return at;
}

/** The start of the next line. CR CR LF, left by converting a file twice, is one break. */
function afterBreak(bytes: Uint8Array, at: number): number {
  if (bytes[at] === CR && bytes[at + 1] === CR && bytes[at + 2] === LF) return at + 3;
  return at + (bytes[at] === CR && bytes[at + 1] === LF ? 2 : 1);
}

/** One character for each byte, with blanks as spaces, so that a match's index is an offset in the file. */
export function asciiView(bytes: Uint8Array, start: number, end: number): string {
  let text = "";
  for (let at = start; at < Math.min(end, bytes.length);) {
    const blank = blankAt(bytes, at);
    text += blank > 0 ? " ".repeat(blank) : String.fromCharCode(bytes[at]);
    at += blank || 1;
  }
  return text;
}

/** A refusal that names the line holding the byte at `at`. */
export function errorAt(
  bytes: Uint8Array,
  at: number,
  cause: string,
  code: FarlifeErrorCode = "input",
): FarlifeError {
  let line = 1;
  for (let end = endOfLine(bytes, 0); end < Math.min(at, bytes.length); line++)
    end = endOfLine(bytes, afterBreak(bytes, end));
  return new FarlifeError(code, `line ${line}: ${cause}`);
}

/** The character that starts at `at`, quoted for a message. */
export function characterAt(bytes: Uint8Array, at: number): string {
  if (bytes[at] < 32 || bytes[at] === 127) return `the control character ${bytes[at]}`;
  const size = Math.max(1, Math.clz32(~(bytes[at] << 24)));
  return quote([...decodeText(bytes.subarray(at, at + size))][0] ?? "");
}

/** A cursor over lines that end in LF, CR LF or CR. */
export class Lines {
  readonly bytes: Uint8Array;
  /** The line runs from `start` to `end`, and `first` is just past its indentation. */
  start = 0;
  first = 0;
  end = 0;
  #next: number;

  constructor(bytes: Uint8Array, from = 0) {
    this.bytes = bytes;
    this.#next = from;
  }

  /** Moves to the next line; false if there is none. */
  next(): boolean {
    if (this.#next >= this.bytes.length) return false;
    this.start = this.#next;
    this.first = skipBlanks(this.bytes, this.start);
    this.end = endOfLine(this.bytes, this.first);
    this.#next = afterBreak(this.bytes, this.end);
    return true;
  }

  get isBlank(): boolean {
    return this.first === this.end;
  }

  /** The first byte after the indentation. */
  get lead(): number {
    return this.bytes[this.first];
  }

  /** The line without blanks at either end, cut at about `most` bytes. */
  text(most = LONGEST_TEXT): string {
    let end = Math.min(this.end, this.first + most);
    for (let back = 0; back < 3 && end < this.end && this.bytes[end] >> 6 === 2; back++) end--;
    return decodeText(this.bytes.subarray(this.first, end)).trimEnd();
  }

  error(cause: string, code?: FarlifeErrorCode): FarlifeError {
    return errorAt(this.bytes, this.first, cause, code);
  }
}
