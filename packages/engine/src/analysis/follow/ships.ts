/** Finds the ships on a board, or the one that was clicked. */
import { maxBig, minBig } from "../../base/numbers.ts";
import { Pattern, type Cell } from "../../pattern/pattern.ts";
import type { Scene } from "../../scene/scene.ts";
import { clustersOf } from "../running/clusters.ts";
import { countCells, indexOfCell, listCells, type CellList } from "../shapes/cell-list.ts";
import { boxOfObject, courseOf, objectHolds, type BoardObject } from "../shapes/board-object.ts";
import { loadPhysics } from "../running/load-physics.ts";
import type { Physics } from "../running/physics.ts";
import { inSlices, type Work } from "../../base/work.ts";
import { unmarked } from "../shapes/live-cells.ts";
import {
  AT_REST,
  distanceBetween,
  distinctVelocities,
  isMoving,
  isSameVelocity,
  middleOfCell,
  offsetBetween,
  positionAt,
  type Course,
} from "../motion/motion.ts";
import { cellNear, sampleAround, samplesOfRim } from "../shapes/samples.ts";
import { surveyOf, type Effort } from "../objects/survey.ts";

export interface ShipSearch {
  /** Where to look, besides the rim, if the board is too large to search whole. */
  readonly near: Cell;
  /** Spends a few hundredths of a second at most, and so may miss ships of long period on a busy board. */
  readonly isBrief?: boolean;
  readonly signal?: AbortSignal;
}

export interface FoundShips {
  readonly ships: readonly BoardObject[];
  /** Those that met nothing for as long as they were watched. */
  readonly lasting: readonly BoardObject[];
  /** False if only parts of the board were searched. */
  readonly isComplete: boolean;
}

/** A ship with fewer cells is found whole around a click. */
export const LEAST_GIANT = 2048;

const BRIEF: Effort = { generations: 256, work: 2 ** 19 };
const THOROUGH: Effort = { generations: 512, work: 2 ** 22 };
/** Enough for ships of period 4 to shed their sparks and come round again. */
const MIN_GENERATIONS = 12;

function* searchBoard(scene: Scene, near: Cell, effort: Effort, physics: Physics): Work<FoundShips> {
  const maxCells = effort.work / MIN_GENERATIONS;
  const isComplete = scene.pattern.population <= maxCells;
  let { pattern } = scene;
  if (!isComplete) {
    const middle = sampleAround(pattern, cellNear(pattern, near)!, 4096, maxCells / 4);
    pattern = middle.union(yield* samplesOfRim(pattern, 1024, maxCells / 4));
  }
  const { ships, objects } = yield* surveyOf({ ...scene, pattern }, effort, physics);
  const undisturbed = new Set(objects);
  return { ships, lasting: ships.filter((ship) => undisturbed.has(ship)), isComplete };
}

export async function findShips(board: Scene, { near, isBrief, signal }: ShipSearch): Promise<FoundShips> {
  const scene = unmarked(board);
  return inSlices(
    searchBoard(scene, near, isBrief ? BRIEF : THOROUGH, await loadPhysics(scene.rule)),
    signal,
  );
}

/** An order that ships keep as they fly: clockwise by heading, then by speed, then from the rearmost forwards. */
export function compareCourses(a: Course, b: Course): number {
  if (!isSameVelocity(a, b)) {
    const speed = ({ dx, dy, period }: Course): number => Math.hypot(dx, dy) / period;
    return Math.atan2(a.dy, a.dx) - Math.atan2(b.dy, b.dx) || speed(a) - speed(b);
  }
  const from = positionAt(b, a.generation);
  const to = a;
  if (distanceBetween(from, to) < 1e-6) return 0;
  // In bigints, as ships can be further apart than a double can say. The fractions only break ties.
  const ahead = Number((to.x - from.x) * BigInt(a.dx) + (to.y - from.y) * BigInt(a.dy));
  const lead = ahead + (to.fx - from.fx) * a.dx + (to.fy - from.fy) * a.dy;
  const [x, y] = offsetBetween(from, to);
  return Math.abs(lead) > 1e-6 ? Math.sign(lead) : Math.sign(Math.abs(x) > 1e-6 ? x : y);
}

/** The ship that comes after `current` in a round of them all, or before it if `direction` is -1. */
export function shipAfter(
  ships: readonly BoardObject[],
  current: Course,
  direction: 1 | -1,
): BoardObject | undefined {
  const round = ships
    .map((ship) => ({ ship, course: courseOf(ship) }))
    .sort((a, b) => compareCourses(a.course, b.course) * direction);
  return (round.find(({ course }) => compareCourses(course, current) * direction > 0) ?? round.at(0))?.ship;
}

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
  const scene = unmarked(board);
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
  return { orbit, x: origin[0] + BigInt(cells[0]), y: origin[1] + BigInt(cells[1]), generation };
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
  const scene = unmarked(board);
  const cell = cellNear(scene.pattern, near);
  return cell ? inSlices(smallShipsNear(scene, cell, PICK_RADIUS, await loadPhysics(scene.rule))) : [];
}
