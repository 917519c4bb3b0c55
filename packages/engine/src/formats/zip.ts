/** A ZIP archive as Golly uses one: a pattern, the rule files that it needs, and perhaps scripts and notes. */
import {
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  type FileEntry,
} from "@zip.js/zip.js/lib/zip-core-custom.js";
import { FarlifeError } from "../base/errors.ts";
import { quote } from "../base/text.ts";
import { RULE_EXTENSIONS } from "../rule/lookup.ts";
import type { Draft } from "./text/draft.ts";
import { fileTooLarge, MAX_FILE_BYTES } from "./text/limits.ts";
import { readRuleFile } from "./text/sniff/rule-files.ts";

const MOST_ENTRIES = 2 ** 14;
/** The names of pattern files, the surest first. */
const PATTERN_NAMES = [/\.(rle|mc|mcl|lif|life|l|cells)(\.gz)?$/i, /^(?!.*read.?me).*\.(txt|png)$/i];
/** What macOS adds beside each file. */
const SHADOW = /(^|\/)(__MACOSX\/|\._)/;

async function orDamaged<Result>(work: Promise<Result>): Promise<Result> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof FarlifeError) throw error;
    throw new FarlifeError("input", `the ZIP archive cannot be read: ${quote((error as Error).message, 80)}`);
  }
}

async function filesIn(archive: Uint8Array): Promise<FileEntry[]> {
  const reader = new ZipReader(new Uint8ArrayReader(archive), { useWebWorkers: false, checkCrc32: true });
  const files: FileEntry[] = [];
  let count = 0;
  let size = 0;
  for await (const entry of reader.getEntriesGenerator()) {
    if (++count > MOST_ENTRIES) throw new FarlifeError("limit", "a ZIP archive is limited to 16,384 files");
    // zip.js holds each file to the size that it declares.
    if ((size += entry.uncompressedSize) > MAX_FILE_BYTES) throw fileTooLarge();
    if (!entry.directory && !SHADOW.test(entry.filename)) files.push(entry);
  }
  return files;
}

const contentOf = (file: FileEntry): Promise<Uint8Array> => orDamaged(file.getData(new Uint8ArrayWriter()));

/** The archive's first pattern file. Its rule files are offered to `draft`. */
export async function unzip(archive: Uint8Array, draft: Draft): Promise<Uint8Array> {
  const files = await orDamaged(filesIn(archive));
  const named = (name: RegExp): FileEntry[] => files.filter(({ filename }) => name.test(filename));
  const [pattern, ...others] = PATTERN_NAMES.map(named).find((found) => found.length > 0) ?? [];
  const hasScript = named(/\.(lua|py)$/i).length > 0;
  if (!pattern) {
    const instead = hasScript ? ", only a script, which Farlife does not run" : "";
    throw new FarlifeError("unsupported", `the ZIP archive holds no pattern file${instead}`);
  }
  if (others.length > 0)
    draft.warnings.add(
      `the ZIP archive holds ${others.length + 1} patterns; only ${quote(pattern.filename, 80)} was opened`,
    );
  if (hasScript) draft.warnings.add("the ZIP archive also holds a script, which Farlife does not run");
  draft.rules.addLookup(async (name) => {
    const [file] = RULE_EXTENSIONS.flatMap((extension) => {
      const wanted = `/${name}${extension}`.toLowerCase();
      return files.filter(({ filename }) => `/${filename}`.toLowerCase().endsWith(wanted));
    });
    return file && readRuleFile(file.uncompressedSize, () => contentOf(file));
  });
  return contentOf(pattern);
}

/** A file in an archive, which is unpacked when it is read. */
export interface ZippedFile {
  readonly path: string;
  readonly size: number;
  read(): Promise<Uint8Array>;
}

export async function listFiles(archive: Uint8Array): Promise<ZippedFile[]> {
  const files = await orDamaged(filesIn(archive));
  return files.map((file) => ({
    path: file.filename,
    size: file.uncompressedSize,
    read: () => contentOf(file),
  }));
}
