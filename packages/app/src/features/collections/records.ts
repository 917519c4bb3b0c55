/**
 * A collection is a folder or a zip that is kept in the library. Its files are stored as they came, a few hundred to a
 * batch. A batch has three records in `files`, so that a search reads no thumbnails and a list reads no patterns:
 *
 *     ID/list/N    ID/thumbnails/N    ID/bytes/N        each an array, with one element for each file
 */
import { counted } from "../../common/numbers.ts";
import { moveToBin } from "../../storage/bin.ts";
import { changeStores, keysUnder, readStore } from "../../storage/database.ts";
import type { Thumbnail } from "../../worker/thumbnail.ts";

export const COLLECTION_VERSION = 1;

export interface Collection {
  readonly version: number;
  readonly id: string;
  readonly name: string;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  readonly batches: number;
  readonly patterns: number;
  readonly rules: number;
  readonly failures: number;
  /** False while it is being read, and for good if the page was closed meanwhile. */
  readonly isComplete: boolean;
}

export interface ListedPattern {
  readonly path: string;
  readonly name: string;
  readonly author?: string;
  readonly comments?: string;
  readonly rule: string;
  readonly population: bigint;
}

export interface FileFailure {
  readonly path: string;
  readonly problem: string;
  /** Its bytes are kept, since it will open once this rule file is supplied. */
  readonly missingRule?: string;
}

export interface Batch {
  readonly list: (ListedPattern | FileFailure)[];
  readonly thumbnails: (Thumbnail | null)[];
  readonly bytes: (Uint8Array | null)[];
}

const PARTS = ["list", "thumbnails", "bytes"] as const;

function isCollection(value: unknown): value is Collection {
  const { version, name, savedAt, batches, patterns, rules, failures } = value as Collection;
  return (
    version === COLLECTION_VERSION &&
    typeof name === "string" &&
    [savedAt, batches, patterns, rules, failures].every(Number.isFinite)
  );
}

/** The newest first. */
export async function listCollections(): Promise<Collection[]> {
  const stored = await readStore("collections", (store) => store.getAll());
  return stored.filter(isCollection).sort((a, b) => b.savedAt - a.savedAt);
}

/** It is empty if the record is missing or damaged. */
export async function readBatch<Part extends keyof Batch>(
  id: string,
  part: Part,
  batch: number,
): Promise<Batch[Part]> {
  const stored = await readStore("files", (store) => store.get(`${id}/${part}/${batch}`));
  return Array.isArray(stored) ? stored : [];
}

/** Writes `collection`, which already counts what is in `batch`. */
export function writeBatch(collection: Collection, number: number, batch: Batch): Promise<unknown> {
  return changeStores(["collections", "files"], (transaction) => {
    const files = transaction.objectStore("files");
    const parts = PARTS.map((part) => files.put(batch[part], `${collection.id}/${part}/${number}`));
    return Promise.all([...parts, transaction.objectStore("collections").put(collection)]);
  });
}

/** For one that was cancelled, and so was never the user's. */
export function discardCollection(id: string): Promise<unknown> {
  return changeStores(["collections", "files", "rules"], (transaction) =>
    Promise.all([
      transaction.objectStore("collections").delete(id),
      transaction.objectStore("files").delete(keysUnder(id)),
      transaction.objectStore("rules").delete(keysUnder(id)),
    ]),
  );
}

export function moveCollectionToBin({ id, name, patterns }: Collection): Promise<string | null> {
  return moveToBin({
    kind: "collection",
    name,
    detail: counted(patterns, "pattern"),
    keys: [["collections", id]],
    parts: { owner: id, stores: ["files", "rules"] },
  });
}
