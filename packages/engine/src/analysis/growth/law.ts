/**
 * Finds the law by which a population grows: a period at which it is a polynomial of degree 1 or 2.
 *
 * The population is recorded as the board runs, at every generation while that is cheap and then at a stride that is
 * a power of two. A stride hides only the factors of two in a period, and those are found again by halving.
 */
import { bitLength, LIMIT, maxBig, minBig, powerOfTwo } from "../../base/numbers.ts";
import { leafPlacesOf } from "../../pattern/tree-measures.ts";
import type { Scene } from "../../scene/scene.ts";
import { differing } from "../shapes/comparison.ts";
import type { Lab } from "../running/lab.ts";
import { DEBRIS_PERIOD } from "../motion/motion.ts";
import { rhythmOf, type Rhythm } from "./rhythms.ts";

export interface Law {
  readonly order: 1 | 2;
  readonly period: number;
  readonly from: bigint;
}

/** What one stretch of recording may cost: samples, leaves counted, and leaves stepped without jumping. */
export interface Budget {
  readonly samples: number;
  readonly counted: number;
  readonly stepped: number;
}

/** Shorter strides are not jumped. */
const JUMP = 64n;
/** A sample after a jump costs this many times as much, so fewer are taken. */
const [JUMP_COST, MOST_JUMPS] = [4n, 1024n];
const FEWEST_SAMPLES = 63n;
/** A law must be seen to hold for this many samples more than it takes to fit it. */
const LEAST_EVIDENCE = 48;
const PHASES_TRIED = 16;
/** A smaller board is not searched for a period longer than its record. */
const LEAST_COMPOUND_CELLS = 4096;

/** The populations at `count` generations, `stride` apart, that follow the scene. */
export async function populationsAfter(
  scene: Scene,
  count: number,
  stride: bigint,
  { runner }: Lab,
  onProgress?: (generation: bigint) => void,
): Promise<number[]> {
  const driver = runner.driverWith(scene);
  const populations: number[] = [];
  while (populations.length < count) {
    await runner.goOn(driver.generation + stride, onProgress);
    populations.push(Number(driver.population()));
  }
  return populations;
}

/** The difference of the order after the law's, which is 0 where the law holds. It ends at index `last`. */
function excessAt(values: readonly number[], last: number, step: number, order: number): number {
  const [a, b, c] = [values[last], values[last - step], values[last - 2 * step]];
  return order === 1 ? a - 2 * b + c : a - 3 * b + 3 * c - values[last - 3 * step];
}

/** The populations of one board from its start on. */
export class PopulationRecord {
  stride = 1n;
  populations: number[];
  /** The board at the last sample. */
  scene: Scene;
  readonly #lab: Lab;
  /** The last law that was seen to break, and a generation up to which it still holds. */
  #broken: { law: Law; until: bigint } | null = null;

  constructor(scene: Scene, lab: Lab) {
    this.scene = scene;
    this.populations = [Number(scene.pattern.population)];
    this.#lab = lab;
  }

  /** Sets the shortest stride at which `length` more generations can be afforded. */
  async plan(length: bigint, budget: Budget): Promise<void> {
    const { pattern, generation } = this.scene;
    const affordable = Math.min(budget.samples, budget.counted / leafPlacesOf(pattern.tree));
    let stride = powerOfTwo(bitLength((length - 1n) / BigInt(Math.ceil(affordable) || 1)));
    if (stride < JUMP && leafPlacesOf(pattern.tree) * Number(length) > budget.stepped) {
      const later = await this.#lab.runner.run(this.scene, generation + DEBRIS_PERIOD);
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
  async extend(length: bigint, onProgress?: (generation: bigint) => void): Promise<void> {
    const more = await populationsAfter(
      this.scene,
      Number(length / this.stride),
      this.stride,
      this.#lab,
      onProgress,
    );
    this.populations = this.populations.concat(more);
    this.scene = this.#lab.runner.scene;
  }

  /** The first sample from which the record is a polynomial at this step, if it is so in its last quarter. */
  #onsetOf(order: number, step: number): number | null {
    const values = this.populations;
    const [last, span] = [values.length - 1, (order + 1) * step];
    const evidence = Math.max(LEAST_EVIDENCE, step >> 2, (values.length >> 2) - span);
    if (span + evidence > last) return null;
    // A few spread samples spare a long scan of a population that stands still.
    for (let i = 8; i > 0; i--)
      if (excessAt(values, last - ((evidence * i) >> 3), step, order) !== 0) return null;
    let at = last;
    while (at >= span && excessAt(values, at, step, order) === 0) at--;
    return at < last - evidence ? at + 1 - span : null;
  }

  /** The least period that the record shows whole, in samples. Its order is 0 if the population does not grow. */
  #plainRhythm(): Rhythm | null {
    const values = this.populations;
    const last = values.length - 1;
    for (let period = 1; period * 2 < last; period++) {
      for (const order of [1, 2]) {
        const onset = this.#onsetOf(order, period);
        if (onset === null) continue;
        const lead = order === 1 ? values[last] - values[last - period] : excessAt(values, last, period, 1);
        return { order: lead > 0 ? order : 0, period, onset };
      }
    }
    return null;
  }

