import { BookmarkPlus, Dices, File, LibraryBig } from "lucide";
import type { App } from "../../app/app.ts";

export function installLibrary(app: App): void {
  const isOpen = (): boolean => app.ui.panel?.id === "library";
  const dialogs = (): Promise<typeof import("./dialogs.ts")> => import("./dialogs.ts");
  app.commands.add(
    {
      id: "library",
      title: "Library",
      group: "File",
      icon: LibraryBig,
      keys: ["b"],
      bar: "panels",
      phone: true,
      active: isOpen,
      run: async () => (isOpen() ? app.ui.closePanel() : (await import("./panel.ts")).openLibrary(app)),
    },
    {
      id: "empty-board",
      title: "Empty board",
      group: "File",
      icon: File,
      run: async () => (await dialogs()).openNewBoard(app),
    },
    {
      id: "random-soup",
      title: "Random soup…",
      group: "File",
      icon: Dices,
      keys: ["o"],
      run: async () => (await dialogs()).openSoupDialog(app),
    },
    {
      id: "save-pattern",
      title: "Save to the library…",
      group: "File",
      icon: BookmarkPlus,
      keys: ["Shift+B"],
      enabled: () => app.board.population > 0n,
      run: async () => (await dialogs()).openSaveDialog(app),
    },
  );
}
