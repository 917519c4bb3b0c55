/** Each gives null, and offers a file instead, if the board is too large. */
import type { Stores } from "../../app/app.ts";

export type SharingStores = Stores<"worker" | "board" | "playback" | "files" | "notices" | "ui" | "commands">;

/** Past this, RLE is unwieldy and a macrocell file is the better offer. */
const MOST_RLE_CELLS = 10_000_000n;

function offerFile({ board, files, notices }: SharingStores, text: string): null {
  const isHuge = board.population > MOST_RLE_CELLS;
  const run = (): Promise<void> => (isHuge ? files.save("macrocell", "mc") : files.save("rle", "rle"));
  notices.show(text, { scope: "board", kind: "warning", action: { label: "Save as a file", run } });
  return null;
}

export async function linkText(stores: SharingStores): Promise<string | null> {
  const fragment = await stores.worker.sharing.link();
  if (fragment === null) return offerFile(stores, "This pattern is too large for a link.");
  return location.href.split("#")[0] + fragment;
}

export async function embedCode(stores: SharingStores): Promise<string | null> {
  const embedded = await stores.worker.sharing.embedded();
  if (!embedded) return offerFile(stores, "This pattern is too large for a tag. Give it a file as its src.");
  const { text, follow } = embedded;
  const script = Object.assign(document.createElement("script"), {
    type: "module",
    src: new URL("farlife-viewer.js", location.href).href,
  });
  // Made in a template, where it stays inert, so that the browser does the escaping.
  const viewer = document.createElement("template").content.ownerDocument.createElement("farlife-viewer");
  viewer.textContent = `\n${text}`;
  viewer.toggleAttribute("autoplay", stores.playback.running);
  if (follow) viewer.setAttribute("follow", `${follow.x},${follow.y}`);
  return `${script.outerHTML}\n${viewer.outerHTML}\n`;
}
