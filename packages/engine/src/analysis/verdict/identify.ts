import { joinBoxes } from "../../base/box.ts";
import { FarlifeError } from "../../base/errors.ts";
import { exactNumber, toCount, type Integer } from "../../base/numbers.ts";
import { checkCall } from "../../base/options.ts";
import type { Work } from "../../base/work.ts";
import { mayPaste } from "../../formats/script/mentions.ts";
import { withTopology } from "../../rule/forms.ts";
import { LIFE } from "../../rule/life.ts";
import { withinBoard, type Scene, type SceneInput } from "../../scene/scene.ts";
import { toScene } from "../../scene/to-scene.ts";
import { AT_REST, isMoving, isSameVelocity, type Velocity } from "../motion/motion.ts";
import { commonPeriod } from "../objects/meetings.ts";
import { surveyOf, WORK } from "../objects/survey.ts";
import { periodDividing } from "../running/recurrence.ts";
import { withSimulator, type Simulator } from "../running/simulator.ts";
import { pathOf, type BoardObject } from "../shapes/board-object.ts";
import { listCells } from "../shapes/cell-list.ts";
import { MAX_ORBIT_CELLS } from "../shapes/orbit.ts";
import { speciesOf, unspelled, type Species } from "../shapes/species.ts";
import { countObjects, sceneToStudy } from "./census.ts";
import { factsOf } from "./facts.ts";
import { endOfSearch, fateOf } from "./fate.ts";
import {
  NOTHING_REPEATS,
  OPTION_TYPES,
  type AnalysisOptions,
  type Settling,
  type FateOptions,
  type Identity,
  type RepeatingIdentity,
} from "./types.ts";

export interface IdentifyOptions extends AnalysisOptions {
  /** Tests this one period, at any size, in place of a search. */
  readonly period?: Integer;
}

/** A claimed period may be a gun's or a puffer's. That takes a search, which is made only below these. */
const SMALL_CLAIM = { period: 2 ** 15, cells: 2 ** 15 };

const unknown = (reason: string): Identity => ({ type: "unknown", ...NOTHING_REPEATS, reason });
const diesAt = ({ generation }: Scene): Identity => ({
  type: "dies",
  ...NOTHING_REPEATS,
  diesAt: generation,
});

function* speciesOfBoard(scene: Scene, velocity: Velocity, { physics, names }: Simulator): Work<Species> {
  const { pattern, rule, generation } = scene;
  const { x, y, width, height } = pattern.bounds!;
  const isSpelled =
    !rule.topology &&
    pattern.population * BigInt(velocity.period) <= MAX_ORBIT_CELLS &&
    width + height < 2 ** 24;
  const orbit =
    isSpelled &&
    (yield* physics.orbitOf(listCells(pattern, [x, y]), physics.parityOf(generation), velocity.period));
  return orbit ? yield* speciesOf(orbit, names) : unspelled(velocity, pattern.population);
}

/** A scene that repeats and is not empty, as one still life, oscillator or ship. */
function* identifyRepeating(scene: Scene, velocity: Velocity, simulator: Simulator): Work<RepeatingIdentity> {
  const species = yield* speciesOfBoard(scene, velocity, simulator);
  const { kind, period, dx, dy, apgcode } = species;
  const { facts, populations } = yield* factsOf(scene, species, simulator);
  const isNamedByRhythm =
    !species.name && apgcode.startsWith("ov_") && scene.rule.text === LIFE.text && populations;
  const name = isNamedByRhythm
    ? simulator.names.ofPopulations([...populations, ...populations, ...populations], period)
    : species.name;
  return { type: kind, period, dx, dy, name, apgcode, facts };
}

function endingOf(since: bigint, { generation, pattern }: Scene): Omit<Settling, "objects"> {
  const lifespan = generation - since;
  return { ...(lifespan > 0n && { settledAt: generation }), lifespan, finalPopulation: pattern.population };
}

/** Null if the objects go their own ways, or their common period is too long for a number. */
function commonVelocityOf(objects: readonly BoardObject[]): Velocity | null {
  const velocity = objects.at(0)?.orbit ?? AT_REST;
  const period = commonPeriod(objects);
  if (period === Infinity || !objects.every(({ orbit }) => isSameVelocity(orbit, velocity))) return null;
  const laps = period / velocity.period;
  return { period, dx: velocity.dx * laps, dy: velocity.dy * laps };
}

