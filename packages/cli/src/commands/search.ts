import { once } from "node:events";
import { availableParallelism, constants } from "node:os";
import { dirname } from "node:path";
import { Worker } from "node:worker_threads";
import { exactNumber, FarlifeError, loadRule, MAX_THREADS, ruleFileFor } from "@farlife/engine";
import {
  countSoups,
  describeMismatch,
  merge,
  prepareSearch,
  readSearch,
  subtractRanges,
  underRuleFile,
  type PreparedSearch,
  type SearchHelper,
  type SearchOptions,
  type SearchResult,
} from "@farlife/engine/search";
import { Failure } from "../failure.ts";
import { inputName, readInput } from "../input.ts";
import { chosenRule, ruleFileIn, type RuleOptions } from "../rule-option.ts";
import { SearchFile } from "../search-file.ts";
import { listRanges, printResult, soupsText, type ResultOptions } from "../search-summary.ts";
import { printNote, ProgressLine, warn } from "../terminal.ts";

interface Options extends RuleOptions, ResultOptions {
  readonly seed?: string;
  readonly from?: number;
  readonly soups?: number;
  readonly total?: number;
  readonly symmetry?: string;
  readonly threads?: number;
}

const CHECK_FOR_EXPLOSIONS_MS = 500;
/** Beside the usual three, those with which batch systems and limits end a job. */
const STOP_SIGNALS = [
  "SIGINT",
  "SIGTERM",
  "SIGHUP",
  "SIGQUIT",
  "SIGALRM",
  "SIGUSR1",
  "SIGUSR2",
  "SIGXCPU",
] as const;

/**
 * Aborts with the shell's exit status for the first signal. Later ones are ignored for as long as the process
 * lives, since `timeout` and `npx` send two, and the second would cost the result.
 */
function stopOnSignals(): AbortSignal {
  const controller = new AbortController();
  for (const name of STOP_SIGNALS) process.on(name, () => controller.abort(128 + constants.signals[name]));
  return controller.signal;
}

const openOutput = async ({ output }: ResultOptions): Promise<SearchFile | null> =>
  output === undefined || output === "-" ? null : SearchFile.open(output);

/** Its thread starts with the first batch, and ends with the process. */
function createHelper(): SearchHelper {
  let worker: Worker | undefined;
  return async (batch) => {
    worker ??= new Worker(new URL(/* @vite-ignore */ "./search-thread.js", import.meta.url));
    worker.postMessage(batch);
    const [result] = await once(worker, "message").catch((error: Error) => {
      throw error.name === "FarlifeError" ? new Failure(error.message) : error;
    });
    return result;
  };
}

/** Goes on from the file, if there is one. A file that is not this search's is refused. */
async function prepare(options: SearchOptions, file: SearchFile | null): Promise<PreparedSearch> {
  // First without the file, so that a bad option is not blamed on it.
  const fresh = await prepareSearch(options);
  if (!file) return fresh;
  try {
    const resume = await file.read();
    return resume ? await prepareSearch({ ...options, resume }) : fresh;
  } catch (error) {
    if (!(error instanceof FarlifeError)) throw error;
    throw new Failure(`${file.name}: ${error.message}; it is left as it was, so give -o another name`);
  }
}

function showProgress(counted: () => number, wanted?: number): ProgressLine {
  const started = performance.now();
  const before = counted();
  return new ProgressLine(() => {
    const rate = Math.round(((counted() - before) * 1000) / (performance.now() - started));
    return `${soupsText(counted())}${wanted ? ` of ${exactNumber(wanted)}` : ""}, ${exactNumber(rate)} a second`;
  });
}

