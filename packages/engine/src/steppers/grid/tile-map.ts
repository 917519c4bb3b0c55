/** Where the kernel's tiles are on the board. It makes them as they are wanted, and drops those that fall idle. */
import type { Box, Point } from "../../base/box.ts";
import { bandsOf, LEAF_SIDE, type Quadtree } from "../../pattern/quadtree.ts";
import type { Scene } from "../../scene/scene.ts";
import { boardBox } from "../../rule/topology.ts";
import { Border } from "../border.ts";
import { boundedAxis, endlessAxis, ringedAxis, type Axis } from "./axis.ts";
import type { GridKernel } from "./kernel.ts";
import { outerSides, runsAlong, runsDown, type Place, type Run } from "./seams.ts";

export interface Tile {
  /** Its number in the kernel. */
  readonly id: number;
  readonly column: bigint;
  readonly row: bigint;
  /** Its top-left cell, from the grid's origin; and the same rounded, to search by. */
  readonly x: bigint;
  readonly y: bigint;
  readonly roughX: number;
  readonly roughY: number;
  /** A bit for each side that lies on a twisted seam, and for those the copies to make, once they are known. */
  readonly outerSides: number;
  readonly runs: Run<Tile>[][];
}

/** The kernel's two empty tiles come first: see assembly/grid/store.ts. */
const OFF_BOARD = 1;
const FIRST_TILE = 2;
const DIRECTIONS = 9;
const SELF = 4;
const FIRST_SWEEP = 64;
const LAST_IN_LEAF = BigInt(LEAF_SIDE - 1);

export class TileMap {
  readonly kernel: GridKernel;
  /** The corner of the loaded tree, so that squares stay aligned as they were. */
  readonly origin: Point;
  /** Null unless the seams are twisted or shifted. */
  readonly border: Border | null;
  readonly #across: Axis;
  readonly #down: Axis;
  /** By number, with holes where tiles were dropped. */
  readonly #tiles: (Tile | undefined)[] = Array.from({ length: FIRST_TILE });
  readonly #rows = new Map<bigint, Map<bigint, Tile>>();
  readonly #holes: number[] = [];
  #sweepAt = FIRST_SWEEP;

  /** Empties the kernel, and makes it ready for the cells of `scene`. */
  constructor(kernel: GridKernel, { pattern: { tree }, rule: { topology }, generation }: Scene) {
    const { side } = kernel.layout;
    const board = topology && boardBox(topology);
    const isPlain =
      !topology ||
      topology.kind === "plane" ||
      (topology.kind === "torus" && !topology.shiftX && !topology.shiftY);
    const axisOf = (length: number, first: bigint): Axis => {
      if (length === 0) return endlessAxis(side, 2 ** tree.level);
      if (!isPlain) return ringedAxis(side, first, BigInt(length));
      return boundedAxis(side, first, BigInt(length), topology?.kind === "torus");
    };
    this.kernel = kernel;
    this.origin = { x: tree.x, y: tree.y };
    this.border = isPlain ? null : new Border(topology);
    this.#across = axisOf(topology?.width ?? 0, (board?.x ?? 0n) - tree.x);
    this.#down = axisOf(topology?.height ?? 0, (board?.y ?? 0n) - tree.y);
    kernel.makeRoomFor(FIRST_TILE);
    kernel.exports.clear(side, Number(generation & 1n));
  }

  /** One more than the highest number that a tile has had. */
  get end(): number {
    return this.#tiles.length;
  }

