import { Code } from "lucide";
import type { ScriptStores } from "./run.ts";

export function installScripts(stores: ScriptStores): void {
  stores.commands.add({
    id: "scripts",
    title: "Scripts",
    group: "Edit",
    icon: Code,
    keywords: "javascript",
    run: () => stores.ui.whenReady(import("./panel.ts"), ({ openScripts }) => openScripts(stores)),
  });
}
