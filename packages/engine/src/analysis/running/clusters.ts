/** Which cells lie together. Two cells are in one cluster if a chain of steps of at most `reach`, on each axis, joins them. */
import { joinBoxes, type Box } from "../../base/box.ts";
import { bitLength, powerOfTwo } from "../../base/numbers.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import { LEAF_LEVEL } from "../../pattern/quadtree.ts";
import { countCells, type CellList } from "../shapes/cell-list.ts";
import { DisjointSets } from "../shapes/disjoint-sets.ts";

function joinNeighbours(cells: CellList, reach: number): DisjointSets {
  const count = countCells(cells);
  const sets = new DisjointSets(count);
  /** The first cell of each row so far. */
  const rows: number[] = [];
  for (let start = 0, end = 1; start < count; start = end++) {
    const y = cells[start * 3 + 1];
    for (; end < count && cells[end * 3 + 1] === y; end++)
      if (cells[end * 3] - cells[end * 3 - 3] <= reach) sets.join(end - 1, end);
    rows.push(start);
    for (let row = rows.length - 2; row >= 0 && y - cells[rows[row] * 3 + 1] <= reach; row--) {
      const rowEnd = rows[row + 1];
      for (let i = start, first = rows[row], last = first; i < end; i++) {
        const x = cells[i * 3];
        while (first < rowEnd && cells[first * 3] < x - reach) first++;
        while (last < rowEnd && cells[last * 3] <= x + reach) last++;
        if (first >= last) continue;
        // Any cell between these two is within reach of one of them.
        sets.join(first, i);
        sets.join(last - 1, i);
      }
    }
  }
  return sets;
}

/** In the order of their first cells. */
export function clustersOf(cells: CellList, reach: number): CellList[] {
  const labels = joinNeighbours(cells, reach).labels();
  const clusters: number[][] = [];
  for (let i = 0; i < labels.length; i++)
    (clusters[labels[i]] ??= []).push(cells[i * 3], cells[i * 3 + 1], cells[i * 3 + 2]);
  return clusters;
}

const MAX_SQUARES = 2 ** 14;

interface Square {
  readonly handle: number;
  readonly column: bigint;
  readonly row: bigint;
}

/** The squares of a level that hold cells, or null if there are too many. */
function squaresOf({ tree }: Pattern, level: number): Square[] | null {
  let squares: Square[] = [{ handle: tree.root, column: 0n, row: 0n }];
  for (let above = tree.level; above > level; above--) {
    squares = squares
      .flatMap(({ handle, column, row }) =>
        [0, 1, 2, 3].map((i) => ({
          handle: tree.nodes[handle * 4 + i],
          column: column * 2n + BigInt(i & 1),
          row: row * 2n + BigInt(i >> 1),
        })),
      )
      .filter(({ handle }) => handle !== 0);
    if (squares.length > MAX_SQUARES) return null;
  }
  return squares;
}

const compare = (a: bigint, b: bigint): number => (a < b ? -1 : Number(a > b));

/** Small numbers for the values, which are next to each other only where the values are. */
function closeUp(values: readonly bigint[]): number[] {
  const order = [...values.keys()].sort((i, j) => compare(values[i], values[j]));
  const small = values.map(() => 0);
  for (let n = 1; n < order.length; n++)
    small[order[n]] = small[order[n - 1]] + Math.min(2, Number(values[order[n]] - values[order[n - 1]]));
  return small;
}

/**
 * Boxes around the parts of a pattern, which are at least `gap` apart. Whole squares of the tree are clustered, so the
 * cost follows neither the cells nor the distances. A pattern that is spread too thinly is one part.
 */
export function clusterBoxesOf(pattern: Pattern, gap: bigint): Box[] {
  const { tree, bounds } = pattern;
  if (!bounds) return [];
  const level = Math.max(LEAF_LEVEL, bitLength(gap - 1n));
  const squares = tree.level > level && squaresOf(pattern, level);
  if (!squares) return [bounds];
  squares.sort((a, b) => compare(a.row, b.row) || compare(a.column, b.column));
  const columns = closeUp(squares.map(({ column }) => column));
  const rows = closeUp(squares.map(({ row }) => row));
  const side = powerOfTwo(level);
  const boxes = squares.map(({ column, row }) => ({
    x: tree.x + column * side,
    y: tree.y + row * side,
    width: side,
    height: side,
  }));
  const asCells = columns.flatMap((column, i) => [column, rows[i], 1]);
  return joinNeighbours(asCells, 1)
    .group(boxes)
    .map((cluster) => pattern.crop(cluster.reduce(joinBoxes)).bounds!);
}
