/** From a law of population to a verdict: what the engine is, what it sends out, and whether that is proved. */
import type { Work } from "../../base/work.ts";
import { leafPlacesOf } from "../../pattern/tree-measures.ts";
import { LIFE } from "../../rule/life.ts";
import type { Scene } from "../../scene/scene.ts";
import { isMoving, isSameVelocity, lcm, type Velocity } from "../motion/motion.ts";
import type { ObjectCount } from "../objects/counting.ts";
import type { Simulator } from "../running/simulator.ts";
import type { Species } from "../shapes/species.ts";
import type { Law } from "./breach.ts";
import { linearCode } from "./code.ts";
import { populationsAfter, type PopulationRecord } from "./law.ts";
import { engineCandidatesOf, isAlone, type EngineCandidate, motionsOf, type Motions } from "./motions.ts";
import { productsOf, streamPeriodOf } from "./products.ts";
import { growsForEver } from "./proof.ts";

export interface Growth {
  /** The population grows as the generation to this power. */
  readonly order: 1 | 2;
  /** The mechanism's period, and its move in that time. Where there are several, their common period and no move. */
  readonly period: number;
  readonly dx: number | null;
  readonly dy: number | null;
  /** A multiple of `period`. From generation `from`, the population taken this often is a polynomial of degree `order`. */
  readonly populationPeriod: number;
  readonly from: bigint;
  /** False if it was only seen to hold. */
  readonly proved: boolean;
}

export interface Product extends Species {
  /** How many are made in each period. */
  readonly count: number;
}

export interface GrowingThing {
  readonly type: "gun" | "rake" | "puffer" | "linear" | "quadratic";
  readonly name: string | null;
  readonly apgcode: string;
  readonly growth: Growth;
  /** The ships that it sends out. */
  readonly emits?: readonly Product[];
  /** The still lifes and oscillators that it leaves. */
  readonly leaves?: readonly Product[];
  /** For a gun: the period of its streams, which is less than its own if it is a pseudo-period gun. */
  readonly streamPeriod?: number;
}

/** Leaves counted, over all generations, for a proof or a code. */
const MAX_COUNTED = 2 ** 28;
const MAX_PROOF_PERIODS = 512;

const canCount = ({ pattern }: Scene, generations: number): boolean =>
  leafPlacesOf(pattern.tree) * generations <= MAX_COUNTED;

/** The proof needs long streams, and so covers a late generation on. The record must then be brought up to that. */
function* isProved(
  law: Law,
  record: PopulationRecord,
  engineMove: Velocity,
  { moves }: Motions,
  simulator: Simulator,
): Work<boolean> {
  if (
    law.order !== 1 ||
    record.stride !== 1n ||
    record.populations.length < 2 * law.period ||
    record.scene.rule.topology
  )
    return false;
  const first = record.scene.generation;
  let { scene } = record;
  for (let periods = 8; periods <= MAX_PROOF_PERIODS; periods *= 2) {
    const length = (periods + 3) * engineMove.period;
    scene = yield* simulator.runner.run(scene, first + BigInt(periods * engineMove.period));
    if (!canCount(scene, length)) break;
    if (!(yield* growsForEver(scene, engineMove, moves, simulator))) continue;
    const values = [
      ...record.populations.slice(-2 * law.period),
      ...(yield* populationsAfter(record.scene, length, 1n, simulator)),
    ];
    return values.every(
      (value, t) =>
        t < 2 * law.period || value - 2 * values[t - law.period] + values[t - 2 * law.period] === 0,
    );
  }
  return false;
}

function* codeAndName(
  { order, period }: Law,
  scene: Scene,
  simulator: Simulator,
): Work<Pick<GrowingThing, "name" | "apgcode">> {
  if (order === 2 || !canCount(scene, 2 * period))
    return { name: null, apgcode: order === 2 ? "zz_QUADRATIC" : "zz_LINEAR" };
  const populations = yield* populationsAfter(scene, 2 * period + 4, 1n, simulator);
  const apgcode = linearCode(populations, period);
  if (scene.rule.text !== LIFE.text) return { name: null, apgcode };
  const { names } = simulator;
  return { name: names.ofCode(apgcode) ?? names.ofPopulations(populations, period), apgcode };
}

