/** A hash of a pattern's shape that costs by its tree, and does not depend on where the tree's squares are cut. */
import type { Box } from "../base/box.ts";
import { powerOfTwo } from "../base/numbers.ts";
import type { Pattern } from "../pattern/pattern.ts";
import { LEAF_LEVEL, LEAF_SIDE, type Quadtree } from "../pattern/quadtree.ts";

/** Products of two residues are exact in a double. */
const PRIME = 67_108_859;
const ACROSS = 31_415_971;
const DOWN = 27_182_839;

function power(base: number, exponent: bigint): number {
  let result = 1;
  const order = BigInt(PRIME - 1);
  for (
    let bits = Number(((exponent % order) + order) % order);
    bits > 0;
    bits >>= 1, base = (base * base) % PRIME
  )
    if (bits & 1) result = (result * base) % PRIME;
  return result;
}

const powersOf = (base: number): number[] =>
  Array.from({ length: LEAF_SIDE }, (_, i) => power(base, BigInt(i)));
let weights: { ofByte: number[]; columns: number[]; rows: number[] } | undefined;

/** The sum of ACROSS^x DOWN^y over the cells, counted from `corner`. */
function weigh({ x, y, level, root, leaves, nodes, levels }: Quadtree, corner: Box): number {
  if (!weights) {
    const columns = powersOf(ACROSS);
    const ofByte = Array.from({ length: 256 }, (_, byte) =>
      columns.reduce((sum, weight, bit) => (sum + weight * ((byte >> bit) & 1)) % PRIME, 0),
    );
    weights = { ofByte, columns, rows: powersOf(DOWN) };
  }
  const { ofByte, columns, rows } = weights;
  const ofLeaf = new Float64Array(leaves.length / LEAF_SIDE);
  for (let at = LEAF_SIDE; at < leaves.length; at++) {
    if (leaves[at] === 0) continue;
    const row = (ofByte[leaves[at] & 255] + ofByte[leaves[at] >> 8] * columns[8]) % PRIME;
    ofLeaf[at >> 4] = (ofLeaf[at >> 4] + row * rows[at & 15]) % PRIME;
  }
  const ofNode = new Float64Array(levels.length);
  const halves: [across: number, down: number][] = [];
  for (let node = 1, at = 4; node < levels.length; node++, at += 4) {
    const half = levels[node] - 1;
    halves[half] ??= [power(ACROSS, powerOfTwo(half)), power(DOWN, powerOfTwo(half))];
    const [across, down] = halves[half];
    const of = half === LEAF_LEVEL ? ofLeaf : ofNode;
    const south = (of[nodes[at + 2]] + of[nodes[at + 3]] * across) % PRIME;
    ofNode[node] = (((of[nodes[at]] + of[nodes[at + 1]] * across) % PRIME) + south * down) % PRIME;
  }
  const sum = (level === LEAF_LEVEL ? ofLeaf : ofNode)[root];
  return (((sum * power(ACROSS, x - corner.x)) % PRIME) * power(DOWN, y - corner.y)) % PRIME;
}

/** The same for a shape wherever it is, and seldom for two shapes. */
export function fingerprintOf({ tree, planes, bounds }: Pattern): string {
  return bounds
    ? [bounds.width, bounds.height, ...[tree, ...planes].map((layer) => weigh(layer, bounds))].join()
    : "";
}
