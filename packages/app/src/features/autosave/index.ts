/** Keeps the user's boards and settings, and brings them back. */
import { History } from "lucide";
import { autorun, observable, reaction, when } from "mobx";
import type { Camera } from "../../common/camera.ts";
import { explain, isAbort } from "../../common/errors.ts";
import { sleep } from "../../common/flag.ts";
import { askToPersist } from "../../storage/persist.ts";
import { togglingPanel } from "../../ui/controls.ts";
import { Address, boardOfEntry } from "./address.ts";
import { showOpened, type AutosaveStores } from "./opening.ts";
import { keepSettings } from "./saved-settings.ts";
import { identifyTab, type Tab } from "./tab.ts";

const RETRY_MS = 3000;

async function resume(stores: AutosaveStores, tab: Tab, board: string | undefined): Promise<boolean> {
  try {
    const opened = await stores.worker.autosave.resume(tab, board);
    if (opened) await showOpened(stores, opened);
    return opened !== null;
  } catch (error) {
    if (!isAbort(error))
      stores.notices.show(`Your last board could not be brought back. ${explain(error)}`, {
        kind: "warning",
      });
    return false;
  }
}

export function installAutosave(stores: AutosaveStores): void {
  const { worker, notices, board, opening, engine } = stores;
  const tab = identifyTab();
  const lastShown = boardOfEntry();

  stores.commands.add({
    id: "earlier-boards",
    title: "Earlier boards and versions",
    keywords: "history recent restore autosave",
    group: "File",
    icon: History,
    ...togglingPanel(stores, "earlier-boards", () =>
      stores.ui.whenReady(import("./panel.ts"), ({ openEarlierBoards }) => openEarlierBoards(stores)),
    ),
  });

  /** Why storage could not be read at the start, or saving could not begin. It stands until a board has been stored. */
  const startProblem = observable.box<string | null>(null);
  /** The worker has to download the code, so this goes on trying for as long as that worker lasts. */
  const beginSaving = async (camera: Camera | null, isEdited?: boolean): Promise<void> => {
    for (const { restarts } = engine; engine.restarts === restarts; await sleep(RETRY_MS)) {
      try {
        return await worker.autosave.beginSaving(tab.id, camera, isEdited);
      } catch (error) {
        if (!isAbort(error)) startProblem.set(explain(error));
      }
    }
  };
  opening.onStart(async (served) => {
    await keepSettings(stores).catch((error: unknown) => startProblem.set(explain(error)));
    const isLink = await new Address(stores).start();
    // The server offers its board to a tab only once, so that board is saved even if it never changes.
    const camera = (): Camera | null => (served && !isLink ? null : stores.camera.value);
    when(
      () => opening.started,
      () => void beginSaving(camera()),
    );
    return isLink || (!startProblem.get() && !served && resume(stores, tab, lastShown));
  });
  when(
    () => !!board.extras.autosave?.isSaved && board.extras.autosave.versionId !== undefined,
    () => startProblem.set(null),
  );
  notices.showWhile(
    () => {
      const problem = board.extras.autosave?.problem ?? startProblem.get();
      return problem && `Your work is not being saved. ${problem}`;
    },
    { kind: "warning" },
  );

  reaction(
    () => engine.restarts,
    () => opening.started && beginSaving(null, board.extras.autosave?.isEdited),
  );
  when(() => board.canUndo && board.extras.autosave?.isEdited === true, askToPersist);
  const isAtRisk = (): boolean => board.extras.autosave?.isAtRisk ?? board.canUndo;
  addEventListener("beforeunload", (event) => isAtRisk() && event.preventDefault());
  autorun(() => (document.documentElement.dataset.saved = String(board.extras.autosave?.isSaved ?? false)));
}
