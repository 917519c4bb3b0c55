/** What can be counted of a soup that never settles: the ships that have left the rest of it behind. */
import { isMoving } from "../analysis/motion/motion.ts";
import type { Extent } from "../analysis/motion/paths.ts";
import { splitOffEscapedShips } from "../analysis/objects/core.ts";
import { surveyOf } from "../analysis/objects/survey.ts";
import { clustersOf } from "../analysis/running/clusters.ts";
import type { Physics } from "../analysis/running/physics.ts";
import { patternOfObjects, type BoardObject } from "../analysis/shapes/board-object.ts";
import { countCells, extentOf, patternOfCells, type CellList } from "../analysis/shapes/cell-list.ts";
import type { Work } from "../base/work.ts";

const MAX_PERIOD = 48;
/** At range 1. */
const MAX_SHIP_CELLS = 128;
const SIDES: readonly ((extent: Extent) => number)[] = [
  ({ left }) => left,
  ({ top }) => top,
  ({ right }) => -right,
  ({ bottom }) => -bottom,
];

/** Works inwards from each side as far as the first cluster that is no ship, so the explosion itself is never run. */
function* shipsOnRim(board: CellList, generation: bigint, physics: Physics): Work<BoardObject[]> {
  // A wider reach than usual keeps a ship's sparks with it.
  const clusters = clustersOf(board, physics.reach + 1).map((cells) => ({ cells, extent: extentOf(cells) }));
  const ships = new Map<CellList, BoardObject>();
  for (const depthOf of SIDES) {
    for (const { cells } of clusters.toSorted((a, b) => depthOf(a.extent) - depthOf(b.extent))) {
      if (countCells(cells) > MAX_SHIP_CELLS * physics.rule.range ** 2) break;
      const orbit = yield* physics.orbitOf(cells, physics.parityOf(generation), MAX_PERIOD);
      if (!orbit || !isMoving(orbit)) break;
      ships.set(cells, { orbit, x: BigInt(cells[0]), y: BigInt(cells[1]), generation });
    }
  }
  return [...ships.values()];
}

/** For cells on an open board. */
export function* escapedShips(
  cells: CellList,
  generation: bigint,
  physics: Physics,
): Work<readonly BoardObject[]> {
  const ships = yield* shipsOnRim(cells, generation, physics);
  if (ships.length === 0) return [];
  const scene = { pattern: patternOfCells(cells), rule: physics.rule, generation };
  const { escaped } = splitOffEscapedShips(scene, ships);
  // A cluster may be several ships that fly side by side.
  const fleet = { ...scene, pattern: patternOfObjects(escaped, generation) };
  const generations = 4 * Math.max(0, ...escaped.map(({ orbit }) => orbit.period)) + 8;
  return (yield* surveyOf(fleet, { generations, work: Infinity }, physics)).objects;
}
