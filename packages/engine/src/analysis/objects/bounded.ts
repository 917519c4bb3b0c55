/**
 * The objects of a bounded board. Families are traced as on the open board, with a rim of copied cells standing for
 * what lies across each edge. A family that also lives on the open board is an object like any other. The rest lean
 * on an edge or go right round, as agars and wicks do.
 */
import { Pattern } from "../../pattern/pattern.ts";
import type { Topology } from "../../rule/rule.ts";
import type { Scene } from "../../scene/scene.ts";
import type { BoardObject } from "../shapes/board-object.ts";
import { countCells, extentOf, listCells, patternOfCells, type CellList } from "../shapes/cell-list.ts";
import { MAX_LISTED_CELLS } from "../shapes/chart.ts";
import { DisjointSets } from "../shapes/disjoint-sets.ts";
import { descend } from "../running/descent.ts";
import type { Simulator } from "../running/simulator.ts";
import { isMoving } from "../motion/motion.ts";
import type { Orbit } from "../shapes/orbit.ts";
import type { Work } from "../../base/work.ts";

type Point = [x: number, y: number];

/** Families are traced for two periods, within these bounds on generations and on cells stepped. */
const LEAST_WATCH = 8;
const LONGEST_WATCH = 1024;
const MAX_WORK = 2 ** 23;

class Surface {
  readonly #topology: Topology;
  readonly #left: number;
  readonly #top: number;

  constructor(topology: Topology) {
    this.#topology = topology;
    this.#left = -Math.floor(topology.width / 2);
    this.#top = -Math.floor(topology.height / 2);
  }