  /** The law that the record ends in, if the population grows by one. A `brief` look sees only whole periods. */
  async law(look: keyof typeof TRIALS = "thorough"): Promise<Law | null> {
    const { populations: values, stride, scene } = this;
    const last = values.length - 1;
    if (!Number.isSafeInteger(values[last] * 4)) return null;
    const isSoaring =
      look === "thorough" && values[last] > Math.max(LEAST_COMPOUND_CELLS, values[last >> 1] * 1.2);
    const { order, period, onset } = this.#plainRhythm() ?? (isSoaring ? rhythmOf(values) : null) ?? {};
    if (order !== 1 && order !== 2) return null;
    const law = {
      order,
      period: period! * Number(stride),
      from: scene.generation - BigInt(last - onset!) * stride,
    } as const;
    if (this.#broken?.law.period === law.period && scene.generation < this.#broken.until) return null;
    return stride === 1n ? law : this.#atEveryPhase(law);
  }

  /** Whether the law holds far out. One that does not is passed over until the record is near its breach. */
  async isUpheld(law: Law, start: Scene, trial: keyof typeof TRIALS): Promise<boolean> {
    const breach = await breachOf(law, start, this.scene, trial, this.#lab);
    if (breach !== null) this.#broken = { law, until: (this.scene.generation + breach) / 2n };
    return breach === null;
  }

  /** Tries a law between the samples too, and then with its period halved. */
  async #atEveryPhase({ order, period, from }: Law): Promise<Law | null> {
    const holdsAt = async (step: number): Promise<boolean> => {
      const [gap, phases] = [Math.floor(step / PHASES_TRIED / 2) * 2 + 1, Math.min(step, PHASES_TRIED)];
      const driver = this.#lab.runner.driverWith(this.scene);
      const values: number[] = [];
      for (let i = 0; i < (order + 2) * phases; i++) {
        const offset = Math.floor(i / phases) * step + (i % phases) * (gap * phases > step + gap ? 1 : gap);
        await this.#lab.runner.goOn(this.scene.generation + BigInt(offset));
        values.push(Number(driver.population()));
        if (i >= (order + 1) * phases && excessAt(values, i, phases, order) !== 0) return false;
      }
      return true;
    };
    if (!Number.isSafeInteger(period * 4) || !(await holdsAt(period))) return null;
    const safeFrom = minBig(from + BigInt(period), this.scene.generation);
    while (period % 2 === 0 && (await holdsAt(period / 2))) period /= 2;
    return { order, period, from: safeFrom };
  }
}

/** How far out a law is tried whatever that takes, in ages of the record and widths of the start, and for how long then. */
const TRIALS = {
  brief: { quarterAges: 1n, widths: 0n, furtherMs: 30 },
  thorough: { quarterAges: 16n, widths: 32n, furtherMs: 1500 },
};
/** It is never tried further than this many times the age and the width together. */
const FURTHEST = 2n ** 22n;

/** Tries the law far in the future, when whatever is on its way has arrived. Gives a generation that breaks it, if any. */
async function breachOf(
  { order, period }: Law,
  start: Scene,
  scene: Scene,
  trial: keyof typeof TRIALS,
  { runner, slicer }: Lab,
): Promise<bigint | null> {
  const step = BigInt(period);
  const driver = runner.driverWith(scene);
  const values = [driver.population()];
  while (values.length <= order) {
    await runner.goOn(driver.generation + step);
    values.push(driver.population());
  }
  const bend = order === 2 ? values[2] - 2n * values[1] + values[0] : 0n;
  const expected = (laps: bigint): bigint =>
    values[0] + laps * (values[1] - values[0]) + (bend * laps * (laps - 1n)) / 2n;

  const { quarterAges, widths, furtherMs } = TRIALS[trial];
  const { width, height } = start.pattern.bounds!;
  const age = scene.generation - start.generation;
  const least = maxBig((age * quarterAges) / 4n, (width + height) * widths);
  const furthest = minBig((age + width + height) * FURTHEST, (LIMIT - scene.generation) / 2n);
  let deadline = Infinity;
  for (let laps = 4n; laps * step < furthest; laps *= 2n) {
    const target = scene.generation + laps * step;
    await driver.runTo(() => (performance.now() < deadline ? target : driver.generation), slicer);
    if (driver.generation < target) break;
    if (driver.population() !== expected(laps)) return target;
    if (laps * step >= least) deadline = Math.min(deadline, performance.now() + furtherMs);
  }
  return null;
}
