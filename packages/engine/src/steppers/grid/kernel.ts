/** One instance of a kernel that is built on assembly/grid, and its memory. */
import { outOfMemory } from "../stepper.ts";
import { growTo, MAX_ARENA_BYTES } from "../wasm/kernels.ts";

export interface GridExports {
  layOut(start: number, room: number, bufferBytes: number, range: number): number;
  clear(side: number, parity: number): void;
  tileAt(tile: number): number;
  makeTile(tile: number, width: number, height: number): void;
  link(tile: number, direction: number, neighbour: number): void;
  setSeams(tile: number, sides: number, isCopy: boolean): void;
  copyRun(
    tile: number,
    x: number,
    y: number,
    isDown: boolean,
    ring: number,
    start: number,
    step: number,
    count: number,
  ): void;
  forgetWant(tile: number, direction: number): void;
  isInGeneration(): boolean;
  nextWanted(): number;
  dropIfIdle(tile: number): boolean;
  isEmpty(tile: number): boolean;
  paintLeaf(tile: number, x: number, y: number, paint: number): void;
  run(generations: number, effort: number): number;
  awakeTiles(): number;
  isSettled(): boolean;
  population(): number;
  beginCanvas(at: number, width: number, height: number, pitch: number, scale: number, states: boolean): void;
  drawTile(tile: number, x: number, y: number): void;
  finishCanvas(bitsPerPixel: number): void;
  cutLeaves(from: number, pitch: number): number;
}

export interface GridLayout {
  /** Where the kernel's own scratch space ends. */
  readonly start: number;
  /** The longest side of a tile, and the bytes of one generation of it. */
  readonly side: number;
  readonly bufferBytes: number;
  readonly range: number;
  /** The work between two looks at the clock, in the unit of the kernel's `run`: tiles, or cells for a rule table. */
  readonly effort: number;
}

/** The rows of the kernel's `MESSAGE`: a leaf for the cells, and one for each bit of their states. */
const MESSAGE_ROWS = 9 * 16;
/** About what the host spends on knowing where a tile is. */
export const PLACE_BYTES = 300;

export class GridKernel {
  readonly exports: GridExports;
  readonly memory: WebAssembly.Memory;
  readonly layout: GridLayout;
  /** The most tiles that fit under the memory ceiling. */
  readonly capacity: number;
  /** A snapshot is cut from square canvases of this side. There is always room for one after the tiles. */
  readonly chunkSide: number;
  #message = new Uint16Array();

  constructor(exports: GridExports, memory: WebAssembly.Memory, layout: GridLayout, maxBytes: number) {
    const { start, side, bufferBytes, range } = layout;
    this.exports = exports;
    this.memory = memory;
    this.layout = layout;
    const share = (2 * bufferBytes) / (2 * bufferBytes + PLACE_BYTES);
    const room = Math.max(0, Math.min(maxBytes, MAX_ARENA_BYTES) - start) * share;
    this.capacity = exports.layOut(start, room, bufferBytes, range);
    this.chunkSide = Math.max(64, side);
  }

  /** Where leaves are passed. Growing the memory empties the views of it. */
  get message(): Uint16Array {
    if (this.#message.length === 0) this.#message = new Uint16Array(this.memory.buffer, 0, MESSAGE_ROWS);
    return this.#message;
  }

  /** Where a canvas can go while there are `tiles` tiles. */
  canvasAfter(tiles: number): number {
    return (this.exports.tileAt(tiles) >>> 0) + 16;
  }

  makeRoomFor(tiles: number): void {
    const canvasBytes = (this.chunkSide + 16) * this.chunkSide;
    if (tiles > this.capacity || !growTo(this.memory, this.canvasAfter(tiles) + canvasBytes))
      throw outOfMemory();
  }
}
