/**
 * Finds the law by which a population grows: a period at which it is a polynomial of degree 1 or 2.
 *
 * The population is recorded as the board runs, at every generation while that is cheap and then at a stride that is
 * a power of two. A stride hides only the factors of two in a period, and those are found again by halving.
 */
import { bitLength, maxBig, minBig, powerOfTwo } from "../../base/numbers.ts";
import type { Work } from "../../base/work.ts";
import { leafPlacesOf } from "../../pattern/tree-measures.ts";
import type { Scene } from "../../scene/scene.ts";
import { DEBRIS_PERIOD } from "../motion/motion.ts";
import type { Simulator } from "../running/simulator.ts";
import { differing } from "../shapes/comparison.ts";
import { breachOf, type Breach, type Law, type Trial } from "./breach.ts";
import { compoundRhythmOf, excessAt, steadyRhythmOf } from "./rhythms.ts";

/** What one stretch of recording may cost: samples, leaves counted, and leaves stepped without jumping. */
export interface Budget {
  readonly samples: number;
  readonly counted: number;
  readonly stepped: number;
}

/** Shorter strides are not jumped. */
const JUMP = 64n;
/** A sample after a jump costs this many times as much, so fewer are taken. */
const JUMP_COST = 4n;
const MOST_JUMPS = 1024n;
const FEWEST_SAMPLES = 63n;
const PHASES_TRIED = 16;
/** A smaller board is not searched for a period longer than its record. */
const LEAST_COMPOUND_CELLS = 4096;

/** The populations at `count` generations, `stride` apart, that follow the scene. */
export function* populationsAfter(
  scene: Scene,
  count: number,
  stride: bigint,
  { runner }: Simulator,
  onProgress?: (generation: bigint) => void,
): Work<number[]> {
  runner.load(scene);
  const populations: number[] = [];
  while (populations.length < count) {
    yield* runner.goOn(runner.generation + stride, onProgress);
    populations.push(Number(runner.population));
  }
  return populations;
}

/** The populations of one board from its start on. */
export class PopulationRecord {
  stride = 1n;
  populations: number[];
  /** The board at the last sample. */
  scene: Scene;
  readonly #simulator: Simulator;
  /** Where the last law that was seen to break did so. */
  breach: Breach | null = null;

  constructor(scene: Scene, simulator: Simulator) {
    this.scene = scene;
    this.populations = [Number(scene.pattern.population)];
    this.#simulator = simulator;
  }

  /** Sets the shortest stride at which `length` more generations can be afforded. */
  *plan(length: bigint, budget: Budget): Work<void> {
    const { pattern, generation } = this.scene;
    const affordable = Math.min(budget.samples, budget.counted / leafPlacesOf(pattern.tree));
    let stride = powerOfTwo(bitLength((length - 1n) / BigInt(Math.ceil(affordable) || 1)));
    if (stride < JUMP && leafPlacesOf(pattern.tree) * Number(length) > budget.stepped) {
      const later = yield* this.#simulator.runner.run(this.scene, generation + DEBRIS_PERIOD);
      if (leafPlacesOf(differing(pattern, later.pattern).tree) * Number(length) > budget.stepped)
        stride = JUMP;
    }
    if (stride >= JUMP) stride = maxBig(stride * JUMP_COST, powerOfTwo(bitLength(length / MOST_JUMPS)));
    stride = minBig(stride, powerOfTwo(bitLength(maxBig(1n, length / FEWEST_SAMPLES)) - 1));
    const every = stride < this.stride ? Infinity : Number(stride / this.stride);
    this.populations = this.populations.filter((_, i, all) => (all.length - 1 - i) % every === 0);
    this.stride = stride;
  }

  /** Goes on by the whole strides in `length`. */
  *extend(length: bigint, onProgress?: (generation: bigint) => void): Work<void> {
    const more = yield* populationsAfter(
      this.scene,
      Number(length / this.stride),
      this.stride,
      this.#simulator,
      onProgress,
    );
    this.populations = this.populations.concat(more);
    this.scene = this.#simulator.runner.scene;
  }

  /** The law that the record ends in, if the population grows by one. A `brief` look sees only whole periods. */
  *law(look: Trial = "thorough"): Work<Law | null> {
    const { populations: values, stride, scene } = this;
    const last = values.length - 1;
    if (!Number.isSafeInteger(values[last] * 4)) return null;
    const isSoaring =
      look === "thorough" && values[last] > Math.max(LEAST_COMPOUND_CELLS, values[last >> 1] * 1.2);
    const { order, period, onset } =
      steadyRhythmOf(values) ?? (isSoaring ? compoundRhythmOf(values) : null) ?? {};
    if (order !== 1 && order !== 2) return null;
    const law = {
      order,
      period: period! * Number(stride),
      from: scene.generation - BigInt(last - onset!) * stride,
    } as const;
    if (this.#isKnownToBreak(law)) return null;
    return stride === 1n ? law : yield* this.#atEveryPhase(law);
  }

  /** A law that does not hold far out is passed over until the record is near its breach. */
  #isKnownToBreak({ period }: Law): boolean {
    const { breach } = this;
    return (
      breach?.law.period === period &&
      this.scene.generation < (breach.scene.generation + breach.brokenAt) / 2n
    );
  }

  /** The generation up to which the population was seen to follow a law that breaks later. */
  get lawfulUntil(): bigint {
    return this.breach?.heldAt ?? 0n;
  }

  /** Whether the law holds far out. */
  *isUpheld(law: Law, start: Scene, trial: Trial): Work<boolean> {
    const breach = yield* breachOf(law, start, this.scene, trial, this.#simulator.runner);
    this.breach = breach ?? this.breach;
    return breach === null;
  }

  /** Whether the population is a polynomial at this step, tried at several phases from the last sample on. */
  *#holdsAt(order: number, step: number): Work<boolean> {
    const { runner } = this.#simulator;
    const phases = Math.min(step, PHASES_TRIED);
    const oddGap = Math.floor(step / PHASES_TRIED / 2) * 2 + 1;
    const gap = oddGap * phases > step + oddGap ? 1 : oddGap;
    const values: number[] = [];
    runner.load(this.scene);
    for (let i = 0; i < (order + 2) * phases; i++) {
      yield* runner.goOn(this.scene.generation + BigInt(Math.floor(i / phases) * step + (i % phases) * gap));
      values.push(Number(runner.population));
      if (i >= (order + 1) * phases && excessAt(values, i, phases, order) !== 0) return false;
    }
    return true;
  }

  /** Tries a law between the samples too, and then with its period halved. */
  *#atEveryPhase({ order, period, from }: Law): Work<Law | null> {
    if (!Number.isSafeInteger(period * 4) || !(yield* this.#holdsAt(order, period))) return null;
    const safeFrom = minBig(from + BigInt(period), this.scene.generation);
    while (period % 2 === 0 && (yield* this.#holdsAt(order, period / 2))) period /= 2;
    return { order, period, from: safeFrom };
  }
}
