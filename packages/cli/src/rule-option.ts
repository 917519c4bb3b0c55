/** --rule, and the folders in which rule files are looked for. */
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { loadRule, ruleFileFor, ruleWarning, readRuleFile, type Rule } from "@farlife/engine";
import { failureTo } from "./failure.ts";
import { warn } from "./terminal.ts";

export interface RuleOptions {
  readonly rule?: string;
  /** Folders of rule files. */
  readonly rules?: readonly string[];
}

/** Refuses a folder of --rules that cannot be read, where the rule's file would only seem to be missing. */
export function checkRuleFolder(folder: string): string {
  try {
    readdirSync(folder);
    return folder;
  } catch (error) {
    throw failureTo(`read the folder ${folder} of --rules`, error);
  }
}

/** Names are matched in any case, as they are on the disks that most rule files come from. */
function pathsIn(folder: string, file: string): string[] {
  let names: string[] = [];
  try {
    names = readdirSync(folder).filter((name) => name.toLowerCase() === file.toLowerCase());
  } catch {
    // A folder may let its files be read without letting them be listed.
  }
  return [file, ...names].map((name) => join(folder, name));
}

/** The text of NAME.rule in the first folder that has it. */
export async function ruleFileIn(folders: readonly string[], name: string): Promise<string | null> {
  for (const path of folders.flatMap((folder) => pathsIn(folder, `${name}.rule`))) {
    try {
      const found = statSync(path, { throwIfNoEntry: false });
      if (found?.isFile()) return await readRuleFile(found.size, async () => readFileSync(path));
    } catch (error) {
      throw failureTo(`read ${path}`, error);
    }
  }
  return null;
}

/** The rule of --rule, where there is no pattern file that could bring its table. */
export async function chosenRule({ rule, rules = [] }: RuleOptions): Promise<Rule | undefined> {
  if (rule === undefined) return undefined;
  const name = ruleFileFor(rule);
  const chosen = await loadRule(rule, { source: name && (await ruleFileIn(rules, name)) });
  const warning = chosen.source ? null : ruleWarning(rule);
  if (warning) warn([warning]);
  return chosen;
}
