/** The way that a signal has taken, as far as it has been traced. It answers at once, for any generation. */
import type { Box } from "../../base/box.ts";
import { maxBig, minBig } from "../../base/numbers.ts";
import type { Rule } from "../../rule/rule.ts";
import { movePosition, offsetBetween, positionAt, type Position } from "../motion/motion.ts";
import { courseOf } from "../shapes/board-object.ts";
import { boundsOfDifference, type Difference } from "./difference.ts";
import { isAtEdge } from "./endings.ts";
import { lastOfLoop } from "./loops.ts";
import { centreOfReaction } from "./reaction-centre.ts";
import {
  addShifts,
  differenceOfShip,
  flightOf,
  isSameShip,
  NO_SHIFT,
  reactionOf,
  shiftDifference,
  shiftShip,
  type Branch,
  type SignalEnding,
  type Loop,
  type Shift,
  type SignalShip,
  type Stage,
} from "./stages.ts";

/** A stretch of the route that is one flight or one reaction. In a loop, it is a shifted copy of an earlier one. */
export interface Visit {
  readonly branch: Branch;
  readonly shift: Shift;
  readonly first: bigint;
  /** Its last generation, or null if that is not known yet. */
  readonly last: bigint | null;
  /** The branch that the route takes from it, without the shift. */
  readonly onward: Branch | undefined;
}

/** One free flight. */
export interface Leg extends SignalShip {
  readonly from: bigint;
  readonly to: bigint;
}

/** The camera's position is a mean over this many generations on each side. */
export const SMOOTHING = 24n;
/** A reaction that is no longer than this, and begins at an edge, is a ship crossing that edge. */
const LONGEST_CROSSING = 256;

export const shiftPosition = (position: Position, { dx, dy }: Shift): Position => ({
  ...position,
  x: position.x + dx,
  y: position.y + dy,
});

export class Route {
  readonly rule: Rule;
  /** Each lasts until the next begins. Only the tracer changes them. */
  readonly stages: Stage[];
  /** The last stage, a flight or a loop, is taken to last this long, though it has not been traced so far. */
  presumedUntil: bigint | null = null;

  constructor(first: Branch, rule: Rule) {
    this.rule = rule;
    this.stages = [first];
  }

  get from(): bigint {
    return this.stages[0].from;
  }

  get ending(): SignalEnding | null {
    const last = this.stages.at(-1)!;
    return (last.type === "reaction" && last.ending) || null;
  }

  /** Whether the route has been traced as far as a generation, or ends before it. */
  reaches(generation: bigint): boolean {
    const last = this.stages.at(-1)!;
    if (last.type === "flight") return generation <= last.to;
    if (last.type === "loop") return generation <= (lastOfLoop(last) ?? generation);
    return generation < last.from || last.ending !== undefined;
  }

  /** The nearest generation in which the signal exists and is known. */
  clamp(generation: bigint): bigint {
    const last = this.stages.at(-1)!;
    let known = last.type === "flight" ? last.to : last.from - 1n;
    if (last.type === "loop") known = lastOfLoop(last) ?? generation;
    if (last.type !== "reaction") known = maxBig(known, this.presumedUntil ?? known);
    return maxBig(this.from, minBig(generation, this.ending ? this.ending.generation - 1n : known));
  }

