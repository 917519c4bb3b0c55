import { exactNumber } from "../../base/numbers.ts";
import { checkCall } from "../../base/options.ts";
import type { Work } from "../../base/work.ts";
import { mayPaste } from "../../formats/script/mentions.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import { withinBoard, type Scene, type SceneInput } from "../../scene/scene.ts";
import { toScene } from "../../scene/to-scene.ts";
import { partsOfGrowingBoard } from "../growth/parts.ts";
import { isMoving, type Velocity } from "../motion/motion.ts";
import { describeSpeed } from "../motion/velocity-text.ts";
import { partsOfBoundedBoard } from "../objects/bounded.ts";
import { countSpecies } from "../objects/counting.ts";
import { surveyOf, WORK } from "../objects/survey.ts";
import { periodDividing } from "../running/recurrence.ts";
import { withSimulator, type Simulator } from "../running/simulator.ts";
import { boundsOfObject, isObjectIn, patternOfObjects, type BoardObject } from "../shapes/board-object.ts";
import { sceneWithoutMarks } from "../shapes/live-cells.ts";
import { unspelled } from "../shapes/species.ts";
import { describeGrowth } from "./describe.ts";
import { briefSurveyOf, endOfSearch, fateOf } from "./fate.ts";
import {
  OPTION_TYPES,
  type AnalysisOptions,
  type Census,
  type CensusEntry,
  type Fate,
  type FateOptions,
  type ObjectPosition,
} from "./types.ts";

type Heading = Pick<CensusEntry, "apgcode" | "name" | "kind" | "period">;
type Counted = Pick<Census, "objects" | "uncounted" | "reason" | "growth">;

/** A thing that is no object of the open board, with its cells in the generation that is counted. */
interface Other extends Heading, Pick<Velocity, "dx" | "dy"> {
  readonly description: string;
  readonly pattern: Pattern;
}

const byPlace = (a: ObjectPosition, b: ObjectPosition): number => Number(a.y - b.y || a.x - b.x);

function entryOf(
  { apgcode, name, kind, period }: Heading,
  members: readonly BoardObject[],
  others: readonly Other[],
  generation: bigint,
): CensusEntry {
  let positions: ObjectPosition[] | undefined;
  const findPositions = (): ObjectPosition[] =>
    [
      ...members.map((one) => ({ ...boundsOfObject(one, generation), dx: one.orbit.dx, dy: one.orbit.dy })),
      ...others.map(({ pattern, dx, dy }) => ({ ...pattern.bounds!, dx, dy })),
    ].sort(byPlace);
  const entry = { apgcode, name, count: members.length + others.length, kind, period };
  return Object.defineProperties(entry, {
    positions: { get: () => (positions ??= findPositions()) },
    members: { value: members },
    sample: { value: others.at(0) },
  }) as CensusEntry;
}

/** The commonest first. Positions are those at `generation`. */
export function* countObjects(
  objects: readonly BoardObject[],
  generation: bigint,
  simulator: Simulator,
  others: readonly Other[] = [],
): Work<CensusEntry[]> {
  const counts = yield* countSpecies(objects, simulator);
  const entries = counts.map(({ species, members }) => entryOf(species, members, [], generation));
  for (const apgcode of new Set(others.map((other) => other.apgcode))) {
    const alike = others.filter((other) => other.apgcode === apgcode);
    entries.push(entryOf(alike[0], [], alike, generation));
  }
  return entries.sort((a, b) => b.count - a.count || (a.apgcode < b.apgcode ? -1 : 1));
}

/** `period` may be any multiple of the board's own. Null if the board has too many cells. */
export function* countRepeatingBounded(
  scene: Scene,
  { period }: Pick<Velocity, "period">,
  simulator: Simulator,
): Work<CensusEntry[] | null> {
  const parts = yield* partsOfBoundedBoard(scene, period, simulator);
  if (!parts) return null;
  const { runner } = simulator;
  const others: Other[] = [];
  for (const pattern of parts.bound) {
    const alone = { ...scene, pattern, generation: parts.generation };
    const own =
      (yield* periodDividing(alone, period, runner)) ?? (yield* periodDividing(scene, period, runner))!;
    const description = `period ${exactNumber(own.period)}, only on this board`;
    others.push({ ...unspelled(own, pattern.population), description, pattern });
  }
  return yield* countObjects(parts.objects, scene.generation, simulator, others);
}

/** Null if the board does not come apart into objects that never meet. */
function* countRepeatingOpen(
  scene: Scene,
  { period }: Velocity,
  simulator: Simulator,
): Work<CensusEntry[] | null> {
  if (Number(scene.pattern.population) * Math.min(period, 64) > WORK.last) return null;
  const survey = yield* surveyOf(scene, { generations: Infinity, work: WORK.last }, simulator.physics);
  return survey.isSettled ? yield* countObjects(survey.objects, scene.generation, simulator) : null;
}

