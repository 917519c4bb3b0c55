/** Turns and flips on a hexagonal grid, where a turn is a sixth of a circle. A square's would break every pattern. */
import { FarlifeError, Pattern, type Transform } from "@farlife/engine";
import { exactNumber } from "../../common/numbers.ts";
import type { Piece } from "./piece.ts";

/** These are shears, which no quadtree can share, so they go cell by cell. */
const MOST_CELLS = 500_000n;

/** The six neighbours of (0, 0) are (1, 0), (1, 1), (0, 1) and their opposites, clockwise from the east. */
const IMAGES: Record<Transform, (x: bigint, y: bigint) => [bigint, bigint]> = {
  "rotate-clockwise": (x, y) => [x - y, x],
  "rotate-anticlockwise": (x, y) => [y, y - x],
  "flip-x": (x, y) => [y - x, y],
  "flip-y": (x, y) => [x - y, -y],
};

/** The frame shrinks to the cells, and the pivot stays, so six turns bring them back. */
export function turnHexagons(piece: Piece, how: Transform): Piece {
  const { cells, box, pivot = [box.width / 2n, box.height / 2n] } = piece;
  if (cells.population === 0n) return piece;
  if (cells.population > MOST_CELLS)
    throw new FarlifeError("limit", `at most ${exactNumber(MOST_CELLS)} hexagons can be turned at once`);
  const px = box.x + pivot[0];
  const py = box.y + pivot[1];
  const turned = Pattern.fromCells(
    Array.from(cells.cells(), ([x, y]) => [...IMAGES[how](x - px, y - py), cells.stateAt(x, y)] as const),
  ).translate(px, py);
  const bounds = turned.bounds!;
  return { ...piece, cells: turned, box: bounds, pivot: [px - bounds.x, py - bounds.y] };
}