export async function runSearch(options: Options): Promise<void> {
  const { seed, from = 0, soups, total, symmetry } = options;
  if (total !== undefined && seed === undefined)
    throw new Failure("--total needs --seed, since the shards of one search share their seed");
  const signal = stopOnSignals();
  const rule = await chosenRule(options);
  const file = await openOutput(options);
  const threads = Math.min(options.threads ?? availableParallelism(), MAX_THREADS);
  const helpers = threads > 1 ? Array.from({ length: threads }, createHelper) : [];

  let counted = 0;
  let nextCheck = 0;
  const warnIfExploding = (result: SearchResult): void => {
    nextCheck = result.explodes ? Infinity : performance.now() + CHECK_FOR_EXPLOSIONS_MS;
    if (result.explodes)
      warn([`${result.rule} explodes; of such soups, only the ships that escape are counted`]);
  };
  const onProgress = (count: number, resultSoFar: () => SearchResult): void => {
    counted = count;
    if (performance.now() >= nextCheck) warnIfExploding(resultSoFar());
  };
  const search = await prepare(
    { rule, seed, from, soups, total, symmetry, helpers, signal, onProgress },
    file,
  );
  const earlier = search.result();
  counted = earlier.soups;
  // The file may start before --from.
  const first = earlier.ranges[0]?.from ?? from;
  const wanted = soups && from + soups - first;
  if (counted > 0) printNote(`${file!.name} already has ${listRanges(earlier.ranges)}`);
  if (soups === undefined) printNote("searching until Ctrl+C, since there is no --soups");

  const line = showProgress(() => counted, wanted);
  const result = await (file ? file.saveDuring(search) : search.run()).finally(() => line.clear());
  if (nextCheck < Infinity) warnIfExploding(result);
  // This comes before the result, because Ctrl+C may have ended the program that reads standard output.
  if (signal.aborted && result.soups !== wanted) {
    const again = file?.canBeResumed ? `run this again with -o ${file.name}, or ` : "";
    const onward = `--seed ${JSON.stringify(result.seed)} --from ${first + result.soups}`;
    printNote(`interrupted after ${soupsText(result.soups)}; to go on, ${again}use ${onward}`);
    process.exitCode = signal.reason as number;
  }
  printResult(result, options);
}

/** A result only names its rule file. If that is at hand, the codes of an old hexagonal search are mended. */
async function openSearch(file: string, ruleFolders: readonly string[]): Promise<SearchResult> {
  try {
    const search = await readSearch(await readInput(file));
    const name = search.ruleDigest && ruleFileFor(search.rule);
    const source = name && (await ruleFileIn([dirname(file), ...ruleFolders], name));
    return source ? underRuleFile(search, await loadRule(search.rule, { source })) : search;
  } catch (error) {
    throw error instanceof FarlifeError ? new Failure(`${inputName(file)}: ${error.message}`) : error;
  }
}

/** A slip such as `merge -o shard-*.json` must not cost the first shard. */
async function checkNothingLost(file: SearchFile, sum: SearchResult): Promise<void> {
  const old = await file.readIfSearch();
  if (!old) return;
  const isAlike = !describeMismatch(old, sum, ["rule", "ruleDigest", "symmetry"]);
  const lost = listRanges(isAlike ? subtractRanges(old.ranges, sum.ranges) : old.ranges);
  if (lost)
    throw new Failure(`replacing ${file.name} would lose ${lost}; merge it too, or give -o another name`);
}

export async function runMerge(
  files: readonly string[],
  options: ResultOptions & RuleOptions,
): Promise<void> {
  const searches: SearchResult[] = [];
  for (const name of files) searches.push(await openSearch(name, options.rules ?? []));
  const sum = merge(searches);
  const file = await openOutput(options);
  if (file) await checkNothingLost(file, sum);
  const repeats = countSoups(searches.flatMap(({ ranges }) => ranges)) - sum.soups;
  if (repeats > 0) printNote(`left out ${soupsText(repeats)} that another file has too`);
  if (sum.gaps.length > 0) warn([`no file has ${listRanges(sum.gaps)}`]);
  await file?.write(sum);
  printResult(sum, options);
}
