/** The one period finder for whole boards. Its callers choose which generations to remember, and which to look at. */
import type { Pattern } from "../pattern/pattern.ts";
import { dependsOnParity } from "../rule/background.ts";
import { livePopulation, type Scene } from "../scene/scene.ts";
import { fingerprintOf } from "./fingerprint.ts";

/** After `period` generations the board is the same again, moved by (dx, dy). */
export interface Cycle {
  readonly period: bigint;
  readonly dx: bigint;
  readonly dy: bigint;
}

/** How `later` is `earlier` moved, or null if it is not. A bounded board moves only along an endless side. */
export function moveBetween(earlier: Scene, later: Scene): Cycle | null {
  const from = earlier.pattern.bounds;
  const to = later.pattern.bounds;
  const period = later.generation - earlier.generation;
  const dx = from && to ? to.x - from.x : 0n;
  const dy = from && to ? to.y - from.y : 0n;
  const { width = 0, height = 0 } = earlier.rule.topology ?? {};
  const isPossible =
    (period % 2n === 0n || !dependsOnParity(earlier.rule)) &&
    (width === 0 || dx === 0n) &&
    (height === 0 || dy === 0n) &&
    from?.width === to?.width &&
    from?.height === to?.height;
  return isPossible && earlier.pattern.translate(dx, dy).equals(later.pattern) ? { period, dx, dy } : null;
}

/** Tells when a board comes back to one of the scenes that it was told to remember. */
export class CycleFinder {
  readonly #populations = new Set<bigint>();
  readonly #scenes: Scene[] = [];
  /** Filled in once there are several scenes to tell apart. */
  readonly #byFingerprint = new Map<string, Scene>();
  #fingerprinted = 0;

  constructor(first: Scene) {
    this.remember(first);
  }

  /** Under a background that alternates, all must be of one parity. */
  remember(scene: Scene): void {
    this.#populations.add(livePopulation(scene));
    this.#scenes.push(scene);
  }

  /** A cycle that ends at this later generation, if there is one. A snapshot is taken only if the population fits. */
  look(generation: bigint, population: bigint, snapshot: () => Pattern): Cycle | null {
    if (!this.#populations.has(population)) return null;
    const pattern = snapshot();
    const earlier = this.#scenes.length === 1 ? this.#scenes[0] : this.#sceneLike(pattern);
    return earlier ? moveBetween(earlier, { pattern, rule: earlier.rule, generation }) : null;
  }

  #sceneLike(pattern: Pattern): Scene | undefined {
    while (this.#fingerprinted < this.#scenes.length) {
      const scene = this.#scenes[this.#fingerprinted++];
      this.#byFingerprint.set(fingerprintOf(scene.pattern), scene);
    }
    return this.#byFingerprint.get(fingerprintOf(pattern));
  }
}
