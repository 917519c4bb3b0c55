/**
 * A family can be larger than need be: a third object may stand by where two others hold back a birth, or two
 * may each be enough to hold it back. Life users count the smallest parts that can each live alone.
 */
import type { BoardObject } from "../shapes/board-object.ts";
import { countCells, filterCells, isSameList, type CellList } from "../shapes/cell-list.ts";
import type { Lab } from "../running/lab.ts";
import { isMoving } from "../motion/motion.ts";
import { phaseOf, phasesOf, type Orbit } from "../shapes/orbit.ts";
import { speciesOf, type Species } from "../shapes/species.ts";

/** Every set of islands is tried, so these bound the search. */
const MAX_ISLANDS = 12;
const MAX_SIZE = 2 ** 16;
const MAX_WORK = 2 ** 22;

const keyOf = (x: number, y: number): number => y * 2 ** 26 + x;

/** Numbers the connected islands of the ground that an orbit ever covers. */
export function islandsOf(phases: readonly CellList[]): {
  count: number;
  islandAt(x: number, y: number): number;
} {
  const ground = new Set<number>();
  for (const phase of phases)
    for (let i = 0; i < phase.length; i += 3) ground.add(keyOf(phase[i], phase[i + 1]));
  const islandAt = new Map<number, number>();
  let count = 0;
  for (const seed of ground) {
    const shore = [seed];
    for (let cell = shore.pop(); cell !== undefined; cell = shore.pop()) {
      if (!ground.delete(cell)) continue;
      islandAt.set(cell, count);
      for (let n = 0; n < 9; n++) shore.push(cell + keyOf((n % 3) - 1, Math.floor(n / 3) - 1));
    }
    count++;
  }
  return { count, islandAt: (x, y) => islandAt.get(keyOf(x, y))! };
}

/** Phase 0 of each part, for a split into as many parts as possible. */
async function partsOf(orbit: Orbit, { physics, slicer }: Lab): Promise<CellList[]> {
  const { period, parity } = orbit;
  const size = countCells(phaseOf(orbit, 0)) * period;
  if (isMoving(orbit) || size > MAX_SIZE) return [phaseOf(orbit, 0)];
  const phases = [...phasesOf(orbit)];
  const { count, islandAt } = islandsOf(phases);
  if (
    count < 3 ||
    count > (physics.tableAt(parity) ? MAX_ISLANDS : MAX_ISLANDS / 2) ||
    size * 2 ** count > MAX_WORK
  )
    return [phases[0]];

  const cellsOf = (islands: number, t: number): CellList =>
    filterCells(phases[t % period], (x, y) => ((islands >> islandAt(x, y)) & 1) === 1);
  const livesAlone = async (islands: number): Promise<boolean> => {
    for (let t = 0; t < period; t++)
      if (!isSameList(await physics.step(cellsOf(islands, t), parity, t, slicer), cellsOf(islands, t + 1)))
        return false;
    return true;
  };

  /** For each set of islands, as bits, its finest split; null if it has none. */
  const splits: (number[] | null)[] = [[]];
  const viable: number[] = [];
  for (let islands = 1; islands < 2 ** count; islands++) {
    if (await livesAlone(islands)) viable.push(islands);
    let finest: number[] | null = null;
    for (const part of viable) {
      const rest = (part & ~islands) === 0 && splits[islands & ~part];
      if (rest && rest.length >= (finest?.length ?? 0)) finest = [part, ...rest];
    }
    splits.push(finest);
    await slicer.pause();
  }
  return splits.at(-1)!.map((islands) => cellsOf(islands, 0));
}

/** The same cells, with each pseudo-object split into its parts. */
export async function splitPseudoObjects(objects: readonly BoardObject[], lab: Lab): Promise<BoardObject[]> {
  const known = new Map<Orbit, CellList[]>();
  const split: BoardObject[] = [];
  for (const object of objects) {
    const { orbit, x, y, generation } = object;
    if (!known.has(orbit)) known.set(orbit, await partsOf(orbit, lab));
    const parts = known.get(orbit)!;
    if (parts.length === 1) {
      split.push(object);
      continue;
    }
    for (const part of parts) {
      const partOrbit = (await lab.physics.orbitOf(part, orbit.parity, orbit.period, lab.slicer))!;
      split.push({ orbit: partOrbit, x: x + BigInt(part[0]), y: y + BigInt(part[1]), generation });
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
export async function countSpecies(objects: readonly BoardObject[], lab: Lab): Promise<ObjectCount[]> {
  const groups = new Map<string, { species: Species; members: BoardObject[] }>();
  for (const object of await splitPseudoObjects(objects, lab)) {
    await lab.slicer.pause();
    const species = await speciesOf(object.orbit, lab.slicer);
    if (!groups.has(species.apgcode)) groups.set(species.apgcode, { species, members: [] });
    groups.get(species.apgcode)!.members.push(object);
  }
  return [...groups.values()].map((group) => ({ ...group, count: group.members.length }));
}
