import type { Work } from "../../base/work.ts";
import { isMoving } from "../motion/motion.ts";
import { clustersOf } from "../running/clusters.ts";
import type { Physics } from "../running/physics.ts";
import { cellsOfObjects } from "../shapes/board-object.ts";
import { countCells, hashOfShape, holdsCells, type CellList } from "../shapes/cell-list.ts";
import { withoutCells, type Difference } from "./difference.ts";
import type { SignalShip } from "./stages.ts";

export interface SpottedShip extends SignalShip {
  /** The first generation since which the difference has held all its cells. */
  readonly from: bigint;
}

const LONGEST_PERIOD = 256;

const sideOf = (difference: Difference, isGap: boolean): CellList =>
  isGap ? difference.missing : difference.present;

const cellsOfShip = ({ ship }: SignalShip, { generation, origin }: Difference): CellList =>
  cellsOfObjects([ship], generation, origin);

const holdsShip = (difference: Difference, ship: SignalShip): boolean =>
  holdsCells(sideOf(difference, ship.isGap), cellsOfShip(ship, difference));

export function withoutShip(difference: Difference, ship: SignalShip): Difference {
  const rest = withoutCells(sideOf(difference, ship.isGap), cellsOfShip(ship, difference));
  return ship.isGap ? { ...difference, missing: rest } : { ...difference, present: rest };
}

/** Notices the ships that come out of a reaction. A cluster is run alone only once its shape has been seen before. */
export class ShipSpotter {
  /** Those that are flying in the latest generation. */
  ships: SpottedShip[] = [];
  readonly #physics: Physics;
  /** For the hash of each shape, the index of the last moment that had it. */
  readonly #lastSeen = new Map<number, number>();
  readonly #notShips = new Set<number>();

  constructor(physics: Physics) {
    this.#physics = physics;
  }

  /** Looks at the last of a reaction's moments, and gives what it holds besides ships. */
  *look(moments: readonly Difference[]): Work<Difference> {
    const now = moments.at(-1)!;
    this.ships = this.ships.filter((ship) => holdsShip(now, ship));
    let rest = this.ships.reduce(withoutShip, now);
    const known = this.ships.length;
    const hashes: number[] = [];
    for (const isGap of [false, true]) {
      const cells = sideOf(rest, isGap);
      const clusters = clustersOf(cells, this.#physics.reach);
      // The parts of a large ship may never lie close together.
      if (clusters.length > 1) clusters.push(cells);
      for (const cluster of clusters) {
        const hash = hashOfShape(cluster);
        hashes.push(hash);
        if (!this.#lastSeen.has(hash) || this.#notShips.has(hash)) continue;
        if (cluster === cells && this.ships.length > known) continue;
        const ship = yield* this.#shipOf(cluster, hash, isGap, moments);
        if (!ship) continue;
        this.ships.push(ship);
        rest = withoutShip(rest, ship);
      }
    }
    for (const hash of hashes) this.#lastSeen.set(hash, moments.length - 1);
    return rest;
  }

  *#shipOf(
    cells: CellList,
    hash: number,
    isGap: boolean,
    moments: readonly Difference[],
  ): Work<SpottedShip | null> {
    const physics = this.#physics;
    const latest = moments.length - 1;
    const { generation, origin } = moments[latest];
    const interval = Math.min(latest - this.#lastSeen.get(hash)!, LONGEST_PERIOD);
    const mostCells = 4 * countCells(cells) + 16;
    const orbit = yield* physics.orbitOf(cells, physics.parityOf(generation), interval, mostCells);
    if (orbit && !isMoving(orbit)) this.#notShips.add(hash);
    if (!orbit || !isMoving(orbit)) return null;
    const x = origin[0] + BigInt(cells[0]);
    const y = origin[1] + BigInt(cells[1]);
    const ship = { ship: { orbit, x, y, generation }, isGap };
    let first = latest;
    while (first > 0 && holdsShip(moments[first - 1], ship)) first--;
    return latest - first >= orbit.period ? { ...ship, from: moments[first].generation } : null;
  }
}
