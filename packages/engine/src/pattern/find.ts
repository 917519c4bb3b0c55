/**
 * Finds a part among other cells. The part, with the ring of dead cells that must lie around it, is cut into stencils
 * of 16x16 cells. Every place starts as a candidate if the part's first cell would be on a live one. Each stencil then
 * thins the places out in one pass over their tree, until so few are left that it is quicker to look at each.
 */
import { FarlifeError } from "../base/errors.ts";
import { bitLength, maxBig } from "../base/numbers.ts";
import { bandsOf, cellsOf, EMPTY_TREE, LEAF_LEVEL, LEAF_SIDE, type Quadtree } from "./quadtree.ts";
import { buildSquare, Window } from "./recipes.ts";
import type { Planes } from "./state-tree.ts";
import { TreeBuilder } from "./tree-builder.ts";
import { boundsOf, leafPlacesOf, populationOf } from "./tree-measures.ts";
import { combineTrees, cutSquare, moveTree, rootBox, sameTree, squareOver } from "./tree-operations.ts";

const MAX_PLACES = 2n ** 20n;

interface Stencil {
  /** Its top-left cell, in the part's coordinates. */
  readonly x: bigint;
  readonly y: bigint;
  /** The cells that matter, counted from there. The live ones come first, since they rule out most. */
  readonly cells: readonly { column: number; row: number; isAlive: boolean }[];
}

/** The cells and all that touch them, in a tree that starts at their corner, so that a small part is one leaf. */
function withNeighbours(tree: Quadtree): Quadtree {
  const spread = (from: Quadtree, dx: bigint, dy: bigint): Quadtree =>
    combineTrees(combineTrees(from, moveTree(from, dx, dy), "union"), moveTree(from, -dx, -dy), "union");
  const reach = spread(spread(tree, 1n, 0n), 0n, 1n);
  const { x, y, width, height } = boundsOf(reach)!;
  const level = Math.max(LEAF_LEVEL, bitLength(maxBig(width, height) - 1n));
  const builder = new TreeBuilder();
  return builder.finishWhole(cutSquare(builder, reach, x, y, level), level, x, y);
}

function* stencilsOf(reach: Quadtree, part: Quadtree): Generator<Stencil> {
  for (const { y, xs, handles } of bandsOf(reach)) {
    for (const [i, x] of xs.entries()) {
      const window = new Window(part, x, y, LEAF_LEVEL);
      const task = Int32Array.from(window.rootTask);
      const cells = [];
      for (let row = 0; row < LEAF_SIDE; row++) {
        for (let column = 0; column < LEAF_SIDE; column++) {
          if ((reach.leaves[handles[i] * LEAF_SIDE + row] >> column) & 1)
            cells.push({ column, row, isAlive: ((window.row(task, row) >> column) & 1) === 1 });
        }
      }
      yield { x, y, cells: cells.sort((a, b) => Number(b.isAlive) - Number(a.isAlive)) };
    }
  }
}

/** The places to which the stencil can be moved so that it agrees with the board. */
function whereFits(stencil: Stencil, board: Quadtree, places: Quadtree): Quadtree {
  const under = moveTree(board, -stencil.x, -stencil.y);
  const { x, y, level } = squareOver(rootBox(places), under);
  const candidates = new Window(places, x, y, level);
  // One cell out of line, so that each leaf of the board comes with the three beyond it that a stencil reaches into.
  const surroundings = new Window(under, x + 1n, y + 1n, level);
  const builder = new TreeBuilder();
  const root = buildSquare(builder, [...candidates.rootTask, ...surroundings.rootTask], level, {
    split: (task, taskLevel, quadrant, child) => {
      if (!candidates.split(task, taskLevel, quadrant, child)) return false;
      surroundings.split(task, taskLevel, quadrant, child, 4);
      return true;
    },
    leaf: (task, rows) => {
      for (let top = 0; top < LEAF_SIDE; top++) {
        let fitting = candidates.row(task, top);
        for (let i = 0; fitting !== 0 && i < stencil.cells.length; i++) {
          const { column, row, isAlive } = stencil.cells[i];
          const cells = surroundings.wholeRow(task, top + row, 4) >>> column;
          fitting &= isAlive ? cells : ~cells;
        }
        rows[top] = fitting;
      }
      return builder.leaf(rows);
    },
  });
  return builder.finish(root, level, x, y);
}

/** How far `part`, which is not empty, must move to lie on cells of `board` that no other cell touches. */
export function offsetsOf(part: Planes, board: Planes): [dx: bigint, dy: bigint][] {
  const layers = [board.tree, ...board.planes];
  if (part.planes.length > board.planes.length) return [];
  const wanted = layers.map((_, i) => [part.tree, ...part.planes][i] ?? EMPTY_TREE);
  const reach = withNeighbours(part.tree);
  const [[firstX, firstY]] = cellsOf(part.tree);
  let places = moveTree(board.tree, -firstX, -firstY);
  let stencilsLeft = leafPlacesOf(reach) * layers.length;
  for (const [i, layer] of layers.entries()) {
    for (const stencil of stencilsOf(reach, wanted[i])) {
      if (populationOf(places) * 2n <= stencilsLeft) break;
      places = whereFits(stencil, layer, places);
      stencilsLeft--;
    }
  }
  if (populationOf(places) > MAX_PLACES) throw new FarlifeError("limit", "find is limited to 2^20 places");

  const fits = ([dx, dy]: [bigint, bigint]): boolean =>
    layers.every((layer, i) =>
      sameTree(combineTrees(reach, moveTree(layer, -dx, -dy), "intersect"), wanted[i]),
    );
  const found = [...cellsOf(places)];
  return stencilsLeft === 0 ? found : found.filter(fits);
}
