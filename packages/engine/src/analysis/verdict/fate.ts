/**
 * Runs a board until it is known what becomes of it.
 *
 * The board is examined at doubling intervals: whether it repeats as a whole, whether it is only objects that never
 * meet, and whether its population has fallen into a law of growth. The intervals and the effort spent at each do not
 * depend on the limit, so whatever is found under one limit is found under any higher one.
 */
import { FarlifeError } from "../../base/errors.ts";
import { LIMIT, maxBig, minBig, toCount, type Integer } from "../../base/numbers.ts";
import { LEAF_SIDE } from "../../pattern/quadtree.ts";
import { leafPlacesOf } from "../../pattern/tree-measures.ts";
import type { Scene } from "../../scene/scene.ts";
import type { BoardObject } from "../shapes/board-object.ts";
import { MAX_LISTED_CELLS } from "../shapes/chart.ts";
import { DEFAULT_MAX_GENERATIONS, withCommas } from "./describe.ts";
import { studyGrowth, type GrowingThing } from "../growth/growth.ts";
import { PopulationRecord, type Budget } from "../growth/law.ts";
import type { Motions } from "../growth/motions.ts";
import type { Lab } from "../running/lab.ts";
import type { Velocity } from "../motion/motion.ts";
import { firstRepeating, recurrenceOf } from "../running/recurrence.ts";
import { firstSettledScene } from "../objects/settle.ts";
import { surveyOf, WORK, type Effort, type Survey } from "../objects/survey.ts";

export interface AnalysisOptions {
  /** How many generations to run before giving up, counted from the scene's own. 100,000 by default. */
  readonly maxGenerations?: Integer;
  readonly signal?: AbortSignal;
  /** Called now and then with the generation reached. */
  readonly onProgress?: (generation: bigint) => void;
}

export interface FateOptions extends AnalysisOptions {
  /** Gives up soon after the limit, without a long last look. For callers that ask very often. */
  readonly isBrief?: boolean;
}

export const OPTION_TYPES = { maxGenerations: "any", signal: "signal", onProgress: "function" } as const;

/** `scene` is the first at which the board has settled or repeats; otherwise, where the search ended. */
export type Fate = { readonly scene: Scene } & (
  | { readonly is: "settled"; readonly objects: readonly BoardObject[] }
  | { readonly is: "repeating"; readonly velocity: Velocity }
  | { readonly is: "growing"; readonly thing: GrowingThing; readonly motions: Motions | null }
  /** `objects` are those that stand clear of the rest. */
  | { readonly is: "open"; readonly reason: string; readonly objects: readonly BoardObject[] }
);

/** Not a power of two, at which a replicator rule shows only a few copies and hides that it explodes. */
const FIRST_STRIDE = 63n;
/** A period takes several laps to show, so a board that stays small is run this far whatever the limit. */
const LEAST_RUN = FIRST_STRIDE * 128n;
const SMALL_BOARD = 2n ** 15n;
/** From this many cells, a survey is slow enough to need evidence that it will pay. */
const LARGE_BOARD = 4096;
/** A multiple of the periods that ash has. */
const COMMON_PERIOD = 840n;
const SHORTEST_SEARCH = 1008n;
/** Past this a board without regularity is not run in the hope that it will thin out. */
const MAX_RUN_CELLS = 2 ** 24;
/** A board that grows gets most effort while it is this young, as most that have a law show it by then. */
const YOUTH = 2n ** 15n;
/** For recording the population of a young board that plainly grows, of one that is only objects, and of any other. */
const BUDGETS: Record<"growing" | "quiet" | "other", Budget> = {
  growing: { samples: 2 ** 16, counted: 2 ** 28, stepped: 2 ** 27 },
  quiet: { samples: 64, counted: 2 ** 20, stepped: 2 ** 20 },
  other: { samples: 2 ** 15, counted: 2 ** 26, stepped: 2 ** 26 },
};

