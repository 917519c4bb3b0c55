/** Results in words. The page's main thread uses these, so this file imports no computing. */
import { exactNumber } from "../../base/numbers.ts";
import type { GrowingThing, Product } from "../growth/growth.ts";
import { isMoving, type Velocity } from "../motion/motion.ts";
import type { Grid } from "../motion/orientations.ts";
import { describeSpeed } from "../motion/velocity-text.ts";
import type { Species } from "../shapes/species.ts";
import type { CensusEntry, Settling, GrowingIdentity, Identity, RepeatingIdentity } from "./types.ts";

/** "still life", "period-2 oscillator" or a ship's speed. */
export function describeObject(velocity: Velocity, grid?: Grid): string {
  if (isMoving(velocity)) return describeSpeed(velocity, grid);
  return velocity.period === 1 ? "still life" : `period-${velocity.period} oscillator`;
}

/** The velocity of a ship or an oscillator, or of the one engine of what grows. */
export function velocityOfIdentity({
  period,
  dx,
  dy,
}: Pick<Identity, "period" | "dx" | "dy">): Velocity | null {
  return period === null || dx === null || dy === null ? null : { period, dx, dy };
}

export function describeEntry({ sample, members }: CensusEntry): string {
  return sample?.description ?? describeObject(members[0].orbit, members[0].orbit.physics.rule.grid);
}

const named = (products: readonly Product[]): string =>
  (products.length === 1 && products[0].name) || "spaceship";

/** Such as "period-30 glider gun", "period-140 puffer, c/2 orthogonal" or "quadratic growth". */
export function describeGrowth({ type, growth, emits, streamPeriod }: GrowingThing, grid?: Grid): string {
  const { period } = growth;
  const velocity = velocityOfIdentity(growth);
  const speed = velocity && isMoving(velocity) ? `, ${describeSpeed(velocity, grid)}` : "";
  if (type === "linear" || type === "quadratic")
    return `${type} growth${velocity ? `, period ${period}` : ""}${speed}`;
  if (type === "puffer") return `period-${period} puffer${speed}`;
  const what = `${named(emits!)} ${type}${speed}`;
  return streamPeriod && streamPeriod < period
    ? `pseudo-period-${streamPeriod} ${what}, true period ${period}`
    : `period-${period} ${what}`;
}

/** Such as "pulsar, period-3 oscillator" or "glider, c/4 diagonal, period 4". */
export function describeSpecies(species: Velocity & Pick<Species, "name">, grid?: Grid): string {
  const { name, period } = species;
  const what = describeObject(species, grid);
  if (!isMoving(species)) return name ? `${name}, ${what}` : what;
  return name ? `${name}, ${what}, period ${period}` : `period-${period} spaceship, ${what}`;
}

/** One line, such as "Gosper glider gun, period-30 glider gun" or "dies at generation 130". */
export function describeIdentity(identity: Identity, grid?: Grid): string {
  switch (identity.type) {
    case "unknown":
      return `unknown: ${identity.reason}`;
    case "dies":
      return `dies at generation ${exactNumber(identity.diesAt)}`;
    case "settles":
      return identity.settledAt === undefined
        ? "separate objects that will never meet"
        : `settles at generation ${exactNumber(identity.settledAt)}, with ${exactNumber(identity.finalPopulation)} cells`;
    case "still life":
    case "oscillator":
    case "spaceship": {
      const what = describeSpecies(identity, grid);
      return identity.settledAt === undefined
        ? what
        : `${what}, from generation ${exactNumber(identity.settledAt)}`;
    }
    default: {
      const what = describeGrowth(identity, grid);
      return identity.name && !what.startsWith(identity.name) ? `${identity.name}, ${what}` : what;
    }
  }
}

const MOST_KINDS = 12;

/** Such as "8 × block, 6 × glider and 3 more". */
export function listCounts(kinds: readonly { name: string; count: number }[], mostKinds: number): string {
  const more = kinds.slice(mostKinds).reduce((sum, { count }) => sum + count, 0);
  const listed = kinds.slice(0, mostKinds).map(({ name, count }) => `${exactNumber(count)} × ${name}`);
  return listed.join(", ") + (more > 0 ? ` and ${exactNumber(more)} more` : "");
}

function listEntries(entries?: readonly Pick<CensusEntry, "name" | "apgcode" | "count">[]): string | null {
  const kinds = entries?.map(({ name, apgcode, count }) => ({ name: name ?? apgcode, count }));
  return kinds ? listCounts(kinds, MOST_KINDS) : null;
}

/** A row whose value is missing is left out. */
type Row = [label: string, value: string | number | bigint | null | undefined];

const moveOf = ({ dx, dy }: Identity): string | null => (dx || dy ? `(${dx}, ${dy}) each period` : null);

function growthRows(identity: GrowingIdentity): Row[] {
  const { order, proved, populationPeriod, from } = identity.growth;
  return [
    ["stream period", identity.streamPeriod],
    ["moves", moveOf(identity)],
    ["fires", listEntries(identity.emits)],
    ["leaves", listEntries(identity.leaves)],
    ["growth", `${order === 1 ? "linear" : "quadratic"}, ${proved ? "proved" : "observed but not proved"}`],
    ["population period", populationPeriod],
    ["from generation", from],
  ];
}

function endingRows({ settledAt, lifespan, finalPopulation, objects }: Partial<Settling>): Row[] {
  return [
    ["from generation", settledAt],
    ["lifespan", lifespan],
    ["final population", finalPopulation],
    ["census", listEntries(objects)],
  ];
}

function repeatingRows(identity: RepeatingIdentity): Row[] {
  const { facts } = identity;
  const { minPopulation: least, maxPopulation: most, width, height } = facts;
  const ofChange: Row[] = [
    ["mod", facts.mod],
    ["heat", facts.heat],
    ["volatility", facts.volatility?.toFixed(2)],
    ["strict volatility", facts.strictVolatility?.toFixed(2)],
  ];
  return [
    ["moves", moveOf(identity)],
    ...endingRows(identity),
    ["population", least === most ? least : `${exactNumber(least!)} to ${exactNumber(most!)}`],
    ["box", width ? `${exactNumber(width)} × ${exactNumber(height!)}` : null],
    ...(identity.type === "still life" ? [] : ofChange),
    ["symmetry", facts.symmetry],
    ["least rule", facts.minRule],
    ["greatest rule", facts.maxRule],
  ];
}

/** All that is known besides `describeIdentity`, as the rows of a table. The page and the command line both show them. */
export function factRowsOf(identity: Identity): [label: string, value: string][] {
  const rows: Row[] = [
    ["kind", identity.type],
    ["period", identity.period],
    ...("growth" in identity ? growthRows(identity) : []),
    ...("facts" in identity ? repeatingRows(identity) : []),
    ...(identity.type === "settles" ? endingRows(identity) : []),
    ["apgcode", identity.apgcode],
  ];
  return rows.flatMap(([label, value]) =>
    value === null || value === undefined ? [] : [[label, String(value)]],
  );
}
