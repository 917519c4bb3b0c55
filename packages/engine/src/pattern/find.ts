/**
 * Finds a part among other cells, by whole trees at a time. If the part has a cell at p, every place for it is in
 * the board moved by -p; if a cell beside it is at q, no place is in the board moved by -q. Each such probe thins
 * the places out, until so few are left that it is quicker to look at each.
 */
import { FarlifeError } from "../base/errors.ts";
import { cellsOf, EMPTY_TREE, type Quadtree } from "./quadtree.ts";
import type { Planes } from "./state-tree.ts";
import { populationOf } from "./tree-measures.ts";
import { combineTrees, moveTree, sameTree } from "./tree-operations.ts";

const MAX_PLACES = 2n ** 20n;

/** The cells, and all that touch them. */
function withNeighbours(tree: Quadtree): Quadtree {
  const spread = (from: Quadtree, dx: bigint, dy: bigint): Quadtree =>
    combineTrees(combineTrees(from, moveTree(from, dx, dy), "union"), moveTree(from, -dx, -dy), "union");
  return spread(spread(tree, 1n, 0n), 0n, 1n);
}

/** How far `part`, which is not empty, must move to lie on cells of `board` that no other cell touches. */
export function offsetsOf(part: Planes, board: Planes): [dx: bigint, dy: bigint][] {
  const reach = withNeighbours(part.tree);
  const [[firstX, firstY]] = cellsOf(part.tree);
  let places = moveTree(board.tree, -firstX, -firstY);
  let probesLeft = populationOf(reach);
  const probes = [
    { cells: part.tree, how: "intersect" },
    { cells: combineTrees(reach, part.tree, "subtract"), how: "subtract" },
  ] as const;
  for (const { cells, how } of probes) {
    for (const [x, y] of cellsOf(cells)) {
      if (populationOf(places) * 2n <= probesLeft) break;
      places = combineTrees(places, moveTree(board.tree, -x, -y), how);
      probesLeft--;
    }
  }
  if (populationOf(places) > MAX_PLACES) throw new FarlifeError("limit", "find is limited to 2^20 places");

  const layers = [board.tree, ...board.planes];
  const wanted = [part.tree, ...part.planes];
  if (wanted.length > layers.length) return [];
  const fits = ([dx, dy]: [bigint, bigint]): boolean =>
    layers.every((layer, i) =>
      sameTree(combineTrees(reach, moveTree(layer, -dx, -dy), "intersect"), wanted[i] ?? EMPTY_TREE),
    );
  const found = [...cellsOf(places)];
  return probesLeft === 0n && layers.length === 1 ? found : found.filter(fits);
}
