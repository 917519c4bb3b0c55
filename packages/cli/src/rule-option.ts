/** --rule, and the folders in which rule files are looked for. */
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import {
  FarlifeError,
  findRuleFile,
  loadRule,
  readRuleFile,
  RULE_EXTENSIONS,
  ruleFileFor,
  ruleWarning,
  type Rule,
} from "@farlife/engine";
import { Failure, failureTo } from "./failure.ts";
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
function pathsIn(folder: string, rule: string): string[] {
  let names: string[] = [];
  try {
    names = readdirSync(folder);
  } catch {
    // A folder may let its files be read without letting them be listed.
  }
  return RULE_EXTENSIONS.map((extension) => rule + extension)
    .flatMap((file) => [file, ...names.filter((name) => name.toLowerCase() === file.toLowerCase())])
    .map((name) => join(folder, name));
}

/** The text of the rule's file in the first folder that has it. */
export async function ruleFileIn(folders: readonly string[], name: string): Promise<string | null> {
  for (const path of folders.flatMap((folder) => pathsIn(folder, name))) {
    try {
      const found = statSync(path, { throwIfNoEntry: false });
      if (found?.isFile()) return await readRuleFile(found.size, async () => readFileSync(path));
    } catch (error) {
      throw failureTo(`read ${path}`, error);
    }
  }
  return null;
}

/** The error's message, and where to put the rule file if it lacks one. */
export function withRuleHint({ message, missingRule }: FarlifeError): string {
  return missingRule
    ? `${message}: put ${missingRule}.rule beside the pattern or in the folder given to --rules`
    : message;
}

/** The rule of --rule, where there is no pattern file that could bring its table. */
export async function chosenRule({ rule, rules = [] }: RuleOptions): Promise<Rule | undefined> {
  if (rule === undefined) return undefined;
  const name = ruleFileFor(rule);
  const source = name && (await findRuleFile(name, [(wanted) => ruleFileIn(rules, wanted)]));
  const chosen = await loadRule(rule, { source }).catch((error: unknown) => {
    throw error instanceof FarlifeError ? new Failure(withRuleHint(error)) : error;
  });
  const warning = chosen.source ? null : ruleWarning(rule);
  if (warning) warn([warning]);
  return chosen;
}
