import { Telescope } from "lucide";
import type { App } from "../../app/app.ts";

export function installSearch(app: App): void {
  app.commands.add({
    id: "search",
    title: "Search this rule",
    group: "Analyse",
    icon: Telescope,
    run: async () => (await import("./panel.ts")).searchThisRule(app),
  });
}
