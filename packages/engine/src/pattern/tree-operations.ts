/** Operations that make a new quadtree from old ones. Each costs by distinct squares, never by cells. */
import { bitLength, maxBig, powerOfTwo } from "../base/numbers.ts";
import { joinBoxes, overlapOfBoxes, type Box } from "../base/box.ts";
import { bitsOf, EMPTY_TREE, LEAF_SIDE, type Quadtree } from "./quadtree.ts";
import { buildSquare, Window } from "./recipes.ts";
import { TreeBuilder } from "./tree-builder.ts";

/** Adds to `builder` the square of `level` whose top-left cell is (x, y), and returns its handle. */
export function cutSquare(builder: TreeBuilder, tree: Quadtree, x: bigint, y: bigint, level: number): number {
  if (tree.root === 0) return 0;
  const window = new Window(tree, x, y, level);
  return buildSquare(builder, window.rootTask, level, {
    split: (task, taskLevel, quadrant, child) => window.split(task, taskLevel, quadrant, child),
    leaf: (task, rows) => {
      for (let row = 0; row < LEAF_SIDE; row++) rows[row] = window.row(task, row);
      return builder.leaf(rows);
    },
  });
}

export function rootBox(tree: Pick<Quadtree, "x" | "y" | "level">): Box {
  return { x: tree.x, y: tree.y, width: powerOfTwo(tree.level), height: powerOfTwo(tree.level) };
}

export const moveTree = (tree: Quadtree, dx: bigint, dy: bigint): Quadtree => ({
  ...tree,
  x: tree.x + dx,
  y: tree.y + dy,
});

export const sameTree = (a: Quadtree, b: Quadtree): boolean => combineTrees(a, b, "xor").root === 0;

/** A square that covers an area, and whose own squares line up with those of `anchor`. */
export function squareOver(area: Box, anchor: Quadtree): Pick<Quadtree, "x" | "y" | "level"> {
  const grain = BigInt(anchor.level);
  const x = anchor.x + (((area.x - anchor.x) >> grain) << grain);
  const y = anchor.y + (((area.y - anchor.y) >> grain) << grain);
  return { x, y, level: bitLength(maxBig(area.x + area.width - x, area.y + area.height - y) - 1n) };
}

export type Combination = "union" | "subtract" | "intersect" | "xor";

export function combineTrees(a: Quadtree, b: Quadtree, how: Combination): Quadtree {
  const staysInA = how === "subtract" || how === "intersect";
  if (b.root === 0) return how === "intersect" ? b : a;
  if (a.root === 0) return staysInA ? a : b;
  if (a === b) return how === "union" || how === "intersect" ? a : EMPTY_TREE;
  // Line up with the tree that has more squares: shifting a tree can multiply them.
  const anchor = a.nodes.length >= b.nodes.length ? a : b;
  const area = staysInA ? rootBox(a) : joinBoxes(rootBox(a), rootBox(b));
  const { x, y, level } = squareOver(area, anchor);
  const first = new Window(a, x, y, level);
  const second = new Window(b, x, y, level);
  const builder = new TreeBuilder();
  // A small change leaves most squares of the anchor as they are.
  const other = anchor === a ? b : a;
  const keepsAnchor = !staysInA || (how === "subtract" && anchor === a);
  const adopted = keepsAnchor && other.nodes.length * 4 < anchor.nodes.length && builder.adopt(anchor);
  const anchorAt = anchor === a ? 0 : 4;
  const otherAt = 4 - anchorAt;
  const root = buildSquare(builder, [...first.rootTask, ...second.rootTask], level, {
    ready: (task, taskLevel) => {
      const hasOther = task[otherAt] | task[otherAt + 1] | task[otherAt + 2] | task[otherAt + 3];
      return adopted && !hasOther && taskLevel <= anchor.level ? adopted(task[anchorAt], taskLevel) : 0;
    },
    split: (task, taskLevel, quadrant, child) => {
      const inFirst = first.split(task, taskLevel, quadrant, child);
      const inSecond = second.split(task, taskLevel, quadrant, child, 4);
      return how === "intersect" ? inFirst && inSecond : inFirst || (inSecond && !staysInA);
    },
    leaf: (task, rows) => {
      for (let row = 0; row < LEAF_SIDE; row++) {
        const left = first.row(task, row);
        const right = second.row(task, row, 4);
        if (staysInA) rows[row] = left & (how === "intersect" ? right : ~right);
        else rows[row] = how === "union" ? left | right : left ^ right;
      }
      return builder.leaf(rows);
    },
  });
  return builder.finish(root, level, x, y);
}

