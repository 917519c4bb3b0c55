import { joinBoxes } from "../../base/box.ts";
import { FarlifeError } from "../../base/errors.ts";
import { toCount, type Integer } from "../../base/numbers.ts";
import { checkOptions } from "../../base/options.ts";
import { withTopology } from "../../rule/forms.ts";
import { LIFE } from "../../rule/parse.ts";
import { toScene, withinBoard, type Scene, type SceneInput } from "../../scene/scene.ts";
import { pathOf, type BoardObject } from "../shapes/board-object.ts";
import { listCells } from "../shapes/cell-list.ts";
import { countObjects, type CensusEntry } from "./census.ts";
import { describeGrowth, withCommas } from "./describe.ts";
import { factsOf, type Facts } from "./facts.ts";
import { fateOf, OPTION_TYPES, type AnalysisOptions } from "./fate.ts";
import type { GrowingThing } from "../growth/growth.ts";
import { createLab, type Lab } from "../running/lab.ts";
import { unmarked } from "../shapes/live-cells.ts";
import { commonPeriod } from "../objects/meetings.ts";
import { AT_REST, isMoving, isSameVelocity, type Velocity } from "../motion/motion.ts";
import { MAX_ORBIT_CELLS } from "../shapes/orbit.ts";
import { periodDividing } from "../running/recurrence.ts";
import { speciesOf, unspelled, type Species } from "../shapes/species.ts";
import { surveyOf, WORK } from "../objects/survey.ts";

export interface Identity extends Partial<
  Pick<GrowingThing, "growth" | "emits" | "leaves" | "streamPeriod">
> {
  readonly kind: Species["kind"] | "gun" | "dies" | "unknown";
  /** The finer verdict. What settles, or grows but is no gun, has the kind `unknown`. */
  readonly type: Identity["kind"] | GrowingThing["type"] | "settles";
  /** Null where the kind is `dies` or `unknown`. */
  readonly period: number | null;
  /** The move in one period; 0 for what stays in place. */
  readonly dx: number;
  readonly dy: number;
  readonly name: string | null;
  readonly apgcode: string | null;
  /** For a still life, oscillator or spaceship. */
  readonly facts?: Facts;
  /** For what dies: the first empty generation. */
  readonly diesAt?: bigint;
  /** For a pattern that only settles later than its own generation: when. */
  readonly settledAt?: bigint;
  /** For what settles: the generations that it takes, and the cells and objects that it has then. */
  readonly lifespan?: bigint;
  readonly finalPopulation?: bigint;
  readonly objects?: readonly CensusEntry[];
  /** Where the kind is `unknown`: why, as one line. */
  readonly reason?: string;
}

export interface IdentifyOptions extends AnalysisOptions {
  /** Tests this one period, at any size, in place of a search. */
  readonly period?: Integer;
}

const UNKNOWN: Identity = {
  kind: "unknown",
  type: "unknown",
  period: null,
  dx: 0,
  dy: 0,
  name: null,
  apgcode: null,
};
/** A claimed period may be a gun's or a puffer's. That takes a search, which is made only below these. */
const SMALL_CLAIM = { period: 2 ** 15, cells: 2 ** 15 };

/** A scene that repeats, as one still life, oscillator or ship. */
async function identifyRepeating(scene: Scene, velocity: Velocity, lab: Lab): Promise<Identity> {
  const { pattern, rule, generation } = scene;
  const { bounds, population } = pattern;
  if (!bounds) return { ...UNKNOWN, kind: "dies", type: "dies", diesAt: generation };
  const { physics, slicer } = lab;
  const isSpelled =
    !rule.topology &&
    population * BigInt(velocity.period) <= MAX_ORBIT_CELLS &&
    bounds.width + bounds.height < 2 ** 24;
  const orbit =
    isSpelled &&
    (await physics.orbitOf(
      listCells(pattern, [bounds.x, bounds.y]),
      physics.parityOf(generation),
      velocity.period,
      slicer,
    ));
  const species = orbit ? await speciesOf(orbit, slicer) : unspelled(velocity, population);
  const { facts, populations } = await factsOf(scene, species, lab);
  const isNamedByRhythm = species.apgcode.startsWith("ov_") && rule.text === LIFE.text && populations;
  const name = isNamedByRhythm
    ? await (
        await import("../names/names.ts")
      ).nameByPopulations([...populations, ...populations, ...populations], species.period)
    : species.name;
  const { kind, period, dx, dy, apgcode } = species;
  return { kind, type: kind, period, dx, dy, name, apgcode, facts };
}

