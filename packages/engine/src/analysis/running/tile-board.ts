import { FarlifeError } from "../../base/errors.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import type { Rule } from "../../rule/rule.ts";
import { MIB } from "../../steppers/stepper.ts";
import { SEARCH } from "../../steppers/wasm/kernel-bytes/search.ts";
import { instantiate, kernelParts } from "../../steppers/wasm/kernels.ts";
import { patternOfCells, type CellList } from "../shapes/cell-list.ts";
import type { Parity } from "../shapes/orbit.ts";
import type { SmallBoard } from "./small-board.ts";

interface Kernel {
  readonly LIST: WebAssembly.Global;
  readonly MAX_LISTED: WebAssembly.Global;
  readonly MIDDLE: WebAssembly.Global;
  reserve(): boolean;
  fill(count: number, parity: Parity): void;
  advance(generations: number): number;
  list(): number;
}

/** A small board for a two-state rule with no edges, on the kernel in assembly/search. */
export class TileBoard implements SmallBoard {
  readonly #kernel: Kernel;
  /** Cells as y << 16 | x, so that sorting puts them in reading order. */
  readonly #list: Uint32Array;
  readonly #middle: number;

  constructor(rule: Rule) {
    const parts = kernelParts(SEARCH, rule, 32 * MIB);
    this.#kernel = instantiate<Kernel>(parts);
    if (!this.#kernel.reserve())
      throw new FarlifeError("memory", "there is not enough memory for a simulator");
    const { LIST, MAX_LISTED, MIDDLE } = this.#kernel;
    this.#list = new Uint32Array(parts.memory.buffer, LIST.value, MAX_LISTED.value);
    this.#middle = MIDDLE.value;
  }

  load(cells: readonly number[], parity: Parity): void {
    const list = this.#list;
    const middle = this.#middle;
    for (let i = 0, at = 0; i < cells.length; i += 3)
      list[at++] = ((cells[i + 1] + middle) << 16) | (cells[i] + middle);
    this.#kernel.fill(cells.length / 3, parity);
  }

  advance(generations: number): number {
    return this.#kernel.advance(generations);
  }

  cells(): CellList {
    const packed = this.#list.subarray(0, this.#kernel.list()).sort();
    const middle = this.#middle;
    const cells = Array<number>(packed.length * 3);
    for (let i = 0; i < packed.length; i++) {
      cells[i * 3] = (packed[i] & 0xffff) - middle;
      cells[i * 3 + 1] = (packed[i] >>> 16) - middle;
      cells[i * 3 + 2] = 1;
    }
    return cells;
  }

  pattern(): Pattern {
    return patternOfCells(this.cells());
  }
}
