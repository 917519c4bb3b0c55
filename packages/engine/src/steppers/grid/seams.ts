/**
 * Twisted and shifted seams. The board is surrounded by a ring of tiles one cell thick, which are never stepped.
 * When cells change along a tile's outer side, the kernel reports it, and they are copied to the ring beyond the seam.
 *
 *   r r r r r r
 *   r a b . . r      On this Klein bottle, the cells a and b are copied to B and A.
 *   r . . . . r
 *   r r r B A r
 */
import type { Border } from "../border.ts";

/** A tile's sides, as the directions of assembly/grid/store.ts. */
const NORTH = 1;
const WEST = 3;
const EAST = 5;
const SOUTH = 7;

/** A tile's top-left cell on the board, and its size. */
export interface Place {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Some cells along a tile's side, from (x, y) in the tile, that are copied to one tile of the ring. */
export interface Run<Ring> {
  readonly x: number;
  readonly y: number;
  ring: Ring;
  /** Where the first goes along the ring's tile, and whether the next goes after it (1) or before it (-1). */
  readonly start: number;
  step: number;
  count: number;
}

/** A bit for each side of a tile that lies on the edge of the board. */
export function outerSides({ x, y, width, height }: Place, border: Border): number {
  return (
    (Number(y === border.top) << NORTH) |
    (Number(x === border.left) << WEST) |
    (Number(x + width - 1 === border.right) << EAST) |
    (Number(y + height - 1 === border.bottom) << SOUTH)
  );
}

export const runsDown = (side: number): boolean => side === WEST || side === EAST;

/** `ringAt` gives the tile of the ring that holds a cell, and how far along that tile the cell is. */
export function runsAlong<Ring>(
  tile: Place,
  side: number,
  border: Border,
  ringAt: (x: number, y: number) => { ring: Ring; along: number },
): Run<Ring>[] {
  const runs: Run<Ring>[] = [];
  const isDown = runsDown(side);
  for (let index = 0; index < (isDown ? tile.height : tile.width); index++) {
    const x = isDown ? (side === WEST ? 0 : tile.width - 1) : index;
    const y = isDown ? index : side === NORTH ? 0 : tile.height - 1;
    for (const [dx, dy] of border.copiesOf(tile.x + x, tile.y + y)) {
      const { ring, along } = ringAt(tile.x + x + dx, tile.y + y + dy);
      const stepOf = (run: Run<Ring>): number => (along - run.start) / run.count;
      const run = runs.find(
        (one) =>
          one.ring === ring &&
          (isDown ? one.y : one.x) + one.count === index &&
          (one.count === 1 ? Math.abs(stepOf(one)) === 1 : stepOf(one) === one.step),
      );
      if (!run) {
        runs.push({ x, y, ring, start: along, step: 1, count: 1 });
        continue;
      }
      run.step = stepOf(run);
      run.count++;
    }
  }
  return runs;
}
