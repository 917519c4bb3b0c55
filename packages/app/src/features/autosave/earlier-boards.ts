/** The worker's end of the list of earlier boards. */
import { FarlifeError } from "@farlife/engine";
import { counted } from "../../common/numbers.ts";
import { moveToBin } from "../../storage/bin.ts";
import { thumbnailOf } from "../../worker/thumbnail.ts";
import type { Outbox } from "./outbox.ts";
import { bookmarksIn, firstOfEach, type Bookmark, type BoardSummary, type VersionRecord } from "./records.ts";
import { listVersions, readBoard } from "./version-reader.ts";

export type EarlierBoard = BoardSummary &
  Pick<Bookmark, "board" | "name" | "edited" | "changedAt"> & {
    /** False for a board that an older release saved, and that has not been opened since. */
    readonly hasVersions: boolean;
  };

async function bookmarksOf(outbox: Outbox, board: string): Promise<Bookmark[]> {
  return bookmarksIn(await outbox.getAll("boards")).filter((bookmark) => bookmark.board === board);
}

const atVersion = (bookmark: Bookmark, { id, generation, looks }: VersionRecord): Bookmark => ({
  ...bookmark,
  ...looks,
  tip: id,
  generation,
  end: generation,
  view: null,
});

const leastPopulation = ({ looks, patch }: VersionRecord): bigint => looks?.population ?? patch?.drawn ?? 0n;

/** A board that is now empty is listed, and opens, as it last was with cells. Null if it never had any. */
async function withCells(outbox: Outbox, bookmark: Bookmark): Promise<Bookmark | null> {
  if (bookmark.population > 0n) return bookmark;
  if (bookmark.tip !== null) {
    const versions = await listVersions(outbox, bookmark.board);
    const version = versions.find((each) => leastPopulation(each) > 0n);
    return version ? { ...atVersion(bookmark, version), population: leastPopulation(version) } : null;
  }
  const start = (await readBoard(outbox, bookmark).catch(() => null))?.start;
  if (!start || start.pattern.population === 0n) return null;
  const { pattern, rule, generation } = start;
  return {
    ...bookmark,
    generation,
    population: pattern.population,
    thumbnail: thumbnailOf(pattern, rule),
    view: null,
  };
}

export async function listBoards(outbox: Outbox): Promise<EarlierBoard[]> {
  const bookmarks = bookmarksIn(await outbox.getAll("boards"));
  const edited = new Set(bookmarks.filter((bookmark) => bookmark.edited).map(({ board }) => board));
  const listed = await Promise.all(
    firstOfEach(bookmarks, "board").map((bookmark) => withCells(outbox, bookmark)),
  );
  return listed
    .filter((bookmark) => bookmark !== null)
    .map((bookmark) => ({
      ...bookmark,
      edited: edited.has(bookmark.board),
      hasVersions: bookmark.tip !== null,
    }));
}

export async function bookmarkToOpen(outbox: Outbox, board: string, versionId?: string): Promise<Bookmark> {
  const bookmarks = await bookmarksOf(outbox, board);
  if (bookmarks.length === 0) throw new FarlifeError("input", "that board is no longer kept");
  const latest = { ...bookmarks[0], edited: bookmarks.some(({ edited }) => edited) };
  if (versionId === undefined) return (await withCells(outbox, latest)) ?? latest;
  const version = (await listVersions(outbox, board)).find(({ id }) => id === versionId);
  if (!version) throw new FarlifeError("input", "that version is no longer kept");
  return atVersion(latest, version);
}

/** The bookmarks move to the bin. The versions stay where they are until the bin is emptied. */
export async function moveBoardToBin(outbox: Outbox, board: string): Promise<string | null> {
  const bookmarks = await bookmarksOf(outbox, board);
  if (bookmarks.length === 0) return null;
  const { name, population, thumbnail } = (await withCells(outbox, bookmarks[0])) ?? bookmarks[0];
  const wholeBoards = bookmarks.filter(({ tip }) => tip === null);
  return moveToBin({
    kind: "board",
    name: name || "Untitled",
    detail: counted(population, "cell"),
    thumbnail,
    keys: [
      ...bookmarks.map(({ id }) => ["boards", id] as const),
      ...wholeBoards.map(({ id }) => ["cells", id] as const),
    ],
    parts: { owner: board, stores: ["versions", "cells"] },
  });
}