const LEFT = 1;
const TOP = 2;
const RIGHT = 4;
const BOTTOM = 8;
const OUTSIDE = 16;

/** Keeps the cells on one side of a box's edge. A task is a handle and the edges that cross its square. */
export function clipTree(tree: Quadtree, box: Box, keep: "inside" | "outside"): Quadtree {
  const area = tree.root === 0 ? null : overlapOfBoxes(rootBox(tree), box);
  if (!area) return keep === "inside" ? EMPTY_TREE : tree;
  const left = area.x - tree.x;
  const top = area.y - tree.y;
  const edges = [left, top, left + area.width - 1n, top + area.height - 1n];
  const edgeBits = edges.map((edge) => bitsOf(edge, tree.level));
  const inLeaf = edges.map((edge) => Number(edge & 15n));
  const builder = new TreeBuilder();
  const adopted = keep === "outside" && builder.adopt(tree);
  const root = buildSquare(builder, [tree.root, LEFT | TOP | RIGHT | BOTTOM], tree.level, {
    ready: (task, level) => (adopted && task[1] === OUTSIDE ? adopted(task[0], level) : 0),
    split: (task, level, quadrant, child) => {
      let crossing = task[1];
      for (let edge = 0; edge < 4; edge++) {
        const half = (quadrant >> (edge & 1)) & 1;
        if (!(crossing & (1 << edge)) || half === edgeBits[edge][level - 1]) continue;
        const beyondEdge = half === edge >> 1;
        crossing = beyondEdge ? OUTSIDE : crossing & ~(1 << edge);
      }
      child[0] = tree.nodes[task[0] * 4 + quadrant];
      child[1] = crossing;
      return child[0] !== 0 && crossing !== (keep === "inside" ? OUTSIDE : 0);
    },
    leaf: (task, rows) => {
      const crossing = task[1];
      const columns =
        (crossing & LEFT ? -1 << inLeaf[0] : -1) & (crossing & RIGHT ? (2 << inLeaf[2]) - 1 : -1);
      const firstRow = crossing & TOP ? inLeaf[1] : 0;
      const lastRow = crossing & BOTTOM ? inLeaf[3] : 15;
      for (let row = 0; row < LEAF_SIDE; row++) {
        const inside = crossing !== OUTSIDE && row >= firstRow && row <= lastRow ? columns : 0;
        rows[row] = tree.leaves[task[0] * LEAF_SIDE + row] & (keep === "inside" ? inside : ~inside);
      }
      return builder.leaf(rows);
    },
  });
  return builder.finish(root, tree.level, tree.x, tree.y);
}

/** Swaps x with y if asked, and then negates x or y. */
export function orientTree(tree: Quadtree, swap: boolean, negateX: boolean, negateY: boolean): Quadtree {
  const leaves = new Uint16Array(tree.leaves.length);
  for (let at = LEAF_SIDE; at < leaves.length; at++) {
    for (let bits = tree.leaves[at]; bits !== 0; bits &= bits - 1) {
      const column = 31 - Math.clz32(bits & -bits);
      const x = (swap ? at & 15 : column) ^ (negateX ? 15 : 0);
      const y = (swap ? column : at & 15) ^ (negateY ? 15 : 0);
      leaves[(at & ~15) + y] |= 1 << x;
    }
  }
  const quadrants = (swap ? [0, 2, 1, 3] : [0, 1, 2, 3]).map(
    (to) => to ^ (negateX ? 1 : 0) ^ (negateY ? 2 : 0),
  );
  const nodes = new Int32Array(tree.nodes.length);
  for (let at = 4; at < nodes.length; at++) nodes[(at & ~3) + quadrants[at & 3]] = tree.nodes[at];
  const [x, y] = swap ? [tree.y, tree.x] : [tree.x, tree.y];
  const last = powerOfTwo(tree.level) - 1n;
  return { ...tree, leaves, nodes, x: negateX ? -x - last : x, y: negateY ? -y - last : y };
}
