/** One instance of the kernel in assembly/tiles, and the passage of patterns into and out of it. */
import { EMPTY_TREE, forEachLeaf, LEAF_SIDE, type Quadtree } from "../../pattern/quadtree.ts";
import { LEAF_WORDS } from "../../pattern/top-down-tree.ts";
import type { PixelWindow } from "../../raster/draw.ts";
import type { Rule } from "../../rule/rule.ts";
import { SHARED_TILES } from "../wasm/kernel-bytes/shared-tiles.ts";
import { TILES } from "../wasm/kernel-bytes/tiles.ts";
import { instantiate, kernelParts, MAX_ARENA_BYTES, type KernelParts } from "../wasm/kernels.ts";
import type { Edges } from "../edges.ts";
import { LeafTree } from "../leaf-tree.ts";
import { outOfMemory } from "../stepper.ts";

/** Beyond every cell, and still a 32-bit integer. */
const FAR = 2 ** 31 - 64;

/** Edges of any size, brought in to what the kernel can take. */
export function clampEdges(...edges: Edges): Edges {
  const [left, top, right, bottom] = edges.map((edge) => Math.max(-FAR, Math.min(FAR, edge)));
  return [left, top, right, bottom];
}

export type Seams = "OPEN" | "WALLED" | "TORUS" | "JOINED_BY_HOST";
type Way = "REMOVE" | "ADD" | "LOAD";
/** Addresses in the message area. */
type Field = "LEAF_COLUMN" | "LEAF_ROW" | "LEAVES_IN_USE" | "EXTENT";

interface TileExports extends Record<Seams | Way | Field | "isByName", { readonly value: number }> {
  clear(maxBytes: number, parity: number): void;
  putLeaf(x: number, y: number, how: number): boolean;
  finishLoading(): void;
  run(generations: number, effort: number, threads: number): number;
  isSettled(): boolean;
  awakeTiles(): number;
  surveyBox(...edges: Edges): number;
  population(): number;
  cutNextTile(): boolean;
  setBoard(seams: number, ...edges: Edges): void;
  addCell(x: number, y: number): void;
  beginCanvas(x: number, y: number, width: number, height: number, scale: number): number;
  drawTiles(): void;
  shadeCanvas(): void;
  dismissHelpers(): void;
  scratchBytes(): number;
}

const TILE_CELLS = 28 * 28;
const LEAVES_PER_FULL_TILE = TILE_CELLS / LEAF_SIDE ** 2;
const COST_BY_NAME = 0.5;

export class TileKernel {
  readonly rule: Rule;
  readonly parts: KernelParts;
  readonly exports: TileExports;
  readonly #maxBytes: number;

  constructor(rule: Rule, maxBytes: number, isShared: boolean, onEdgeCell: (x: number, y: number) => void) {
    this.rule = rule;
    this.#maxBytes = Math.min(maxBytes, MAX_ARENA_BYTES);
    this.parts = kernelParts(isShared ? SHARED_TILES : TILES, rule, maxBytes);
    this.exports = instantiate(this.parts, onEdgeCell);
  }

  /** The scratch space and the memo are left out: most of them is seldom touched. */
  get byteLength(): number {
    return Math.max(0, this.parts.memory.buffer.byteLength - this.exports.scratchBytes());
  }

  /** The cells of the tiles that the last pass stepped. One that is stepped by name counts for less. */
  get busyCells(): number {
    const { awakeTiles, isByName } = this.exports;
    return awakeTiles() * TILE_CELLS * (isByName.value ? COST_BY_NAME : 1);
  }

  /** A box around the tiles that have cells in `box`, or null if there are none. */
  extent(box: Edges): Edges | null {
    if (this.exports.surveyBox(...box) === 0) return null;
    const [west, north, east, south] = this.#messageArea().subarray(-4);
    return [west * LEAF_SIDE, north * LEAF_SIDE, (east + 1) * LEAF_SIDE - 1, (south + 1) * LEAF_SIDE - 1];
  }

