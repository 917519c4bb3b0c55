import { FarlifeError } from "../errors.ts";
import type { Box } from "../pattern/box.ts";
import type { Pattern } from "../pattern/pattern.ts";
import type { Scene } from "../scene.ts";
import { BoundedStepper } from "./bounded.ts";
import { CellStepper } from "./cells.ts";
import { Chooser } from "./chooser.ts";
import { HashLifeStepper } from "./hashlife.ts";
import { OutOfRange, type ActiveAlgorithm, type Algorithm, type Stepper } from "./stepper.ts";
import type { Threads } from "./threads.ts";
import { TileStepper } from "./tiles.ts";

/** How long `tiles` runs between two decisions, and in a sample. */
const TILE_SPELL_MS = 2;
/** A sample is timed only after these, since every tile is awake after a load. */
const WARM_UP_GENERATIONS = 8n;

/**
 * Holds the board, and gives it to the stepper that was asked for or that `auto` picks. A stepper is loaded only
 * when there are generations to compute, and one that cannot go on hands the board over if another can.
 */
export class Driver implements Stepper {
  readonly #choice: Algorithm;
  readonly #maxBytes: number;
  readonly #threads: Threads | undefined;
  readonly #steppers = new Map<ActiveAlgorithm, Stepper>();
  #chooser: Chooser;
  #algorithm: ActiveAlgorithm;
  /** The stepper that has the present board, if one has. */
  #running: Stepper | null = null;
  /** The stepper that had the board last, for as long as the board has not moved on. */
  #standby: Stepper | null = null;
  /** Its pattern is the present board unless `#isStale`. */
  #scene!: Scene;
  #isStale = false;
  /** The steppers that could not go on with this board. */
  readonly #failed = new Set<ActiveAlgorithm>();

  constructor(choice: Algorithm, maxBytes: number, threads?: Threads) {
    this.#choice = choice;
    this.#maxBytes = maxBytes;
    this.#threads = threads;
    this.#chooser = new Chooser(maxBytes);
    this.#algorithm = choice === "auto" ? "tiles" : choice;
  }

  get algorithm(): ActiveAlgorithm {
    return this.#algorithm;
  }

