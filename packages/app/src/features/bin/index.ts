import { Trash2 } from "lucide";
import { togglingPanel } from "../../ui/controls.ts";
import type { BinStores } from "./undo.ts";

export function installBin(stores: BinStores): void {
  stores.commands.add({
    id: "bin",
    title: "Bin",
    keywords: "trash deleted restore",
    group: "File",
    icon: Trash2,
    ...togglingPanel(stores, "bin", () =>
      stores.ui.whenReady(import("./panel.ts"), ({ openBin }) => openBin(stores)),
    ),
  });
}
