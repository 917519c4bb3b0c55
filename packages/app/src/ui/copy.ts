import { html } from "lit-html";
import { writeClipboard } from "../common/clipboard.ts";
import type { NoticeStore } from "../stores/notices.ts";
import type { UiStore } from "../stores/ui.ts";

function offerToCopyByHand(ui: UiStore, text: string): void {
  const select = (event: Event): void => (event.target as HTMLTextAreaElement).select();
  ui.openDialog({
    title: "The browser refused the clipboard",
    body: () =>
      html`<label class="field">
        <span>Copy this</span>
        <textarea readonly autofocus rows="4" .value=${text} @focus=${select}></textarea>
      </label>`,
  });
}

/**
 * Copies text and shows `done`, or else shows the text to be copied by hand. Call it before any `await`, with a promise
 * if the text is not ready. A promise of null copies nothing.
 */
export async function copyText(
  { notices, ui }: { notices: NoticeStore; ui: UiStore },
  text: string | Promise<string | null>,
  done = "Copied.",
): Promise<void> {
  if (await writeClipboard(text)) return notices.show(done);
  const ready = await text;
  if (ready !== null) offerToCopyByHand(ui, ready);
}
