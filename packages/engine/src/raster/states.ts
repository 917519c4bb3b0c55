import type { Pattern } from "../pattern/pattern.ts";
import { LEAF_LEVEL, LEAF_SIDE } from "../pattern/quadtree.ts";
import { LEAF_CELLS, type StateTree } from "../pattern/state-tree.ts";
import { drawPattern, forEachInWindow, type PixelWindow } from "./draw.ts";

/**
 * The state shown by a pixel that holds cells of two: an odd one before an even one, since the odd ones are the live
 * ones in History and Super, and then the lower, which is the younger in Generations.
 */
export function foremost(a: number, b: number): number {
  if (a === 0 || b === 0) return a | b;
  return (a ^ b) & 1 ? (a & 1 ? a : b) : Math.min(a, b);
}

const foremostStates = new WeakMap<StateTree, { ofLeaf: Uint8Array; ofNode: Uint8Array }>();

function foremostOf(tree: StateTree, handle: number, level: number): number {
  let known = foremostStates.get(tree);
  if (!known) {
    const { leaves, nodes, levels } = tree;
    const ofLeaf = new Uint8Array(leaves.length / LEAF_CELLS);
    const ofNode = new Uint8Array(levels.length);
    for (let cell = 0; cell < leaves.length; cell++)
      ofLeaf[cell >> 8] = foremost(ofLeaf[cell >> 8], leaves[cell]);
    for (let at = 4; at < nodes.length; at++) {
      const of = levels[at >> 2] === LEAF_LEVEL + 1 ? ofLeaf : ofNode;
      ofNode[at >> 2] = foremost(ofNode[at >> 2], of[nodes[at]]);
    }
    known = { ofLeaf, ofNode };
    foremostStates.set(tree, known);
  }
  return (level === LEAF_LEVEL ? known.ofLeaf : known.ofNode)[handle];
}

/** A state for each pixel that `drawPattern` lights, and 0 for the others. Zoomed out, see `foremost`. */
export function drawStates(pattern: Pattern, window: PixelWindow): Uint8Array<ArrayBuffer> {
  const { scale, width, height } = window;
  if (pattern.planes.length === 0) return drawPattern(pattern, window).map(Math.sign);
  const tree = pattern.stateTree;
  if (tree.level <= scale) {
    const state = foremostOf(tree, tree.root, tree.level);
    return drawPattern(pattern, window).map((shade) => shade && state);
  }
  const pixels = new Uint8Array(width * height);
  forEachInWindow(tree, window, (handle, left, top) => {
    if (scale >= LEAF_LEVEL) {
      pixels[top * width + left] = foremostOf(tree, handle, scale);
      return;
    }
    for (let cell = 0; cell < LEAF_CELLS; cell++) {
      const state = tree.leaves[handle * LEAF_CELLS + cell];
      if (state === 0) continue;
      const x = left + ((cell % LEAF_SIDE) >> scale);
      const y = top + (cell >> (LEAF_LEVEL + scale));
      if (x >= 0 && x < width && y >= 0 && y < height)
        pixels[y * width + x] = foremost(pixels[y * width + x], state);
    }
  });
  return pixels;
}
