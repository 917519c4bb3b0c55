import { FarlifeError } from "../../base/errors.ts";
import type { Patch } from "../../pattern/patch.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import type { Rule } from "../../rule/rule.ts";
import type { Scene } from "../../scene/scene.ts";
import {
  outOfMemory,
  OutOfRange,
  type Algorithm,
  type Resources,
  type Stepper,
  type StepperKind,
} from "../stepper.ts";
import { compilerFor, lacksCompiler } from "../wasm/kernels.ts";
import type { Chooser } from "./chooser.ts";
import { codeOf, extras, fetchCode, fetchExtras, kindsByRole, kindsFor, type KindsByRole } from "./kinds.ts";
import { isRepetitive } from "./repetition.ts";
import { INTERVAL_MS, ROLES, SHORT_RUN, type Move, type Role } from "./roles.ts";

/** Past this many leaves, a pattern that mostly repeats itself is never expanded. */
const TOO_MANY_LEAVES = 100_000;
/** A stepper of every generation leaves the rest of the memory for a snapshot, which is up to half its size. */
const STEADY_SHARE = 2 / 3;

/**
 * The steppers of one board, and the handing of the board from one to another: when the chooser says so, or when
 * one cannot go on and another can. `board` gives the present scene, for that.
 */
export class Relay {
  /** The stepper that has the board. Null until there are generations to compute. */
  running: Stepper | null = null;
  readonly #choice: Algorithm;
  readonly #resources: Resources;
  readonly #board: () => Scene;
  /** Idle ones too, since they keep their memory and what they have learnt. */
  readonly #steppers = new Map<StepperKind, Stepper>();
  #rule!: Rule;
  /** Those that fail on this board are struck out. */
  #kinds: KindsByRole = {};
  /** The role that has the board, or will get it. */
  #role: Role = "sparse";
  /** Null until there has been a run that is not short. */
  #chooser: Chooser | null = null;
  /** What is waiting to be done, perhaps for its code to arrive. */
  #next: Move | "make a chooser" | null = null;

  constructor(choice: Algorithm, resources: Resources, board: () => Scene) {
    this.#choice = choice;
    this.#resources = resources;
    this.#board = board;
  }

  get kind(): StepperKind {
    return this.#kinds[this.#role]!;
  }

  get byteLength(): number {
    return [...this.#steppers.values()].reduce((sum, stepper) => sum + stepper.byteLength, 0);
  }

  /** Starts on a new board. `isEdit` says that what was learnt about the last one still holds. */
  choose(scene: Scene, isEdit: boolean): void {
    this.#rule = scene.rule;
    this.#kinds = kindsByRole(scene.rule, this.#choice);
    this.running = null;
    this.#next = null;
    // An edit may have put cells far outside the frame of a dense board.
    const keepsRole = isEdit && this.#role !== "dense" && this.#mayChoose(this.#role);
    if (!keepsRole) this.#chooser = null;
    const { sparse, jumper } = this.#kinds;
    if (jumper && (!sparse || (this.#isFreeToJump && !this.#suitsSparse(scene.pattern))))
      this.#giveBoardTo("jumper");
    else if (!keepsRole) this.#giveBoardTo("sparse");
  }

  /** False if another algorithm was asked for. Even then, the jumper takes a board that is too wide for it. */
  get #isFreeToJump(): boolean {
    return this.#kinds.sparse?.algorithm !== this.#choice;
  }

  #mayChoose(role: Role): boolean {
    return (
      this.#kinds[role] !== undefined && (role !== "jumper" || (this.#isFreeToJump && !this.#rule.topology))
    );
  }

  #suitsSparse(pattern: Pattern): boolean {
    const bytes = this.#kinds.sparse!.leastBytes?.(pattern) ?? 0;
    return !isRepetitive(pattern, TOO_MANY_LEAVES) && bytes < this.#resources.maxBytes * STEADY_SHARE;
  }

  #giveBoardTo(role: Role): void {
    if (role !== this.#role) this.#chooser?.begin(role);
    this.#role = role;
  }

  /** To be called before each `advance`. It may make `lacksCode` true. */
  plan(generations: bigint): void {
    if (!this.#chooser && generations >= SHORT_RUN) {
      this.#next = extras ? null : "make a chooser";
      if (!extras) return;
      this.#chooser = new extras.Chooser(
        this.#rule,
        this.#resources.maxBytes,
        (role) => this.#mayChoose(role),
        this.#board,
      );
      this.#chooser.begin(this.#role);
    }
    this.#next ??= this.#chooser?.next(generations, this.running && this.#steppers.get(this.kind)!) ?? null;
  }

