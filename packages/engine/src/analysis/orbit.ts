import { backgroundAt, steppingTable } from "../rule/background.ts";
import type { Rule } from "../rule/rule.ts";
import type { Slicer } from "../slices.ts";
import {
  centroidOf,
  extentOf,
  isSameShape,
  joinExtents,
  moveCells,
  stepCells,
  type CellList,
  type Extent,
} from "./cell-list.ts";
import type { Velocity } from "./motion.ts";

/** The whole life of a shape that repeats. Coordinates count from the first cell of phase 0. */
export interface Orbit extends Velocity {
  readonly phases: readonly CellList[];
  /** The parity of the generations of phase 0. It is 0 unless the rule's background alternates. */
  readonly parity: 0 | 1;
  /** Holds every phase, if it glides along at the orbit's velocity. */
  readonly hull: Extent;
  /** The mean position of the cells over a period, which glides along likewise. */
  readonly centre: readonly [x: number, y: number];
}

/** The most cells kept for all the phases of one orbit, and for all the orbits that are remembered. */
export const MAX_ORBIT_CELLS = 2 ** 22;

export function orbitOfPhases(phases: readonly CellList[], dx: number, dy: number, parity: 0 | 1): Orbit {
  const period = phases.length;
  const centre: [number, number] = [0, 0];
  const extents = phases.map((phase, t) => {
    const [glideX, glideY] = [(dx * t) / period, (dy * t) / period];
    const [x, y] = centroidOf(phase);
    centre[0] += (x - glideX) / period;
    centre[1] += (y - glideY) / period;
    const { left, top, right, bottom } = extentOf(phase);
    return {
      left: Math.floor(left - glideX),
      top: Math.floor(top - glideY),
      right: Math.ceil(right - glideX),
      bottom: Math.ceil(bottom - glideY),
    };
  });
  return { period, dx, dy, phases, parity, hull: extents.reduce(joinExtents), centre };
}

/** What a rule does to shapes that are left alone. It remembers, since a board holds the same few many times. */
export class Physics {
  readonly rule: Rule;
  /** 2 if the background alternates, so that only generations of equal parity can be compared; otherwise 1. */
  readonly beat: 1 | 2;
  readonly #tables: readonly Uint8Array[];
  readonly #orbits = new Map<string, Orbit>();
  #cellsKept = 0;

  constructor(rule: Rule) {
    this.rule = rule;
    this.beat = backgroundAt(rule, 0) === backgroundAt(rule, 1) ? 1 : 2;
    this.#tables = [steppingTable(rule, 0), steppingTable(rule, 1)];
  }

  parityOf(generation: bigint): 0 | 1 {
    return this.beat === 2 && generation % 2n !== 0n ? 1 : 0;
  }

  /** The table that steps on from `elapsed` generations after one of the given parity. */
  tableAt(parity: 0 | 1, elapsed = 0): Uint8Array {
    return this.#tables[(parity + elapsed) & 1];
  }

  /** Null if the shape is not back within `maxPeriod` generations, or has too many cells to keep. */
  async orbitOf(cells: CellList, parity: 0 | 1, maxPeriod: number, slicer: Slicer): Promise<Orbit | null> {
    const first = moveCells(cells, -cells[0], -cells[1]);
    const key = `${parity} ${first.join()}`;
    const known = this.#orbits.get(key);
    if (known) return known;

    const phases: CellList[] = [];
    let size = 0;
    for (let phase = first; phases.length < maxPeriod && phase.length > 0; await slicer.pause()) {
      size += phase.length / 2;
      if (size > MAX_ORBIT_CELLS) return null;
      phases.push(phase);
      phase = stepCells(phase, this.tableAt(parity, phases.length - 1));
      if (phases.length % this.beat !== 0 || !isSameShape(first, phase)) continue;
      // Adding 0 turns a negative zero into the plain one.
      const orbit = orbitOfPhases(phases, phase[0] + 0, phase[1] + 0, parity);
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
