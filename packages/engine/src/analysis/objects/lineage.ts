/**
 * Finds the objects on a board by watching who affects whom.
 *
 * Every cell starts as a family of its own and hands its family on to its offspring. Two families merge when
 * their cells touch, or when together they decide a cell's fate otherwise than they would apart. A family that
 * comes back to an earlier shape, and does so again when run alone, is an object. The two
 * blocks of a bi-block never merge; the twelve bars of a pulsar do.
 *
 * Shapes are compared with those of a reference generation, which moves on at doubling intervals. That finds any
 * period, and lets a family first shed or regrow a detached spark.
 */
import type { Work } from "../../base/work.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import { isMoving, splitIntoLaps } from "../motion/motion.ts";
import { descend } from "../running/descent.ts";
import type { Physics } from "../running/physics.ts";
import type { BoardObject } from "../shapes/board-object.ts";
import {
  countCells,
  extentOf,
  filterCells,
  holdsCells,
  indexOfCell,
  type CellList,
} from "../shapes/cell-list.ts";
import type { Chart } from "../shapes/chart.ts";
import { DisjointSets } from "../shapes/disjoint-sets.ts";
import { phaseOf } from "../shapes/orbit.ts";

const FIRST_INTERVAL = 4;
const SPARK_REACH = 6;
/** What it costs to go through a stepper, in cells stepped by a table. */
const STEPPER_COST = { cell: 4, step: 512 };

/** The cells of one generation, with a digest of each family's shape that does not depend on its place. */
class Moment {
  readonly cells: CellList;
  readonly labels: number[];
  readonly elapsed: number;
  /** The families that have cells, as of the last `digest`. */
  families: number[] = [];

  constructor(cells: CellList, labels: number[], elapsed: number) {
    this.cells = cells;
    this.labels = labels;
    this.elapsed = elapsed;
  }

  /** Brings the labels up to date, and writes each family's digest. `firsts` is scratch space, left all zero. */
  digest(familyOf: (label: number) => number, digests: Int32Array, firsts: Int32Array): void {
    const { cells, labels } = this;
    const families: number[] = [];
    this.families = families;
    for (let i = 0; i < labels.length; i++) {
      const family = familyOf(labels[i]);
      labels[i] = family;
      if (firsts[family] === 0) {
        firsts[family] = i + 1;
        digests[family] = 0;
        families.push(family);
      }
      const first = firsts[family] * 3 - 3;
      const offset =
        ((cells[i * 3 + 1] - cells[first + 1]) << 19) +
        ((cells[i * 3] - cells[first]) << 8) +
        cells[i * 3 + 2];
      const mixed = Math.imul(digests[family] ^ offset, 0x9e3779b1);
      digests[family] = mixed ^ (mixed >>> 15);
    }
    for (const family of families) firsts[family] = 0;
  }
}

export class Lineage {
  /** The cells stepped so far. */
  work = 0;
  readonly #chart: Chart;
  readonly #generation: bigint;
  readonly #physics: Physics;
  readonly #families: DisjointSets;
  readonly #digests: Int32Array;
  readonly #referenceDigests: Int32Array;
  readonly #scratch: Int32Array;
  /** The families that repeat: each one's object, or null if it became that only after the start. */
  readonly #repeating = new Map<number, BoardObject | null>();
  /** Ships that went on to meet something, unless the two together proved to be a larger ship. */
  #disturbedShips: { family: number; ship: BoardObject }[] = [];
  #now: Moment;
  #reference: Moment;
  #referenceIsStale = true;

  constructor(chart: Chart, generation: bigint, physics: Physics) {
    const labels = Array.from({ length: countCells(chart.cells) }, (_, i) => i + 1);
    this.#chart = chart;
    this.#generation = generation;
    this.#physics = physics;
    this.#families = new DisjointSets(labels.length + 1);
    this.#digests = new Int32Array(labels.length + 1);
    this.#referenceDigests = new Int32Array(labels.length + 1);
    this.#scratch = new Int32Array(labels.length + 1);
    this.#now = new Moment(chart.cells, labels, 0);
    this.#reference = this.#now;
  }

  get elapsed(): number {
    return this.#now.elapsed;
  }

  get population(): number {
    return this.#now.labels.length;
  }

  get allRepeat(): boolean {
    return this.elapsed > 0 && this.#now.families.every((family) => this.#repeating.has(family));
  }