  get byteLength(): number {
    return [...this.#steppers.values()].reduce((sum, stepper) => sum + stepper.byteLength, 0);
  }

  /** `isEdit` says that the board is much like the last one, so what was learned about that still holds. */
  load(scene: Scene, isEdit = false): void {
    [this.#scene, this.#isStale, this.#running, this.#standby] = [scene, false, null, null];
    this.#failed.clear();
    if (this.#choice !== "auto") {
      this.#algorithm = this.#choice;
      return;
    }
    if (!isEdit) this.#chooser = new Chooser(this.#maxBytes);
    if (!this.#chooser.suitsTiles(scene.pattern)) this.#algorithm = "hashlife";
    else if (!isEdit || scene.rule.topology) this.#algorithm = "tiles";
  }

  advance(generations: bigint, deadline: number): bigint {
    let done = 0n;
    do {
      try {
        done += this.#runSpell(generations - done, deadline);
      } catch (error) {
        if (done > 0n) break;
        this.#handOverAfter(error);
      }
    } while (done < generations && performance.now() < deadline);
    return done;
  }

  #runSpell(generations: bigint, deadline: number): bigint {
    const isChoosing = this.#choice === "auto" && !this.#scene.rule.topology && this.#failed.size === 0;
    const chooser = this.#chooser;
    if (isChoosing && this.#running) this.#reconsider(this.#running, generations);
    const stepper = (this.#running ??= this.#loaded(this.#algorithm));
    const onTiles = stepper.algorithm === "tiles";
    const began = performance.now();
    const spell = !isChoosing ? Infinity : onTiles ? TILE_SPELL_MS : chooser.msUntilReview;
    const done = stepper.advance(generations, Math.min(deadline, began + spell));
    if (isChoosing && onTiles) chooser.noteTiles(done, performance.now() - began);
    else if (isChoosing) chooser.noteHashLife(done, performance.now() - began);
    if (done > 0n) {
      this.#scene = { ...this.#scene, generation: this.#scene.generation + done };
      [this.#isStale, this.#standby] = [true, null];
    }
    if (this.#steppers.size > 1 && this.byteLength > this.#maxBytes / 2) this.#dropIdle();
    return done;
  }

  #reconsider(running: Stepper, left: bigint): void {
    if (!(running instanceof HashLifeStepper)) {
      if (this.#chooser.beginsTrial(left)) this.#switchTo("hashlife");
    } else if (this.#chooser.msUntilReview <= 0) {
      const verdict = this.#chooser.review(running.pending);
      if (verdict === null || !this.#chooser.suitsTiles(this.snapshot())) return;
      if (verdict === "tiles" || this.#sampleTiles() > verdict) this.#switchTo("tiles");
    }
  }

  /** The pace of `tiles` on a copy of the board. */
  #sampleTiles(): number {
    try {
      const tiles = this.#loaded("tiles");
      tiles.advance(WARM_UP_GENERATIONS, Infinity);
      const began = performance.now();
      const done = tiles.advance(2n ** 20n, began + TILE_SPELL_MS);
      return Number(done) / (performance.now() - began);
    } catch (error) {
      if (!(error instanceof FarlifeError)) throw error;
      return 0;
    }
  }

  #switchTo(algorithm: ActiveAlgorithm): void {
    const pattern = this.snapshot();
    if (this.#choice === "auto") this.#chooser.noteHandOver(algorithm, pattern);
    [this.#running, this.#standby] = [
      this.#standby?.algorithm === algorithm ? this.#standby : null,
      this.#running,
    ];
    this.#algorithm = algorithm;
  }

  #handOverAfter(error: unknown): void {
    const other = this.#algorithm === "hashlife" ? "tiles" : "hashlife";
    const isFull = error instanceof FarlifeError && error.code === "memory" && this.#choice === "auto";
    if (!(isFull || error instanceof OutOfRange)) throw error;
    const pattern = this.snapshot();
    this.#failed.add(this.#algorithm);
    this.#running = null;
    this.#dropIdle();
    if (this.#failed.has(other) || (other === "tiles" && !this.#chooser.suitsTiles(pattern))) throw error;
    this.#algorithm = other;
  }

  #loaded(algorithm: ActiveAlgorithm): Stepper {
    let stepper = this.#steppers.get(algorithm);
    if (!stepper) {
      if (algorithm === "cells") stepper = new CellStepper(this.#maxBytes);
      else if (algorithm === "tiles") stepper = new TileStepper(this.#maxBytes, this.#threads);
      else stepper = new HashLifeStepper(this.#maxBytes);
      this.#steppers.set(algorithm, stepper);
    }
    if (this.#scene.rule.topology) stepper = new BoundedStepper(stepper);
    stepper.load(this.#scene);
    return stepper;
  }

  /** Frees the memory of the steppers that are not running. */
  #dropIdle(): void {
    this.#standby = null;
    for (const [algorithm, stepper] of this.#steppers) {
      if (algorithm === this.#running?.algorithm) continue;
      stepper.dispose();
      this.#steppers.delete(algorithm);
    }
  }

  snapshot(area?: Box): Pattern {
    if (this.#isStale) {
      if (area) return this.#running!.snapshot(area);
      this.#scene = { ...this.#scene, pattern: this.#running!.snapshot() };
      this.#isStale = false;
    }
    return this.#scene.pattern;
  }

  population(): bigint {
    return this.#isStale ? this.#running!.population() : this.#scene.pattern.population;
  }

  /** Frees the steppers. The board is lost with them unless a snapshot was taken first. */
  dispose(): void {
    [this.#running, this.#isStale] = [null, false];
    this.#dropIdle();
  }
}