function* identifySettled(
  since: bigint,
  scene: Scene,
  objects: readonly BoardObject[],
  simulator: Simulator,
): Work<Identity> {
  const velocity = commonVelocityOf(objects);
  const whole = velocity && (yield* identifyRepeating(scene, velocity, simulator));
  if (whole && scene.generation === since) return whole;
  const ending = {
    ...endingOf(since, scene),
    objects: yield* countObjects(objects, scene.generation, simulator),
  };
  return whole ? { ...whole, ...ending } : { type: "settles", ...NOTHING_REPEATS, ...ending };
}

/** A ship that has a plain torus to itself is that ship, though the board is not back until it has gone right round. */
function* identifyShipOnTorus(scene: Scene, simulator: Simulator): Work<Identity | null> {
  const { topology } = scene.rule;
  const { bounds, population } = scene.pattern;
  if (topology?.kind !== "torus" || !bounds || population > SMALL_CLAIM.cells) return null;
  const open = { ...scene, rule: withTopology(scene.rule, null) };
  const { objects, isSettled } = yield* surveyOf(
    open,
    { generations: 256, work: WORK.brief },
    simulator.physics,
  );
  const velocity = isSettled && commonVelocityOf(objects);
  if (!velocity || !isMoving(velocity)) return null;
  const { width, height } = objects.map((ship) => pathOf(ship, scene.generation).box).reduce(joinBoxes);
  const hasRoom =
    (topology.width === 0 || width <= topology.width) && (topology.height === 0 || height <= topology.height);
  return hasRoom ? yield* identifyRepeating(open, velocity, simulator) : null;
}

/** For a scene from `sceneToStudy`, and a simulator of its rule. */
export function* identityOf(start: Scene, options: FateOptions, simulator: Simulator): Work<Identity> {
  const ship = yield* identifyShipOnTorus(start, simulator);
  if (ship) return ship;
  const fate = yield* fateOf(start, options, simulator);
  if (fate.type === "open") return unknown(fate.reason);
  if (fate.type === "growing") {
    const { type, ...thing } = fate.thing;
    const { period, dx, dy } = thing.growth;
    return { type, period, dx, dy, ...thing };
  }
  const { scene } = fate;
  const since = options.since ?? start.generation;
  if (scene.pattern.population === 0n) return diesAt(scene);
  if (fate.type === "settled") return yield* identifySettled(since, scene, fate.objects, simulator);
  const whole = yield* identifyRepeating(scene, fate.velocity, simulator);
  return scene.generation > since ? { ...whole, ...endingOf(since, scene) } : whole;
}

function* testClaim(
  scene: Scene,
  period: number,
  options: AnalysisOptions,
  simulator: Simulator,
): Work<Identity> {
  if (scene.pattern.population === 0n) return diesAt(scene);
  const velocity = yield* periodDividing(scene, period, simulator.runner, options.onProgress);
  if (velocity) return yield* identifyRepeating(scene, velocity, simulator);
  if (period <= SMALL_CLAIM.period && scene.pattern.population <= SMALL_CLAIM.cells) {
    const found = yield* identityOf(scene, options, simulator);
    if ("growth" in found && period % found.period === 0) return found;
  }
  return unknown(`it does not repeat after ${exactNumber(period)} generation${period === 1 ? "" : "s"}`);
}

function toPeriod(claim: Integer): number {
  const period = toCount(claim, "the period");
  if (period > 0n && period <= Number.MAX_SAFE_INTEGER) return Number(period);
  throw new FarlifeError("input", `the period must be from 1 to 2^53 - 1, not ${period}`);
}

/** Says what the whole pattern is, or what it becomes. */
export async function identify(input: SceneInput, options: IdentifyOptions = {}): Promise<Identity> {
  const { period, ...rest } = checkCall(arguments, options, { ...OPTION_TYPES, period: "any" }, "identify");
  let board = toScene(input);
  const since = board.generation;
  const claim = period === undefined || period === null ? null : toPeriod(period);
  if (mayPaste(board.info)) {
    const { pastesAfter, runThroughPastes } = await import("./pastes.ts");
    // A claimed period must hold from now on.
    const end = claim === null ? endOfSearch(since, rest) : since;
    const reason = pastesAfter(end, board);
    if (reason) return unknown(reason);
    board = await runThroughPastes(withinBoard(board), end, rest);
  }
  const scene = sceneToStudy(board);
  return withSimulator(scene.rule, rest.signal, (simulator) =>
    claim === null
      ? identityOf(scene, { ...rest, since }, simulator)
      : testClaim(scene, claim, rest, simulator),
  );
}
