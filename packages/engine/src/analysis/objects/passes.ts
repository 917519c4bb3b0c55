/** What happens when two objects of unlike velocity go by each other. */
import { patternOfObjects, phaseAt, type BoardObject } from "../shapes/board-object.ts";
import { Chart } from "../shapes/chart.ts";
import type { Lab } from "../running/lab.ts";
import { splitIntoLaps } from "../motion/motion.ts";
import type { Orbit } from "../shapes/orbit.ts";

/** The generations during which the boxes of two objects are close enough for them to interact. */
export interface Pass {
  readonly objects: readonly BoardObject[];
  readonly first: bigint;
  readonly last: bigint;
}

/** `clear`: no cell ever has both for neighbours. `harmless`: one does, but nothing comes of it unless a third joins in. */
export type Closeness = "clear" | "harmless" | "suspect";

/** A longer pass is suspect, unseen. */
const LONGEST_JUDGED = 1024n;
const MOST_PAIRS_OF_CELLS = 2 ** 15;

/** Whether the step from `generation` is other than what the objects would do apart. */
export async function doInteract(
  objects: readonly BoardObject[],
  generation: bigint,
  { physics, slicer }: Lab,
): Promise<boolean> {
  const chart = await Chart.of(patternOfObjects(objects, generation), slicer);
  const next = await physics.step(chart.cells, physics.parityOf(generation), 0, slicer);
  return !chart.patternOf(next).equals(patternOfObjects(objects, generation + 1n));
}

function mayShareNeighbour(objects: readonly BoardObject[], generation: bigint): boolean {
  const reach = 2 * objects[0].orbit.physics.rule.range;
  const [a, b] = objects.map((object) => phaseAt(object, generation));
  if ((a.cells.length / 3) * (b.cells.length / 3) > MOST_PAIRS_OF_CELLS) return true;
  const [dx, dy] = [Number(b.x - a.x), Number(b.y - a.y)];
  for (let i = 0; i < a.cells.length; i += 3)
    for (let j = 0; j < b.cells.length; j += 3) {
      const [across, down] = [b.cells[j] + dx - a.cells[i], b.cells[j + 1] + dy - a.cells[i + 1]];
      if (Math.abs(across) <= reach && Math.abs(down) <= reach) return true;
    }
  return false;
}

/** Judges each kind of pass once, since two rows of objects make the same one many times. */
export class PassJudge {
  readonly #lab: Lab;
  readonly #orbits = new Map<Orbit, number>();
  readonly #known = new Map<string, Closeness>();

  constructor(lab: Lab) {
    this.#lab = lab;
  }

  async closenessOf(pass: Pass): Promise<Closeness> {
    const { objects, first, last } = pass;
    if (last - first > LONGEST_JUDGED) return "suspect";
    const [a, b] = objects.map(({ orbit, x, y, generation }) => {
      if (!this.#orbits.has(orbit)) this.#orbits.set(orbit, this.#orbits.size);
      const [laps, phase] = splitIntoLaps(first - generation, orbit.period);
      const shape = `${this.#orbits.get(orbit)} ${phase}`;
      return { shape, x: x + laps * BigInt(orbit.dx), y: y + laps * BigInt(orbit.dy) };
    });
    const key = `${a.shape} ${b.shape} ${a.x - b.x} ${a.y - b.y} ${last - first}`;
    if (!this.#known.has(key)) this.#known.set(key, await this.#judge(pass));
    return this.#known.get(key)!;
  }

  async #judge({ objects, first, last }: Pass): Promise<Closeness> {
    let closeness: Closeness = "clear";
    for (let generation = first; generation <= last; generation++) {
      if (!mayShareNeighbour(objects, generation)) continue;
      if (await doInteract(objects, generation, this.#lab)) return "suspect";
      closeness = "harmless";
    }
    return closeness;
  }
}
