/**
 * Builds a quadtree from cells that arrive in reading order, holding little besides the distinct squares.
 *
 * Only the current band of 16 rows is kept as bits, in a list of leaves linked from left to right. A finished
 * band becomes a strip of handles, and two strips of one level join into one of the next, like carries in a
 * binary counter. A long live run is kept as its two ends, and a strip holds a row of equal squares once, so the
 * cost follows the runs and not the cells. Columns and rows are doubles; cells past their exact range go to a RunCollector.
 */
import { FarlifeError } from "../base/errors.ts";
import { LIMIT, pastLimit, type Integer } from "../base/numbers.ts";
import { EMPTY_TREE, LEAF_LEVEL, LEAF_SIDE, type Quadtree } from "./quadtree.ts";
import { RunCollector } from "./run-collector.ts";
import { TreeBuilder } from "./tree-builder.ts";
import { combineTrees } from "./tree-operations.ts";
import { withRoom } from "./tuple-set.ts";

const NEAR = 2 ** 52;
/** Far runs are stored leaf by leaf with no sharing, so they get a smaller allowance. */
const MAX_FAR_RUN_LEAVES = 2 ** 21;

const SHORTEST_LONG_RUN = 256;

/** The squares of one level in one row, from left to right: each handle fills its column up to its end. */
class Strip {
  readonly row: number;
  readonly columns: number[] = [];
  readonly ends: number[] = [];
  readonly handles: number[] = [];
  /** For reading from left to right: the first entry that has not ended. */
  #entry = 0;

  constructor(row: number) {
    this.row = row;
  }

  push(column: number, end: number, handle: number): void {
    if (handle === 0) return;
    this.columns.push(column);
    this.ends.push(end);
    this.handles.push(handle);
  }

