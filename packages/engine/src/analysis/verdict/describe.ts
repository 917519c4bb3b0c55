/** Results in words. The page's main thread uses these, so this file imports no analysis. */
import type { CensusEntry } from "./census.ts";
import type { GrowingThing, Product } from "../growth/growth.ts";
import type { Species } from "../shapes/species.ts";
import type { Identity } from "./identify.ts";
import { gcd, isMoving, type Velocity } from "../motion/motion.ts";

export const DEFAULT_MAX_GENERATIONS = 100_000;

export const withCommas = (count: bigint | number): string => count.toLocaleString("en-US");

/** As Life users write it: "c/4 diagonal", "2c/5 orthogonal" or "(2,1)c/6 oblique". */
export function describeSpeed({ period, dx, dy }: Velocity): string {
  const common = gcd(period, gcd(dx, dy));
  const [minor, major] = [dx, dy].map((move) => Math.abs(move) / common).sort((a, b) => a - b);
  const light = period === common ? "c" : `c/${period / common}`;
  if (minor !== 0 && minor !== major) return `(${major},${minor})${light} oblique`;
  return `${major === 1 ? "" : major}${light} ${minor === 0 ? "orthogonal" : "diagonal"}`;
}

/** "still life", "period-2 oscillator" or a ship's speed. */
export function describeObject(velocity: Velocity): string {
  if (isMoving(velocity)) return describeSpeed(velocity);
  return velocity.period === 1 ? "still life" : `period-${velocity.period} oscillator`;
}

/** That of a ship or an oscillator, or of the one engine of what grows. */
export function velocityOfIdentity(identity: Identity): Velocity | null {
  const { period, dx, dy } = identity.growth ?? identity;
  return period === null || dx === null || dy === null ? null : { period, dx, dy };
}

export const describeEntry = ({ sample, members }: CensusEntry): string =>
  sample?.description ?? describeObject(members[0].orbit);

const named = (products: readonly Product[]): string =>
  (products.length === 1 && products[0].name) || "spaceship";

/** Such as "period-30 glider gun", "period-140 puffer, c/2 orthogonal" or "quadratic growth". */
export function describeGrowth({
  type,
  growth,
  emits,
  streamPeriod,
}: Pick<GrowingThing, "type" | "growth" | "emits" | "streamPeriod">): string {
  const { period, dx, dy } = growth;
  const velocity = dx === null || dy === null ? null : { period, dx, dy };
  const speed = velocity && isMoving(velocity) ? `, ${describeSpeed(velocity)}` : "";
  if (type === "linear" || type === "quadratic")
    return `${type} growth${velocity ? `, period ${period}` : ""}${speed}`;
  if (type === "puffer") return `period-${period} puffer${speed}`;
  const what = `${named(emits!)} ${type}${speed}`;
  return streamPeriod && streamPeriod < period
    ? `pseudo-period-${streamPeriod} ${what}, true period ${period}`
    : `period-${period} ${what}`;
}

/** Such as "pulsar, period-3 oscillator" or "glider, c/4 diagonal, period 4". */
export function describeSpecies({ name, ...velocity }: Velocity & Pick<Species, "name">): string {
  if (!isMoving(velocity)) return `${name ? `${name}, ` : ""}${describeObject(velocity)}`;
  const [speed, { period }] = [describeSpeed(velocity), velocity];
  return name ? `${name}, ${speed}, period ${period}` : `period-${period} spaceship, ${speed}`;
}

/** One line, such as "Gosper glider gun, period-30 glider gun" or "dies at generation 130". */
export function describeIdentity(identity: Identity): string {
  const { type, period, dx, dy, name, diesAt, settledAt, growth, finalPopulation, reason } = identity;
  if (diesAt !== undefined) return `dies at generation ${withCommas(diesAt)}`;
  if (growth) {
    const what = describeGrowth(identity as GrowingThing);
    return name && !what.startsWith(name) ? `${name}, ${what}` : what;
  }
  if (type === "settles")
    return settledAt === undefined
      ? "separate objects that will never meet"
      : `settles at generation ${withCommas(settledAt)}, with ${withCommas(finalPopulation!)} cells`;
  if (period === null) return `unknown: ${reason}`;
  const what = describeSpecies({ name, period, dx, dy });
  return settledAt === undefined ? what : `${what}, from generation ${withCommas(settledAt)}`;
}

const MOST_KINDS = 12;

/** Such as "8 × block, 6 × glider and 3 more". */
function listOf(
  all: readonly { name: string | null; apgcode: string; count: number }[] | undefined,
): string | null {
  if (!all) return null;
  const more = all.slice(MOST_KINDS).reduce((sum, { count }) => sum + count, 0);
  const listed = all
    .slice(0, MOST_KINDS)
    .map(({ name, apgcode, count }) => `${withCommas(count)} × ${name ?? apgcode}`);
  return listed.join(", ") + (more > 0 ? ` and ${withCommas(more)} more` : "");
}

/** All that is known besides `describeIdentity`, as the rows of a table. The page and the command line both show them. */
export function factRowsOf(identity: Identity): [label: string, value: string][] {
  const { type, growth, facts } = identity;
  const { period, dx, dy } = growth ?? identity;
  const { minPopulation: least, maxPopulation: most, width, height } = facts ?? {};
  const isStill = type === "still life";
  const rows: [string, string | number | bigint | null | undefined | false][] = [
    ["kind", type],
    ["period", period],
    ["stream period", identity.streamPeriod],
    ["moves", !!(dx || dy) && `(${dx}, ${dy}) each period`],
    ["fires", listOf(identity.emits)],
    ["leaves", listOf(identity.leaves)],
    [
      "growth",
      growth &&
        `${growth.order === 1 ? "linear" : "quadratic"}, ${growth.proved ? "proved" : "observed but not proved"}`,
    ],
    ["population period", growth?.populationPeriod],
    ["from generation", growth?.from ?? identity.settledAt],
    ["lifespan", identity.lifespan],
    ["final population", identity.finalPopulation],
    ["census", listOf(identity.objects)],
    ["population", least === most ? least : `${withCommas(least!)} to ${withCommas(most!)}`],
    ["box", !!width && `${withCommas(width)} × ${withCommas(height!)}`],
    ["mod", !isStill && facts?.mod],
    ["heat", !isStill && facts?.heat],
    ["volatility", !isStill && facts?.volatility?.toFixed(2)],
    ["strict volatility", !isStill && facts?.strictVolatility?.toFixed(2)],
    ["symmetry", facts?.symmetry],
    ["least rule", facts?.minRule],
    ["greatest rule", facts?.maxRule],
    ["apgcode", identity.apgcode],
  ];
  return rows.flatMap(([label, value]) =>
    value === null || value === undefined || value === false ? [] : [[label, String(value)]],
  );
}
