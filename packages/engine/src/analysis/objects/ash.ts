/**
 * Recognises ash, which is a board of nothing but objects, without running it. The cells are cut into clusters, and
 * each is looked up among the shapes that were met before. It is a short cut: what it cannot explain needs a survey.
 */
import type { Work } from "../../base/work.ts";
import { isMoving, isSameVelocity } from "../motion/motion.ts";
import { timesWithinReach, type Extent, type Mover } from "../motion/paths.ts";
import { clustersOf } from "../running/clusters.ts";
import type { Physics } from "../running/physics.ts";
import type { SmallScene } from "../running/simulator.ts";
import { shiftObject, type BoardObject } from "../shapes/board-object.ts";
import {
  areWithinReach,
  countCells,
  extentOf,
  filterCells,
  isSameList,
  joinCells,
  moveCells,
  patternOfCells,
  type CellList,
} from "../shapes/cell-list.ts";
import { DisjointSets } from "../shapes/disjoint-sets.ts";
import { groundOf, phaseOf, phasesOf, type Orbit, type Parity } from "../shapes/orbit.ts";
import { islandsOf, splitPseudoObjects } from "./counting.ts";
import { surveyOf } from "./survey.ts";

export type Ash =
  /** The objects will never meet. Pseudo-objects are split into their parts. */
  | { readonly type: "settled"; readonly objects: readonly BoardObject[] }
  /** There are only objects, but two will come close. They have done so after `wait` more generations. */
  | { readonly type: "passing"; readonly wait: number }
  | { readonly type: "unexplained" };

interface Cluster {
  readonly cells: CellList;
  /** Null if it does not repeat alone. */
  readonly orbit: Orbit | null;
  /** It counts from the first cell. */
  readonly mover: Mover;
}

/** A cluster that does not repeat is tried together with what lies this many times the usual reach from it. */
const WIDER_REACH = 4;
const MAX_JOININGS = 3;

function* studyCluster(cells: CellList, parity: Parity, maxPeriod: number, physics: Physics): Work<Cluster> {
  const mostCells = 4 * countCells(cells) + 64 * physics.reach ** 2;
  const orbit = yield* physics.orbitOf(cells, parity, maxPeriod, mostCells);
  const mover = orbit ?? { period: 1, dx: 0, dy: 0, hull: extentOf(moveCells(cells, -cells[0], -cells[1])) };
  return { cells, orbit, mover };
}

const sideOf = ({ left, top, right, bottom }: Extent): number => Math.max(right - left, bottom - top);

const isStillLife = ({ orbit }: Cluster): boolean => orbit?.period === 1 && orbit.dx === 0 && orbit.dy === 0;

/** For orbits of like velocity whose hulls are within reach. That of `b` counts from (x, y). */
function mayTouch(a: Orbit, b: Orbit, x: number, y: number, reach: number): boolean {
  return isMoving(a) || areWithinReach(groundOf(a), groundOf(b), x, y, reach);
}

/** Which clusters must be studied together, and how long it is until the first pass of two others is over. */
function findNeighbours(clusters: readonly Cluster[], reach: number): { sets?: DisjointSets; wait: number } {
  let sets: DisjointSets | undefined;
  let wait = Infinity;
  const xs = clusters.map(({ cells }) => cells[0]);
  const ys = clusters.map(({ cells }) => cells[1]);
  const moves = clusters.map(({ mover }) => isMoving(mover));
  const largest = clusters.reduce((most, { mover }) => Math.max(most, sideOf(mover.hull)), 0);
  /** Two clusters that stay in place are out of reach if their first cells are further apart than this. */
  const near = 2 * largest + reach * WIDER_REACH;
  for (let i = 0; i < clusters.length; i++) {
    const a = clusters[i];
    // Two still lifes are out of each other's reach, or they would be one cluster.
    if (isStillLife(a)) continue;
    // Clusters are in reading order, so one that stays in place has its neighbours close by in the list.
    const band = moves[i] ? Infinity : near;
    let j = i;
    while (j > 0 && ys[i] - ys[j - 1] <= band) j--;
    for (; j < clusters.length && ys[j] - ys[i] <= band; j++) {
      const x = xs[j] - xs[i];
      const y = ys[j] - ys[i];
      if (j === i || (Math.abs(x) > band && !moves[j])) continue;
      const b = clusters[j];
      const repeat = a.orbit !== null && b.orbit !== null;
      const times = timesWithinReach(a.mover, b.mover, x, y, repeat ? reach : reach * WIDER_REACH);
      if (!times) continue;
      if (repeat && !isSameVelocity(a.mover, b.mover)) wait = Math.min(wait, Math.ceil(times[1]));
      else if (times[0] === 0 && (!repeat || mayTouch(a.orbit, b.orbit, x, y, reach))) {
        sets ??= new DisjointSets(clusters.length);
        sets.join(i, j);
      }
    }
  }
  return { sets, wait };
}

