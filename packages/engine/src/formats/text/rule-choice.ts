import { FarlifeError } from "../../base/errors.ts";
import { quote } from "../../base/text.ts";
import { Pattern } from "../../pattern/pattern.ts";
import { MAX_STATES } from "../../rule/forms.ts";
import { hasMarks, type Rule } from "../../rule/rule.ts";
import { checkRule, loadRule } from "../../rule/load.ts";
import { findRuleFile, type RuleLookup } from "../../rule/lookup.ts";
import { isMarkedRule, ruleFileFor, ruleWarning, toRule } from "../../rule/parse.ts";
import { LIFE } from "../../rule/life.ts";
import { BOUNDARY } from "../../rule/states.ts";
import { ruleFileName } from "../../rule/tables/sections.ts";

export interface RuleRequest {
  /** Replaces the file's rule. */
  readonly rule?: Rule | string;
  /** Asked for a rule file that the pattern does not bring with it. */
  readonly rules?: RuleLookup;
}

const MOST_MENTIONS = 16;
/** A note that is nothing but a rule, as in `Rule: Day & Night`, `rule B36/S23` or `B36/S23`. */
const RULE_NOTE = /^rule(?:string)? *[=:] *(.{1,400}?)\.?$|^(?:rule +)?(B\d*\/S\d*)\.?$/i;
/** The word after `rule =` or `rule:` in a sentence, without the sentence's punctuation. */
const RULE_IN_PROSE = /\brule *[=:] *(\S{0,200}[\w/=])/gi;

/** Which rule a file opens under, and what becomes of its cells' states there. */
export class RuleChoice {
  /** The rule as `settle` last found it, with all its states. */
  rule: Rule = LIFE;
  readonly request: RuleRequest;
  readonly #warnings: Set<string>;
  /** The nearest to the pattern first. */
  readonly #lookups: RuleLookup[];
  #stated = "";
  /** The rules that comments and prose speak of, and for each whether it is surely meant as one. */
  readonly #mentions = new Map<string, boolean>();
  #isSettled = false;

  constructor(request: RuleRequest, warnings: Set<string>) {
    this.request = request;
    this.#warnings = warnings;
    this.#lookups = request.rules ? [request.rules] : [];
  }

  /** The rule as the file spells it. The last one set counts. */
  set(text: string): void {
    this.#stated = text.trim();
    this.#isSettled = false;
  }

  /** Takes note of any rule in a comment or a line of prose. It counts if the file sets none. */
  overhear(line: string): void {
    const note = RULE_NOTE.exec(line.trim());
    const whole = note?.[1] ?? note?.[2];
    if (whole) this.#mention(whole, !/\s/.test(whole));
    for (const [, word] of line.matchAll(RULE_IN_PROSE)) this.#mention(word, /^B\d.*\/S|^R\d+,/i.test(word));
  }

  #mention(text: string, isSure: boolean): void {
    if (this.#mentions.has(text) || this.#mentions.size >= MOST_MENTIONS) return;
    this.#mentions.set(text, isSure);
    this.#isSettled &&= this.isSet;
  }

  addLookup(lookup: RuleLookup): void {
    this.#lookups.unshift(lookup);
  }

  addFile(source: string): void {
    const own = ruleFileName(source)?.toLowerCase();
    this.addLookup((name) => (name.toLowerCase() === own ? source : null));
  }

  /** Whether the caller has replaced the file's rule. */
  get isChosen(): boolean {
    return this.request.rule !== undefined;
  }

  /** Whether the caller or the file has set a rule, so that no mention of one counts. */
  get isSet(): boolean {
    return this.isChosen || this.#stated !== "";
  }

  /** Whether the file itself sets a bounded board. */
  get statesBoard(): boolean {
    return this.#stated.includes(":");
  }

  /** Finds `rule`, or refuses it. A reader awaits this before cells whose symbols depend on the rule. */
  async settle(): Promise<void> {
    if (this.#isSettled) return;
    const { rule = this.#stated } = this.request;
    if (typeof rule !== "string") this.rule = await checkRule(toRule(rule));
    else if (rule !== "" || this.isChosen) this.rule = await this.#load(rule);
    else this.rule = await this.#loadMentioned();
    this.#isSettled = true;
  }

  /** How many states the file's cells may have. */
  get states(): number {
    return this.#dropsMarks ? MAX_STATES : this.rule.states;
  }

  /** Ends the refusal of a state that the rule lacks. */
  get pastStates(): string {
    const { states, text } = this.rule;
    return `but the rule ${quote(text)} has only ${states === 2 ? "two states" : `states 0 to ${states - 1}`}`;
  }

  /** The cells and the rule of the scene. Marks go only where the caller chose a rule that has none. */
  apply(cells: Pattern): { pattern: Pattern; rule: Rule } {
    const { rule } = this;
    if (!this.#dropsMarks) {
      if (1 << cells.planes.length >= rule.states && cells.highestState >= rule.states)
        throw new FarlifeError("input", `a cell has state ${cells.highestState}, ${this.pastStates}`);
      return { pattern: cells, rule };
    }
    if (cells.planes.length > 2 && cells.stateCounts.has(BOUNDARY))
      this.#warnings.add("boundary cells (state 6) were left out, so the pattern may run differently");
    // The first plane holds the even states, which are dead.
    const alive = Pattern.fromTree(cells.tree);
    const marks = cells.planes[0];
    return { pattern: marks ? alive.subtract(Pattern.fromTree(marks)) : alive, rule };
  }

  get #dropsMarks(): boolean {
    return (
      this.isChosen &&
      !hasMarks(this.rule) &&
      (this.#stated ? [this.#stated] : [...this.#mentions.keys()]).some(isMarkedRule)
    );
  }

  async #load(text: string): Promise<Rule> {
    const name = ruleFileFor(text);
    const source = name && (await findRuleFile(name, this.#lookups));
    const rule = await loadRule(text, { source });
    const warning = rule.source ? null : ruleWarning(text);
    if (warning) this.#warnings.add(warning);
    return rule;
  }

  /** The one rule that the file speaks of, or Life. Words that turn out to be no rule are passed over. */
  async #loadMentioned(): Promise<Rule> {
    const rules = new Map<string, Rule>();
    let lastFound = "";
    /** A note such as `Rule: Day and Nite`. Only a whole note has a space in it. */
    let unclearNote = "";
    for (const [text, isSure] of this.#mentions) {
      // The "Day" of "Day & Night".
      if (lastFound.startsWith(`${text} `)) continue;
      try {
        const rule = await this.#load(text);
        rules.set(rule.text, rule);
        lastFound = text;
        // The "B36/S23" of "B36/S23 (HighLife)", or the "HighLife" of "HighLife (B36/S23)".
        if ((isSure && unclearNote.startsWith(text)) || unclearNote.includes(rule.text)) unclearNote = "";
      } catch (error) {
        if (isSure || !(error instanceof FarlifeError)) throw error;
        if (text.includes(" ")) unclearNote = text;
      }
    }
    const [rule = LIFE, other] = rules.values();
    if (other) {
      const both = `${quote(rule.text)} and ${quote(other.text)}`;
      throw new FarlifeError("input", `the file sets no rule, and its notes give both ${both}`);
    }
    if (unclearNote)
      this.#warnings.add(
        `the rule ${quote(unclearNote)} was not understood, so the pattern runs in ${rule.text}`,
      );
    return rule;
  }
}
