/** What can be counted of a soup that never settles: the ships that have left the rest of it behind. */
import { patternOfObjects, type BoardObject } from "../analysis/shapes/board-object.ts";
import { countCells, extentOf, listCells, type CellList, type Extent } from "../analysis/shapes/cell-list.ts";
import { countObjects } from "../analysis/verdict/census.ts";
import { splitOffEscapedShips } from "../analysis/objects/core.ts";
import type { Lab } from "../analysis/running/lab.ts";
import { isMoving } from "../analysis/motion/motion.ts";
import { surveyOf } from "../analysis/objects/survey.ts";
import type { Scene } from "../scene/scene.ts";
import type { Counted } from "./tally.ts";

const MAX_PERIOD = 48;
/** At range 1. */
const MAX_SHIP_CELLS = 128;
const ROW = 2 ** 24;
const SIDES: readonly ((extent: Extent) => number)[] = [
  ({ left }) => left,
  ({ top }) => top,
  ({ right }) => -right,
  ({ bottom }) => -bottom,
];

/** Cuts the board into squares, and joins those with cells that touch. So a ship keeps its sparks. */
function clumpsOf(cells: CellList, side: number): CellList[] {
  const squareAt = (i: number): number => Math.floor(cells[i + 1] / side) * ROW + Math.floor(cells[i] / side);
  const squares = new Map<number, number[] | null>();
  for (let i = 0; i < cells.length; i += 3) squares.set(squareAt(i), null);
  const clumps: number[][] = [];
  for (let i = 0; i < cells.length; i += 3) {
    if (!squares.get(squareAt(i))) {
      const clump = clumps[clumps.push([]) - 1];
      for (let shore = [squareAt(i)], square; (square = shore.pop()) !== undefined;) {
        if (squares.get(square) !== null) continue;
        squares.set(square, clump);
        for (const row of [square - ROW, square, square + ROW]) shore.push(row - 1, row, row + 1);
      }
    }
    squares.get(squareAt(i))!.push(cells[i], cells[i + 1], cells[i + 2]);
  }
  return clumps;
}

/** Works inwards from each side as far as the first clump that is no ship, so the explosion itself is never run. */
async function shipsOnRim(
  { pattern, rule, generation }: Scene,
  { physics, slicer }: Lab,
): Promise<BoardObject[]> {
  const clumps = clumpsOf(listCells(pattern), 2 * rule.range + 1).map((cells) => ({
    cells,
    extent: extentOf(cells),
  }));
  const ships = new Map<CellList, BoardObject>();
  for (const depthOf of SIDES) {
    for (const { cells } of clumps.toSorted((a, b) => depthOf(a.extent) - depthOf(b.extent))) {
      if (countCells(cells) > MAX_SHIP_CELLS * rule.range ** 2) break;
      const orbit = await physics.orbitOf(cells, physics.parityOf(generation), MAX_PERIOD, slicer);
      // A longer period comes only from memory, and a count must not depend on the soups that went before.
      if (!orbit || orbit.period > MAX_PERIOD || !isMoving(orbit)) break;
      ships.set(cells, { orbit, x: BigInt(cells[0]), y: BigInt(cells[1]), generation });
    }
  }
  return [...ships.values()];
}

export async function escapedShips(scene: Scene, lab: Lab): Promise<Counted[]> {
  if (scene.rule.topology) return [];
  const { escaped } = splitOffEscapedShips(scene, await shipsOnRim(scene, lab));
  // A clump may be several ships that fly side by side.
  const fleet = { ...scene, pattern: patternOfObjects(escaped, scene.generation) };
  const generations = 4 * Math.max(0, ...escaped.map(({ orbit }) => orbit.period)) + 8;
  return countObjects((await surveyOf(fleet, { generations, work: Infinity }, lab)).objects, lab);
}
