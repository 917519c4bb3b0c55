import { BookmarkPlus, Dices, File, LibraryBig } from "lucide";
import { togglingPanel } from "../../ui/controls.ts";
import type { LibraryStores } from "./actions.ts";

export function installLibrary(stores: LibraryStores): void {
  const dialogs = (): Promise<typeof import("./dialogs.ts")> => import("./dialogs.ts");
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
      ...togglingPanel(stores, "library", async () => (await import("./panel.ts")).openLibrary(stores)),
    },
    {
      id: "empty-board",
      title: "Empty board",
      keywords: "new blank",
      group: "File",
      icon: File,
      run: async () => (await dialogs()).openNewBoard(stores),
    },
    {
      id: "random-soup",
      title: "Random soup…",
      group: "File",
      icon: Dices,
      keys: ["o"],
      run: async () => (await dialogs()).openSoupDialog(stores),
    },
    {
      id: "save-pattern",
      title: "Save to the library…",
      group: "File",
      icon: BookmarkPlus,
      keys: ["Shift+B"],
      enabled: () => stores.board.population > 0n,
      run: async () => (await dialogs()).openSaveDialog(stores),
    },
  );
}
