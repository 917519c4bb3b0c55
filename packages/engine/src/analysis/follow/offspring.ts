import type { Work } from "../../base/work.ts";
import { descend } from "../running/descent.ts";
import type { Physics } from "../running/physics.ts";
import {
  boxOfExtent,
  countCells,
  extentOf,
  growExtent,
  indexOfCell,
  listCells,
  withoutCells,
  type CellList,
} from "../shapes/cell-list.ts";
import { DisjointSets } from "../shapes/disjoint-sets.ts";
import type { BoardCopy } from "./board-copy.ts";
import type { SignalStepper } from "./comparison.ts";
import { type Difference } from "./difference.ts";

/** How long offspring are followed, and the margin of the one window that they are followed in. */
export const OFFSPRING_GENERATIONS = 160;
const MARGIN = 192;

/**
 * For a ship that the machine around it cannot do without, so that everything would be different. Its signal is
 * taken to be the cells that descend from it and from whatever it met, less those that were there before.
 */
export class Offspring implements SignalStepper {
  readonly #physics: Physics;
  readonly #families: DisjointSets;
  /** The label of one of the signal's first cells. */
  readonly #own: number;
  readonly #bystanders: CellList;
  #board: { readonly cells: CellList; readonly labels: number[] };
  #difference: Difference;

  private constructor(start: Difference, cells: CellList, physics: Physics) {
    const { present } = start;
    const labels = Array.from({ length: countCells(cells) }, (_, i) => i + 1);
    this.#physics = physics;
    this.#families = new DisjointSets(labels.length + 1);
    this.#own = labels[indexOfCell(cells, present[0], present[1])];
    for (let i = 0; i < present.length; i += 3)
      this.#families.join(this.#own, labels[indexOfCell(cells, present[i], present[i + 1])]);
    this.#bystanders = withoutCells(cells, present);
    this.#board = { cells, labels };
    this.#difference = start;
  }

  /** `start` must have cells that are present. */
  static *of(start: Difference, board: BoardCopy): Work<Offspring> {
    const window = boxOfExtent(growExtent(extentOf(start.present), MARGIN), start.origin);
    const cells = listCells(yield* board.cellsIn(window, start.generation), start.origin);
    return new Offspring(start, cells, board.simulator.physics);
  }

  *step(): Work<Difference> {
    const { generation, origin } = this.#difference;
    const familyOf = (label: number): number => this.#families.rootOf(label);
    const merge = (families: Iterable<number>, heir: number): void => {
      for (const family of families) if (family !== 0) this.#families.join(heir, family);
    };
    const parity = this.#physics.parityOf(generation);
    this.#board = yield* descend(this.#board, { familyOf, merge }, parity, this.#physics);
    const { cells, labels } = this.#board;
    const own = familyOf(this.#own);
    const family = cells.filter((_, i) => familyOf(labels[Math.floor(i / 3)]) === own);
    const present = withoutCells(family, this.#bystanders);
    this.#difference = { generation: generation + 1n, origin, present, missing: [] };
    return this.#difference;
  }
}
