/** What each cluster of cells does when left alone. Ash is made of the same few, so they are remembered. */
import {
  countCells,
  filterCells,
  isSameList,
  patternOfCells,
  type CellList,
  type Extent,
} from "../analysis/shapes/cell-list.ts";
import { countObjects } from "../analysis/verdict/census.ts";
import type { Lab } from "../analysis/running/lab.ts";
import { isMoving, isSameVelocity, type Velocity } from "../analysis/motion/motion.ts";
import { phaseOf, phasesOf, type Orbit } from "../analysis/shapes/orbit.ts";
import { islandsOf } from "../analysis/objects/pseudo-objects.ts";
import { surveyOf } from "../analysis/objects/survey.ts";
import { stepCells } from "../analysis/running/table-step.ts";
import { ROW } from "./dish.ts";
import type { Counted } from "./tally.ts";

const MAX_REMEMBERED_CELLS = 2 ** 19;
/** Cells this far apart still share a neighbour. */
const REACH = 2;

export interface Shape extends Velocity {
  /** As an orbit's: it counts from the first cell, and glides. */
  readonly hull: Extent;
  /** Of each phase. */
  readonly populations: readonly number[];
  /** What the census makes of it: a cluster may be several objects. */
  readonly objects: readonly Counted[];
}

export interface PlacedShape {
  readonly shape: Shape;
  readonly x: number;
  readonly y: number;
}

function keyOf(cells: readonly number[]): string {
  let key = "";
  for (const cell of cells)
    key += String.fromCharCode((cell - cells[0]) & (ROW - 1), (cell - cells[0]) >>> 16);
  return key;
}

function unpack(cells: readonly number[]): CellList {
  const list: number[] = [];
  for (const cell of cells)
    list.push(((cell % ROW) - (cells[0] % ROW)) | 0, (cell >>> 16) - (cells[0] >>> 16), 1);
  return list;
}

/** Around the middle of the packed range. */
function pack(list: CellList): number[] {
  const cells: number[] = [];
  for (let i = 0; i < list.length; i += 3) cells.push((list[i + 1] + ROW / 4) * ROW + list[i] + ROW / 4);
  return cells;
}

export class Shapes {
  readonly #known = new Map<string, Shape>();
  #cellsKept = 0;

  recall(cells: readonly number[]): Shape | undefined {
    return this.#known.get(keyOf(cells));
  }

  /** For cells at an even generation. Null if they are not back within `maxPeriod`. */
  async learn(cells: readonly number[], maxPeriod: number, lab: Lab): Promise<Shape | null> {
    const orbit = await lab.physics.orbitOf(unpack(cells), 0, maxPeriod, lab.slicer);
    if (!orbit) return null;
    const { period, dx, dy, hull } = orbit;
    const objects = await this.#objectsOf(orbit, lab);
    const shape = { period, dx, dy, hull, objects, populations: Array.from(phasesOf(orbit), countCells) };
    if ((this.#cellsKept += cells.length + period) > MAX_REMEMBERED_CELLS) {
      this.#known.clear();
      this.#cellsKept = 0;
    }
    this.#known.set(keyOf(cells), shape);
    return shape;
  }

  /** Most new clusters are only familiar objects that stand close, and those need no survey. */
  async #objectsOf(orbit: Orbit, lab: Lab): Promise<Counted[]> {
    const objects: Counted[] = [];
    const islands = looseIslandsOf(orbit);
    for (const island of islands ?? []) {
      const cells = pack(island);
      objects.push(...(this.recall(cells) ?? (await this.learn(cells, orbit.period, lab))!).objects);
    }
    if (islands) return objects;
    const scene = { pattern: patternOfCells(phaseOf(orbit, 0)), rule: lab.physics.rule, generation: 0n };
    const survey = await surveyOf(scene, { generations: 8 * orbit.period + 64, work: Infinity }, lab);
    const parts = survey.isSettled ? survey.objects : [{ orbit, x: 0n, y: 0n, generation: 0n }];
    return (await countObjects(parts, lab)).map(({ apgcode, name, count }) => ({ apgcode, name, count }));
  }
}

/** Phase 0 of each island, if there are several and each goes through the same phases alone. */
function looseIslandsOf(orbit: Orbit): CellList[] | null {
  if (isMoving(orbit)) return null;
  const phases = [...phasesOf(orbit)];
  const { count, islandAt } = islandsOf(phases);
  if (count < 2) return null;
  const islands: CellList[] = [];
  for (let island = 0; island < count; island++) {
    const own = phases.map((phase) => filterCells(phase, (x, y) => islandAt(x, y) === island));
    for (let t = 0; t < own.length; t++)
      if (!isSameList(stepCells(own[t], orbit.physics.tableAt(0, t)!), own[(t + 1) % own.length]))
        return null;
    islands.push(own[0]);
  }
  return islands;
}

/** Whether the hulls of two shapes, as they glide, are ever within reach of each other from now on. */
function mayMeet(a: PlacedShape, b: PlacedShape): boolean {
  const p = a.shape;
  const q = b.shape;
  // The extra half cell keeps rounding, and 0 / 0, out of it.
  const margin = REACH + 0.5;
  const across = p.dx / p.period - q.dx / q.period;
  const down = p.dy / p.period - q.dy / q.period;
  const atLeft = (b.x + q.hull.left - a.x - p.hull.right - margin) / across;
  const atRight = (b.x + q.hull.right - a.x - p.hull.left + margin) / across;
  const atTop = (b.y + q.hull.top - a.y - p.hull.bottom - margin) / down;
  const atBottom = (b.y + q.hull.bottom - a.y - p.hull.top + margin) / down;
  const first = Math.max(0, Math.min(atLeft, atRight), Math.min(atTop, atBottom));
  return first < Infinity && first <= Math.min(Math.max(atLeft, atRight), Math.max(atTop, atBottom));
}

/** For shapes that kept apart for `watched` generations, which is a period or more of each. */
export function stayApart(ash: readonly PlacedShape[], watched: number): boolean {
  const areInStep = (p: Shape, q: Shape): boolean =>
    isSameVelocity(p, q) && watched % p.period === 0 && watched % q.period === 0;
  return ash.every(
    (ship) =>
      !isMoving(ship.shape) ||
      ash.every((other) => other === ship || areInStep(ship.shape, other.shape) || !mayMeet(ship, other)),
  );
}
