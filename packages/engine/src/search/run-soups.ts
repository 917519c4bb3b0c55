/** Runs a range of soups on this thread. */
import { createLab } from "../analysis/running/lab.ts";
import { sameRule } from "../rule/forms.ts";
import type { Rule } from "../rule/rule.ts";
import { compilerFor } from "../steppers/wasm/kernels.ts";
import { searchInAnyRule } from "./general.ts";
import { Searcher } from "./searcher.ts";
import { sceneOfSoup, soupCells, squaresOf } from "./soup.ts";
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
/** A lab remembers every orbit that it meets, far more than a search meets twice. */
const SOUPS_A_LAB = 1024;

/** A helper is called for each batch, and would otherwise meet every shape as a stranger each time. */
let idleSearcher: Searcher | undefined;

export async function runSoups(
  job: Job,
  tally: Tally,
  report: () => void,
  signal?: AbortSignal,
): Promise<void> {
  const { rule, seed, symmetry } = job;
  let bench = { lab: createLab(rule, signal), signal, mostCells: EXPLODED_CELLS * squaresOf(symmetry) };
  let searcher: Searcher | undefined;
  if (rule.family.kind === "two-state" && !rule.topology) {
    await compilerFor(rule);
    searcher = idleSearcher && sameRule(idleSearcher.rule, rule) ? idleSearcher : new Searcher(rule);
    idleSearcher = undefined;
  }
  for (let number = job.from; number < job.end; number++) {
    const cells = soupCells(seed + number, symmetry);
    const outcome = await (searcher?.search(cells, Math.max(job.leastLifespan, tally.leastLifespan), bench) ??
      searchInAnyRule(sceneOfSoup(cells, rule), bench));
    tally.addSoup(seed, number, outcome);
    report();
    if (bench.lab.slicer.isDue) await bench.lab.slicer.pause();
    if (number % SOUPS_A_LAB === SOUPS_A_LAB - 1) bench = { ...bench, lab: createLab(rule, signal) };
  }
  idleSearcher = searcher;
}