function* countRepeating(scene: Scene, velocity: Velocity, simulator: Simulator): Work<Counted> {
  const { pattern, rule, generation } = scene;
  const objects = yield* (rule.topology ? countRepeatingBounded : countRepeatingOpen)(
    scene,
    velocity,
    simulator,
  );
  if (objects) return { objects, uncounted: 0n };
  if (isMoving(velocity)) {
    const ship = {
      ...unspelled(velocity, pattern.population),
      description: describeSpeed(velocity, rule.grid),
      pattern,
    };
    return { objects: yield* countObjects([], generation, simulator, [ship]), uncounted: 0n };
  }
  const reason = `too large to take apart, though it repeats with period ${exactNumber(velocity.period)}`;
  return { objects: [], uncounted: pattern.population, reason };
}

function* countGrowing(
  { scene, thing, motions }: Fate & { type: "growing" },
  simulator: Simulator,
): Work<Counted> {
  const { grid } = scene.rule;
  const { ash, engines } = yield* partsOfGrowingBoard(scene, thing, motions, simulator);
  const others = engines.map(({ thing: engine, pattern }): Other => ({
    apgcode: engine.apgcode,
    name: engine.name,
    kind: "growing",
    period: engine.growth.period,
    dx: engine.growth.dx ?? 0,
    dy: engine.growth.dy ?? 0,
    description: describeGrowth(engine, grid),
    pattern: pattern.bounds ? pattern : scene.pattern,
  }));
  return {
    objects: yield* countObjects(ash, scene.generation, simulator, others),
    uncounted: 0n,
    reason: `it grows for ever: ${describeGrowth(thing, grid)}`,
    growth: thing.growth,
  };
}

function* objectsStandingClear(
  scene: Scene,
  options: FateOptions,
  simulator: Simulator,
): Work<readonly BoardObject[]> {
  if (!scene.rule.topology) return (yield* briefSurveyOf(scene, options, simulator)).objects;
  const found = (yield* partsOfBoundedBoard(scene, null, simulator))?.objects ?? [];
  // An object may have formed while it was watched, or lie across an edge.
  return found.filter((one) => isObjectIn(scene.pattern, one, scene.generation));
}

function* count(fate: Fate, options: FateOptions, simulator: Simulator): Work<Counted> {
  const { scene } = fate;
  switch (fate.type) {
    case "settled":
      return { objects: yield* countObjects(fate.objects, scene.generation, simulator), uncounted: 0n };
    case "repeating":
      return yield* countRepeating(scene, fate.velocity, simulator);
    case "growing":
      return yield* countGrowing(fate, simulator);
    case "open": {
      const objects = fate.objects ?? (yield* objectsStandingClear(scene, options, simulator));
      return {
        objects: yield* countObjects(objects, scene.generation, simulator),
        uncounted: scene.pattern.population - patternOfObjects(objects, scene.generation).population,
        reason: fate.reason,
      };
    }
  }
}

/** The scene as analysis studies it: its live cells, within its board. */
export const sceneToStudy = (scene: Scene): Scene => sceneWithoutMarks(withinBoard(scene));

/** For a scene from `sceneToStudy`, and a simulator of its rule. */
export function* censusOf(start: Scene, options: FateOptions, simulator: Simulator): Work<Census> {
  return yield* censusOfFate(yield* fateOf(start, options, simulator), options, simulator);
}

function* censusOfFate(fate: Fate, options: FateOptions, simulator: Simulator): Work<Census> {
  const { pattern, generation } = fate.scene;
  const counted = yield* count(fate, options, simulator);
  const settledAt = counted.reason ? null : generation;
  return { settledAt, generation, pattern, population: pattern.population, ...counted };
}

export function takeCensus(board: Scene, options: FateOptions): Promise<Census> {
  const start = sceneToStudy(board);
  return withSimulator(start.rule, options.signal, (simulator) => censusOf(start, options, simulator));
}

async function censusWithPastes(start: Scene, options: AnalysisOptions): Promise<Census> {
  const { pastesAfter, runThroughPastes } = await import("./pastes.ts");
  const end = endOfSearch(start.generation, options);
  const reason = pastesAfter(end, start);
  const later = await runThroughPastes(withinBoard(start), end, options);
  if (!reason) return takeCensus(later, { ...options, since: start.generation });
  const scene = sceneToStudy(later);
  return withSimulator(scene.rule, options.signal, (simulator) =>
    censusOfFate({ type: "open", scene, reason }, options, simulator),
  );
}

/** Runs a copy of the scene until it settles or is seen to grow for ever, and counts its objects. */
export async function census(input: SceneInput, options: AnalysisOptions = {}): Promise<Census> {
  const checked = checkCall(arguments, options, OPTION_TYPES, "census");
  const scene = toScene(input);
  return mayPaste(scene.info) ? censusWithPastes(scene, checked) : takeCensus(scene, checked);
}
