/** What the writers of the text formats share. */
import { ByteWriter } from "../../../base/byte-stream.ts";
import type { PatternInfo } from "../../../scene/scene.ts";
import { oneLine } from "../../../base/text.ts";
import { MAX_FILE_BYTES, outputTooLarge } from "../limits.ts";

/** Golly takes the rest of a much longer line for cells. */
const LONGEST_COMMENT = 2000;

/** A writer that stops at the size that we can read back, and at once if the file needs `atLeast` too many bytes. */
export function fileWriter(format: string, atLeast = 0): ByteWriter {
  const tooLong = outputTooLarge(format);
  if (atLeast > MAX_FILE_BYTES) throw tooLong;
  return new ByteWriter(1024 + Math.ceil(atLeast * 1.7), { mostBytes: MAX_FILE_BYTES, tooLong });
}

/** Each text on lines that start with `prefix`, so that no line break in it can escape into the file. */
export function commentLines(prefix: string, texts: readonly string[]): string {
  const piece = new RegExp(`.{1,${LONGEST_COMMENT}}`, "gu");
  return texts
    .flatMap((text) => text.split(/\r\n?|\n/))
    .flatMap((line) => oneLine(line).match(piece) ?? [""])
    .map((line) => `${(prefix + line).trimEnd()}\n`)
    .join("");
}

/** The `#N`, `#O` and `#C` lines of RLE and Macrocell. */
export function infoLines({ name, author, comments = [] }: PatternInfo = {}): string {
  const single = (prefix: string, text?: string): string => commentLines(prefix, text ? [oneLine(text)] : []);
  return single("#N ", name) + single("#O ", author) + commentLines("#C ", comments);
}
