/** What kind of object an orbit is, whatever its phase, place and orientation. */
import { Slicer } from "../../base/slices.ts";
import { encodeApgcode, layersOfState } from "../../formats/text/apgcode.ts";
import type { StateCell } from "../../pattern/pattern.ts";
import { LIFE } from "../../rule/parse.ts";
import {
  countCells,
  isSameList,
  isSameShape,
  listCells,
  moveCells,
  patternOfCells,
  type CellList,
} from "./cell-list.ts";
import { isMoving, type Velocity } from "../motion/motion.ts";
import { phaseOf, phasesOf, type Orbit } from "./orbit.ts";
import { stepCells } from "../running/table-step.ts";

export interface Species extends Velocity {
  readonly kind: "still life" | "oscillator" | "spaceship";
  readonly name: string | null;
  /** For an object too large to spell out, `ov_` and its usual prefix without the `x`. */
  readonly apgcode: string;
}

/** The most ground, summed over the phases, that is spelled out in an apgcode. */
const MAX_CODED_AREA = 2 ** 22;
/** Bit 0 mirrors x, bit 1 mirrors y, and bit 2 then swaps the axes. */
const ORIENTATIONS = [0, 1, 2, 3, 4, 5, 6, 7];

function orient(x: number, y: number, orientation: number): [x: number, y: number] {
  const [across, down] = [orientation & 1 ? -x : x, orientation & 2 ? -y : y];
  return orientation & 4 ? [down, across] : [across, down];
}

const symmetries = new WeakMap<Uint8Array, number[]>();

/** The orientations under which a table is the same table. */
function symmetriesOf(table: Uint8Array): number[] {
  const keepsRule = (orientation: number): boolean => {
    const movedBits = Array.from({ length: 9 }, (_, bit) => {
      const [x, y] = orient((bit % 3) - 1, Math.floor(bit / 3) - 1, orientation);
      return 1 << (y * 3 + x + 4);
    });
    const turn = (block: number): number =>
      movedBits.reduce((sum, moved, bit) => sum + moved * ((block >> bit) & 1), 0);
    return table.every((state, block) => state === table[turn(block)]);
  };
  if (!symmetries.has(table)) symmetries.set(table, ORIENTATIONS.filter(keepsRule));
  return symmetries.get(table)!;
}

/** Turned any other way, a shape is another object. Where the rule has no table to ask, the turned shape is run. */
async function orientationsOf(
  { physics }: Orbit,
  phases: readonly CellList[],
  slicer: Slicer,
): Promise<number[]> {
  const { family, table } = physics.rule;
  if (family.kind !== "larger" && family.kind !== "table") return symmetriesOf(table);
  const allowed = [0];
  for (const orientation of ORIENTATIONS.slice(1)) {
    const turned = (t: number): CellList =>
      listCells(patternOfCells(phases[t % phases.length], (x, y) => orient(x, y, orientation)));
    let t = 0;
    while (t < phases.length && isSameShape(await physics.step(turned(t), 0, 0, slicer), turned(t + 1))) t++;
    if (t === phases.length) allowed.push(orientation);
  }
  return allowed;
}

function kindOf(velocity: Velocity): Species["kind"] {
  return isMoving(velocity) ? "spaceship" : velocity.period === 1 ? "still life" : "oscillator";
}

/** What comes between `x` or `ov_` and the cells. */
function prefixOf(velocity: Velocity, population: number | bigint): string {
  return isMoving(velocity)
    ? `q${velocity.period}`
    : velocity.period === 1
      ? `s${population}`
      : `p${velocity.period}`;
}

/** For what is too large to spell out. */
export function unspelled({ period, dx, dy }: Velocity, population: bigint): Species {
  const velocity = { period, dx, dy };
  return { kind: kindOf(velocity), ...velocity, name: null, apgcode: `ov_${prefixOf(velocity, population)}` };
}

async function apgcodeOf(orbit: Orbit, slicer: Slicer): Promise<string> {
  const { hull, period, physics, parity } = orbit;
  const prefix = prefixOf(orbit, countCells(phaseOf(orbit, 0)));
  if ((hull.right - hull.left + 5) * (hull.bottom - hull.top + 5) * period > MAX_CODED_AREA)
    return `ov_${prefix}`;
  const phases = [...phasesOf(orbit)];
  const layered = (cells: CellList): StateCell<number>[] =>
    Array.from({ length: countCells(cells) }, (_, i) => [
      cells[i * 3],
      cells[i * 3 + 1],
      layersOfState(cells[i * 3 + 2], physics.rule),
    ]);
  // A code is read as generation 0, so under an alternating background only the even phases will do.
  const readable = phases.filter((_, phase) => (parity + phase) % physics.beat === 0);
  return encodeApgcode(`x${prefix}`, readable.map(layered), await orientationsOf(orbit, phases, slicer));
}

/** A name from Life holds in another rule only for an object that goes through the very same phases there. */
function behavesAsInLife(orbit: Orbit): boolean {
  const { period, dx, dy, physics } = orbit;
  const phases = [...phasesOf(orbit)];
  const after = (t: number): CellList => (t + 1 < period ? phases[t + 1] : moveCells(phases[0], dx, dy));
  return (
    physics.rule.table[0] === 0 &&
    phases.every((phase, t) => isSameList(stepCells(phase, LIFE.table), after(t)))
  );
}

const known = new WeakMap<Orbit, Species>();

export async function speciesOf(orbit: Orbit, slicer: Slicer = new Slicer()): Promise<Species> {
  if (!known.has(orbit)) {
    const { period, dx, dy } = orbit;
    const apgcode = await apgcodeOf(orbit, slicer);
    const name = await (await import("../names/names.ts")).nameOf(apgcode);
    const trueName = name !== null && behavesAsInLife(orbit) ? name : null;
    known.set(orbit, { kind: kindOf(orbit), period, dx, dy, name: trueName, apgcode });
  }
  return { ...known.get(orbit)! };
}
