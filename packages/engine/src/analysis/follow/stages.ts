/** The stages that a signal goes through. They make a tree, which is explored only as far as it is needed. */
import type { Rule } from "../../rule/rule.ts";
import { phaseAt, shiftObject, type BoardObject } from "../shapes/board-object.ts";
import { isSameList, moveCells } from "../shapes/cell-list.ts";
import { shiftedOnto, type Difference } from "./difference.ts";

export interface SignalShip {
  readonly ship: BoardObject;
  /** The ship is one that the board lacks: a gap in a stream. */
  readonly isGap: boolean;
}

/** The signal is one ship, or the lack of one, and arithmetic says where it is. */
export interface Flight extends SignalShip {
  readonly type: "flight";
  from: bigint;
  /** When it was clear of the reaction that made it, and exploring begins. */
  readonly clearAt: bigint;
  /** It is known to last until this generation. */
  to: bigint;
  /** What comes of it, once that is known. */
  next: readonly Branch[] | null;
}

export interface SignalEnding {
  /** The first generation without the signal. */
  readonly generation: bigint;
  /**
   * `eaten`: the board is just as it would have been without it. `became`: it left something behind. `moved`: it
   * left something in another place. `destroyed`: it went, and took something with it. `edge`: it died at the edge of the board. `lost`: its effects spread too far.
   */
  readonly how: "eaten" | "became" | "moved" | "destroyed" | "edge" | "lost";
  /** What it became or took with it, such as "a block", if that can be named. */
  readonly what?: string;
}

/** The signal is anything else, and is stepped. */
export interface Reaction {
  readonly type: "reaction";
  readonly from: bigint;
  /** One for each generation from `from` on. None is empty. */
  moments: Difference[];
  /**
   * What it was when it began. `left over`: something that stood still, such as a block that was left behind.
   * `upset`: a machine that would have gone astray without the signal.
   */
  readonly beganAs: "active" | "left over" | "upset";
  /** What comes of it, once that is known. It is empty if the signal ends here. */
  next: readonly Branch[] | null;
  ending?: SignalEnding;
  /** It came to rest for a while. Anything more that came of it was set going by something else. */
  hasRested?: boolean;
  /** Those of `next` that last a while, if they have been looked into. */
  lasting?: readonly Branch[];
}

export type Branch = Flight | Reaction;

/** A move in time and space. */
export interface Shift {
  readonly generations: bigint;
  readonly dx: bigint;
  readonly dy: bigint;
}

/** The signal does again what it did one `lap` before. */
export interface Loop {
  readonly type: "loop";
  readonly from: bigint;
  readonly lap: Shift;
  /** What the signal is at `from`, and so at the start of each lap. */
  readonly start: Branch;
  /** How many laps it is known to make. It is null if the whole board repeats, so that they never end. */
  laps: bigint | null;
  next: readonly Branch[] | null;
}

export type Stage = Branch | Loop;

export const NO_SHIFT: Shift = { generations: 0n, dx: 0n, dy: 0n };

export const addShifts = (a: Shift, b: Shift, times = 1n): Shift => ({
  generations: a.generations + b.generations * times,
  dx: a.dx + b.dx * times,
  dy: a.dy + b.dy * times,
});

export const flightOf = ({ ship, isGap }: SignalShip, from: bigint, clearAt = from): Flight => ({
  type: "flight",
  ship,
  isGap,
  from,
  clearAt,
  to: clearAt,
  next: null,
});

export const reactionOf = (first: Difference, beganAs: Reaction["beganAs"] = "active"): Reaction => ({
  type: "reaction",
  from: first.generation,
  moments: [first],
  beganAs,
  next: null,
});

export const shiftShip = (ship: BoardObject, { generations, dx, dy }: Shift): BoardObject =>
  shiftObject(ship, dx, dy, generations);

export const shiftDifference = (difference: Difference, { generations, dx, dy }: Shift): Difference => ({
  ...difference,
  generation: difference.generation + generations,
  origin: [difference.origin[0] + dx, difference.origin[1] + dy],
});

/** The same start at another time and place, with nothing explored. */
export function shiftBranch(branch: Branch, shift: Shift): Branch {
  if (branch.type === "reaction")
    return reactionOf(shiftDifference(branch.moments[0], shift), branch.beganAs);
  const moved = { ship: shiftShip(branch.ship, shift), isGap: branch.isGap };
  return flightOf(moved, branch.from + shift.generations, branch.clearAt + shift.generations);
}

export function differenceOfShip({ ship, isGap }: SignalShip, generation: bigint, rule: Rule): Difference {
  const { cells, x, y } = phaseAt(ship, generation);
  const sides = isGap ? { present: [], missing: cells } : { present: cells, missing: [] };
  return shiftedOnto(rule, { generation, origin: [x, y], ...sides });
}

export const startOf = (branch: Branch, rule: Rule): Difference =>
  branch.type === "flight" ? differenceOfShip(branch, branch.from, rule) : branch.moments[0];

/** Whether two ships are always in the same cells. */
export function isSameShip(a: SignalShip, b: SignalShip): boolean {
  const one = phaseAt(a.ship, a.ship.generation);
  const other = phaseAt(b.ship, a.ship.generation);
  const moved = moveCells(other.cells, Number(other.x - one.x), Number(other.y - one.y));
  return a.isGap === b.isGap && isSameList(one.cells, moved);
}
