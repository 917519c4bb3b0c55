/** The autosaved boards. A tab writes only to records that it made, so no tab can overwrite another's work. */
import type { Thumbnail } from "../../worker/thumbnail.ts";
import { withDatabase } from "./database.ts";

/** Boards that were only opened can be had again, so looking through many never pushes out edited ones. */
const KEPT = { tabs: 12, edited: 40, unedited: 12 };
const MOST_BYTES = 2 ** 29;

/** What the list of earlier boards shows, and what finds a board's cells. */
export interface BoardSummary {
  readonly id: string;
  /** The tab that writes this record. */
  readonly tab: string;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  readonly edited: boolean;
  readonly name: string;
  readonly rule: string;
  readonly generation: bigint;
  readonly population: bigint;
  readonly thumbnail: Thumbnail;
  readonly byteLength: number;
  /** From `encodeSavedView`. */
  readonly view: unknown;
}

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

/** The boards, newest first, and how many records were too damaged to list. */
export async function listBoards(): Promise<{ boards: BoardSummary[]; damaged: number }> {
  const records = await withDatabase((database) => database.getAll("boards"));
  const boards = records.filter(isSummary).sort((a, b) => b.savedAt - a.savedAt);
  return { boards, damaged: records.length - boards.length };
}

export function readCells(id: string): Promise<unknown> {
  return withDatabase((database) => database.get("cells", id));
}

/** Without `bytes`, the cells stay as they are. Returns whether they are there: another tab may have removed them. */
export function writeBoard(summary: BoardSummary, bytes?: Uint8Array): Promise<boolean> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(["boards", "cells"], "readwrite");
    const cells = transaction.objectStore("cells");
    const requests = Promise.all([
      bytes ? cells.put(bytes, summary.id) : cells.getKey(summary.id),
      transaction.objectStore("boards").put(summary),
      transaction.done,
    ]);
    // From here the write needs no more of this thread, so it survives a reload in the next moment.
    transaction.commit();
    return (await requests)[0] !== undefined;
  });
}

export function removeBoards(ids: readonly string[]): Promise<unknown> {
  return withDatabase((database) => {
    const transaction = database.transaction(["boards", "cells"], "readwrite");
    const removals = ids.flatMap((id) => [
      transaction.objectStore("boards").delete(id),
      transaction.objectStore("cells").delete(id),
    ]);
    return Promise.all([...removals, transaction.done]);
  });
}

/** The boards worth keeping, most precious first, out of a list that is newest first. */
export function boardsToKeep(boards: readonly BoardSummary[]): BoardSummary[] {
  const isTabsOwn = (board: BoardSummary): boolean => board === boards.find(({ tab }) => tab === board.tab);
  const wanted = new Set([
    ...boards.filter(isTabsOwn).slice(0, KEPT.tabs),
    ...boards.filter(({ edited }) => edited).slice(0, KEPT.edited),
    ...boards.filter(({ edited }) => !edited).slice(0, KEPT.unedited),
  ]);
  let room = MOST_BYTES;
  return [...wanted].filter(({ byteLength }, i) => {
    const fits = byteLength <= room;
    if (fits) room -= byteLength;
    return fits || i === 0;
  });
}

export async function pruneBoards(): Promise<void> {
  const { boards } = await listBoards();
  const kept = boardsToKeep(boards);
  await removeBoards(boards.filter((board) => !kept.includes(board)).map(({ id }) => id));
}
