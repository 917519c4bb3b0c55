/** Small pieces of a board that may be far too large to study whole. */
import { boxHolds, growBox, type Box } from "../../base/box.ts";
import { maxBig, powerOfTwo } from "../../base/numbers.ts";
import type { Work } from "../../base/work.ts";
import { Pattern, type Cell } from "../../pattern/pattern.ts";
import { LEAF_LEVEL, LEAF_SIDE } from "../../pattern/quadtree.ts";

/** How many squares of each level the search for a nearby cell keeps. */
const BEAM = 8;

interface Square {
  readonly handle: number;
  readonly x: bigint;
  readonly y: bigint;
  readonly cost: bigint;
}

export const squareAround = ([x, y]: Cell, radius: bigint): Box =>
  growBox({ x, y, width: 1n, height: 1n }, radius);

/** The live cell of least `cost`, or very nearly, in a time that follows only the depth of the tree. */
function bestCell({ tree }: Pattern, cost: (x: bigint, y: bigint, side: bigint) => bigint): Cell | null {
  if (tree.root === 0) return null;
  const square = (handle: number, x: bigint, y: bigint, side: bigint): Square => ({
    handle,
    x,
    y,
    cost: cost(x, y, side),
  });
  const best = (squares: Square[]): Square[] =>
    squares.sort((a, b) => (a.cost < b.cost ? -1 : 1)).slice(0, BEAM);
  let squares = [square(tree.root, tree.x, tree.y, powerOfTwo(tree.level))];
  for (let level = tree.level - 1; level >= LEAF_LEVEL; level--) {
    const side = powerOfTwo(level);
    const children: Square[] = [];
    for (const { handle, x, y } of squares) {
      for (let i = 0; i < 4; i++) {
        const child = tree.nodes[handle * 4 + i];
        if (child !== 0) children.push(square(child, i & 1 ? x + side : x, i & 2 ? y + side : y, side));
      }
    }
    squares = best(children);
  }
  const cells: Square[] = [];
  for (const { handle, x, y } of squares) {
    for (let i = 0; i < LEAF_SIDE ** 2; i++) {
      const isLive = (tree.leaves[handle * LEAF_SIDE + (i >> 4)] >> (i & 15)) & 1;
      if (isLive) cells.push(square(0, x + BigInt(i & 15), y + BigInt(i >> 4), 1n));
    }
  }
  const [{ x, y }] = best(cells);
  return [x, y];
}

/** The live cell nearest to a point, or very nearly. Null if it is not `within` that many cells on both axes. */
export function cellNear(pattern: Pattern, point: Cell, within?: bigint): Cell | null {
  const cell = bestCell(pattern, (x, y, side) => {
    const gap = (start: bigint, to: bigint): bigint =>
      to < start ? start - to : maxBig(0n, to - start - side + 1n);
    const across = gap(x, point[0]);
    const down = gap(y, point[1]);
    // An octagon for a circle, as squaring numbers of 4,000 bits is slow.
    return across + down + maxBig(across, down);
  });
  return cell && (within === undefined || boxHolds(squareAround(point, within), squareAround(cell, 0n)))
    ? cell
    : null;
}

/** The cells within `radius` of a point, or within less if there would be over `maxCells`. */
export function sampleAround(pattern: Pattern, point: Cell, radius: number, maxCells: number): Pattern {
  do {
    pattern = pattern.crop(squareAround(point, BigInt(Math.ceil(radius))));
    radius *= 0.7;
  } while (pattern.population > maxCells);
  return pattern;
}

const COMPASS = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy])).filter(([dx, dy]) => dx || dy);

/** Samples at the corners and sides of a pattern, which is where its escaped ships are. */
export function* samplesOfRim(pattern: Pattern, radius: number, maxCells: number): Work<Pattern> {
  const reach = (start: bigint, side: bigint, heading: number): bigint =>
    heading === 0 ? 0n : heading > 0 ? start + side : -start;
  let samples = Pattern.empty;
  for (const [dx, dy] of COMPASS) {
    const cell = bestCell(pattern, (x, y, side) => -reach(x, side, dx) - reach(y, side, dy));
    if (cell && !samples.has(...cell))
      samples = samples.union(sampleAround(pattern, cell, radius, maxCells / COMPASS.length));
    yield;
  }
  return samples;
}
