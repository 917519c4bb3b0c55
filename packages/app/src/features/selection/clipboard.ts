import type { App } from "../../app/app.ts";
import { startPaste } from "./paste.ts";
import { selection } from "./store.ts";

/** The browser kept our last copy off the system's clipboard, so what is there is older. */
let systemIsBehind = false;

export async function copySelection(app: App, { cut }: { cut: boolean }): Promise<void> {
  const text = app.worker.selection.copy(selection.box!, { cut });
  // Some browsers allow a write only during the key press, so it starts now, with a promise of the text.
  const write = async (): Promise<void> =>
    navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);
  const [, written] = await Promise.all([
    text,
    write().then(
      () => true,
      () => false,
    ),
  ]);
  systemIsBehind = !written;
  const done = cut ? "Cut" : "Copied";
  if (written) app.notices.show(`${done} to the clipboard.`);
  else
    app.notices.show(`${done} for Edit > Paste only: the browser refused the clipboard.`, {
      kind: "warning",
    });
}

/** For the menu. The paste key needs no permission: the browser hands its text to `app.files.onPaste`. */
export async function pasteFromClipboard(app: App): Promise<void> {
  const read = async (): Promise<string> => navigator.clipboard.readText();
  const text = systemIsBehind ? "" : await read().catch(() => "");
  await startPaste(app, text || null);
}
