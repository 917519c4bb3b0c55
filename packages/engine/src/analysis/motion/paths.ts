/** The geometry of boxes that glide for ever. Everything is exact, at any distance. */
import { maxBig, minBig } from "../../base/numbers.ts";
import type { Box } from "../../base/box.ts";
import { floorDivide, type Velocity } from "./motion.ts";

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

/** Whether the ground that `a` will ever cover overlaps that of `b`, at whatever times. */
export function pathsCross(a: Path, b: Path): boolean {
  const axes = [
    [1, 0],
    [0, 1],
    [a.velocity.dy, -a.velocity.dx],
    [b.velocity.dy, -b.velocity.dx],
  ];
  return !axes.some(([alongX, alongY]) => {
    const [shadowA, shadowB] = [a, b].map(({ box }) => shadowOf(box, BigInt(alongX), BigInt(alongY)));
    const [driftA, driftB] = [a, b].map(({ velocity }) => velocity.dx * alongX + velocity.dy * alongY);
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

/** The first and last time from now on, counted from now, at which boxes of unlike velocity overlap. */
export function timesOfOverlap(a: Path, b: Path): [first: bigint, last: bigint] | null {
  const { period, dx, dy } = relativeVelocity(a.velocity, b.velocity);
  let first = 0n;
  let last: bigint | undefined;
  for (const [speed, alongX, alongY] of [
    [dx, 1n, 0n],
    [dy, 0n, 1n],
  ] as const) {
    const sign = speed < 0 ? -1n : 1n;
    const [lowA, highA] = shadowOf(a.box, alongX * sign, alongY * sign);
    const [lowB, highB] = shadowOf(b.box, alongX * sign, alongY * sign);
    if (highB < lowA || (speed === 0 && highA < lowB)) return null;
    if (speed === 0) continue;
    const timeToGo = (distance: bigint): bigint =>
      floorDivide(distance * BigInt(period), BigInt(speed) * sign);
    first = maxBig(first, timeToGo(lowB - highA));
    last = minBig(last ?? timeToGo(highB - lowA), timeToGo(highB - lowA));
  }
  return last !== undefined && first <= last ? [first, last] : null;
}
