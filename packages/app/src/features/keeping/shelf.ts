/** The autosaved boards. A tab writes only to records that it made, so no tab can overwrite another's work. */
import type { Thumbnail } from "../../worker/thumbnail.ts";
import { withDatabase } from "./database.ts";

/** Boards that were only opened can be had again, so looking through many never pushes out edited ones. */
const KEPT = { edited: 40, unedited: 12 };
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

/** Removes the oldest boards beyond what is kept, unedited ones first. The board `currentId` always stays. */
export async function pruneBoards(currentId: string): Promise<void> {
  const others = (await listBoards()).boards.filter(({ id }) => id !== currentId);
  const wanted = [
    ...others.filter(({ edited }) => edited).slice(0, KEPT.edited),
    ...others.filter(({ edited }) => !edited).slice(0, KEPT.unedited),
  ];
  let bytes = 0;
  const kept = new Set(wanted.filter(({ byteLength }, i) => (bytes += byteLength) <= MOST_BYTES || i === 0));
  await removeBoards(others.filter((board) => !kept.has(board)).map(({ id }) => id));
}
