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
  /** Its cells some generations on. Unless it repeats, this can only be asked for one generation after another. */
  cellsAt(elapsed: number): CellList;
  /** What becomes of the piece alone in this orientation. Its places and times are those of the first phase. */
  readonly ending: Ending;
  /** Poses that are phases of one another have the same number. */
  readonly family: number;
}

/**
 * The generations of a piece that does not repeat, which all its phases share. Each is worked out once, and is forgotten
 * when no phase can need it, so they must be asked for in order.
 */
class PieceRun {
  readonly #recent = new Map<number, CellList>();
  readonly #step: (cells: CellList, elapsed: number) => CellList;
  readonly #phases: number;
  #last = 0;

  constructor(first: CellList, phases: number, step: (cells: CellList, elapsed: number) => CellList) {
    this.#recent.set(0, first);
    this.#phases = phases;
    this.#step = step;
  }

  cellsAt(elapsed: number): CellList {
    for (; this.#last < elapsed; this.#last++) {
      this.#recent.set(this.#last + 1, this.#step(this.#recent.get(this.#last)!, this.#last));
      this.#recent.delete(this.#last - this.#phases);
    }
    return this.#recent.get(elapsed)!;
  }
}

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
  const run = new PieceRun(first, count, (cells, elapsed) => physics.step(cells, parity, elapsed));
  // Under a background that flashes, cells mean the same only every second generation.
  for (let phase = 0; phase < count; phase += physics.beat) {
    const { left, top, right, bottom } = extentOf(run.cellsAt(phase));
    const cells = toCorner(run.cellsAt(phase));
    const object = orbit && {
      orbit,
      x: BigInt(first[0] - left),
      y: BigInt(first[1] - top),
      generation: BigInt(-phase),
    };
    poses.push({
      cells,
      pattern: patternOfCells(cells),
      width: right - left + 1,
      height: bottom - top + 1,
      object,
      cellsAt: (elapsed) =>
        object
          ? cellsOfObjects([object], BigInt(elapsed), [0n, 0n])
          : moveCells(run.cellsAt(phase + elapsed), -left, -top),
      ending,
      family,
    });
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