/** A settled board's population only wavers, so one that has changed by more than a fifth gets little effort. */
const isSteady = ({ pattern: a }: Scene, { pattern: b }: Scene): boolean =>
  maxBig(a.population, b.population) * 5n <= minBig(a.population, b.population) * 6n;

const hasGrown = (before: Scene, now: Scene): boolean =>
  now.pattern.population > before.pattern.population && !isSteady(before, now);

const spanOf = ({ pattern: { bounds } }: Scene): bigint => (bounds ? bounds.width + bounds.height : 0n);

/** Null where a survey cannot pay. */
async function effortAt(
  scene: Scene,
  previous: Scene,
  elapsed: bigint,
  { runner }: Lab,
): Promise<Effort | null> {
  const { population } = scene.pattern;
  if (population > MAX_LISTED_CELLS || scene.rule.topology) return null;
  const generations = Math.max(64, Number(minBig(elapsed / 8n, 2n ** 20n)));
  if (population < LARGE_BOARD)
    return { generations, work: isSteady(previous, scene) ? WORK.full : WORK.brief };
  if (!isSteady(previous, scene)) return null;
  const later = await runner.run(scene, scene.generation + COMMON_PERIOD);
  const isQuiet = later.pattern.population === population;
  return { generations, work: isQuiet ? Math.max(WORK.full, Number(population) * 64) : WORK.brief };
}

/** Regular boards cost by their structure, so only one that is large and has little is given up. */
function isTooLarge({ pattern }: Scene, previous: Scene): boolean {
  const { population, tree } = pattern;
  const isExploding = population > MAX_LISTED_CELLS && population > previous.pattern.population * 3n;
  return (
    (isExploding || population > MAX_RUN_CELLS) && (tree.leaves.length / LEAF_SIDE) * 4 > leafPlacesOf(tree)
  );
}

/** Goes on by `length` generations, or until the population is seen to grow for good. */
async function watchGrowth(
  start: Scene,
  record: PopulationRecord,
  length: bigint,
  lab: Lab,
  onProgress?: (generation: bigint) => void,
): Promise<Fate | null> {
  const parts = length % (record.stride * 4n) === 0n && length > SHORTEST_SEARCH ? 4n : 1n;
  for (let part = 0n; part < parts; part++) {
    await record.extend(length / parts, onProgress);
    const law = await record.law((parts - part) % 2n === 1n ? "thorough" : "brief");
    const study = law && (await studyGrowth(start, record, law, lab));
    if (study) return { is: "growing", scene: record.scene, ...study };
  }
  return null;
}

/** What the doubling intervals came to. If that is no fate, `scene` is the last one within the limit. */
type Search = {
  readonly scene: Scene;
  readonly previous: Scene;
  readonly fate?: Fate;
  readonly reason?: string;
};

