/** One instance of the kernel in assembly/dense, and its memory: the planes, the list of seams, and scratch space. */
import type { Quadtree } from "../../pattern/quadtree.ts";
import { LIFE } from "../../rule/life.ts";
import type { Rule, Topology } from "../../rule/rule.ts";
import { joinEdges, type Edges } from "../edges.ts";
import { outOfMemory } from "../stepper.ts";
import { DENSE } from "../wasm/kernel-bytes/dense.ts";
import { SHARED_DENSE } from "../wasm/kernel-bytes/shared-dense.ts";
import { growTo, instantiate, kernelParts, MAX_ARENA_BYTES, type KernelParts } from "../wasm/kernels.ts";
import { Bitmaps } from "./bitmaps.ts";
import { edgesOfFrame, PATCHES_ACROSS, PATCHES_DOWN, type Frame } from "./frame.ts";
import { rowModuleFor } from "./row-module.ts";
import { listSeams } from "./seams.ts";

type Value =
  | "parity"
  | "EXTENT"
  | "awaited"
  | "firstIsland"
  | "islandsEnd"
  | "NEXT_ISLAND"
  | "PERIOD"
  | "DUE"
  | "BYTES_PER_CELL";

export interface DenseExports extends Record<Value, { readonly value: number }> {
  setStates(planes: number, lastAge: number): void;
  setParity(parity: number): void;
  endOfPlanes(patchWidth: number, patchHeight: number): number;
  layOut(patchWidth: number, patchHeight: number, ...board: Edges): void;
  setSeams(start: number, end: number): void;
  readRow(plane: number, y: number, corner: number, left: number, rowBytes: number): void;
  writeRow(plane: number, y: number, corner: number, left: number, rowBytes: number): void;
  beginPainting(nodes: number, leaves: number, bitmap: number, rowBytes: number, isAlive: boolean): void;
  paintSquare(square: number, level: number, x: number, y: number): void;
  run(generations: number, threads: number): number;
  population(): number;
  findExtent(scratch: number): void;
  dismissHelpers(): void;

  copyBoard(at: number): void;
  adoptCopy(): void;
  forgetChanges(): void;
  changedArea(): number;
  countChanged(): number;
  bitmapBytes(): number;
  forgetIslands(): void;
  findIslands(at: number): void;
  runWatching(generations: number, threads: number, age: number, beat: number): number;
  islandsHoldChanges(): boolean;
  runCollecting(generations: number, threads: number, age: number): void;
}

/** The kernel numbers the cells of a plane in 32 bits. */
const MOST_PLANE_BYTES = 2 ** 28;

export class DenseKernel {
  readonly rule: Rule;
  readonly parts: KernelParts;
  readonly exports: DenseExports;
  /** The gates that a cell takes. */
  readonly gates: number;
  readonly planes: number;
  frame!: Frame;
  /** Where the memory is free from, and how much of that a search for islands is holding. */
  scratch = 0;
  heldBytes = 0;
  /** The most memory that has been in use. */
  byteLength = 0;
  readonly #maxBytes: number;
  #seams: { topology: Topology; frame: Frame; list: Uint8Array } | null = null;

  constructor(rule: Rule, maxBytes: number, isShared: boolean) {
    const { ruleModule, gates } = rowModuleFor(rule, isShared);
    this.rule = rule;
    this.gates = gates;
    this.#maxBytes = Math.min(maxBytes, MAX_ARENA_BYTES);
    this.parts = { ...kernelParts(isShared ? SHARED_DENSE : DENSE, LIFE, maxBytes), ruleModule };
    this.exports = instantiate(this.parts);
    const lastAge = rule.states - 2;
    this.planes = 1 + 32 - Math.clz32(lastAge);
    this.exports.setStates(this.planes, lastAge);
  }

  /** The bytes of a copy of the board and of the cells that have changed: see assembly/dense/changes.ts. */
  copyBytes({ width, height }: Frame = this.frame): number {
    return (this.planes + 1) * (width / PATCHES_ACROSS + 2) * (height / PATCHES_DOWN + 2) * 16;
  }

