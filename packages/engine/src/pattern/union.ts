/**
 * A union rebuilds the whole tree, so a loop that adds small pieces one at a time would cost the square of its
 * length. Instead, a small piece is only noted. The waiting pieces are added together when the cells are wanted, or
 * when they have come to take as many bytes as what they are added to.
 */
import { EMPTY_TREE, type Quadtree } from "./quadtree.ts";
import type { Planes } from "./state-tree.ts";
import { bytesOfTree } from "./tree-measures.ts";
import { combineTrees } from "./tree-operations.ts";

/** A union with a piece of more bytes than this is made at once. */
const SMALL_PIECE = 2 ** 15;

/** Where both have a cell, it takes its state from `top`. */
export function overlay(under: Planes, top: Planes): Planes {
  const planes = Array.from({ length: Math.max(under.planes.length, top.planes.length) }, (_, i) => {
    const showing = combineTrees(under.planes[i] ?? EMPTY_TREE, top.tree, "subtract");
    return combineTrees(showing, top.planes[i] ?? EMPTY_TREE, "union");
  });
  return { tree: combineTrees(under.tree, top.tree, "union"), planes: withoutEmptyPlanes(planes) };
}

export const withoutEmptyPlanes = (planes: readonly Quadtree[]): readonly Quadtree[] =>
  planes.slice(0, planes.findLastIndex(({ root }) => root !== 0) + 1);

/** By halves, so that no piece is rebuilt more often than the logarithm of their number. */
function overlayAll(pieces: readonly Planes[]): Planes {
  if (pieces.length === 1) return pieces[0];
  const half = pieces.length >> 1;
  return overlay(overlayAll(pieces.slice(0, half)), overlayAll(pieces.slice(half)));
}

const bytesOf = ({ tree, planes }: Planes): number =>
  planes.reduce((bytes, plane) => bytes + bytesOfTree(plane), bytesOfTree(tree));

/** An earlier union, and one more piece. */
interface Waiting {
  readonly rest: PendingUnion;
  readonly piece: Planes;
  readonly isOnTop: boolean;
}

/** Some cells, and the pieces that wait to be laid over or under them. */
export class PendingUnion {
  #state: Planes | Waiting;
  /** How many more bytes of pieces may wait. */
  #allowance: number;

  constructor(cells: Planes) {
    this.#state = cells;
    this.#allowance = bytesOf(cells);
  }

  get isMade(): boolean {
    return "tree" in this.#state;
  }

  get cells(): Planes {
    if ("tree" in this.#state) return this.#state;
    const over: Planes[] = [];
    const under: Planes[] = [];
    let state: Planes | Waiting = this.#state;
    for (; "rest" in state; state = state.rest.#state) (state.isOnTop ? over : under).push(state.piece);
    // The pieces are joined among themselves first, so that the large tree is rebuilt only once or twice.
    let cells = state;
    if (under.length > 0) cells = overlay(overlayAll(under), cells);
    if (over.length > 0) cells = overlay(cells, overlayAll(over.reverse()));
    this.#state = cells;
    this.#allowance = bytesOf(cells);
    return cells;
  }

  /** The union with `top`, whose states win. */
  with(top: PendingUnion): PendingUnion {
    const isOnTop = top.isMade && (!this.isMade || this.#allowance >= top.#allowance);
    const rest = isOnTop ? this : top;
    const piece = (isOnTop ? top : this).cells;
    const bytes = bytesOf(piece);
    if (bytes > SMALL_PIECE || bytes >= rest.#allowance)
      return new PendingUnion(overlay(this.cells, top.cells));
    const union = new PendingUnion(piece);
    union.#state = { rest, piece, isOnTop };
    union.#allowance = rest.#allowance - bytes;
    return union;
  }
}
