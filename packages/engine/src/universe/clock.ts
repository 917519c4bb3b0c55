import { minBig } from "../base/numbers.ts";
import { Slicer } from "../base/slices.ts";
import type { Patch } from "../pattern/patch.ts";
import type { Scene } from "../scene/scene.ts";
import type { Driver } from "../steppers/auto/driver.ts";
import type { History, Place } from "./history.ts";
import type { AdvanceOptions } from "./options.ts";
import { RunPlan } from "./run-plan.ts";
import { routeTo } from "./stretch.ts";

/** A checkpoint is due after this much computing, or twenty times what the last one took. */
const CHECKPOINT_MS = 60;

/** Takes a board through time, and keeps its history up as it goes. */
export class Clock {
  /** Changes whenever the board does, other than by the rule. */
  revision = 0;
  /** How far back heat looks. */
  trail = 0n;
  readonly #board: Driver;
  readonly #history: History;
  /** Counts the calls that take the board over, so that a run can tell that it has been replaced. */
  #turn = 0;
  #msUntilCheckpoint = CHECKPOINT_MS;

  constructor(board: Driver, history: History) {
    this.#board = board;
    this.#history = history;
    this.#sample();
  }

  get #keepsHistory(): boolean {
    return this.#history.maxBytes > 0;
  }

  /** Ends the run in hand. */
  stop(): void {
    this.#turn++;
  }

  /** To be called when the board has changed and the history knows of it. */
  noteChange(): void {
    this.revision++;
    this.#sample();
  }

  #apply(change: Patch | Scene | null, isLikeTheLast = true): void {
    if (!change) return;
    this.#board.apply(change, isLikeTheLast);
    this.noteChange();
  }

  /** Runs to `target`. With `replay`, later changes on the timeline are made again on the way. */
  async advance(target: bigint, options: AdvanceOptions, isJump = false): Promise<void> {
    const board = this.#board;
    const history = this.#history;
    const slicer = new Slicer(options.signal);
    const turn = ++this.#turn;
    const plan = new RunPlan(board.generation, target, this.trail, isJump && this.#keepsHistory);
    const nextStop = (): bigint => {
      if (turn !== this.#turn) throw new DOMException("another change to the board took over", "AbortError");
      while (options.replay && history.next?.first === board.generation) this.#apply(history.enterNext());
      return minBig(plan.stopAfter(board.generation), (options.replay && history.next?.first) || target);
    };
    await board.runTo(nextStop, slicer, (ms) => {
      history.reach(board.generation);
      this.#msUntilCheckpoint -= ms;
      if (this.#isCheckpointDue(plan)) this.#keepCheckpoint();
      else if (plan.isGraphing) this.#sample();
      if (slicer.isDue && board.generation < target) options.onProgress?.(board.generation);
    });
    this.#sample();
  }

  /** Goes to a generation of the timeline, or past its end. */
  goTo(target: bigint, options: AdvanceOptions): Promise<void> {
    options.signal?.throwIfAborted();
    this.#apply(this.#history.seek(this.#history.placeOf(target), this.#board.generation));
    return this.advance(target, { ...options, replay: true }, true);
  }

  /** Goes to a place of undo or redo at once. Its anchor is no further back than checkpoints are apart. */
  returnTo(place: Place): void {
    const board = this.#board;
    const history = this.#history;
    this.stop();
    this.#apply(history.seek(place, board.generation), false);
    for (;;) {
      const stop = history.present === place.stretch ? place.generation : history.next!.first;
      while (board.generation < stop) board.advance(stop - board.generation, Infinity);
      if (history.present === place.stretch) return this.noteChange();
      this.#apply(history.enterNext());
    }
  }

  #isCheckpointDue({ landing, target }: RunPlan): boolean {
    const { generation } = this.#board;
    if (generation === landing && landing < target) return true;
    // Short runs never reach a landing, and heat still needs a checkpoint close behind them.
    const sinceLast = (): bigint =>
      generation - routeTo(this.#history.present, generation).checkpoint.generation;
    if (this.trail > 0n && generation === target && sinceLast() > this.trail * 2n) return true;
    return this.#keepsHistory && this.#msUntilCheckpoint <= 0;
  }

  #keepCheckpoint(): void {
    const began = performance.now();
    this.#history.addCheckpoint(this.#board.scene);
    this.#sample();
    this.#msUntilCheckpoint = Math.max(CHECKPOINT_MS, (performance.now() - began) * 20);
  }

  #sample(): void {
    if (this.#keepsHistory) this.#history.sample(this.#board.generation, () => this.#board.population());
  }
}
