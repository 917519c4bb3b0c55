/** The seams of a bounded board with no endless side, kept in the tree itself. See `Border`. */
import { growBox, type Box } from "../../../base/box.ts";
import type { StateCell } from "../../../pattern/pattern.ts";
import type { Border } from "../../border.ts";
import { covering, type Root } from "../roots.ts";
import type { SquareStore } from "../square-store.ts";
import { byteExportsOf } from "./byte-store.ts";

type Cells = readonly StateCell<number>[];

/** A leaf's four words are its quarters, and a word's four bytes are its cells. */
const LEAF_SIDE = 4;
const CELLS_AT_ONCE = 128;

/** The four parts of a node, a leaf or a word. */
const partOf = (store: SquareStore, square: number, side: number, quadrant: number): number =>
  side >= LEAF_SIDE ? store.childOf(square, quadrant) : (square >>> (quadrant * 8)) & 255;

/** The cells that lie outside `box`, from the root's corner. It costs by the squares that hold or touch them. */
function cellsOutside(store: SquareStore, root: Root, box: Box): Cells {
  const left = Number(box.x - root.x);
  const top = Number(box.y - root.y);
  const right = left + Number(box.width);
  const bottom = top + Number(box.height);
  const cells: StateCell<number>[] = [];
  const visit = (square: number, side: number, x: number, y: number): void => {
    if (square === 0 || (x >= left && y >= top && x + side <= right && y + side <= bottom)) return;
    if (side === 1) return void cells.push([x, y, square]);
    const half = side / 2;
    for (let quadrant = 0; quadrant < 4; quadrant++)
      visit(
        partOf(store, square, side, quadrant),
        half,
        x + (quadrant & 1) * half,
        y + (quadrant >> 1) * half,
      );
  };
  visit(root.nodes[0], 2 ** root.level, 0, 0);
  return cells;
}

/** Sets cells that are given from the corner of the root, which holds them. Neighbours should come together. */
function withCells(store: SquareStore, root: Root, cells: Cells): Root {
  const { join, joinBlocks } = byteExportsOf(store);
  const changed = (square: number, side: number, inside: Cells): number => {
    if (inside.length === 0) return square;
    if (side === 1) return inside[0][2];
    const half = side / 2;
    const parts: StateCell<number>[][] = [[], [], [], []];
    for (const cell of inside) parts[((cell[0] / half) & 1) + ((cell[1] / half) & 1) * 2].push(cell);
    const [nw, ne, sw, se] = parts.map((part, quadrant) =>
      changed(partOf(store, square, side, quadrant), half, part),
    );
    if (side < LEAF_SIDE) return nw | (ne << 8) | (sw << 16) | (se << 24);
    return side === LEAF_SIDE ? joinBlocks(nw, ne, sw, se) : join(nw, ne, sw, se);
  };
  let node = root.nodes[0];
  for (let first = 0; first < cells.length; first += CELLS_AT_ONCE) {
    store.reserveNow(CELLS_AT_ONCE * root.level, [node]);
    node = changed(node, 2 ** root.level, cells.slice(first, first + CELLS_AT_ONCE));
  }
  return { ...root, nodes: [node] };
}

export function withRing(store: SquareStore, board: Root, border: Border): Root {
  if (!border.hasSeams) return board;
  const root = covering(store, board, growBox(border.box, 1n));
  const left = Number(root.x);
  const top = Number(root.y);
  const copies = cellsOutside(store, root, growBox(border.box, -1n)).flatMap(([x, y, state]) =>
    border.copiesOf(left + x, top + y).map(([dx, dy]): StateCell<number> => [x + dx, y + dy, state]),
  );
  return withCells(store, root, copies);
}

export function withoutRing(store: SquareStore, root: Root, border: Border): Root {
  const cleared = cellsOutside(store, root, border.box).map(([x, y]): StateCell<number> => [x, y, 0]);
  return withCells(store, root, cleared);
}
