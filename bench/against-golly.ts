import { statSync } from "node:fs";
import { EMPTY, soup, type Case } from "./cases.ts";
import * as show from "./report.ts";
import {
  alternate,
  geometricMean,
  HAS_BGOLLY,
  HAS_TIME,
  requireAgreement,
  runBgolly,
  runFarlife,
  type Run,
} from "./runs.ts";

const NO_RUN: Run = { ms: NaN, wallMs: NaN, peakMiB: NaN, population: -1n };
/** What we may use beyond bgolly's memory, besides twice the file. */
const MEMORY_ALLOWANCE_MIB = 20;

/** One of our steppers, and `auto`, against the algorithm of Golly's that does the same job. */
export async function compareWithGolly(
  title: string,
  cases: readonly Case[],
  algorithm: "tiles" | "hashlife",
  rounds: number,
): Promise<void> {
  const peer = algorithm === "tiles" ? "QuickLife" : "HashLife";
  if (!HAS_BGOLLY) show.skip("the comparisons with Golly", "bgolly");
  if (!HAS_TIME) show.skip("peak memory", "GNU time");
  const contenders = (file: string, generations: number): (() => Run)[] => [
    () => (HAS_BGOLLY ? runBgolly(file, generations, peer) : NO_RUN),
    () => runFarlife(file, generations, algorithm),
    () => runFarlife(file, generations, "auto"),
  ];
  const [idleGolly, idle] = alternate(rounds, contenders((await EMPTY.file())!, 0));
  // Every jump is hopeless on tiles, except where the other table has the same case.
  const hasRival = algorithm === "tiles";

  const rivalColumn = hasRival ? ["`hashlife`"] : [];
  const columns = [
    "Generations",
    peer,
    `\`${algorithm}\``,
    "Ratio",
    ...rivalColumn,
    "`auto`",
    "Memory",
    "Allowed",
  ];
  show.printTableHead(title, "Case", ...columns);
  const ratios: number[] = [];
  for (const { name, generations, file } of cases) {
    const path = await file();
    if (!path) {
      show.skip(name, "Golly's pattern collection (set GOLLY_PATTERNS)");
      continue;
    }
    const rivals = hasRival ? [() => runFarlife(path, generations, "hashlife")] : [];
    const runs = alternate(rounds, [...contenders(path, generations), ...rivals]);
    requireAgreement(
      name,
      runs.slice(HAS_BGOLLY ? 0 : 1).map((run) => run.population),
    );
    const [golly, ours, auto, ...rival] = runs;
    ratios.push(golly.ms / ours.ms);
    const allowed =
      golly.peakMiB - idleGolly.peakMiB + MEMORY_ALLOWANCE_MIB + (2 * statSync(path).size) / 2 ** 20;
    show.printRow(
      name,
      show.generations(generations),
      ...[golly.ms, ours.ms].map(show.ms),
      show.times(golly.ms / ours.ms),
      ...[...rival, auto].map((run) => show.ms(run.ms)),
      ...[ours.peakMiB - idle.peakMiB, allowed].map(show.mib),
    );
  }
  console.log(
    `\nGeometric mean ${show.times(geometricMean(ratios))}, least ${show.times(Math.min(...ratios))}.`,
  );
  console.log(`Memory is the peak above an idle \`farlife run\`, which takes ${show.mib(idle.peakMiB)}.`);
}

/** Whole runs of no generations, less the same on a file of one cell. */
export async function compareReading(rounds: number): Promise<void> {
  show.printTableHead("Reading RLE", "File", "Size", "bgolly", "Farlife", "Ratio");
  const idleFile = (await EMPTY.file())!;
  for (const { name, file } of [soup(1296, 0), soup(4096, 0)]) {
    const path = (await file())!;
    const [idleGolly, idle, golly, ours] = alternate(
      rounds,
      [idleFile, path].flatMap((source) => [
        () => (HAS_BGOLLY ? runBgolly(source, 0, "QuickLife") : NO_RUN),
        () => runFarlife(source, 0, "tiles"),
      ]),
    );
    if (HAS_BGOLLY) requireAgreement(name, [golly.population, ours.population]);
    const theirs = golly.wallMs - idleGolly.wallMs;
    const mine = ours.wallMs - idle.wallMs;
    const size = `${(statSync(path).size / 1e6).toFixed(1)} MB`;
    show.printRow(name, size, show.ms(theirs), show.ms(mine), show.times(theirs / mine));
  }
}
