/** Tries a law of growth far in the future, when whatever is on its way has arrived. */
import { LIMIT, maxBig, minBig } from "../../base/numbers.ts";
import type { Work } from "../../base/work.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Runner } from "../running/runner.ts";

/** From generation `from`, the population taken every `period` generations is a polynomial of degree `order`. */
export interface Law {
  readonly order: 1 | 2;
  readonly period: number;
  readonly from: bigint;
}

export type Trial = "brief" | "thorough";

/** How far out a law is tried whatever that takes, in ages of the record and widths of the start, and for how long then. */
const TRIALS = {
  brief: { quarterAges: 1n, widths: 0n, furtherMs: 30 },
  thorough: { quarterAges: 16n, widths: 32n, furtherMs: 1500 },
};
/** It is never tried further than this many times the age and the width together. */
const FURTHEST = 2n ** 22n;

/** A law that holds at `scene`, and was still seen to at generation `heldAt`, but not at `brokenAt`. */
export interface Breach {
  readonly law: Law;
  readonly scene: Scene;
  readonly heldAt: bigint;
  readonly brokenAt: bigint;
}

/** The population that the law gives for any whole number of periods after the scene. */
export function* forecastFrom(
  scene: Scene,
  { order, period }: Law,
  runner: Runner,
): Work<(laps: bigint) => bigint> {
  runner.load(scene);
  const values = [runner.population];
  while (values.length <= order) {
    yield* runner.goOn(runner.generation + BigInt(period));
    values.push(runner.population);
  }
  const bend = order === 2 ? values[2] - 2n * values[1] + values[0] : 0n;
  return (laps) => values[0] + laps * (values[1] - values[0]) + (bend * laps * (laps - 1n)) / 2n;
}

/** Null if the law held for as far as it was tried. `start` is where the board began. */
export function* breachOf(
  law: Law,
  start: Scene,
  scene: Scene,
  trial: Trial,
  runner: Runner,
): Work<Breach | null> {
  const expected = yield* forecastFrom(scene, law, runner);
  const step = BigInt(law.period);
  const { quarterAges, widths, furtherMs } = TRIALS[trial];
  const { width, height } = start.pattern.bounds!;
  const age = scene.generation - start.generation;
  const least = maxBig((age * quarterAges) / 4n, (width + height) * widths);
  const furthest = minBig((age + width + height) * FURTHEST, (LIMIT - scene.generation) / 2n);
  let deadline = Infinity;
  let heldAt = scene.generation;
  for (let laps = 4n; laps * step < furthest; laps *= 2n) {
    const target = scene.generation + laps * step;
    yield* runner.goOn(target, undefined, deadline);
    if (runner.generation < target) break;
    if (runner.population !== expected(laps)) return { law, scene, heldAt, brokenAt: target };
    heldAt = target;
    if (laps * step >= least) deadline = Math.min(deadline, performance.now() + furtherMs);
  }
  return null;
}
