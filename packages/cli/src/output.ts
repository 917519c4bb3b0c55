/** Output files are written whole or not at all: into a neighbour first, which then takes the name. */
import { rmSync, type Stats } from "node:fs";
import { access, constants, readlink, realpath, rename, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { Failure, failureTo } from "./failure.ts";
import { interruptibly } from "./long-work.ts";

/** Windows refuses a rename while another program has the file open. A virus scanner lets go within this time. */
const RETRY_MS = 2000;

/** Where the bytes belong, and what is there now. Links are followed, even to a file that is yet to be. */
async function locate(file: string): Promise<{ path: string; existing?: Stats }> {
  try {
    return { existing: await stat(file), path: await realpath(file).catch(() => file) };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
    const target = await readlink(file).catch(() => null);
    return target === null ? { path: file } : locate(resolve(await realpath(dirname(file)), target));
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

/** A file's bytes, or its pieces as they are made. */
type Content = Uint8Array | AsyncIterable<Uint8Array>;

/** Keeps the old file's owner and permissions. A signal waits for it, so that no draft is left behind. */
async function replace(file: string, path: string, content: Content, existing?: Stats): Promise<void> {
  const { attempt, retry } = (await import("stubborn-fs")).default;
  const draft = join(dirname(path), `.farlife-${crypto.randomUUID()}.part`);
  const moveAside = async (error: unknown): Promise<never> => {
    // Only the name could not be had, and the run may have taken hours.
    const failure = failureTo(`write ${file}`, error);
    const spare = join(dirname(file), `farlife-${Date.now()}-${basename(file)}`);
    await rename(draft, spare).catch(() => Promise.reject(failure));
    throw new Failure(`${failure.message}; the result is in ${spare}`);
  };
  const write = async (): Promise<void> => {
    try {
      await writeFile(draft, content, { mode: existing?.mode, flush: true });
      if (existing) {
        await attempt.chown(draft, existing.uid, existing.gid);
        await attempt.chmod(draft, existing.mode);
      }
      await retry.rename({ timeout: RETRY_MS })(draft, path).catch(moveAside);
    } finally {
      rmSync(draft, { force: true });
    }
  };
  await interruptibly(write, () => `interrupted before ${path} was written`);
}

export async function writeOutput(file: string, content: Content): Promise<void> {
  try {
    const { path, existing } = await locate(file);
    // A pipe or a device must be written into, never replaced.
    await (existing && !existing.isFile()
      ? writeFile(path, content)
      : replace(file, path, content, existing));
  } catch (error) {
    throw (error as NodeJS.ErrnoException).syscall ? failureTo(`write ${file}`, error) : error;
  }
}
