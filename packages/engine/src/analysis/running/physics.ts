import type { Slicer } from "../../base/slices.ts";
import { backgroundAt, steppingTable } from "../../rule/background.ts";
import { withTopology } from "../../rule/forms.ts";
import type { Rule } from "../../rule/rule.ts";
import {
  centroidOf,
  countCells,
  extentOf,
  isSameShape,
  listCells,
  moveCells,
  patternOfCells,
  type CellList,
} from "../shapes/cell-list.ts";
import { glideAlong, MAX_ORBIT_CELLS, type Orbit, type Outline } from "../shapes/orbit.ts";
import { Runner } from "./runner.ts";
import { stepInSlices, stepWithAges } from "./table-step.ts";

const cellsIn = (phases: readonly CellList[]): number =>
  phases.reduce((sum, phase) => sum + countCells(phase), 0);

/** What a rule does to shapes that are left alone, far from any edge. It remembers, since a board holds the same few many times. */
export class Physics {
  readonly rule: Rule;
  /** 2 if the background alternates, so that only generations of equal parity can be compared; otherwise 1. */
  readonly beat: 1 | 2;
  /** Cells this far apart still share a neighbour. */
  readonly reach: bigint;
  readonly #tables: readonly Uint8Array[] | null;
  /** For the rules that have no table. */
  #runner: Runner | undefined;
  readonly #orbits = new Map<string, Orbit>();
  #cellsKept = 0;

  constructor(rule: Rule) {
    this.rule = withTopology(rule, null);
    this.beat = backgroundAt(rule, 0) === backgroundAt(rule, 1) ? 1 : 2;
    this.reach = 2n * BigInt(rule.range);
    this.#tables = rule.family.kind === "two-state" ? [steppingTable(rule, 0), steppingTable(rule, 1)] : null;
  }

  parityOf(generation: bigint): 0 | 1 {
    return this.beat === 2 && generation % 2n !== 0n ? 1 : 0;
  }

  /** The table that steps on from `elapsed` generations after one of the given parity, if the rule has one. */
  tableAt(parity: 0 | 1, elapsed = 0): Uint8Array | undefined {
    return this.#tables?.[(parity + elapsed) & 1];
  }

  /** The next generation, in any rule. The rest is as for `tableAt`. */
  async step(cells: CellList, parity: 0 | 1, elapsed: number, slicer: Slicer): Promise<CellList> {
    const table = this.tableAt(parity, elapsed);
    if (table) return stepInSlices(cells, table, slicer);
    if (this.rule.family.kind === "generations") return stepWithAges(cells, this.rule, slicer);
    if (this.#runner?.slicer !== slicer) this.#runner = new Runner(slicer);
    const generation = BigInt((parity + elapsed) & 1);
    const scene = { pattern: patternOfCells(cells), rule: this.rule, generation };
    return listCells((await this.#runner.run(scene, generation + 1n)).pattern);
  }

  /** Null if the shape is not back within `maxPeriod` generations. */
  async orbitOf(cells: CellList, parity: 0 | 1, maxPeriod: number, slicer: Slicer): Promise<Orbit | null> {
    const first = moveCells(cells, -cells[0], -cells[1]);
    const key = `${parity} ${first.join()}`;
    const known = this.#orbits.get(key);
    if (known) return known;

    const outlines: Outline[] = [];
    let keptPhases: CellList[] = [];
    let [size, stride] = [0, 1];
    for (let phase = first, period = 1; period <= maxPeriod && phase.length > 0; period++) {
      outlines.push({ extent: extentOf(phase), centroid: centroidOf(phase) });
      if ((period - 1) % stride === 0) {
        keptPhases.push(phase);
        size += countCells(phase);
      }
      if (size > MAX_ORBIT_CELLS) {
        if (!this.#tables) return null;
        keptPhases = keptPhases.filter((_, i) => i % 2 === 0);
        [size, stride] = [cellsIn(keptPhases), stride * 2];
      }
      phase = await this.step(phase, parity, period - 1, slicer);
      if (period % this.beat !== 0 || !isSameShape(first, phase)) continue;
      // Adding 0 turns a negative zero into the plain one.
      const velocity = { period, dx: phase[0] + 0, dy: phase[1] + 0 };
      const orbit = {
        ...velocity,
        ...glideAlong(outlines, velocity),
        keptPhases,
        stride,
        physics: this,
        parity,
      };
      if ((this.#cellsKept += size) > MAX_ORBIT_CELLS) {
        this.#orbits.clear();
        this.#cellsKept = size;
      }
      this.#orbits.set(key, orbit);
      return orbit;
    }
    return null;
  }
}
