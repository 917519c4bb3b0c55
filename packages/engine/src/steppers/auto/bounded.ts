import type { Box } from "../../base/box.ts";
import { minBig } from "../../base/numbers.ts";
import { applyPatch, type Patch } from "../../pattern/patch.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import type { PixelWindow } from "../../raster/draw.ts";
import { livePopulation, type Scene } from "../../scene/scene.ts";
import { Border } from "../border.ts";
import { OutOfRange, type Stepper } from "../stepper.ts";

/** Generations between two looks for a cycle. It is even, for B0 rules, and most periods divide it. */
const STRIDE = 120n;

interface Cycle {
  readonly period: bigint;
  readonly dx: bigint;
  readonly dy: bigint;
}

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

/**
 * Skips whole turns of a board that no stepper can jump, once it repeats. The cycle is found by Brent's method:
 * compare with a landmark that moves up after twice as long each time.
 */
export class CyclingStepper implements Stepper {
  readonly #inner: Stepper;
  #rule!: Scene["rule"];
  #generation = 0n;
  /** Its pattern is null after an edit, until the next look. */
  #landmark!: { generation: bigint; pattern: Pattern | null };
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
    this.#searchFrom(scene.pattern);
  }

  patch(patch: Patch): void {
    if (!this.#inner.patch) throw new OutOfRange();
    this.#inner.patch(patch);
    this.#searchFrom(null);
  }

  #searchFrom(pattern: Pattern | null): void {
    this.#landmark = { generation: this.#generation, pattern };
    this.#patience = STRIDE;
    this.#cycle = null;
  }

  advance(generations: bigint, deadline: number): bigint {
    if (this.#cycle && generations >= this.#cycle.period) return this.#skip(this.#cycle, generations);
    const untilLook = STRIDE - ((this.#generation - this.#landmark.generation) % STRIDE);
    const done = this.#inner.advance(this.#cycle ? generations : minBig(generations, untilLook), deadline);
    this.#generation += done;
    if (!this.#cycle && done === untilLook) this.#lookForCycle();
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
    const earlier = this.#landmark.pattern;
    const period = this.#generation - this.#landmark.generation;
    if (earlier && this.population() === livePopulation({ pattern: earlier, rule: this.#rule })) {
      const now = this.snapshot();
      // Along an endless axis, the board may come back somewhere else.
      const { width, height } = this.#rule.topology ?? { width: 0, height: 0 };
      const from = earlier.bounds;
      const to = now.bounds;
      const dx = from && to && width === 0 ? to.x - from.x : 0n;
      const dy = from && to && height === 0 ? to.y - from.y : 0n;
      if (now.equals(earlier.translate(dx, dy))) this.#cycle = { period, dx, dy };
    }
    if (period < this.#patience) return;
    this.#landmark = { generation: this.#generation, pattern: this.snapshot() };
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
