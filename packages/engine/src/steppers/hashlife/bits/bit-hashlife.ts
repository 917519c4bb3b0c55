/** HashLife for two-state rules: see assembly/hashlife/bits. */
import { Pattern } from "../../../pattern/pattern.ts";
import { EMPTY_TREE, LEAF_LEVEL, type Quadtree } from "../../../pattern/quadtree.ts";
import { LEAF_WORDS } from "../../../pattern/top-down-tree.ts";
import { drawPattern, reachOfWindow, type PixelWindow } from "../../../raster/draw.ts";
import type { Resources } from "../../stepper.ts";
import { HASHLIFE } from "../../wasm/kernel-bytes/hashlife.ts";
import { SHARED_HASHLIFE } from "../../wasm/kernel-bytes/shared-hashlife.ts";
import { sameTable } from "../../wasm/kernels.ts";
import type { CellFormat } from "../cell-format.ts";
import { HashLife } from "../hashlife.ts";
import { SquareStore, type KernelBuilds } from "../square-store.ts";
import { copyTree, countOf, cropped } from "../trees.ts";

const BUILDS: KernelBuilds = {
  alone: HASHLIFE,
  shared: SHARED_HASHLIFE,
  scratchBytes: 2 ** 20,
  ruleBytes: 0,
};

const BITS: CellFormat = {
  leafWords: LEAF_WORDS,
  squaresPerLeaf: 1,
  leavesPerBaseNode: 4,
  hasLayers: true,
  createStore: (rule, resources) => new SquareStore(BUILDS, rule, resources),
  stepsAlike: sameTable,
  treeOf: (pattern) => pattern.tree,
  patternOf: (tree) => Pattern.fromTree(tree),
};

/** A node in miniature, at (0, 0): each square of level `floor` becomes a leaf that is as dense, rounded up. */
function miniatureOf(store: SquareStore, root: number, level: number, floor: number): Quadtree {
  if (root === 0) return EMPTY_TREE;
  const { count } = store.exports;
  const tooMany = store.exports.TOO_MANY.value;
  const known = new Map<number, bigint>();
  const cellsPerCell = 4 ** (floor - LEAF_LEVEL);
  return copyTree(store, { root, level, floor, leafWords: LEAF_WORDS }, (square, words, at) => {
    const quick = count(square, floor);
    const population = quick < tooMany ? quick : Number(countOf(store, square, floor, known));
    for (let left = Math.ceil(population / cellsPerCell); left > 0; left -= 32)
      words[at++] = -1 >>> Math.max(0, 32 - left);
  }).finish(0n, 0n);
}

export class BitHashLife extends HashLife {
  constructor(resources: Resources) {
    super(BITS, resources);
  }

  /** Where a pixel is a leaf or less, the window's own cells are few enough. Further out, it draws a miniature. */
  draw(window: PixelWindow): Uint8Array<ArrayBuffer> | null {
    if (window.scale <= LEAF_LEVEL || this.isDeep) return null;
    const { store, root } = this;
    const floor = Math.min(window.scale, root.level - 1);
    const shown = cropped(store, root.nodes[0], root, reachOfWindow(window), floor);
    const shrink = floor - LEAF_LEVEL;
    return drawPattern(Pattern.fromTree(miniatureOf(store, shown, root.level, floor)), {
      ...window,
      x: (window.x - root.x) >> BigInt(shrink),
      y: (window.y - root.y) >> BigInt(shrink),
      scale: window.scale - shrink,
    });
  }
}
