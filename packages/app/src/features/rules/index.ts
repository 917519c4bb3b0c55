import { SlidersHorizontal } from "lucide";
import type { App } from "../../app.ts";

export function installRules(app: App): void {
  const isOpen = (): boolean => app.ui.panel?.id === "rule";
  app.commands.add({
    id: "rule",
    title: "Rule and board…",
    group: "Edit",
    icon: SlidersHorizontal,
    keys: ["u"],
    run: async () => (isOpen() ? app.ui.closePanel() : (await import("./panel.ts")).openRulePanel(app)),
  });
}
