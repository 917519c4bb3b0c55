import { Trash2 } from "lucide";
import type { BinStores } from "./undo.ts";

export function installBin(stores: BinStores): void {
  const { commands, ui } = stores;
  const isOpen = (): boolean => ui.panel?.id === "bin";
  commands.add({
    id: "bin",
    title: "Bin",
    keywords: "trash deleted restore",
    group: "File",
    icon: Trash2,
    active: isOpen,
    run: async () => (isOpen() ? ui.closePanel() : (await import("./panel.ts")).openBin(stores)),
  });
}
