import type { Pattern } from "../../pattern/pattern.ts";
import { LEAF_SIDE } from "../../pattern/quadtree.ts";
import { leafPlacesOf } from "../../pattern/tree-measures.ts";

/** A pattern is repetitive if its leaves are each used this many times. */
const REPEATS = 8;

export const distinctLeavesOf = ({ tree }: Pattern): number => tree.leaves.length / LEAF_SIDE;

/** Whether it has over `leaves` leaves, most of them copies. Tiles would step each copy, and HashLife only one. */
export function isRepetitive(pattern: Pattern, leaves: number, repeats: number = REPEATS): boolean {
  return leafPlacesOf(pattern.tree) > Math.max(leaves, distinctLeavesOf(pattern) * repeats);
}