  /** `column` may not be left of an earlier one. */
  handleAt(column: number): number {
    while (this.#entry < this.ends.length && this.ends[this.#entry] <= column) this.#entry++;
    return this.#entry < this.ends.length && this.columns[this.#entry] <= column
      ? this.handles[this.#entry]
      : 0;
  }

  /** Where the handle that `handleAt(column)` has just given stops. */
  changeAfter(column: number): number {
    if (this.#entry === this.ends.length) return Infinity;
    return this.columns[this.#entry] > column ? this.columns[this.#entry] : this.ends[this.#entry];
  }
}

export class RowScanner {
  readonly #builder = new TreeBuilder();
  /** For each level, a strip that may still get a partner below it. */
  readonly #waiting: (Strip | undefined)[] = [];

  /** The band's leaves; leaf 0 heads the list, and is also its end. */
  #rows = new Uint16Array(LEAF_SIDE * 16);
  #next = new Int32Array(16);
  #columns = [-1];
  #cursor = 0;
  /** Where the whole leaves of each long run start and stop, as column * 16 + row. */
  #edges: number[] = [];
  readonly #leaf = new Uint16Array(LEAF_SIDE);

  /** The pen is at x = column * 16 + offset + farX, and `bits` are the cells of that column so far. */
  #column = 0;
  #offset = 0;
  #bits = 0;
  #y = 0;
  #rowInBand = 0;
  #farX = 0n;
  #farY = 0n;
  #isFar = false;
  #far: RunCollector | undefined;
  #farRunLeaves = 0;

  get y(): bigint {
    return this.#farY + BigInt(this.#y);
  }

  /** Adds `length` cells, 16 at most, whose states are `bits`, the lowest first. */
  addCells(bits: number, length: number): void {
    this.#bits |= bits << this.#offset;
    this.#offset += length;
    if (this.#offset >= LEAF_SIDE) this.#nextColumn();
  }

  /** The caller bounds `length`. */
  liveRun(length: number): void {
    if (this.#isFar && (this.#farRunLeaves += length >> 4) > MAX_FAR_RUN_LEAVES)
      throw new FarlifeError("limit", "long live runs more than 2^52 cells apart are limited to 2^25 cells");
    if (!this.#isFar && length >= SHORTEST_LONG_RUN) {
      const head = LEAF_SIDE - this.#offset;
      this.addCells((1 << head) - 1, head);
      const start = this.#column;
      this.#column += (length - head) >> 4;
      this.#edges.push(start * LEAF_SIDE + this.#rowInBand, this.#column * LEAF_SIDE + this.#rowInBand);
      length = (length - head) & 15;
    }
    for (; length > LEAF_SIDE; length -= LEAF_SIDE) this.addCells(0xffff, LEAF_SIDE);
    this.addCells((1 << length) - 1, length);
  }

  deadRun(length: Integer): void {
    if (typeof length === "number" && this.#column * LEAF_SIDE + length < NEAR) {
      this.addCells(0, length % LEAF_SIDE);
      if (length < LEAF_SIDE) return;
      this.#flush();
      this.#column += Math.floor(length / LEAF_SIDE);
      return;
    }
    this.#flush();
    this.#farX += BigInt(this.#column * LEAF_SIDE) + BigInt(length);
    if (this.#farX > 4n * LIMIT) throw pastLimit("a cell's x");
    this.#column = 0;
    this.#isFar = true;
  }

  /** Moves to the start of the row `count` below. */
  nextRow(count: Integer): void {
    this.#flush();
    this.#column = 0;
    this.#offset = 0;
    this.#cursor = 0;
    if (this.#isFar) this.#farX = 0n;
    if (typeof count !== "number" || this.#rowInBand + count >= LEAF_SIDE) this.#finishBand();
    if (typeof count === "number" && this.#y + count < NEAR) this.#y += count;
    else this.#farY += BigInt(count);
    if (this.#farY > 4n * LIMIT) throw pastLimit("a cell's y");
    this.#rowInBand = this.#y % LEAF_SIDE;
    this.#isFar = this.#farY !== 0n;
  }

  /** The tree, with the first cell of the first row at (0, 0). */
  finish(): Quadtree {
    this.#flush();
    this.#finishBand();
    let near = EMPTY_TREE;
    for (let level = LEAF_LEVEL; level < this.#waiting.length; level++) {
      const strip = this.#waiting[level];
      if (!strip) continue;
      if (level < this.#waiting.length - 1 || strip.ends.at(-1)! - strip.columns[0] > 1)
        this.#raiseAlone(level, strip);
      else {
        const x = BigInt(strip.columns[0]) << BigInt(level);
        const y = BigInt(strip.row) << BigInt(level);
        near = this.#builder.finish(strip.handles[0], level, x, y);
      }
    }
    return this.#far ? combineTrees(near, this.#far.finish(), "union") : near;
  }

  #nextColumn(): void {
    const spilt = this.#bits >>> LEAF_SIDE;
    this.#bits &= 0xffff;
    this.#flush();
    this.#bits = spilt;
    this.#offset -= LEAF_SIDE;
    this.#column++;
  }

  #flush(): void {
    const bits = this.#bits;
    if (bits === 0) return;
    this.#bits = 0;
    if (this.#isFar) return this.#flushFar(bits);
    const column = this.#column;
    const columns = this.#columns;
    let leaf = this.#cursor;
    for (let next = this.#next[leaf]; next !== 0 && columns[next] <= column; next = this.#next[next])
      leaf = next;
    if (columns[leaf] !== column) {
      const added = columns.push(column) - 1;
      this.#rows = withRoom(this.#rows, (added + 1) * LEAF_SIDE);
      this.#next = withRoom(this.#next, added + 1);
      this.#next[added] = this.#next[leaf];
      this.#next[leaf] = added;
      leaf = added;
    }
    this.#cursor = leaf;
    this.#rows[leaf * LEAF_SIDE + this.#rowInBand] |= bits;
  }

  #flushFar(bits: number): void {
    const x = this.#farX + BigInt(this.#column * LEAF_SIDE);
    (this.#far ??= new RunCollector()).addBits(x, this.y, bits);
  }

  #finishBand(): void {
    if (this.#next[0] === 0) return;
    const strip = new Strip(Math.floor(this.#y / LEAF_SIDE));
    const edges = this.#edges.toSorted((a, b) => a - b);
    /** The rows that long runs fill, from column `done` on. */
    let fullRows = 0;
    let done = 0;
    let edge = 0;
    const leafWithRuns = (leaf: number): number => {
      if (fullRows === 0) return this.#builder.leaf(this.#rows, leaf * LEAF_SIDE);
      for (let row = 0; row < LEAF_SIDE; row++)
        this.#leaf[row] = (fullRows >> row) & 1 ? 0xffff : this.#rows[leaf * LEAF_SIDE + row];
      return this.#builder.leaf(this.#leaf);
    };
    const fillTo = (column: number): void => {
      if (fullRows !== 0 && column > done) strip.push(done, column, leafWithRuns(0));
      done = column;
    };
    const passEdgesTo = (column: number): void => {
      for (; edge < edges.length && edges[edge] < (column + 1) * LEAF_SIDE; edge++) {
        fillTo(Math.floor(edges[edge] / LEAF_SIDE));
        fullRows ^= 1 << (edges[edge] % LEAF_SIDE);
      }
    };
    for (let leaf = this.#next[0]; leaf !== 0; leaf = this.#next[leaf]) {
      passEdgesTo(this.#columns[leaf]);
      fillTo(this.#columns[leaf]);
      strip.push(done, ++done, leafWithRuns(leaf));
    }
    passEdgesTo(Infinity);
    this.#edges = [];
    this.#rows.fill(0, 0, this.#columns.length * LEAF_SIDE);
    this.#columns.length = 1;
    this.#next[0] = 0;
    this.#add(LEAF_LEVEL, strip);
  }

  #add(level: number, strip: Strip): void {
    const above = this.#waiting[level];
    const arePartners = above !== undefined && above.row % 2 === 0 && above.row + 1 === strip.row;
    this.#waiting[level] = arePartners ? undefined : strip;
    if (arePartners) this.#raise(level, above, strip);
    else if (above) this.#raiseAlone(level, above);
  }

  #raiseAlone(level: number, strip: Strip): void {
    if (strip.row % 2 === 0) this.#raise(level, strip, new Strip(0));
    else this.#raise(level, new Strip(0), strip);
  }

  #raise(level: number, top: Strip, bottom: Strip): void {
    const parents = new Strip(Math.floor(Math.max(top.row, bottom.row) / 2));
    for (let column = 0, end = 0; column < Infinity; column = end) {
      const nw = top.handleAt(column * 2);
      const sw = bottom.handleAt(column * 2);
      const change = Math.min(top.changeAfter(column * 2), bottom.changeAfter(column * 2));
      const ne = top.handleAt(column * 2 + 1);
      const se = bottom.handleAt(column * 2 + 1);
      end = Math.max(column + 1, Math.floor(change / 2));
      parents.push(column, end, this.#builder.node(level + 1, nw, ne, sw, se));
    }
    this.#add(level + 1, parents);
  }
}
