/** The one rule: a board that you edited stays until you delete it, and of the others the latest 20 stay. */
import { changeStores, keysUnder } from "../../storage/database.ts";
import { bookmarksIn, firstOfEach, type Bookmark, type VersionRecord } from "./records.ts";

const UNEDITED_BOARDS_KEPT = 20;
/** What a tab shows is not pushed out by browsing in another. Closed tabs cannot be told from sleeping ones. */
const TABS_KEPT = 20;

/** `bookmarks` has the last one changed first. With `isFull`, no board stays for having been looked at. */
export function bookmarksToDrop(bookmarks: readonly Bookmark[], isFull = false): Bookmark[] {
  const edited = firstOfEach(
    bookmarks.filter((bookmark) => bookmark.edited),
    "board",
  );
  const unedited = firstOfEach(
    bookmarks.filter((bookmark) => !bookmark.edited),
    "board",
  );
  const shown = firstOfEach(
    bookmarks.toSorted((a, b) => b.savedAt - a.savedAt),
    "tab",
  );
  const kept = new Set([
    ...edited,
    ...unedited.slice(0, isFull ? 0 : UNEDITED_BOARDS_KEPT),
    ...shown.slice(0, TABS_KEPT),
  ]);
  return bookmarks.filter((bookmark) => !kept.has(bookmark));
}

/** One transaction, since another tab may be making its first edit to a board that is about to go. */
export function pruneBoards(isFull = false): Promise<void> {
  return changeStores(["boards", "versions", "cells"], async (transaction) => {
    const boards = transaction.objectStore("boards");
    const versions = transaction.objectStore("versions");
    const cells = transaction.objectStore("cells");
    for (const { id, board } of bookmarksToDrop(bookmarksIn(await boards.getAll()), isFull)) {
      await boards.delete(id);
      await cells.delete(id);
      const keys = keysUnder(board);
      if ((await boards.count(keys)) > 0) continue;
      // Edits with no bookmark left are those of a board in the bin.
      if (((await versions.getAll(keys)) as VersionRecord[]).some(({ isEdit }) => isEdit)) continue;
      await versions.delete(keys);
      await cells.delete(keys);
    }
  });
}