  /** The index of the stage that a generation is in. */
  indexAt(generation: bigint): number {
    let low = 0;
    for (let high = this.stages.length - 1; low < high;) {
      const middle = (low + high + 1) >> 1;
      if (this.stages[middle].from <= generation) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /** The loop that the signal is in at a generation, the first lap included. */
  loopAt(generation: bigint): Loop | null {
    const index = this.indexAt(generation);
    const loop = this.stages.find((stage, i): stage is Loop => i >= index && stage.type === "loop");
    return loop && loop.laps !== 0n && generation >= loop.from - loop.lap.generations ? loop : null;
  }

  /** Here and in the methods below, the generation must be one that `clamp` leaves unchanged. */
  visitAt(generation: bigint): Visit {
    let shift = NO_SHIFT;
    let first = this.from;
    let last: bigint | null = null;
    for (;;) {
      const index = this.indexAt(generation - shift.generations);
      const stage = this.stages[index];
      const next = this.stages.at(index + 1);
      const end = next && next.from + shift.generations - 1n;
      first = maxBig(first, stage.from + shift.generations);
      if (end !== undefined) last = minBig(last ?? end, end);
      if (stage.type !== "loop")
        return { branch: stage, shift, first, last, onward: next?.type === "loop" ? next.start : next };
      const laps = (generation - shift.generations - stage.from) / stage.lap.generations + 1n;
      shift = addShifts(shift, stage.lap, laps);
    }
  }

  /** The visits from one generation to another, each with the first and last of those generations that it has. */
  *visits(first: bigint, last: bigint): Generator<Visit & { readonly from: bigint; readonly to: bigint }> {
    const end = minBig(last, this.clamp(last));
    for (let from = maxBig(first, this.from); from <= end;) {
      const visit = this.visitAt(from);
      const to = minBig(visit.last ?? end, end);
      yield { ...visit, from, to };
      from = to + 1n;
    }
  }

  /** The free flights up to a generation. A ship that flies past something untouched makes one leg. */
  *legs(last: bigint): Generator<Leg> {
    let leg: Leg | undefined;
    let changedAt = this.from;
    for (let from = this.from; from <= minBig(last, this.clamp(last));) {
      const flying = this.shipAt(from);
      if (leg ? !flying || !isSameShip(leg, flying) : flying) {
        if (leg) yield leg;
        leg = flying ? { ...flying, from, to: from } : undefined;
        changedAt = from;
      }
      // After a whole lap with no change, the rest of the loop brings none.
      const index = this.indexAt(from);
      const stage = this.stages[index];
      const isSteady = stage.type === "loop" && from - maxBig(changedAt, stage.from) > stage.lap.generations;
      const next = this.stages.at(index + 1);
      const end = isSteady ? next && next.from - 1n : this.visitAt(from).last;
      const to = minBig(end ?? last, this.clamp(last));
      leg &&= { ...leg, to };
      from = to + 1n;
    }
    if (leg) yield leg;
  }

  /** The ship that the signal is, or null in a reaction. */
  shipAt(generation: bigint): SignalShip | null {
    const { branch, shift } = this.visitAt(generation);
    return branch.type === "flight" ? { ship: shiftShip(branch.ship, shift), isGap: branch.isGap } : null;
  }

  differenceAt(generation: bigint): Difference {
    const { branch, shift } = this.visitAt(generation);
    const earlier = generation - shift.generations;
    const difference =
      branch.type === "flight"
        ? differenceOfShip(branch, earlier, this.rule)
        : branch.moments[Number(earlier - branch.from)];
    return shiftDifference(difference, shift);
  }

  /** The smallest box around the signal. */
  boxAt(generation: bigint): Box {
    return boundsOfDifference(this.differenceAt(generation));
  }

  /** A stage that starts from what the signal is at a generation. */
  branchAt(generation: bigint): Branch {
    const ship = this.shipAt(generation);
    return ship ? flightOf(ship, generation) : reactionOf(this.differenceAt(generation));
  }

  /** Whether the visit is a ship's way across the edge of a board whose edges are joined. */
  isCrossing({ branch, onward }: Visit): boolean {
    return (
      branch.type === "reaction" &&
      this.rule.topology !== null &&
      this.rule.topology.kind !== "plane" &&
      onward?.type === "flight" &&
      branch.moments.length <= LONGEST_CROSSING &&
      isAtEdge(branch.moments[0], this.rule)
    );
  }

  /** The middle of the signal. In a reaction it jumps about. */
  #centreAt(generation: bigint, visit: Visit): Position {
    const { branch, shift, onward } = visit;
    const earlier = generation - shift.generations;
    const shown = this.isCrossing(visit) ? onward! : branch;
    const centre =
      shown.type === "flight" ? positionAt(courseOf(shown.ship), earlier) : centreOfReaction(shown, earlier);
    return shiftPosition(centre, shift);
  }

  /**
   * A position for a camera, at any generation. It keeps to the line of a ship's middle, and curves smoothly through
   * a reaction. It is final once the route reaches `SMOOTHING` generations further.
   */
  positionAt(wanted: bigint): Position {
    const generation = this.clamp(wanted);
    const visit = this.visitAt(generation);
    const centre = this.#centreAt(generation, visit);
    const span = minBig(
      SMOOTHING,
      minBig(generation - this.from, this.clamp(generation + SMOOTHING) - generation),
    );
    const visits = [...this.visits(generation - span, generation + span)];
    const isStraight = visits.length === 1 && visit.branch.type === "flight";
    if (isStraight || visits.some((near) => this.isCrossing(near))) return centre;

    let sumX = 0;
    let sumY = 0;
    for (const near of visits) {
      for (let at = near.from; at <= near.to; at++) {
        const weight = Number(span) + 1 - Math.abs(Number(at - generation));
        const [x, y] = offsetBetween(centre, this.#centreAt(at, near));
        sumX += x * weight;
        sumY += y * weight;
      }
    }
    const total = (Number(span) + 1) ** 2;
    return movePosition(centre, sumX / total, sumY / total);
  }
}
