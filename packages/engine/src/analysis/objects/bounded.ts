/**
 * The objects of a bounded board. Families are traced as on the open board, with a rim of copied cells standing for
 * what lies across each edge. A family that also lives on the open board is an object like any other. The rest lean
 * on an edge or go right round, as agars and wicks do.
 */
import type { Work } from "../../base/work.ts";
import { Pattern } from "../../pattern/pattern.ts";
import { withinBoard, type Scene } from "../../scene/scene.ts";
import { moveBetween } from "../../steppers/cycle.ts";
import { isMoving } from "../motion/motion.ts";
import { descend, type Labelled } from "../running/descent.ts";
import type { Physics } from "../running/physics.ts";
import { periodDividing } from "../running/recurrence.ts";
import type { Simulator } from "../running/simulator.ts";
import { cellsOfObjects, type BoardObject } from "../shapes/board-object.ts";
import {
  countCells,
  extentOf,
  filterCells,
  joinCells,
  listCells,
  patternOfCells,
  sortCells,
  type CellList,
} from "../shapes/cell-list.ts";
import { MAX_LISTED_CELLS } from "../shapes/chart.ts";
import { DisjointSets } from "../shapes/disjoint-sets.ts";
import { Surface } from "../shapes/surface.ts";

/** Families are traced for two periods, within these bounds on generations and on cells stepped. */
const LEAST_WATCH = 8;
const LONGEST_WATCH = 1024;
const MAX_WORK = 2 ** 23;
const MAX_SPAN = 2 ** 50;
/** The longest period of an object in plain ash. */
const PLAIN_PERIOD = 32;

/** The cells, with copies of those near an edge on the other side of it. */
function withRim({ cells, labels }: Labelled, surface: Surface, range: number): Labelled {
  const rim: number[] = [];
  const rimLabels: number[] = [];
  for (let i = 0; i < cells.length; i += 3) {
    if (surface.distanceOf(cells[i], cells[i + 1]) <= -range) continue;
    for (const [x, y] of surface.imagesOf(cells[i], cells[i + 1])) {
      if (surface.distanceOf(x, y) > range) continue;
      rim.push(x, y, cells[i + 2]);
      rimLabels.push(labels[i / 3]);
    }
  }
  if (rim.length === 0) return { cells, labels };
  // Labels are put in order by standing in for states.
  const asStates = (list: CellList, values: readonly number[]): CellList =>
    list.map((value, i) => (i % 3 === 2 ? values[(i - 2) / 3] : value));
  return {
    cells: joinCells([cells, sortCells(rim)]),
    labels: joinCells([asStates(cells, labels), sortCells(asStates(rim, rimLabels))]).filter(
      (_, i) => i % 3 === 2,
    ),
  };
}

function withoutRim({ cells, labels }: Labelled, surface: Surface): Labelled {
  const isOnBoard = (x: number, y: number): boolean => surface.distanceOf(x, y) <= 0;
  return {
    cells: filterCells(cells, isOnBoard),
    labels: labels.filter((_, i) => isOnBoard(cells[i * 3], cells[i * 3 + 1])),
  };
}

/** Each cell's family after `generations`, as lists of cells. */
function* familiesOf(
  scene: Scene,
  generations: number,
  surface: Surface,
  physics: Physics,
): Work<CellList[]> {
  const cells = listCells(scene.pattern);
  let board: Labelled = { cells, labels: Array.from({ length: countCells(cells) }, (_, i) => i + 1) };
  const sets = new DisjointSets(board.labels.length + 1);
  const familyOf = (label: number): number => sets.rootOf(label);
  const merge = (families: Iterable<number>, heir: number, x: number, y: number): void => {
    if (surface.distanceOf(x, y) <= 0)
      for (const family of families) if (family !== 0) sets.join(heir, family);
  };
  for (let t = 0; t < generations; t++) {
    const parity = physics.parityOf(scene.generation + BigInt(t));
    const rimmed = withRim(board, surface, physics.rule.range);
    board = withoutRim(yield* descend(rimmed, { familyOf, merge }, parity, physics), surface);
  }
  const families = new Map(board.labels.map((label) => [familyOf(label), [] as number[]]));
  board.labels.forEach((label, i) =>
    families.get(familyOf(label))!.push(...board.cells.slice(i * 3, i * 3 + 3)),
  );
  return [...families.values()];
}

/** A family that lies across an edge, put together around its first cell. */
function joined(cells: CellList, surface: Surface): CellList {
  return listCells(patternOfCells(cells, (x, y) => surface.nearestImageOf(x, y, [cells[0], cells[1]])));
}