  /** The tiles that have cells, less most of those that lie outside `area`. */
  tilesIn(area?: Box): Tile[] {
    const { exports, layout } = this.kernel;
    const span = (start: bigint, length: bigint): number[] =>
      [start - BigInt(layout.side), start + length].map(Number);
    const [left, right] = area ? span(area.x - this.origin.x, area.width) : [-Infinity, Infinity];
    const [top, bottom] = area ? span(area.y - this.origin.y, area.height) : [-Infinity, Infinity];
    return this.#tiles.filter(
      (tile): tile is Tile =>
        tile !== undefined &&
        tile.roughX >= left &&
        tile.roughX <= right &&
        tile.roughY >= top &&
        tile.roughY <= bottom &&
        !exports.isEmpty(tile.id),
    );
  }

  /** Changes the states of the cells of `tree`: see `painted` in assembly/grid/leaves.ts. */
  paint(tree: Quadtree, paint: number): void {
    const { kernel, origin } = this;
    for (const band of bandsOf(tree)) {
      const y = band.y - origin.y;
      const top = this.#down.indexAt(y);
      const bottom = this.#down.indexAt(y + LAST_IN_LEAF);
      for (let i = 0; i < band.handles.length; i++) {
        const x = band.xs[i] - origin.x;
        const right = this.#across.indexAt(x + LAST_IN_LEAF);
        const { message } = kernel;
        for (let row = 0; row < LEAF_SIDE; row++)
          message[row] = tree.leaves[band.handles[i] * LEAF_SIDE + row];
        for (let column = this.#across.indexAt(x); column <= right; column++) {
          for (let row = top; row <= bottom; row++) {
            const tile = this.#obtain(column, row);
            kernel.exports.paintLeaf(tile.id, Number(x - tile.x), Number(y - tile.y), paint);
          }
        }
      }
    }
  }

  #obtain(column: bigint, row: bigint): Tile {
    return this.#rows.get(row)?.get(column) ?? this.#make(column, row);
  }

  /** Makes the neighbours that the kernel needs before it can go on, and copies what has changed beside a seam. */
  makeWanted(): void {
    const { exports } = this.kernel;
    // The changes are not on the board until their generation has ended.
    if (this.border && exports.isInGeneration()) return;
    for (let wanted; (wanted = exports.nextWanted()) !== 0;) {
      const tile = this.#tiles[wanted >>> 4]!;
      const direction = wanted & 15;
      if ((tile.outerSides >> direction) & 1) this.#copyAcrossSeam(tile, direction);
      else
        this.#make(
          this.#across.around(tile.column)[direction % 3]!,
          this.#down.around(tile.row)[Math.floor(direction / 3)]!,
        );
    }
  }

  /** Its corner is exact only on a bounded board, whose coordinates are all small. */
  #placeOf({ column, row, x, y }: Pick<Tile, "column" | "row" | "x" | "y">): Place {
    return {
      x: Number(this.origin.x + x),
      y: Number(this.origin.y + y),
      width: Number(this.#across.startOf(column + 1n) - x),
      height: Number(this.#down.startOf(row + 1n) - y),
    };
  }

  #copyAcrossSeam(tile: Tile, side: number): void {
    const { exports } = this.kernel;
    tile.runs[side] ??= runsAlong(this.#placeOf(tile), side, this.border!, (boardX, boardY) => {
      const x = BigInt(boardX) - this.origin.x;
      const y = BigInt(boardY) - this.origin.y;
      const ring = this.#obtain(this.#across.indexAt(x), this.#down.indexAt(y));
      return { ring, along: Number(x - ring.x + y - ring.y) };
    });
    for (const run of tile.runs[side]) {
      if (this.#tiles[run.ring.id] !== run.ring) run.ring = this.#obtain(run.ring.column, run.ring.row);
      exports.copyRun(tile.id, run.x, run.y, runsDown(side), run.ring.id, run.start, run.step, run.count);
    }
    exports.forgetWant(tile.id, side);
  }

  #make(column: bigint, row: bigint): Tile {
    const { exports, capacity } = this.kernel;
    if (this.#holes.length === 0 && this.end >= Math.min(this.#sweepAt, capacity)) this.#sweep();
    if (this.#holes.length === 0) this.kernel.makeRoomFor(this.end + 1);
    const id = this.#holes.pop() ?? this.end;
    const x = this.#across.startOf(column);
    const y = this.#down.startOf(row);
    const place = this.#placeOf({ column, row, x, y });
    const { border } = this;
    const isCopy =
      !!border &&
      (place.x < border.left || place.x > border.right || place.y < border.top || place.y > border.bottom);
    const sides = border && !isCopy ? outerSides(place, border) : 0;
    const tile = { id, column, row, x, y, roughX: Number(x), roughY: Number(y), outerSides: sides, runs: [] };
    this.#tiles[id] = tile;
    if (!this.#rows.has(row)) this.#rows.set(row, new Map());
    this.#rows.get(row)!.set(column, tile);
    exports.makeTile(id, place.width, place.height);
    if (border) exports.setSeams(id, sides, isCopy);

    const columns = this.#across.around(column);
    const rows = this.#down.around(row);
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const across = columns[direction % 3];
      const down = rows[Math.floor(direction / 3)];
      const neighbour = across === null || down === null ? OFF_BOARD : this.#rows.get(down)?.get(across)?.id;
      if (neighbour !== undefined && direction !== SELF) exports.link(id, direction, neighbour);
    }
    return tile;
  }

  #sweep(): void {
    for (let id = this.end - 1; id >= FIRST_TILE; id--) {
      if (!this.kernel.exports.dropIfIdle(id)) continue;
      const { column, row } = this.#tiles[id]!;
      const inRow = this.#rows.get(row)!;
      inRow.delete(column);
      if (inRow.size === 0) this.#rows.delete(row);
      this.#tiles[id] = undefined;
      this.#holes.push(id);
    }
    // The next sweep is paid for by the tiles that are made before it.
    this.#sweepAt = Math.max(FIRST_SWEEP, (this.end - this.#holes.length) * 1.25);
  }
}
