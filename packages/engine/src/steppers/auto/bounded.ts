import type { Box } from "../../base/box.ts";
import { minBig } from "../../base/numbers.ts";
import { applyPatch, type Patch } from "../../pattern/patch.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import type { PixelWindow } from "../../raster/draw.ts";
import { livePopulation, type Scene } from "../../scene/scene.ts";
import { Border } from "../border.ts";
import { CycleFinder, type Cycle } from "../cycle.ts";
import { OutOfRange, type Stepper } from "../stepper.ts";

/** Generations between two looks for a cycle. It is even, for B0 rules, and most periods divide it. */
const STRIDE = 120n;

/** Runs a bounded board of range 1 on a stepper that knows no edges: a generation at a time, inside a ring. */
export class RingedStepper implements Stepper {
  readonly #inner: Stepper;
  #border!: Border;
  #scene!: Scene;

  constructor(inner: Stepper) {
    this.#inner = inner;
  }

  get byteLength(): number {
    return this.#inner.byteLength;
  }

  load(scene: Scene): void {
    if (this.#border?.topology !== scene.rule.topology) this.#border = new Border(scene.rule.topology!);
    this.#scene = scene;
  }

  patch(patch: Patch): void {
    this.#scene = { ...this.#scene, pattern: applyPatch(this.#scene.pattern, patch) };
  }

  advance(): bigint {
    const { pattern, rule, generation } = this.#scene;
    this.#inner.load({
      pattern: this.#border.withRing(pattern),
      rule: { ...rule, topology: null },
      generation,
    });
    while (this.#inner.advance(1n, Infinity) === 0n);
    this.#scene = {
      pattern: this.#inner.snapshot().crop(this.#border.box),
      rule,
      generation: generation + 1n,
    };
    return 1n;
  }

  snapshot(): Pattern {
    return this.#scene.pattern;
  }

  population(): bigint {
    return livePopulation(this.#scene);
  }
}

/** An earlier board. It is only a population at first: the cells are taken once that has been seen again. */
interface Landmark {
  readonly generation: bigint;
  readonly population: bigint;
  finder: CycleFinder | null;
}

/**
 * Skips whole turns of a board that no stepper can jump, once it repeats. The cycle is found by Brent's method:
 * compare with a landmark that moves up after twice as long each time.
 */
export class CyclingStepper implements Stepper {
  readonly #inner: Stepper;
  #rule!: Scene["rule"];
  #generation = 0n;
  #untilLook = STRIDE;
  #landmark: Landmark | null = null;
  #patience = STRIDE;
  #cycle: Cycle | null = null;

  constructor(inner: Stepper) {
    this.#inner = inner;
  }

  get byteLength(): number {
    return this.#inner.byteLength;
  }

  load(scene: Scene): void {
    this.#inner.load(scene);
    this.#rule = scene.rule;
    this.#generation = scene.generation;
    this.#forget();
  }

  patch(patch: Patch): void {
    if (!this.#inner.patch) throw new OutOfRange();
    this.#inner.patch(patch);
    this.#forget();
  }

  #forget(): void {
    this.#landmark = null;
    this.#patience = STRIDE;
    this.#cycle = null;
  }

  advance(generations: bigint, deadline: number): bigint {
    if (this.#cycle && generations >= this.#cycle.period) return this.#skip(this.#cycle, generations);
    const done = this.#inner.advance(
      this.#cycle ? generations : minBig(generations, this.#untilLook),
      deadline,
    );
    this.#generation += done;
    if (this.#cycle) return done;
    this.#untilLook -= done;
    if (this.#untilLook === 0n) this.#lookForCycle();
    return done;
  }

  #skip({ period, dx, dy }: Cycle, generations: bigint): bigint {
    const turns = generations / period;
    const pattern = this.snapshot().translate(dx * turns, dy * turns);
    this.#inner.load({ pattern, rule: this.#rule, generation: this.#generation + turns * period });
    this.#generation += turns * period;
    return turns * period;
  }

  #lookForCycle(): void {
    const generation = this.#generation;
    const population = this.population();
    const landmark = this.#landmark;
    this.#untilLook = STRIDE;
    if (landmark?.population === population) {
      if (landmark.finder) this.#cycle = landmark.finder.look(generation, population, () => this.snapshot());
      else landmark.finder = new CycleFinder({ pattern: this.snapshot(), rule: this.#rule, generation });
    }
    if (landmark && generation - landmark.generation < this.#patience) return;
    this.#landmark = { generation, population, finder: null };
    this.#patience *= 2n;
  }

  snapshot(area?: Box): Pattern {
    return this.#inner.snapshot(area);
  }

  draw(window: PixelWindow): Uint8Array<ArrayBuffer> | null {
    return this.#inner.draw?.(window) ?? null;
  }

  drawStates(window: PixelWindow): Uint8Array<ArrayBuffer> | null {
    return this.#inner.drawStates?.(window) ?? null;
  }

  population(): bigint {
    return this.#inner.population();
  }
}
