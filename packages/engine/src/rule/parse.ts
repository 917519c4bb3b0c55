import { FarlifeError } from "../base/errors.ts";
import { checkCall } from "../base/options.ts";
import { quote } from "../base/text.ts";
import { markedForm, ruleOfTable, withTopology } from "./forms.ts";
import { LONGEST_LARGER_RULE, parseLarger } from "./larger/parse.ts";
import { ownRule } from "./lend.ts";
import { mirrorHexagons } from "./map.ts";
import { nameWarning, ruleNamed } from "./names.ts";
import { parseNotation } from "./notation.ts";
import type { Rule } from "./rule.ts";
import { BUILT_IN_FILES } from "./tables/built-in.ts";
import { ruleFileName, ruleOfFile } from "./tables/sections.ts";
import { parseTopology } from "./topology.ts";

export interface RuleOptions {
  /** The text of a rule file. It is used if the rule is the one that it names. */
  readonly source?: string | null;
}

const LONGEST_RULE = 400;
const LONGEST_QUOTE = 120;

/** Rules whose extra states only mark up a two-state pattern: odd states are alive and even ones dead. */
const MARKED = /[-_]?(history|super)$/i;

const OTHER_FAMILIES: readonly (readonly [RegExp, string])[] = [
  [/^m(s,d)?\d+([,;]\d+){15}$/i, "Margolus"],
  [/^b\d*\/?s\d*\/?f\d*\/?k\d*\/?l\d*$|^r\d+,b[^a-z]*,s[^a-z]*,f/i, "BSFKL"],
  [/^r\d+,d[01],|^[bs\d][^/]*\/[^/]*\/d[01]?$/i, "Deficient"],
  [/^r\d+,i\d+,/i, "Integer"],
  [/^rg\d+,/i, "Regenerating Generations"],
  [/^r\d+,.*,g\d+(-\d+)+|^[bs\d]*\/[bs\d]*\/g?\d+(-\d+)+$/i, "Extended Generations"],
  [/^2pca4,/i, "partitioned (PCA)"],
  [/^nw-?\d+,nn-?\d+,/i, "Weighted Life"],
  [/^3d[\d,.]*\//i, "three-dimensional"],
  [/^(b[\dxyz]*\/s[\dxyz]*|[\dxyz]*\/[\dxyz]*)(\/[cg]?\d+)?l[beiorv]?$/i, "triangular"],
  [/^[^|]+\|[^|]/, "alternating"],
  [/^(jvn-?29|nobili-?32|hutton-?32)$/i, "von Neumann's constructor"],
  [/.investigator$/i, "Investigator"],
];

/** A rule by its name or its notation, or null if it is neither. */
function parseKnown(name: string): Rule | null {
  const text = ruleNamed(name) ?? name;
  const builtIn = BUILT_IN_FILES.get(text);
  if (builtIn) return { ...ruleOfFile(text, builtIn), source: null };
  const family = OTHER_FAMILIES.find(([form]) => form.test(text))?.[1];
  if (family) throw new FarlifeError("unsupported", `Farlife does not run ${family} rules`);
  return parseLarger(text) ?? parseNotation(text);
}

function parseName(name: string, { source }: RuleOptions): Rule {
  // Files named Life and LifeHistory circulate, but they only restate what runs much faster without them.
  const ownName = source && !/^life(history|super)?$/i.test(name) ? ruleFileName(source) : null;
  if (ownName?.toLowerCase() === name.toLowerCase()) return ruleOfFile(ownName, source!);
  const marks = MARKED.exec(name)?.[1].toLowerCase() as "history" | "super" | undefined;
  const rule = parseKnown(name.replace(MARKED, "") || "Life");
  if (rule && !marks) return rule;
  // With marks, a hexagonal MAP is not mirrored. Any other hexagonal rule is its own mirror image.
  if (rule)
    return markedForm(
      rule.grid === "hexagonal" ? { ...rule, table: mirrorHexagons(rule.table) } : rule,
      marks,
    );
  if (/^[a-z][^/]+$|^\d+[a-z][\w-]{3,}$/i.test(name)) {
    const cause = "it is not a name that Farlife knows; a rule table needs its .rule file";
    throw Object.assign(new FarlifeError("unsupported", cause), {
      missingRule: ruleFileFor(name) ?? undefined,
    });
  }
  throw new FarlifeError("input", "write birth and survival counts as in B3/S23, or a name such as HighLife");
}

/** The rule's name and its board's suffix, free of spaces and of a word processor's dashes. */
function splitRule(text: string): [name: string, board: string] {
  const [name, ...board] = text
    .replace(/\s/g, "")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    // One rule is named "9:43 at Knight".
    .split(/:(?!43at)/i);
  return [name, board.join(":")];
}

/** Whether `text` names a rule such as LifeHistory or B36/S23Super, whose files hold more than two states. */
export function isMarkedRule(text: string): boolean {
  return MARKED.test(splitRule(text)[0]);
}

/** NAME, if a file NAME.rule could define the rule of `text`. It is safe as the name of a file. */
export function ruleFileFor(text: string): string | null {
  const [name] = splitRule(text);
  return /^[\w-][\w+.-]*$/.test(name) && name.length <= LONGEST_RULE ? name : null;
}

/** What a user should be told about the way that `text` is read, if anything. */
export function ruleWarning(text: string): string | null {
  return nameWarning(splitRule(text)[0].replace(MARKED, ""));
}

/** Runs `read`, and says of any refusal which rule it is about. */
export function readingRule<Result>(text: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (error instanceof FarlifeError) {
      const verdict = error.code === "input" ? "invalid" : "unsupported";
      error.message = `${verdict} rule ${quote(text.trim(), LONGEST_QUOTE)}: ${error.message}`;
    }
    throw error;
  }
}

/**
 * Reads a rule by its notation or its name, with an optional board: `B3/S23`, `HighLife`, `B2-a/S12`, `MAP…`,
 * `345/2/4`, `W22`, `WireWorld`, `B3/S23:T100,80`. Families that Farlife does not run are refused by name.
 */
export function parseRule(text: string, options: RuleOptions = {}): Rule {
  options = checkCall(arguments, options, { source: "string" }, "parseRule");
  if (typeof text !== "string") throw new FarlifeError("input", 'a rule must be text such as "B3/S23"');
  if (text.trim() === "") throw new FarlifeError("input", "the rule is empty; Life is B3/S23");
  return readingRule(text, () => {
    if (text.length > (/^\s*r\d+,/i.test(text) ? LONGEST_LARGER_RULE : LONGEST_RULE))
      throw new FarlifeError("input", "it is too long");
    const [name, board] = splitRule(text);
    return withTopology(parseName(name, options), board === "" ? null : parseTopology(board));
  });
}

/** A rule from a caller, who may give its text instead, or only the text, table and topology of a plain rule. */
export function toRule(rule: Rule | string): Rule {
  if (typeof rule !== "object" || !ArrayBuffer.isView(rule?.table)) return parseRule(rule as string);
  return ownRule(rule.family ? rule : { ...ruleOfTable(rule.table, "square"), ...(rule as object) });
}
