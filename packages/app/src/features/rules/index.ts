import { Footprints, SlidersHorizontal } from "lucide";
import type { App } from "../../app/app.ts";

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
  const kind = (): string => app.board.ruleData?.family.kind ?? "two-state";
  const isMarked = (): boolean => kind() === "history" || kind() === "super";
  app.commands.add({
    id: "history-form",
    title: "Leave a trail (History)",
    group: "Edit",
    icon: Footprints,
    keys: ["Shift+H"],
    enabled: () => isMarked() || kind() === "two-state",
    active: isMarked,
    run: async () => (await import("./apply.ts")).toggleHistory(app),
  });
}
