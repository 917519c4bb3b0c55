import { checkOptions } from "../../base/options.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import { toScene, withinBoard, type Scene, type SceneInput } from "../../scene/scene.ts";
import { isObjectIn, patternOfObjects, type BoardObject } from "../shapes/board-object.ts";
import { partsOfBoundedBoard } from "../objects/bounded.ts";
import { describeGrowth, describeSpeed, withCommas } from "./describe.ts";
import { fateOf, OPTION_TYPES, type AnalysisOptions, type Fate, type FateOptions } from "./fate.ts";
import { partsOfGrowingBoard } from "../growth/parts.ts";
import type { Growth } from "../growth/growth.ts";
import { createLab, type Lab } from "../running/lab.ts";
import { unmarked } from "../shapes/live-cells.ts";
import { isMoving, type Velocity } from "../motion/motion.ts";
import { countSpecies } from "../objects/pseudo-objects.ts";
import { periodDividing } from "../running/recurrence.ts";
import { unspelled, type Species } from "../shapes/species.ts";
import { surveyOf, WORK } from "../objects/survey.ts";

export interface CensusEntry extends Pick<Species, "apgcode" | "name" | "period"> {
  /** What is `growing` is counted once, with all that it has sent out. */
  readonly kind: Species["kind"] | "growing";
  readonly count: number;
  /** @internal Where each one is, if it is an object of the open board. It is not enumerable, nor is the rest. */
  readonly members: readonly BoardObject[];
  /** @internal Without members: what it is in words, and the cells of one. */
  readonly sample?: Sample;
}

interface Sample {
  readonly description: string;
  readonly pattern: Pattern;
}

export interface Census {
  /** The first generation from which the board is only objects that never meet, or null if none was found. */
  readonly settledAt: bigint | null;
  /** The generation that was counted: `settledAt`, or else the one at which the search ended. */
  readonly generation: bigint;
  readonly pattern: Pattern;
  readonly population: bigint;
  /** The commonest first. On a board that has not settled, those that stand clear of the rest for now. */
  readonly objects: readonly CensusEntry[];
  /** The cells that are in none of the objects. */
  readonly uncounted: bigint;
  /** Why `settledAt` is null, as one line. */
  readonly reason?: string;
  /** For a board that never settles, since it grows for ever. */
  readonly growth?: Growth;
}

/** A thing that is no object of the open board. */
type Other = Pick<CensusEntry, "apgcode" | "name" | "kind" | "period"> & { readonly sample?: Sample };

function entryOf(
  { apgcode, name, kind, period, sample }: Other,
  count: number,
  members: readonly BoardObject[],
): CensusEntry {
  const hidden = { members: { value: members }, sample: { value: sample } };
  return Object.defineProperties({ apgcode, name, count, kind, period }, hidden) as CensusEntry;
}

export async function countObjects(
  objects: readonly BoardObject[],
  lab: Lab,
  others: readonly Other[] = [],
): Promise<CensusEntry[]> {
  const entries = (await countSpecies(objects, lab)).map(({ species, count, members }) =>
    entryOf(species, count, members),
  );
  for (const [apgcode, other] of new Map(others.map((one) => [one.apgcode, one])))
    entries.push(entryOf(other, others.filter((one) => one.apgcode === apgcode).length, []));
  return entries.sort((a, b) => b.count - a.count || (a.apgcode < b.apgcode ? -1 : 1));
}

function wholeObject(pattern: Pattern, velocity: Velocity, description: string): Other {
  return { ...unspelled(velocity, pattern.population), sample: { description, pattern } };
}

/** Null if the board cannot be taken apart, unless it is a ship, which is then one object. */
async function countRepeating(scene: Scene, velocity: Velocity, lab: Lab): Promise<CensusEntry[] | null> {
  const parts = scene.rule.topology && (await partsOfBoundedBoard(scene, velocity.period, lab));
  if (parts) {
    const others: Other[] = [];
    for (const pattern of parts.bound) {
      const own = (await periodDividing({ ...parts.later, pattern }, velocity.period, lab)) ?? velocity;
      others.push(wholeObject(pattern, own, `period ${withCommas(own.period)}, only on this board`));
    }
    return countObjects(parts.objects, lab, others);
  }
  const isWorthTrying = Number(scene.pattern.population) * Math.min(velocity.period, 64) <= WORK.last;
  const survey =
    !scene.rule.topology &&
    isWorthTrying &&
    (await surveyOf(scene, { generations: Infinity, work: WORK.last }, lab));
  if (survey && survey.isSettled) return countObjects(survey.objects, lab);
  return isMoving(velocity)
    ? countObjects([], lab, [wholeObject(scene.pattern, velocity, describeSpeed(velocity))])
    : null;
}

async function count(
  fate: Fate,
  lab: Lab,
): Promise<Pick<Census, "objects" | "uncounted" | "reason" | "growth">> {
  const { scene } = fate;
  if (fate.is === "settled") return { objects: await countObjects(fate.objects, lab), uncounted: 0n };
  if (fate.is === "repeating") {
    const objects = await countRepeating(scene, fate.velocity, lab);
    const reason = `too large to take apart, though it repeats with period ${withCommas(fate.velocity.period)}`;
    return objects
      ? { objects, uncounted: 0n }
      : { objects: [], uncounted: scene.pattern.population, reason };
  }
  if (fate.is === "growing") {
    const { ash, engines } = await partsOfGrowingBoard(scene, fate.thing, fate.motions, lab);
    const others = engines.map(({ thing, pattern }): Other => ({
      ...thing,
      kind: "growing",
      period: thing.growth.period,
      sample: { description: describeGrowth(thing), pattern },
    }));
    const reason = `it grows for ever: ${describeGrowth(fate.thing)}`;
    return {
      objects: await countObjects(ash, lab, others),
      uncounted: 0n,
      reason,
      growth: fate.thing.growth,
    };
  }
  const { pattern, generation } = scene;
  const found = scene.rule.topology
    ? ((await partsOfBoundedBoard(scene, null, lab))?.objects ?? [])
    : fate.objects;
  // On a bounded board an object may have formed while it was watched, or lie across an edge.
  const objects = scene.rule.topology ? found.filter((one) => isObjectIn(pattern, one, generation)) : found;
  const uncounted = pattern.population - patternOfObjects(objects, generation).population;
  return { objects: await countObjects(objects, lab), uncounted, reason: fate.reason };
}

/** Runs a copy of the scene until it settles or is seen to grow for ever, and counts its objects. */
export async function census(input: SceneInput, options: AnalysisOptions = {}): Promise<Census> {
  const { maxGenerations, signal, onProgress } = checkOptions(options, OPTION_TYPES, "census");
  return takeCensus(toScene(input), { maxGenerations, signal, onProgress });
}

export async function takeCensus(board: Scene, options: FateOptions): Promise<Census> {
  const start = unmarked(withinBoard(board));
  const lab = createLab(start.rule, options.signal);
  const fate = await fateOf(start, options, lab);
  const { pattern, generation } = fate.scene;
  const counted = await count(fate, lab);
  return {
    settledAt: counted.reason ? null : generation,
    generation,
    pattern,
    population: pattern.population,
    ...counted,
  };
}
