import { FarlifeError } from "../../base/errors.ts";
import type { Patch } from "../../pattern/patch.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import type { Scene } from "../../scene/scene.ts";
import { OutOfRange, type Algorithm, type Resources, type Stepper, type StepperKind } from "../stepper.ts";
import { compilerFor, lacksCompiler } from "../wasm/kernels.ts";
import { CyclingStepper, RingedStepper } from "./bounded.ts";
import { Chooser, SPELL_MS, type Terms } from "./chooser.ts";
import { codeOf, fetchCode, kindsFor } from "./kinds.ts";
import { Trial } from "./trial.ts";

/**
 * The steppers of one board, and which of them has it: the one that was asked for, or that `auto` finds faster.
 * One that cannot go on hands the board over if another can. `board` gives the present scene, for that.
 */
export class Relay {
  /** The kind that has the board, or will get it. */
  kind!: StepperKind;
  /** Null until there are generations to compute. */
  running: Stepper | null = null;
  #rule!: Scene["rule"];
  readonly #choice: Algorithm;
  readonly #resources: Resources;
  readonly #board: () => Scene;
  readonly #steppers = new Map<StepperKind, Stepper>();
  /** The kinds that step each generation and that jump, where the rule has one. */
  #walker: StepperKind | undefined;
  #jumper: StepperKind | undefined;
  #chooser = new Chooser();
  #mayRace = false;
  /** The running stepper waits while a trial lasts. */
  #trial: Trial | null = null;
  /** Those of a trial that waits for its challenger's code. */
  #terms: Terms | null = null;
  /** The scene that the present one follows from by the rule alone, and how far back that is. */
  #source: Scene | null = null;
  #age = 0n;
  /** The kinds that could not go on with this board. */
  readonly #failed = new Set<StepperKind>();

  constructor(choice: Algorithm, resources: Resources, board: () => Scene) {
    this.#choice = choice;
    this.#resources = resources;
    this.#board = board;
  }

  get byteLength(): number {
    return [...this.#steppers.values()].reduce((sum, stepper) => sum + stepper.byteLength, 0);
  }

  /** A rival's code is not wanted until its trial is due. */
  get #wanted(): StepperKind {
    return this.#terms ? this.#other! : this.kind;
  }

