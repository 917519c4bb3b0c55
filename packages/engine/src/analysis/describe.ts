/** Results in words. The page's main thread uses these, so this file imports no analysis. */
import type { Identity } from "./identify.ts";
import { gcd, isMoving, type Velocity } from "./motion.ts";

export const withCommas = (count: bigint | number): string => count.toLocaleString("en-US");

/** As Life users write it: "c/4 diagonal", "2c/5 orthogonal" or "(2,1)c/6 oblique". */
export function describeSpeed({ period, dx, dy }: Velocity): string {
  const common = gcd(period, gcd(dx, dy));
  const [minor, major] = [dx, dy].map((move) => Math.abs(move) / common).sort((a, b) => a - b);
  const light = period === common ? "c" : `c/${period / common}`;
  if (minor !== 0 && minor !== major) return `(${major},${minor})${light} oblique`;
  return `${major === 1 ? "" : major}${light} ${minor === 0 ? "orthogonal" : "diagonal"}`;
}

/** "still life", "period-2 oscillator" or a ship's speed. */
export function describeObject(velocity: Velocity): string {
  if (isMoving(velocity)) return describeSpeed(velocity);
  return velocity.period === 1 ? "still life" : `period-${velocity.period} oscillator`;
}

/** One line, such as "glider, c/4 diagonal", "period-30 glider gun" or "dies at generation 130". */
export function describeIdentity(identity: Identity): string {
  const { kind, period, dx, dy, name, diesAt, settledAt, emits, reason } = identity;
  if (diesAt !== undefined) return `dies at generation ${withCommas(diesAt)}`;
  if (period === null) return `unknown: ${reason}`;
  if (emits) return `period-${period} ${(emits.length === 1 && emits[0].name) || "spaceship"} gun`;
  const title = name ?? (kind === "spaceship" ? `period-${period} spaceship` : null);
  const what = `${title ? `${title}, ` : ""}${describeObject({ period, dx, dy })}`;
  return settledAt === undefined ? what : `${what}, from generation ${withCommas(settledAt)}`;
}
