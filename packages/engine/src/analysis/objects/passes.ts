/** What happens when two objects of unlike velocity go by each other. */
import { maxBig } from "../../base/numbers.ts";
import type { Work } from "../../base/work.ts";
import { floorDivide, offsetBetween, splitIntoLaps } from "../motion/motion.ts";
import { relativeVelocity, timesWithinReach } from "../motion/paths.ts";
import type { Physics } from "../running/physics.ts";
import { anchorAt, cellsOfObjects, phaseAt, type BoardObject } from "../shapes/board-object.ts";
import { areWithinReach, isSameList } from "../shapes/cell-list.ts";
import type { Orbit } from "../shapes/orbit.ts";

/** The generations during which the hulls of two objects are close enough for them to interact. */
export interface Pass {
  readonly objects: readonly [BoardObject, BoardObject];
  readonly first: bigint;
  readonly last: bigint;
}

/** `clear`: no cell ever has both for neighbours. `harmless`: one does, but nothing comes of it unless a third joins in. */
export type Closeness = "clear" | "harmless" | "suspect";

/** A longer pass is suspect, unseen. */
const LONGEST_JUDGED = 1024n;

const radiusOf = ({ hull }: Orbit): number => Math.max(-hull.left, -hull.top, hull.right, hull.bottom);

/** A time from `from` on before which the objects cannot touch, and by which they are near if they ever will be. */
function timeOfApproach(a: BoardObject, b: BoardObject, from: bigint, reach: number): bigint {
  const { period, dx, dy } = relativeVelocity(a.orbit, b.orbit);
  const axis = Math.abs(dx) >= Math.abs(dy) ? "x" : "y";
  const speed = axis === "x" ? dx : dy;
  const gap = (anchorAt(b, from)[axis] - anchorAt(a, from)[axis]) * BigInt(Math.sign(speed));
  const margin = BigInt(radiusOf(a.orbit) + radiusOf(b.orbit) + reach + 2);
  return from + maxBig(0n, floorDivide((gap - margin) * BigInt(period), BigInt(Math.abs(speed))));
}

/** The pass of two objects of unlike velocity from generation `from` on, at any distance. Null if there is none. */
export function passOf(a: BoardObject, b: BoardObject, from: bigint, reach: number): Pass | null {
  const start = timeOfApproach(a, b, from, reach);
  const [x, y] = offsetBetween(anchorAt(a, start), anchorAt(b, start));
  const times = timesWithinReach(a.orbit, b.orbit, x, y, reach);
  if (!times) return null;
  return {
    objects: [a, b],
    first: start + BigInt(Math.floor(times[0])),
    last: start + BigInt(Math.ceil(times[1])),
  };
}

/** Whether the step from `generation` is other than what the objects, which are near each other, would do apart. */
export function doInteract(objects: readonly BoardObject[], generation: bigint, physics: Physics): boolean {
  const { x, y } = phaseAt(objects[0], generation);
  const together = physics.step(cellsOfObjects(objects, generation, [x, y]), physics.parityOf(generation));
  return !isSameList(together, cellsOfObjects(objects, generation + 1n, [x, y]));
}

function mayShareNeighbour(objects: Pass["objects"], generation: bigint, reach: number): boolean {
  const a = phaseAt(objects[0], generation);
  const b = phaseAt(objects[1], generation);
  return areWithinReach(a.cells, b.cells, Number(b.x - a.x), Number(b.y - a.y), reach);
}

/** Judges each kind of pass once, since two rows of objects make the same one many times. */
export class PassJudge {
  readonly #physics: Physics;
  readonly #orbits = new Map<Orbit, number>();
  readonly #known = new Map<string, Closeness>();

  constructor(physics: Physics) {
    this.#physics = physics;
  }

  *closenessOf(pass: Pass): Work<Closeness> {
    const { objects, first, last } = pass;
    if (last - first > LONGEST_JUDGED) return "suspect";
    const [a, b] = objects.map(({ orbit, x, y, generation }) => {
      if (!this.#orbits.has(orbit)) this.#orbits.set(orbit, this.#orbits.size);
      const [laps, phase] = splitIntoLaps(first - generation, orbit.period);
      const shape = `${this.#orbits.get(orbit)} ${phase}`;
      return { shape, x: x + laps * BigInt(orbit.dx), y: y + laps * BigInt(orbit.dy) };
    });
    const key = `${a.shape} ${b.shape} ${a.x - b.x} ${a.y - b.y} ${last - first}`;
    if (!this.#known.has(key)) this.#known.set(key, yield* this.#judge(pass));
    return this.#known.get(key)!;
  }

  *#judge({ objects, first, last }: Pass): Work<Closeness> {
    let closeness: Closeness = "clear";
    for (let generation = first; generation <= last; generation++) {
      if (!mayShareNeighbour(objects, generation, this.#physics.reach)) continue;
      if (doInteract(objects, generation, this.#physics)) return "suspect";
      closeness = "harmless";
      yield;
    }
    return closeness;
  }
}