  /** The role that is waiting to be given the board. */
  get #successor(): Role | null {
    return this.#next === "make a chooser" || this.#next === "give up" ? null : this.#next;
  }

  get #wanted(): StepperKind {
    return this.#kinds[this.#successor ?? this.#role]!;
  }

  /** A board that no stepper can jump is watched for a cycle. */
  get #needsCycles(): boolean {
    return (
      this.#rule.topology !== null || !kindsFor(this.#rule).some(({ algorithm }) => algorithm === "hashlife")
    );
  }

  get #lacksExtras(): boolean {
    return !extras && (this.#next === "make a chooser" || this.#needsCycles);
  }

  /** Whether some code must arrive before the board goes on. */
  get lacksCode(): boolean {
    return this.#lacksExtras || !codeOf(this.#wanted) || lacksCompiler(this.#rule);
  }

  /** Fetches some of it. Which stepper is wanted may be known only once the chooser has arrived. */
  async fetchCode(): Promise<void> {
    if (this.#lacksExtras) return fetchExtras();
    const successor = this.#successor;
    try {
      await Promise.all([fetchCode(this.#wanted), compilerFor(this.#rule)]);
    } catch (error) {
      if (!successor) throw error;
      // The stepper that has the board can keep it.
      if (successor === this.#successor) delete this.#kinds[successor];
      this.#next = null;
    }
  }

  /** For a caller that cannot wait: all kinds give the same cells, and a rule that has run before has one at hand. */
  useLoadedStepper(): void {
    this.#next = null;
    if (codeOf(this.kind) && !this.#lacksExtras) return;
    const kinds = kindsByRole(this.#rule, "auto");
    const role = ROLES.find((other) => kinds[other] && codeOf(kinds[other]));
    if (!role || this.#lacksExtras)
      throw new FarlifeError("unsupported", "the stepper that this board needs has not been loaded");
    this.#kinds[role] = kinds[role];
    this.#giveBoardTo(role);
  }

  /** False means that the stepper could not take the patch, and may have taken a part of it. */
  patch(patch: Patch): boolean {
    this.#next = null;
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
      const move = this.#next;
      this.#next = null;
      if (move === "give up") throw outOfMemory();
      if (move && move !== "make a chooser") this.#handOver(move);
      return this.#step(generations, deadline);
    } catch (error) {
      this.#recoverFrom(error);
      return 0n;
    }
  }

  #step(generations: bigint, deadline: number): bigint {
    this.running ??= this.#loaded(this.kind, this.#board());
    const began = performance.now();
    const done = this.running.advance(generations, Math.min(deadline, began + INTERVAL_MS));
    this.#chooser?.noteWork(done, performance.now() - began, done === generations);
    if (this.#steppers.size > 1 && this.byteLength > this.#resources.maxBytes / 2) this.#dropIdle();
    return done;
  }

  #handOver(role: Role): void {
    const began = performance.now();
    const isForJumper = this.running && (role === "jumper" || this.#role === "jumper");
    const scene = this.#board();
    if (isForJumper && role === "sparse" && !this.#suitsSparse(scene.pattern)) this.#chooser!.noteRefusal();
    else {
      this.running = null;
      this.#giveBoardTo(role);
      if (this.byteLength > this.#resources.maxBytes / 2) this.#dropIdle();
      this.running = this.#loaded(this.kind, scene);
    }
    if (isForJumper) this.#chooser!.noteLoss(performance.now() - began);
  }

  /** Passes the board on from a stepper for which it is too large or too wide, or else throws the error again. */
  #recoverFrom(error: unknown): void {
    const isFull = error instanceof FarlifeError && error.code === "memory";
    if (!isFull && !(error instanceof OutOfRange)) throw error;
    const successor = this.#role === "sparse" ? "jumper" : "sparse";
    const mayNotJump = isFull && (!this.#isFreeToJump || this.#chooser?.hasJumperLostBadly);
    if (!this.#kinds[successor] || (successor === "jumper" && mayNotJump)) throw error;
    const { pattern } = this.#board();
    this.dispose();
    if (successor === "sparse" && this.#role === "jumper" && !this.#suitsSparse(pattern)) throw error;
    delete this.#kinds[this.#role];
    this.#giveBoardTo(successor);
  }

  /** The board that HashLife starts from stays in memory beside it. */
  #resourcesFor({ algorithm }: StepperKind, { pattern }: Scene): Resources {
    const { maxBytes } = this.#resources;
    const share =
      algorithm === "hashlife" ? Math.max(1 - pattern.byteLength / maxBytes, 1 / 2) : STEADY_SHARE;
    return { ...this.#resources, maxBytes: Math.floor(maxBytes * share) };
  }

  #loaded(kind: StepperKind, scene: Scene): Stepper {
    let stepper = this.#steppers.get(kind) ?? new (codeOf(kind)!)(this.#resourcesFor(kind, scene));
    this.#steppers.set(kind, stepper);
    if (scene.rule.topology && !kind.keepsBorder) stepper = new extras!.RingedStepper(stepper);
    if (this.#needsCycles) stepper = new extras!.CyclingStepper(stepper);
    stepper.load(scene);
    return stepper;
  }

  /** Frees the memory of the steppers that are not running. */
  #dropIdle(): void {
    for (const [kind, stepper] of this.#steppers) {
      if (this.running && kind === this.kind) continue;
      stepper.dispose?.();
      this.#steppers.delete(kind);
      this.#resources.threads?.noteGarbage?.();
    }
  }

  dispose(): void {
    this.running = null;
    this.#next = null;
    this.#dropIdle();
  }
}
