/** Trees into a store and out of it. What comes out costs by the part that is asked for. */
import { overlapOfBoxes, type Box } from "../../base/box.ts";
import { bitLength, maxBig, powerOfTwo } from "../../base/numbers.ts";
import { Pattern } from "../../pattern/pattern.ts";
import { LEAF_LEVEL } from "../../pattern/quadtree.ts";
import { TopDownTree } from "../../pattern/top-down-tree.ts";
import { rootBox } from "../../pattern/tree-operations.ts";
import { TupleSet } from "../../pattern/tuple-set.ts";
import { outOfMemory } from "../stepper.ts";
import type { CellFormat, CellTree } from "./cell-format.ts";
import type { SquareStore } from "./square-store.ts";

/** Where a square lies on the board. */
export interface Place {
  readonly level: number;
  readonly x: bigint;
  readonly y: bigint;
}

/** Cropping keeps whole squares, this many levels smaller than the area. */
const CROP_DEPTH = 4;

/** The squares of a tree's leaves, with room left for `spare` more. Null if a collection took some on the way. */
function addLeaves(
  store: SquareStore,
  { leafWords, squaresPerLeaf }: CellFormat,
  { leaves }: CellTree,
  spare: number,
  roots: readonly number[],
): Int32Array | null {
  const source = new Int32Array(leaves.buffer, leaves.byteOffset, leaves.byteLength / 4);
  const squares = new Int32Array(source.length / leafWords);
  const { importLeaf, roomLeft, MESSAGE } = store.exports;
  const message = MESSAGE.value >> 2;
  store.reserveNow(squares.length + squaresPerLeaf + spare, roots);
  const { collections } = store;
  for (let leaf = 1; leaf < squares.length; leaf++) {
    // Leaves of bytes share most of their parts, so room for those is made only as it runs out.
    if (roomLeft() < squaresPerLeaf + spare) store.reserveNow(squaresPerLeaf + spare, roots);
    if (store.collections > collections) return null;
    const { words } = store;
    for (let word = 0; word < leafWords; word++) words[message + word] = source[leaf * leafWords + word];
    squares[leaf] = importLeaf();
  }
  return squares;
}

/** Adds a tree's squares, with room for `spare` more, and returns its root. All but `roots` may be collected. */
export function addTree(
  store: SquareStore,
  format: CellFormat,
  tree: CellTree,
  spare: number,
  roots: readonly number[],
): number {
  const { nodes, levels } = tree;
  const ofNode = new Int32Array(levels.length);
  const tryLeaves = (): Int32Array | null => addLeaves(store, format, tree, ofNode.length + spare, roots);
  // After one collection there is as much room as there can be.
  const ofLeaf = tryLeaves() ?? tryLeaves();
  if (!ofLeaf) throw outOfMemory();
  const { join } = store.exports;
  for (let node = 1, at = 4; node < ofNode.length; node++, at += 4) {
    const of = levels[node] === LEAF_LEVEL + 1 ? ofLeaf : ofNode;
    ofNode[node] = join(of[nodes[at]], of[nodes[at + 1]], of[nodes[at + 2]], of[nodes[at + 3]]);
  }
  return tree.level === LEAF_LEVEL ? ofLeaf[tree.root] : ofNode[tree.root];
}

/** A square's population, exact at any size. It recurses by level. */
export function countOf(
  store: SquareStore,
  square: number,
  level: number,
  known = new Map<number, bigint>(),
): bigint {
  const count = store.exports.count(square, level);
  if (count < store.exports.TOO_MANY.value) return BigInt(count);
  if (!known.has(square)) {
    const parts = [0, 1, 2, 3].map((quadrant) =>
      countOf(store, store.childOf(square, quadrant), level - 1, known),
    );
    known.set(square, parts[0] + parts[1] + parts[2] + parts[3]);
  }
  return known.get(square)!;
}

/**
 * A stand-in for a node at (x, y), without the squares that lie well outside `area`, and good for `copyTree` until the
 * next call. Squares of level `floor` stay whole. It recurses by level.
 */
export function cropped(store: SquareStore, root: number, place: Place, area: Box, floor: number): number {
  const grain = Math.max(floor, bitLength(maxBig(area.width, area.height)) - CROP_DEPTH);
  let end = store.exports.OUTLINES.value;
  const outline = (node: number, level: number, x: bigint, y: bigint): number => {
    if (node === 0 || !overlapOfBoxes(rootBox({ level, x, y }), area)) return 0;
    if (level <= grain) return node;
    const half = powerOfTwo(level - 1);
    const children = [0, 1, 2, 3].map((quadrant) =>
      outline(
        store.childOf(node, quadrant),
        level - 1,
        quadrant & 1 ? x + half : x,
        quadrant & 2 ? y + half : y,
      ),
    );
    if (children.every((child) => child === 0)) return 0;
    store.words.set(children, end >> 2);
    end += 16;
    return end - 16;
  };
  return outline(root, place.level, place.x, place.y);
}

/** The tree under a node, with the squares of level `floor` as its leaves; `fill` writes each one's words. */
export function copyTree(
  store: SquareStore,
  { root, level, floor, leafWords }: { root: number; level: number; floor: number; leafWords: number },
  fill: (square: number, words: Int32Array, at: number) => void,
): TopDownTree {
  const { words } = store;
  const tree = new TopDownTree(64, leafWords);
  // Both sets number handles in the order in which the tree numbers squares.
  const nodes = new TupleSet(1);
  const leaves = new TupleSet(1);
  const handle = Int32Array.of(root);
  nodes.intern(handle);
  tree.add(level - floor + LEAF_LEVEL);
  for (let node = 1; node <= nodes.size; node++) {
    const childLevel = tree.levelOf(node) - 1;
    const seen = childLevel === LEAF_LEVEL ? leaves : nodes;
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      handle[0] = words[(nodes.items[node] >>> 2) + quadrant];
      if (handle[0] === 0) continue;
      const known = seen.size;
      const child = seen.intern(handle);
      if (child > known) tree.add(childLevel);
      tree.nodes[node * 4 + quadrant] = child;
    }
  }
  for (let leaf = 1; leaf <= leaves.size; leaf++) fill(leaves.items[leaf], tree.leafWords, leaf * leafWords);
  return tree;
}

/** The cells under a node whose top-left cell is (x, y). */
export function patternUnder(
  store: SquareStore,
  { leafWords, patternOf }: CellFormat,
  root: number,
  { level, x, y }: Place,
): Pattern {
  if (root === 0) return Pattern.empty;
  const { words } = store;
  const { exportLeaf, MESSAGE } = store.exports;
  const message = MESSAGE.value >> 2;
  const tree = copyTree(store, { root, level, floor: LEAF_LEVEL, leafWords }, (leaf, treeWords, at) => {
    exportLeaf(leaf);
    for (let word = 0; word < leafWords; word++) treeWords[at + word] = words[message + word];
  });
  return patternOf(tree.finish(x, y));
}
