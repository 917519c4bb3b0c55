import { bitLength } from "../../base/numbers.ts";
import type { Branches } from "../../pattern/quadtree.ts";

/** The first jump is between these powers of two. */
const LEAST_FIRST_EXPONENT = 3;
const MOST_FIRST_EXPONENT = 12;
/** So many nodes can be passed over in each jump without its being felt. */
const FEW_NODES = 1000;
/** A very regular pattern needs no run-up: a jump this long is tried at once. */
const SHORTEST_LEAP = 32;

/**
 * A node of level k remembers a jump of 2^(k-2). One that is larger must be worked out anew for each length of jump,
 * so on a wide, sparse tree short jumps cost as much as long ones. The first is long enough to leave few such nodes.
 */
function firstExponentFor({ levels }: Branches): number {
  let exponent = MOST_FIRST_EXPONENT;
  const counts = new Int32Array(exponent + 4);
  for (let node = 1; node < levels.length; node++) counts[Math.min(levels[node], exponent + 3)]++;
  let larger = counts[exponent + 3];
  while (exponent > LEAST_FIRST_EXPONENT && (larger += counts[exponent + 2]) <= FEW_NODES) exponent--;
  return exponent;
}

/**
 * The lengths of a HashLife's jumps, which are powers of two.
 *
 * A count is taken from its lowest bit up, so that short jumps are made while the tree is still small. Jumps
 * start short and double, which costs little more than one long jump and gives progress to show and to measure.
 */
export class JumpPlan {
  #longest: number;
  #mayLeap = true;

  constructor(tree: Branches) {
    this.#longest = firstExponentFor(tree);
  }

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
