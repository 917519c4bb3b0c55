/** Our default settings on one thread, against the faster of Golly's algorithms, on patterns that nobody picked. */
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GOLLY_PATTERNS } from "./cases.ts";
import * as show from "./report.ts";
import {
  alternate,
  geometricMean,
  HAS_BGOLLY,
  requireAgreement,
  runBgolly,
  runFarlife,
  type Run,
} from "./runs.ts";
import { readList, scanFolder, writeList, type SurveyCase } from "./survey-scan.ts";

export const SURVEY_OPTIONS = {
  /** The folder to scan, if not Golly's patterns. */
  patterns: { type: "string" },
  /** A list of cases, which spares the scan. If there is no such file, the scan writes it. */
  list: { type: "string" },
  /** A regular expression that a file's path must match. */
  only: { type: "string" },
  /** A file that keeps Golly's times and populations, so that it need not run again. */
  "golly-times": { type: "string" },
} as const;

type SurveyOptions = { readonly [Name in keyof typeof SURVEY_OPTIONS]?: string };
type GollyTimes = Record<string, { ms: number; population: string }>;

async function casesOf(folder: string, options: SurveyOptions): Promise<SurveyCase[]> {
  const { list } = options;
  const only = new RegExp(options.only ?? "");
  if (list && existsSync(list))
    return readList(readFileSync(list, "utf8")).filter(({ file }) => only.test(file));
  const cases = await scanFolder(folder, only);
  if (list) writeFileSync(list, writeList(cases));
  return cases;
}

export async function runSurvey(options: SurveyOptions, rounds: number): Promise<void> {
  const folder = options.patterns ?? GOLLY_PATTERNS;
  if (!HAS_BGOLLY) return show.skip("the survey", "bgolly");
  if (!existsSync(folder)) return show.skip("the survey", "a folder of patterns (set GOLLY_PATTERNS)");
  const timesFile = options["golly-times"];
  const times: GollyTimes =
    timesFile && existsSync(timesFile) ? JSON.parse(readFileSync(timesFile, "utf8")) : {};
  const cases = await casesOf(folder, options);

  show.printTableHead("The survey", "Case", "Generations", "Golly", "Its algorithm", "Farlife", "Ratio");
  const ratios: number[] = [];
  for (const { file, exponent, peer } of cases) {
    const path = join(folder, file);
    const generations = 2 ** exponent;
    const key = `${path} ${exponent} ${peer}`;
    const kept = times[key];
    const runGolly = (): Run =>
      kept
        ? { ms: kept.ms, population: BigInt(kept.population), wallMs: NaN, peakMiB: NaN }
        : runBgolly(path, generations, peer);
    const [golly, ours] = alternate(rounds, [runGolly, () => runFarlife(path, generations, "auto")]);
    requireAgreement(file, [golly.population, ours.population]);
    times[key] = { ms: golly.ms, population: String(golly.population) };
    if (timesFile && !kept) writeFileSync(timesFile, JSON.stringify(times, null, 1));
    ratios.push(golly.ms / ours.ms);
    show.printRow(
      file,
      `2^${exponent}`,
      show.ms(golly.ms),
      peer,
      show.ms(ours.ms),
      show.times(golly.ms / ours.ms),
    );
  }
  if (ratios.length === 0) return console.log("\nNo pattern kept Golly busy.");
  console.log(
    `\nGeometric mean of ${ratios.length} cases ${show.times(geometricMean(ratios))}, ` +
      `least ${show.times(Math.min(...ratios))}, ${ratios.filter((ratio) => ratio < 2).length} under 2x.`,
  );
}
