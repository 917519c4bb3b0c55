/** The page's IndexedDB database. The main thread and the worker each open their own connection to it. */
import { FarlifeError } from "@farlife/engine";
import { openDB, type IDBPDatabase, type IDBPObjectStore, type IDBPTransaction } from "idb";
import { announceChange } from "./changes.ts";
import { inTime, transact } from "./transaction.ts";

const NAME = "farlife";
const VERSION = 2;
/** How long a connection that has failed stays open. */
const CLOSING_MS = 10_000;

/** Each store, with the field that is its records' key if they have one. To add a store, raise `VERSION` too. */
const STORES = {
  /** Where each tab left each board. */
  boards: "id",
  /** Every change made to a board. Records are only added. */
  versions: "id",
  /** The packed cells of `boards` and `versions`, under the same keys. */
  cells: null,
  /** One record a setting, so that tabs do not undo each other's choices. */
  settings: null,
  /** The patterns that the user saved to the library. */
  patterns: "id",
  /** The rule files that the user supplied. */
  rules: "id",
  /** The folders and zips that are kept in the library. */
  collections: "id",
  /** The files of `collections`, and their lists. */
  files: null,
  /** Every version of the user's scripts. */
  scripts: "id",
  bin: "id",
} as const;

export type StoreName = keyof typeof STORES;

/** Values are `unknown` on the way out, since storage can be damaged. */
export type Schema = { [Name in StoreName]: { key: string; value: unknown } };

type Database = IDBPDatabase<Schema>;
export type Transaction<Mode extends IDBTransactionMode = "readwrite"> = IDBPTransaction<
  Schema,
  StoreName[],
  Mode
>;

/** A record that this version cannot use. It is listed, so that it can be deleted, and otherwise left alone. */
export interface Unreadable {
  readonly id: string;
  readonly name: string;
  readonly problem: string;
}

/** `crypto.randomUUID` is missing from pages served over plain HTTP. */
export const randomId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** The records that belong to a board or a collection have keys that start with its id and a slash. */
export const keysUnder = (owner: string): IDBKeyRange => IDBKeyRange.bound(`${owner}/`, `${owner}/\uffff`);

let connection: Promise<Database> | null = null;

async function connect(): Promise<Database> {
  const opening = openDB<Schema>(NAME, VERSION, {
    upgrade(database) {
      for (const [name, keyPath] of Object.entries(STORES) as [StoreName, string | null][])
        if (!database.objectStoreNames.contains(name)) database.createObjectStore(name, { keyPath });
    },
    // Another tab is upgrading or deleting the database, and waits until this one lets go.
    blocking() {
      connection = null;
      void opening.then((database) => database.close());
    },
    terminated: () => (connection = null),
  });
  return inTime(opening);
}

function causeOf(error: unknown): string {
  switch ((error as Error | null)?.name) {
    case "QuotaExceededError":
      return "the browser's storage is full";
    case "TimeoutError":
      return "the browser's storage does not answer";
    case "VersionError":
      return "the browser's storage was written by a newer Farlife";
    case "NotFoundError":
    case "NotReadableError":
    case "UnknownError":
      return "the browser's storage is damaged";
    default:
      return "the browser does not let this page use storage";
  }
}

/** A failure of any database, as a FarlifeError that says what kind it was. */
export const storageFault = (error: unknown): FarlifeError =>
  error instanceof FarlifeError ? error : new FarlifeError("unsupported", causeOf(error));

async function useStores<Mode extends IDBTransactionMode, Result>(
  stores: StoreName[],
  mode: Mode,
  work: (transaction: Transaction<Mode>) => Promise<Result>,
): Promise<Result> {
  try {
    const database = await (connection ??= connect());
    return await transact(() => database.transaction(stores, mode), work);
  } catch (error) {
    if (error instanceof FarlifeError) throw error;
    // The next use starts afresh, in case the fault has passed. Firefox needs that: once a connection has met the
    // quota, its next transaction can only delete. Other work may still be waiting to use the old one.
    connection?.then((database) => setTimeout(() => database.close(), CLOSING_MS)).catch(() => {});
    connection = null;
    throw storageFault(error);
  }
}

/** Runs `read` on one store, in one transaction. */
export function readStore<Result>(
  name: StoreName,
  read: (store: IDBPObjectStore<Schema, StoreName[], StoreName>) => Promise<Result>,
): Promise<Result> {
  return useStores([name], "readonly", (transaction) => read(transaction.objectStore(name)));
}

/** Runs `work` in one transaction, which is written whole or not at all, and then tells every tab. */
export async function changeStores<Result>(
  stores: StoreName[],
  work: (transaction: Transaction) => Promise<Result>,
): Promise<Result> {
  const result = await useStores(stores, "readwrite", work);
  announceChange(...stores);
  return result;
}
