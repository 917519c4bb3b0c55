/**
 * The storage behind Pattern: a quadtree with shared subtrees, in three typed arrays.
 *
 * A square of level k has side 2^k. Level 4 is a leaf: 16 rows of 16 bits, the lowest bit leftmost. Above
 * that is a node: four handles in the order NW, NE, SW, SE. Leaves and nodes are numbered apart, each from 1,
 * so a handle means something only with its level. Handle 0 is the empty square at every level, and no other
 * handle is empty. Children come before their parents.
 *
 * Trees can be 4,100 levels deep, more than a worker's call stack allows, so nothing here recurses by level.
 */
export interface Quadtree extends Branches {
  /** Leaf n is the 16 rows from `n * 16`. */
  readonly leaves: Uint16Array;
}

/** All of a tree but its leaves. */
export interface Branches {
  /** The root's top-left cell, which may be anywhere: moving a pattern changes only this. */
  readonly x: bigint;
  readonly y: bigint;
  readonly level: number;
  readonly root: number;
  /** Node n is the four children from `n * 4`. */
  readonly nodes: Int32Array;
  /** The level of each node. */
  readonly levels: Uint16Array;
}

export const LEAF_LEVEL = 4;
export const LEAF_SIDE = 16;

export const EMPTY_TREE: Quadtree = {
  x: 0n,
  y: 0n,
  level: LEAF_LEVEL,
  root: 0,
  leaves: new Uint16Array(LEAF_SIDE),
  nodes: new Int32Array(4),
  levels: new Uint16Array(1),
};

/** The lowest `count` bits of a value, lowest first; a negative value reads as two's complement. */
export function bitsOf(value: bigint, count: number): Uint8Array {
  const digits = BigInt.asUintN(count, value).toString(2);
  const bits = new Uint8Array(count);
  for (let i = 0; i < digits.length && i < count; i++) bits[i] = digits.charCodeAt(digits.length - 1 - i) & 1;
  return bits;
}

/** The square at (column, row) among those of `level`, counted from the root's corner; 0 outside the root. */
export function squareAt(tree: Branches, level: number, column: bigint, row: bigint): number {
  const depth = tree.level - level;
  if (column >> BigInt(depth) !== 0n || row >> BigInt(depth) !== 0n) return 0;
  const columnBits = bitsOf(column, depth);
  const rowBits = bitsOf(row, depth);
  let handle = tree.root;
  for (let bit = depth - 1; bit >= 0; bit--)
    handle = tree.nodes[handle * 4 + rowBits[bit] * 2 + columnBits[bit]];
  return handle;
}

/** The leaves that share 16 rows of the board, from left to right. */
export interface Band {
  readonly y: bigint;
  /** The left edge of each leaf. */
  readonly xs: bigint[];
  readonly handles: number[];
}

/** Every band that holds a live cell, from top to bottom. Shared leaves come once for each place. */
export function* bandsOf(tree: Branches): Generator<Band> {
  if (tree.root === 0) return;
  const pending = [{ level: tree.level, y: tree.y, xs: [tree.x], handles: [tree.root] }];
  for (let band = pending.pop(); band; band = pending.pop()) {
    if (band.level === LEAF_LEVEL) {
      yield band;
      continue;
    }
    const level = band.level - 1;
    const half = 1n << BigInt(level);
    for (const firstChild of [2, 0]) {
      const xs: bigint[] = [];
      const handles: number[] = [];
      for (let i = 0; i < band.handles.length * 2; i++) {
        const child = tree.nodes[band.handles[i >> 1] * 4 + firstChild + (i & 1)];
        if (child === 0) continue;
        xs.push(i & 1 ? band.xs[i >> 1] + half : band.xs[i >> 1]);
        handles.push(child);
      }
      if (handles.length > 0) pending.push({ level, y: firstChild ? band.y + half : band.y, xs, handles });
    }
  }
}

/** Every live cell, in reading order. */
export function* cellsOf(tree: Quadtree): Generator<[x: bigint, y: bigint]> {
  for (const band of bandsOf(tree)) {
    for (let row = 0; row < LEAF_SIDE; row++) {
      const y = band.y + BigInt(row);
      for (let i = 0; i < band.handles.length; i++) {
        for (let bits = tree.leaves[band.handles[i] * LEAF_SIDE + row]; bits !== 0; bits &= bits - 1)
          yield [band.xs[i] + BigInt(31 - Math.clz32(bits & -bits)), y];
      }
    }
  }
}

/** Visits each leaf with its column and row among the leaves. For trees of level 34 at most. */
export function forEachLeaf(
  tree: Branches,
  visit: (leaf: number, column: number, row: number) => void,
): void {
  const descend = (handle: number, level: number, column: number, row: number): void => {
    if (handle === 0) return;
    if (level === LEAF_LEVEL) return visit(handle, column, row);
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      descend(
        tree.nodes[handle * 4 + quadrant],
        level - 1,
        column * 2 + (quadrant & 1),
        row * 2 + (quadrant >> 1),
      );
    }
  };
  descend(tree.root, tree.level, 0, 0);
}
