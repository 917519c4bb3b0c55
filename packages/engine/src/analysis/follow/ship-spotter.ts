import type { Work } from "../../base/work.ts";
import { isMoving } from "../motion/motion.ts";
import { clustersOf } from "../running/clusters.ts";
import type { Physics } from "../running/physics.ts";
import { cellsOfObjects, objectOfCells } from "../shapes/board-object.ts";
import { countCells, hashOfShape, holdsCells, withoutCells, type CellList } from "../shapes/cell-list.ts";
import { type Difference } from "./difference.ts";
import type { SignalShip } from "./stages.ts";

export interface SpottedShip extends SignalShip {
  /** The first generation since which the difference has held all its cells. */
  readonly from: bigint;
}

/** The index of a moment, and a shape's first cell in it. */
interface Sighting {
  readonly index: number;
  readonly x: number;
  readonly y: number;
}

const LONGEST_PERIOD = 256;
const MAX_RULED_OUT = 2 ** 16;

/** By the hash of a shape, the period up to which it is known to be no ship. Reactions share many shapes. */
const ruledOut = new WeakMap<Physics, Map<number, number>>();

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

/** Notices the ships that come out of a reaction. A cluster is run alone only once its shape is back, further on. */
export class ShipSpotter {
  /** Those that are flying in the latest generation. */
  ships: SpottedShip[] = [];
  readonly #physics: Physics;
  /** For the hash of each shape, its places in the last moment that had it. */
  readonly #lastSeen = new Map<number, Sighting[]>();
  readonly #ruledOut: Map<number, number>;

  constructor(physics: Physics) {
    this.#physics = physics;
    const known = ruledOut.get(physics);
    this.#ruledOut = known && known.size < MAX_RULED_OUT ? known : new Map();
    ruledOut.set(physics, this.#ruledOut);
  }

  /** Looks at the last of a reaction's moments, and gives what it holds besides ships. */
  *look(moments: readonly Difference[]): Work<Difference> {
    const now = moments.at(-1)!;
    this.ships = this.ships.filter((ship) => holdsShip(now, ship));
    let rest = this.ships.reduce(withoutShip, now);
    const known = this.ships.length;
    const sightings: [hash: number, Sighting][] = [];
    for (const isGap of [false, true]) {
      const cells = sideOf(rest, isGap);
      const clusters = clustersOf(cells, this.#physics.reach);
      // The parts of a large ship may never lie close together.
      if (clusters.length > 1) clusters.push(cells);
      for (const cluster of clusters) {
        const hash = hashOfShape(cluster);
        sightings.push([hash, { index: moments.length - 1, x: cluster[0], y: cluster[1] }]);
        if (!this.#hasMoved(cluster, hash, moments.length - 1)) continue;
        if (cluster === cells && this.ships.length > known) continue;
        const ship = yield* this.#shipOf(cluster, hash, isGap, moments);
        if (!ship) continue;
        this.ships.push(ship);
        rest = withoutShip(rest, ship);
      }
    }
    for (const [hash, sighting] of sightings) {
      const earlier = this.#lastSeen.get(hash);
      if (earlier?.[0].index === sighting.index) earlier.push(sighting);
      else this.#lastSeen.set(hash, [sighting]);
    }
    return rest;
  }

  /** Whether the shape was last seen elsewhere, and could have come here since. */
  #hasMoved(cells: CellList, hash: number, latest: number): boolean {
    const couldHaveMoved = ({ index, x, y }: Sighting): boolean => {
      const distance = Math.max(Math.abs(cells[0] - x), Math.abs(cells[1] - y));
      return distance > 0 && distance <= (latest - index) * this.#physics.rule.range;
    };
    return this.#lastSeen.get(hash)?.some(couldHaveMoved) ?? false;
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
    const interval = Math.min(latest - this.#lastSeen.get(hash)![0].index, LONGEST_PERIOD);
    const key = hash + physics.parityOf(generation);
    if (interval <= (this.#ruledOut.get(key) ?? 0)) return null;
    const mostCells = 4 * countCells(cells) + 16;
    const orbit = yield* physics.orbitOf(cells, physics.parityOf(generation), interval, mostCells);
    if (!orbit || !isMoving(orbit)) {
      this.#ruledOut.set(key, orbit ? LONGEST_PERIOD : interval);
      return null;
    }
    const ship = { ship: objectOfCells(orbit, cells, origin, generation), isGap };
    let first = latest;
    while (first > 0 && holdsShip(moments[first - 1], ship)) first--;
    return latest - first >= orbit.period ? { ...ship, from: moments[first].generation } : null;
  }
}