  /** Whether some code must arrive before the board goes on. */
  get lacksCode(): boolean {
    return !codeOf(this.#wanted) || lacksCompiler(this.#rule);
  }

  async fetchCode(): Promise<void> {
    const kind = this.#wanted;
    try {
      await Promise.all([fetchCode(kind), compilerFor(this.#rule)]);
    } catch (error) {
      if (kind === this.kind) throw error;
      this.#failed.add(kind);
      this.#terms = null;
    }
  }

  /** For a caller that cannot wait: all kinds give the same cells, and a rule that has run before has one at hand. */
  useLoadedStepper(): void {
    this.#terms = null;
    if (codeOf(this.kind)) return;
    const kind = kindsFor(this.#rule).find((other) => codeOf(other) && !this.#failed.has(other));
    if (!kind) throw new FarlifeError("unsupported", "the stepper that this board needs has not been loaded");
    this.kind = kind;
  }

  /** Picks a kind for a new board. `isEdit` says that what was learned about the last one still holds. */
  choose(scene: Scene, isEdit: boolean): void {
    const kinds = kindsFor((this.#rule = scene.rule));
    const named = (name: Algorithm): StepperKind | undefined => kinds.find((kind) => kind.algorithm === name);
    [this.#walker, this.#jumper] = [named("tiles"), named("hashlife")];
    [this.running, this.#trial, this.#terms, this.#source, this.#age] = [null, null, null, scene, 0n];
    this.#failed.clear();
    this.#mayRace = this.#choice === "auto" && !!this.#walker && !!this.#jumper && !scene.rule.topology;
    if (!isEdit) this.#chooser = new Chooser(this.#mayRace ? scene.pattern : undefined);
    if (named(this.#choice)) this.kind = named(this.#choice)!;
    else if (!this.#walker || !this.#suitsWalker(scene.pattern)) this.kind = this.#jumper ?? kinds[0];
    else if (!isEdit || !this.#mayRace || !kinds.includes(this.kind)) this.kind = this.#walker;
  }

  #suitsWalker(pattern: Pattern): boolean {
    const bytes = this.#walker!.leastBytes?.(pattern) ?? 0;
    return this.#chooser.suitsTiles(pattern) && bytes < this.#resources.maxBytes;
  }

  /** False means that the stepper could not take the patch, and may have taken a part of it. */
  patch(patch: Patch): boolean {
    [this.#trial, this.#terms, this.#source] = [null, null, null];
    try {
      this.running ??= this.#loaded(this.kind, this.#board());
      this.running.patch?.(patch);
      return this.running.patch !== undefined;
    } catch (error) {
      if (error instanceof FarlifeError) return false;
      throw error;
    }
  }

  /** As `Stepper.advance`, but it may stop long before the deadline. */
  advance(generations: bigint, deadline: number): bigint {
    try {
      const done = this.#runInterval(generations, deadline);
      this.#age += done;
      return done;
    } catch (error) {
      this.#handOverAfter(error);
      return 0n;
    }
  }

  #runInterval(generations: bigint, deadline: number): bigint {
    const running = (this.running ??= this.#loaded(this.kind, this.#board()));
    if (!this.#mayRace || this.#failed.size > 0) return running.advance(generations, deadline);
    this.#trial ??= this.#dueTrial(running, generations);
    if (this.#terms) return 0n;
    if (this.#trial) return this.#continueTrial(this.#trial, generations);
    const began = performance.now();
    const done = running.advance(generations, Math.min(deadline, began + SPELL_MS));
    this.#chooser.noteSpell(this.kind === this.#walker, done, performance.now() - began);
    if (this.#steppers.size > 1 && this.byteLength > this.#resources.maxBytes / 2) this.#dropIdle();
    return done;
  }

  get #other(): StepperKind | undefined {
    return this.kind === this.#jumper ? this.#walker : this.#jumper;
  }

  #dueTrial(leader: Stepper, left: bigint): Trial | null {
    const isJumping = this.kind === this.#jumper;
    const terms =
      this.#terms ??
      (isJumping ? this.#chooser.termsForTiles(leader.pending ?? 0n) : this.#chooser.termsForHashLife(left));
    this.#terms = codeOf(this.#other!) ? null : terms;
    if (!terms || this.#terms) return null;
    // An early trial of `hashlife` starts from the board as it was loaded, which is at hand and often smaller.
    const earlier = terms.isEarly ? this.#source : null;
    if (!earlier && !this.#suitsWalker(this.#board().pattern) && isJumping) return null;
    try {
      return new Trial(this.#loaded(this.#other!, earlier ?? this.#board()), terms, earlier ? this.#age : 0n);
    } catch (error) {
      if (!(error instanceof FarlifeError)) throw error;
      this.#chooser.noteVerdict(!isJumping, false, 0);
      return null;
    }
  }

  #continueTrial(trial: Trial, generations: bigint): bigint {
    const hasWon = trial.run(generations);
    if (hasWon === null) return 0n;
    this.#trial = null;
    this.#chooser.noteVerdict(this.#other === this.#jumper, hasWon, trial.pace);
    if (!hasWon) return 0n;
    [this.running, this.kind] = [trial.challenger, this.#other!];
    return trial.done;
  }

  #handOverAfter(error: unknown): void {
    const other = this.#other;
    const isFull = error instanceof FarlifeError && error.code === "memory" && this.#choice === "auto";
    if (!other || !(isFull || error instanceof OutOfRange)) throw error;
    const { pattern } = this.#board();
    this.#failed.add(this.kind);
    this.dispose();
    if (this.#failed.has(other) || (other === this.#walker && !this.#suitsWalker(pattern))) throw error;
    this.kind = other;
  }

  #loaded(kind: StepperKind, scene: Scene): Stepper {
    let stepper = this.#steppers.get(kind) ?? new (codeOf(kind)!)(this.#resources);
    this.#steppers.set(kind, stepper);
    const { topology } = scene.rule;
    if (topology)
      stepper = new CyclingStepper(kind.keepsBorder?.(topology) ? stepper : new RingedStepper(stepper));
    else if (!this.#jumper) stepper = new CyclingStepper(stepper);
    stepper.load(scene);
    return stepper;
  }

  /** Frees the memory of the steppers that are not running. */
  #dropIdle(): void {
    this.#trial = this.#terms = null;
    for (const [kind, stepper] of this.#steppers) {
      if (this.running && kind === this.kind) continue;
      stepper.dispose?.();
      this.#steppers.delete(kind);
    }
  }

  dispose(): void {
    this.running = null;
    this.#dropIdle();
  }
}
