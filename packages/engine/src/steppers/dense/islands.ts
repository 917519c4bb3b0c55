/**
 * Looks for a proof that a dense board is made of islands that each repeat, and then jumps by any count: see
 * assembly/dense/islands.ts. The board goes on all the while, so the search costs only the watching.
 *
 * It works in rounds, each twice as long as the last. The cells that changed in one round are the islands of the next.
 */
import { dependsOnParity } from "../../rule/background.ts";
import { vectorsIn } from "./frame.ts";
import type { DenseKernel } from "./kernel.ts";

const FIRST_ROUND = 64;
/** Where more of a large frame changes than this, it is chaos. */
const CHAOS_SHARE = 1 / 4;
const FEW_CELLS = 2 ** 14;
/** Where all but one in so many islands have come back, the search may go on for this many times as long. */
const SEVERAL = 8;
const PATIENCE = 32;

type Stage =
  | { readonly name: "watching"; readonly length: number; age: number }
  | { readonly name: "proved" }
  /** On the way to a generation `distance` after the copy, for which the last island is due at `lastDue`. */
  | {
      readonly name: "jumping";
      readonly distance: bigint;
      readonly lastDue: number;
      readonly parity: number;
      age: number;
    }
  | { readonly name: "failed" };

export class IslandSearch {
  /** Whether it failed because the pattern reached the edge of the frame. */
  hasReachedEdge = false;
  readonly #kernel: DenseKernel;
  #stage: Stage;
  /** The generations that it may watch, and those that it has. */
  readonly #allowance: number;
  #watched = 0;
  /** How many there are in this round. */
  #islands = 0;

  constructor(kernel: DenseKernel, allowance: number) {
    this.#kernel = kernel;
    this.#allowance = allowance;
    kernel.exports.forgetIslands();
    this.#stage = this.#beginRound(FIRST_ROUND, kernel.copyBytes());
  }

  get watched(): number {
    return this.#watched;
  }

  get hasFailed(): boolean {
    return this.#stage.name === "failed";
  }

  /** Goes on by up to `generations`, of which it steps no more than `most`. Returns how many it did. */
  advance(generations: bigint, most: number, threads: number): bigint {
    const stage = this.#stage;
    if (stage.name === "watching") return this.#watch(stage, Math.min(Number(generations), most), threads);
    if (stage.name === "jumping" && stage.distance - BigInt(stage.age) === generations)
      return this.#jump(stage, most, threads);
    this.#stage = this.#beginJump(generations);
    return 0n;
  }

  #fail(): Stage {
    this.#kernel.heldBytes = 0;
    return { name: "failed" };
  }

  #beginRound(length: number, heldBytes: number): Stage {
    const kernel = this.#kernel;
    if (!kernel.reserve(kernel.endOfBitmaps(kernel.scratch + heldBytes))) return this.#fail();
    kernel.heldBytes = heldBytes;
    kernel.exports.copyBoard(kernel.scratch);
    kernel.exports.forgetChanges();
    return { name: "watching", length, age: 0 };
  }

  #watch(round: Extract<Stage, { name: "watching" }>, generations: number, threads: number): bigint {
    const { exports, rule } = this.#kernel;
    const wanted = Math.min(generations, round.length - round.age);
    const wasAwaiting = exports.awaited.value > 0;
    const done = exports.runWatching(wanted, threads, round.age, dependsOnParity(rule) ? 2 : 1);
    round.age += done;
    this.#watched += done;
    const areAllBack = exports.awaited.value === 0;
    if (wasAwaiting && areAllBack && exports.islandsHoldChanges()) this.#stage = { name: "proved" };
    else if (round.age === round.length) this.#stage = this.#afterRound(round.length);
    else if (done < wanted && !(wasAwaiting && areAllBack)) {
      this.hasReachedEdge = true;
      this.#stage = this.#fail();
    }
    return BigInt(done);
  }

  #afterRound(length: number): Stage {
    const kernel = this.#kernel;
    const { exports } = kernel;
    const changed = exports.countChanged();
    if (changed === 0) {
      exports.forgetIslands();
      return { name: "proved" };
    }
    const isChaos = changed > Math.max(FEW_CELLS, vectorsIn(kernel.frame) * 128 * CHAOS_SHARE);
    const start = kernel.scratch + kernel.copyBytes();
    const mostBytes = exports.bitmapBytes() + changed * exports.BYTES_PER_CELL.value;
    const isHopeful = this.#islands >= SEVERAL && exports.awaited.value <= this.#islands / SEVERAL;
    const mayGoOn = this.#watched + length < this.#allowance * (isHopeful ? PATIENCE : 1);
    if (isChaos || !mayGoOn || !kernel.reserve(start + mostBytes)) return this.#fail();
    exports.findIslands(start);
    this.#islands = exports.awaited.value;
    return this.#beginRound(length * 2, (exports.islandsEnd.value >>> 0) - kernel.scratch);
  }

  #beginJump(distance: bigint): Stage {
    const { exports, parts, scratch } = this.#kernel;
    const words = new Uint32Array(parts.memory.buffer);
    const end = exports.islandsEnd.value >>> 0;
    const next = exports.NEXT_ISLAND.value;
    const period = exports.PERIOD.value;
    const due = exports.DUE.value;
    let lastDue = 0;
    for (let island = exports.firstIsland.value >>> 0; island < end; island = words[(island + next) / 4]) {
      const age = Number(distance % BigInt(words[(island + period) / 4]));
      words[(island + due) / 4] = age;
      lastDue = Math.max(lastDue, age);
    }
    exports.copyBoard(scratch);
    return {
      name: "jumping",
      distance,
      lastDue,
      parity: exports.parity.value ^ Number(distance & 1n),
      age: 0,
    };
  }

  #jump(jump: Extract<Stage, { name: "jumping" }>, most: number, threads: number): bigint {
    const { exports } = this.#kernel;
    const before = jump.age;
    const steps = Math.min(most, jump.lastDue - before);
    exports.runCollecting(steps, threads, before);
    jump.age += steps;
    if (jump.age < jump.lastDue) return BigInt(steps);
    exports.adoptCopy();
    exports.setParity(jump.parity);
    this.#stage = { name: "proved" };
    return jump.distance - BigInt(before);
  }
}
