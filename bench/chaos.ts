/** Half-alive soups at our default settings, against QuickLife; and boards with twisted seams against a plain torus. */
import { madeCase, soup, soupOf, type Case } from "./cases.ts";
import * as show from "./report.ts";
import { alternate, geometricMean, HAS_BGOLLY, requireAgreement, runBgolly, runFarlife } from "./runs.ts";

/** A soup that fills its board. */
function boardSoup(side: number, generations: number, rule: string): Case {
  const name = `${side}x${side} soup, ${rule}`;
  return madeCase(name, generations, () => soupOf(side).translate(-side / 2, -side / 2), rule);
}

const GROUPS: Record<string, readonly Case[]> = {
  "Life-like rules": [
    soup(4096, 512),
    boardSoup(2048, 512, "B3/S23:T2048,2048"),
    soup(2048, 1024, "B3678/S34678"),
    soup(1024, 2048, "B34/S34"),
  ],
  "isotropic rules": [soup(4096, 512, "B3/S2-i34q"), soup(2048, 512, "B2-a3/S23-k")],
};

const SEAMS = ["T512,512", "T512+7,512", "K512*,512", "C512,512", "S512"];

async function compareSeams(rule: string, rounds: number): Promise<void> {
  const cases = SEAMS.map((board) => boardSoup(512, 1000, `${rule}:${board}`));
  const paths = await Promise.all(cases.map(({ file }) => file()));
  const runs = alternate(
    rounds,
    cases.map((one, index) => () => runFarlife(paths[index]!, one.generations, "auto")),
  );
  show.printTableHead(`Seams under ${rule}`, "Case", "Time", "Against the plain torus");
  cases.forEach(({ name }, index) =>
    show.printRow(name, show.ms(runs[index].ms), show.times(runs[index].ms / runs[0].ms)),
  );
}

async function compareGroup(group: string, cases: readonly Case[], rounds: number): Promise<void> {
  show.printTableHead(`Chaos in ${group}`, "Case", "Generations", "QuickLife", "Farlife", "Ratio");
  const ratios: number[] = [];
  for (const { name, generations, file } of cases) {
    const path = (await file())!;
    const [golly, ours] = alternate(rounds, [
      () => runBgolly(path, generations, "QuickLife"),
      () => runFarlife(path, generations, "auto"),
    ]);
    requireAgreement(name, [golly.population, ours.population]);
    ratios.push(golly.ms / ours.ms);
    show.printRow(
      name,
      show.generations(generations),
      show.ms(golly.ms),
      show.ms(ours.ms),
      show.times(golly.ms / ours.ms),
    );
  }
  console.log(
    `\nGeometric mean ${show.times(geometricMean(ratios))}, least ${show.times(Math.min(...ratios))}.`,
  );
}

export async function compareChaos(rounds: number): Promise<void> {
  if (!HAS_BGOLLY) show.skip("chaos against QuickLife", "bgolly");
  else for (const [group, cases] of Object.entries(GROUPS)) await compareGroup(group, cases, rounds);
  for (const rule of ["345/2/4", "LifeHistory"]) await compareSeams(rule, rounds);
}
