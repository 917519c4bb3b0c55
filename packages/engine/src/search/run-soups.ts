/** Runs a range of soups on this thread. */
import { withSimulator, type Simulator } from "../analysis/running/simulator.ts";
import type { Work } from "../base/work.ts";
import type { Rule } from "../rule/rule.ts";
import { outcomeOf } from "./outcome.ts";
import { soupCells, squaresOf } from "./soup.ts";
import type { Symmetry } from "./symmetries.ts";
import type { Tally } from "./tally.ts";

/** The soups from number `from` up to, but not including, `end`. */
export interface Job {
  readonly rule: Rule;
  readonly seed: string;
  readonly symmetry: Symmetry;
  readonly from: number;
  readonly end: number;
  readonly leastLifespan: number;
}

/** For each 16x16 square of a soup: several times the most ash that one is known to leave in Life. */
const EXPLODED_CELLS = 2 ** 14;

function* tallySoups(job: Job, tally: Tally, report: () => void, simulator: Simulator): Work<void> {
  const { rule, seed, symmetry } = job;
  const mostCells = EXPLODED_CELLS * squaresOf(symmetry);
  for (let number = job.from; number < job.end; number++) {
    const cells = soupCells(seed + number, symmetry, rule);
    const leastLifespan = Math.max(job.leastLifespan, tally.leastLifespan);
    tally.addSoup(seed, number, yield* outcomeOf({ cells, mostCells, leastLifespan }, simulator));
    report();
    yield;
  }
}

export function runSoups(job: Job, tally: Tally, report: () => void, signal?: AbortSignal): Promise<void> {
  return withSimulator(job.rule, signal, (simulator) => tallySoups(job, tally, report, simulator));
}
