/**
 * Steps a board with and without a signal, at the cost of the signal's surroundings alone.
 *
 * It copies a window of the board around the difference. Nothing outruns the rule's range, so with each generation
 * the window stays right in all but one more ring of cells, and a new one is taken when the difference nears that
 * ring. The board without the signal is never kept: beside the difference it is made afresh, and elsewhere it is the
 * same board.
 */
import { boxHolds, growBox, type Box } from "../../base/box.ts";
import type { Work } from "../../base/work.ts";
import { boardBox } from "../../rule/topology.ts";
import type { Extent } from "../motion/paths.ts";
import {
  boxOfExtent,
  cellsWithin,
  extentOf,
  growExtent,
  joinCells,
  listCells,
  withoutCells,
  type CellList,
} from "../shapes/cell-list.ts";
import type { BoardCopy } from "./board-copy.ts";
import { cellsOfDifference, type Difference } from "./difference.ts";

/** Gives a signal's next generation. */
export interface SignalStepper {
  step(): Work<Difference>;
}

/** The margin of a window, in multiples of the rule's range: the usual one, and the least that is worth taking. */
const MARGIN = 28;
const LEAST_MARGIN = 4;
/** A window that takes in the edges of a bounded board lasts this many generations. */
const EDGE_GENERATIONS = 8;

const holdsExtent = (outer: Extent, inner: Extent): boolean =>
  inner.left >= outer.left &&
  inner.top >= outer.top &&
  inner.right <= outer.right &&
  inner.bottom <= outer.bottom;

export class Comparison implements SignalStepper {
  readonly #board: BoardCopy;
  #difference: Difference;
  #window: CellList = [];
  /** Where the window is right. Null if there is none, or it takes in the edges. */
  #exact: Extent | null = null;
  #edgeGenerationsLeft = 0;
  #nextPaste: bigint | null = null;

  constructor(difference: Difference, board: BoardCopy) {
    this.#difference = difference;
    this.#board = board;
  }

  /** The difference must not be empty. */
  *step(): Work<Difference> {
    const { range } = this.#board.simulator.rule;
    const extent = extentOf(cellsOfDifference(this.#difference));
    const isCovered = this.#exact && holdsExtent(this.#exact, growExtent(extent, 2 * range));
    const isSpent = !isCovered && this.#edgeGenerationsLeft === 0;
    if (isSpent || this.#difference.generation === this.#nextPaste) yield* this.#takeWindow(extent);
    const [withSignal, without] = this.#exact ? this.#stepInTheOpen(extent) : this.#stepAtEdge();
    this.#difference = {
      generation: this.#difference.generation + 1n,
      origin: this.#difference.origin,
      present: withoutCells(withSignal, without),
      missing: withoutCells(without, withSignal),
    };
    return this.#difference;
  }

  #withoutSignal(cells: CellList): CellList {
    const { present, missing } = this.#difference;
    const rest = withoutCells(cells, present);
    return missing.length === 0 ? rest : joinCells([rest, missing]);
  }

  #stepInTheOpen(extent: Extent): [withSignal: CellList, without: CellList] {
    const { physics, rule } = this.#board.simulator;
    const parity = physics.parityOf(this.#difference.generation);
    const reached = growExtent(extent, rule.range);
    const without = this.#withoutSignal(cellsWithin(this.#window, growExtent(reached, rule.range)));
    this.#exact = growExtent(this.#exact!, -rule.range);
    this.#window = cellsWithin(physics.step(this.#window, parity), this.#exact);
    return [cellsWithin(this.#window, reached), cellsWithin(physics.step(without, parity), reached)];
  }

  #stepAtEdge(): [withSignal: CellList, without: CellList] {
    const { board, physics } = this.#board.simulator;
    const step = (cells: CellList): CellList => {
      if (cells.length === 0) return cells;
      board.load(cells, physics.parityOf(this.#difference.generation));
      board.advance(1);
      return board.cells();
    };
    const without = step(this.#withoutSignal(this.#window));
    this.#window = step(this.#window);
    this.#edgeGenerationsLeft--;
    return [this.#window, without];
  }

  *#takeWindow(extent: Extent): Work<void> {
    const { origin, generation } = this.#difference;
    const { range, topology } = this.#board.simulator.rule;
    this.#nextPaste = this.#board.nextPasteAfter(generation);
    this.#edgeGenerationsLeft = 0;
    for (let margin = MARGIN; margin >= LEAST_MARGIN; margin = Math.floor(margin * 0.7)) {
      this.#exact = growExtent(extent, Math.min(margin * range, margin + 8 * range));
      const box = boxOfExtent(this.#exact, origin);
      if (topology && !boxHolds(boardBox(topology), box)) continue;
      this.#window = listCells(yield* this.#board.cellsIn(box, generation), origin);
      return;
    }
    this.#exact = null;
    yield* this.#takeWindowWithEdges(boxOfExtent(extent, origin));
  }

  /** The signal may come out anywhere along the edges, however the board joins them, so they are all taken. */
  *#takeWindowWithEdges(bounds: Box): Work<void> {
    const { origin, generation } = this.#difference;
    const { range, topology } = this.#board.simulator.rule;
    const margin = BigInt((2 * EDGE_GENERATIONS + 2) * range);
    const around = growBox(bounds, margin);
    const whole = boardBox(topology!);
    const { x, width } = topology!.width === 0 ? around : whole;
    const { y, height } = topology!.height === 0 ? around : whole;
    const cells = yield* this.#board.cellsIn({ x, y, width, height }, generation);
    const inside = growBox(whole, -margin);
    const hasInside = inside.width > 0n && inside.height > 0n;
    this.#window = listCells(hasInside ? cells.erase(inside).union(cells.crop(around)) : cells, origin);
    this.#edgeGenerationsLeft = EDGE_GENERATIONS;
  }
}
