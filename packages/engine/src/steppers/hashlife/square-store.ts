/** One instance of the kernel in assembly/hashlife: its memory, its chores and its helper threads. */
import type { Rule } from "../../rule/rule.ts";
import { outOfMemory, type Resources } from "../stepper.ts";
import { Team } from "../wasm/team.ts";
import type { KernelBytes } from "../wasm/compile.ts";
import { instantiate, kernelParts, MAX_ARENA_BYTES, type KernelParts } from "../wasm/kernels.ts";

type Constant =
  | "busyNodes"
  | "changingCells"
  | "occupiedNodes"
  | "BYTES_PER_PLACE"
  | "MESSAGE"
  | "OUTLINES"
  | "UNKNOWN"
  | "TOO_MANY"
  | "FINISHED"
  | "OUT_OF_ROOM"
  | "STAGE_ROOM"
  | "UNION"
  | "DIFFERENCE"
  | "SWEEP"
  | "EMPTY_TABLE"
  | "FILL_TABLE";

export interface HashLifeExports extends Record<Constant, { readonly value: number }> {
  setUp(threads: number): void;
  grow(capacity: number): boolean;
  roomLeft(): number;
  join(nw: number, ne: number, sw: number, se: number): number;
  importLeaf(): number;
  exportLeaf(leaf: number): void;
  count(square: number, level: number): number;
  sampleBoard(root: number, level: number, samples: number): void;
  allow(effort: number): void;
  combine(how: number, a: number, b: number, level: number): number;
  beginJump(root: number, level: number, exponent: number, parity: number, batch: number): void;
  continueJump(effort: number): number;
  endJump(): number;
  beginMarking(keepFutures: boolean): void;
  markRoot(square: number): void;
  continueMarking(): number;
  beginChore(chore: number): void;
  continueChore(chore: number): boolean;
  halt(): void;
  dismissHelpers(): void;
}

/** A kernel's two builds, and what it needs beside its squares, which is seldom all touched and so not counted. */
export interface KernelBuilds {
  readonly alone: KernelBytes;
  readonly shared: KernelBytes;
  /** For each thread. */
  readonly scratchBytes: number;
  readonly ruleBytes: number;
}

/** Capacities are multiples of this. */
const LEAST_CAPACITY = 1024;
const LARGEST_BATCH = 256;
/** What recurses by level, in the kernel or out of it, is not used on trees deeper than this. */
export const DEEPEST_RECURSION = 256;

export class SquareStore {
  readonly exports: HashLifeExports;
  /** How often garbage has been collected. */
  collections = 0;
  readonly #parts: KernelParts;
  readonly #team: Team;
  #capacity = 0;
  #maxCapacity: number;
  #view = new Int32Array(0);
  /** Growing or collecting, half done. Squares can be read meanwhile, but none can be added. */
  #chore: Generator<void> | null = null;

  /** `rule` is the one whose circuit steps the windows. */
  constructor(builds: KernelBuilds, rule: Rule, { maxBytes, threads }: Resources) {
    this.#team = new Team(threads);
    const count = this.#team.size;
    const allBytes = maxBytes + count * builds.scratchBytes + builds.ruleBytes;
    this.#parts = kernelParts(count > 1 ? builds.shared : builds.alone, rule, allBytes);
    this.exports = instantiate(this.#parts);
    this.exports.setUp(count);
    const places = Math.min(maxBytes, MAX_ARENA_BYTES) / this.exports.BYTES_PER_PLACE.value;
    this.#maxCapacity = Math.max(1, Math.floor(places / LEAST_CAPACITY)) * LEAST_CAPACITY;
  }

  /** The most nodes that a jump works on together. They cannot be collected, so a small store takes few. */
  get batch(): number {
    return Math.min(LARGEST_BATCH, Math.ceil(this.#maxCapacity / 8192));
  }

  get byteLength(): number {
    return this.#capacity * this.exports.BYTES_PER_PLACE.value;
  }

  get memory(): WebAssembly.Memory {
    return this.#parts.memory;
  }

  /** The kernel's memory, until it next grows. */
  get words(): Int32Array {
    return this.#view;
  }

  childOf(node: number, quadrant: number): number {
    return this.#view[(node >>> 2) + quadrant];
  }

  startHelpers(): void {
    this.#team.startHelpers(this.#parts);
  }

  dismissHelpers(): void {
    this.#team.dismissHelpers(this.exports);
  }

  /**
   * Makes room for `needed` more squares, keeping `roots` and the jump in hand, and yields now and then.
   * False means that they do not fit, or fit so tightly that collecting would take all the time.
   */
  *reserve(needed: number, roots: readonly number[]): Generator<void, boolean> {
    yield* this.#finishChore();
    while (this.exports.roomLeft() < needed) {
      const canGrow = this.#capacity < this.#maxCapacity;
      this.exports.halt();
      this.#chore = canGrow ? this.#grow(needed) : this.#collect(needed, roots);
      yield* this.#finishChore();
      if (!canGrow) return this.exports.roomLeft() >= needed + this.#capacity / 16;
    }
    return true;
  }

  /** As `reserve`, for when the kernel has run out of room. */
  makeRoom(roots: readonly number[]): Generator<void, boolean> {
    return this.reserve(Math.max(this.exports.roomLeft() + 1, this.batch * 5), roots);
  }

  /** As `reserve`, all at once, and it throws. */
  reserveNow(needed: number, roots: readonly number[]): void {
    const reserving = this.reserve(needed, roots);
    let progress = reserving.next();
    while (!progress.done) progress = reserving.next();
    if (!progress.value) throw outOfMemory();
  }

  /** Not `yield*`: a caller that gives up must leave the chore to be finished by the next. */
  *#finishChore(): Generator<void> {
    while (this.#chore && !this.#chore.next().done) yield;
    this.#chore = null;
  }

  *#grow(needed: number): Generator<void> {
    const smaller = this.#capacity;
    const wanted = Math.max(smaller * (smaller < 2 ** 19 ? 4 : 2), smaller + needed * 2, LEAST_CAPACITY * 8);
    const larger = Math.min(this.#maxCapacity, Math.ceil(wanted / LEAST_CAPACITY) * LEAST_CAPACITY);
    if (!this.exports.grow(larger)) this.#maxCapacity = smaller;
    else {
      this.#capacity = larger;
      this.#view = new Int32Array(this.memory.buffer);
      yield* this.#makeTable();
    }
  }

  /** Remembered futures go only if keeping them leaves too little room. */
  *#collect(needed: number, roots: readonly number[]): Generator<void> {
    const { beginMarking, markRoot, continueMarking } = this.exports;
    this.collections++;
    for (const keepFutures of [true, false]) {
      let live;
      beginMarking(keepFutures);
      for (const root of roots) markRoot(root);
      while ((live = continueMarking()) < 0) yield;
      yield* this.#share("SWEEP");
      if (live + needed < this.#capacity * 0.7) break;
    }
    yield* this.#makeTable();
  }

  *#makeTable(): Generator<void> {
    yield* this.#share("EMPTY_TABLE");
    yield* this.#share("FILL_TABLE");
  }

  *#share(chore: Constant): Generator<void> {
    const { value } = this.exports[chore];
    this.exports.beginChore(value);
    while (this.exports.continueChore(value)) yield;
  }
}
