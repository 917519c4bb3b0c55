/** Whole patterns set side by side. All of it costs by the tree, not by the cells. */
import { joinBoxes, type Box } from "../../base/box.ts";
import { bitLength, powerOfTwo } from "../../base/numbers.ts";
import { Pattern } from "../../pattern/pattern.ts";
import { EMPTY_TREE, LEAF_LEVEL, LEAF_SIDE, type Quadtree } from "../../pattern/quadtree.ts";
import { combineTrees } from "../../pattern/tree-operations.ts";

/** The places whose states differ. */
export function differing(a: Pattern, b: Pattern): Pattern {
  let tree = combineTrees(a.tree, b.tree, "xor");
  for (let i = 0; i < Math.max(a.planes.length, b.planes.length); i++)
    tree = combineTrees(
      tree,
      combineTrees(a.planes[i] ?? EMPTY_TREE, b.planes[i] ?? EMPTY_TREE, "xor"),
      "union",
    );
  return Pattern.fromTree(tree);
}

/** The cells of `a` that are not in `b` in the same state, once they are moved by `move`. */
export function unmatched(a: Pattern, b: Pattern, move: { dx: number; dy: number }): Pattern {
  const back = b.translate(-move.dx, -move.dy);
  return a.planes.length + b.planes.length === 0 ? a.subtract(back) : a.intersect(differing(a, back));
}

/** Products of two residues are exact in a double. */
const PRIME = 67_108_859;
const [ACROSS, DOWN] = [31_415_971, 27_182_839];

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
    const [across, down] = (halves[half] ??= [
      power(ACROSS, powerOfTwo(half)),
      power(DOWN, powerOfTwo(half)),
    ]);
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

const MAX_SQUARES = 2 ** 14;

/** Boxes around the parts of a pattern, which are at least `gap` apart. One that is spread too thinly is one part. */
export function clustersOf(pattern: Pattern, gap: bigint): Box[] {
  const { tree, bounds } = pattern;
  const grain = Math.max(LEAF_LEVEL, bitLength(gap - 1n));
  if (!bounds || tree.level <= grain) return bounds ? [bounds] : [];
  let squares: [handle: number, column: bigint, row: bigint][] = [[tree.root, 0n, 0n]];
  for (let level = tree.level; level > grain; level--) {
    squares = squares.flatMap(([node, column, row]) =>
      [0, 1, 2, 3]
        .map((i): (typeof squares)[0] => [
          tree.nodes[node * 4 + i],
          column * 2n + BigInt(i & 1),
          row * 2n + BigInt(i >> 1),
        ])
        .filter(([child]) => child !== 0),
    );
    if (squares.length > MAX_SQUARES) return [bounds];
  }
  const side = powerOfTwo(grain);
  const boxAt = (column: bigint, row: bigint): Box => ({
    x: tree.x + column * side,
    y: tree.y + row * side,
    width: side,
    height: side,
  });
  const left = new Set(squares.map(([, column, row]) => `${column} ${row}`));
  return squares.flatMap(([, ...seed]) => {
    let box: Box | undefined;
    for (const shore = [seed]; shore.length > 0;) {
      const [column, row] = shore.pop()!;
      if (!left.delete(`${column} ${row}`)) continue;
      box = joinBoxes(box ?? boxAt(column, row), boxAt(column, row));
      for (let n = 0n; n < 9n; n++) shore.push([column + (n % 3n) - 1n, row + n / 3n - 1n]);
    }
    return box ? [pattern.crop(box).bounds!] : [];
  });
}
