/** Reads every file of a collection once, for its name, author, comments and thumbnail, and stores it. */
import { FarlifeError, Slicer } from "@farlife/engine";
import { exactNumber } from "../../common/numbers.ts";
import { changeStores, randomId } from "../../storage/database.ts";
import { ruleRecordOf } from "../../storage/rule-files.ts";
import type { Task } from "../../worker/session.ts";
import { isRuleFile, mayBePatternFile } from "../files/names.ts";
import { rulesIn } from "../files/reading.ts";
import { examine, failureOf, rulesOf, type Examined } from "./examine.ts";
import {
  COLLECTION_VERSION,
  discardCollection,
  writeBatch,
  type Batch,
  type Collection,
  type FileFailure,
} from "./records.ts";
import type { Source } from "./sources.ts";

/** Opening one pattern reads its whole batch, and each batch costs a transaction. */
const BATCH = { files: 250, bytes: 2 ** 22 };

function inBatches(sources: readonly Source[]): Source[][] {
  const batches: Source[][] = [[]];
  let bytes = 0;
  for (const source of sources) {
    const count = batches.at(-1)!.length;
    if (count === BATCH.files || (count > 0 && bytes + source.size > BATCH.bytes)) {
      batches.push([]);
      bytes = 0;
    }
    batches.at(-1)!.push(source);
    bytes += source.size;
  }
  return batches;
}

async function readIfPattern({ path, read }: Source): Promise<Uint8Array> {
  if (/\.(lua|py)$/i.test(path))
    throw new FarlifeError("unsupported", "it is a script, which Farlife does not run");
  if (!mayBePatternFile(path))
    throw new FarlifeError("unsupported", "its name is not that of a pattern or a rule file");
  return read();
}

/** Starts to read a batch's files, so that the disk works while the batch before is examined. */
const startReading = (sources: readonly Source[] = []): Promise<Uint8Array | FileFailure>[] =>
  sources.map((source) => readIfPattern(source).catch((error: unknown) => failureOf(source.path, error)));

export class Importer {
  #collection: Collection;
  readonly #task: Task;

  constructor(name: string, task: Task) {
    const counts = { batches: 0, patterns: 0, rules: 0, failures: 0 };
    this.#collection = {
      version: COLLECTION_VERSION,
      id: randomId(),
      name,
      savedAt: Date.now(),
      ...counts,
      isComplete: false,
    };
    this.#task = task;
  }

  /** If it fails or is cancelled, nothing of the collection is left. */
  async run(sources: readonly Source[]): Promise<Collection> {
    try {
      const failures = await this.#keepRules(sources.filter(({ path }) => isRuleFile(path)));
      await this.#keepPatterns(sources.filter(({ path }) => !isRuleFile(path)));
      await this.#write(
        failures.map((listed) => ({ listed })),
        true,
      );
      return this.#collection;
    } catch (error) {
      await discardCollection(this.#collection.id).catch(() => {});
      throw error;
    }
  }

  /** A rule is checked only when a pattern needs it. Of two files for one rule, the first counts. */
  async #keepRules(sources: readonly Source[]): Promise<FileFailure[]> {
    const failures: FileFailure[] = [];
    const kept = new Set<string>();
    for (const { path, size, read } of sources) {
      this.#task.signal.throwIfAborted();
      const found = await rulesIn(path, size, read).catch(
        (error: unknown) => void failures.push(failureOf(path, error)),
      );
      for (const source of found?.sources ?? []) {
        const record = ruleRecordOf(source, this.#collection.id);
        if (!kept.has(record.id))
          await changeStores(["rules"], (transaction) => transaction.objectStore("rules").put(record));
        kept.add(record.id);
      }
    }
    this.#collection = { ...this.#collection, rules: kept.size };
    return failures;
  }

  async #keepPatterns(sources: readonly Source[]): Promise<void> {
    const slicer = new Slicer(this.#task.signal);
    const rules = rulesOf(this.#collection.id);
    const batches = inBatches(sources);
    let next = startReading(batches[0]);
    let done = 0;
    for (const [index, batch] of batches.entries()) {
      const contents = await Promise.all(next);
      next = startReading(batches[index + 1]);
      const examined: Examined[] = [];
      for (const [i, content] of contents.entries()) {
        examined.push(
          "problem" in content ? { listed: content } : await examine(batch[i].path, content, rules),
        );
        await slicer.pause();
      }
      this.#task.signal.throwIfAborted();
      await this.#write(examined, false);
      done += batch.length;
      this.#task.report({
        fraction: done / sources.length,
        text: `${exactNumber(done)} of ${exactNumber(sources.length)} files`,
      });
    }
  }

  async #write(examined: readonly Examined[], isComplete: boolean): Promise<void> {
    const batch: Batch = {
      list: examined.map(({ listed }) => listed),
      thumbnails: examined.map(({ thumbnail }) => thumbnail ?? null),
      bytes: examined.map(({ bytes }) => bytes ?? null),
    };
    const failed = batch.list.filter((listed) => "problem" in listed).length;
    const { batches, patterns, failures } = this.#collection;
    this.#collection = {
      ...this.#collection,
      batches: batches + 1,
      patterns: patterns + examined.length - failed,
      failures: failures + failed,
      isComplete,
    };
    await writeBatch(this.#collection, batches, batch);
  }
}
