import { LEAF_LEVEL, LEAF_SIDE, type Quadtree } from "../pattern/quadtree.ts";
import { LEAF_WORDS, TopDownTree } from "../pattern/top-down-tree.ts";
import type { Edges } from "./edges.ts";

/**
 * Builds a snapshot from leaves at given places. Its squares line up with those of the tree that the stepper
 * loaded, from whose corner the places are counted, so that zoomed-out pictures do not shift from frame to frame.
 */
export class LeafTree {
  readonly #tree: TopDownTree;
  readonly #firstColumn: number;
  readonly #firstRow: number;
  readonly #depth: number;
  /** The way down to the last leaf, by height. The next leaf is nearly always close by. */
  readonly #path: Int32Array;
  #lastColumn = -1;
  #lastRow = -1;

  /** The edges are columns and rows of leaves, and hold every leaf that will be added. */
  constructor([west, north, east, south]: Edges, expectedLeaves: number) {
    let grain = 0;
    while ((east >> grain) - (west >> grain) > 1 || (south >> grain) - (north >> grain) > 1) grain++;
    this.#firstColumn = (west >> grain) << grain;
    this.#firstRow = (north >> grain) << grain;
    this.#depth = grain + 1;
    this.#tree = new TopDownTree(expectedLeaves);
    this.#path = new Int32Array(this.#depth + 1);
    this.#path[this.#depth] = this.#tree.add(LEAF_LEVEL + this.#depth);
  }

  /** Adds some cells, at least one, to a leaf. They are the `LEAF_WORDS` words from `from`. */
  add(leafColumn: number, leafRow: number, words: Int32Array, from: number): void {
    const tree = this.#tree;
    const path = this.#path;
    const column = leafColumn - this.#firstColumn;
    const row = leafRow - this.#firstRow;
    let height = Math.min(this.#depth, 32 - Math.clz32((column ^ this.#lastColumn) | (row ^ this.#lastRow)));
    while (height-- > 0) {
      const at = path[height + 1] * 4 + ((row >> height) & 1) * 2 + ((column >> height) & 1);
      let child = tree.nodes[at];
      if (child === 0) {
        child = tree.add(LEAF_LEVEL + height);
        tree.nodes[at] = child;
      }
      path[height] = child;
    }
    this.#lastColumn = column;
    this.#lastRow = row;
    const { leafWords } = tree;
    const to = path[0] * LEAF_WORDS;
    for (let word = 0; word < LEAF_WORDS; word++) leafWords[to + word] |= words[from + word];
  }

  /** The loaded tree's corner was at (x, y). */
  finish(x: bigint, y: bigint): Quadtree {
    return this.#tree.finish(
      x + BigInt(this.#firstColumn * LEAF_SIDE),
      y + BigInt(this.#firstRow * LEAF_SIDE),
    );
  }
}
