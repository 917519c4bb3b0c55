import { FarlifeError } from "../base/errors.ts";
import { bitLength, LIMIT, maxBig, minBig, pastLimit, toBigInt, type Integer } from "../base/numbers.ts";
import { LEAF_SIDE, type Quadtree } from "./quadtree.ts";
import { assembleLeaves, MAX_SQUARES, tooIntricate, TreeBuilder } from "./tree-builder.ts";
import { cutSquare } from "./tree-operations.ts";
import { TupleSet, withRoom } from "./tuple-set.ts";

/** The board is cut into square regions, one centred on the origin, whose own coordinates are small integers. */
const REGION_LEVEL = 30;
const REGION_BITS = BigInt(REGION_LEVEL);
const REACH = 2 ** (REGION_LEVEL - 1);
/** Each region may need a node of its own on every level from its leaves up to the root. */
const MAX_REGION_LEVELS = 2 ** 22;
/** Cells may be gathered this far out, and moved within the limit afterwards. */
const FURTHEST = 4n * LIMIT;

/** The leaves of one region, found by column and row. */
class Region {
  /** The region's place among regions. */
  readonly column: bigint;
  readonly row: bigint;
  readonly #places = new TupleSet(2);
  readonly #key = new Int32Array(2);
  #rows = new Uint16Array(LEAF_SIDE * 2);
  #lastLeaf = 0;

  constructor(column: bigint, row: bigint) {
    this.column = column;
    this.row = row;
  }

  /** Sets `bits` in the 16 cells from (column * 16, y), counted from the region's centre. */
  setBits(column: number, y: number, bits: number): void {
    const known = this.#places.items;
    let leaf = this.#lastLeaf;
    // Callers scan row by row, so the leaf is nearly always the last one or the one made after it.
    if (leaf === 0 || known[leaf * 2] !== column || known[leaf * 2 + 1] !== y >> 4) {
      leaf++;
      if (leaf > this.#places.size || known[leaf * 2] !== column || known[leaf * 2 + 1] !== y >> 4) {
        this.#key[0] = column;
        this.#key[1] = y >> 4;
        leaf = this.#places.intern(this.#key);
        if (leaf > MAX_SQUARES) throw tooIntricate();
        this.#rows = withRoom(this.#rows, (leaf + 1) * LEAF_SIDE);
      }
      this.#lastLeaf = leaf;
    }
    this.#rows[leaf * LEAF_SIDE + (y & 15)] |= bits;
  }

  /** The region's cells, with its centre at (0, 0). */
  finish(): Quadtree {
    const builder = new TreeBuilder();
    const { size, items } = this.#places;
    const places = new Int32Array(size * 3);
    for (let leaf = 1; leaf <= size; leaf++) {
      places[leaf * 3 - 3] = items[leaf * 2];
      places[leaf * 3 - 2] = items[leaf * 2 + 1];
      places[leaf * 3 - 1] = builder.leaf(this.#rows, leaf * LEAF_SIDE);
    }
    return assembleLeaves(builder, places, size, 0n, 0n);
  }
}

interface Square {
  readonly column: bigint;
  readonly row: bigint;
  readonly children: number[];
}

/** Z order, in which the four children of every square are neighbours. */
function compareSquares(a: Square, b: Square): number {
  const across = a.column ^ b.column;
  const down = a.row ^ b.row;
  const columnsDecide = down < across && down < (down ^ across);
  return (columnsDecide ? a.column < b.column : a.row < b.row) ? -1 : 1;
}

function joinRegions(regions: Region[]): Quadtree {
  const left = regions.map(({ column }) => column).reduce(minBig);
  const top = regions.map(({ row }) => row).reduce(minBig);
  const depth = bitLength(regions.map(({ column, row }) => (column - left) | (row - top)).reduce(maxBig));
  if (regions.length * (REGION_LEVEL + depth) > MAX_REGION_LEVELS) throw tooScattered();

  const builder = new TreeBuilder();
  const corner = BigInt(-REACH);
  let squares: Square[] = regions.map((region) => ({
    column: region.column - left,
    row: region.row - top,
    children: [cutSquare(builder, region.finish(), corner, corner, REGION_LEVEL)],
  }));
  const handleOf = ({ children }: Square, level: number): number =>
    level === REGION_LEVEL
      ? children[0]
      : builder.node(level, children[0], children[1], children[2], children[3]);
  squares.sort(compareSquares);
  for (let level = REGION_LEVEL; level < REGION_LEVEL + depth; level++) {
    const parents: Square[] = [];
    for (const square of squares) {
      const column = square.column >> 1n;
      const row = square.row >> 1n;
      let parent = parents.at(-1);
      if (parent?.column !== column || parent.row !== row)
        parents.push((parent = { column, row, children: [0, 0, 0, 0] }));
      parent.children[Number(square.row & 1n) * 2 + Number(square.column & 1n)] = handleOf(square, level);
    }
    squares = parents;
  }
  const level = REGION_LEVEL + depth;
  return builder.finish(
    handleOf(squares[0], level),
    level,
    (left << REGION_BITS) + corner,
    (top << REGION_BITS) + corner,
  );
}

function tooScattered(): FarlifeError {
  return new FarlifeError(
    "limit",
    "the pattern has too many separate parts at vast distances from each other",
  );
}

/** Gathers live cells, in any order and at any distance, straight into leaves. */
export class RunCollector {
  readonly #home = new Region(0n, 0n);
  readonly #far = new Map<string, Region>();
  #last = this.#home;

