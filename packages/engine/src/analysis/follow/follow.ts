/** Following as one call, for the command line and the library. */
import type { Box } from "../../base/box.ts";
import { FarlifeError } from "../../base/errors.ts";
import { toBigInt, toCount, type Integer } from "../../base/numbers.ts";
import { checkOptions, type OptionTypes } from "../../base/options.ts";
import { showValue } from "../../base/text.ts";
import { inSlices, type Work } from "../../base/work.ts";
import type { Cell } from "../../pattern/pattern.ts";
import { withinBoard, type Scene, type SceneInput } from "../../scene/scene.ts";
import { toScene } from "../../scene/to-scene.ts";
import type { Velocity } from "../motion/motion.ts";
import { sceneWithoutMarks } from "../shapes/live-cells.ts";
import { speciesOf } from "../shapes/species.ts";
import { runnersFor } from "./board-copy.ts";
import { describeEnding } from "./endings.ts";
import { shipHolding } from "./pick.ts";
import { SignalTracer } from "./signal-tracer.ts";
import { flightOf } from "./stages.ts";

export interface FollowOptions {
  /** Any cell of the ship. */
  readonly at: Cell<Integer>;
  /** How many generations to follow it for. */
  readonly generations?: Integer;
  readonly signal?: AbortSignal;
  readonly onProgress?: (generation: bigint) => void;
}

/** One free flight, from its first generation to its last. */
export interface FollowedLeg extends Velocity {
  readonly from: bigint;
  readonly to: bigint;
  readonly apgcode: string;
  readonly name: string | null;
  /** Only on a leg where the signal is the lack of this ship in a stream. */
  readonly gap?: true;
}

export interface Followed {
  readonly generation: bigint;
  /** The smallest box around the signal, or null once it has ended. */
  readonly box: Box | null;
  /** The first generation without the signal, and what came of it, such as "was eaten". Null while it lasts. */
  readonly endedAt: bigint | null;
  readonly ending: string | null;
  /** The loop that it has been round and is still in. A lap of (dx, dy) other than (0, 0) carries it along. */
  readonly loop: {
    readonly from: bigint;
    readonly period: bigint;
    readonly dx: bigint;
    readonly dy: bigint;
  } | null;
  /** The first thousand. */
  readonly legs: readonly FollowedLeg[];
}

const MAX_LEGS = 1000;

const OPTION_TYPES: OptionTypes<FollowOptions> = {
  at: "any",
  generations: "any",
  signal: "signal",
  onProgress: "function",
};

function toCell(at: unknown): Cell {
  if (!Array.isArray(at) || at.length !== 2)
    throw new FarlifeError("input", `at must be a cell of the ship, as [x, y], not ${showValue(at)}`);
  return [toBigInt(at[0], "x"), toBigInt(at[1], "y")];
}

/** A tracer for the ship that has a cell. It throws if no ship has. */
export async function traceShipAt(board: Scene, cell: Cell, signal?: AbortSignal): Promise<SignalTracer> {
  const start = withinBoard(board);
  const scene = sceneWithoutMarks(start);
  const runners = await runnersFor(start);
  const place = `(${cell.join(", ")})`;
  if (!scene.pattern.has(...cell))
    throw new FarlifeError("input", `there is no live cell at ${place} to follow`);
  const ship = await inSlices(shipHolding(scene, cell, runners.simulator.physics), signal);
  if (!ship)
    throw new FarlifeError("input", `the cell at ${place} is not part of a spaceship in free flight`);
  return new SignalTracer(flightOf({ ship, isGap: false }, scene.generation), scene, runners);
}

function* report(
  tracer: SignalTracer,
  generation: bigint,
  onProgress?: (at: bigint) => void,
): Work<Followed> {
  const { route, simulator } = tracer;
  for (const _ of tracer.traceTo(generation)) {
    onProgress?.(route.clamp(generation));
    yield;
  }
  const legs: FollowedLeg[] = [];
  for (const { ship, isGap, from, to } of route.legs(generation)) {
    const { apgcode, name, period, dx, dy } = yield* speciesOf(ship.orbit, simulator.names);
    legs.push({ from, to, apgcode, name, period, dx, dy, ...(isGap && { gap: true }) });
    if (legs.length === MAX_LEGS) break;
  }
  const ending = route.ending && route.ending.generation <= generation ? route.ending : null;
  const loop = ending ? null : route.loopAt(generation);
  const { generations: period = 0n, dx = 0n, dy = 0n } = loop?.lap ?? {};
  return {
    generation,
    box: ending ? null : route.boxAt(generation),
    endedAt: ending?.generation ?? null,
    ending: ending && describeEnding(ending),
    loop: loop && loop.from <= generation ? { from: loop.from - period, period, dx, dy } : null,
    legs,
  };
}

/** Follows a ship's signal through whatever it meets, on a copy of the scene. */
export async function follow(input: SceneInput, options: FollowOptions): Promise<Followed> {
  const { at, generations, signal, onProgress } = checkOptions(options, OPTION_TYPES, "follow");
  const scene = toScene(input);
  const count = toCount(generations ?? 0n, "the number of generations");
  const generation = toCount(scene.generation + count, "the generation");
  const tracer = await traceShipAt(scene, toCell(at), signal);
  return inSlices(report(tracer, generation, onProgress), signal);
}
