import { FarlifeError } from "@farlife/engine";
import { makeAutoObservable, observableRef } from "mobx";
import type { App } from "../../app/app.ts";
import { offerUndo } from "../../app/offer-undo.ts";
import { sentence } from "../../common/errors.ts";
import { REFUSAL, startsAsRuleFile } from "../../app/files.ts";

const RULE_FILE = /\.rule$/i;
/** Among many files, those that are worth stepping through. */
const PATTERN_FILE = /\.(rle|mc|mcl|life?|l|cells|txt|png|zip)(\.gz)?$/i;

const byName = new Intl.Collator(undefined, { numeric: true }).compare;

/** The files that the user last gave: one, or many to go through. Rule files among them serve the patterns. */
export class Folder {
  patterns: readonly File[] = [];
  index = 0;
  readonly #app: App;
  /** The last pattern that was refused, which a rule file may put right. */
  #refused: { file: File; cause: string; opened: number } | null = null;
  #opening: Promise<unknown> = Promise.resolve();

  constructor(app: App) {
    this.#app = app;
    makeAutoObservable(this, { patterns: observableRef });
  }

  async take(files: readonly File[]): Promise<void> {
    const { worker, notices } = this.#app;
    if (files.length === 1) return this.#reporting(files[0], () => this.#takeOne(files[0]));
    const rules = files.filter(({ name }) => RULE_FILE.test(name));
    const others = files.filter(({ name }) => !RULE_FILE.test(name));
    const likely = others.filter(({ name }) => PATTERN_FILE.test(name));
    const patterns = likely.length > 0 || rules.length > 0 ? likely : others;
    if (patterns.length + rules.length === 0) throw new FarlifeError("input", "the folder holds no files");
    // A broken table is refused when a pattern needs it, and does not keep the others out.
    for (const file of rules)
      await this.#reporting(file, () => worker.files.addRules(file, { check: false }));
    if (patterns.length > 0)
      return this.show(
        0,
        patterns.toSorted((a, b) => byName(a.name, b.name)),
      );
    const waiting = this.#waitingFor(rules.map(({ name }) => name.replace(RULE_FILE, "")));
    if (waiting) await this.#open(waiting);
    else notices.show(`Added ${rules.length} rules, for the patterns that name them.`);
  }

  /** Of many quick calls, only the last need be opened. */
  async show(index: number, patterns: readonly File[] = this.patterns): Promise<void> {
    [this.patterns, this.index] = [patterns, Math.max(0, Math.min(patterns.length - 1, index))];
    const file = patterns[this.index];
    const open = (): unknown => this.patterns[this.index] === file && this.#open(file);
    await (this.#opening = this.#opening.then(open, open));
  }

  close(): void {
    this.patterns = [];
  }

  /** Alone, a rule file opens the pattern that was refused for want of it, or else becomes the board's rule. */
  async #takeOne(file: File): Promise<void> {
    const { worker, notices, tasks } = this.#app;
    const start = await file
      .slice(0, 256)
      .text()
      .catch(() => "");
    if (!RULE_FILE.test(file.name) && !startsAsRuleFile(start)) return this.show(0, [file]);
    const { name, hasPattern } = await tasks.run(`Reading ${file.name}`, () =>
      worker.files.addRules(file, { check: true }),
    );
    const pattern = hasPattern ? file : this.#waitingFor([name]);
    if (pattern) return this.#open(pattern);
    notices.withdraw(REFUSAL);
    if (await worker.files.useRule(name)) await offerUndo(this.#app, `The rule is now ${name}.`);
    else notices.show(`The rule is ${name} already.`);
  }

  #waitingFor(rules: readonly string[]): File | undefined {
    const refused = this.#refused;
    if (refused?.opened !== this.#app.files.opened) return undefined;
    return rules.some((name) => refused.cause.includes(`"${name.toLowerCase()}`)) ? refused.file : undefined;
  }

  #open(file: File): Promise<void> {
    const { files } = this.#app;
    return this.#reporting(file, async () => {
      try {
        await files.open(await files.read(file), file.name);
      } catch (error) {
        this.#refused = { file, cause: String(error).toLowerCase(), opened: files.opened };
        throw error;
      }
    });
  }

  async #reporting(file: File, work: () => Promise<unknown>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if ((error as Error).name !== "FarlifeError") throw error;
      const text = sentence(`could not open ${file.name}: ${(error as Error).message}`);
      this.#app.notices.show(text, { kind: "error", topic: REFUSAL });
    }
  }
}