async function identifySettled(
  start: Scene,
  scene: Scene,
  objects: readonly BoardObject[],
  lab: Lab,
): Promise<Identity> {
  if (objects.length === 0) return identifyRepeating(scene, AT_REST, lab);
  const { generation, pattern } = scene;
  const isLate = generation > start.generation;
  const ending = async (): Promise<Partial<Identity>> => ({
    ...(isLate && { settledAt: generation }),
    lifespan: generation - start.generation,
    finalPopulation: pattern.population,
    objects: await countObjects(objects, lab),
  });
  const [{ orbit }] = objects;
  const period = commonPeriod(objects);
  if (objects.every((other) => isSameVelocity(other.orbit, orbit)) && period !== Infinity) {
    const velocity = {
      period,
      dx: orbit.dx * (period / orbit.period),
      dy: orbit.dy * (period / orbit.period),
    };
    return { ...(await identifyRepeating(scene, velocity, lab)), ...(isLate && (await ending())) };
  }
  const what = objects.some((other) => isMoving(other.orbit))
    ? "several objects that go their own ways"
    : "oscillators whose common period is over 2^53";
  const when = isLate ? `from generation ${withCommas(generation)} it is` : "it is";
  return { ...UNKNOWN, type: "settles", ...(await ending()), reason: `${when} ${what}; a census lists them` };
}

/** A ship that has a plain torus to itself is that ship, though the board is not back until it has gone right round. */
async function identifyShipOnTorus(scene: Scene, lab: Lab): Promise<Identity | null> {
  const { topology } = scene.rule;
  const { bounds, population } = scene.pattern;
  if (topology?.kind !== "torus" || !bounds || population > SMALL_CLAIM.cells) return null;
  const open = { ...scene, rule: withTopology(scene.rule, null) };
  const { objects, isSettled } = await surveyOf(open, { generations: 256, work: WORK.brief }, lab);
  if (!isSettled || !objects.every(({ orbit }) => isMoving(orbit) && isSameVelocity(orbit, objects[0].orbit)))
    return null;
  const { width, height } = objects.map((ship) => pathOf(ship, scene.generation).box).reduce(joinBoxes);
  const hasRoom =
    (topology.width === 0 || width <= topology.width) && (topology.height === 0 || height <= topology.height);
  return hasRoom ? identifySettled(open, open, objects, lab) : null;
}

async function search(start: Scene, options: AnalysisOptions, lab: Lab): Promise<Identity> {
  const ship = await identifyShipOnTorus(start, lab);
  if (ship) return ship;
  const fate = await fateOf(start, options, lab);
  const { scene } = fate;
  if (fate.is === "open") return { ...UNKNOWN, reason: fate.reason };
  if (fate.is === "settled") return identifySettled(start, scene, fate.objects, lab);
  if (fate.is === "growing") {
    const { thing } = fate;
    return thing.type === "gun"
      ? { ...UNKNOWN, kind: "gun", period: thing.growth.period, ...thing }
      : { ...UNKNOWN, ...thing, reason: `it grows for ever: ${describeGrowth(thing)}` };
  }
  const lifespan = scene.generation - start.generation;
  const { population } = scene.pattern;
  const isLate = lifespan > 0n && population > 0n;
  const ending = isLate && { settledAt: scene.generation, lifespan, finalPopulation: population };
  return { ...(await identifyRepeating(scene, fate.velocity, lab)), ...ending };
}

async function testClaim(scene: Scene, claim: bigint, options: AnalysisOptions, lab: Lab): Promise<Identity> {
  const period = Number(claim);
  if (period === 0 || !Number.isSafeInteger(period))
    throw new FarlifeError("input", `the period must be from 1 to 2^53 - 1, not ${claim}`);
  const velocity = await periodDividing(scene, period, lab, options.onProgress);
  if (velocity) return identifyRepeating(scene, velocity, lab);
  const isSmall = period <= SMALL_CLAIM.period && scene.pattern.population <= SMALL_CLAIM.cells;
  const found = isSmall ? await search(scene, options, lab) : UNKNOWN;
  if (found.growth && period % found.growth.period === 0) return found;
  return {
    ...UNKNOWN,
    reason: `it does not repeat after ${withCommas(period)} generation${period === 1 ? "" : "s"}`,
  };
}

/** Says what the whole pattern is, or what it becomes. */
export async function identify(input: SceneInput, options: IdentifyOptions = {}): Promise<Identity> {
  const { period, ...rest } = checkOptions(options, { ...OPTION_TYPES, period: "any" }, "identify");
  const scene = unmarked(withinBoard(toScene(input)));
  const lab = createLab(scene.rule, rest.signal);
  return period === undefined || period === null
    ? search(scene, rest, lab)
    : testClaim(scene, toCount(period, "the period"), rest, lab);
}
