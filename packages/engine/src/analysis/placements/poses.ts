/** The distinct ways in which a piece can be held: each orientation in each phase. */
import type { Work } from "../../base/work.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import type { Simulator, SmallScene } from "../running/simulator.ts";
import { ORIENTATIONS } from "../motion/orientations.ts";
import { cellsOfObjects, type BoardObject } from "../shapes/board-object.ts";
import {
  countCells,
  extentOf,
  moveCells,
  orientCells,
  patternOfCells,
  type CellList,
} from "../shapes/cell-list.ts";
import { endingOf, type Ending } from "./ending.ts";

/** A piece that is not back within this many generations is tried only in its present phase. */
const MAX_PERIOD = 512;

export interface Pose {
  /** Their box has its corner at (0, 0). */
  readonly cells: CellList;
  readonly pattern: Pattern;
  readonly width: number;
  readonly height: number;
  /** The same cells in generation 0, if they repeat. */
  readonly object: BoardObject | null;
  /** What becomes of the piece alone in this orientation. Its places and times are those of the first phase. */
  readonly ending: Ending;
  /** Poses that are phases of one another have the same number. */
  readonly family: number;
}

/** The cells of a pose that repeats, some generations on. */
export const cellsOfPose = (object: BoardObject, elapsed: number): CellList =>
  cellsOfObjects([object], BigInt(elapsed), [0n, 0n]);

function toCorner(cells: CellList): CellList {
  const { left, top } = extentOf(cells);
  return moveCells(cells, -left, -top);
}

/** The cells as they are held, and then each later phase. A gun or a puffer has the phases of its engine. */
export function* phasesOfPiece(
  held: CellList,
  board: SmallScene,
  simulator: Simulator,
  { family = 0, most = MAX_PERIOD } = {},
): Work<Pose[]> {
  const { physics } = simulator;
  const parity = physics.parityOf(board.generation);
  const first = toCorner(held);
  const orbit = yield* physics.orbitOf(first, parity, MAX_PERIOD, 8 * countCells(first) + 100);
  const ending = yield* endingOf({ ...board, cells: first }, simulator);
  const period = orbit?.period ?? ending.growth?.period ?? 1;
  const count = period > MAX_PERIOD ? 1 : Math.min(period, most);
  const poses: Pose[] = [];
  let phase = first;
  for (let elapsed = 0; elapsed < count; elapsed++) {
    // Under a background that flashes, cells mean the same only every second generation.
    if (elapsed % physics.beat === 0) {
      const { left, top, right, bottom } = extentOf(phase);
      const cells = toCorner(phase);
      poses.push({
        cells,
        pattern: patternOfCells(cells),
        width: right - left + 1,
        height: bottom - top + 1,
        object: orbit && {
          orbit,
          x: BigInt(first[0] - left),
          y: BigInt(first[1] - top),
          generation: BigInt(-elapsed),
        },
        ending,
        family,
      });
    }
    phase = physics.step(phase, parity, elapsed);
    yield;
  }
  return poses;
}

/** Each orientation is run by itself, since a rule need not treat them alike. */
export function* posesOf(piece: CellList, board: SmallScene, simulator: Simulator): Work<Pose[]> {
  const poses = new Map<string, Pose>();
  let family = 0;
  for (const orientation of ORIENTATIONS[simulator.rule.grid].all) {
    const held = toCorner(orientCells(piece, orientation));
    if (poses.has(held.join())) continue;
    for (const pose of yield* phasesOfPiece(held, board, simulator, { family: family++ }))
      if (!poses.has(pose.cells.join())) poses.set(pose.cells.join(), pose);
  }
  return [...poses.values()];
}