  /** How far a point is off the board. It is 0 on the outermost cells, and negative within them. */
  distanceOf(x: number, y: number): number {
    const along = (at: number, first: number, length: number): number =>
      length === 0 ? -Infinity : Math.max(first - at, at - first - length + 1);
    return Math.max(along(x, this.#left, this.#topology.width), along(y, this.#top, this.#topology.height));
  }

  /** Where a cell is seen from across the edges. */
  imagesOf(x: number, y: number): Point[] {
    const { kind, width, height, shiftX, shiftY, mirrorX, mirrorY } = this.#topology;
    if (kind === "plane") return [];
    const images: Point[] = [];
    const flippedX = 2 * this.#left + width - 1 - x;
    const flippedY = 2 * this.#top + height - 1 - y;
    // A shifted edge can bring the copy after the next one into view.
    for (const i of width === 0 ? [0] : shiftX === 0 ? [-1, 0, 1] : [-2, -1, 0, 1, 2]) {
      for (const j of height === 0 ? [0] : shiftY === 0 ? [-1, 0, 1] : [-2, -1, 0, 1, 2]) {
        if (i === 0 && j === 0) continue;
        const [across, down] =
          kind === "sphere"
            ? [i === 0 ? y : j === 0 ? flippedY : flippedX, j === 0 ? x : i === 0 ? flippedX : flippedY]
            : [
                mirrorX && j % 2 !== 0 ? flippedX + shiftX : x - j * shiftX,
                mirrorY && i % 2 !== 0 ? flippedY + shiftY : y - i * shiftY,
              ];
        images.push([across + i * width, down + j * height]);
      }
    }
    return images;
  }

  /** Whether an object that lives on the open board has room to do the same here. */
  holds(orbit: Orbit, x: number, y: number): boolean {
    const { left, top, right, bottom } = orbit.hull;
    const { kind, width, height } = this.#topology;
    if (kind === "plane")
      return (
        isMoving(orbit) ||
        Math.max(this.distanceOf(x + left, y + top), this.distanceOf(x + right, y + bottom)) <= 0
      );
    const { range } = orbit.physics.rule;
    return (width === 0 || right - left + range < width) && (height === 0 || bottom - top + range < height);
  }
}

/** Each cell's family after `generations`, as lists of cells. */
function* familiesOf(
  scene: Scene,
  generations: number,
  surface: Surface,
  { physics }: Simulator,
): Work<number[][]> {
  let cells = listCells(scene.pattern);
  let labels = Array.from({ length: countCells(cells) }, (_, i) => i + 1);
  const sets = new DisjointSets(labels.length + 1);
  const familyOf = (label: number): number => sets.rootOf(label);
  const merge = (families: Iterable<number>, heir: number, x: number, y: number): void => {
    if (surface.distanceOf(x, y) <= 0)
      for (const family of families) if (family !== 0) sets.join(heir, family);
  };
  const { range } = physics.rule;
  const rows = (): number[][] =>
    labels.map((label, i) => [cells[i * 3], cells[i * 3 + 1], cells[i * 3 + 2], label]);
  const keep = (kept: number[][]): void => {
    cells = kept.flatMap((row) => row.slice(0, 3));
    labels = kept.map((row) => row[3]);
  };
  for (let t = 0; t < generations; t++) {
    const own = rows();
    const rim = own
      .filter(([x, y]) => surface.distanceOf(x, y) > -range)
      .flatMap(([x, y, ...rest]) => surface.imagesOf(x, y).map((image) => [...image, ...rest]))
      .filter(([x, y]) => surface.distanceOf(x, y) <= range);
    keep([...own, ...rim].sort((a, b) => a[1] - b[1] || a[0] - b[0]));
    const parity = physics.parityOf(scene.generation + BigInt(t));
    ({ cells, labels } = yield* descend({ cells, labels }, { familyOf, merge }, parity, physics));
    keep(rows().filter(([x, y]) => surface.distanceOf(x, y) <= 0));
  }
  const families = new Map(labels.map((label) => [familyOf(label), [] as number[]]));
  for (const [x, y, state, label] of rows()) families.get(familyOf(label))!.push(x, y, state);
  return [...families.values()];
}

/** A family that lies across an edge, put together around its first cell. */
function joined(cells: CellList, surface: Surface): CellList {
  const gapOf = ([x, y]: Point): number => Math.hypot(x - cells[0], y - cells[1]);
  const nearest = (x: number, y: number): Point =>
    surface.imagesOf(x, y).reduce((best, image) => (gapOf(image) < gapOf(best) ? image : best), [x, y]);
  return listCells(patternOfCells(cells, nearest));
}

/**
 * `period` is that of the board, if it repeats. `bound` holds the families that are no objects of the open board, at
 * the generation of `later`. Null if the board has too many cells.
 */
export function* partsOfBoundedBoard(
  scene: Scene,
  period: number | null,
  simulator: Simulator,
): Work<{ objects: BoardObject[]; bound: Pattern[]; later: Scene } | null> {
  const { physics, runner } = simulator;
  const population = Number(scene.pattern.population);
  if (population > MAX_LISTED_CELLS) return null;
  const surface = new Surface(scene.rule.topology!);
  const wanted = Math.min(2 * (period ?? 32), LONGEST_WATCH, Math.floor(MAX_WORK / (population + 1)));
  const watch = Math.max(wanted, LEAST_WATCH);
  const generation = scene.generation + BigInt(watch);
  const objects: BoardObject[] = [];
  const bound: Pattern[] = [];
  for (const cells of yield* familiesOf(scene, watch, surface, simulator)) {
    const { left, top, right, bottom } = extentOf(cells);
    const isAtEdge =
      Math.max(surface.distanceOf(left, top), surface.distanceOf(right, bottom)) >= -physics.reach;
    let object: BoardObject | undefined;
    for (const shape of isAtEdge ? [joined(cells, surface), cells] : [cells]) {
      const longest = Math.min(period ?? watch, Math.ceil(MAX_WORK / 64 / countCells(shape)), LONGEST_WATCH);
      const orbit = yield* physics.orbitOf(shape, physics.parityOf(generation), longest);
      const fits =
        orbit && (period === null || period % orbit.period === 0) && surface.holds(orbit, shape[0], shape[1]);
      if (fits) object ??= { orbit, x: BigInt(shape[0]), y: BigInt(shape[1]), generation };
    }
    if (object) objects.push(object);
    else bound.push(patternOfCells(cells));
  }
  return { objects, bound, later: yield* runner.run(scene, generation) };
}
