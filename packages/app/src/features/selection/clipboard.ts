import type { SelectionStores } from "./needs.ts";
import { startPaste } from "./paste.ts";
import { selection } from "./store.ts";
import { readClipboard, writeClipboard } from "../../common/clipboard.ts";

/** The browser kept our last copy off the system's clipboard, so what is there is older. */
let systemIsBehind = false;

/** A copy is yet to reach the system's clipboard. */
export const isCopying = ({ commands }: SelectionStores): boolean =>
  commands.isRunning("copy") || commands.isRunning("cut");

export async function copySelection(stores: SelectionStores, { cut }: { cut: boolean }): Promise<void> {
  const text = stores.worker.selection.copy(selection.box!, { cut });
  const written = await writeClipboard(text);
  systemIsBehind = !written;
  const done = cut ? "Cut" : "Copied";
  if (written) stores.notices.show(`${done} to the clipboard.`);
  else
    stores.notices.show(`${done} for Edit > Paste only: the browser refused the clipboard.`, {
      kind: "warning",
    });
}

/** For the menu, and for the paste key during a copy. At other times the browser hands that key's text to `stores.files.onPaste`. */
export async function pasteFromClipboard(stores: SelectionStores): Promise<void> {
  const text = systemIsBehind || isCopying(stores) ? null : await readClipboard();
  await startPaste(stores, text || null);
}
