import type { Stores } from "../../app/app.ts";
import { offerUndo } from "../../app/offer-undo.ts";
import { counted } from "../../common/numbers.ts";
import type { RuleChange } from "./worker.ts";

/** Tells of the cells that a change of rule cost, with an Undo. */
export async function reportLosses(
  stores: Stores<"viewer" | "notices">,
  { outside, stateless, boundaries }: RuleChange,
): Promise<void> {
  const losses = [
    outside > 0n && `Left out ${counted(outside, "cell")} that lay outside the board.`,
    stateless > 0n && `Cleared ${counted(stateless, "cell")} with no state in this rule.`,
    boundaries && "Without its boundary cells, the pattern may run differently.",
  ].filter(Boolean);
  if (losses.length > 0)
    await offerUndo(stores, losses.join(" "), outside > 0n || boundaries ? "warning" : "info");
}

export async function toggleHistory(stores: Stores<"viewer" | "worker" | "notices">): Promise<void> {
  await reportLosses(stores, await stores.worker.rules.toggleHistory());
}
