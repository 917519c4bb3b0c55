import { boxHolds, growBox, joinBoxes, WHOLE_BOARD, type Box } from "../../base/box.ts";
import { FarlifeError } from "../../base/errors.ts";
import type { Slicer } from "../../base/slices.ts";
import { applyPatch, type Patch } from "../../pattern/patch.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import { leafPlacesOf } from "../../pattern/tree-measures.ts";
import { rootBox } from "../../pattern/tree-operations.ts";
import { drawPattern, reachOfWindow, type PixelWindow } from "../../raster/draw.ts";
import { drawStates } from "../../raster/states.ts";
import { livePopulation, type Scene } from "../../scene/scene.ts";
import type { ActiveAlgorithm, Algorithm, Resources } from "../stepper.ts";
import { Relay } from "./relay.ts";

/** A pattern of more bytes than this goes to a stepper to be edited, as making it anew would be felt. */
const SMALL_PATTERN = 2 ** 15;
/** A patch of more leaves than this may be small only by sharing them, so it is applied to a snapshot. */
const LARGE_PATCH = 2 ** 13;

/** The owner of a board: always a whole generation, within the limit on coordinates. */
export class Driver {
  #relay: Relay;
  /** The last board that was loaded or taken out. It is the present one unless `#isStale`. */
  #known!: Scene;
  #isStale = false;
  /** Holds the cells of that board, and those added since. */
  #extent!: Box;
  #generation = 0n;
  #population: bigint | null = null;
  #isDisposed = false;

  constructor(choice: Algorithm, resources: Resources) {
    this.#relay = new Relay(choice, resources, () => this.scene);
  }

  get generation(): bigint {
    return this.#generation;
  }

  get rule(): Scene["rule"] {
    return this.#known.rule;
  }

  get info(): Scene["info"] {
    return this.#known.info;
  }

  get algorithm(): ActiveAlgorithm {
    return this.#relay.kind.algorithm;
  }

  get byteLength(): number {
    return this.#relay.byteLength;
  }

  /** Whether a whole snapshot cost next to nothing the last time. */
  get isSmall(): boolean {
    return this.#known.pattern.byteLength <= SMALL_PATTERN;
  }

  /** Takes a whole snapshot, if the board has changed since the last. */
  get scene(): Scene {
    this.#checkInUse();
    if (this.#isStale)
      this.#know({ ...this.#known, pattern: this.#relay.running!.snapshot(), generation: this.#generation });
    return this.#known;
  }

  #know(scene: Scene): void {
    this.#known = scene;
    this.#isStale = false;
    this.#extent = rootBox(scene.pattern.tree);
  }

  #checkInUse(): void {
    if (this.#isDisposed) throw new FarlifeError("input", "the universe has been disposed of");
  }

  /** Given an area, it may leave out cells that lie outside it. */
  snapshot(area?: Box): Pattern {
    return area && this.#isStale ? this.#relay.running!.snapshot(area) : this.scene.pattern;
  }

  population(): bigint {
    return (this.#population ??= this.#isStale
      ? this.#relay.running!.population()
      : livePopulation(this.scene));
  }

  draw(window: PixelWindow): Uint8Array<ArrayBuffer> {
    return this.#relay.running?.draw?.(window) ?? drawPattern(this.snapshot(reachOfWindow(window)), window);
  }

  drawStates(window: PixelWindow): Uint8Array<ArrayBuffer> {
    return (
      this.#relay.running?.drawStates?.(window) ?? drawStates(this.snapshot(reachOfWindow(window)), window)
    );
  }

  /** `isEdit` says that the board is much like the last one, so what was learned about that still holds. */
  load(scene: Scene, isEdit = false): void {
    this.#checkInUse();
    this.#relay.choose(scene, isEdit);
    this.#know(scene);
    this.#generation = scene.generation;
    this.#population = null;
  }

  /** Edits the board. A patch must remove just the cells that it replaces, with their states. */
  apply(change: Patch | Scene, isEdit = true): void {
    if ("add" in change) this.#patch(change);
    else this.load(change, isEdit);
  }

  #patch(patch: Patch): void {
    const { remove, add } = patch;
    const population = this.#population;
    const { rule } = this.#known;
    const isWorthTrying =
      (this.#relay.running || (!this.isSmall && !this.#relay.lacksCode)) &&
      leafPlacesOf(remove.tree) + leafPlacesOf(add.tree) <= LARGE_PATCH;
    if (isWorthTrying && this.#relay.patch(patch)) {
      this.#isStale = true;
      this.#extent = joinBoxes(this.#extent, rootBox(add.tree));
    } else this.load({ ...this.scene, pattern: applyPatch(this.scene.pattern, patch) }, true);
    // So that the next edit can be made in place. If it fails, a run will say so.
    if (!this.isSmall && this.#relay.lacksCode) this.#relay.fetchCode().catch(() => {});
    this.#population =
      population === null
        ? null
        : population + livePopulation({ pattern: add, rule }) - livePopulation({ pattern: remove, rule });
  }

  /** Changes how the board is stepped, and keeps it. */
  configure(choice: Algorithm, resources: Resources): void {
    const { scene } = this;
    this.#relay.dispose();
    this.#relay = new Relay(choice, resources, () => this.scene);
    this.load(scene);
  }

  /** As `Stepper.advance`. It stops early for code that has yet to arrive, unless it has no deadline. */
  advance(generations: bigint, deadline: number): bigint {
    this.#checkInUse();
    const from = this.#generation;
    // Nothing moves faster than the rule's range, so nearly always the limit is out of reach.
    const elapsed = from + generations - this.#known.generation;
    const reach = growBox(this.#extent, elapsed * BigInt(this.rule.range));
    const before = boxHolds(WHOLE_BOARD, reach) ? null : this.scene;
    try {
      do {
        this.#relay.plan(from + generations - this.#generation);
        if (this.#relay.lacksCode) {
          if (deadline < Infinity) break;
          this.#relay.useLoadedStepper();
        }
        const done = this.#relay.advance(from + generations - this.#generation, deadline);
        this.#generation += done;
        if (done === 0n) continue;
        this.#isStale = true;
        this.#population = null;
      } while (this.#generation < from + generations && performance.now() < deadline);
      if (before) this.#know(this.scene);
    } catch (error) {
      if (!(error instanceof FarlifeError)) throw error;
      if (before) this.load(before, true);
      if (this.#generation === from)
        throw new FarlifeError(error.code, `stopped at generation ${from}: ${error.message}`);
    }
    return this.#generation - from;
  }

  /**
   * Advances in slices. `nextStop` is asked before each, and gives the generation to make for; the run ends when the
   * board is there already. The board may be read and changed between slices.
   */
  async runTo(
    nextStop: bigint | (() => bigint),
    slicer: Slicer,
    afterSlice?: (ms: number) => void,
  ): Promise<void> {
    const left = (): bigint => (typeof nextStop === "bigint" ? nextStop : nextStop()) - this.#generation;
    for (let generations = left(); generations > 0n; generations = left()) {
      this.#relay.plan(generations);
      if (this.#relay.lacksCode) await this.#relay.fetchCode();
      else {
        const began = performance.now();
        this.advance(generations, slicer.deadline);
        afterSlice?.(performance.now() - began);
      }
      if (slicer.isDue && left() > 0n) await slicer.pause();
    }
  }

  /** Frees the steppers, and the board with them. */
  dispose(): void {
    this.#isDisposed = true;
    this.#isStale = false;
    this.#relay.dispose();
  }
}
