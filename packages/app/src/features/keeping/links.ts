import { html } from "lit-html";
import { reaction } from "mobx";
import type { App } from "../../app.ts";
import { followAt } from "../analysis/follow.ts";
import type { Opened } from "./worker.ts";

/** Past this, RLE is unwieldy and a macrocell file is the better offer. */
const MOST_RLE_CELLS = 10_000_000n;

const addressWithoutFragment = (): string => location.href.split("#")[0];
const dropFragment = (): void => history.replaceState(history.state, "", addressWithoutFragment());

/** Puts the camera where it was when a board was stored. */
export async function showOpened(app: App, { view, generation }: Opened): Promise<void> {
  if (!view) return app.fit({ animate: false });
  app.camera.set(view.camera);
  const { follow } = view;
  // Finding the ship again can take a while on a large board, and the board should not wait for it.
  if (follow) void app.notices.attempt(() => followAt(app, follow, { generation }));
}

/** For a browser that keeps the clipboard to itself. */
function showLink(app: App, link: string): void {
  const select = (event: Event): void => (event.target as HTMLInputElement).select();
  app.ui.openDialog({
    title: "Link to this board",
    body: () =>
      html`<label class="field">
        <span>Copy this link</span>
        <input readonly autofocus .value=${link} @focus=${select} />
      </label>`,
  });
}

export async function copyLink(app: App): Promise<void> {
  const fragment = await app.worker.keeping.makeLink();
  if (fragment === null) {
    const isHuge = app.board.population > MOST_RLE_CELLS;
    const run = (): Promise<void> =>
      isHuge ? app.files.save("macrocell", "mc") : app.files.save("rle", "rle");
    app.notices.show("This pattern is too large for a link.", {
      kind: "warning",
      action: { label: "Save as a file", run },
    });
    return;
  }
  const link = addressWithoutFragment() + fragment;
  try {
    await navigator.clipboard.writeText(link);
  } catch {
    return showLink(app, link);
  }
  app.notices.show("Link copied. It holds the whole pattern, so nothing was uploaded.");
}

/** Opens the link in the address bar, if there is one. A bad one is reported, and leaves the board alone. */
export async function openAddress(app: App): Promise<boolean> {
  if (location.hash === "") return false;
  let opened = false;
  await app.notices.attempt(async () => {
    const link = await app.worker.keeping.openLink(location.hash);
    opened = true;
    await showOpened(app, link);
  });
  if (!opened) dropFragment();
  return opened;
}

/** A link stays in the address bar for as long as it describes the board. */
export function followAddress(app: App): void {
  addEventListener("hashchange", () => void openAddress(app));
  reaction(
    () => app.board.extras.keeping?.showsLink,
    (showsLink, showedLink) => showedLink && !showsLink && dropFragment(),
  );
}
