/** Undo for deletions: the button on a notice, and Ctrl+Z for as long as a deletion is the last thing done. */
import { observable } from "mobx";
import type { Stores } from "../../app/app.ts";
import type { Stamp } from "../../common/stamp.ts";
import { restoreFromBin } from "./restore.ts";

export type BinStores = Stores<"board" | "commands" | "notices" | "ui">;

/** This visit's deletions that are still in the bin, oldest first, each with the board as it then stood. */
const deletions = observable.array<{ readonly id: string; readonly stamp: Stamp }>([], { deep: false });

export function forgetDeletion(id: string): void {
  deletions.replace(deletions.filter((deletion) => deletion.id !== id));
}

export async function putBack({ notices }: Stores<"notices">, id: string): Promise<void> {
  forgetDeletion(id);
  const name = await restoreFromBin(id);
  notices.show(name === null ? "That is no longer in the bin." : `Put “${name}” back.`, { scope: "page" });
}

/** Tells of an item that `moveToBin` has just made, with an Undo. */
export function offerToPutBack(stores: BinStores, id: string | null, text: string): void {
  const { board, commands, notices } = stores;
  if (id === null) return;
  if (!commands.find("undo-deletion")) {
    commands.add({
      id: "undo-deletion",
      title: "Put back what was just deleted",
      group: "Edit",
      keys: ["Mod+z"],
      menu: false,
      enabled: () => deletions.length > 0 && board.isCurrent(deletions.at(-1)!.stamp, "change"),
      run: () => putBack(stores, deletions.at(-1)!.id),
    });
  }
  deletions.push({ id, stamp: board.stamp! });
  notices.show(text, {
    scope: "page",
    holds: () => deletions.some((deletion) => deletion.id === id),
    action: { label: "Undo", run: () => putBack(stores, id) },
  });
}
