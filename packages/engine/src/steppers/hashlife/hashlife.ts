/** The stepper over the HashLife kernel (see assembly/hashlife), which jumps by powers of two. bits/ and bytes/ complete it. */
import type { Box } from "../../base/box.ts";
import { powerOfTwo } from "../../base/numbers.ts";
import type { Patch } from "../../pattern/patch.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import { LEAF_LEVEL } from "../../pattern/quadtree.ts";
import { dependsOnParity } from "../../rule/background.ts";
import type { Rule } from "../../rule/rule.ts";
import { livePopulation, type Scene } from "../../scene/scene.ts";
import { outOfMemory, type Resources, type Stepper, type Workload } from "../stepper.ts";
import type { CellFormat } from "./cell-format.ts";
import { JumpPlan } from "./jump-plan.ts";
import { layerExportsOf, Layering } from "./layering.ts";
import { edited, isCentred, rootOf, SQUARES_PER_LEVEL, surround, trimmed, type Root } from "./roots.ts";
import { DEEPEST_RECURSION, type SquareStore } from "./square-store.ts";
import { countOf, cropped, patternUnder } from "./trees.ts";

/** Nodes worked on between two looks at the clock. */
const EFFORT = 4096;
/** A leap is given up after this much effort a level. */
const LEAP_EFFORT = 256;
/** A jump that fills the memory more often than this is made in shorter jumps. */
const MAX_COLLECTIONS = 8;
/** Helper threads are started after this much work. */
const LONG_WORK_MS = 30;
/** A jump in layers recurses by level, several calls deep. */
const DEEPEST_LAYERS = 64;
/** Stands for a tree too deep to sample, which no other stepper could take. */
const VAST_WORKLOAD: Workload = { leaves: 2 ** 53, busyLeaves: 2 ** 53, changingCells: 2 ** 53 };

/** It yields now and then, and returns the new board's nodes, or null if it gave up. */
type Work = Generator<void, number[] | null>;

interface Jump {
  readonly generations: bigint;
  readonly isInLayers: boolean;
  /** It returns whether it arrived. */
  readonly work: Generator<void, boolean>;
}

export abstract class HashLife implements Stepper {
  protected store!: SquareStore;
  protected root!: Root;
  readonly #format: CellFormat;
  readonly #resources: Resources;
  #rule!: Rule;
  /** Null under a rule to which it makes no difference. */
  #parity: number | null = null;
  /** The cells of the latest root that was copied whole. */
  #snapshot: { readonly root: Root; readonly pattern: Pattern } | null = null;
  #plan!: JumpPlan;
  #layering!: Layering;
  #jump: Jump | null = null;

  constructor(format: CellFormat, resources: Resources) {
    this.#format = format;
    this.#resources = resources;
  }

  get byteLength(): number {
    return this.store?.byteLength ?? 0;
  }

  get pending(): bigint {
    return this.#jump?.generations ?? 0n;
  }

