/** What kind of object an orbit is, whatever its phase, place and orientation. */
import type { Work } from "../../base/work.ts";
import { layersOfState, spellShape } from "../../formats/text/apgcode.ts";
import { NEIGHBOURS, CENTRE, TABLE_SIZE } from "../../rule/neighbourhood.ts";
import { LIFE } from "../../rule/life.ts";
import type { Rule } from "../../rule/rule.ts";
import { isMoving, type Velocity } from "../motion/motion.ts";
import { orient, ORIENTATIONS, type Orientation } from "../motion/orientations.ts";
import {
  countCells,
  extentOf,
  isSameList,
  isSameShape,
  moveCells,
  orientCells,
  turnCells,
  type CellList,
} from "./cell-list.ts";
import { phaseOf, phasesOf, type Orbit } from "./orbit.ts";
import { stepCells } from "./table-step.ts";

export interface Species extends Velocity {
  readonly kind: "still life" | "oscillator" | "spaceship";
  readonly name: string | null;
  /** For an object too large to spell out, `ov_` and its usual prefix without the `x`. */
  readonly apgcode: string;
}

/** Catagolue spells a phase only if its box, with a cell to spare on each side, and its code are within these. */
const CATAGOLUE = { area: 40_000, length: 1280 };
/** The ground, summed over the phases, up to which an object is spelled at all, and up to which it may have a name. */
const MAX_SPELLED_AREA = 2 ** 26;
const MAX_NAMED_AREA = 2 ** 22;

const symmetries = new WeakMap<Rule, Orientation[]>();

/** The orientations under which a rule's table is the same table. */
function symmetriesOf(rule: Rule): Orientation[] {
  const { table, grid } = rule;
  const seen = grid === "hexagonal" ? NEIGHBOURS.H | CENTRE : TABLE_SIZE - 1;
  const keepsRule = (orientation: Orientation): boolean => {
    const movedBits = Array.from({ length: 9 }, (_, bit) => {
      const [x, y] = orient(orientation, (bit % 3) - 1, Math.floor(bit / 3) - 1);
      return (seen >> bit) & 1 ? 1 << (y * 3 + x + 4) : 0;
    });
    const turn = (block: number): number =>
      movedBits.reduce((sum, moved, bit) => sum + moved * ((block >> bit) & 1), 0);
    return table.every((state, block) => state === table[turn(block)]);
  };
  if (!symmetries.has(rule)) symmetries.set(rule, ORIENTATIONS[grid].all.filter(keepsRule));
  return symmetries.get(rule)!;
}

/** Turned any other way, a shape is another object. Where the rule has no table to ask, the turned shape is run. */
function* orientationsOf({ physics, parity }: Orbit, phases: readonly CellList[]): Work<Orientation[]> {
  const { family, grid } = physics.rule;
  if (family.kind !== "larger" && family.kind !== "table") return symmetriesOf(physics.rule);
  const allowed: Orientation[] = [];
  for (const orientation of ORIENTATIONS[grid].all) {
    const turned = (t: number): CellList => orientCells(phases[t % phases.length], orientation);
    let t = 0;
    for (; t < phases.length && isSameShape(physics.step(turned(t), parity, t), turned(t + 1)); t++) yield;
    if (t === phases.length) allowed.push(orientation);
  }
  return allowed;
}

function kindOf(velocity: Velocity): Species["kind"] {
  return isMoving(velocity) ? "spaceship" : velocity.period === 1 ? "still life" : "oscillator";
}

/** What comes between `x` or `ov_` and the cells. */
function prefixOf(velocity: Velocity, population: number | bigint): string {
  if (isMoving(velocity)) return `q${velocity.period}`;
  return velocity.period === 1 ? `s${population}` : `p${velocity.period}`;
}

/** For what is too large to spell out. */
export function unspelled({ period, dx, dy }: Velocity, population: bigint): Species {
  const velocity = { period, dx, dy };
  return { kind: kindOf(velocity), ...velocity, name: null, apgcode: `ov_${prefixOf(velocity, population)}` };
}

/** Of two spellings, the shorter, or else the first in the alphabet. */
const better = (best: string | null, other: string): string =>
  best === null || other.length < best.length || (other.length === best.length && other < best)
    ? other
    : best;

interface Codes {
  readonly apgcode: string;
  /** What the code would be without Catagolue's limits. Names are listed under this. */
  readonly unlimited: string | null;
}

/** The best spelling over all phases and orientations. */
export function* codesOf(orbit: Orbit): Work<Codes> {
  const { hull, period, physics, parity } = orbit;
  const prefix = prefixOf(orbit, countCells(phaseOf(orbit, 0)));
  const ground = (hull.right - hull.left + 5) * (hull.bottom - hull.top + 5) * period;
  if (ground > MAX_SPELLED_AREA) return { apgcode: `ov_${prefix}`, unlimited: null };
  const mayHaveName = ground <= MAX_NAMED_AREA;
  const phases = [...phasesOf(orbit)];
  const orientations = yield* orientationsOf(orbit, phases);
  let limited: string | null = null;
  let unlimited: string | null = null;
  // A code is read as generation 0, so under an alternating background only the even phases will do.
  for (const phase of phases.filter((_, t) => (parity + t) % physics.beat === 0)) {
    const layered = phase.map((value, i) => (i % 3 === 2 ? layersOfState(value, physics.rule) : value));
    for (const orientation of orientations) {
      const cells = turnCells(layered, orientation);
      const { left, top, right, bottom } = extentOf(cells);
      const fits = (right - left + 3) * (bottom - top + 3) <= CATAGOLUE.area;
      if (!fits && !mayHaveName) continue;
      const spelling = spellShape(cells);
      if (fits && spelling.length <= CATAGOLUE.length) limited = better(limited, spelling);
      if (mayHaveName) unlimited = better(unlimited, spelling);
    }
    yield;
  }
  return {
    apgcode: limited ? `x${prefix}_${limited}` : `ov_${prefix}`,
    unlimited: unlimited && `x${prefix}_${unlimited}`,
  };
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

/** The species, if `speciesOf` has been asked for it before. */
export const knownSpeciesOf = (orbit: Orbit): Species | undefined => known.get(orbit);

export function* speciesOf(orbit: Orbit, names: { ofCode(apgcode: string): string | null }): Work<Species> {
  if (known.has(orbit)) return known.get(orbit)!;
  const { period, dx, dy } = orbit;
  const { apgcode, unlimited } = yield* codesOf(orbit);
  const nameInLife = unlimited && names.ofCode(unlimited);
  const name = nameInLife && behavesAsInLife(orbit) ? nameInLife : null;
  const species = Object.freeze({ kind: kindOf(orbit), period, dx, dy, name, apgcode });
  known.set(orbit, species);
  return species;
}
