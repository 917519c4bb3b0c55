import { FarlifeError } from "../../base/errors.ts";
import { quote, showValue } from "../../base/text.ts";
import { Pattern } from "../../pattern/pattern.ts";
import { hasMarks } from "../../rule/forms.ts";
import { checkRule, loadRule } from "../../rule/load.ts";
import { isMarkedRule, LIFE, parseRule, ruleFileFor, ruleWarning, toRule } from "../../rule/parse.ts";
import type { Rule } from "../../rule/rule.ts";
import { BOUNDARY } from "../../rule/states.ts";
import { ruleFileName } from "../../rule/tables/sections.ts";

/** Gives the text of the file NAME.rule, if there is one. `name` is safe as the name of a file. */
export type RuleLookup = (name: string) => string | null | undefined | Promise<string | null | undefined>;

export interface RuleRequest {
  /** Replaces the file's rule. */
  readonly rule?: Rule | string;
  /** Asked for a rule file that the pattern does not bring with it. */
  readonly rules?: RuleLookup;
}

const ANY_STATES = 256;

/** Which rule a file opens under, and what becomes of its cells' states there. */
export class RuleChoice {
  /** The rule as `settle` last found it, with all its states. */
  rule: Rule = LIFE;
  readonly #request: RuleRequest;
  readonly #warnings: Set<string>;
  /** The nearest to the pattern first. */
  readonly #lookups: RuleLookup[];
  #stated = "";
  #suggested = "";
  #isSettled = false;

  constructor(request: RuleRequest, warnings: Set<string>) {
    this.#request = request;
    this.#warnings = warnings;
    this.#lookups = request.rules ? [request.rules] : [];
  }

  /** The rule as the file spells it. The last one set counts. */
  set(text: string): void {
    this.#stated = text.trim();
    this.#isSettled = false;
  }

  /** Takes a rule that is only mentioned, as in `Rule: HighLife`. It counts if the file sets none and we run it. */
  suggest(text: string): void {
    this.#suggested = text;
    this.#isSettled = false;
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
    return this.#request.rule !== undefined;
  }

  get isGiven(): boolean {
    return this.isChosen || this.#stated !== "" || this.#suggested !== "";
  }

  /** Finds `rule`, or refuses it. A reader awaits this before cells whose symbols depend on the rule. */
  async settle(): Promise<void> {
    if (this.#isSettled) return;
    const { rule = this.#stated } = this.#request;
    if (typeof rule !== "string") this.rule = await checkRule(toRule(rule));
    else if (rule !== "" || this.isChosen) this.rule = await this.#load(rule);
    else this.rule = this.#suggested === "" ? LIFE : await this.#loadSuggested();
    this.#isSettled = true;
  }

  /** As `settle`, for a rule that needs nothing loaded. */
  settleAtOnce(): void {
    this.rule = this.#stated === "" ? LIFE : parseRule(this.#stated);
  }

  /** How many states the file's cells may have. */
  get states(): number {
    return this.#dropsMarks ? ANY_STATES : this.rule.states;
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
    return this.isChosen && !hasMarks(this.rule) && isMarkedRule(this.#stated || this.#suggested);
  }

  async #load(text: string): Promise<Rule> {
    const source = await this.#fileFor(ruleFileFor(text));
    const rule = await loadRule(text, { source });
    const warning = rule.source ? null : ruleWarning(text);
    if (warning) this.#warnings.add(warning);
    return rule;
  }

  async #fileFor(name: string | null): Promise<string | null> {
    if (name === null) return null;
    for (const lookup of this.#lookups) {
      const source = await lookup(name);
      if (source === null || source === undefined) continue;
      if (typeof source !== "string")
        throw new FarlifeError("input", `rules must give the text of a rule file, not ${showValue(source)}`);
      if (ruleFileName(source)?.toLowerCase() === name.toLowerCase()) return source;
      throw new FarlifeError("input", `the file ${name}.rule must start with the line "@RULE ${name}"`);
    }
    return null;
  }

  async #loadSuggested(): Promise<Rule> {
    try {
      return await this.#load(this.#suggested);
    } catch (error) {
      if (!(error instanceof FarlifeError)) throw error;
      this.#warnings.add(
        `a note gives the rule as ${quote(this.#suggested)}, which was not understood and is ignored`,
      );
      return LIFE;
    }
  }
}
