import type { Rule } from "../../rule/rule.ts";
import type { Velocity } from "../motion/motion.ts";
import type { Extent } from "../motion/paths.ts";
import { joinCells, joinExtents, type CellList } from "./cell-list.ts";

/** Whether a generation is even or odd. It is always 0, unless the rule's background alternates. */
export type Parity = 0 | 1;

/** A rule, as it acts on cells that are far from any edge. */
export interface ListStepper {
  readonly rule: Rule;
  /** 2 if the background alternates, so that only generations of equal parity can be compared; otherwise 1. */
  readonly beat: 1 | 2;
  /** The next generation of cells that are `elapsed` generations past one of the given parity. */
  step(cells: CellList, parity: Parity, elapsed?: number): CellList;
}

/** The whole life of a shape that repeats. Coordinates count from the first cell of phase 0. */
export interface Orbit extends Velocity {
  /** Every `stride`-th phase, from phase 0. Only a very large orbit skips any. Read them with `phaseOf`. */
  readonly keptPhases: readonly CellList[];
  readonly stride: number;
  readonly physics: ListStepper;
  /** The parity of the generations in which it is in phase 0. */
  readonly parity: Parity;
  /** Holds every phase, if it glides along at the orbit's velocity. */
  readonly hull: Extent;
  /** The mean position of the cells over a period, which glides along likewise. */
  readonly centre: readonly [x: number, y: number];
}

/** The most cells kept for the phases of one orbit. */
export const MAX_ORBIT_CELLS = 2 ** 22;

export function phaseOf({ keptPhases, stride, physics, parity }: Orbit, phase: number): CellList {
  let cells = keptPhases[Math.floor(phase / stride)];
  for (let t = phase - (phase % stride); t < phase; t++) cells = physics.step(cells, parity, t);
  return cells;
}

export function* phasesOf({ keptPhases, stride, physics, parity, period }: Orbit): Generator<CellList> {
  for (let t = 0, cells = keptPhases[0]; t < period; t++) {
    cells = t % stride === 0 ? keptPhases[t / stride] : physics.step(cells, parity, t - 1);
    yield cells;
  }
}

const grounds = new WeakMap<Orbit, CellList>();

/** Every cell that some phase has. */
export function groundOf(orbit: Orbit): CellList {
  if (!grounds.has(orbit)) grounds.set(orbit, joinCells([...phasesOf(orbit)]));
  return grounds.get(orbit)!;
}

export interface Outline {
  readonly extent: Extent;
  readonly centroid: readonly [x: number, y: number];
}

/** Takes the steady motion out of the outlines of the phases. */
export function glideAlong(
  outlines: readonly Outline[],
  { period, dx, dy }: Velocity,
): Pick<Orbit, "hull" | "centre"> {
  const centre: [number, number] = [0, 0];
  const extents = outlines.map(({ extent: { left, top, right, bottom }, centroid: [x, y] }, t) => {
    const glideX = (dx * t) / period;
    const glideY = (dy * t) / period;
    centre[0] += (x - glideX) / period;
    centre[1] += (y - glideY) / period;
    return {
      left: Math.floor(left - glideX),
      top: Math.floor(top - glideY),
      right: Math.ceil(right - glideX),
      bottom: Math.ceil(bottom - glideY),
    };
  });
  return { hull: extents.reduce(joinExtents), centre };
}
