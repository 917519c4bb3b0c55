/**
 * How the generations of one move are spread over its frames, when its speed eases.
 *
 * Speed is handled as its log2, so that a move can go from one generation a second to millions and spend as long on
 * each doubling. The log eases from the first speed to the last. If the move must also end at a given generation, a
 * hump is added to its middle, just high or deep enough for that.
 */
import { bitLength, powerOfTwo } from "../../base/numbers.ts";
import { log2 } from "../../raster/camera.ts";

/** The speed is worked out at this many moments of a move. */
const SAMPLES = 256;
const HIGHEST_HUMP = 10_000;

/** Starts and ends at rest. */
export const ease = (share: number): number => share * share * (3 - 2 * share);

/** A move's length, and its first and last speed as log2 of generations a second. */
export interface Easing {
  readonly seconds: number;
  readonly from: number;
  readonly to: number;
}

/** log2 of the generations done by the end of each sample. */
function progressOf({ seconds, from, to }: Easing, hump: number): number[] {
  let done = -Infinity;
  return Array.from({ length: SAMPLES }, (_, sample) => {
    const share = (sample + 0.5) / SAMPLES;
    const speed = from + (to - from) * ease(share) + hump * Math.sin(Math.PI * share) ** 2;
    const added = speed + Math.log2(seconds / SAMPLES);
    done = Math.max(done, added) + Math.log2(1 + 2 ** -Math.abs(done - added));
    return done;
  });
}

/** `value` times 2^exponent, for any real exponent, rounded down. */
function scaled(value: bigint, exponent: number): bigint {
  const whole = Math.floor(exponent);
  return (value * BigInt(Math.round(2 ** (exponent - whole + 52)))) << BigInt(whole - 52);
}

/** The generations that a move takes if it has no hump. */
export const generationsOf = (easing: Easing): bigint => scaled(1n, progressOf(easing, 0).at(-1)!);

/** Generations are counted in parts, so that a camera can move smoothly while the board is slow. */
export const PARTS = 1n << 16n;

/** Gives the parts of generations that are done at each of the move's frames. */
export function easedPace(easing: Easing, generations: bigint, frames: number): (frame: number) => bigint {
  let low = -HIGHEST_HUMP;
  let high = HIGHEST_HUMP;
  while (high - low > 1e-3) {
    const hump = (low + high) / 2;
    if (progressOf(easing, hump).at(-1)! < log2(generations)) low = hump;
    else high = hump;
  }
  const progress = progressOf(easing, high);
  const table = [0n, ...progress.map((done) => scaled(generations * PARTS, done - progress.at(-1)!))];
  return (frame) => {
    const sample = Math.floor((frame * SAMPLES) / frames);
    const gain = table[sample + 1] - table[sample];
    const done = table[sample] + (gain * BigInt(frame * SAMPLES - sample * frames)) / BigInt(frames);
    // Round steps are far quicker for HashLife, and catch oscillators in the same phase, so they do not flicker.
    const step = (gain * BigInt(SAMPLES)) / BigInt(frames);
    const grain = step < 4n * PARTS ? 1n : powerOfTwo(bitLength(step) - 3);
    return done - (done % grain);
  };
}
