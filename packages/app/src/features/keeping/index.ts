/** Keeps the user's work: the autosave, the earlier boards, and links. */
import { History, Link } from "lucide";
import { autorun, reaction, when } from "mobx";
import type { App } from "../../app.ts";
import type { Camera } from "../../camera.ts";
import { explain, isAbort } from "../../errors.ts";
import { copyLink, followAddress, openAddress, showOpened } from "./links.ts";
import { keepSettings } from "./saved-settings.ts";
import { identifyTab, type Tab } from "./tab.ts";

async function resume(app: App, tab: Tab): Promise<boolean> {
  try {
    const opened = await app.worker.keeping.resume(tab.formerId);
    if (opened) await showOpened(app, opened);
    return opened !== null;
  } catch (error) {
    if (!isAbort(error))
      app.notices.show(`Your last board could not be brought back. ${explain(error)}`, { kind: "warning" });
    return false;
  }
}

export function installKeeping(app: App): void {
  const { worker, notices } = app;
  const tab = identifyTab();

  app.commands.add(
    {
      id: "copy-link",
      title: "Copy link",
      group: "File",
      icon: Link,
      keys: ["Shift+L"],
      run: () => copyLink(app),
    },
    {
      id: "earlier-boards",
      title: "Earlier boards",
      group: "File",
      icon: History,
      active: () => app.ui.panel?.id === "earlier-boards",
      run: async () => {
        if (app.ui.panel?.id === "earlier-boards") app.ui.closePanel();
        else (await import("./panel.ts")).openEarlierBoards(app);
      },
    },
  );

  app.onStart(async (served) => {
    const hasStorage = await keepSettings(app).then(
      () => true,
      (error) => {
        notices.show(`Your work is not being saved. ${explain(error)}`, { kind: "warning" });
        return false;
      },
    );
    followAddress(app);
    const isLink = await openAddress(app);
    // The server offers its board to a tab only once, so that board is saved even if it never changes.
    const camera = (): Camera | null => (served && !isLink ? null : app.camera.value);
    when(
      () => app.started,
      () => void notices.attempt(() => worker.keeping.beginSaving(tab.id, camera())),
    );
    return isLink || (hasStorage && !served && resume(app, tab));
  });

  reaction(
    () => app.engine.restarts,
    () => app.started && notices.attempt(() => worker.keeping.beginSaving(tab.id, null)),
  );
  autorun(
    () => (document.documentElement.dataset.saved = String(app.board.extras.keeping?.isSaved ?? false)),
  );
}