/** Phase 0 of each island, if there are several and each goes through the same phases alone. */
function looseIslandsOf(orbit: Orbit): CellList[] | null {
  if (isMoving(orbit)) return null;
  const phases = [...phasesOf(orbit)];
  const { count, islandAt } = islandsOf(orbit);
  if (count < 2) return null;
  const islands: CellList[] = [];
  for (let island = 0; island < count; island++) {
    const own = phases.map((phase) => filterCells(phase, (x, y) => islandAt(x, y) === island));
    const livesAlone = own.every((phase, t) =>
      isSameList(orbit.physics.step(phase, orbit.parity, t), own[(t + 1) % own.length]),
    );
    if (!livesAlone) return null;
    islands.push(own[0]);
  }
  return islands;
}

const knownParts = new WeakMap<Orbit, readonly BoardObject[]>();

/** The objects in a cluster whose first cell is at (0, 0) in generation 0. */
function* partsOf(orbit: Orbit, physics: Physics): Work<readonly BoardObject[]> {
  if (knownParts.has(orbit)) return knownParts.get(orbit)!;
  const { period, parity } = orbit;
  const parts: BoardObject[] = [];
  // Most new clusters are only familiar objects that stand close, and those need no survey.
  const islands = looseIslandsOf(orbit);
  if (islands) {
    for (const island of islands) {
      const own = (yield* physics.orbitOf(island, parity, period))!;
      for (const part of yield* partsOf(own, physics))
        parts.push(shiftObject(part, BigInt(island[0]), BigInt(island[1]), 0n));
    }
  } else {
    const generation = BigInt(parity);
    const scene = { pattern: patternOfCells(phaseOf(orbit, 0)), rule: physics.rule, generation };
    const survey = yield* surveyOf(scene, { generations: 8 * period + 64, work: Infinity }, physics);
    const families = survey.isSettled ? survey.objects : [{ orbit, x: 0n, y: 0n, generation }];
    for (const part of yield* splitPseudoObjects(families, physics))
      parts.push(shiftObject(part, 0n, 0n, -generation));
  }
  knownParts.set(orbit, parts);
  return parts;
}

function* objectsOf(
  clusters: readonly Cluster[],
  { origin, generation }: SmallScene,
  physics: Physics,
): Work<BoardObject[]> {
  const objects: BoardObject[] = [];
  for (const { cells, orbit } of clusters) {
    const x = origin[0] + BigInt(cells[0]);
    const y = origin[1] + BigInt(cells[1]);
    const parts = knownParts.get(orbit!) ?? (yield* partsOf(orbit!, physics));
    if (parts.length === 1) objects.push({ orbit: orbit!, x, y, generation });
    else for (const part of parts) objects.push(shiftObject(part, x, y, generation));
  }
  return objects;
}

/** What the cells are on an open board, if no cluster has a period over `maxPeriod`. */
export function* ashOf(scene: SmallScene, maxPeriod: number, physics: Physics): Work<Ash> {
  const parity = physics.parityOf(scene.generation);
  let clusters: Cluster[] = [];
  for (const cells of clustersOf(scene.cells, physics.reach)) {
    const orbit = physics.knownOrbitOf(cells, parity, maxPeriod);
    clusters.push(
      orbit ? { cells, orbit, mover: orbit } : yield* studyCluster(cells, parity, maxPeriod, physics),
    );
  }
  for (let joinings = 0; joinings <= MAX_JOININGS; joinings++) {
    const { sets, wait } = findNeighbours(clusters, physics.reach);
    if (!sets) {
      if (clusters.some(({ orbit }) => !orbit)) break;
      if (wait < Infinity) return { type: "passing", wait };
      return { type: "settled", objects: yield* objectsOf(clusters, scene, physics) };
    }
    const groups = sets.group(clusters);
    if (groups.some((group) => group.length === 1 && !group[0].orbit)) break;
    clusters = [];
    for (const group of groups) {
      const cells = joinCells(group.map((cluster) => cluster.cells));
      clusters.push(group.length === 1 ? group[0] : yield* studyCluster(cells, parity, maxPeriod, physics));
    }
  }
  return { type: "unexplained" };
}
