/** Works out which soups a search is to run, and runs them on this thread or on others. */
import { FarlifeError } from "../base/errors.ts";
import { checkArguments, checkOptions, type OptionTypes } from "../base/options.ts";
import { showValue } from "../base/text.ts";
import { plainForm } from "../rule/forms.ts";
import { checkRule } from "../rule/load.ts";
import { toRule } from "../rule/parse.ts";
import { LIFE } from "../rule/life.ts";
import { checkSearch } from "./check.ts";
import { underRuleFile } from "./old-codes.ts";
import { describeRange, endOf } from "./ranges.ts";
import { describeMismatch, digestOf, type SearchHeading, type SearchResult } from "./result.ts";
import { runSoups, type Job } from "./run-soups.ts";
import { shareOut, type SearchHelper } from "./share-out.ts";
import type { SoupOptions } from "./soup.ts";
import { checkSymmetry } from "./symmetries.ts";
import { Tally } from "./tally.ts";

export interface SearchOptions extends SoupOptions {
  /** That of `resume`, or else random, by default. */
  readonly seed?: string;
  /** The number of the first soup; 0 by default. */
  readonly from?: number;
  /** With none, the search goes on until `signal` stops it. */
  readonly soups?: number;
  /** Says that this is one shard of a search of the seed's first `total` soups, so that `merge` can miss the rest. */
  readonly total?: number;
  /** An earlier result of this same search. Its soups are not run again, and the new result includes them. */
  readonly resume?: SearchResult;
  /** Each must pass its options to `search` on a thread of its own, and return the result. */
  readonly helpers?: readonly SearchHelper[];
  /** Ends the search early. It then resolves, with the soups counted so far. */
  readonly signal?: AbortSignal;
  /** Called now and then with the number of soups counted, and a way to get their result. */
  readonly onProgress?: (soups: number, resultSoFar: () => SearchResult) => void;
  /** @internal Saves a helper from measuring the lives of soups that would not be kept. */
  readonly leastLifespan?: number;
}

const OPTIONS: OptionTypes<SearchOptions> = {
  rule: "any",
  seed: "string",
  from: "number",
  soups: "number",
  total: "number",
  symmetry: "string",
  resume: "any",
  helpers: "any",
  signal: "signal",
  onProgress: "function",
  leastLifespan: "number",
};

function checkCount(value: number, what: string): number {
  if (Number.isSafeInteger(value) && value >= 0) return value;
  throw new FarlifeError(
    "input",
    `${what} must be a whole number from 0 to 2^53 - 1, not ${showValue(value)}`,
  );
}

/** It ends in an underscore, so that the seed and the number of a soup can be told apart. */
const randomSeed = (): string => `f_${crypto.getRandomValues(new BigUint64Array(1))[0].toString(36)}_`;

/** The first soup that `earlier` lacks. It must reach the first soup wanted, and not go past the last. */
function resumeAt(earlier: SearchResult, heading: SearchHeading, from: number, end: number): number {
  const refusal = (cause: string): FarlifeError =>
    new FarlifeError("input", `cannot go on from another search: ${cause}`);
  const mismatch = describeMismatch(earlier, heading, ["rule", "ruleDigest", "symmetry", "seed"]);
  if (earlier.ranges.length > 1) throw refusal("it was merged from separate ranges of soups");
  if (mismatch) throw refusal(`they have ${mismatch}`);
  const [range] = earlier.ranges;
  if (!range) return from;
  const has = `it has ${describeRange(range)}`;
  if (from < range.from || from > endOf(range))
    throw refusal(`${has}, and this one starts at ${range.seed}${from}`);
  if (end < endOf(range)) throw refusal(`${has}, and this one ends sooner`);
  return endOf(range);
}

/** A search whose options have been checked. */
export interface PreparedSearch {
  /** What has been counted so far. It may be asked for at any time. */
  result(): SearchResult;
  run(): Promise<SearchResult>;
}

/** `search` in two steps, for a caller that saves the result before the first soup and as it goes. */
export async function prepareSearch(options: SearchOptions): Promise<PreparedSearch> {
  const { soups, helpers = [], signal, onProgress } = checkOptions(options, OPTIONS, "search");
  if (!Array.isArray(helpers) || helpers.some((helper) => typeof helper !== "function"))
    throw new FarlifeError("input", "the option helpers of search must be an array of functions");
  if (soups === undefined && !signal)
    throw new FarlifeError("input", "a search needs soups or a signal to end it");
  const from = checkCount(options.from ?? 0, "the first soup");
  const end =
    soups === undefined
      ? Number.MAX_SAFE_INTEGER
      : checkCount(from + checkCount(soups, "soups"), "the last soup");
  const total = checkCount(options.total ?? 0, "total");
  const earlier = options.resume && checkSearch(options.resume);
  const rule = plainForm(await checkRule(toRule(options.rule ?? LIFE)));
  const seed = options.seed ?? earlier?.seed ?? randomSeed();
  const symmetry = checkSymmetry(options.symmetry ?? "C1");

  const heading = { rule: rule.text, ruleDigest: digestOf(rule), symmetry, seed };
  const job: Job = {
    rule,
    seed,
    symmetry,
    from: earlier ? resumeAt(earlier, heading, from, end) : from,
    end,
    leastLifespan: options.leastLifespan ?? 0,
  };
  const tally = new Tally(heading, [
    { seed, from, soups: soups ?? 0 },
    { seed, from: 0, soups: total },
  ]);
  if (earlier) tally.addSearch(underRuleFile(earlier, rule));

  const started = performance.now() - (earlier?.searchMs ?? 0);
  const result = (): SearchResult => tally.toResult(performance.now() - started);
  const report = (): void => onProgress?.(tally.soups, result);
  const run = async (): Promise<SearchResult> => {
    try {
      signal?.throwIfAborted();
      if (helpers.length > 0) await shareOut(job, helpers, tally, report, signal);
      else await runSoups(job, tally, report, signal);
    } catch (error) {
      if (!signal?.aborted || error !== signal.reason) throw error;
    }
    return result();
  };
  return { result, run };
}

/** Runs Catagolue's random soups, and counts what they leave. The counts do not depend on the helpers. */
export async function search(options: SearchOptions = {}): Promise<SearchResult> {
  checkArguments(arguments, 1, "search");
  return (await prepareSearch(options)).run();
}
