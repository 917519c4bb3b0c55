import { FarlifeError } from "../base/errors.ts";
import { powerOfTwo } from "../base/numbers.ts";
import { EMPTY_TREE, LEAF_LEVEL, LEAF_SIDE, type Quadtree } from "./quadtree.ts";
import { TupleSet, withRoom } from "./tuple-set.ts";

/** The most distinct leaves, and the most distinct nodes, in one pattern. */
export const MAX_SQUARES = 2 ** 24;

export function tooIntricate(): FarlifeError {
  return new FarlifeError("limit", "the pattern is too intricate: it needs more than 2^24 distinct blocks");
}

/** Builds a quadtree from the bottom up, keeping each distinct square once. */
export class TreeBuilder {
  readonly #leaves: TupleSet;
  readonly #nodes = new TupleSet(5);
  readonly #tuple: Int32Array;

  /** A leaf is `leafLength` 16-bit values: its rows, but for the byte leaves of a `StateTree`. */
  constructor(leafLength = LEAF_SIDE) {
    this.#leaves = new TupleSet(leafLength / 2);
    this.#tuple = new Int32Array(leafLength / 2);
  }

  /** Takes in all the squares of a tree, far faster than making them anew. Gives the new handle for each old one. */
  adopt({
    leaves,
    nodes,
    levels,
  }: Pick<Quadtree, "leaves" | "nodes" | "levels">): (handle: number, level: number) => number {
    const ofLeaf = new Int32Array(leaves.length / LEAF_SIDE);
    const ofNode = new Int32Array(levels.length);
    this.#leaves.reserve(ofLeaf.length);
    this.#nodes.reserve(ofNode.length);
    for (let leaf = 1; leaf < ofLeaf.length; leaf++) ofLeaf[leaf] = this.leaf(leaves, leaf * LEAF_SIDE);
    for (let node = 1, at = 4; node < ofNode.length; node++, at += 4) {
      const of = levels[node] === LEAF_LEVEL + 1 ? ofLeaf : ofNode;
      ofNode[node] = this.node(
        levels[node],
        of[nodes[at]],
        of[nodes[at + 1]],
        of[nodes[at + 2]],
        of[nodes[at + 3]],
      );
    }
    return (handle, level) => (level === LEAF_LEVEL ? ofLeaf : ofNode)[handle];
  }

