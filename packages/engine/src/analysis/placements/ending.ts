/** What becomes of some cells, in the little detail that can be afforded for each of thousands of placements. */
import type { Work } from "../../base/work.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Growth } from "../growth/growth.ts";
import { clustersOf } from "../running/clusters.ts";
import type { Simulator, SmallScene } from "../running/simulator.ts";
import { objectOfCells, shiftObject, type BoardObject } from "../shapes/board-object.ts";
import { countCells, patternOfCells } from "../shapes/cell-list.ts";
import { censusOf, countObjects } from "../verdict/census.ts";
import { SmallRun } from "../verdict/small-run.ts";
import type { CensusEntry } from "../verdict/types.ts";

/** Cells that are still busy at either of these are left unsettled. */
export const RUN_LIMITS = { generations: 30_000, cells: 8192 };
/** On a board that is still busy, only objects of up to this period are picked out. */
const LOOSE_PERIOD = 4;

export interface Ending {
  readonly settledAt: bigint | null;
  /** The generation that was counted. */
  readonly generation: bigint;
  readonly objects: readonly CensusEntry[];
  /** The cells are exactly the entries' members, on an open board, so their whole future is arithmetic. */
  readonly isAsh: boolean;
  readonly growth?: Growth;
}

export const membersOf = ({ objects }: Ending): BoardObject[] => objects.flatMap(({ members }) => members);

export const patternOfSmall = ({ cells, origin }: Pick<SmallScene, "cells" | "origin">): Pattern =>
  patternOfCells(cells).translate(...origin);

/** The clusters that would repeat if they were alone. */
export function* looseObjectsOf(
  { cells, origin, generation }: SmallScene,
  { physics }: Simulator,
): Work<BoardObject[]> {
  const parity = physics.parityOf(generation);
  const objects: BoardObject[] = [];
  for (const cluster of clustersOf(cells, physics.reach)) {
    const orbit =
      physics.knownOrbitOf(cluster, parity, LOOSE_PERIOD) ??
      (yield* physics.orbitOf(cluster, parity, LOOSE_PERIOD));
    if (!orbit) continue;
    objects.push(objectOfCells(orbit, cluster, origin, generation));
  }
  return objects;
}

/** For a board that is given up while it is still busy. One that has exploded is not taken apart. */
export function* openEndingOf(scene: SmallScene, simulator: Simulator): Work<Ending> {
  const { generation, cells } = scene;
  const loose = countCells(cells) > RUN_LIMITS.cells ? [] : yield* looseObjectsOf(scene, simulator);
  const objects = yield* countObjects(loose, generation, simulator);
  return { settledAt: null, generation, objects, isAsh: false };
}

function* endingByCensus(start: SmallScene, simulator: Simulator): Work<Ending> {
  const scene: Scene = { pattern: patternOfSmall(start), rule: simulator.rule, generation: start.generation };
  const options = {
    maxGenerations: RUN_LIMITS.generations,
    isBrief: true,
    isKnownBusy: !scene.rule.topology,
  };
  const { settledAt, generation, objects, growth } = yield* censusOf(scene, options, simulator);
  const isAsh =
    settledAt !== null &&
    !scene.rule.topology &&
    objects.every(({ count, members }) => count === members.length);
  return { settledAt, generation, objects, isAsh, growth };
}

/** As a census, except that what is still chaotic at the limits is given up there. */
export function* endingOf(start: SmallScene, simulator: Simulator): Work<Ending> {
  const run = new SmallRun(start, simulator);
  const stop = yield* run.goOn(RUN_LIMITS);
  if (stop.type === "limit") return yield* openEndingOf(run.scene, simulator);
  if (stop.type !== "settled") return yield* endingByCensus(start, simulator);
  yield* run.rewindToSettling(stop.objects);
  const generation = start.generation + BigInt(run.elapsed);
  const objects = yield* countObjects(stop.objects, generation, simulator);
  return { settledAt: generation, generation, objects, isAsh: true };
}

/** The ending of the same cells, had they been moved by (dx, dy) and started `delay` generations later. */
export function* moveEnding(
  ending: Ending,
  { dx, dy, delay }: { dx: bigint; dy: bigint; delay: bigint },
  simulator: Simulator,
): Work<Ending> {
  const generation = ending.generation + delay;
  const members = membersOf(ending).map((member) => shiftObject(member, dx, dy, delay));
  const others = ending.objects.flatMap(({ apgcode, name, kind, period, sample, positions }) =>
    sample
      ? positions.map((position) => ({
          apgcode,
          name,
          kind,
          period,
          dx: position.dx,
          dy: position.dy,
          description: sample.description,
          pattern: sample.pattern.translate(
            position.x + dx - sample.pattern.bounds!.x,
            position.y + dy - sample.pattern.bounds!.y,
          ),
        }))
      : [],
  );
  const objects = yield* countObjects(members, generation, simulator, others);
  return { ...ending, settledAt: ending.settledAt === null ? null : generation, generation, objects };
}
