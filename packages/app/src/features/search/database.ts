/**
 * The searches that the browser keeps, one for each rule and symmetry. A record is the JSON that `farlife search`
 * writes, which has its own version. Nothing here depends on being able to read one.
 */
import type { SearchResult } from "@farlife/engine/search";
import { openDB, type IDBPObjectStore } from "idb";
import { counted } from "../../common/numbers.ts";
import { moveToBin } from "../../storage/bin.ts";
import { announceChange } from "../../storage/changes.ts";
import { storageFault } from "../../storage/database.ts";
import { inTime, transact } from "../../storage/transaction.ts";

export const SEARCHES = "searches";

/** A record with its key, which is also what the bin holds. */
export interface StoredSearch {
  readonly key: [rule: string, ruleDigest: string, symmetry: string];
  readonly record: unknown;
}

export function toStored(search: SearchResult): StoredSearch {
  return { key: [search.rule, search.ruleDigest ?? "", search.symmetry], record: search };
}

/** Runs `work` in one transaction. */
export async function withSearches<Result>(
  work: (store: IDBPObjectStore<unknown, [typeof SEARCHES], typeof SEARCHES, "readwrite">) => Promise<Result>,
): Promise<Result> {
  try {
    const database = await inTime(
      openDB("farlife-search", 1, {
        upgrade: (created) => created.createObjectStore(SEARCHES),
      }),
    );
    return await transact(
      () => database.transaction(SEARCHES, "readwrite"),
      ({ store }) => work(store),
    ).finally(() => database.close());
  } catch (error) {
    throw storageFault(error);
  }
}

/** Returns the id of the bin's item, or null if there is nothing worth keeping. */
export async function binSearch({ key, record }: StoredSearch): Promise<string | null> {
  const { soups } = Object(record) as Partial<SearchResult>;
  if (record === undefined || soups === 0) return null;
  const [rule, , symmetry] = key;
  return moveToBin({
    kind: "search",
    name: `Search of ${rule}${symmetry === "C1" ? "" : ` in ${symmetry}`}`,
    detail: Number.isSafeInteger(soups) ? counted(soups!, "soup") : undefined,
    data: { key, record },
  });
}

/** Clears a search or puts one back, for every tab. The record that was there goes to the bin, as for `binSearch`. */
export async function replaceSearch({ key, record }: StoredSearch): Promise<string | null> {
  const binned = await binSearch({ key, record: await withSearches((store) => store.get(key)) });
  await withSearches((store) => store.put(record, key));
  announceChange(SEARCHES);
  return binned;
}
