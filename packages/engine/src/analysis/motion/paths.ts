/** The geometry of boxes that glide for ever. */
import type { Box } from "../../base/box.ts";
import { maxBig, minBig } from "../../base/numbers.ts";
import type { Velocity } from "./motion.ts";

/** The first and last column and row of some cells. */
export interface Extent {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Something that stays within its hull, as that glides along at its velocity. */
export interface Mover extends Velocity {
  readonly hull: Extent;
}

export interface Path {
  /** Grown by the rule's range, so that things can affect one another only if their boxes overlap. */
  readonly box: Box;
  readonly velocity: Velocity;
}

/** The least and greatest `x * alongX + y * alongY` over a box. */
export function shadowOf(box: Box, alongX: bigint, alongY: bigint): [low: bigint, high: bigint] {
  const xs = [box.x * alongX, (box.x + box.width - 1n) * alongX] as const;
  const ys = [box.y * alongY, (box.y + box.height - 1n) * alongY] as const;
  return [minBig(...xs) + minBig(...ys), maxBig(...xs) + maxBig(...ys)];
}

/** Whether the ground that `a` will ever cover overlaps that of `b`, at whatever times. It is exact at any distance. */
export function pathsCross(a: Path, b: Path): boolean {
  const axes = [
    [1, 0],
    [0, 1],
    [a.velocity.dy, -a.velocity.dx],
    [b.velocity.dy, -b.velocity.dx],
  ];
  return !axes.some(([alongX, alongY]) => {
    const shadowA = shadowOf(a.box, BigInt(alongX), BigInt(alongY));
    const shadowB = shadowOf(b.box, BigInt(alongX), BigInt(alongY));
    const driftA = a.velocity.dx * alongX + a.velocity.dy * alongY;
    const driftB = b.velocity.dx * alongX + b.velocity.dy * alongY;
    return (
      (shadowA[1] < shadowB[0] && driftA <= 0 && driftB >= 0) ||
      (shadowB[1] < shadowA[0] && driftB <= 0 && driftA >= 0)
    );
  });
}

/** The velocity of `a` as seen from `b`. */
export function relativeVelocity(a: Velocity, b: Velocity): Velocity {
  return {
    period: a.period * b.period,
    dx: a.dx * b.period - b.dx * a.period,
    dy: a.dy * b.period - b.dy * a.period,
  };
}

/** Added to a reach, so that neither rounding nor 0 / 0 can hide a touch. */
const SLACK = 1 / 64;

/**
 * The first and last time from now on at which the hulls are within `reach` of each other, or null if they never are.
 * The hull of `b` counts from (x, y), and that of `a` from (0, 0). At like velocities, the last time is Infinity.
 */
export function timesWithinReach(
  a: Mover,
  b: Mover,
  x: number,
  y: number,
  reach: number,
): [first: number, last: number] | null {
  const margin = reach + SLACK;
  const toLeft = x + b.hull.left - a.hull.right - margin;
  const toRight = x + b.hull.right - a.hull.left + margin;
  const toTop = y + b.hull.top - a.hull.bottom - margin;
  const toBottom = y + b.hull.bottom - a.hull.top + margin;
  // The move of `a` as seen from `b`, in the product of their periods.
  const across = a.dx * b.period - b.dx * a.period;
  const down = a.dy * b.period - b.dy * a.period;
  // Nearly all pairs lie apart on some axis, and are not closing in on it.
  if ((toLeft > 0 && across <= 0) || (toRight < 0 && across >= 0)) return null;
  if ((toTop > 0 && down <= 0) || (toBottom < 0 && down >= 0)) return null;
  const period = a.period * b.period;
  const atLeft = (toLeft * period) / across;
  const atRight = (toRight * period) / across;
  const atTop = (toTop * period) / down;
  const atBottom = (toBottom * period) / down;
  const first = Math.max(0, Math.min(atLeft, atRight), Math.min(atTop, atBottom));
  const last = Math.min(Math.max(atLeft, atRight), Math.max(atTop, atBottom));
  return first < Infinity && first <= last ? [first, last] : null;
}
