import { counted } from "../../common/numbers.ts";
import { askToPersist } from "../../storage/persist.ts";
import type { GivenFile } from "../files/dropped.ts";
import type { LibraryStores } from "../library/actions.ts";
import { openLibrary } from "../library/panel.ts";
import { library } from "../library/store.ts";

export type CollectionStores = LibraryStores;

/** Lists the patterns of collections that were only waiting for rule files that have now come. */
export async function useNewRules({ tasks, worker, notices }: CollectionStores): Promise<void> {
  // Without storage there are no collections.
  const opened = await tasks.run("Reading the patterns that needed those rules", () =>
    worker.collections.examineWaiting().catch(() => 0),
  );
  if (opened > 0)
    notices.show(`That adds ${counted(opened, "pattern")} to your collections.`, { scope: "page" });
}

/** Keeps files as a collection, and shows it in the library. The board stays as it is. */
export async function addCollection(
  stores: CollectionStores,
  name: string,
  files: readonly GivenFile[],
): Promise<void> {
  const { tasks, worker, notices } = stores;
  const collection = await tasks.run(`Adding ${name} to the library`, (task) =>
    worker.collections.add(task, name, files),
  );
  askToPersist();
  openLibrary(stores, collection.id);
  const kept =
    collection.patterns > 0 ? counted(collection.patterns, "pattern") : counted(collection.rules, "rule");
  notices.show(`Kept “${collection.name}” in the library, with ${kept}.`, {
    scope: "page",
    holds: () => library.query.group === collection.id,
  });
  if (collection.rules > 0) await useNewRules(stores);
}
