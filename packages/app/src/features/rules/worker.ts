import { BOUNDARY, hasMarks, loadRule, markedForm, plainForm, ruleFileFor, type Rule } from "@farlife/engine";
import { allRuleFiles, keptRuleFile, offerRuleFile } from "../../storage/rule-files.ts";
import type { Session } from "../../worker/session.ts";

/** The cells that a change of rule removed. */
export interface RuleChange {
  /** They lay off the new board. */
  readonly outside: bigint;
  /** Their states mean nothing in the new rule. */
  readonly stateless: bigint;
  /** Some were in the one state of History and Super that changes the future. */
  readonly boundaries: boolean;
}

interface RuleService {
  set(text: string): Promise<RuleChange>;
  /** From a two-state rule to its History form, or from History or Super back. */
  toggleHistory(): RuleChange;
  /** The user's rule files, the board's own among them, by their names in lower case. */
  files(): Promise<Map<string, string>>;
}

export function createService(session: Session): RuleService {
  const { universe } = session;
  /** The board's own rule file stays on offer after the board has left it. */
  const keepOwnFile = (): void => {
    const { family, source } = universe.rule;
    if (family.kind === "table" && source !== null) offerRuleFile(source);
  };
  const change = (rule: Rule): RuleChange => {
    keepOwnFile();
    const before = universe.pattern;
    const boundaries = hasMarks(universe.rule) && !hasMarks(rule) && before.stateCounts.has(BOUNDARY);
    const outside = universe.setRule(rule);
    return { outside, stateless: before.population - universe.pattern.population - outside, boundaries };
  };
  return {
    async set(text) {
      return change(
        await loadRule(text, {
          source: await keptRuleFile(ruleFileFor(text) ?? "", { board: universe.rule }),
        }),
      );
    },
    toggleHistory: () =>
      change(hasMarks(universe.rule) ? plainForm(universe.rule) : markedForm(universe.rule)),
    files() {
      keepOwnFile();
      return allRuleFiles();
    },
  };
}

declare module "../../worker/remote.ts" {
  interface Services {
    rules: RuleService;
  }
}
