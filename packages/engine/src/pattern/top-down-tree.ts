import { EMPTY_TREE, LEAF_LEVEL, type Quadtree } from "./quadtree.ts";
import { withRoom } from "./tuple-set.ts";

/** Words of 32 bits in a leaf. */
export const LEAF_WORDS = 8;

/** Builds a quadtree from the root down, with no hashing: for steppers, which take a snapshot every frame. */
export class TopDownTree {
  /** As in Quadtree, but parents come first. The arrays are replaced as they grow. */
  nodes: Int32Array;
  leafWords: Int32Array;
  nodeCount = 0;
  #levels: Uint16Array;
  #leafCount = 0;
  readonly #wordsPerLeaf: number;

  /** Leaves of states are larger than those of bits. */
  constructor(expectedLeaves: number, wordsPerLeaf: number = LEAF_WORDS) {
    this.#wordsPerLeaf = wordsPerLeaf;
    this.leafWords = new Int32Array((expectedLeaves + 1) * this.#wordsPerLeaf);
    this.#levels = new Uint16Array((expectedLeaves >> 1) + 32);
    this.nodes = new Int32Array(this.#levels.length * 4);
  }

  /** A new square, numbered from 1 among the leaves or among the nodes. The first node is the root. */
  add(level: number): number {
    if (level === LEAF_LEVEL) {
      this.leafWords = withRoom(this.leafWords, (++this.#leafCount + 1) * this.#wordsPerLeaf);
      return this.#leafCount;
    }
    const node = ++this.nodeCount;
    this.nodes = withRoom(this.nodes, (node + 1) * 4);
    this.#levels = withRoom(this.#levels, node + 1);
    this.#levels[node] = level;
    return node;
  }

  levelOf(node: number): number {
    return this.#levels[node];
  }

  /** The tree whose root's top-left cell is (x, y). Every square that was added must have live cells. */
  finish(x: bigint, y: bigint): Quadtree {
    if (this.#leafCount === 0) return EMPTY_TREE;
    const end = this.nodeCount + 1;
    const nodes = new Int32Array(end * 4);
    const levels = new Uint16Array(end);
    for (let node = 1; node < end; node++) {
      const level = (levels[end - node] = this.#levels[node]);
      for (let quadrant = 0; quadrant < 4; quadrant++) {
        const child = this.nodes[node * 4 + quadrant];
        nodes[(end - node) * 4 + quadrant] = child === 0 || level === LEAF_LEVEL + 1 ? child : end - child;
      }
    }
    const words = (this.#leafCount + 1) * this.#wordsPerLeaf;
    const isSnug = words * 1.2 > this.leafWords.length;
    const { buffer } = isSnug ? this.leafWords : this.leafWords.slice(0, words);
    const leaves = new Uint16Array(buffer, 0, words * 2);
    return { x, y, level: this.#levels[1], root: end - 1, leaves, nodes, levels };
  }
}
