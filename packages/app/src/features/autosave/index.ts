/** Keeps the user's work: the autosave, the earlier boards, and links. */
import { CodeXml, History, Link } from "lucide";
import { autorun, reaction, when } from "mobx";
import type { App } from "../../app/app.ts";
import type { Camera } from "../../common/camera.ts";
import { explain, isAbort } from "../../common/errors.ts";
import { Address, recordOfEntry } from "./address.ts";
import { showOpened } from "./opening.ts";
import { askToPersist } from "../../storage/persist.ts";
import { keepSettings } from "./saved-settings.ts";
import { identifyTab, type Tab } from "./tab.ts";

async function resume(app: App, tab: Tab, record: string | undefined): Promise<boolean> {
  try {
    const opened = await app.worker.autosave.resume(tab, record);
    if (opened) await showOpened(app, opened);
    return opened !== null;
  } catch (error) {
    if (!isAbort(error))
      app.notices.show(`Your last board could not be brought back. ${explain(error)}`, { kind: "warning" });
    return false;
  }
}

function addCommands(app: App, tab: Tab): void {
  const isListing = (): boolean => app.ui.panel?.id === "earlier-boards";
  app.commands.add(
    {
      id: "copy-link",
      title: "Copy link",
      group: "File",
      icon: Link,
      keys: ["Shift+L"],
      run: async () => (await import("./sharing.ts")).copyLink(app),
    },
    {
      id: "copy-embed",
      title: "Copy embed code",
      group: "File",
      icon: CodeXml,
      run: async () => (await import("./sharing.ts")).copyEmbedCode(app),
    },
    {
      id: "earlier-boards",
      title: "Earlier boards",
      group: "File",
      icon: History,
      active: isListing,
      run: async () =>
        isListing() ? app.ui.closePanel() : (await import("./panel.ts")).openEarlierBoards(app, tab.id),
    },
  );
}

export function installAutosave(app: App): void {
  const { worker, notices, board } = app;
  const tab = identifyTab();
  const record = recordOfEntry();
  addCommands(app, tab);

  app.opening.onStart(async (served) => {
    const hasStorage = await keepSettings(app).then(
      () => true,
      (error) => {
        notices.show(`Your work is not being saved. ${explain(error)}`, { kind: "warning" });
        return false;
      },
    );
    const isLink = await new Address(app, tab.id).start();
    // The server offers its board to a tab only once, so that board is saved even if it never changes.
    const camera = (): Camera | null => (served && !isLink ? null : app.camera.value);
    when(
      () => app.opening.started,
      () => void notices.attempt(() => worker.autosave.beginSaving(tab.id, camera())),
    );
    return isLink || (hasStorage && !served && resume(app, tab, record));
  });

  reaction(
    () => app.engine.restarts,
    () =>
      app.opening.started &&
      notices.attempt(() => worker.autosave.beginSaving(tab.id, null, board.extras.autosave?.isEdited)),
  );
  when(() => board.canUndo && board.extras.autosave?.isEdited === true, askToPersist);
  addEventListener("beforeunload", (event) => board.extras.autosave?.isAtRisk && event.preventDefault());
  autorun(() => (document.documentElement.dataset.saved = String(board.extras.autosave?.isSaved ?? false)));
}
