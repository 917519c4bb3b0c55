import { startsWith } from "../base/ascii.ts";
import { FarlifeError } from "../base/errors.ts";
import type { Draft } from "./text/draft.ts";
import { fileTooLarge, MAX_FILE_BYTES } from "./text/limits.ts";
import type { ZippedFile } from "./zip.ts";

const MOST_LAYERS = 3;

const OTHER_FILES: readonly (readonly [signature: string, kind: string, advice: string])[] = [
  ["7z\xbc\xaf", "a 7-Zip archive", "unpack it and open the pattern inside"],
  ["Rar!\x1a", "a RAR archive", "unpack it and open the pattern inside"],
  ["BZh9", "packed with bzip2", "unpack it, or pack it with gzip"],
  ["\xfd7zXZ", "packed with xz", "unpack it, or pack it with gzip"],
  ["\x28\xb5\x2f\xfd", "packed with Zstandard", "unpack it, or pack it with gzip"],
  ["GIF8", "a GIF picture", "convert it to PNG"],
  ["\xff\xd8\xff", "a JPEG picture", "convert it to PNG"],
  ["%PDF", "a PDF document", "copy the pattern out of it as text"],
  ["{\\rtf", "a rich-text document", "save it as plain text"],
  ["3D version=", "a three-dimensional pattern", "Farlife's board has two"],
];

/** What is inside a gzip file. Any other file comes back as it is. */
export async function withoutGzip(bytes: Uint8Array): Promise<Uint8Array> {
  return startsWith(bytes, "\x1f\x8b") ? (await import("./gzip.ts")).gunzip(bytes) : bytes;
}

/** The pattern file inside any gzip or ZIP. Other kinds of file are refused by name. */
export async function unpack(bytes: Uint8Array, draft: Draft): Promise<Uint8Array> {
  if (bytes.length > MAX_FILE_BYTES) throw fileTooLarge();
  for (let layer = 0; layer < MOST_LAYERS; layer++) {
    bytes = await withoutGzip(bytes);
    if (startsWith(bytes, "PK\x03\x04")) bytes = await (await import("./zip.ts")).unzip(bytes, draft);
  }
  const other = OTHER_FILES.find(([signature]) => startsWith(bytes, signature));
  if (other) throw new FarlifeError("unsupported", `the file is ${other[1]}; ${other[2]}`);
  if (startsWith(bytes.subarray(257), "ustar") && bytes.subarray(0, 257).includes(0))
    throw new FarlifeError("unsupported", "the file is a tar archive; unpack it and open the pattern inside");
  return bytes;
}

/** The files in a ZIP archive. */
export const listZip = async (archive: Uint8Array): Promise<ZippedFile[]> =>
  (await import("./zip.ts")).listFiles(archive);
