import { readBinItem, restoreRecords } from "../../storage/bin.ts";
import type { StoredSearch } from "../search/database.ts";

/** For each kind of thing that is stored outside the database, the way to put its `data` back. */
const RESTORERS: Record<string, (data: unknown) => Promise<unknown>> = {
  search: async (data) => (await import("../search/database.ts")).replaceSearch(data as StoredSearch),
};

/** Returns the name of what was put back, or null if it is no longer in the bin. */
export async function restoreFromBin(id: string): Promise<string | null> {
  const item = await readBinItem(id);
  if (!item) return null;
  await RESTORERS[item.kind]?.(item.data);
  await restoreRecords(item);
  return item.name;
}
