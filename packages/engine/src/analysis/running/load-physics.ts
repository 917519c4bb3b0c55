import type { Rule } from "../../rule/rule.ts";
import { Physics } from "./physics.ts";

/** Physics for any rule. The code for the less common kinds of rule is fetched only when it is needed. */
export async function loadPhysics(rule: Rule): Promise<Physics> {
  return Physics.ofCommonRule(rule) ?? (await import("./any-rule.ts")).physicsOf(rule);
}
