import { analyse } from "chardet";
import { FarlifeError } from "../../base/errors.ts";

/** An encoding is judged by this many bytes from the start of a file. */
const SAMPLE_BYTES = 2 ** 14;

/** A file as text, whatever its encoding. One that is not text is refused. */
export function decodeFile(bytes: Uint8Array): string {
  const guesses = analyse(bytes.subarray(0, SAMPLE_BYTES)).map(({ name }) => name);
  // English with one accent ranks higher as Latin-1, even where it is sound UTF-8.
  const likeliest = guesses.length === 0 || guesses.includes("UTF-8") ? "UTF-8" : guesses[0];
  // TextDecoder has no UTF-32, but for all that a pattern needs, that is UTF-16 with more zeros.
  const encoding = likeliest.replace("UTF-32", "UTF-16");
  let text: string;
  try {
    // Without `stream`, Node 20 decodes Windows-1252 as Latin-1.
    text = new TextDecoder(encoding).decode(bytes, { stream: true }).replaceAll("\0", "");
  } catch {
    throw new FarlifeError("unsupported", `the file's encoding is ${encoding}; save it as UTF-8`);
  }
  if ((text.slice(0, 4096).match(/[^\P{Cc}\s]/gu)?.length ?? 0) * 16 > Math.min(text.length, 4096))
    throw new FarlifeError("input", "the file is binary data, not a pattern in a format that Farlife reads");
  return text;
}
