/** The two forms of a many-state pattern: bit planes, which `Pattern` keeps, and one tree of bytes. */
import { bandsOf, EMPTY_TREE, LEAF_LEVEL, LEAF_SIDE, type Branches, type Quadtree } from "./quadtree.ts";
import { buildSquare, Window } from "./recipes.ts";
import { TreeBuilder } from "./tree-builder.ts";

export interface Planes {
  /** The cells whose state is not 0. */
  readonly tree: Quadtree;
  /** Plane i holds those whose state, less 1, has bit i. Each has a root of its own. */
  readonly planes: readonly Quadtree[];
}

/** As `Quadtree`, with a byte for each cell: the form that kernels and files deal in. */
export interface StateTree extends Branches {
  /** Leaf n is the 256 states from `n * 256`, row by row. */
  readonly leaves: Uint8Array;
}

export const LEAF_CELLS = LEAF_SIDE * LEAF_SIDE;

/** For each four cells of a row, the word that has a byte of 1 for each live one. */
const SPREAD = Int32Array.from({ length: 16 }, (_, bits) => (bits * 0x204081) & 0x01010101);

/** The result has the root of `tree`. */
export function joinStates({ tree, planes }: Planes): StateTree {
  if (tree.root === 0) return { ...EMPTY_TREE, leaves: new Uint8Array(LEAF_CELLS) };
  const { x, y, level } = tree;
  const windows = [tree, ...planes].map((source) => new Window(source, x, y, level));
  const builder = new TreeBuilder(LEAF_CELLS / 2);
  const pairs = new Uint16Array(LEAF_CELLS / 2);
  const fours = new Int32Array(pairs.buffer);
  const rootTask = windows.flatMap((window) => window.rootTask);
  const root = buildSquare(builder, rootTask, level, {
    split: (task, taskLevel, quadrant, child) => {
      for (let i = 1; i < windows.length; i++) windows[i].split(task, taskLevel, quadrant, child, i * 4);
      return windows[0].split(task, taskLevel, quadrant, child);
    },
    leaf: (task) => {
      fours.fill(0);
      for (let i = 0; i < windows.length; i++) {
        const worth = i === 0 ? 1 : 1 << (i - 1);
        for (let row = 0; row < LEAF_SIDE; row++) {
          for (let bits = windows[i].row(task, row, i * 4), at = row * 4; bits !== 0; bits >>= 4, at++)
            fours[at] += SPREAD[bits & 15] * worth;
        }
      }
      return builder.leaf(pairs);
    },
  });
  const joined = builder.finishWhole(root, level, x, y);
  return { ...joined, leaves: new Uint8Array(joined.leaves.buffer) };
}

/** `states` may hold squares that are empty, repeated or unused. */
export function splitStates({ x, y, level, root, leaves, nodes, levels }: StateTree): Planes {
  const leafCount = Math.floor(leaves.length / LEAF_CELLS);
  // The rows of the tree, and then of each plane that is needed.
  const layers = [new Uint16Array(leafCount * LEAF_SIDE)];
  for (let cell = LEAF_CELLS; cell < leafCount * LEAF_CELLS; cell++) {
    if (leaves[cell] === 0) continue;
    for (let bits = leaves[cell] * 2 - 1, i = 0; bits !== 0; bits >>= 1, i++)
      (layers[i] ??= new Uint16Array(leafCount * LEAF_SIDE))[cell >> 4] |= (bits & 1) << (cell & 15);
  }
  const [tree, ...planes] = layers.map((rows) => {
    const builder = new TreeBuilder();
    const handleOf = builder.adopt({ leaves: rows, nodes, levels });
    return builder.finish(handleOf(root, level), level, x, y);
  });
  return { tree, planes };
}

/** Every cell that is not in state 0, in reading order, with its state unless that is 1. */
export function* cellsWithStates(tree: StateTree): Generator<[bigint, bigint] | [bigint, bigint, number]> {
  for (const band of bandsOf(tree)) {
    for (let row = 0; row < LEAF_SIDE; row++) {
      const y = band.y + BigInt(row);
      for (let i = 0; i < band.handles.length; i++) {
        for (let column = 0; column < LEAF_SIDE; column++) {
          const state = tree.leaves[band.handles[i] * LEAF_CELLS + row * LEAF_SIDE + column];
          if (state === 1) yield [band.xs[i] + BigInt(column), y];
          else if (state > 1) yield [band.xs[i] + BigInt(column), y, state];
        }
      }
    }
  }
}

/** The number of cells in each state but 0, in order of state. */
export function countStates({ level, root, leaves, nodes, levels }: StateTree): Map<number, bigint> {
  // How many places each square has in the tree.
  const ofLeaf = Array<bigint>(leaves.length / LEAF_CELLS).fill(0n);
  const ofNode = Array<bigint>(levels.length).fill(0n);
  (level === LEAF_LEVEL ? ofLeaf : ofNode)[root] = 1n;
  for (let node = levels.length - 1; node > 0; node--) {
    const of = levels[node] === LEAF_LEVEL + 1 ? ofLeaf : ofNode;
    for (let at = node * 4; at < node * 4 + 4; at++) of[nodes[at]] += ofNode[node];
  }
  const totals = Array<bigint>(256).fill(0n);
  const inLeaf = new Uint16Array(256);
  for (let leaf = 1; leaf < ofLeaf.length; leaf++) {
    let highest = 0;
    inLeaf.fill(0);
    for (let cell = leaf * LEAF_CELLS; cell < (leaf + 1) * LEAF_CELLS; cell++) {
      inLeaf[leaves[cell]]++;
      highest = Math.max(highest, leaves[cell]);
    }
    for (let state = 1; state <= highest; state++)
      if (inLeaf[state] !== 0) totals[state] += BigInt(inLeaf[state]) * ofLeaf[leaf];
  }
  return new Map([...totals.entries()].filter(([, total]) => total > 0n));
}
