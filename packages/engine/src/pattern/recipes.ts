/** Builds a square out of other trees' squares, doing each distinct piece of the work once. */
import { bitsOf, LEAF_LEVEL, LEAF_SIDE, squareAt, type Quadtree } from "./quadtree.ts";
import { MAX_SQUARES, tooIntricate, type TreeBuilder } from "./tree-builder.ts";
import { TupleSet, withRoom } from "./tuple-set.ts";

/** How to make a square from a task: a few integers, such as handles in the source trees. */
interface Recipe {
  /** Fills in the task for one quadrant of a square of `level`. False means that the quadrant is empty. */
  split(task: Int32Array, level: number, quadrant: number, child: Int32Array): boolean;
  /** Returns the leaf's handle. `rows` is scratch space for it. */
  leaf(task: Int32Array, rows: Uint16Array): number;
  /** The handle of a square that the builder has already, or 0 if it must be made. */
  ready?(task: Int32Array, level: number): number;
}

/** In place of a task's second child: it has its handle, and no children. */
const IS_BUILT = -1;

/** Lists the distinct tasks from the top down, then builds their squares from the bottom up. */
export function buildSquare(
  builder: TreeBuilder,
  rootTask: number[],
  rootLevel: number,
  recipe: Recipe,
): number {
  const levelAt = rootTask.length;
  const width = levelAt + 1;
  const tasks = new TupleSet(width);
  const task = Int32Array.of(...rootTask, rootLevel);
  const child = new Int32Array(width);
  const rows = new Uint16Array(LEAF_SIDE);
  // Four child tasks for each task; the first entry becomes the task's handle once it is built.
  let links = new Int32Array(64);
  tasks.intern(task);
  for (let number = 1; number <= tasks.size; number++) {
    if (tasks.size > 2 * MAX_SQUARES) throw tooIntricate();
    for (let i = 0; i < width; i++) task[i] = tasks.items[number * width + i];
    links = withRoom(links, number * 4 + 4);
    const ready = recipe.ready?.(task, task[levelAt]);
    if (ready || task[levelAt] === LEAF_LEVEL) {
      links[number * 4] = ready || recipe.leaf(task, rows);
      links[number * 4 + 1] = IS_BUILT;
      continue;
    }
    child[levelAt] = task[levelAt] - 1;
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      if (recipe.split(task, task[levelAt], quadrant, child))
        links[number * 4 + quadrant] = tasks.intern(child);
    }
  }
  const built = (link: number): number => links[links[link] * 4];
  for (let number = tasks.size; number > 0; number--) {
    const level = tasks.items[number * width + levelAt];
    const at = number * 4;
    if (links[at + 1] !== IS_BUILT)
      links[at] = builder.node(level, built(at), built(at + 1), built(at + 2), built(at + 3));
  }
  return links[4];
}

/** Stands for a square larger than a tree's root, with the root in its top-left corner. */
const ANCESTOR = -1;

/** Any square of the board, cut from a tree whose own squares it need not line up with. */
export class Window {
  /** The 2x2 squares of the tree that the window overlaps. */
  readonly rootTask: number[];
  readonly #tree: Quadtree;
  /** The window's offset in those squares, and the lowest set bit of each offset. */
  readonly #xBits: Uint8Array;
  readonly #yBits: Uint8Array;
  readonly #xAligned: number;
  readonly #yAligned: number;
  readonly #leafX: number;
  readonly #leafY: number;

  constructor(tree: Quadtree, x: bigint, y: bigint, level: number) {
    const dx = x - tree.x;
    const dy = y - tree.y;
    this.#tree = tree;
    this.#xBits = bitsOf(dx, level);
    this.#yBits = bitsOf(dy, level);
    this.#xAligned = this.#xBits.indexOf(1) >>> 0;
    this.#yAligned = this.#yBits.indexOf(1) >>> 0;
    this.#leafX = Number(dx & 15n);
    this.#leafY = Number(dy & 15n);
    this.rootTask = [0, 1, 2, 3].map((corner) => {
      const column = (dx >> BigInt(level)) + BigInt(corner & 1);
      const row = (dy >> BigInt(level)) + BigInt(corner >> 1);
      if (level <= tree.level) return squareAt(tree, level, column, row);
      return column === 0n && row === 0n ? ANCESTOR : 0;
    });
  }

  /** As in Recipe, on the four entries from `at`. */
  split(task: Int32Array, level: number, quadrant: number, child: Int32Array, at = 0): boolean {
    const tree = this.#tree;
    const firstColumn = (quadrant & 1) + this.#xBits[level - 1];
    const firstRow = (quadrant >> 1) + this.#yBits[level - 1];
    // Where the offset has run out, the squares to the right or below are not overlapped.
    const unused = (this.#xAligned >= level - 1 ? 1 : 0) | (this.#yAligned >= level - 1 ? 2 : 0);
    let any = 0;
    for (let corner = 0; corner < 4; corner++) {
      const column = firstColumn + (corner & 1);
      const row = firstRow + (corner >> 1);
      const parent = corner & unused ? 0 : task[at + (row & 2) + (column >> 1)];
      const inner = (row & 1) * 2 + (column & 1);
      if (parent !== ANCESTOR) child[at + corner] = tree.nodes[parent * 4 + inner];
      else if (inner !== 0) child[at + corner] = 0;
      else child[at + corner] = level - 1 === tree.level ? tree.root : ANCESTOR;
      any |= child[at + corner];
    }
    return any !== 0;
  }

  /** A row of the window, once it is down to the size of a leaf. */
  row(task: Int32Array, row: number, at = 0): number {
    return (this.wholeRow(task, row + this.#leafY, at) >>> this.#leafX) & 0xffff;
  }

  /** One of the 32 rows of 32 cells in the four leaves that the window then overlaps. */
  wholeRow(task: Int32Array, row: number, at: number): number {
    const leaves = this.#tree.leaves;
    const west = at + (row >> 4) * 2;
    return leaves[task[west] * 16 + (row & 15)] | (leaves[task[west + 1] * 16 + (row & 15)] << 16);
  }
}
