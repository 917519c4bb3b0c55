/** The board in a store: growing and trimming its root, and editing it. Callers reserve the room. */
import { boxHolds, type Box } from "../../base/box.ts";
import { powerOfTwo } from "../../base/numbers.ts";
import { Pattern } from "../../pattern/pattern.ts";
import { LEAF_LEVEL } from "../../pattern/quadtree.ts";
import { TreeBuilder } from "../../pattern/tree-builder.ts";
import { cutSquare, rootBox } from "../../pattern/tree-operations.ts";
import { OutOfRange } from "../stepper.ts";
import type { CellFormat } from "./cell-format.ts";
import { DEEPEST_RECURSION, type SquareStore } from "./square-store.ts";
import { addTree, type Place } from "./trees.ts";

const SMALLEST_ROOT = LEAF_LEVEL + 2;
/** The squares that a root takes to gain a level. */
export const SQUARES_PER_LEVEL = 15;

/** A square of the board. */
export interface Root extends Place {
  /** Its node; after a jump in layers (see layering.ts), its two layers follow. */
  readonly nodes: readonly number[];
}

/** Older squares may be collected. */
export function rootOf(store: SquareStore, format: CellFormat, pattern: Pattern): Root {
  const tree = format.treeOf(pattern);
  let { level } = tree;
  let node = addTree(store, format, tree, SMALLEST_ROOT, []);
  for (; level < SMALLEST_ROOT; level++) node = store.exports.join(node, 0, 0, 0);
  return { nodes: [node], level, x: tree.x, y: tree.y };
}

/** True if the outer twelve of the node's sixteen grandchildren are empty. */
export function isCentred(store: SquareStore, { nodes: [node] }: Root): boolean {
  for (let index = 0; index < 16; index++) {
    const child = index >> 2;
    const grandchild = index & 3;
    if (child + grandchild !== 3 && store.childOf(store.childOf(node, child), grandchild) !== 0) return false;
  }
  return true;
}

/** The same cells in the middle of a root of twice the side. */
export function surround(store: SquareStore, { nodes, level, x, y }: Root): Root {
  const { join } = store.exports;
  const outer = nodes.map((node) =>
    join(
      join(0, 0, 0, store.childOf(node, 0)),
      join(0, 0, store.childOf(node, 1), 0),
      join(0, store.childOf(node, 2), 0, 0),
      join(store.childOf(node, 3), 0, 0, 0),
    ),
  );
  const margin = powerOfTwo(level - 1);
  return { nodes: outer, level: level + 1, x: x - margin, y: y - margin };
}

/** As far as the room allows. */
export function trimmed(store: SquareStore, root: Root): Root {
  const inner = (node: number, child: number): number => store.childOf(store.childOf(node, child), 3 - child);
  const centreOf = (node: number): number =>
    store.exports.join(inner(node, 0), inner(node, 1), inner(node, 2), inner(node, 3));
  while (
    root.level > SMALLEST_ROOT &&
    store.exports.roomLeft() >= root.nodes.length &&
    isCentred(store, root)
  ) {
    const margin = powerOfTwo(root.level - 2);
    root = { nodes: root.nodes.map(centreOf), level: root.level - 1, x: root.x + margin, y: root.y + margin };
  }
  return root;
}

/** The root, widened until it holds `box`. It makes its own room. */
function covering(store: SquareStore, root: Root, box: Box): Root {
  const kept = root.nodes;
  while (root.level <= DEEPEST_RECURSION && !boxHolds(rootBox(root), box)) {
    store.reserveNow(SQUARES_PER_LEVEL, [...kept, ...root.nodes]);
    root = surround(store, root);
  }
  if (root.level > DEEPEST_RECURSION) throw new OutOfRange();
  return root;
}

/**
 * Adds a pattern's cells to the board, or takes them away, and makes its own room. Only the squares on the way down
 * to them are new.
 */
export function edited(
  store: SquareStore,
  format: CellFormat,
  root: Root,
  { tree, planes }: Pattern,
  how: "UNION" | "DIFFERENCE",
): Root {
  if (tree.root === 0) return root;
  const { allow, combine, UNKNOWN } = store.exports;
  const { nodes, level, x, y } = covering(store, root, rootBox(tree));
  const kept = [...root.nodes, nodes[0]];
  const builder = new TreeBuilder();
  const aligned = builder.finishWhole(cutSquare(builder, tree, x, y, level), level, x, y);
  const change = addTree(store, format, format.treeOf(Pattern.fromData({ tree: aligned, planes })), 0, kept);
  for (let needed = level * 8; ; needed *= 4) {
    store.reserveNow(needed, [...kept, change]);
    allow(needed);
    const node = combine(store.exports[how].value, nodes[0], change, level);
    if (node !== UNKNOWN.value) return { nodes: [node], level, x, y };
  }
}
