/** Soups in any rule, by the census that serves any board. It is also where the dish sends what is beyond it. */
import { takeCensus } from "../analysis/verdict/census.ts";
import type { Lab } from "../analysis/running/lab.ts";
import type { Scene } from "../scene/scene.ts";
import { escapedShips } from "./escapes.ts";
import type { Outcome } from "./tally.ts";
import { looksLinear, looksSettled, SAMPLE } from "./trend.ts";

/** No 16x16 soup in Life is known to live this long. */
export const MAX_GENERATIONS = 60_000;

export interface Bench {
  readonly lab: Lab;
  readonly signal: AbortSignal | undefined;
  /** The population past which a soup is taken to have exploded. */
  readonly mostCells: number;
}

export async function giveUp(scene: Scene, { lab, mostCells }: Bench): Promise<Outcome> {
  const reason = scene.pattern.population > mostCells ? "explodes" : "unsettled";
  return { objects: await escapedShips(scene, lab), reason };
}

/** For a soup that looks settled, or in steady growth, by generation `by`. Null if that cannot be confirmed. */
export async function confirm(soup: Scene, by: number, { signal }: Bench): Promise<Outcome | null> {
  const { objects, settledAt, uncounted } = await takeCensus(soup, {
    maxGenerations: 2 * by,
    signal,
    isBrief: true,
  });
  if (uncounted > 0n || (settledAt === null && !objects.some(({ apgcode }) => apgcode.startsWith("yl"))))
    return null;
  return { objects, lifespan: settledAt === null ? undefined : Number(settledAt) };
}

export async function searchInAnyRule(soup: Scene, bench: Bench): Promise<Outcome> {
  const populations = [Number(soup.pattern.population)];
  for (let [scene, sample, nextProof] = [soup, 1, 0]; ; sample++) {
    const generation = sample * SAMPLE;
    scene = await bench.lab.runner.run(scene, BigInt(generation));
    populations.push(Number(scene.pattern.population));
    const isLast = populations[sample] > bench.mostCells || generation >= MAX_GENERATIONS;
    const isSettling = sample >= nextProof && looksSettled(populations);
    if (isSettling || looksLinear(populations, isLast)) {
      const outcome = await confirm(soup, generation, bench);
      if (outcome) return outcome;
      nextProof = sample * 4;
    }
    if (isLast) return giveUp(scene, bench);
  }
}