/** With one stream, either end could be the engine. It is the one that does not move as the stream does. */
function engineAmong(
  candidates: readonly EngineCandidate[],
  products: readonly ObjectCount[] | null,
): EngineCandidate | undefined {
  const isPassive = ({ move }: EngineCandidate): boolean =>
    products
      ? products.some(({ members }) => members.some(({ orbit }) => isSameVelocity(orbit, move)))
      : !isMoving(move);
  return candidates.find((candidate) => !isPassive(candidate)) ?? candidates.at(0);
}

function typeOf(
  engine: Velocity,
  moves: readonly Velocity[],
  products: readonly ObjectCount[] | null,
): GrowingThing["type"] {
  if (products?.every(({ species }) => isMoving(species))) return isMoving(engine) ? "rake" : "gun";
  // What is left behind stays only if nothing follows to burn it.
  return isMoving(engine) && moves.some((move) => !isMoving(move)) ? "puffer" : "linear";
}

function listProducts(
  products: readonly ObjectCount[],
  share: number,
): Pick<GrowingThing, "emits" | "leaves"> {
  const all = products.map(({ species, count }) => ({ ...species, count: count / share }));
  const emits = all.filter(isMoving);
  const leaves = all.filter((one) => !isMoving(one));
  return { ...(emits.length > 0 && { emits }), ...(leaves.length > 0 && { leaves }) };
}

/** The likeliest engine of a growing board, and under linear growth what the board gains in one `move`. */
interface Engine extends EngineCandidate {
  readonly motions: Motions;
  readonly gains: readonly ObjectCount[] | null;
}

function* engineOf(motions: Motions, order: Law["order"], simulator: Simulator): Work<Engine | null> {
  const candidates = yield* engineCandidatesOf(motions, simulator);
  if (candidates.length === 0) return null;
  if (order === 2) return { ...candidates[0], motions, gains: null };
  const gains = yield* productsOf(motions, candidates[0].move, simulator);
  return { ...engineAmong(candidates, gains)!, motions, gains };
}

/** How many of the engine's own periods there are in its move. */
const lapsOf = ({ move, least }: Engine): number => move.period / least.period;

/** Whether all the growth is this engine's work. One that makes a part of an object in each period has help. */
function* isSole(engine: Engine, order: Law["order"], simulator: Simulator): Work<boolean> {
  if (order === 2) return yield* isAlone(engine.move, engine.motions, simulator);
  return (engine.gains ?? []).every(({ count }) => count % lapsOf(engine) === 0);
}

/** What a sole engine of linear growth is called, and what it makes. */
function outputOf(engine: Engine): Pick<GrowingThing, "type" | "emits" | "leaves" | "streamPeriod"> {
  const { least, motions, gains } = engine;
  const type = typeOf(least, motions.moves, gains);
  if (!gains || type === "linear") return { type };
  const products = listProducts(gains, lapsOf(engine));
  if (type !== "gun") return { type, ...products };
  const ships = gains.flatMap(({ members }) => members);
  return { type, ...products, streamPeriod: streamPeriodOf(ships, least.period, motions) };
}

/** `record` ends in `law`. Null if the board breaks it later. */
export function* studyGrowth(
  start: Scene,
  record: PopulationRecord,
  law: Law,
  simulator: Simulator,
): Work<{ thing: GrowingThing; motions: Motions | null } | null> {
  const { scene } = record;
  const { order, from } = law;
  if (!(yield* record.isUpheld(law, start, "brief"))) return null;
  const motions = yield* motionsOf(scene, law.period, simulator);
  const engine = motions && (yield* engineOf(motions, order, simulator));
  const proved = engine !== null && (yield* isProved(law, record, engine.move, engine.motions, simulator));
  if (!proved && !(yield* record.isUpheld(law, start, "thorough"))) return null;

  const sole = engine && (yield* isSole(engine, order, simulator)) ? engine : null;
  const { period, dx, dy } = sole?.least ?? { period: law.period, dx: null, dy: null };
  const { type, ...output } =
    order === 1 && sole
      ? outputOf(sole)
      : { type: order === 1 ? ("linear" as const) : ("quadratic" as const) };
  const growth = { order, period, dx, dy, populationPeriod: lcm(period, law.period), from, proved };
  return { thing: { type, ...(yield* codeAndName(law, scene, simulator)), growth, ...output }, motions };
}
