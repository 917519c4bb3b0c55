/** Soups in Generations, History and Larger than Life, each against Golly's algorithm for its family. */
import { randomPattern } from "../packages/engine/src/index.ts";
import { EMPTY, madeCase } from "./cases.ts";
import * as show from "./report.ts";
import {
  alternate,
  bgollyOpens,
  requireAgreement,
  runBgolly,
  runFarlife,
  type GollyAlgorithm,
} from "./runs.ts";

const SIDE = 1024;
const SOUPS: readonly [rule: string, density: number, generations: number, peer: GollyAlgorithm][] = [
  ["/2/3", 0.3, 512, "Generations"],
  ["LifeHistory", 0.5, 512, "Super"],
  [`R5,C0,M1,S34..58,B34..45,NM:T${SIDE},${SIDE}`, 0.5, 1024, "Larger than Life"],
];

export async function compareManyStates(rounds: number): Promise<void> {
  const columns = ["Generations", "bgolly", "Farlife", "Ratio", "bgolly's memory", "Farlife's"];
  show.printTableHead(`${SIDE}x${SIDE} soups in many states`, "Rule", ...columns);
  const idle = runFarlife((await EMPTY.file())!, 0, "auto");
  for (const [rule, density, generations, peer] of SOUPS) {
    const soup = randomPattern({ width: SIDE, height: SIDE, density, seed: 1 });
    const centred = soup.translate(-SIDE / 2 - Number(soup.bounds!.x), -SIDE / 2 - Number(soup.bounds!.y));
    const file = (await madeCase(rule, generations, () => centred, rule).file())!;
    if (!bgollyOpens(file, peer)) {
      show.skip(rule, `a bgolly with the algorithm ${peer} (set BGOLLY)`);
      continue;
    }
    const [golly, ours] = alternate(rounds, [
      () => runBgolly(file, generations, peer),
      () => runFarlife(file, generations, "auto"),
    ]);
    requireAgreement(rule, [golly.population, ours.population]);
    show.printRow(
      `\`${rule}\``,
      show.generations(generations),
      ...[golly.ms, ours.ms].map(show.ms),
      show.times(golly.ms / ours.ms),
      ...[golly.peakMiB, ours.peakMiB - idle.peakMiB].map(show.mib),
    );
  }
  console.log(
    `\nFarlife's memory is the peak above an idle \`farlife run\`, which takes ${show.mib(idle.peakMiB)}.`,
  );
}
