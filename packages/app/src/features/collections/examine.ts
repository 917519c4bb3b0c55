/** What a collection lists of one file. */
import { FarlifeError, readPattern, type RuleLookup } from "@farlife/engine";
import { keptRuleFile } from "../../storage/rule-files.ts";
import { thumbnailOf, type Thumbnail } from "../../worker/thumbnail.ts";
import { stemOf } from "../files/names.ts";
import {
  listCollections,
  readBatch,
  writeBatch,
  type Collection,
  type FileFailure,
  type ListedPattern,
} from "./records.ts";

/** A search sees this much of a file's comments. The pattern still opens with all of them. */
const MOST_COMMENT_CHARACTERS = 20_000;

export interface Examined {
  readonly listed: ListedPattern | FileFailure;
  readonly thumbnail?: Thumbnail;
  readonly bytes?: Uint8Array;
}

export function failureOf(path: string, error: unknown): FileFailure {
  if (!(error instanceof FarlifeError)) throw error;
  const { message, missingRule } = error;
  return missingRule
    ? { path, problem: `it needs the rule file ${missingRule}.rule`, missingRule }
    : { path, problem: message };
}

/** Finds rule files for a collection's patterns, each name just once. */
export function rulesOf(collection: string): RuleLookup {
  const found = new Map<string, Promise<string | null>>();
  return (name) => {
    if (!found.has(name)) found.set(name, keptRuleFile(name, { collection }));
    return found.get(name);
  };
}

export async function examine(path: string, bytes: Uint8Array, rules: RuleLookup): Promise<Examined> {
  try {
    const { pattern, rule, info } = (await readPattern(bytes, { rules })).scene;
    const listed = {
      path,
      // Many collections give the file's name, extension and all, as the pattern's.
      name: info?.name?.replace(/\.(rle|cells|lif|mc)$/i, "") || stemOf(path),
      author: info?.author,
      comments: info?.comments?.join("\n").slice(0, MOST_COMMENT_CHARACTERS),
      rule: rule.text,
      population: pattern.population,
    };
    return { listed, thumbnail: thumbnailOf(pattern, rule), bytes };
  } catch (error) {
    const listed = failureOf(path, error);
    return listed.missingRule ? { listed, bytes } : { listed };
  }
}

/** Returns the collection with its new counts. */
async function examineBatchAgain(
  collection: Collection,
  number: number,
  rules: RuleLookup,
): Promise<Collection> {
  const { id, patterns, failures } = collection;
  const list = await readBatch(id, "list", number);
  const ready: number[] = [];
  for (const [i, listed] of list.entries())
    if ("problem" in listed && listed.missingRule && (await rules(listed.missingRule))) ready.push(i);
  if (ready.length === 0) return collection;

  const thumbnails = await readBatch(id, "thumbnails", number);
  const bytes = await readBatch(id, "bytes", number);
  let opened = 0;
  for (const i of ready) {
    const { listed, thumbnail } = await examine(list[i].path, bytes[i]!, rules);
    // A rule file that is broken may yet be replaced, so the pattern goes on waiting for it.
    list[i] = thumbnail ? listed : { ...list[i], ...listed };
    thumbnails[i] = thumbnail ?? null;
    if (thumbnail) opened++;
  }
  const updated = { ...collection, patterns: patterns + opened, failures: failures - opened };
  await writeBatch(updated, number, { list, thumbnails, bytes });
  return updated;
}

/** Examines again the files whose rule file has since been supplied. Returns how many of them now open. */
export async function examineWaiting(): Promise<number> {
  let opened = 0;
  for (const before of await listCollections()) {
    if (before.failures === 0 || !before.isComplete) continue;
    const rules = rulesOf(before.id);
    let collection = before;
    for (let number = 0; number < before.batches; number++)
      collection = await examineBatchAgain(collection, number, rules);
    opened += collection.patterns - before.patterns;
  }
  return opened;
}
