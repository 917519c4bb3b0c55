/** The one way to delete what a person made. It waits in the bin, from where it can be put back. */
import type { Thumbnail } from "../worker/thumbnail.ts";
import {
  changeStores,
  keysUnder,
  randomId,
  readStore,
  type StoreName,
  type Transaction,
} from "./database.ts";

export const DAYS_IN_BIN = 30;
const DAY_MS = 24 * 60 * 60 * 1000;
const VERSION = 1;

/** What is deleted: how the bin lists it, and what it takes to put it back. */
export interface Deletion {
  /** A noun, such as "board" or "rule file". */
  readonly kind: string;
  readonly name: string;
  readonly detail?: string;
  readonly thumbnail?: Thumbnail;
  /** Records of the database, which move into the bin and back. */
  readonly keys?: readonly (readonly [store: StoreName, key: string])[];
  /** Bulky records, with keys under `owner`. They stay where they are until the item leaves the bin for good. */
  readonly parts?: { readonly owner: string; readonly stores: readonly StoreName[] };
  /** For what is stored outside the database: whatever its feature needs to put it back. */
  readonly data?: unknown;
}

export interface BinItem extends Omit<Deletion, "keys"> {
  readonly version: number;
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly deletedAt: number;
  readonly records: readonly { readonly store: StoreName; readonly key: string; readonly value: unknown }[];
}

function isItem(value: unknown): value is BinItem {
  const { version, kind, name, deletedAt, records } = value as BinItem;
  const isNamed = typeof kind === "string" && typeof name === "string";
  return version === VERSION && isNamed && Number.isFinite(deletedAt) && Array.isArray(records);
}

const storesOf = ({ records, parts }: BinItem): StoreName[] => [
  ...records.map(({ store }) => store),
  ...(parts?.stores ?? []),
];

/** `moveToBin`, as a part of a transaction that has the stores of `keys` and the bin. */
export async function moveToBinWithin(
  transaction: Transaction,
  { keys = [], ...rest }: Deletion,
): Promise<string | null> {
  const records: BinItem["records"][number][] = [];
  for (const [store, key] of keys) {
    const value = await transaction.objectStore(store).get(key);
    if (value !== undefined) records.push({ store, key, value });
    await transaction.objectStore(store).delete(key);
  }
  if (keys.length > 0 && records.length === 0) return null;
  const item: BinItem = { ...rest, version: VERSION, id: randomId(), deletedAt: Date.now(), records };
  await transaction.objectStore("bin").put(item);
  return item.id;
}

/** Returns the item's id, or null if its records had gone already, as on a double click. */
export function moveToBin(deletion: Deletion): Promise<string | null> {
  const stores = (deletion.keys ?? []).map(([store]) => store);
  return changeStores(["bin", ...stores], (transaction) => moveToBinWithin(transaction, deletion));
}

/** The latest deletion first. */
export async function listBin(): Promise<BinItem[]> {
  const stored = await readStore("bin", (store) => store.getAll());
  return stored.filter(isItem).sort((a, b) => b.deletedAt - a.deletedAt);
}

export async function readBinItem(id: string): Promise<BinItem | null> {
  const stored = await readStore("bin", (store) => store.get(id));
  return stored && isItem(stored) ? stored : null;
}

/** Puts the records back. One that has taken the place of the item, as a newer rule file may, goes to the bin instead. */
export function restoreRecords(item: BinItem): Promise<void> {
  const { id, kind, name, records, parts } = item;
  return changeStores(["bin", ...storesOf(item)], async (transaction) => {
    if (!(await transaction.objectStore("bin").getKey(id))) return;
    const keys = records.map(({ store, key }) => [store, key] as const);
    if (keys.length > 0 && !parts) await moveToBinWithin(transaction, { kind, name, keys });
    for (const { store, key, value } of records) {
      const target = transaction.objectStore(store);
      await target.put(value, target.keyPath ? undefined : key);
    }
    await transaction.objectStore("bin").delete(id);
  });
}

/** Whether parts are still needed: by another item of the bin, or by a tab that went on with the deleted board. */
async function areNeeded(transaction: Transaction, { records }: BinItem, owner: string): Promise<boolean> {
  if (await transaction.objectStore(records[0].store).count(keysUnder(owner))) return true;
  const others = await transaction.objectStore("bin").getAll();
  return others.some((other) => isItem(other) && other.parts?.owner === owner);
}

export async function deleteForGood(items: readonly BinItem[]): Promise<void> {
  if (items.length === 0) return;
  await changeStores(["bin", ...items.flatMap(storesOf)], async (transaction) => {
    for (const item of items) {
      const { id, parts } = item;
      // Another tab may have put it back since it was listed.
      if (!(await transaction.objectStore("bin").getKey(id))) continue;
      await transaction.objectStore("bin").delete(id);
      if (!parts || (await areNeeded(transaction, item, parts.owner))) continue;
      for (const store of parts.stores) await transaction.objectStore(store).delete(keysUnder(parts.owner));
    }
  });
}

export async function deleteExpired(): Promise<void> {
  const oldest = Date.now() - DAYS_IN_BIN * DAY_MS;
  await deleteForGood((await listBin()).filter(({ deletedAt }) => deletedAt < oldest));
}
