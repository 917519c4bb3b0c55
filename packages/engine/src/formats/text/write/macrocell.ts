import type { ByteWriter } from "../../../base/byte-stream.ts";
import { bitLength, maxBig } from "../../../base/numbers.ts";
import type { Pattern } from "../../../pattern/pattern.ts";
import { LEAF_LEVEL, LEAF_SIDE, type Quadtree } from "../../../pattern/quadtree.ts";
import { joinStates, LEAF_CELLS } from "../../../pattern/state-tree.ts";
import { TreeBuilder } from "../../../pattern/tree-builder.ts";
import { cutSquare } from "../../../pattern/tree-operations.ts";
import { TupleSet } from "../../../pattern/tuple-set.ts";
import { spellForGolly } from "../../../rule/forms.ts";
import type { Scene } from "../../../scene/scene.ts";
import { DOLLAR, DOT, LF, SPACE, STAR } from "../../../base/ascii.ts";
import { fileWriter, infoLines } from "./comments.ts";
import { cornerOfRoot, RULE_FILE_LINE } from "../layout.ts";

/** The same cells under the smallest root that Macrocell can place. */
function centredTree({ tree, bounds }: Pattern): Quadtree {
  if (!bounds) return tree;
  const { x, y, width, height } = bounds;
  const reach = [-x - 1n, x + width - 1n, -y, y + height - 2n].reduce(maxBig, 0n);
  const level = Math.max(LEAF_LEVEL, bitLength(reach) + 1);
  const corner = cornerOfRoot(level);
  const builder = new TreeBuilder();
  return builder.finishWhole(cutSquare(builder, tree, corner.x, corner.y, level), level, corner.x, corner.y);
}

/** Writes squares, each on a line of its own, and returns their numbers. */
class SquareWriter {
  readonly #output: ByteWriter;
  /** The squares smaller than a leaf, as a level and four numbers, so that each is written once. */
  readonly #small = new TupleSet(5);
  readonly #lineOfSmall = [0];
  /** A tuple for each level, as the levels are filled in at the same time. */
  readonly #tuples = [0, 1, 2, 3].map(() => new Int32Array(5));
  #lineCount = 0;

  constructor(output: ByteWriter) {
    this.#output = output;
  }

  node(level: number, children: Int32Array): number {
    this.#output.ascii(String(level));
    for (let i = 0; i < 4; i++) {
      this.#output.byte(SPACE);
      this.#output.ascii(String(children[i]));
    }
    return this.#endLine();
  }

  /** The 8x8 cells from `firstRow`, and from bit `shift` of each row. */
  picture(leaves: Uint16Array, firstRow: number, shift: number): number {
    const tuple = this.#tuples[0].fill(0);
    let last = -1;
    for (let row = 0; row < 8; row++) {
      const bits = (leaves[firstRow + row] >> shift) & 255;
      tuple[row >> 2] |= bits << ((row & 3) * 8);
      if (bits !== 0) last = row;
    }
    const number = last < 0 ? 0 : this.#small.intern(tuple);
    if (number < this.#lineOfSmall.length) return this.#lineOfSmall[number];
    for (let row = 0; row <= last; row++) {
      for (let bits = (leaves[firstRow + row] >> shift) & 255; bits !== 0; bits >>= 1)
        this.#output.byte(DOT - (bits & 1) * (DOT - STAR));
      this.#output.byte(DOLLAR);
    }
    return (this.#lineOfSmall[number] = this.#endLine());
  }

  /** The square of `level` whose top-left state is at `corner` in a leaf of states. */
  states(leaves: Uint8Array, corner: number, level: number): number {
    const tuple = this.#tuples[level];
    const half = 1 << (level - 1);
    let any = 0;
    for (let i = 0; i < 4; i++) {
      const at = corner + (i >> 1) * half * LEAF_SIDE + (i & 1) * half;
      any |= tuple[i] = level === 1 ? leaves[at] : this.states(leaves, at, level - 1);
    }
    tuple[4] = level;
    const number = any === 0 ? 0 : this.#small.intern(tuple);
    return (this.#lineOfSmall[number] ??= this.node(level, tuple));
  }

  #endLine(): number {
    this.#output.byte(LF);
    return ++this.#lineCount;
  }
}

export function writeMacrocell({ pattern, rule, generation, info }: Scene): Uint8Array<ArrayBuffer> {
  const output = fileWriter("Macrocell");
  output.text(`[M2] (farlife)\n#R ${spellForGolly(rule)}\n${generation === 0n ? "" : `#G ${generation}\n`}`);
  output.text(infoLines(info));
  for (const line of rule.source?.trimEnd().split(/\r\n?|\n/) ?? [])
    output.text(`${RULE_FILE_LINE} ${line}\n`);

  const tree = centredTree(pattern);
  // Golly's many-state algorithms read no pictures, even where their rule has two states.
  const hasStates = rule.family.kind !== "two-state" || pattern.planes.length > 0;
  const { leaves, nodes, levels } = hasStates ? joinStates({ tree, planes: pattern.planes }) : tree;
  const squares = new SquareWriter(output);
  const children = new Int32Array(4);
  const lineOfLeaf = new Int32Array(leaves.length / (hasStates ? LEAF_CELLS : LEAF_SIDE));
  for (let leaf = 1; leaf < lineOfLeaf.length; leaf++) {
    for (let i = 0; i < 4; i++) {
      const row = leaf * LEAF_SIDE + (i >> 1) * 8;
      children[i] =
        leaves instanceof Uint8Array
          ? squares.states(leaves, row * LEAF_SIDE + (i & 1) * 8, LEAF_LEVEL - 1)
          : squares.picture(leaves, row, (i & 1) * 8);
    }
    lineOfLeaf[leaf] = squares.node(LEAF_LEVEL, children);
  }
  const lineOfNode = new Int32Array(levels.length);
  for (let node = 1; node < levels.length; node++) {
    const lineOfChild = levels[node] === LEAF_LEVEL + 1 ? lineOfLeaf : lineOfNode;
    for (let i = 0; i < 4; i++) children[i] = lineOfChild[nodes[node * 4 + i]];
    lineOfNode[node] = squares.node(levels[node], children);
  }
  return output.finish();
}
