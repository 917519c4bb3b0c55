import { LIMIT_EXPONENT } from "@farlife/engine";
import { exactNumber, superscript } from "./numbers.ts";

/**
 * Generations a second; or as fast as they can be counted one by one; or steps of 2^exponent, one a frame.
 * A rate with a `stride` shows only every so many generations.
 */
export type Speed =
  | { readonly kind: "rate"; readonly perSecond: number; readonly stride?: number }
  | { readonly kind: "flat-out" }
  | { readonly kind: "steps"; readonly exponent: number };

/** Flat out does at most 2^16 generations a frame, so that a regular pattern does not leap out of sight. */
export const FLAT_OUT_EXPONENT = 16;
export const MAX_STEP_EXPONENT = LIMIT_EXPONENT - 16;

const RATES = [1, 2, 4, 8, 15, 30, 60, 120, 250, 500, 1000, 4000, 16_000, 64_000];
const EXPONENTS = [17, 18, 20, 22, 24, 28, 32, 40, 48, 64];

/** The slider's stops, slowest first. */
export const SPEEDS: readonly Speed[] = [
  ...RATES.map((perSecond): Speed => ({ kind: "rate", perSecond })),
  { kind: "flat-out" },
  ...EXPONENTS.map((exponent): Speed => ({ kind: "steps", exponent })),
];

export const DEFAULT_SPEED: Speed = { kind: "rate", perSecond: 30 };

/** log2 of the most generations a second that a speed can give. */
function octavesOf(speed: Speed): number {
  if (speed.kind === "rate") return Math.log2(speed.perSecond);
  return (speed.kind === "steps" ? speed.exponent : FLAT_OUT_EXPONENT) + Math.log2(60);
}

/** The fastest stop that is no faster than `speed`. */
export const stopOf = (speed: Speed): number =>
  SPEEDS.findLastIndex((stop) => octavesOf(stop) <= octavesOf(speed));

/** The next stop; past the last one, the exponent doubles. */
export function faster(speed: Speed): Speed {
  const next = SPEEDS[stopOf(speed) + 1];
  if (next || speed.kind !== "steps") return next;
  return { kind: "steps", exponent: Math.min(MAX_STEP_EXPONENT, speed.exponent * 2) };
}

export function slower(speed: Speed): Speed {
  if (speed.kind === "steps" && speed.exponent >= 2 * EXPONENTS.at(-1)!) {
    return { kind: "steps", exponent: speed.exponent >> 1 };
  }
  return SPEEDS.findLast((stop) => octavesOf(stop) < octavesOf(speed)) ?? speed;
}

/** Twice as fast. */
export function doubled(speed: Speed): Speed {
  if (speed.kind !== "steps") return faster(speed);
  return { kind: "steps", exponent: Math.min(MAX_STEP_EXPONENT, speed.exponent + 1) };
}

export function speedLabel(speed: Speed): string {
  if (speed.kind === "rate")
    return `${speed.perSecond < 1000 ? Number(speed.perSecond.toFixed(3)) : exactNumber(Math.round(speed.perSecond))} gen/s`;
  return speed.kind === "flat-out" ? "Flat out" : `Steps of 2${superscript(speed.exponent)}`;
}

export function isSpeed(value: unknown): boolean {
  const speed = value as Speed | null;
  if (speed?.kind === "rate") return RATES.includes(speed.perSecond);
  if (speed?.kind !== "steps") return speed?.kind === "flat-out";
  return Number.isInteger(speed.exponent) && speed.exponent >= 0 && speed.exponent <= MAX_STEP_EXPONENT;
}
