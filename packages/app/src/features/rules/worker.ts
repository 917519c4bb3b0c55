import type { Session } from "../../worker/session.ts";

interface RuleService {
  /** Returns how many cells lay outside the new rule's board. */
  set(rule: string): bigint;
}

export function createService({ universe }: Session): RuleService {
  return { set: (rule) => universe.setRule(rule) };
}
