/** Finds the ship that was clicked, or named by one of its cells. */
import { maxBig, minBig } from "../../base/numbers.ts";
import { Pattern, type Cell } from "../../pattern/pattern.ts";
import type { Scene } from "../../scene/scene.ts";
import { clustersOf } from "../running/clusters.ts";
import { countCells, indexOfCell, listCells, type CellList } from "../shapes/cell-list.ts";
import {
  boxOfObject,
  courseOf,
  objectHolds,
  objectOfCells,
  type BoardObject,
} from "../shapes/board-object.ts";
import { loadPhysics } from "../running/load-physics.ts";
import type { Physics } from "../running/physics.ts";
import { inSlices, type Work } from "../../base/work.ts";
import { sceneWithoutMarks } from "../shapes/live-cells.ts";
import {
  AT_REST,
  distanceBetween,
  distinctVelocities,
  isMoving,
  middleOfCell,
  positionAt,
} from "../motion/motion.ts";
import { cellNear, sampleAround } from "../shapes/samples.ts";
import { surveyOf, type Effort } from "../objects/survey.ts";

import { BRIEF, searchBoard, THOROUGH } from "./ships.ts";

/** A click: where it fell, the generation that was on screen, and how many cells it may be off by. */
export interface Aim {
  readonly cell: Cell;
  readonly generation: bigint;
  readonly tolerance: bigint;
}

/** The nearest ship within the tolerance, as things stood at the aim's generation. */
export function shipAimedAt(ships: readonly BoardObject[], aim: Aim): BoardObject | undefined {
  const [x, y] = aim.cell;
  let best: { ship: BoardObject; squaredGap: bigint; toCentre: number } | undefined;
  for (const ship of ships) {
    const box = boxOfObject(ship, aim.generation);
    const gapX = maxBig(0n, maxBig(box.x - x, x - box.x - box.width + 1n));
    const gapY = maxBig(0n, maxBig(box.y - y, y - box.y - box.height + 1n));
    const squaredGap = gapX ** 2n + gapY ** 2n;
    if (squaredGap > (best?.squaredGap ?? aim.tolerance ** 2n)) continue;
    const toCentre = distanceBetween(middleOfCell(x, y), positionAt(courseOf(ship), aim.generation));
    if (squaredGap !== best?.squaredGap || toCentre < best.toCentre) best = { ship, squaredGap, toCentre };
  }
  return best?.ship;
}

/** Around a click, room for the whole of a large ship and for the way that it has come since it was seen. */
const PICK_RADIUS = 192;
const PICK_CELLS = 2 ** 13;
const PICK_EFFORT: Effort = { generations: 256, work: 2 ** 20 };
/** If the board has run on further than this since it was seen, a ship may have left the ground around the click. */
const SHORT_DELAY = 64n;

/** The ship that a click was meant for, though the scene may be any number of generations past the one clicked on. */
export async function pickShip(
  board: Scene,
  aim: Aim,
  signal?: AbortSignal,
): Promise<BoardObject | undefined> {
  const scene = sceneWithoutMarks(board);
  const physics = await loadPhysics(scene.rule);
  const delay = maxBig(scene.generation, aim.generation) - minBig(scene.generation, aim.generation);
  const velocities = [AT_REST];
  if (delay > SHORT_DELAY) {
    const { ships } = await inSlices(searchBoard(scene, aim.cell, BRIEF, physics), signal);
    velocities.push(...distinctVelocities(ships.map(({ orbit }) => orbit)));
  }
  let pattern = Pattern.empty;
  for (const velocity of velocities) {
    const course = { ...middleOfCell(...aim.cell), ...velocity, generation: aim.generation };
    const { x, y } = positionAt(course, scene.generation);
    const cell = cellNear(scene.pattern, [x, y]);
    if (cell) pattern = pattern.union(sampleAround(scene.pattern, cell, PICK_RADIUS, PICK_CELLS));
  }
  const { ships } = await inSlices(surveyOf({ ...scene, pattern }, PICK_EFFORT, physics), signal);
  const small = await inSlices(smallShipsNear(scene, aim.cell, LONE.radius, physics), signal);
  const isNew = ({ x, y, generation }: BoardObject): boolean =>
    !ships.some((ship) => objectHolds(ship, [x, y], generation));
  return shipAimedAt([...ships, ...small.filter(isNew)], aim);
}

/** Most ships are small and of short period, and need no survey. The parts of one lie within `room` of each other. */
const LONE = { radius: 48, room: 5, period: 16 };

function* smallShipOf(
  cells: CellList,
  origin: Cell,
  generation: bigint,
  physics: Physics,
): Work<BoardObject | undefined> {
  const orbit = yield* physics.orbitOf(
    cells,
    physics.parityOf(generation),
    LONE.period,
    4 * countCells(cells),
  );
  if (!orbit || !isMoving(orbit)) return undefined;
  return objectOfCells(orbit, cells, origin, generation);
}

/** The clusters near a cell that are ships. Unlike a survey, it finds one that is about to hit something. */
export function* smallShipsNear(
  scene: Scene,
  cell: Cell,
  radius: number,
  physics: Physics,
): Work<BoardObject[]> {
  const { pattern, generation } = scene;
  const cells = listCells(sampleAround(pattern, cell, radius * physics.rule.range, PICK_CELLS), cell);
  const ships: BoardObject[] = [];
  for (const cluster of clustersOf(cells, physics.reach)) {
    const ship = yield* smallShipOf(cluster, cell, generation, physics);
    if (ship) ships.push(ship);
  }
  return ships;
}

/** The ship that has a live cell, on a scene with no marks. */
export function* shipHolding(scene: Scene, cell: Cell, physics: Physics): Work<BoardObject | undefined> {
  const { pattern, generation } = scene;
  const near = listCells(sampleAround(pattern, cell, LONE.radius * physics.rule.range, PICK_CELLS), cell);
  const clusterWithin = (reach: number): CellList =>
    clustersOf(near, reach).find((cluster) => indexOfCell(cluster, 0, 0) >= 0)!;
  const shipOf = (cells: CellList): Work<BoardObject | undefined> =>
    smallShipOf(cells, cell, generation, physics);
  const own = clusterWithin(physics.reach);
  const small = yield* shipOf(own);
  const crowd = clusterWithin(LONE.room * physics.rule.range);
  // A small ship may be the escort of a larger one.
  if (small && (crowd.length === own.length || !(yield* shipOf(crowd)))) return small;

  const holdsCell = (ship: BoardObject): boolean => objectHolds(ship, cell, generation);
  const sample = sampleAround(pattern, cell, PICK_RADIUS, PICK_CELLS);
  const { ships } = yield* surveyOf({ ...scene, pattern: sample }, PICK_EFFORT, physics);
  // A survey misses a ship that is about to hit something, or is larger than the sample or slower than the watch.
  return (
    ships.find(holdsCell) ??
    small ??
    (yield* shipOf(clusterWithin(physics.rule.range))) ??
    (yield* searchBoard(scene, cell, THOROUGH, physics)).ships.find(holdsCell)
  );
}

/** For a board where a survey finds none, because its ships never fly far. */
export async function smallShipsOn(board: Scene, near: Cell): Promise<BoardObject[]> {
  const scene = sceneWithoutMarks(board);
  const cell = cellNear(scene.pattern, near);
  return cell ? inSlices(smallShipsNear(scene, cell, PICK_RADIUS, await loadPhysics(scene.rule))) : [];
}
