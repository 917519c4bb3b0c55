import { bitLength, minBig, powerOfTwo } from "../base/numbers.ts";

/** A jump leaves a checkpoint this far short of its target, so that stepping back from there is quick. */
const LANDING_DISTANCE = 64n;
/** A jump stops 256 to 512 times for the population graph, until this much time has gone. */
const GRAPH_BITS = 9;
const GRAPH_MS = 60;

/** Where a run to `target` stops on the way, for the sake of the history. */
export class RunPlan {
  readonly target: bigint;
  /** The generation at which a checkpoint is wanted. It may lie behind the start. */
  readonly landing: bigint;
  readonly #graphStride: bigint;
  readonly #graphUntil: number;

  /** `trail` is how far back heat will look from the target. */
  constructor(from: bigint, target: bigint, trail: bigint, isJump: boolean) {
    this.target = target;
    this.landing = target - (isJump && trail < LANDING_DISTANCE ? LANDING_DISTANCE : trail);
    this.#graphStride = powerOfTwo(Math.max(0, bitLength(target - from) - GRAPH_BITS));
    this.#graphUntil = isJump ? performance.now() + GRAPH_MS : 0;
  }

  get isGraphing(): boolean {
    return performance.now() < this.#graphUntil;
  }

  stopAfter(generation: bigint): bigint {
    const stop = generation < this.landing ? this.landing : this.target;
    return this.isGraphing ? minBig(stop, generation + this.#graphStride) : stop;
  }
}
