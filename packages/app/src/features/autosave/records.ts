/**
 * What the autosave stores. A board is everything that follows from opening one pattern, in any tab and on any day.
 *
 *     versions:   start ── patch ── patch ── patch      Each stroke adds one. An edit after an undo, or in the
 *                            └───── patch               past, adds a branch. None is ever changed.
 *     bookmarks:  one for each tab that showed the board: a version, a generation and a view.
 *
 * The versions are the person's work. A bookmark only says where they were, so a tab overwrites its own freely.
 * The keys of both start with the board's id and a slash, and their cells are under the same keys in `cells`.
 */
import type { Thumbnail } from "../../worker/thumbnail.ts";

export const RECORD_VERSION = 1;

/** What a list shows of a board. */
export interface BoardSummary {
  readonly rule: string;
  readonly generation: bigint;
  readonly population: bigint;
  /** A version of a large board has none, since making it would hold up the drawing. */
  readonly thumbnail?: Thumbnail;
}

export interface VersionRecord {
  readonly version: number;
  readonly id: string;
  /** The version that this one changes. A start has none. */
  readonly parent: string | null;
  readonly generation: bigint;
  /** Null if the cells are a whole board, as for a start or a change of rule. */
  readonly patch: { readonly drawn: bigint; readonly erased: bigint } | null;
  readonly isEdit: boolean;
  /** Milliseconds since 1970, as are all times here. */
  readonly savedAt: number;
  /** Missing if the board never stood at this version, which came with a timeline that was loaded whole. */
  readonly looks?: BoardSummary;
}

export interface Bookmark extends BoardSummary {
  readonly version: number;
  readonly id: string;
  readonly board: string;
  readonly tab: string;
  /** The last version of the timeline. Releases 1 and 2 had none, and kept the whole board in the bookmark's cells. */
  readonly tip: string | null;
  /** The furthest generation that the timeline has reached. */
  readonly end: bigint;
  /** From `encodeSavedView`. */
  readonly view: unknown;
  readonly name: string;
  readonly edited: boolean;
  /** It was drawn on during a side trip. It is listed, but the page never starts with it. */
  readonly isFromTrip: boolean;
  readonly savedAt: number;
  /** When the board was last opened, edited or undone. Running it or moving the camera does not count. */
  readonly changedAt: number;
}

/** A bookmark's cells: a recent board of the timeline, which saves computing it again from the start. */
export interface Checkpoint {
  /** The version that the board was in. */
  readonly of: string;
  readonly bytes: Uint8Array;
}

const isTime = (value: unknown): boolean =>
  typeof value === "number" && !Number.isNaN(new Date(value).getTime());

function hasTypes(record: object, types: Record<string, string>): boolean {
  return Object.entries(types).every(([name, type]) => typeof record[name as keyof object] === type);
}

function isLooks(looks: BoardSummary): boolean {
  const isDrawable = looks.thumbnail === undefined || typeof looks.thumbnail?.path === "string";
  return isDrawable && hasTypes(looks, { rule: "string", generation: "bigint", population: "bigint" });
}

/** Releases 1 and 2 wrote no `version`. Their records of one drawing at several generations share a `work`. */
function fromOlderRelease(record: Bookmark & { work?: string }): Bookmark {
  const { id, work = id, generation, savedAt } = record;
  return {
    ...record,
    version: RECORD_VERSION,
    board: work,
    tip: null,
    end: generation,
    isFromTrip: false,
    changedAt: savedAt,
  };
}

/** Null if the record is damaged, or from a newer release. */
export function toBookmark(stored: unknown): Bookmark | null {
  const record = stored as Bookmark;
  const bookmark = record.version === undefined ? fromOlderRelease(record) : record;
  const types = {
    id: "string",
    board: "string",
    tab: "string",
    name: "string",
    end: "bigint",
    edited: "boolean",
  };
  const isWhole =
    hasTypes(bookmark, types) && isLooks(bookmark) && [bookmark.savedAt, bookmark.changedAt].every(isTime);
  return bookmark.version === RECORD_VERSION && isWhole ? bookmark : null;
}

export function isVersionRecord(stored: unknown): stored is VersionRecord {
  const record = stored as VersionRecord;
  const isWhole = hasTypes(record, { id: "string", generation: "bigint" }) && isTime(record.savedAt);
  return record.version === RECORD_VERSION && isWhole && (!record.looks || isLooks(record.looks));
}

/** The bookmarks among stored records, the last one changed first. */
export function bookmarksIn(stored: readonly unknown[]): Bookmark[] {
  return stored
    .flatMap((record) => toBookmark(record) ?? [])
    .sort((a, b) => b.changedAt - a.changedAt || b.savedAt - a.savedAt);
}

export function firstOfEach(bookmarks: readonly Bookmark[], field: "board" | "tab"): Bookmark[] {
  const seen = new Set<string>();
  return bookmarks.filter((bookmark) => !seen.has(bookmark[field]) && seen.add(bookmark[field]));
}
