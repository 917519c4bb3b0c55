/** How a signal ended, and that in words. */
import { boxHolds, growBox } from "../../base/box.ts";
import type { Work } from "../../base/work.ts";
import { boardBox } from "../../rule/topology.ts";
import type { Rule } from "../../rule/rule.ts";
import { ashOf } from "../objects/ash.ts";
import type { Simulator } from "../running/simulator.ts";
import { isSameShape } from "../shapes/cell-list.ts";
import { speciesOf } from "../shapes/species.ts";
import { describeObject } from "../verdict/describe.ts";
import { boundsOfDifference, type Difference } from "./difference.ts";
import type { SignalEnding } from "./stages.ts";

const LONGEST_PERIOD = 64;

/** Whether the difference is within reach of the edge of a bounded board. */
export function isAtEdge(difference: Difference, { topology, range }: Rule): boolean {
  const reach = growBox(boundsOfDifference(difference), BigInt(2 * range));
  return topology !== null && !boxHolds(boardBox(topology), reach);
}

/** Such as "a block" or "3 objects". Undefined if the cells are not whole objects. */
function* nameOf(difference: Difference, { physics, names }: Simulator): Work<string | undefined> {
  const { present, missing, origin, generation } = difference;
  const cells = present.length > 0 ? present : missing;
  const ash = yield* ashOf({ cells, origin, generation }, LONGEST_PERIOD, physics);
  if (ash.type !== "settled") return undefined;
  if (ash.objects.length > 1) return `${ash.objects.length} objects`;
  const species = yield* speciesOf(ash.objects[0].orbit, names);
  const name = species.name ?? (species.kind === "spaceship" ? "ship" : describeObject(species));
  return `${/^[aeiou]/i.test(name) ? "an" : "a"} ${name}`;
}

/** The ending of a signal that has come to rest as this difference. */
export function* endingAs(rest: Difference, simulator: Simulator): Work<SignalEnding> {
  const { present, missing } = rest;
  const how = present.length === 0 ? "destroyed" : isSameShape(present, missing) ? "moved" : "became";
  return { generation: rest.generation, how, what: yield* nameOf(rest, simulator) };
}

/** What follows "The glider", such as "was eaten" or "became a block". */
export function describeEnding({ how, what }: SignalEnding): string {
  switch (how) {
    case "eaten":
      return "was eaten";
    case "became":
      return what ? `became ${what}` : "changed what it hit, and went no further";
    case "moved":
      return `was used up in moving ${what ?? "what it hit"}`;
    case "destroyed":
      return what ? `was destroyed, along with ${what}` : "was destroyed";
    case "edge":
      return "died at the edge of the board";
    case "lost":
      return "was lost in a reaction too large to follow";
  }
}
