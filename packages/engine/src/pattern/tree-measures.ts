import type { Box } from "../base/box.ts";
import { LEAF_LEVEL, LEAF_SIDE, type Branches, type Quadtree } from "./quadtree.ts";

export const bytesOfTree = ({ leaves, nodes, levels }: Branches & { leaves: ArrayBufferView }): number =>
  leaves.byteLength + nodes.byteLength + levels.byteLength;

/** A figure for each leaf and for each node of a tree. */
export interface SquareSums {
  readonly ofLeaf: Uint16Array;
  readonly ofNode: Float64Array;
}

/** Each node gets the sum of its children, times `weight`. */
function sumUpwards(tree: Quadtree, ofLeaf: Uint16Array, weight: number): SquareSums {
  const { nodes, levels } = tree;
  const ofNode = new Float64Array(levels.length);
  for (let node = 1, at = 4; node < levels.length; node++, at += 4) {
    const sum =
      levels[node] === LEAF_LEVEL + 1
        ? ofLeaf[nodes[at]] + ofLeaf[nodes[at + 1]] + ofLeaf[nodes[at + 2]] + ofLeaf[nodes[at + 3]]
        : ofNode[nodes[at]] + ofNode[nodes[at + 1]] + ofNode[nodes[at + 2]] + ofNode[nodes[at + 3]];
    ofNode[node] = sum * weight;
  }
  return { ofLeaf, ofNode };
}

function leafPopulations(tree: Quadtree): Uint16Array {
  const rowPairs = new Int32Array(tree.leaves.buffer, tree.leaves.byteOffset, tree.leaves.length / 2);
  const counts = new Uint16Array(tree.leaves.length / LEAF_SIDE);
  for (let leaf = 1; leaf < counts.length; leaf++) {
    let perByte = 0;
    for (let at = leaf * 8; at < leaf * 8 + 8; at++) {
      let bits = rowPairs[at];
      bits = (bits - ((bits >>> 1) & 0x55555555)) | 0;
      bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
      perByte = (perByte + ((bits + (bits >>> 4)) & 0x0f0f0f0f)) | 0;
    }
    const perHalf = (perByte & 0x00ff00ff) + ((perByte >>> 8) & 0x00ff00ff);
    counts[leaf] = (perHalf & 0xffff) + (perHalf >>> 16);
  }
  return counts;
}

const densities = new WeakMap<Int32Array, SquareSums>();

/** Live cells per 256 in each square. Far up a sparse tree this underflows to 0, though the square is not empty. */
export function densitiesOf(tree: Quadtree): SquareSums {
  let known = densities.get(tree.nodes);
  if (!known) densities.set(tree.nodes, (known = sumUpwards(tree, leafPopulations(tree), 1 / 4)));
  return known;
}

export function populationOf(tree: Quadtree): bigint {
  const { ofLeaf, ofNode } = sumUpwards(tree, leafPopulations(tree), 1);
  if (tree.level === LEAF_LEVEL) return BigInt(ofLeaf[tree.root]);
  // Only the few nodes that a double cannot count exactly are added again as bigints.
  const large = new Map<number, bigint>();
  const exact = (node: number): bigint => large.get(node) ?? BigInt(ofNode[node]);
  for (let node = 1; node < ofNode.length; node++) {
    if (ofNode[node] <= Number.MAX_SAFE_INTEGER) continue;
    let sum = 0n;
    for (let i = 0; i < 4; i++) sum += exact(tree.nodes[node * 4 + i]);
    large.set(node, sum);
  }
  return exact(tree.root);
}

const leafPlaces = new WeakMap<Quadtree, number>();

/** How many leaves the tree would have if none were shared. Approximate past 2^53, and may be Infinity. */
export function leafPlacesOf(tree: Quadtree): number {
  if (tree.level === LEAF_LEVEL) return tree.root === 0 ? 0 : 1;
  if (!leafPlaces.has(tree)) {
    const ones = new Uint16Array(tree.leaves.length / LEAF_SIDE).fill(1, 1);
    leafPlaces.set(tree, sumUpwards(tree, ones, 1).ofNode[tree.root]);
  }
  return leafPlaces.get(tree)!;
}

/** How often neighbours in a row differ, within leaves: a lower bound on the runs. Approximate past 2^53. */
export function runEdgesOf(tree: Quadtree): number {
  const edges = tree.leaves.map((row) => (row ^ (row >> 1)) & 0x7fff);
  const { ofLeaf, ofNode } = sumUpwards(tree, leafPopulations({ ...tree, leaves: edges }), 1);
  return tree.level === LEAF_LEVEL ? ofLeaf[tree.root] : ofNode[tree.root];
}

/** The offset from the root's corner of the first or last live column (axis 0) or row (axis 1). */
function extreme(tree: Quadtree, axis: 0 | 1, side: 0 | 1): bigint {
  const halfOf = (squares: Set<number>, half: number): Set<number> => {
    const children = new Set<number>();
    for (const node of squares) {
      children.add(tree.nodes[node * 4 + (half << axis)]);
      children.add(tree.nodes[node * 4 + (half << axis) + (2 >> axis)]);
    }
    children.delete(0);
    return children;
  };
  let frontier = new Set([tree.root]);
  let digits = "0b0";
  for (let level = tree.level; level > LEAF_LEVEL; level--) {
    const outer = halfOf(frontier, side);
    digits += outer.size > 0 ? side : 1 - side;
    frontier = outer.size > 0 ? outer : halfOf(frontier, 1 - side);
  }
  let used = 0;
  for (const leaf of frontier) {
    for (let row = 0; row < LEAF_SIDE; row++) {
      const bits = tree.leaves[leaf * LEAF_SIDE + row];
      if (bits !== 0) used |= axis === 0 ? bits : 1 << row;
    }
  }
  return BigInt(digits) * 16n + BigInt(31 - Math.clz32(side === 0 ? used & -used : used));
}

export function boundsOf(tree: Quadtree): Box | null {
  if (tree.root === 0) return null;
  const left = extreme(tree, 0, 0);
  const top = extreme(tree, 1, 0);
  const width = extreme(tree, 0, 1) - left + 1n;
  const height = extreme(tree, 1, 1) - top + 1n;
  return { x: tree.x + left, y: tree.y + top, width, height };
}
