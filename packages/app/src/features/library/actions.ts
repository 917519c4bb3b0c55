/** What can be done with the library's rows. */
import type { Stores } from "../../app/app.ts";
import { offerUndo } from "../../app/offer-undo.ts";
import type { TaskId } from "../../common/messages.ts";
import { Queue } from "../../common/queue.ts";
import { revealBoard } from "../../ui/item-list.ts";
import { offerToPutBack } from "../bin/undo.ts";
import type { SelectionStores } from "../selection/needs.ts";
import { startPaste } from "../selection/paste.ts";
import { library } from "./store.ts";

export type LibraryStores = SelectionStores &
  Stores<"viewer" | "worker" | "board" | "tasks" | "files" | "opening" | "commands" | "notices" | "ui">;

let latestOpening: TaskId | null = null;

export async function openEntry({ files, tasks, worker, ui }: LibraryStores, id: string): Promise<void> {
  library.opened = id;
  await files.openWith(async (invert) => {
    const loaded = await tasks.run("Opening the pattern", (task) => {
      // An earlier choice that is slower to load must not replace this one.
      if (latestOpening !== null) tasks.end(latestOpening);
      latestOpening = task;
      return worker.library.open(id, invert, task);
    });
    revealBoard(ui);
    return loaded;
  });
}

export async function stampEntry(stores: LibraryStores, id: string): Promise<void> {
  const text = await stores.tasks.run("Reading the pattern", (task) =>
    stores.worker.library.stampOf(id, task),
  );
  revealBoard(stores.ui);
  await startPaste(stores, text);
}

const steps = new Queue();

/** Opens the pattern after, or before, the last one opened, among those that the panel lists. Steps add up. */
export function stepThrough(stores: LibraryStores, step: 1 | -1): Promise<void> {
  return steps.add(async () => {
    const id = await stores.worker.library.next(library.query, library.opened, step);
    if (id !== null) await openEntry(stores, id);
  });
}

export async function deleteEntry(stores: LibraryStores, id: string, name: string): Promise<void> {
  offerToPutBack(stores, await stores.worker.library.delete(id), `Moved “${name}” to the bin.`);
  if (library.query.group === id) library.ask({ group: null });
}

/** Puts the board under a rule whose file is kept. */
export async function applyRuleFile(
  stores: Stores<"viewer" | "worker" | "notices">,
  name: string,
): Promise<void> {
  if (await stores.worker.files.useRule(name)) await offerUndo(stores, `The rule is now ${name}.`);
  else stores.notices.show(`The rule is ${name} already.`);
}

export async function downloadRuleFile({ worker, files }: LibraryStores, name: string): Promise<void> {
  const source = await worker.library.ruleFile(name);
  if (source !== null) files.download(new TextEncoder().encode(source), `${name}.rule`);
}
