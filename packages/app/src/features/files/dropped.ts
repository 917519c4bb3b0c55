import { FarlifeError } from "@farlife/engine";

export const MOST_FILES = 50_000;

/** A file, and where it was in what the user gave. It is null if the browser could not get it. */
export interface GivenFile {
  readonly path: string;
  readonly file: File | null;
}

export const tooManyFiles = (): FarlifeError =>
  new FarlifeError("limit", "a collection is limited to 50,000 files");

async function entriesIn(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  // A folder is listed in parts, the last of them empty.
  for (;;) {
    const part = await new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail));
    if (part.length === 0) return entries;
    entries.push(...part);
  }
}

/** The files among what was dropped, and in its folders at any depth. Hidden ones are left out. */
export async function filesOf(dropped: readonly FileSystemEntry[]): Promise<GivenFile[]> {
  const entries = [...dropped];
  const files: Promise<GivenFile>[] = [];
  for (const entry of entries) {
    if (entries.length > MOST_FILES) throw tooManyFiles();
    if (entry.name.startsWith(".")) continue;
    const path = entry.fullPath.slice(1);
    if (entry.isFile) {
      const getting = new Promise<File>((done, fail) => (entry as FileSystemFileEntry).file(done, fail));
      files.push(
        getting.then(
          (file) => ({ path, file }),
          () => ({ path, file: null }),
        ),
      );
      continue;
    }
    try {
      entries.push(...(await entriesIn(entry as FileSystemDirectoryEntry)));
    } catch {
      files.push(Promise.resolve({ path, file: null }));
    }
  }
  return Promise.all(files);
}