export interface BoundedParts {
  readonly objects: BoardObject[];
  /** The families that are no objects of the open board, as they are at `generation`. */
  readonly bound: Pattern[];
  readonly generation: bigint;
}

/** The parts that show in `watch` generations, where none has a period over `longest`. */
function* partsAfter(
  scene: Scene,
  watch: number,
  period: number | null,
  longest: number,
  physics: Physics,
): Work<BoundedParts> {
  const surface = new Surface(scene.rule.topology!);
  const later = scene.generation + BigInt(watch);
  // After whole periods the board is as it was, and so no ship has to be traced back across an edge.
  const isBack = period !== null && watch % period === 0 && surface.isFinite;
  const generation = isBack ? scene.generation : later;
  function* objectOf(shape: CellList): Work<BoardObject | null> {
    const maxPeriod = Math.min(longest, Math.ceil(MAX_WORK / 64 / countCells(shape)));
    const orbit = yield* physics.orbitOf(shape, physics.parityOf(later), maxPeriod);
    const fits =
      orbit && (period === null || period % orbit.period === 0) && surface.holds(orbit, shape[0], shape[1]);
    return fits ? { orbit, x: BigInt(shape[0]), y: BigInt(shape[1]), generation } : null;
  }

  const parts: BoundedParts = { objects: [], bound: [], generation };
  for (const cells of yield* familiesOf(scene, watch, surface, physics)) {
    const { left, top, right, bottom } = extentOf(cells);
    const isAtEdge =
      Math.max(surface.distanceOf(left, top), surface.distanceOf(right, bottom)) >= -physics.reach;
    const object = (isAtEdge && (yield* objectOf(joined(cells, surface)))) || (yield* objectOf(cells));
    if (object) parts.objects.push(object);
    else parts.bound.push(patternOfCells(cells));
  }
  return parts;
}

/** Whether the ships go round the board in its period with no help, as they do unless something turns them. */
function* doShipsFlyFree(
  scene: Scene,
  period: number,
  { objects, generation }: BoundedParts,
  { runner }: Simulator,
): Work<boolean> {
  const ships = objects.filter(({ orbit }) => isMoving(orbit));
  if (ships.length === 0) return true;
  const surface = new Surface(scene.rule.topology!);
  const pattern = patternOfCells(cellsOfObjects(ships, generation, [0n, 0n]), (x, y) => surface.folded(x, y));
  const fleet = withinBoard({ pattern, rule: scene.rule, generation });
  return moveBetween(fleet, yield* runner.run(fleet, generation + BigInt(period))) !== null;
}

/** For cells whose coordinates are small numbers. */
function* partsNearOrigin(scene: Scene, period: number | null, simulator: Simulator): Work<BoundedParts> {
  const { physics, runner } = simulator;
  const population = Number(scene.pattern.population);
  const affordable = Math.max(LEAST_WATCH, Math.min(LONGEST_WATCH, Math.floor(MAX_WORK / (population + 1))));
  if (period === null) {
    const watch = Math.min(64, affordable);
    return yield* partsAfter(scene, watch, null, watch, physics);
  }
  // Most boards are plain ash, whose objects show at once, however long a glider takes to go round.
  const plain = yield* partsAfter(scene, LEAST_WATCH, period, Math.min(period, PLAIN_PERIOD), physics);
  if (plain.bound.length === 0 && (yield* doShipsFlyFree(scene, period, plain, simulator))) return plain;
  const least = (yield* periodDividing(scene, period, runner))!.period;
  const watch = Math.min(least * Math.max(2, Math.ceil(LEAST_WATCH / least)), affordable);
  return yield* partsAfter(scene, watch, least, Math.min(least, LONGEST_WATCH), physics);
}

/** `period` is any multiple of the board's, if it repeats. Null if the cells are too many or too far apart to list. */
export function* partsOfBoundedBoard(
  scene: Scene,
  period: number | null,
  simulator: Simulator,
): Work<BoundedParts | null> {
  const { pattern, rule } = scene;
  const { x = 0n, y = 0n, width = 0n, height = 0n } = pattern.bounds ?? {};
  if (pattern.population > MAX_LISTED_CELLS || width + height > MAX_SPAN) return null;
  // Along an endless side, the cells may lie at any distance.
  const dx = rule.topology!.width === 0 ? x : 0n;
  const dy = rule.topology!.height === 0 ? y : 0n;
  const { objects, bound, generation } = yield* partsNearOrigin(
    { ...scene, pattern: pattern.translate(-dx, -dy) },
    period,
    simulator,
  );
  return {
    objects: objects.map((object) => ({ ...object, x: object.x + dx, y: object.y + dy })),
    bound: bound.map((family) => family.translate(dx, dy)),
    generation,
  };
}
