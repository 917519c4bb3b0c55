import { withinLimit, type Integer } from "../numbers.ts";
import { EMPTY_TREE, LEAF_SIDE, type Quadtree } from "./quadtree.ts";
import { assembleLeaves, MAX_SQUARES, tooIntricate, TreeBuilder } from "./tree-builder.ts";
import { combineTrees } from "./tree-operations.ts";
import { TupleSet, withRoom } from "./tuple-set.ts";

/** A region reaches this far from its centre, so that its own coordinates are small integers. */
const REACH = 2 ** 29;
const REGION_BITS = 30n;

/** The leaves around one centre, found by column and row. */
class Region {
  readonly #places = new TupleSet(2);
  readonly #key = new Int32Array(2);
  readonly #x: bigint;
  readonly #y: bigint;
  #rows = new Uint16Array(LEAF_SIDE * 4);
  #lastLeaf = 0;

  constructor(x: bigint, y: bigint) {
    this.#x = x;
    this.#y = y;
  }

  /** Sets `bits` in the 16 cells from (column * 16, y). */
  setBits(column: number, y: number, bits: number): void {
    const known = this.#places.items;
    let leaf = this.#lastLeaf;
    // Readers scan row by row, so the leaf is nearly always the last one or the one made after it.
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

  addRun(x: number, y: number, length: number): void {
    for (const end = x + length; x < end; x = (x | 15) + 1) {
      const count = Math.min(end - x, 16 - (x & 15));
      this.setBits(x >> 4, y, ((1 << count) - 1) << (x & 15));
    }
  }

  finish(): Quadtree {
    const builder = new TreeBuilder();
    const { size, items } = this.#places;
    const places = new Int32Array(size * 3);
    for (let leaf = 1; leaf <= size; leaf++) {
      places[leaf * 3 - 3] = items[leaf * 2];
      places[leaf * 3 - 2] = items[leaf * 2 + 1];
      places[leaf * 3 - 1] = builder.leaf(this.#rows, leaf * LEAF_SIDE);
    }
    return assembleLeaves(builder, places, size, this.#x, this.#y);
  }
}

/** Gathers live cells, in any order and at any distance, straight into leaves. */
export class RunCollector {
  readonly #home = new Region(0n, 0n);
  readonly #far = new Map<string, Region>();

  /** Makes `length` cells live, from (x, y) rightwards. The caller bounds `length`, at 2^29 or less. */
  addRun(x: Integer, y: Integer, length = 1): void {
    if (typeof x === "number" && typeof y === "number" && (x << 2) >> 2 === x && (y << 2) >> 2 === y) {
      return this.#home.addRun(x, y, length);
    }
    const [exactX, exactY] = [withinLimit(x, "a cell's x"), withinLimit(y, "a cell's y")];
    const centreX = ((exactX + BigInt(REACH)) >> REGION_BITS) << REGION_BITS;
    const centreY = ((exactY + BigInt(REACH)) >> REGION_BITS) << REGION_BITS;
    this.#regionAt(centreX, centreY).addRun(Number(exactX - centreX), Number(exactY - centreY), length);
  }

  /** The fast way in: makes `bits` live among the 16 cells from (column * 16, y), all within 2^29 of the origin. */
  setBits(column: number, y: number, bits: number): void {
    this.#home.setBits(column, y, bits);
  }

  finish(): Quadtree {
    let trees = [this.#home, ...this.#far.values()].map((region) => region.finish());
    while (trees.length > 1) {
      const joined: Quadtree[] = [];
      for (let i = 0; i < trees.length; i += 2)
        joined.push(combineTrees(trees[i], trees[i + 1] ?? EMPTY_TREE, "union"));
      trees = joined;
    }
    return trees[0];
  }

  #regionAt(x: bigint, y: bigint): Region {
    if (x === 0n && y === 0n) return this.#home;
    const key = `${x.toString(32)} ${y.toString(32)}`;
    let region = this.#far.get(key);
    if (!region) this.#far.set(key, (region = new Region(x, y)));
    return region;
  }
}