  /** Makes `length` cells live, from (x, y) rightwards. The caller bounds `length`. */
  addRun(x: Integer, y: Integer, length = 1): void {
    for (; length > LEAF_SIDE; length -= LEAF_SIDE) {
      this.addBits(x, y, 0xffff);
      x = typeof x === "number" && (x | 0) === x ? x + LEAF_SIDE : toBigInt(x, "a cell's x") + 16n;
    }
    this.addBits(x, y, (1 << length) - 1);
  }

  /** Makes `bits` live among the 16 cells from (x, y) rightwards, the lowest bit first. */
  addBits(x: Integer, y: Integer, bits: number): void {
    if (typeof x === "number" && typeof y === "number" && (x << 3) >> 3 === x && (y << 3) >> 3 === y) {
      const shifted = bits << (x & 15);
      if (shifted & 0xffff) this.#home.setBits(x >> 4, y, shifted & 0xffff);
      if (shifted >>> 16) this.#home.setBits((x >> 4) + 1, y, shifted >>> 16);
      return;
    }
    const exactX = toBigInt(x, "a cell's x");
    const exactY = toBigInt(y, "a cell's y");
    if (maxBig(exactX, exactY) > FURTHEST || minBig(exactX, exactY) < -FURTHEST)
      throw pastLimit("a cell's position");
    const shifted = bits << Number(exactX & 15n);
    if (shifted & 0xffff) this.#setFarBits(exactX, exactY, shifted & 0xffff);
    if (shifted >>> 16) this.#setFarBits(exactX + 16n, exactY, shifted >>> 16);
  }

  /** The fast way in: makes `bits` live among the 16 cells from (column * 16, y), all within 2^29 of the origin. */
  setBits(column: number, y: number, bits: number): void {
    this.#home.setBits(column, y, bits);
  }

  finish(): Quadtree {
    return this.#far.size === 0 ? this.#home.finish() : joinRegions([this.#home, ...this.#far.values()]);
  }

  #setFarBits(x: bigint, y: bigint, bits: number): void {
    const column = (x + BigInt(REACH)) >> REGION_BITS;
    const row = (y + BigInt(REACH)) >> REGION_BITS;
    if (this.#last.column !== column || this.#last.row !== row) this.#last = this.#regionAt(column, row);
    this.#last.setBits(
      Number(BigInt.asIntN(REGION_LEVEL, x)) >> 4,
      Number(BigInt.asIntN(REGION_LEVEL, y)),
      bits,
    );
  }

  #regionAt(column: bigint, row: bigint): Region {
    if (column === 0n && row === 0n) return this.#home;
    const key = `${column.toString(32)} ${row.toString(32)}`;
    let region = this.#far.get(key);
    if (!region) this.#far.set(key, (region = new Region(column, row)));
    if (this.#far.size * REGION_LEVEL > MAX_REGION_LEVELS) throw tooScattered();
    return region;
  }
}
