/**
 * Runs a board until it is known what becomes of it.
 *
 * A small board first takes the short way of `SmallRun`. Any other, and any that is not plain ash by then, is examined
 * at doubling intervals. What neither settles gets one long look at the limit.
 */
import { exactNumber, LIMIT, minBig, toCount } from "../../base/numbers.ts";
import type { Work } from "../../base/work.ts";
import { hasMarks } from "../../rule/rule.ts";
import type { Scene } from "../../scene/scene.ts";
import { surveyOf, WORK, type Survey } from "../objects/survey.ts";
import { firstRepeating, periodDividing } from "../running/recurrence.ts";
import { smallSceneOf, type Simulator } from "../running/simulator.ts";
import { examineAtIntervals, isSteady, settledFate, type Examination } from "./checkpoints.ts";
import { SmallRun } from "./small-run.ts";
import { DEFAULT_MAX_GENERATIONS, type AnalysisOptions, type Fate, type FateOptions } from "./types.ts";

/** A pattern that is still busy past these is better off on steppers that can jump. */
const SHORT_WAY = { generations: 2 ** 15, cells: 2 ** 13 };

/** Null unless the board is small, and becomes plain ash or goes round a cycle within about `limit` generations. */
function* fateByShortWay(start: Scene, limit: bigint, simulator: Simulator): Work<Fate | null> {
  const small = !hasMarks(start.rule) && smallSceneOf(start);
  if (!small) return null;
  const run = new SmallRun(small, simulator);
  // Ash takes a while to show that it is ash.
  const generations = Math.min(SHORT_WAY.generations, Number(limit) + 256);
  const stop = yield* run.goOn({ ...SHORT_WAY, generations });
  if (stop.type === "repeating") {
    const { runner } = simulator;
    const last = run.wholeScene;
    const velocity = (yield* periodDividing(last, stop.period, runner))!;
    return {
      type: "repeating",
      scene: yield* firstRepeating(start, last.generation, velocity, runner),
      velocity,
    };
  }
  if (stop.type !== "settled") return null;
  yield* run.rewindToSettling(stop.objects);
  return { type: "settled", scene: run.elapsed === 0 ? start : run.wholeScene, objects: stop.objects };
}

function reasonAtLimit(limit: bigint, meetsAt: bigint | undefined, lateFate: Fate | undefined): string {
  const notFound = `not settled within ${exactNumber(limit)} generation${limit === 1n ? "" : "s"}`;
  if (meetsAt !== undefined) return `${notFound}: objects will meet at generation ${exactNumber(meetsAt)}`;
  if (lateFate) return `${notFound}: it does at generation ${exactNumber(lateFate.scene.generation)}`;
  return `${notFound}, and no period was found within that limit`;
}

/** The objects that stand clear on an open board that has not settled. */
export function briefSurveyOf(scene: Scene, { isBrief }: FateOptions, { physics }: Simulator): Work<Survey> {
  const work = Math.max(isBrief ? WORK.brief : WORK.full / 4, Number(scene.pattern.population) * 16);
  return surveyOf(scene, { generations: 1024, work }, physics);
}

/** One long look at the limit itself, for a board that had no fate by then. */
function* lookAtLimit(
  start: Scene,
  end: bigint,
  { scene: last, previous, fate: lateFate, meetsAt }: Examination,
  options: FateOptions,
  simulator: Simulator,
): Work<Fate> {
  const limit = end - (options.since ?? start.generation);
  const scene = yield* simulator.runner.run(last, end, options.onProgress);
  if (scene.rule.topology || meetsAt !== undefined)
    return { type: "open", scene, reason: reasonAtLimit(limit, meetsAt, lateFate) };
  const mayHaveSettled = !options.isBrief && !lateFate && isSteady(previous, scene);
  const longLook = { generations: Math.max(1024, Number(minBig(limit, 2n ** 20n))), work: WORK.last };
  const survey = yield* mayHaveSettled
    ? surveyOf(scene, longLook, simulator.physics)
    : briefSurveyOf(scene, options, simulator);
  if (survey.isSettled) return yield* settledFate(start, last, scene, survey, simulator);
  return {
    type: "open",
    scene,
    reason: reasonAtLimit(limit, survey.meetsAt, lateFate),
    objects: survey.objects,
  };
}

/** The last generation that is looked at, for a board that starts at `first`. */
export function endOfSearch(first: bigint, { maxGenerations }: AnalysisOptions): bigint {
  return minBig(first + toCount(maxGenerations ?? DEFAULT_MAX_GENERATIONS, "the generation limit"), LIMIT);
}

/** A board that settles only after the limit has not. Growth is told whenever it is seen, as it has no last generation. */
export function* fateOf(start: Scene, options: FateOptions, simulator: Simulator): Work<Fate> {
  const end = endOfSearch(options.since ?? start.generation, options);
  const quick = options.isKnownBusy ? null : yield* fateByShortWay(start, end - start.generation, simulator);
  if (quick && quick.scene.generation <= end) return quick;

  const examination = yield* examineAtIntervals(start, end, options, simulator);
  const { fate, scene, reason } = examination;
  if (fate && (fate.type === "growing" || fate.scene.generation <= end)) return fate;
  return reason
    ? { type: "open", scene, reason }
    : yield* lookAtLimit(start, end, examination, options, simulator);
}
