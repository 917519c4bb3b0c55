/**
 * The user's scripts, in the database's `scripts` store. A script is a list of versions, of which the last key is the
 * latest. Only the tab that began a version ever writes to it, so two tabs cannot overwrite each other.
 */
import { moveToBin } from "../../storage/bin.ts";
import { changeStores, keysUnder, randomId, readStore, type Unreadable } from "../../storage/database.ts";
import { commitEarly } from "../../storage/transaction.ts";

const VERSION = 1;
const TIME_DIGITS = 15;

export interface ScriptVersion {
  /** `SCRIPT/TIME-RANDOM`, where TIME is when it was begun. */
  readonly id: string;
  readonly name: string;
  readonly source: string;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
}

export type StoredScript = ScriptVersion | Unreadable;

export const scriptOf = (versionId: string): string => versionId.split("/")[0];

/** It sorts after `previous` even if the clock has been put back. Without that, it begins a new script. */
export function newVersionId(previous: string | null): string {
  const earliest = previous ? parseInt(previous.split("/")[1]) + 1 : 0;
  const time = String(Math.max(Date.now(), earliest || 0)).padStart(TIME_DIGITS, "0");
  return `${previous ? scriptOf(previous) : randomId()}/${time}-${randomId()}`;
}

function check(stored: unknown): StoredScript {
  const { version, id, name, source, savedAt } = stored as ScriptVersion & { version: number };
  const isWhole = typeof name === "string" && typeof source === "string" && Number.isFinite(savedAt);
  if (version === VERSION && isWhole) return { id, name, source, savedAt };
  const problem = version > VERSION ? "It was saved by a newer Farlife." : "It is damaged.";
  return { id, name: typeof name === "string" ? name : "Script", problem };
}

export function saveVersion(version: ScriptVersion): Promise<void> {
  return changeStores(["scripts"], async (transaction) => {
    const written = transaction.objectStore("scripts").put({ version: VERSION, ...version });
    commitEarly(transaction);
    await written;
  });
}

/** The latest version of each script, the last edited first. */
export function listScripts(): Promise<StoredScript[]> {
  return readStore("scripts", async (store) => {
    const latest = new Map((await store.getAllKeys()).map((id) => [scriptOf(id), id]));
    const listed = (await Promise.all([...latest.values()].map((id) => store.get(id)))).map(check);
    const timeOf = (entry: StoredScript): number => ("savedAt" in entry ? entry.savedAt : 0);
    return listed.sort((a, b) => timeOf(b) - timeOf(a));
  });
}

/** The latest first. */
export async function listVersions(script: string): Promise<StoredScript[]> {
  const stored = await readStore("scripts", (store) => store.getAll(keysUnder(script)));
  return stored.map(check).reverse();
}

/** With all its versions. Returns its id in the bin, or null if it had gone already. */
export async function deleteScript({ id, name }: StoredScript): Promise<string | null> {
  const ids = await readStore("scripts", (store) => store.getAllKeys(keysUnder(scriptOf(id))));
  return moveToBin({ kind: "script", name, keys: ids.map((key) => ["scripts", key]) });
}
