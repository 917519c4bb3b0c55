/** Output files are written whole or not at all: into a neighbour first, which then takes the name. */
import type { Stats } from "node:fs";
import { access, constants, open, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { failureTo } from "./failure.ts";
import { interruptibly } from "./long-work.ts";

/** Where the bytes belong, links followed, and what is there now. */
async function locate(file: string): Promise<{ path: string; existing?: Stats }> {
  try {
    return { existing: await stat(file), path: await realpath(file).catch(() => file) };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return { path: file };
    throw error;
  }
}

/** Finds out before a long run, not after it, that its result would have nowhere to go. */
export async function checkWritable(file: string): Promise<void> {
  try {
    const { path, existing } = await locate(file);
    if (existing?.isDirectory() || file.endsWith("/")) throw new Error("it is a directory");
    if (existing) await access(path, constants.W_OK);
    if (!existing || existing.isFile()) await access(dirname(path), constants.W_OK);
  } catch (error) {
    throw failureTo(`write ${file}`, error);
  }
}

async function replace(
  path: string,
  bytes: Uint8Array,
  existing: Stats | undefined,
  signal: AbortSignal,
): Promise<void> {
  const draft = join(dirname(path), `.farlife-${crypto.randomUUID()}.part`);
  const handle = await open(draft, "wx");
  try {
    try {
      if (existing) await handle.chmod(existing.mode);
      await handle.writeFile(bytes, { signal });
      await handle.sync();
    } finally {
      await handle.close();
    }
    signal.throwIfAborted();
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}

export async function writeOutput(file: string, bytes: Uint8Array): Promise<void> {
  const fail = (error: unknown): never => {
    throw failureTo(`write ${file}`, error);
  };
  const { path, existing } = await locate(file).catch(fail);
  // A pipe or a device must be written into, never replaced.
  if (existing && !existing.isFile()) return writeFile(path, bytes).catch(fail);
  await interruptibly(
    (signal) => replace(path, bytes, existing, signal).catch(fail),
    () => `interrupted before ${file} was written`,
  );
}
