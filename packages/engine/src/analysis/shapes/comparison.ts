/** Whole patterns set side by side. All of it costs by the tree, not by the cells. */
import { Pattern } from "../../pattern/pattern.ts";
import { EMPTY_TREE } from "../../pattern/quadtree.ts";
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