  /** The squares of earlier boards stay, and with them their futures. */
  load({ pattern, rule, generation }: Scene): void {
    this.#abandonJump();
    if (!this.store || !this.#format.stepsAlike(this.#rule, rule)) {
      const store = this.#format.createStore(rule, this.#resources);
      this.dispose();
      this.store = store;
    }
    this.#rule = rule;
    this.root = rootOf(this.store, this.#format, pattern);
    this.#snapshot = { root: this.root, pattern };
    this.#parity = dependsOnParity(rule) ? Number(generation & 1n) : null;
    this.#plan = new JumpPlan(pattern.tree);
    this.#layering = new Layering();
  }

  patch({ remove, add }: Patch): void {
    this.#abandonJump();
    this.#snapshot = null;
    this.root = edited(this.store, this.#format, this.root, remove, "DIFFERENCE");
    this.root = edited(this.store, this.#format, this.root, add, "UNION");
  }

  advance(generations: bigint, deadline: number): bigint {
    if (this.pending > generations) this.#abandonJump();
    let done = 0n;
    let now = performance.now();
    do {
      if (this.root.nodes[0] === 0) {
        this.#countParity(generations - done);
        return generations;
      }
      this.#jump ??= this.#planJump(generations - done);
      const jump = this.#jump;
      const before = now;
      const progress = jump.work.next();
      now = performance.now();
      const mayGoOn = this.#layering.noteWork(now - before, jump.isInLayers);
      if (this.#layering.workMs > LONG_WORK_MS) this.store.startHelpers();
      if (!progress.done && mayGoOn) continue;
      this.#abandonJump();
      if (progress.value) done += jump.generations;
      else if (jump.generations > 1n || jump.isInLayers) continue;
      else if (done === 0n) throw outOfMemory();
      else break;
    } while (done < generations && now < deadline);
    return done;
  }

  #countParity(generations: bigint): void {
    if (this.#parity !== null) this.#parity ^= Number(generations & 1n);
  }

  /** A chore that is half done goes on with the next jump. */
  #abandonJump(): void {
    if (this.#jump) this.store.exports.endJump();
    this.#jump = null;
  }

  #planJump(left: bigint): Jump {
    const exponent = this.#plan.next(left, this.#parity);
    if (this.#layering.isOn && Math.max(exponent, this.root.level) > DEEPEST_LAYERS) this.#layering.stop();
    const generations = powerOfTwo(exponent);
    const isInLayers = this.#layering.isOn;
    this.#layering.noteStart(Number(generations));
    return { generations, isInLayers, work: this.#makeJump(exponent, isInLayers) };
  }

  *#makeJump(exponent: number, isInLayers: boolean): Generator<void, boolean> {
    const { store } = this;
    const { collections } = store;
    const newLevels = Math.max(0, exponent + 2 - this.root.level) + 2;
    let root = this.root;
    let nodes = null;
    if (yield* store.reserve(newLevels * SQUARES_PER_LEVEL + store.batch * 5, root.nodes)) {
      // No cell moves faster than one a generation, so a quarter of the side is margin enough.
      if (!isCentred(store, root)) root = surround(store, root);
      while (root.level < exponent + 2) root = surround(store, root);
      const outer = surround(store, root);
      nodes = yield* isInLayers ? this.#jumpInLayers(outer, exponent) : this.#jumpPlainly(outer, exponent);
    }
    if (!nodes) {
      this.#plan.noteGivenUp(exponent);
      if (isInLayers && exponent === 0) this.#layering.stop();
      return false;
    }
    this.root = trimmed(store, { ...root, nodes });
    this.#snapshot = null;
    this.#countParity(powerOfTwo(exponent));
    if (store.collections - collections < (isInLayers ? 1 : MAX_COLLECTIONS / 2))
      this.#plan.noteEasy(exponent);
    return true;
  }

  *#jumpPlainly({ nodes: [node], level }: Root, exponent: number): Work {
    const { store } = this;
    const { collections, exports } = store;
    exports.beginJump(node, level, exponent, this.#parity ?? 0, store.batch);
    let effortLeft = this.#plan.isLeap(exponent) ? level * LEAP_EFFORT : Infinity;
    for (; ; yield) {
      const status = exports.continueJump(EFFORT);
      if (status === exports.FINISHED.value) return [exports.endJump()];
      effortLeft -= EFFORT;
      if (effortLeft < 0) return null;
      if (status === exports.OUT_OF_ROOM.value) {
        if (exponent > 0 && store.collections - collections >= MAX_COLLECTIONS) return null;
        if (!(yield* store.makeRoom(this.root.nodes))) return null;
      } else if (this.#format.hasLayers && this.#parity === null) this.#layering.review(store);
    }
  }

  /** A collection loses all that this has remembered, so it can bear only one. */
  *#jumpInLayers({ nodes, level }: Root, exponent: number): Work {
    const { store } = this;
    const { collections } = store;
    const exports = layerExportsOf(store);
    const [rest, northbound] = nodes.length > 1 ? nodes.slice(1) : [nodes[0], 0];
    for (; ; yield) {
      exports.allow(EFFORT / 4);
      const node = exports.jumpInLayers(rest, northbound, level, exponent);
      const message = exports.MESSAGE.value >> 2;
      if (node !== exports.UNKNOWN.value) return [node, ...store.words.subarray(message, message + 2)];
      if (this.#plan.isLeap(exponent)) return null;
      if (exports.roomLeft() >= exports.STAGE_ROOM.value) continue;
      if (store.collections > collections || !(yield* store.makeRoom([...this.root.nodes, ...nodes])))
        return null;
    }
  }

  protected get isDeep(): boolean {
    return this.root.level > DEEPEST_RECURSION;
  }

  snapshot(area?: Box): Pattern {
    const { store, root } = this;
    if (this.#snapshot?.root === root) return this.#snapshot.pattern;
    if (area && !this.isDeep)
      return patternUnder(store, this.#format, cropped(store, root.nodes[0], root, area, LEAF_LEVEL), root);
    this.#snapshot = { root, pattern: patternUnder(store, this.#format, root.nodes[0], root) };
    return this.#snapshot.pattern;
  }

  population(): bigint {
    if (this.isDeep) return livePopulation({ pattern: this.snapshot(), rule: this.#rule });
    return countOf(this.store, this.root.nodes[0], this.root.level);
  }

  sample(samples: number): Workload {
    if (this.isDeep) return VAST_WORKLOAD;
    const { sampleBoard, occupiedNodes, busyNodes, changingCells } = this.store.exports;
    const { leavesPerBaseNode } = this.#format;
    sampleBoard(this.root.nodes[0], this.root.level, samples);
    return {
      leaves: occupiedNodes.value * leavesPerBaseNode,
      busyLeaves: busyNodes.value * leavesPerBaseNode,
      changingCells: changingCells.value,
    };
  }

  dispose(): void {
    this.store?.dismissHelpers();
  }
}
