/**
 * Examines a board at doubling intervals: whether it repeats as a whole, whether it is only objects that never meet,
 * and whether its population has fallen into a law of growth. The intervals and the effort spent at each do not depend
 * on the limit, so whatever is found under one limit is found under any higher one.
 */
import { FarlifeError } from "../../base/errors.ts";
import { exactNumber, LIMIT, maxBig, minBig } from "../../base/numbers.ts";
import type { Work } from "../../base/work.ts";
import { LEAF_SIDE } from "../../pattern/quadtree.ts";
import { leafPlacesOf } from "../../pattern/tree-measures.ts";
import type { Scene } from "../../scene/scene.ts";
import { studyGrowth } from "../growth/growth.ts";
import { PopulationRecord, type Budget } from "../growth/law.ts";
import { meetingOf } from "../growth/meeting.ts";
import { firstSettledScene } from "../objects/settle.ts";
import { surveyOf, WORK, type Effort, type Survey } from "../objects/survey.ts";
import { firstRepeating, recurrenceOf } from "../running/recurrence.ts";
import type { OnProgress } from "../running/runner.ts";
import type { Simulator } from "../running/simulator.ts";
import { MAX_LISTED_CELLS } from "../shapes/chart.ts";
import type { Fate, FateOptions } from "./types.ts";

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
/** A board that gains more cells of width and height than this, at one in so many generations, is spreading. */
const LEAST_SPREAD = 128n;
const SLOWEST_SPREAD = 8n;
/** Past this a board without regularity is not run in the hope that it will thin out. */
const MAX_RUN_CELLS = 2 ** 24;
/** A board that grows gets most effort while it is this young, as most that have a law show it by then. */
const YOUTH = 2n ** 15n;
/** For recording the population of a young board that plainly grows, of one that waits for a meeting, and of any other. */
const BUDGETS: Record<"growing" | "waiting" | "other", Budget> = {
  growing: { samples: 2 ** 16, counted: 2 ** 28, stepped: 2 ** 27 },
  waiting: { samples: 64, counted: 2 ** 20, stepped: 2 ** 20 },
  other: { samples: 2 ** 15, counted: 2 ** 26, stepped: 2 ** 26 },
};

/** The board at the end of an interval, and what is remembered of the earlier ones. */
interface Checkpoint {
  readonly start: Scene;
  readonly previous: Scene;
  readonly scene: Scene;
  readonly elapsed: bigint;
  /** Before this checkpoint: the scene with the most cells, and the greatest width and height together. */
  readonly fullest: Scene;
  readonly widest: bigint;
}

/** What the intervals came to. `scene` and `previous` are the last two checkpoints within the limit. */
export interface Examination {
  readonly scene: Scene;
  readonly previous: Scene;
  /** It may lie past the limit. */
  readonly fate?: Fate;
  /** Why it was given up before the limit. */
  readonly reason?: string;
  /** For a board that grows steadily until after the limit: when a stream or an engine runs into something. */
  readonly meetsAt?: bigint;
}

/** A settled board's population only wavers, so one that has changed by more than a fifth gets little effort. */
export const isSteady = ({ pattern: a }: Scene, { pattern: b }: Scene): boolean =>
  maxBig(a.population, b.population) * 5n <= minBig(a.population, b.population) * 6n;

const hasGrown = (before: Scene, now: Scene): boolean =>
  now.pattern.population > before.pattern.population && !isSteady(before, now);

const spanOf = ({ pattern: { bounds } }: Scene): bigint => (bounds ? bounds.width + bounds.height : 0n);

function checkpointAfter({ start, scene: previous, fullest, widest }: Checkpoint, scene: Scene): Checkpoint {
  return {
    start,
    previous,
    scene,
    elapsed: scene.generation - start.generation,
    fullest: previous.pattern.population > fullest.pattern.population ? previous : fullest,
    widest: maxBig(widest, spanOf(previous)),
  };
}

