import type { Rule } from "../../rule/rule.ts";
import { Physics } from "./physics.ts";

/** Physics for any rule. The code for the less common kinds of rule is fetched only when it is needed. */
export async function loadPhysics(rule: Rule): Promise<Physics> {
  const { kind } = rule.family;
  if (kind === "two-state" || kind === "generations") return new Physics(rule);
  return (await import("./any-rule.ts")).physicsOf(rule);
}
