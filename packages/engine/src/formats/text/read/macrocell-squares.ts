import { EMPTY_TREE, LEAF_LEVEL, LEAF_SIDE } from "../../../pattern/quadtree.ts";
import { Pattern } from "../../../pattern/pattern.ts";
import { LEAF_CELLS } from "../../../pattern/state-tree.ts";
import { MAX_SQUARES, tooIntricate, TreeBuilder } from "../../../pattern/tree-builder.ts";
import { withRoom } from "../../../pattern/tuple-set.ts";
import { cornerOfRoot } from "../layout.ts";

export const PICTURE_LEVEL = 3;

/**
 * The squares of a Macrocell file, numbered from 1. Each is three entries: its level, then a handle or, if it is
 * smaller than a leaf, a picture's eight rows, a byte for each of four states, or the place of its quarters.
 */
export class Squares {
  count = 0;
  /** Whether the smallest squares are 2x2 states, and not 8x8 pictures. */
  readonly hasStates: boolean;
  readonly #builder: TreeBuilder;
  readonly #leaf: Uint16Array;
  readonly #states: Uint8Array;
  #entries = new Int32Array(3 * 256);
  /** The children of the squares between 2x2 states and a leaf. */
  #quarters = new Int32Array(4);
  #quarterCount = 0;
  #isUsed = new Uint16Array(256);

  constructor(hasStates: boolean) {
    this.hasStates = hasStates;
    this.#leaf = new Uint16Array(hasStates ? LEAF_CELLS / 2 : LEAF_SIDE);
    this.#states = new Uint8Array(this.#leaf.buffer);
    this.#builder = new TreeBuilder(this.#leaf.length);
  }

  levelOf(square: number): number {
    return this.#entries[square * 3];
  }

  add(level: number, first: number, second = 0): void {
    if (++this.count > 2 * MAX_SQUARES) throw tooIntricate();
    this.#entries = withRoom(this.#entries, this.count * 3 + 3);
    this.#isUsed = withRoom(this.#isUsed, this.count + 1);
    this.#entries[this.count * 3] = level;
    this.#entries[this.count * 3 + 1] = first;
    this.#entries[this.count * 3 + 2] = second;
  }

  join(level: number, children: Float64Array): void {
    const entries = this.#entries;
    for (let i = 0; i < 4; i++) this.#isUsed[children[i]] = 1;
    if (level > LEAF_LEVEL) {
      const handle = (i: number): number => entries[children[i] * 3 + 1];
      this.add(level, this.#builder.node(level, handle(0), handle(1), handle(2), handle(3)));
    } else if (level === LEAF_LEVEL) {
      this.#leaf.fill(0);
      for (let i = 0; i < 4; i++) this.#paint(children[i], (i & 1) * 8, (i >> 1) * 8);
      this.add(level, this.#builder.leaf(this.#leaf));
    } else {
      this.#quarters = withRoom(this.#quarters, this.#quarterCount + 4);
      this.#quarters.set(children, this.#quarterCount);
      this.add(level, this.#quarterCount);
      this.#quarterCount += 4;
    }
  }

  /** Whether a square other than the last has no parent, as in a file that was cut short. */
  get hasOrphans(): boolean {
    return this.#isUsed.subarray(1, this.count).includes(0);
  }

  finish(): Pattern {
    const level = this.levelOf(this.count);
    const { x, y } = cornerOfRoot(level);
    this.#leaf.fill(0);
    if (level < LEAF_LEVEL) this.#paint(this.count, 0, 0);
    const root = level < LEAF_LEVEL ? this.#builder.leaf(this.#leaf) : this.#entries[this.count * 3 + 1];
    const tree = this.#builder.finish(root, Math.max(level, LEAF_LEVEL), x, y);
    if (!this.hasStates || tree === EMPTY_TREE) return Pattern.fromTree(tree);
    return Pattern.fromStateTree({ ...tree, leaves: new Uint8Array(tree.leaves.buffer) });
  }

  #paint(square: number, x: number, y: number): void {
    if (square === 0) return;
    const level = this.levelOf(square);
    const first = this.#entries[square * 3 + 1];
    if (!this.hasStates) {
      for (let row = 0; row < 8; row++)
        this.#leaf[y + row] |= ((this.#entries[square * 3 + 1 + (row >> 2)] >> ((row & 3) * 8)) & 255) << x;
      return;
    }
    const half = 1 << (level - 1);
    for (let i = 0; i < 4; i++) {
      if (level === 1) this.#states[(y + (i >> 1)) * LEAF_SIDE + x + (i & 1)] = first >> (i * 8);
      else this.#paint(this.#quarters[first + i], x + (i & 1) * half, y + (i >> 1) * half);
    }
  }
}
