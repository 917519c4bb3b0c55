/**
 * A family can be larger than need be: a third object may stand by where two others hold back a birth, or two
 * may each be enough to hold it back. Life users count the smallest parts that can each live alone.
 */
import type { Work } from "../../base/work.ts";
import { isMoving } from "../motion/motion.ts";
import { orient, type Orientation } from "../motion/orientations.ts";
import { clustersOf } from "../running/clusters.ts";
import type { Physics } from "../running/physics.ts";
import type { Simulator } from "../running/simulator.ts";
import { objectOfCells, type BoardObject } from "../shapes/board-object.ts";
import { countCells, filterCells, isSameList, turnCells, type CellList } from "../shapes/cell-list.ts";
import { groundOf, phaseOf, phasesOf, type Orbit } from "../shapes/orbit.ts";
import { knownSpeciesOf, speciesOf, type Species } from "../shapes/species.ts";

/** Every set of islands is tried, so these bound the search. */
const MAX_ISLANDS = 12;
const MAX_SIZE = 2 ** 16;
const MAX_WORK = 2 ** 22;

const keyOf = (x: number, y: number): number => y * 2 ** 26 + x;

/** Numbers the connected islands of the ground that an orbit ever covers. */
export function islandsOf(orbit: Orbit): {
  count: number;
  islandAt(x: number, y: number): number;
} {
  // On a hexagonal grid, cells are clustered where they are drawn, in half cells. There all six neighbours are 2 away.
  const isHexagonal = orbit.physics.rule.grid === "hexagonal";
  const drawn: Orientation = isHexagonal ? [2, -1, 0, 2] : [1, 0, 0, 1];
  const islands = clustersOf(turnCells(groundOf(orbit), drawn), isHexagonal ? 2 : 1);
  const numbers = new Map<number, number>();
  islands.forEach((cells, island) => {
    for (let i = 0; i < cells.length; i += 3) numbers.set(keyOf(cells[i], cells[i + 1]), island);
  });
  return { count: islands.length, islandAt: (x, y) => numbers.get(keyOf(...orient(drawn, x, y)))! };
}

/** Phase 0 of each part, for a split into as many parts as possible. */
function* partsOf(orbit: Orbit, physics: Physics): Work<CellList[]> {
  const { period, parity } = orbit;
  const size = countCells(phaseOf(orbit, 0)) * period;
  if (isMoving(orbit) || size > MAX_SIZE) return [phaseOf(orbit, 0)];
  const phases = [...phasesOf(orbit)];
  const { count, islandAt } = islandsOf(orbit);
  if (
    count < 3 ||
    count > (physics.tableAt(parity) ? MAX_ISLANDS : MAX_ISLANDS / 2) ||
    size * 2 ** count > MAX_WORK
  )
    return [phases[0]];

  const cellsOf = (islands: number, t: number): CellList =>
    filterCells(phases[t % period], (x, y) => ((islands >> islandAt(x, y)) & 1) === 1);
  const livesAlone = (islands: number): boolean =>
    phases.every((_, t) => isSameList(physics.step(cellsOf(islands, t), parity, t), cellsOf(islands, t + 1)));

  /** For each set of islands, as bits, its finest split; null if it has none. */
  const splits: (number[] | null)[] = [[]];
  const viable: number[] = [];
  for (let islands = 1; islands < 2 ** count; islands++) {
    if (livesAlone(islands)) viable.push(islands);
    let finest: number[] | null = null;
    for (const part of viable) {
      const rest = (part & ~islands) === 0 && splits[islands & ~part];
      if (rest && rest.length >= (finest?.length ?? 0)) finest = [part, ...rest];
    }
    splits.push(finest);
    yield;
  }
  return splits.at(-1)!.map((islands) => cellsOf(islands, 0));
}

const knownParts = new WeakMap<Orbit, CellList[]>();

/** The same cells, with each pseudo-object split into its parts. */
export function* splitPseudoObjects(objects: readonly BoardObject[], physics: Physics): Work<BoardObject[]> {
  const split: BoardObject[] = [];
  for (const object of objects) {
    const { orbit, x, y, generation } = object;
    let parts = knownParts.get(orbit);
    if (!parts) {
      parts = yield* partsOf(orbit, physics);
      knownParts.set(orbit, parts);
    }
    if (parts.length === 1) {
      split.push(object);
      continue;
    }
    for (const part of parts) {
      const partOrbit = (yield* physics.orbitOf(part, orbit.parity, orbit.period))!;
      split.push(objectOfCells(partOrbit, part, [x, y], generation));
    }
  }
  return split;
}

export interface ObjectCount {
  readonly species: Species;
  readonly count: number;
  readonly members: readonly BoardObject[];
}

/** The objects by species, as Life users count them. */
export function* countSpecies(
  objects: readonly BoardObject[],
  { physics, names }: Simulator,
): Work<ObjectCount[]> {
  const groups = new Map<string, { species: Species; count: number; members: BoardObject[] }>();
  for (const object of yield* splitPseudoObjects(objects, physics)) {
    const species = knownSpeciesOf(object.orbit) ?? (yield* speciesOf(object.orbit, names));
    // Objects that are too large to spell share their codes, but not their names.
    const key = species.apgcode[0] === "x" ? species.apgcode : `${species.apgcode} ${species.name}`;
    let group = groups.get(key);
    if (!group) {
      group = { species, count: 0, members: [] };
      groups.set(key, group);
    }
    group.count = group.members.push(object);
  }
  return [...groups.values()];
}
