import type { SelectionStores } from "./needs.ts";
import { startPaste } from "./paste.ts";
import { selection } from "./store.ts";
import { readClipboard, writeClipboard } from "../../common/clipboard.ts";

/** The browser kept our last copy off the system's clipboard, so what is there is older. */
let systemIsBehind = false;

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

/** For the menu. The paste key needs no permission: the browser hands its text to `stores.files.onPaste`. */
export async function pasteFromClipboard(stores: SelectionStores): Promise<void> {
  const text = systemIsBehind ? null : await readClipboard();
  await startPaste(stores, text || null);
}
