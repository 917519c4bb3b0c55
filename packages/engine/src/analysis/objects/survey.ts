import type { Work } from "../../base/work.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import type { Scene } from "../../scene/scene.ts";
import { explosionOf } from "../running/explosion.ts";
import type { Physics } from "../running/physics.ts";
import { areWholeBoard, type BoardObject } from "../shapes/board-object.ts";
import { Chart, MAX_LISTED_CELLS } from "../shapes/chart.ts";
import { Lineage } from "./lineage.ts";
import { firstMeeting, timeToProveApart } from "./meetings.ts";

/** How far ahead to look: it ends with whichever runs out first. */
export interface Effort {
  readonly generations: number;
  /** Cells stepped, over all generations. */
  readonly work: number;
}

/** Cells stepped in a survey: of a board that is plainly still changing, of any other, and of the last one. */
export const WORK = { brief: 2 ** 19, full: 2 ** 24, last: 2 ** 27 };

/** What is on a board at one generation. */
export interface Survey {
  /** The objects that stayed undisturbed for as long as they were watched. */
  readonly objects: readonly BoardObject[];
  /** Every ship, also those that went on to meet something. */
  readonly ships: readonly BoardObject[];
  /** The board is exactly `objects`, and they will never meet. */
  readonly isSettled: boolean;
  /** The watch ended for lack of work, before its generations were up. */
  readonly isOutOfWork?: boolean;
  /** If all that keeps it from being settled is a meeting too far off to watch: when that is. */
  readonly meetsAt?: bigint;
  /** The cells that had to do with the live cell at (x, y) while they were watched. */
  kinOf(x: bigint, y: bigint): Pattern;
  /** The cells of each thing that was still at work when the watch ended. */
  busyFamilies(): Pattern[];
}

/** Watches a board's future to find its objects. One with too many cells to list has none that can be found. */
export function* surveyOf(scene: Scene, effort: Effort, physics: Physics): Work<Survey> {
  const { pattern, generation } = scene;
  if (pattern.population > Math.min(MAX_LISTED_CELLS, effort.work))
    return { objects: [], ships: [], isSettled: false, kinOf: () => pattern, busyFamilies: () => [] };
  const lineage = new Lineage(yield* Chart.of(pattern), generation, physics);
  const result = (isSettled: boolean): Survey => ({
    objects: lineage.objects,
    ships: lineage.ships,
    isSettled,
    kinOf: (x, y) => lineage.kinOf(x, y),
    busyFamilies: () => lineage.busyFamilies,
  });

  const mostCells = Number(explosionOf(pattern));
  let nextVerdict = 1;
  while (lineage.elapsed < effort.generations && lineage.work < effort.work) {
    if (lineage.population > mostCells) break;
    yield* lineage.step();
    if (lineage.elapsed < nextVerdict || !lineage.allRepeat) continue;

    // Objects that are about to meet may be parts of a larger one, as a glider is of a loop: so watch them meet.
    const { objects } = lineage;
    nextVerdict = yield* timeToProveApart(objects);
    if (nextVerdict <= lineage.elapsed) {
      const meeting = yield* firstMeeting(objects, generation + BigInt(lineage.elapsed), physics);
      if (meeting === "never") return result(yield* areWholeBoard(objects, scene));
      if (meeting === "unknown") break;
      nextVerdict = Math.max(lineage.elapsed, Number(meeting - generation)) + 1;
      if (nextVerdict > effort.generations) return { ...result(false), meetsAt: meeting };
    }
    if (nextVerdict > effort.generations) break;
  }
  return { ...result(false), isOutOfWork: lineage.work >= effort.work };
}