/** Null where a survey cannot pay. */
function* effortAt({ scene, previous, elapsed }: Checkpoint, { runner }: Simulator): Work<Effort | null> {
  const { population } = scene.pattern;
  if (population > MAX_LISTED_CELLS || scene.rule.topology) return null;
  const generations = Math.max(64, Number(minBig(elapsed / 8n, 2n ** 20n)));
  if (population < LARGE_BOARD)
    return { generations, work: isSteady(previous, scene) ? WORK.full : WORK.brief };
  if (!isSteady(previous, scene)) return null;
  const later = yield* runner.run(scene, scene.generation + COMMON_PERIOD);
  const isQuiet = later.pattern.population === population;
  return { generations, work: isQuiet ? Math.max(WORK.full, Number(population) * 64) : WORK.brief };
}

export function* settledFate(
  start: Scene,
  previous: Scene,
  scene: Scene,
  { objects }: Survey,
  simulator: Simulator,
): Work<Fate> {
  const first = yield* firstSettledScene(start, previous, scene.generation, objects, simulator);
  return { type: "settled", scene: first, objects };
}

/** A small board is surveyed faster than it is searched for a period. A large or bounded one is searched first. */
const isLarge = ({ pattern, rule }: Scene): boolean =>
  pattern.population >= LARGE_BOARD || rule.topology !== null;

/** Whether it has gone past its greatest size at a ship's pace, as when something escapes. */
function isSpreading({ scene, previous, widest }: Checkpoint): boolean {
  const gain = spanOf(scene) - widest;
  return gain > LEAST_SPREAD && gain * SLOWEST_SPREAD > scene.generation - previous.generation;
}

/** Null if the board does not repeat, or it is too soon to look. */
function* repeatingFate(checkpoint: Checkpoint, { runner }: Simulator): Work<Fate | null> {
  const { start, scene, elapsed, fullest } = checkpoint;
  const isDue = elapsed >= SHORTEST_SEARCH || (isLarge(scene) && elapsed <= FIRST_STRIDE);
  if (!isDue || hasGrown(fullest, scene) || isSpreading(checkpoint)) return null;
  const velocity = yield* recurrenceOf(scene, maxBig(elapsed, SHORTEST_SEARCH), runner);
  if (!velocity) return null;
  return {
    type: "repeating",
    scene: yield* firstRepeating(start, scene.generation, velocity, runner),
    velocity,
  };
}

/** Objects on their way to a meeting can be a loop only if they meet that often, and none is escaping. */
function mayLoop({ scene, elapsed, widest }: Checkpoint, meetsAt: bigint | undefined): boolean {
  return (
    meetsAt === undefined || (meetsAt - scene.generation <= elapsed && spanOf(scene) * 8n <= widest * 9n)
  );
}

/** Whether the board has settled or repeats, and if it is only objects, when they will meet. */
function* lookForEnd(
  checkpoint: Checkpoint,
  simulator: Simulator,
): Work<{ fate: Fate | null; meetsAt?: bigint }> {
  const { start, previous, scene } = checkpoint;
  const repeating = isLarge(scene) ? yield* repeatingFate(checkpoint, simulator) : null;
  if (repeating) return { fate: repeating };
  const effort = yield* effortAt(checkpoint, simulator);
  const survey = effort && (yield* surveyOf(scene, effort, simulator.physics));
  if (survey?.isSettled) return { fate: yield* settledFate(start, previous, scene, survey, simulator) };
  const meetsAt = survey?.meetsAt;
  const isWorthSearching = !isLarge(scene) && mayLoop(checkpoint, meetsAt);
  return { fate: isWorthSearching ? yield* repeatingFate(checkpoint, simulator) : null, meetsAt };
}

/** Regular boards cost by their structure, so only one that is large and has little is given up. */
function isTooLarge({ scene, previous }: Checkpoint): boolean {
  const { population, tree } = scene.pattern;
  const isExploding = population > MAX_LISTED_CELLS && population > previous.pattern.population * 3n;
  return (
    (isExploding || population > MAX_RUN_CELLS) && (tree.leaves.length / LEAF_SIDE) * 4 > leafPlacesOf(tree)
  );
}

const intervalAfter = ({ elapsed }: Checkpoint): bigint => maxBig(elapsed, FIRST_STRIDE);

function isLast(checkpoint: Checkpoint, end: bigint, { isBrief }: FateOptions): boolean {
  const { scene, elapsed } = checkpoint;
  const hasHadItsRun = isBrief || elapsed >= LEAST_RUN || scene.pattern.population > SMALL_BOARD;
  return (
    (scene.generation >= end && hasHadItsRun) || scene.generation + intervalAfter(checkpoint) * 8n > LIMIT
  );
}