async function search(
  start: Scene,
  end: bigint,
  lab: Lab,
  { onProgress, isBrief }: FateOptions,
): Promise<Search> {
  const record = new PopulationRecord(start, lab);
  let within: Search = { scene: start, previous: start };
  for (let previous = start, most = start, widest = spanOf(start); ;) {
    const { scene } = record;
    const { population } = scene.pattern;
    const elapsed = scene.generation - start.generation;
    if (scene.generation <= end) within = { scene, previous };
    try {
      const effort = await effortAt(scene, previous, elapsed, lab);
      // A small board is surveyed faster than it is searched for a period. A large one is searched once at the start.
      const isLarge = population >= LARGE_BOARD || scene.rule.topology !== null;
      const isSearched =
        !hasGrown(most, scene) &&
        (elapsed >= SHORTEST_SEARCH || (isLarge && (elapsed === 0n || elapsed === FIRST_STRIDE)));
      const longest = maxBig(elapsed, SHORTEST_SEARCH);
      let velocity = isSearched && isLarge ? await recurrenceOf(scene, longest, lab) : null;
      const survey = effort && !velocity ? await surveyOf(scene, effort, lab) : null;
      if (survey?.isSettled)
        return { ...within, fate: await settledFate(start, previous, scene, survey, lab) };
      // Objects on their way to a meeting can be a loop only if they meet that often, and none is escaping.
      const mayLoop =
        !survey?.meetsAt ||
        (survey.meetsAt - scene.generation <= elapsed && spanOf(scene) * 8n <= widest * 9n);
      if (isSearched && !isLarge && mayLoop) velocity = await recurrenceOf(scene, longest, lab);
      if (velocity) {
        const first = await firstRepeating(start, scene.generation, velocity, lab);
        return { ...within, fate: { is: "repeating", scene: first, velocity } };
      }

      if (isTooLarge(scene, previous)) {
        const when = elapsed > 0n ? ` after ${withCommas(elapsed)} generations` : "";
        return scene.generation > end
          ? within
          : { ...within, reason: `too large to analyse: over ${withCommas(MAX_LISTED_CELLS)} cells${when}` };
      }
      const length = maxBig(elapsed, FIRST_STRIDE);
      const isOver = scene.generation >= end && (isBrief || elapsed >= LEAST_RUN || population > SMALL_BOARD);
      if (isOver || scene.generation + length * 8n > LIMIT) return within;
      await record.plan(
        length,
        BUDGETS[
          survey?.meetsAt ? "quiet" : elapsed < YOUTH && hasGrown(previous, scene) ? "growing" : "other"
        ],
      );
      const fate = await watchGrowth(start, record, length, lab, (generation) =>
        onProgress?.(minBig(generation, end)),
      );
      if (fate) return { ...within, fate };
    } catch (error) {
      if (!(error instanceof FarlifeError && error.code === "memory")) throw error;
      const reason = `too large to analyse: it outgrows the memory for it after generation ${withCommas(within.scene.generation)}`;
      return { ...within, reason };
    }
    [previous, widest] = [scene, maxBig(widest, spanOf(scene))];
    if (population > most.pattern.population) most = scene;
  }
}

async function settledFate(
  start: Scene,
  previous: Scene,
  scene: Scene,
  { objects }: Survey,
  lab: Lab,
): Promise<Fate> {
  return {
    is: "settled",
    scene: await firstSettledScene(start, previous, scene.generation, objects, lab),
    objects,
  };
}

/** A board that settles only after the limit has not. Growth is told whenever it is seen, as it has no last generation. */
export async function fateOf(start: Scene, options: FateOptions, lab: Lab): Promise<Fate> {
  const { maxGenerations, onProgress, isBrief } = options;
  const limit = toCount(maxGenerations ?? DEFAULT_MAX_GENERATIONS, "the generation limit");
  const end = minBig(start.generation + limit, LIMIT);
  const { fate, reason, previous, scene: last } = await search(start, end, lab, options);
  if (fate && (fate.is === "growing" || fate.scene.generation <= end)) return fate;

  // One long look at the limit itself, which also finds what stands clear there.
  const scene = reason ? last : await lab.runner.run(last, end, onProgress);
  const mayHaveSettled = !isBrief && !fate && !reason && isSteady(previous, scene);
  const generations = Math.max(1024, Number(minBig(mayHaveSettled ? limit : 0n, 2n ** 20n)));
  const work = mayHaveSettled
    ? WORK.last
    : Math.max(isBrief ? WORK.brief : WORK.full / 4, Number(scene.pattern.population) * 16);
  const survey = scene.rule.topology ? null : await surveyOf(scene, { generations, work }, lab);
  if (survey?.isSettled) return settledFate(start, last, scene, survey, lab);

  const notFound = `not settled within ${withCommas(limit)} generation${limit === 1n ? "" : "s"}`;
  const why = survey?.meetsAt
    ? `: objects will meet at generation ${withCommas(survey.meetsAt)}`
    : fate
      ? `: it does at generation ${withCommas(fate.scene.generation)}`
      : ", and no period was found within that limit";
  return { is: "open", scene, reason: reason ?? notFound + why, objects: survey?.objects ?? [] };
}
