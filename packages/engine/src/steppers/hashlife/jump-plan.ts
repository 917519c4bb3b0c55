import { bitLength } from "../../base/numbers.ts";

const FIRST_EXPONENT = 3;
/** A very regular pattern needs no run-up: a jump this long is tried at once. */
const SHORTEST_LEAP = 32;

/**
 * The lengths of a HashLife's jumps, which are powers of two.
 *
 * A count is taken from its lowest bit up, so that short jumps are made while the tree is still small. Jumps
 * start short and double, which costs little more than one long jump and gives progress to show and to measure.
 */
export class JumpPlan {
  #longest = FIRST_EXPONENT;
  #mayLeap = true;

  /** The exponent of the next jump. `parity` is null under a rule to which it makes no difference. */
  next(generations: bigint, parity: number | null): number {
    // Where parity matters, every jump longer than a generation starts from an even one.
    const even = parity !== null && generations > 1n ? generations & ~1n : generations;
    const lowest = parity === 1 ? 0 : bitLength(even & -even) - 1;
    return this.#mayLeap && lowest >= SHORTEST_LEAP ? lowest : Math.min(lowest, this.#longest);
  }

  /** A leap has had no run-up, and should be given up unless it is easy. */
  isLeap(exponent: number): boolean {
    return exponent > this.#longest;
  }

  noteEasy(exponent: number): void {
    this.#longest = Math.max(this.#longest, exponent + 1);
  }

  noteGivenUp(exponent: number): void {
    this.#mayLeap = false;
    this.#longest = Math.max(0, Math.min(this.#longest, exponent - 1));
  }
}
