import { PencilLine } from "lucide";
import type { DescriptionStores } from "./dialog.ts";

export function installDescription(stores: DescriptionStores): void {
  stores.commands.add({
    id: "describe",
    title: "Edit the name, author and comments…",
    keywords: "rename title",
    group: "File",
    icon: PencilLine,
    run: () => stores.ui.whenReady(import("./dialog.ts"), ({ openDescription }) => openDescription(stores)),
  });
}
