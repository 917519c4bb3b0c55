import { Telescope } from "lucide";
import type { SearchStores } from "./store.ts";

export function installSearch(stores: SearchStores): void {
  stores.commands.add({
    id: "search",
    title: "Search this rule",
    keywords: "soups census",
    group: "Analyse",
    icon: Telescope,
    run: () => stores.ui.whenReady(import("./panel.ts"), ({ searchThisRule }) => searchThisRule(stores)),
  });
}
