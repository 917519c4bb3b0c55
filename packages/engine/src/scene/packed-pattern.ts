/**
 * A Pattern as bytes, at a cost that follows its structure and not its population:
 *
 *     block   JSON: x and y of the root's top-left cell, as decimal text
 *     block   the leaves, 32 bytes each: 16 rows, little-endian, lowest bit leftmost
 *     count   how many nodes
 *     counts  for each node, children first: its level, then four references (NW, NE, SW, SE)
 *
 * Leaves and nodes are numbered apart, each from 1. A reference is 0 for an empty square. Otherwise it is the
 * step from the last reference of its kind, plus 1, with steps 0, -1, 1, -2 written 0, 1, 2, 3; steps are mostly
 * small, and so deflate well. The root is the last node, or the only leaf.
 *
 * Where the states are packed too, a count of planes follows, and then each plane as a tree of the same form.
 */
import { LIMIT_EXPONENT } from "../base/numbers.ts";
import { Pattern } from "../pattern/pattern.ts";
import { LEAF_LEVEL, LEAF_SIDE, type Quadtree } from "../pattern/quadtree.ts";
import { TreeBuilder } from "../pattern/tree-builder.ts";
import type { ByteReader, ByteWriter } from "../base/byte-stream.ts";
import { Damage, integerField, parseFields } from "../base/fields.ts";

const LEAF_BYTES = LEAF_SIDE * 2;
const LEAST_NODE_BYTES = 5;
const MOST_PLANES = 8;
/** A root may overhang the coordinate limit by a few levels, though its cells may not. */
const HIGHEST_LEVEL = LIMIT_EXPONENT + 8;

function packTree({ x, y, level, root, leaves, nodes, levels }: Quadtree, output: ByteWriter): void {
  const rootIsLeaf = level === LEAF_LEVEL;
  const rows = leaves.subarray(
    LEAF_SIDE * (rootIsLeaf ? root : 1),
    rootIsLeaf ? LEAF_SIDE * (root + 1) : undefined,
  );
  output.json({ x: String(x), y: String(y) });
  output.block(new Uint8Array(rows.buffer, rows.byteOffset, root === 0 ? 0 : rows.byteLength));

  const nodeCount = rootIsLeaf ? 0 : root;
  const lastOfKind = [0, 0];
  output.count(nodeCount);
  for (let node = 1; node <= nodeCount; node++) {
    const kind = levels[node] === LEAF_LEVEL + 1 ? 0 : 1;
    output.count(levels[node]);
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      const child = nodes[node * 4 + quadrant];
      const step = child - lastOfKind[kind];
      output.count(child === 0 ? 0 : ((step << 1) ^ (step >> 31)) + 1);
      if (child !== 0) lastOfKind[kind] = child;
    }
  }
}

/** Every square goes through a TreeBuilder again, so no input can break a Pattern's invariants. */
function unpackTree(input: ByteReader): Pattern {
  const corner = parseFields(input.block());
  const leafBytes = input.block();
  const nodeCount = input.count();
  const leafCount = leafBytes.length / LEAF_BYTES;
  if (!Number.isInteger(leafCount) || nodeCount * LEAST_NODE_BYTES > input.remaining) {
    throw new Damage("its cells end too soon");
  }
  if (nodeCount === 0 && leafCount > 1) throw new Damage("its cells have no places");

  const builder = new TreeBuilder();
  const rows = new Uint16Array(leafCount * LEAF_SIDE);
  new Uint8Array(rows.buffer).set(leafBytes);
  const handlesOfKind = [new Int32Array(leafCount + 1), new Int32Array(nodeCount + 1)];
  const levels = new Uint16Array(nodeCount + 1);
  let root = 0;
  let level = LEAF_LEVEL;
  for (let leaf = 1; leaf <= leafCount; leaf++) {
    root = builder.leaf(rows, (leaf - 1) * LEAF_SIDE);
    handlesOfKind[0][leaf] = root;
  }

  const lastOfKind = [0, 0];
  const readChild = (): number => {
    const reference = input.count();
    if (reference === 0) return 0;
    const kind = level === LEAF_LEVEL + 1 ? 0 : 1;
    const child = (lastOfKind[kind] += reference % 2 === 1 ? (reference - 1) / 2 : -reference / 2);
    // A node that has not been read yet still has level 0.
    const exists = kind === 0 ? child >= 1 && child <= leafCount : levels[child] === level - 1;
    if (!exists) throw new Damage("its cells refer to a block that it does not hold");
    return handlesOfKind[kind][child];
  };
  for (let node = 1; node <= nodeCount; node++) {
    level = input.count();
    if (level <= LEAF_LEVEL || level > HIGHEST_LEVEL) throw new Damage("its cells have an impossible size");
    root = builder.node(level, readChild(), readChild(), readChild(), readChild());
    handlesOfKind[1][node] = root;
    levels[node] = level;
  }
  return Pattern.fromTree(builder.finish(root, level, integerField(corner, "x"), integerField(corner, "y")));
}

/** `states` is how many the pattern's rule has. */
export function packPattern(pattern: Pattern, output: ByteWriter, states = 2): void {
  packTree(pattern.tree, output);
  if (states === 2) return;
  output.count(pattern.planes.length);
  for (const plane of pattern.planes) packTree(plane, output);
}

/** Whether any cell's bits, which are in `planes`, make a number greater than `most`. */
function exceeds(cells: Pattern, planes: readonly Pattern[], most: number): boolean {
  let tied = cells;
  for (let bit = MOST_PLANES - 1; bit >= 0; bit--) {
    const set = tied.intersect(planes[bit] ?? Pattern.empty);
    if ((most >> bit) & 1) tied = set;
    else if (set.population > 0n) return true;
  }
  return false;
}

export function unpackPattern(input: ByteReader, states = 2): Pattern {
  const cells = unpackTree(input);
  if (states === 2) return cells;
  const length = input.count();
  const planes = Array.from({ length: Math.min(length, MOST_PLANES) }, () =>
    cells.intersect(unpackTree(input)),
  );
  if (length > MOST_PLANES || exceeds(cells, planes, states - 2))
    throw new Damage("its cells have a state that its rule has not");
  return Pattern.fromTree(
    cells.tree,
    planes.map(({ tree }) => tree),
  );
}
