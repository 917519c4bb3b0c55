/** Finds the file that defines a rule, as Golly does. */
import { FarlifeError } from "../base/errors.ts";
import { showValue } from "../base/text.ts";
import { findSection, ruleFileName } from "./tables/sections.ts";

/** Gives the text of NAME.rule, NAME.table or NAME.tree, if there is one. `name` is safe as the name of a file. */
export type RuleLookup = (name: string) => string | null | undefined | Promise<string | null | undefined>;

/** In order of preference. The last two are Golly's older kinds of file, which hold one section alone. */
export const RULE_EXTENSIONS = [".rule", ".table", ".tree"] as const;

/** A file's text as the definition of the rule `name`. It is the file's name that counts, not the name inside it. */
export function ruleFileAs(name: string, text: string): string {
  const ownName = ruleFileName(text);
  if (ownName?.toLowerCase() === name.toLowerCase()) return text;
  if (ownName) return text.replace(/^([ \t\ufeff]*@RULE[ \t]+)[^\s:]+/m, (_, head) => head + name);
  if (findSection(text, "TABLE|TREE|COLORS|NAMES")) return `@RULE ${name}\n${text}`;
  if (/^[ \t\ufeff]*num_states *=/m.test(text)) return `@RULE ${name}\n@TREE\n${text}`;
  if (/^[ \t\ufeff]*n_states *:/m.test(text)) return `@RULE ${name}\n@TABLE\n${text}`;
  throw new FarlifeError("input", `the file for the rule ${name} must start with the line "@RULE ${name}"`);
}

async function firstFile(name: string, lookups: readonly RuleLookup[]): Promise<string | null> {
  for (const lookup of lookups) {
    const text = await lookup(name);
    if (typeof text === "string") return ruleFileAs(name, text);
    if (text !== null && text !== undefined)
      throw new FarlifeError("input", `rules must give the text of a rule file, not ${showValue(text)}`);
  }
  return null;
}

/** The first file for `name`. A rule named PREFIX-something gets any colours and names it lacks from PREFIX-shared. */
export async function findRuleFile(name: string, lookups: readonly RuleLookup[]): Promise<string | null> {
  const own = await firstFile(name, lookups);
  if (own === null) return null;
  const prefix = /^(.+)-[^-]*$/.exec(name)?.[1];
  const lacking = ["COLORS", "NAMES"].filter((section) => !findSection(own, section));
  const shared = prefix && lacking.length > 0 ? await firstFile(`${prefix}-shared`, lookups) : null;
  const sections = lacking.flatMap((section) => (shared && findSection(shared, section)) || []);
  return own + sections.map((section) => `\n@${section.name}${section.body}`).join("");
}
