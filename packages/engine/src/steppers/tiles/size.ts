import type { Quadtree } from "../../pattern/quadtree.ts";
import { leafPlacesOf } from "../../pattern/tree-measures.ts";
import { NEAR_LEVEL } from "../stepper.ts";

/** Known before the kernel is loaded. A test holds it to what the kernel takes. */
const BYTES_PER_LEAF = 80;

/** About the least that a tree takes as tiles, or Infinity if it is too wide. It costs by the tree's size, not its cells. */
export function leastTileBytes(tree: Quadtree): number {
  return tree.level > NEAR_LEVEL ? Infinity : leafPlacesOf(tree) * BYTES_PER_LEAF;
}