  /** False if the memory may not reach `end`. */
  reserve(end: number): boolean {
    if (end > this.#maxBytes) return false;
    const { memory } = this.parts;
    // Each growth is likely to set off a collection of garbage, while pages that are never touched cost nothing.
    const hasRoom =
      end <= memory.buffer.byteLength ||
      growTo(memory, Math.min(end * 2, this.#maxBytes)) ||
      growTo(memory, end);
    if (hasRoom) this.byteLength = Math.max(this.byteLength, end);
    return hasRoom;
  }

  #bitmapsAt(start: number, cells: Edges): Bitmaps {
    return new Bitmaps(this.parts.memory, start, cells, this.planes);
  }

  /** Where bitmaps of the frame would end if they began at `start`. There must always be room for a snapshot. */
  endOfBitmaps(start: number, frame: Frame = this.frame): number {
    return this.#bitmapsAt(start, edgesOfFrame(frame)).end;
  }

  #write(bitmaps: Bitmaps): void {
    for (let plane = 0; plane < this.planes; plane++) {
      const { corner, left, rowBytes } = bitmaps.placeOf(plane, this.frame);
      for (let y = 0; y < this.frame.height / PATCHES_DOWN; y++)
        this.exports.writeRow(plane, y, corner, left, rowBytes);
    }
  }

  /** The board as bitmaps, which last until the scratch space is next used. */
  toBitmaps(): Bitmaps {
    const bitmaps = this.#bitmapsAt(this.scratch + this.heldBytes, edgesOfFrame(this.frame));
    bitmaps.clear();
    this.#write(bitmaps);
    return bitmaps;
  }

  fromBitmaps(bitmaps: Bitmaps): void {
    for (let plane = this.planes - 1; plane >= 0; plane--) {
      const { corner, left, rowBytes } = bitmaps.placeOf(plane, this.frame);
      for (let y = 0; y < this.frame.height / PATCHES_DOWN; y++)
        this.exports.readRow(plane, y, corner, left, rowBytes);
    }
  }

  /** Sets or clears the cells of a tree, whose corner is taken to be at (x, y). They must lie in the bitmaps. */
  paint(bitmaps: Bitmaps, plane: number, tree: Quadtree, x: number, y: number, isAlive: boolean): void {
    if (tree.root === 0) return;
    const nodes = Math.ceil(bitmaps.end / 4) * 4;
    const leaves = nodes + tree.nodes.byteLength;
    if (!this.reserve(leaves + tree.leaves.byteLength)) throw outOfMemory();
    new Int32Array(this.parts.memory.buffer, nodes).set(tree.nodes);
    new Uint16Array(this.parts.memory.buffer, leaves).set(tree.leaves);
    const { corner, left, rowBytes } = bitmaps.placeOf(plane, this.frame);
    this.exports.beginPainting(nodes, leaves, corner, rowBytes, isAlive);
    this.exports.paintSquare(tree.root, tree.level, left + x - this.frame.left, y - this.frame.top);
  }

  #seamsFor(topology: Topology | null, frame: Frame): Uint8Array {
    if (!topology) return new Uint8Array();
    const last = this.#seams;
    if (last?.topology === topology && last.frame.width === frame.width && last.frame.height === frame.height)
      return last.list;
    this.#seams = { topology, frame, list: listSeams(topology, frame) };
    return this.#seams.list;
  }

  /**
   * Takes a new frame. Its cells are those that `paint` puts in empty bitmaps, or else those of the last frame.
   * If there is no memory for it, this throws, and the last frame is still there unless `paint` was called.
   */
  setFrame(frame: Frame, board: Edges, topology: Topology | null, paint?: (bitmaps: Bitmaps) => void): void {
    const { left, top, width, height } = frame;
    const planesEnd = this.exports.endOfPlanes(width / PATCHES_ACROSS, height / PATCHES_DOWN);
    if ((width * height) / 8 > MOST_PLANE_BYTES || planesEnd > this.#maxBytes) throw outOfMemory();
    const seams = this.#seamsFor(topology, frame);
    const scratch = planesEnd + seams.length;
    const bitmaps = paint
      ? this.#bitmapsAt(scratch, edgesOfFrame(frame))
      : this.#bitmapsAt(
          Math.max(scratch, this.scratch),
          joinEdges(edgesOfFrame(frame), edgesOfFrame(this.frame)),
        );
    if (!this.reserve(Math.max(bitmaps.end, scratch + this.copyBytes(frame)))) throw outOfMemory();

    bitmaps.clear();
    if (!paint) this.#write(bitmaps);
    this.frame = frame;
    paint?.(bitmaps);
    this.scratch = scratch;
    this.heldBytes = 0;
    this.exports.layOut(
      width / PATCHES_ACROSS,
      height / PATCHES_DOWN,
      Math.max(board[0] - left, 0),
      Math.max(board[1] - top, 0),
      Math.min(board[2] - left, width),
      Math.min(board[3] - top, height),
    );
    new Uint8Array(this.parts.memory.buffer).set(seams, planesEnd);
    this.exports.setSeams(planesEnd, scratch);
    this.fromBitmaps(bitmaps);
  }

  /** The smallest box around the cells, or null if there are none. */
  extent(): Edges | null {
    this.exports.findExtent(this.scratch + this.heldBytes);
    const [left, top, right, bottom] = new Int32Array(this.parts.memory.buffer, this.exports.EXTENT.value, 4);
    const { frame } = this;
    return left > right ? null : [frame.left + left, frame.top + top, frame.left + right, frame.top + bottom];
  }
}
