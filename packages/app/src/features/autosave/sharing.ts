/** Copies the board as a link, or as a tag for another web page. */
import { html } from "lit-html";
import type { App } from "../../app/app.ts";
import { addressWithoutFragment } from "./address.ts";

/** Past this, RLE is unwieldy and a macrocell file is the better offer. */
const MOST_RLE_CELLS = 10_000_000n;

/** For a browser that keeps the clipboard to itself. */
function showText(app: App, title: string, text: string): void {
  const select = (event: Event): void => (event.target as HTMLTextAreaElement).select();
  app.ui.openDialog({
    title,
    body: () =>
      html`<label class="field">
        <span>Copy this</span>
        <textarea readonly autofocus rows="4" .value=${text} @focus=${select}></textarea>
      </label>`,
  });
}

async function copy(app: App, title: string, text: string, done: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    return showText(app, title, text);
  }
  app.notices.show(done);
}

function offerFile(app: App, text: string): void {
  const isHuge = app.board.population > MOST_RLE_CELLS;
  const run = (): Promise<void> =>
    isHuge ? app.files.save("macrocell", "mc") : app.files.save("rle", "rle");
  app.notices.show(text, { scope: "board", kind: "warning", action: { label: "Save as a file", run } });
}

export async function copyLink(app: App): Promise<void> {
  const fragment = await app.worker.autosave.makeLink();
  if (fragment === null) return offerFile(app, "This pattern is too large for a link.");
  const done = "Link copied. It holds the whole pattern, so nothing was uploaded.";
  await copy(app, "Link to this board", addressWithoutFragment() + fragment, done);
}

export async function copyEmbedCode(app: App): Promise<void> {
  const text = await app.worker.autosave.embedText();
  if (text === null) return offerFile(app, "This pattern is too large for a tag. Give it a file as its src.");
  const script = Object.assign(document.createElement("script"), {
    type: "module",
    src: new URL("farlife-viewer.js", location.href).href,
  });
  // Made in a template, where it stays inert, so that the browser does the escaping.
  const viewer = document.createElement("template").content.ownerDocument.createElement("farlife-viewer");
  viewer.textContent = `\n${text}`;
  viewer.toggleAttribute("autoplay", app.playback.running);
  viewer.toggleAttribute("follow", app.camera.locked && !!app.board.extras.follow?.target);
  const isLocal = /^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);
  const done = isLocal
    ? "Embed code copied. Its script is on this computer: for a public page, host a copy of dist/embed."
    : "Embed code copied. Paste it into any web page.";
  await copy(app, "Embed this board", `${script.outerHTML}\n${viewer.outerHTML}\n`, done);
}
