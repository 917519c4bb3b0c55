import { FarlifeError, MAX_FILE_BYTES } from "@farlife/engine";

/** The bytes of a file that the user gave. Null stands for one that the browser listed but could not get. */
export async function readFile(file: File | null): Promise<Uint8Array> {
  if (file && file.size > MAX_FILE_BYTES)
    throw new FarlifeError("limit", `the file is over the limit of ${MAX_FILE_BYTES / 2 ** 20} MiB`);
  const buffer = await file?.arrayBuffer().catch(() => null);
  if (!buffer) throw new FarlifeError("input", "it is a folder, or the browser could not read it");
  return new Uint8Array(buffer);
}
