import type { Work } from "../../base/work.ts";
import { dependsOnParity, steppingTable } from "../../rule/background.ts";
import { withTopology } from "../../rule/forms.ts";
import type { Rule } from "../../rule/rule.ts";
import {
  centroidOf,
  countCells,
  extentOf,
  hashOfShape,
  isSameShape,
  moveCells,
  type CellList,
} from "../shapes/cell-list.ts";
import {
  glideAlong,
  MAX_ORBIT_CELLS,
  type ListStepper,
  type Orbit,
  type Outline,
  type Parity,
} from "../shapes/orbit.ts";
import { stepCells, stepWithAges } from "../shapes/table-step.ts";

export type ListStep = (cells: CellList, parity: Parity) => CellList;

/** The cells of all the orbits that are remembered, where each counts for `ORBIT_OVERHEAD` more than it has. */
const MAX_REMEMBERED_CELLS = 2 ** 19;
const ORBIT_OVERHEAD = 32;

const cellsIn = (phases: readonly CellList[]): number =>
  phases.reduce((sum, phase) => sum + countCells(phase), 0);

/** What a rule does to shapes that are left alone, far from any edge. It remembers, since boards hold the same few many times. */
export class Physics implements ListStepper {
  /** On the open board. */
  readonly rule: Rule;
  readonly beat: 1 | 2;
  /** Cells this far apart still share a neighbour. */
  readonly reach: number;
  readonly #tables: readonly Uint8Array[] | null;
  readonly #step: ListStep;
  /** By the hash of phase 0, plus its parity. */
  readonly #orbits = new Map<number, Orbit>();
  #cellsRemembered = 0;

  /** A rule is given either as tables for even and odd generations, if it has two states, or as a function. */
  constructor(rule: Rule, stepping: readonly Uint8Array[] | ListStep) {
    this.rule = withTopology(rule, null);
    this.beat = dependsOnParity(rule) ? 2 : 1;
    this.reach = 2 * rule.range;
    this.#tables = typeof stepping === "function" ? null : stepping;
    this.#step =
      typeof stepping === "function" ? stepping : (cells, parity) => stepCells(cells, stepping[parity]);
  }

  /** For a two-state or Generations rule, and null for any other. */
  static ofCommonRule(rule: Rule): Physics | null {
    const { kind } = rule.family;
    if (kind === "two-state") return new Physics(rule, [steppingTable(rule, 0), steppingTable(rule, 1)]);
    return kind === "generations" ? new Physics(rule, (cells) => stepWithAges(cells, rule)) : null;
  }

  parityOf(generation: bigint): Parity {
    return this.beat === 2 && generation % 2n !== 0n ? 1 : 0;
  }

  /** The table that steps on from a generation of the given parity, under a two-state rule of range 1. */
  tableAt(parity: Parity): Uint8Array | undefined {
    return this.#tables?.[parity];
  }

  step(cells: CellList, parity: Parity, elapsed = 0): CellList {
    return this.#step(cells, ((parity + elapsed) & 1) as Parity);
  }

  /** What `orbitOf` would give, if it has been asked about this shape before. */
  knownOrbitOf(cells: CellList, parity: Parity, maxPeriod: number): Orbit | undefined {
    const orbit = this.#orbits.get(hashOfShape(cells) + parity);
    const isIt = orbit?.parity === parity && isSameShape(orbit.keptPhases[0], cells);
    return isIt && orbit.period <= maxPeriod ? orbit : undefined;
  }

  /** The one period finder for shapes. Null if the shape is not back within `maxPeriod`, or outgrows `mostCells`. */
  *orbitOf(cells: CellList, parity: Parity, maxPeriod: number, mostCells = Infinity): Work<Orbit | null> {
    const known = this.knownOrbitOf(cells, parity, maxPeriod);
    if (known) return known;

    const first = moveCells(cells, -cells[0], -cells[1]);
    const outlines: Outline[] = [];
    let keptPhases: CellList[] = [];
    let size = 0;
    let stride = 1;
    let phase = first;
    for (let period = 1; period <= maxPeriod; period++) {
      if (phase.length === 0 || countCells(phase) > mostCells) break;
      outlines.push({ extent: extentOf(phase), centroid: centroidOf(phase) });
      if ((period - 1) % stride === 0) {
        keptPhases.push(phase);
        size += countCells(phase);
      }
      if (size > MAX_ORBIT_CELLS) {
        keptPhases = keptPhases.filter((_, i) => i % 2 === 0);
        size = cellsIn(keptPhases);
        stride *= 2;
      }
      phase = this.step(phase, parity, period - 1);
      yield;
      if (period % this.beat !== 0 || !isSameShape(first, phase)) continue;
      // Adding 0 turns a negative zero into the plain one.
      const dx = phase[0] + 0;
      const dy = phase[1] + 0;
      const { hull, centre } = glideAlong(outlines, { period, dx, dy });
      const orbit = { period, dx, dy, hull, centre, keptPhases, stride, physics: this, parity };
      this.#remember(orbit, size + ORBIT_OVERHEAD);
      return orbit;
    }
    return null;
  }

  #remember(orbit: Orbit, size: number): void {
    // A board of giants may keep a few of them.
    this.forgetIfOver(MAX_REMEMBERED_CELLS + 4 * size);
    this.#cellsRemembered += size;
    this.#orbits.set(hashOfShape(orbit.keptPhases[0]) + orbit.parity, orbit);
  }

  forgetIfOver(mostCells = MAX_REMEMBERED_CELLS): void {
    if (this.#cellsRemembered <= mostCells) return;
    this.#orbits.clear();
    this.#cellsRemembered = 0;
  }
}
