import { BookmarkPlus, Dices, File, LibraryBig } from "lucide";
import { togglingPanel } from "../../ui/controls.ts";
import type { LibraryStores } from "./actions.ts";

export function installLibrary(stores: LibraryStores): void {
  stores.commands.add(
    {
      id: "library",
      title: "Library",
      keywords: "patterns examples parts collections folder",
      group: "File",
      icon: LibraryBig,
      keys: ["b"],
      bar: "panels",
      phone: true,
      ...togglingPanel(stores, "library", () =>
        stores.ui.whenReady(import("./panel.ts"), ({ openLibrary }) => openLibrary(stores)),
      ),
    },
    {
      id: "empty-board",
      title: "Empty board",
      keywords: "new blank",
      group: "File",
      icon: File,
      run: () => stores.ui.whenReady(import("./dialogs.ts"), ({ openNewBoard }) => openNewBoard(stores)),
    },
    {
      id: "random-soup",
      title: "Random soup…",
      group: "File",
      icon: Dices,
      keys: ["o"],
      run: () => stores.ui.whenReady(import("./dialogs.ts"), ({ openSoupDialog }) => openSoupDialog(stores)),
    },
    {
      id: "save-pattern",
      title: "Save to the library…",
      group: "File",
      icon: BookmarkPlus,
      keys: ["Shift+B"],
      enabled: () => stores.board.population > 0n,
      run: () => stores.ui.whenReady(import("./dialogs.ts"), ({ openSaveDialog }) => openSaveDialog(stores)),
    },
  );
}
