/** Rule tables from Golly's collection, against its RuleLoader. Their rule files lie beside the patterns' folder. */
import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { GOLLY_PATTERNS } from "./cases.ts";
import * as show from "./report.ts";
import { alternate, geometricMean, HAS_BGOLLY, requireAgreement, runBgolly, runFarlife } from "./runs.ts";

/** Each runs to the first power of two that keeps bgolly busy for about half a second. */
const CASES: readonly [file: string, generations: number][] = [
  ["Loops/Evoloop.rle", 2 ** 13],
  ["Loops/SDSR-Loop.rle", 2 ** 13],
  ["Loops/Tempesti-Loop.rle", 2 ** 17],
  ["Margolus/BBM.rle", 2 ** 22],
  ["Margolus/HPP_large.rle", 2 ** 8],
  ["Margolus/TMGas.rle", 2 ** 17],
  ["Margolus/TripATron_BlockAligned.rle", 2 ** 11],
  ["Other-Rules/golly-ants.rle", 2 ** 24],
  ["Other-Rules/life-on-the-edge.rle", 2 ** 10],
  ["Patersons-Worms/worm-1042020.rle", 2 ** 20],
  ["Patersons-Worms/worm-1252121.rle", 2 ** 23],
  ["Patersons-Worms/worm-1525115.rle", 2 ** 23],
  ["Self-Rep/Banks/Banks-III-demo.rle", 2 ** 29],
  ["Self-Rep/Devore/Devore-rep.rle", 2 ** 22],
  ["Turmites/ComputerArt.rle", 2 ** 19],
  ["Turmites/Perfectionist.rle", 2 ** 19],
  ["Turmites/TriangularLangtonsAnt.rle", 2 ** 18],
  ["Turmites/WormTrails.rle", 2 ** 19],
  ["WireWorld/primes.mc", 2 ** 19],
];

export async function compareTables(rounds: number): Promise<void> {
  if (!HAS_BGOLLY) return show.skip("rule tables", "bgolly");
  const rules = join(GOLLY_PATTERNS, "../Rules/");
  show.printTableHead(
    "Rule tables",
    "Case",
    "Generations",
    "bgolly",
    "Farlife",
    "Ratio",
    "bgolly's memory",
    "Farlife's",
  );
  const ratios: number[] = [];
  for (const [name, generations] of CASES) {
    const file = join(GOLLY_PATTERNS, name);
    if (!existsSync(file)) return show.skip("rule tables", "Golly's pattern collection (set GOLLY_PATTERNS)");
    const [golly, ours] = alternate(rounds, [
      () => runBgolly(file, generations, "RuleLoader", "-s", rules),
      () => runFarlife(file, generations, "auto", "--rules", rules),
    ]);
    requireAgreement(name, [golly.population, ours.population]);
    ratios.push(golly.ms / ours.ms);
    show.printRow(
      basename(name).split(".")[0],
      show.generations(generations),
      ...[golly.ms, ours.ms].map(show.ms),
      show.times(golly.ms / ours.ms),
      ...[golly.peakMiB, ours.peakMiB].map(show.mib),
    );
  }
  const summary = `Geometric mean ${show.times(geometricMean(ratios))}, least ${show.times(Math.min(...ratios))}.`;
  console.log(`\n${summary} Memory is the whole process's peak.`);
}
