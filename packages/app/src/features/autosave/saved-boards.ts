/** The autosaved boards. A tab writes only to records that it made, so no tab can overwrite another's work. */
import type { IDBPTransaction } from "idb";
import type { Thumbnail } from "../../worker/thumbnail.ts";
import { withDatabase, type Schema } from "../../storage/database.ts";
import { announceChange } from "../../storage/changes.ts";

/**
 * Edited boards stay until they are deleted. Beside them are kept the latest tabs' own boards, versions that were taken
 * back, and spare ones: those that were only opened, and older copies. The last two kinds each have `MOST_BYTES`.
 */
const KEPT = { tabs: 12, takenBack: 100, spare: 20 };
const MOST_BYTES = 2 ** 28;
const STORES = ["boards", "cells"] as const;

type Transaction = IDBPTransaction<Schema, typeof STORES, "readwrite">;

/** What the list of earlier boards shows, and what finds a board's cells. */
export interface BoardSummary {
  readonly id: string;
  /** The tab that writes this record. */
  readonly tab: string;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  readonly edited: boolean;
  /** Names the board's edits. Records that have the same one differ only in their generation and view. */
  readonly work?: string;
  /** The board went on without some of these edits, after an undo, a reset, an edit in the past or a wipe. */
  readonly takenBack?: boolean;
  readonly name: string;
  readonly rule: string;
  readonly generation: bigint;
  readonly population: bigint;
  readonly thumbnail: Thumbnail;
  readonly byteLength: number;
  /** From `encodeSavedView`. */
  readonly view: unknown;
}

export interface Write {
  readonly summary: BoardSummary;
  /** Without them, the cells stay as they are. */
  readonly bytes?: Uint8Array;
  /** Records that go if this one is written. */
  readonly replaces?: readonly string[];
}

export const workOf = ({ work, id }: BoardSummary): string => work ?? id;

const FIELD_TYPES = {
  id: "string",
  tab: "string",
  savedAt: "number",
  edited: "boolean",
  name: "string",
  rule: "string",
  generation: "bigint",
  population: "bigint",
  byteLength: "number",
};

function isSummary(value: unknown): value is BoardSummary {
  const fields = (value ?? {}) as Record<string, unknown>;
  const { thumbnail, savedAt } = fields as Partial<BoardSummary>;
  return (
    Object.entries(FIELD_TYPES).every(([name, type]) => typeof fields[name] === type) &&
    typeof thumbnail?.path === "string" &&
    !Number.isNaN(new Date(savedAt!).getTime())
  );
}

const newestFirst = (records: unknown[]): BoardSummary[] =>
  records.filter(isSummary).sort((a, b) => b.savedAt - a.savedAt);

/** The boards, newest first, and how many records were too damaged to list. */
export async function listBoards(): Promise<{ boards: BoardSummary[]; damaged: number }> {
  const records = await withDatabase((database) => database.getAll("boards"));
  const boards = newestFirst(records);
  return { boards, damaged: records.length - boards.length };
}

/** Null if there is no such record. Its cells may be damaged or missing. */
export async function readBoard(id: string): Promise<Write | null> {
  const [summary, bytes] = await withDatabase((database) => {
    const transaction = database.transaction(["boards", "cells"]);
    return Promise.all([transaction.objectStore("boards").get(id), transaction.objectStore("cells").get(id)]);
  });
  return isSummary(summary) ? { summary, bytes: bytes as Uint8Array | undefined } : null;
}

const removeFrom = (transaction: Transaction, ids: readonly string[]): Promise<unknown>[] =>
  ids.flatMap((id) => STORES.map((store) => transaction.objectStore(store).delete(id)));

/** A summary alone is "lost" if its cells have been deleted, by another tab for instance. */
export async function writeBoard({
  summary,
  bytes,
  replaces = [],
}: Write): Promise<"added" | "updated" | "lost"> {
  const outcome = await withDatabase(async (database) => {
    const transaction = database.transaction(STORES, "readwrite");
    const [boards, cells] = STORES.map((store) => transaction.objectStore(store));
    const known = cells.getKey(summary.id);
    const amend = async (): Promise<unknown> => (await known) && boards.put(summary);
    const writes = bytes ? [cells.put(bytes, summary.id), boards.put(summary)] : [amend()];
    const all = Promise.all([known, ...writes, ...removeFrom(transaction, replaces), transaction.done]);
    // From here the write needs no more of this thread, so it survives a reload in the next moment.
    if (bytes) transaction.commit();
    return (await all)[0] ? "updated" : bytes ? "added" : "lost";
  });
  announceChange("boards");
  return outcome;
}

export async function deleteBoards(ids: readonly string[]): Promise<void> {
  await withDatabase((database) => {
    const transaction = database.transaction(STORES, "readwrite");
    return Promise.all([...removeFrom(transaction, ids), transaction.done]);
  });
  announceChange("boards");
}

/** A record without `work` may have died out from a start that had cells. */
const isBlank = ({ population, generation, work }: BoardSummary): boolean =>
  population === 0n && (work !== undefined || generation === 0n);

function firstOfEach(
  boards: readonly BoardSummary[],
  keyOf: (board: BoardSummary) => string,
): BoardSummary[] {
  const seen = new Set<string>();
  return boards.filter((board) => !seen.has(keyOf(board)) && seen.add(keyOf(board)));
}

/** A vast board never pushes out small ones. */
function fitting(boards: readonly BoardSummary[]): BoardSummary[] {
  let room = MOST_BYTES;
  return boards.filter(({ byteLength }) => byteLength <= room && (room -= byteLength) >= 0);
}

/** The boards that go, out of a list that is newest first. `makeRoom` gives up all that can be had again. */
export function boardsToDrop(boards: readonly BoardSummary[], makeRoom = false): BoardSummary[] {
  const made = boards.filter((board) => board.edited && !isBlank(board));
  const kept = new Set([
    ...firstOfEach(
      made.filter(({ takenBack }) => !takenBack),
      workOf,
    ),
    ...firstOfEach(boards, ({ tab }) => tab).slice(0, KEPT.tabs),
  ]);
  const takenBack = made.filter((board) => !kept.has(board) && board.takenBack);
  const spare = boards.filter((board) => !kept.has(board) && !takenBack.includes(board));
  for (const board of fitting(takenBack.slice(0, KEPT.takenBack))) kept.add(board);
  for (const board of makeRoom ? [] : fitting(spare.slice(0, KEPT.spare))) kept.add(board);
  return boards.filter((board) => !kept.has(board));
}

/** One transaction, since another tab may be making a spare board into an edited one. */
export async function pruneBoards({ makeRoom = false }: { makeRoom?: boolean } = {}): Promise<void> {
  const removed = await withDatabase(async (database) => {
    const transaction = database.transaction(STORES, "readwrite");
    const prune = async (): Promise<unknown[]> => {
      const boards = newestFirst(await transaction.objectStore("boards").getAll());
      return Promise.all(
        removeFrom(
          transaction,
          boardsToDrop(boards, makeRoom).map(({ id }) => id),
        ),
      );
    };
    return (await Promise.all([prune(), transaction.done]))[0];
  });
  if (removed.length > 0) announceChange("boards");
}