function budgetAt({ previous, scene, elapsed }: Checkpoint, isWaiting: boolean): Budget {
  if (isWaiting) return BUDGETS.waiting;
  return elapsed < YOUTH && hasGrown(previous, scene) ? BUDGETS.growing : BUDGETS.other;
}

/** Records the population through the next interval, or until it is seen to grow for good. */
function* lookForGrowth(
  checkpoint: Checkpoint,
  record: PopulationRecord,
  simulator: Simulator,
  onProgress: OnProgress,
): Work<Fate | null> {
  const length = intervalAfter(checkpoint);
  const parts = length % (record.stride * 4n) === 0n && length > SHORTEST_SEARCH ? 4n : 1n;
  for (let part = 0n; part < parts; part++) {
    yield* record.extend(length / parts, onProgress);
    const law = yield* record.law((parts - part) % 2n === 1n ? "thorough" : "brief");
    const study = law && (yield* studyGrowth(checkpoint.start, record, law, simulator));
    if (study) return { type: "growing", scene: record.scene, ...study };
  }
  return null;
}

/** If steady growth goes on until it meets something after generation `end`, nothing can be learned before that. */
function* meetingAfter(
  end: bigint,
  { breach }: PopulationRecord,
  simulator: Simulator,
): Work<{ meetsAt: bigint } | null> {
  if (!breach || breach.brokenAt <= end || breach.heldAt === breach.scene.generation) return null;
  const meetsAt = yield* meetingOf(breach, simulator);
  return meetsAt >= end ? { meetsAt } : null;
}

/** Examines one checkpoint, and runs on to the next. Null means that the examination goes on. */
function* examineInterval(
  checkpoint: Checkpoint,
  record: PopulationRecord,
  end: bigint,
  options: FateOptions,
  simulator: Simulator,
): Work<Pick<Examination, "fate" | "reason" | "meetsAt"> | null> {
  const { start, scene, elapsed } = checkpoint;
  const { fate, meetsAt } = yield* lookForEnd(checkpoint, simulator);
  if (fate) return { fate };
  if (isTooLarge(checkpoint)) {
    const when = elapsed > 0n ? ` after ${exactNumber(elapsed)} generations` : "";
    const reason = `too large to analyse: over ${exactNumber(MAX_LISTED_CELLS)} cells${when}`;
    return scene.generation > end ? {} : { reason };
  }
  if (isLast(checkpoint, end, options)) return {};

  const isWaiting =
    meetsAt !== undefined || scene.generation + intervalAfter(checkpoint) < record.lawfulUntil;
  yield* record.plan(intervalAfter(checkpoint), budgetAt(checkpoint, isWaiting));
  const report: OnProgress = (generation) => options.onProgress?.(minBig(generation, end));
  const growing = yield* lookForGrowth(checkpoint, record, simulator, report);
  if (growing) return { fate: growing };
  return yield* meetingAfter(maxBig(end, start.generation + LEAST_RUN), record, simulator);
}

export function* examineAtIntervals(
  start: Scene,
  end: bigint,
  options: FateOptions,
  simulator: Simulator,
): Work<Examination> {
  const record = new PopulationRecord(start, simulator);
  let checkpoint: Checkpoint = {
    start,
    previous: start,
    scene: start,
    elapsed: 0n,
    fullest: start,
    widest: spanOf(start),
  };
  let withinLimit = checkpoint;
  try {
    for (; ; checkpoint = checkpointAfter(checkpoint, record.scene)) {
      if (checkpoint.scene.generation <= end) withinLimit = checkpoint;
      const result = yield* examineInterval(checkpoint, record, end, options, simulator);
      if (result) return { scene: withinLimit.scene, previous: withinLimit.previous, ...result };
    }
  } catch (error) {
    if (!(error instanceof FarlifeError && error.code === "memory")) throw error;
    const { scene, previous } = withinLimit;
    const reason = `too large to analyse: it outgrows the memory for it after generation ${exactNumber(scene.generation)}`;
    return { scene, previous, reason };
  }
}
