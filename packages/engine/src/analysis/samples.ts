/** Small pieces of a board that may be far too large to study whole. */
import { maxBig, powerOfTwo } from "../numbers.ts";
import { boxHolds, growBox, type Box } from "../pattern/box.ts";
import { Pattern, type Cell } from "../pattern/pattern.ts";
import { LEAF_LEVEL, LEAF_SIDE } from "../pattern/quadtree.ts";

/** How many squares of each level the search for a nearby cell keeps. */
const BEAM = 12;

export const squareAround = ([x, y]: Cell, radius: bigint): Box =>
  growBox({ x, y, width: 1n, height: 1n }, radius);

/** The live cell nearest to a point, or very nearly so, at a cost that follows only the depth of the tree. */
export function cellNear({ tree }: Pattern, point: Cell, within?: bigint): Cell | null {
  const [pointX, pointY] = point;
  const nearest = <T extends { x: bigint; y: bigint }>(squares: T[], side: bigint): T[] => {
    const gap = (start: bigint, to: bigint): bigint => maxBig(0n, maxBig(start - to, to - start - side + 1n));
    return squares
      .map((square) => ({ square, distance: gap(square.x, pointX) ** 2n + gap(square.y, pointY) ** 2n }))
      .sort((a, b) => (a.distance < b.distance ? -1 : 1))
      .slice(0, BEAM)
      .map(({ square }) => square);
  };
  if (tree.root === 0) return null;
  let squares = [{ handle: tree.root, x: tree.x, y: tree.y }];
  for (let level = tree.level - 1; level >= LEAF_LEVEL; level--) {
    const side = powerOfTwo(level);
    const children = squares.flatMap(({ handle, x, y }) =>
      [0, 1, 2, 3].map((i) => ({
        handle: tree.nodes[handle * 4 + i],
        x: i & 1 ? x + side : x,
        y: i & 2 ? y + side : y,
      })),
    );
    squares = nearest(
      children.filter(({ handle }) => handle !== 0),
      side,
    );
  }
  const cells = squares.flatMap(({ handle, x, y }) =>
    Array.from({ length: LEAF_SIDE ** 2 }, (_, i) => i)
      .filter((i) => (tree.leaves[handle * LEAF_SIDE + (i >> 4)] >> (i & 15)) & 1)
      .map((i) => ({ x: x + BigInt(i & 15), y: y + BigInt(i >> 4) })),
  );
  const [{ x, y }] = nearest(cells, 1n);
  return within === undefined || boxHolds(squareAround(point, within), squareAround([x, y], 0n))
    ? [x, y]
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

/** Samples at the corners and sides of a pattern, which is where its escaped ships are. */
export function samplesOfRim(pattern: Pattern, radius: number, maxCells: number): Pattern {
  if (!pattern.bounds) return pattern;
  const { x, y, width, height } = pattern.bounds;
  // Seen from far enough away, the nearest cell is the one that sticks out most in that direction.
  const far = 16n * maxBig(width, height);
  let samples = Pattern.empty;
  for (const dx of [-far, 0n, far]) {
    for (const dy of [-far, 0n, far]) {
      if (dx === 0n && dy === 0n) continue;
      const cell = cellNear(pattern, [x + width / 2n + dx, y + height / 2n + dy])!;
      samples = samples.union(sampleAround(pattern, cell, radius, maxCells / 8));
    }
  }
  return samples;
}
