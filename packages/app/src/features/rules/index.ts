import { Footprints, SlidersHorizontal } from "lucide";
import type { Stores } from "../../app/app.ts";
import { togglingPanel } from "../../ui/controls.ts";

type RulesFeatureStores = Stores<"viewer" | "worker" | "board" | "notices" | "ui" | "commands">;

export function installRules(stores: RulesFeatureStores): void {
  stores.commands.add({
    id: "rule",
    title: "Rule and board…",
    keywords: "torus bounded hexagonal",
    group: "Edit",
    icon: SlidersHorizontal,
    keys: ["u"],
    ...togglingPanel(stores, "rule", () =>
      stores.ui.whenReady(import("./panel.ts"), ({ openRulePanel }) => openRulePanel(stores)),
    ),
  });
  const kind = (): string => stores.board.ruleData?.family.kind ?? "two-state";
  const isMarked = (): boolean => kind() === "history" || kind() === "super";
  stores.commands.add({
    id: "history-form",
    title: "Leave a trail (History)",
    group: "Edit",
    icon: Footprints,
    keys: ["Shift+H"],
    enabled: () => isMarked() || kind() === "two-state",
    active: isMarked,
    run: async () => (await import("./apply.ts")).toggleHistory(stores),
  });
}
