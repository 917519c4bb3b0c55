/** Finds the ships on a board, and puts them in order. */
import type { Cell } from "../../pattern/pattern.ts";
import type { Scene } from "../../scene/scene.ts";
import { courseOf, type BoardObject } from "../shapes/board-object.ts";
import { loadPhysics } from "../running/load-physics.ts";
import type { Physics } from "../running/physics.ts";
import { inSlices, type Work } from "../../base/work.ts";
import { sceneWithoutMarks } from "../shapes/live-cells.ts";
import { distanceBetween, isSameVelocity, offsetBetween, positionAt, type Course } from "../motion/motion.ts";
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

export const BRIEF: Effort = { generations: 256, work: 2 ** 19 };
export const THOROUGH: Effort = { generations: 512, work: 2 ** 22 };
/** Enough for ships of period 4 to shed their sparks and come round again. */
const MIN_GENERATIONS = 12;

export function* searchBoard(scene: Scene, near: Cell, effort: Effort, physics: Physics): Work<FoundShips> {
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
  const scene = sceneWithoutMarks(board);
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
