/** The page's IndexedDB database. The main thread and the worker each open their own connection to it. */
import { FarlifeError } from "@farlife/engine";
import { openDB, type DBSchema, type IDBPDatabase } from "idb";

const NAME = "farlife";
const VERSION = 1;
/** A browser's storage can hang instead of failing, and the page has to start all the same. */
const OPENING_MS = 10_000;

/** Values are `unknown` on the way out, since storage can be damaged. */
export interface Schema extends DBSchema {
  /** A summary of each autosaved board, keyed by its `id`. */
  boards: { key: string; value: unknown };
  /** Each board's `encodeSavedBoard` bytes, under the same key. */
  cells: { key: string; value: unknown };
  /** One record a setting, so that tabs do not undo each other's choices. */
  settings: { key: string; value: unknown };
  /** The user's own library, keyed by `id`. */
  patterns: { key: string; value: unknown };
}

export type Database = IDBPDatabase<Schema>;

let connection: Promise<Database> | null = null;

async function connect(): Promise<Database> {
  const opening = openDB<Schema>(NAME, VERSION, {
    upgrade(database) {
      database.createObjectStore("boards", { keyPath: "id" });
      database.createObjectStore("cells");
      database.createObjectStore("settings");
      database.createObjectStore("patterns", { keyPath: "id" });
    },
    // Another tab is upgrading or deleting the database, and waits until this one lets go.
    blocking() {
      connection = null;
      void opening.then((database) => database.close());
    },
    terminated: () => (connection = null),
  });
  const giveUp = new Promise<never>((_, reject) =>
    setTimeout(() => reject(new DOMException("Storage does not answer.", "TimeoutError")), OPENING_MS),
  );
  return Promise.race([opening, giveUp]);
}

function storageFault(error: unknown): string {
  switch ((error as Error | null)?.name) {
    case "QuotaExceededError":
      return "the browser's storage is full";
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

/** Runs `work` on the database. Any failure of storage becomes a FarlifeError that says what kind it was. */
export async function withDatabase<Result>(work: (database: Database) => Promise<Result>): Promise<Result> {
  try {
    return await work(await (connection ??= connect()));
  } catch (error) {
    if (error instanceof FarlifeError) throw error;
    // The next use starts afresh, in case the fault has passed. Firefox needs that: once a connection has met the
    // quota, its next transaction can only delete. Other work may still be reading through the old one.
    connection?.then((database) => setTimeout(() => database.close(), OPENING_MS)).catch(() => {});
    connection = null;
    throw new FarlifeError("unsupported", storageFault(error));
  }
}
