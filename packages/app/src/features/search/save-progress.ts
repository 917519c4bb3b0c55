import { checkSearch, type SearchResult } from "@farlife/engine/search";
import { toStored, withSearches } from "./database.ts";

/**
 * Stores `search`, and returns what is then stored. The stored search stays if another tab has taken it at least as
 * far, or if it has another seed: clearing leaves an empty search with a new seed, which a tab that is still running
 * the old one must not overwrite. A record that cannot be read is refused, and left alone.
 */
export function saveProgress(search: SearchResult): Promise<SearchResult> {
  const { key } = toStored(search);
  return withSearches(async (store) => {
    const record: unknown = await store.get(key);
    const stored = record === undefined ? null : checkSearch(record);
    if (stored && (stored.seed !== search.seed || stored.soups >= search.soups)) return stored;
    await store.put(search, key);
    return search;
  });
}
