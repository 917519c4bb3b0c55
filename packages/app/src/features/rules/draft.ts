import { nameOfRule, parseRule, ruleFileFor, ruleWarning, type Rule } from "@farlife/engine";
import { makeAutoObservable, observableRef } from "mobx";
import { explain } from "../../common/errors.ts";
import { countsOf, largerOf, spellCounts, spellLarger, type CountsText, type LargerText } from "./parts.ts";

/** The parts of a suffix such as `T30+5,20`, as typed. `twists` are the stars and shifts after each side. */
interface BoardText {
  readonly letter: string;
  readonly width: string;
  readonly height: string;
  readonly twists: readonly [string, string];
}

type Checked = { rule: Rule; problem?: undefined } | { rule?: undefined; problem: string };

const DEFAULT_SIDE = "100";

/** A rule's text before and from its board's colon. One rule is named "9:43 at Knight". */
export function splitRuleText(text: string): [name: string, suffix: string] {
  const colon = /:(?!43\s*at)|$/i.exec(text)!.index;
  return [text.slice(0, colon), text.slice(colon)];
}

/** The rule being composed. Its text is the only state: every other control reads and rewrites a part of it. */
export class RuleDraft {
  text = "";
  /** The user's rule files, by their names in lower case. */
  files: ReadonlyMap<string, string> = new Map();
  #inForce = "";
  /** The board that a rule typed without one stays on. */
  keptSuffix = "";
  /** Whether the user wants buttons for the letters, once they have said. */
  wantsLetters: boolean | null = null;

  constructor() {
    makeAutoObservable(this, { files: observableRef, check: false });
  }

  check(text: string): Checked {
    try {
      const source = this.files.get(ruleFileFor(text)?.toLowerCase() ?? "");
      return { rule: parseRule(text, { source }) };
    } catch (error) {
      return { problem: explain(error) };
    }
  }

  /** Deleting just the board from the rule in force is the one way to type it away. */
  get suffix(): string {
    const [name, typed] = splitRuleText(this.text);
    const isOpen = name === splitRuleText(this.#inForce)[0] || name.trim() === "";
    return typed || (isOpen ? "" : this.keptSuffix);
  }

  get checked(): Checked {
    return this.check(splitRuleText(this.text)[0] + this.suffix);
  }

  /** The canonical text without the board, or "" while that part is invalid. */
  get baseRule(): string {
    return this.check(splitRuleText(this.text)[0]).rule?.text ?? "";
  }

  get name(): string | undefined {
    return nameOfRule(this.baseRule);
  }

  get warning(): string | null {
    return ruleWarning(this.text);
  }

  /** A part that is half typed makes the rule invalid, so the text is asked as well as its canonical form. */
  get counts(): CountsText | null {
    return countsOf(splitRuleText(this.text)[0]) ?? countsOf(this.baseRule);
  }

  get showsLetters(): boolean {
    return this.wantsLetters ?? /[a-z]/.test(`${this.counts?.birth ?? ""}${this.counts?.survival ?? ""}`);
  }

  get larger(): LargerText | null {
    return largerOf(splitRuleText(this.text)[0]) ?? largerOf(this.baseRule);
  }

  get board(): BoardText {
    const [, letter = "", width = "", across = "", height = width, down = ""] =
      /^:([PTKCS])(\d*)([^,X]*)(?:[,X](\d*)(.*))?/.exec(this.suffix.replace(/\s/g, "").toUpperCase()) ?? [];
    return { letter, width, height, twists: [across, down] };
  }

  /** For a rule that is in force, or has been sent to the board. Hearing of it again keeps what was typed since. */
  startFrom(inForce: string): void {
    if (inForce === this.#inForce) return;
    this.text = inForce;
    this.#inForce = inForce;
    this.keptSuffix = splitRuleText(inForce)[1];
  }

  showLetters(wanted: boolean): void {
    this.wantsLetters = wanted;
  }

  setText(text: string): void {
    this.text = text;
  }

  setFiles(files: ReadonlyMap<string, string>): void {
    this.files = files;
  }

  setCounts(change: Partial<CountsText>): void {
    // The button that was just pressed must not go with the rule's last letter.
    if (this.showsLetters) this.wantsLetters = true;
    this.text = spellCounts({ ...this.counts!, ...change }) + this.suffix;
  }

  setLarger(change: Partial<LargerText>): void {
    this.text = spellLarger({ ...this.larger!, ...change }) + this.suffix;
  }

  setBoardKind(letter: string): void {
    const sideOf = (typed: string): string => (Number(typed) > 0 ? typed : DEFAULT_SIDE);
    const width = sideOf(this.board.width);
    const height = sideOf(this.board.height);
    this.setBoard({ letter, width, height, twists: ["", letter === "K" ? "*" : ""] });
  }

  setBoard(change: Partial<BoardText>): void {
    const { letter, width, height, twists } = { ...this.board, ...change };
    const size = letter === "S" ? width : `${width}${twists[0]},${height}${twists[1]}`;
    this.keptSuffix = letter === "" ? "" : `:${letter}${size}`;
    this.text = splitRuleText(this.text)[0] + this.keptSuffix;
  }
}