  #wordOf(field: Field): number {
    return this.exports[field].value / 4;
  }

  #messageArea(): Int32Array {
    return new Int32Array(this.parts.memory.buffer, 0, this.#wordOf("EXTENT") + 4);
  }

  load(tree: Quadtree, parity: number): void {
    this.exports.clear(this.#maxBytes, parity);
    this.put(tree, 0, 0, "LOAD");
    this.exports.finishLoading();
  }

  /** Changes the cells of a tree, whose corner is taken to be at (x, y). */
  put(tree: Quadtree, x: number, y: number, way: Way): void {
    const { putLeaf } = this.exports;
    const how = this.exports[way].value;
    const words = new Int32Array(tree.leaves.buffer, tree.leaves.byteOffset, tree.leaves.length / 2);
    let message = this.#messageArea();
    forEachLeaf(tree, (leaf, column, row) => {
      // Growing the memory empties the views of it.
      if (message.length === 0) message = this.#messageArea();
      for (let word = 0; word < LEAF_WORDS; word++) message[word] = words[leaf * LEAF_WORDS + word];
      if (!putLeaf(x + column * LEAF_SIDE, y + row * LEAF_SIDE, how)) throw outOfMemory();
    });
  }

  /**
   * As `drawPattern`, for `width` by `height` pixels from a column and row of pixels, counted from the corner of
   * the loaded tree. Null if there is no memory for it.
   */
  draw(column: number, row: number, { scale, width, height }: PixelWindow): Uint8Array<ArrayBuffer> | null {
    const { beginCanvas, drawTiles, shadeCanvas } = this.exports;
    const pixels = new Uint8Array(width * height);
    const side = 2 ** scale;
    const box = clampEdges(column * side, row * side, (column + width) * side - 1, (row + height) * side - 1);
    const extent = this.extent(box);
    if (!extent) return pixels;
    const left = Math.floor(extent[0] / side);
    const top = Math.floor(extent[1] / side);
    const right = Math.ceil((extent[2] + 1) / side);
    const bottom = Math.ceil((extent[3] + 1) / side);
    // A tile's last vector of pixels, and its last row, may reach past its cells.
    const stride = ((right - left) & ~15) + 32;
    const canvas = beginCanvas(left * side, top * side, stride, bottom - top + 1, scale) >>> 0;
    if (canvas === 0) return null;
    drawTiles();
    shadeCanvas();
    const drawn = new Uint8Array(this.parts.memory.buffer, canvas, stride * (bottom - top));
    const first = Math.max(left, column);
    const end = Math.min(right, column + width);
    for (let y = Math.max(top, row); y < Math.min(bottom, row + height); y++) {
      const start = (y - top) * stride - left;
      pixels.set(drawn.subarray(start + first, start + end), (y - row) * width + first - column);
    }
    return pixels;
  }

  /** The tiles that overlap a box, as a tree whose squares line up with the loaded one's, which was at (x, y). */
  snapshot(box: Edges, x: bigint, y: bigint): Quadtree {
    const { cutNextTile, surveyBox } = this.exports;
    const tiles = surveyBox(...box);
    if (tiles === 0) return EMPTY_TREE;
    const message = this.#messageArea();
    const [west, north, east, south] = message.subarray(-4);
    const tree = new LeafTree([west, north, east, south], Math.ceil(tiles * LEAVES_PER_FULL_TILE));
    const columnAt = this.#wordOf("LEAF_COLUMN");
    const rowAt = this.#wordOf("LEAF_ROW");
    const inUseAt = this.#wordOf("LEAVES_IN_USE");
    while (cutNextTile()) {
      for (let inUse = message[inUseAt]; inUse !== 0; inUse &= inUse - 1) {
        const index = 31 - Math.clz32(inUse & -inUse);
        const across = (index / 3) | 0;
        tree.add(
          message[columnAt] + across,
          message[rowAt] + index - across * 3,
          message,
          index * LEAF_WORDS,
        );
      }
    }
    return tree.finish(x, y);
  }
}
