/** Plain bitmaps in the dense kernel's memory, one for each plane. Cells come and go by way of them. */
import { LEAF_SIDE, type Quadtree } from "../../pattern/quadtree.ts";
import { LEAF_WORDS } from "../../pattern/top-down-tree.ts";
import type { Edges } from "../edges.ts";
import { LeafTree } from "../leaf-tree.ts";
import type { Frame } from "./frame.ts";

/** The kernel reads and writes past the end of a row. */
const SPARE_ROW_BYTES = 32;

export class Bitmaps {
  readonly end: number;
  readonly #memory: WebAssembly.Memory;
  readonly #start: number;
  /** The columns and rows of leaves that they cover. */
  readonly #leaves: Edges;
  readonly #rowBytes: number;
  readonly #planeBytes: number;

  /** They begin at the address `start`, and cover `cells`. */
  constructor(memory: WebAssembly.Memory, start: number, cells: Edges, planes: number) {
    this.#memory = memory;
    this.#start = start;
    this.#leaves = [cells[0] >> 4, cells[1] >> 4, cells[2] >> 4, cells[3] >> 4];
    const [west, north, east, south] = this.#leaves;
    this.#rowBytes = (east - west + 1) * 2 + SPARE_ROW_BYTES;
    this.#planeBytes = this.#rowBytes * (south - north + 1) * LEAF_SIDE;
    this.end = start + planes * this.#planeBytes;
  }

  clear(): void {
    new Uint8Array(this.#memory.buffer).fill(0, this.#start, this.end);
  }

  /** Where a frame lies in a bitmap, as the kernel's `readRow` and `writeRow` take it. */
  placeOf(plane: number, { left, top }: Frame): { corner: number; left: number; rowBytes: number } {
    const [west, north] = this.#leaves;
    const corner = this.#start + plane * this.#planeBytes + (top - north * LEAF_SIDE) * this.#rowBytes;
    return { corner, left: left - west * LEAF_SIDE, rowBytes: this.#rowBytes };
  }

  #rowsOf(plane: number): Uint16Array {
    return new Uint16Array(this.#memory.buffer, this.#start + plane * this.#planeBytes, this.#planeBytes / 2);
  }

  /** The leaves that overlap `cells`, as a tree. The places are counted from (x, y). */
  treeOf(plane: number, cells: Edges, x: bigint, y: bigint): Quadtree {
    const rows = this.#rowsOf(plane);
    const pitch = this.#rowBytes / 2;
    const [firstColumn, firstRow] = this.#leaves;
    const west = cells[0] >> 4;
    const north = cells[1] >> 4;
    const east = cells[2] >> 4;
    const south = cells[3] >> 4;
    const tree = new LeafTree([west, north, east, south], (east - west + 1) * (south - north + 1));
    const words = new Int32Array(LEAF_WORDS);
    for (let row = north; row <= south; row++) {
      for (let column = west; column <= east; column++) {
        let any = 0;
        let at = (row - firstRow) * LEAF_SIDE * pitch + column - firstColumn;
        for (let word = 0; word < LEAF_WORDS; word++, at += 2 * pitch) {
          words[word] = rows[at] | (rows[at + pitch] << 16);
          any |= words[word];
        }
        if (any !== 0) tree.add(column, row, words, 0);
      }
    }
    return tree.finish(x, y);
  }
}