  /** The objects that were there from the start, and that nothing has disturbed so far. */
  get objects(): BoardObject[] {
    return [...this.#repeating.values()].filter((object) => object !== null);
  }

  /** The ships that were there from the start, whatever became of them. */
  get ships(): BoardObject[] {
    return [
      ...this.objects.filter(({ orbit }) => isMoving(orbit)),
      ...this.#disturbedShips.map(({ ship }) => ship),
    ];
  }

  /** The starting cells of each family that lives on but does not repeat. */
  get busyFamilies(): Pattern[] {
    const { cells } = this.#chart;
    const busy = new Map(
      this.#now.families
        .filter((family) => !this.#repeating.has(family))
        .map((family) => [family, [] as number[]]),
    );
    for (let i = 0; i < cells.length; i += 3)
      busy.get(this.#familyOf(i / 3 + 1))?.push(cells[i], cells[i + 1], cells[i + 2]);
    return [...busy.values()].map((own) => this.#chart.patternOf(own));
  }

  /** The starting cells that have had to do with the one at (x, y), which must be among them. */
  kinOf(x: bigint, y: bigint): Pattern {
    const { cells } = this.#chart;
    const familyAt = (column: number, row: number): number =>
      this.#familyOf(indexOfCell(cells, column, row) + 1);
    const living = new Set(this.#now.families);
    const point = [this.#chart.x.toChart(x), this.#chart.y.toChart(y)] as const;
    const gapTo = (column: number, row: number): number =>
      Math.max(Math.abs(column - point[0]), Math.abs(row - point[1]));
    // A spark belongs to the nearest lasting family that is still at work.
    let family = familyAt(...point);
    let nearest = living.has(familyAt(...point)) ? 0 : SPARK_REACH + this.#physics.reach;
    for (let i = 0; i < cells.length; i += 3) {
      const other = this.#familyOf(i / 3 + 1);
      const gap = gapTo(cells[i], cells[i + 1]);
      if (gap < nearest && living.has(other) && !this.#repeating.get(other)) {
        family = other;
        nearest = gap;
      }
    }
    const { left, top, right, bottom } = extentOf(
      filterCells(cells, (column, row) => familyAt(column, row) === family),
    );
    // A spark that died unmerged may yet have held back a birth that two other families, since merged, would cause.
    const isKin = (column: number, row: number): boolean =>
      familyAt(column, row) === family ||
      familyAt(column, row) === familyAt(...point) ||
      (!living.has(familyAt(column, row)) &&
        Math.max(left - column, column - right, top - row, row - bottom) <= this.#physics.reach);
    return this.#chart.patternOf(filterCells(cells, isKin));
  }

  *step(): Work<void> {
    const { cells, labels, elapsed } = this.#now;
    const parity = this.#physics.parityOf(this.#generation + BigInt(elapsed));
    const families = { familyOf: this.#familyOf, merge: this.#merge };
    const next = yield* descend({ cells, labels }, families, parity, this.#physics);
    this.#now = new Moment(next.cells, next.labels, elapsed + 1);
    this.work += this.#physics.tableAt(parity)
      ? labels.length
      : labels.length * STEPPER_COST.cell + STEPPER_COST.step;

    this.#now.digest(this.#familyOf, this.#digests, this.#scratch);
    const interval = this.elapsed - this.#reference.elapsed;
    if (interval % this.#physics.beat === 0) yield* this.#findReturns(interval);
    if (interval === this.#reference.elapsed + FIRST_INTERVAL) {
      this.#reference = this.#now;
      this.#referenceIsStale = true;
    }
  }

  readonly #familyOf = (label: number): number => this.#families.rootOf(label);

  readonly #merge = (families: Iterable<number>, heir: number): void => {
    for (const family of families) {
      if (family === 0) continue;
      const ship = this.#repeating.get(family);
      if (ship && isMoving(ship.orbit)) this.#disturbedShips.push({ family, ship });
      this.#families.join(heir, family);
      this.#repeating.delete(family);
    }
    this.#referenceIsStale = true;
  };

  *#findReturns(interval: number): Work<void> {
    if (this.#referenceIsStale) this.#reference.digest(this.#familyOf, this.#referenceDigests, this.#scratch);
    this.#referenceIsStale = false;
    const returned = new Map<number, number[]>();
    for (const family of this.#now.families) {
      if (this.#digests[family] === this.#referenceDigests[family] && !this.#repeating.has(family))
        returned.set(family, []);
    }
    if (returned.size === 0) return;

    const { cells, labels, elapsed } = this.#now;
    labels.forEach((family, i) =>
      returned.get(family)?.push(cells[i * 3], cells[i * 3 + 1], cells[i * 3 + 2]),
    );
    const generation = this.#generation + BigInt(elapsed);
    for (const [family, shape] of returned) {
      yield;
      const orbit = yield* this.#physics.orbitOf(shape, this.#physics.parityOf(generation), interval);
      if (!orbit) continue;
      const [laps, phase] = splitIntoLaps(BigInt(-elapsed), orbit.period);
      const startX = shape[0] + Number(laps) * orbit.dx;
      const startY = shape[1] + Number(laps) * orbit.dy;
      const object = holdsCells(this.#chart.cells, phaseOf(orbit, phase), startX, startY)
        ? { orbit, x: this.#chart.x.toBoard(shape[0]), y: this.#chart.y.toBoard(shape[1]), generation }
        : null;
      this.#repeating.set(family, object);
      if (object && isMoving(orbit))
        this.#disturbedShips = this.#disturbedShips.filter((part) => this.#familyOf(part.family) !== family);
    }
  }
}
