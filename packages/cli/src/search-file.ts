/** The file that -o names, for `search` and `merge`. Neither replaces soups that were counted before. */
import { readFile, realpath, stat } from "node:fs/promises";
import { format, parse } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { FarlifeError } from "@farlife/engine";
import { readSearch, type PreparedSearch, type SearchResult } from "@farlife/engine/search";
import { readInput } from "./input.ts";
import { checkWritable, writeOutput } from "./output.ts";
import { warn } from "./terminal.ts";

const SAVE_EVERY_MS = 2000;
/** A huge result, or a slow disk, is saved less often, so that saving takes at most this share of the time. */
const SAVING_SHARE = 0.05;

export class SearchFile {
  #name: string;
  #path: string;
  /** What we last read or wrote. Null for a pipe or a device, which is never read, and is written only once. */
  #contents: Buffer | null;

  private constructor(name: string, path: string, contents: Buffer | null) {
    this.#name = name;
    this.#path = path;
    this.#contents = contents;
  }

  static async open(name: string): Promise<SearchFile> {
    await checkWritable(name);
    const found = await stat(name).catch(() => null);
    if (!found) return new SearchFile(name, name, Buffer.of());
    if (!found.isFile()) return new SearchFile(name, name, null);
    // A name such as /dev/stdout would lead nowhere once its file had been replaced.
    return new SearchFile(name, await realpath(name), Buffer.from(await readInput(name)));
  }

  get name(): string {
    return this.#name;
  }

  get canBeResumed(): boolean {
    return this.#contents !== null;
  }

  /** The search that it holds, or undefined if it is new or empty. Anything else is a `FarlifeError`. */
  async read(): Promise<SearchResult | undefined> {
    return this.#contents?.length ? readSearch(this.#contents) : undefined;
  }

  /** As `read`, but undefined if it holds something other than a search. */
  async readIfSearch(): Promise<SearchResult | undefined> {
    try {
      return await this.read();
    } catch (error) {
      if (error instanceof FarlifeError && error.code === "input") return undefined;
      throw error;
    }
  }

  async write(result: SearchResult): Promise<void> {
    const json = Buffer.from(`${JSON.stringify(result)}\n`);
    const bytes = /\.gz$/i.test(this.#name) ? gzipSync(json) : json;
    if (await this.#wasTakenOver()) {
      const { dir, name, ext } = parse(this.#name);
      const spare = format({ dir, name: `${name}-${Date.now()}-${process.pid}`, ext });
      warn([`another program has written to ${this.#name}, so this result goes to ${spare}`]);
      this.#name = spare;
      this.#path = spare;
    }
    await writeOutput(this.#path, bytes);
    if (this.#contents) this.#contents = bytes;
  }

  /** Runs the search, and saves it at the start, every few seconds, and at the end. A failure to save ends it. */
  async saveDuring({ run, result }: PreparedSearch): Promise<SearchResult> {
    if (this.canBeResumed) await this.write(result());
    const running = run();
    let waitMs = SAVE_EVERY_MS;
    for (;;) {
      const finished = await Promise.race([running, sleep(waitMs, null, { ref: false })]);
      const started = performance.now();
      if (finished || this.canBeResumed) await this.write(finished ?? result());
      if (finished) return finished;
      waitMs = Math.max(SAVE_EVERY_MS, (performance.now() - started) / SAVING_SHARE);
    }
  }

  async #wasTakenOver(): Promise<boolean> {
    if (!this.#contents) return false;
    const now = await readFile(this.#path).catch(() => Buffer.of());
    return now.length > 0 && !now.equals(this.#contents);
  }
}
