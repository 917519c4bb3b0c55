/** Runs a range of soups, on this thread or shared out among others. */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { createLab } from "../analysis/running/lab.ts";
import { FarlifeError } from "../base/errors.ts";
import { checkOptions } from "../base/options.ts";
import { showValue } from "../base/text.ts";
import { plainForm, sameRule } from "../rule/forms.ts";
import { checkRule } from "../rule/load.ts";
import { LIFE, toRule } from "../rule/parse.ts";
import type { Rule } from "../rule/rule.ts";
import { compilerFor } from "../steppers/wasm/kernels.ts";
import { searchInAnyRule } from "./general.ts";
import type { SearchResult } from "./result.ts";
import { Searcher } from "./searcher.ts";
import { sceneOfSoup, soupCells, squaresOf, type SoupOptions } from "./soup.ts";
import { checkSymmetry, type Symmetry } from "./symmetries.ts";
import { Tally } from "./tally.ts";

export interface SearchOptions extends SoupOptions {
  /** Random by default. */
  readonly seed?: string;
  /** The number of the first soup; 0 by default. */
  readonly from?: number;
  /** With none, the search goes on until `signal` stops it. */
  readonly soups?: number;
  /** Each must pass its options to `search` on a thread of its own, and return the result. */
  readonly helpers?: readonly SearchHelper[];
  /** Ends the search early. It then resolves, with the soups counted so far. */
  readonly signal?: AbortSignal;
  /** Called now and then with the number of soups counted, and a way to get their result. */
  readonly onProgress?: (soups: number, resultSoFar: () => SearchResult) => void;
  /** @internal Saves a helper from measuring the lives of soups that would not be kept. */
  readonly leastLifespan?: number;
}

export type SearchHelper = (options: SearchOptions) => Promise<SearchResult>;

interface Job {
  readonly rule: Rule;
  readonly seed: string;
  readonly symmetry: Symmetry;
  readonly from: number;
  readonly end: number;
  readonly leastLifespan: number;
}

/** For each 16x16 square of a soup: several times the most ash that one is known to leave in Life. */
const EXPLODED_CELLS = 2 ** 14;
/** How long a helper's batch should take: little is lost on a stop, and little is spent on messages. */
const BATCH_MS = 200;
/** A lab remembers every orbit that it meets, far more than a search meets twice. */
const SOUPS_A_LAB = 1024;

/** A helper is called for each batch, and would otherwise meet every shape as a stranger each time. */
let idleSearcher: Searcher | undefined;

async function searchHere(job: Job, tally: Tally, report: () => void, signal?: AbortSignal): Promise<void> {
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

/** Batches are added in order, so that what has been counted is always one range. */
async function shareOut(
  job: Job,
  helpers: readonly SearchHelper[],
  tally: Tally,
  report: () => void,
  signal?: AbortSignal,
): Promise<void> {
  const { rule, seed, symmetry, end } = job;
  const early = new Map<number, SearchResult>();
  let [next, isOver] = [job.from, false];
  const keepBusy = async (helper: SearchHelper): Promise<void> => {
    for (let size = 1; next < end;) {
      const [from, soups] = [next, Math.min(size, Math.ceil((end - next) / helpers.length))];
      next += soups;
      const batch = await helper({ rule, seed, symmetry, from, soups, leastLifespan: tally.leastLifespan });
      if (isOver) return;
      early.set(from, batch);
      for (let at, due; (due = early.get((at = job.from + tally.soups))); early.delete(at))
        tally.addSearch(due);
      report();
      size = Math.ceil(size * Math.min(2, BATCH_MS / batch.searchMs));
    }
  };
  let stop!: () => void;
  const stopped = new Promise<void>((resolve) => (stop = resolve));
  signal?.addEventListener("abort", stop);
  try {
    await Promise.race([Promise.all(helpers.map(keepBusy)), stopped]);
  } finally {
    isOver = true;
    signal?.removeEventListener("abort", stop);
  }
}

function checkCount(value: number, what: string): number {
  if (Number.isSafeInteger(value) && value >= 0) return value;
  throw new FarlifeError(
    "input",
    `${what} must be a whole number from 0 to 2^53 - 1, not ${showValue(value)}`,
  );
}

/** It ends in an underscore, so that the seed and the number of a soup can be told apart. */
const randomSeed = (): string => `f_${crypto.getRandomValues(new BigUint64Array(1))[0].toString(36)}_`;

/** Runs Catagolue's random soups, and counts what they leave. The counts do not depend on the helpers. */
export async function search(options: SearchOptions = {}): Promise<SearchResult> {
  const types = { rule: "any", seed: "string", from: "number", soups: "number", symmetry: "string" } as const;
  const controls = {
    helpers: "any",
    signal: "signal",
    onProgress: "function",
    leastLifespan: "number",
  } as const;
  const {
    soups,
    helpers = [],
    signal,
    onProgress,
  } = checkOptions(options, { ...types, ...controls }, "search");
  if (!Array.isArray(helpers) || helpers.some((helper) => typeof helper !== "function"))
    throw new FarlifeError("input", "the option helpers of search must be an array of functions");
  if (soups === undefined && !signal)
    throw new FarlifeError("input", "a search needs soups or a signal to end it");
  const from = checkCount(options.from ?? 0, "the first soup");
  const job: Job = {
    rule: plainForm(await checkRule(toRule(options.rule ?? LIFE))),
    seed: options.seed ?? randomSeed(),
    symmetry: checkSymmetry(options.symmetry ?? "C1"),
    from,
    end:
      soups === undefined
        ? Number.MAX_SAFE_INTEGER
        : checkCount(from + checkCount(soups, "soups"), "the last soup"),
    leastLifespan: options.leastLifespan ?? 0,
  };

  const started = performance.now();
  const { text, source } = job.rule;
  const ruleDigest =
    source === null ? undefined : bytesToHex(sha256(utf8ToBytes(source.replace(/\s+/g, " ").trim())));
  const tally = new Tally({ ...job, rule: text, ruleDigest });
  const result = (): SearchResult => tally.toResult(performance.now() - started);
  const report = (): void => onProgress?.(tally.soups, result);
  try {
    signal?.throwIfAborted();
    await (helpers.length > 0
      ? shareOut(job, helpers, tally, report, signal)
      : searchHere(job, tally, report, signal));
  } catch (error) {
    if (!signal?.aborted || error !== signal.reason) throw error;
  }
  return result();
}