  /** The handle of the leaf that begins at `start`. */
  leaf(rows: Uint16Array, start = 0): number {
    const tuple = this.#tuple;
    let any = 0;
    for (let i = 0; i < tuple.length; i++)
      any |= tuple[i] = rows[start + 2 * i] | (rows[start + 2 * i + 1] << 16);
    if (this.#leaves.size >= MAX_SQUARES) throw tooIntricate();
    return any === 0 ? 0 : this.#leaves.intern(tuple);
  }

  /** The handle of a square of `level`, whose children are one level lower. */
  node(level: number, nw: number, ne: number, sw: number, se: number): number {
    if ((nw | ne | sw | se) === 0) return 0;
    if (this.#nodes.size >= MAX_SQUARES) throw tooIntricate();
    const tuple = this.#tuple;
    tuple[0] = nw;
    tuple[1] = ne;
    tuple[2] = sw;
    tuple[3] = se;
    tuple[4] = level;
    return this.#nodes.intern(tuple);
  }

  /** The tree under `root`, whose top-left cell is (x, y), without empty margins or unused squares. */
  finish(root: number, level: number, x: bigint, y: bigint): Quadtree {
    if (root === 0) return EMPTY_TREE;
    while (level > LEAF_LEVEL + 1) {
      const inner = this.#halve(root, level);
      if (!inner) break;
      const quarter = powerOfTwo(level - 2);
      x += BigInt(inner.column) * quarter;
      y += BigInt(inner.row) * quarter;
      root = inner.handle;
      level--;
    }
    return this.finishWhole(root, level, x, y);
  }

  /** As `finish`, for a root that is not empty, but keeping its margins. */
  finishWhole(root: number, level: number, x: bigint, y: bigint): Quadtree {
    return { x, y, level, ...this.#copyReachable(root, level) };
  }

  /** A square of half the side, on the grid of grandchildren, that holds all of `handle`'s cells. */
  #halve(handle: number, level: number): { handle: number; column: number; row: number } | null {
    const items = this.#nodes.items;
    const grandchild = (column: number, row: number): number =>
      items[items[handle * 5 + (row & 2) + (column >> 1)] * 5 + (row & 1) * 2 + (column & 1)];
    let columns = 0;
    let rows = 0;
    for (let i = 0; i < 16; i++) {
      if (grandchild(i & 3, i >> 2) === 0) continue;
      columns |= 1 << (i & 3);
      rows |= 1 << (i >> 2);
    }
    // Whole children first, so that squares keep their alignment where they can.
    const startOfTwo = (used: number): number | undefined =>
      [0, 2, 1].find((start) => (used & ~(3 << start)) === 0);
    const column = startOfTwo(columns);
    const row = startOfTwo(rows);
    if (column === undefined || row === undefined) return null;
    const nw = grandchild(column, row);
    const ne = grandchild(column + 1, row);
    const sw = grandchild(column, row + 1);
    const se = grandchild(column + 1, row + 1);
    return { handle: this.node(level - 1, nw, ne, sw, se), column, row };
  }

  #copyReachable(root: number, level: number): Omit<Quadtree, "x" | "y" | "level"> {
    const items = this.#nodes.items;
    const newLeaf = new Int32Array(this.#leaves.size + 1);
    const newNode = new Int32Array(this.#nodes.size + 1);
    const renumbering = (squareLevel: number): Int32Array => (squareLevel === LEAF_LEVEL ? newLeaf : newNode);
    renumbering(level)[root] = 1;
    for (let node = newNode.length - 1; node > 0; node--) {
      if (newNode[node] === 0) continue;
      const children = renumbering(items[node * 5 + 4] - 1);
      for (let i = 0; i < 4; i++) children[items[node * 5 + i]] = 1;
    }
    const leafCount = numberMarked(newLeaf);
    const nodeCount = numberMarked(newNode);

    const words = this.#tuple.length;
    const leaves = new Uint16Array((leafCount + 1) * words * 2);
    const rowPairs = new Int32Array(leaves.buffer);
    const source = this.#leaves.items;
    for (let leaf = 1; leaf < newLeaf.length; leaf++) {
      if (newLeaf[leaf] !== 0)
        for (let i = 0; i < words; i++) rowPairs[newLeaf[leaf] * words + i] = source[leaf * words + i];
    }
    const nodes = new Int32Array((nodeCount + 1) * 4);
    const levels = new Uint16Array(nodeCount + 1);
    for (let node = 1; node < newNode.length; node++) {
      if (newNode[node] === 0) continue;
      levels[newNode[node]] = items[node * 5 + 4];
      const children = renumbering(items[node * 5 + 4] - 1);
      for (let i = 0; i < 4; i++) nodes[newNode[node] * 4 + i] = children[items[node * 5 + i]];
    }
    return { root: renumbering(level)[root], leaves, nodes, levels };
  }
}

/**
 * The tree of `count` leaves at scattered places. `places` holds a column, a row and a handle from `builder`
 * for each; the leaf at column 0 and row 0 would have its top-left cell at (x, y).
 */
export function assembleLeaves(
  builder: TreeBuilder,
  places: Int32Array,
  count: number,
  x: bigint,
  y: bigint,
): Quadtree {
  if (count === 0) return EMPTY_TREE;
  let left = places[0];
  let top = places[1];
  let right = places[0];
  let bottom = places[1];
  for (let i = 3; i < count * 3; i += 3) {
    left = Math.min(left, places[i]);
    right = Math.max(right, places[i]);
    top = Math.min(top, places[i + 1]);
    bottom = Math.max(bottom, places[i + 1]);
  }
  const key = new Int32Array(2);
  for (let level = LEAF_LEVEL; ; level++) {
    if (right - left <= 1 && bottom - top <= 1) {
      const children = [0, 0, 0, 0];
      for (let i = 0; i < count * 3; i += 3)
        children[(places[i + 1] - top) * 2 + places[i] - left] = places[i + 2];
      const root = builder.node(level + 1, children[0], children[1], children[2], children[3]);
      return builder.finish(
        root,
        level + 1,
        x + (BigInt(left) << BigInt(level)),
        y + (BigInt(top) << BigInt(level)),
      );
    }
    const parents = new TupleSet(2);
    let children = new Int32Array(count + 8);
    for (let i = 0; i < count * 3; i += 3) {
      key[0] = places[i] >> 1;
      key[1] = places[i + 1] >> 1;
      const parent = parents.intern(key);
      children = withRoom(children, parent * 4 + 4);
      children[parent * 4 + (places[i + 1] & 1) * 2 + (places[i] & 1)] = places[i + 2];
    }
    count = parents.size;
    places = new Int32Array(count * 3);
    for (let parent = 1; parent <= count; parent++) {
      const at = parent * 4;
      places[parent * 3 - 3] = parents.items[parent * 2];
      places[parent * 3 - 2] = parents.items[parent * 2 + 1];
      places[parent * 3 - 1] = builder.node(
        level + 1,
        children[at],
        children[at + 1],
        children[at + 2],
        children[at + 3],
      );
    }
    left = left >> 1;
    top = top >> 1;
    right = right >> 1;
    bottom = bottom >> 1;
  }
}

/** Replaces the marks by 1, 2, 3 and so on, and returns how many there are. Handle 0 stays 0. */
function numberMarked(marks: Int32Array): number {
  marks[0] = 0;
  let count = 0;
  for (let i = 1; i < marks.length; i++) if (marks[i] !== 0) marks[i] = ++count;
  return count;
}
