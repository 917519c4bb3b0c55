/** When steady growth runs into something, as a gun's stream does into a far block. */
import { maxBig } from "../../base/numbers.ts";
import type { Work } from "../../base/work.ts";
import { firstMeeting } from "../objects/meetings.ts";
import { surveyOf, WORK } from "../objects/survey.ts";
import type { Runner } from "../running/runner.ts";
import type { Simulator } from "../running/simulator.ts";
import { forecastFrom, type Breach } from "./breach.ts";

/** A meeting shows in the population within this many generations. */
const DELAY = 32n;
/** For a longer period, the time of a breach is told only to the nearest period. */
const LONGEST_WALK = 2n ** 12n;

/** The whole periods after the breach's scene for which the law still holds. */
function* lawfulLapsOf({ law, scene, heldAt, brokenAt }: Breach, runner: Runner): Work<bigint> {
  const step = BigInt(law.period);
  const expected = yield* forecastFrom(scene, law, runner);
  let lawful = (heldAt - scene.generation) / step;
  let broken = (brokenAt - scene.generation) / step;
  let board = yield* runner.run(scene, heldAt);
  while (broken - lawful > 1n) {
    const laps = (lawful + broken) / 2n;
    runner.load(board);
    yield* runner.goOn(scene.generation + laps * step);
    if (runner.population === expected(laps)) {
      lawful = laps;
      board = runner.scene;
    } else broken = laps;
  }
  return lawful;
}

/** The generation whose next step is the first to give a population other than the law's. */
function* lastLawfulGeneration(breach: Breach, runner: Runner): Work<bigint> {
  const { scene, law } = breach;
  const step = BigInt(law.period);
  const laps = yield* lawfulLapsOf(breach, runner);
  const end = scene.generation + (laps + 1n) * step;
  if (step > LONGEST_WALK) return end - step;
  // The law may have been broken between two whole periods, shortly before the last that kept to it.
  runner.load(scene);
  yield* runner.goOn(maxBig(scene.generation, end - BigInt(law.order + 3) * step - DELAY));
  const values = [runner.population];
  const back = (periods: number): bigint => values.at(-1 - periods * law.period)!;
  while (runner.generation < end) {
    yield* runner.goOn(runner.generation + 1n);
    if (values.push(runner.population) <= (law.order + 1) * law.period) continue;
    const expected = law.order === 1 ? 2n * back(1) - back(2) : 3n * (back(1) - back(2)) + back(3);
    if (back(0) !== expected) break;
  }
  return runner.generation - 1n;
}

const known = new WeakMap<Breach, bigint>();

/** The generation whose next step is the first that the growth would not have made undisturbed. */
export function* meetingOf(breach: Breach, { runner, physics }: Simulator): Work<bigint> {
  if (known.has(breach)) return known.get(breach)!;
  const { scene } = breach;
  const seen = yield* lastLawfulGeneration(breach, runner);
  // A meeting can begin without changing the population. Between two objects, such as a stream's first ship and a
  // block, it is known exactly.
  const { objects } = yield* surveyOf(scene, { generations: 64, work: WORK.brief }, physics);
  const exact = yield* firstMeeting(objects, scene.generation, physics);
  const meeting = typeof exact === "bigint" && exact <= seen && seen - exact <= DELAY ? exact : seen;
  known.set(breach, meeting);
  return meeting;
}
