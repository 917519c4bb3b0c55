/** Writes cells as the body of an RLE file. */
import { BANG, CAPITAL_A, DOLLAR, DOT, LF, SMALL_B, SMALL_O } from "../../base/ascii.ts";
import type { Point } from "../../base/box.ts";
import type { ByteWriter } from "../../base/byte-stream.ts";
import { compact, type Integer } from "../../base/numbers.ts";
import { bandsOf, LEAF_SIDE, type Band, type Quadtree } from "../quadtree.ts";
import { LEAF_CELLS, type StateTree } from "../state-tree.ts";
import { MAX_SQUARES } from "../tree-builder.ts";
import { leafPlacesOf, runEdgesOf } from "../tree-measures.ts";
import { LETTERS_PER_PREFIX, MAX_LIVE_RUN, MAX_RUN_CELLS, RLE_PREFIXES } from "./dialect.ts";

/** A lower bound on the size of a pattern's runs in bytes, found without walking it. Infinity past our limits. */
export function leastRleBytes({ tree, population }: { tree: Quadtree; population: bigint }): number {
  return population > MAX_RUN_CELLS || leafPlacesOf(tree) > MAX_SQUARES ? Infinity : runEdgesOf(tree);
}

class BodyWriter {
  readonly #output: ByteWriter;
  readonly #lineWidth: number;
  #lineStart: number;

  constructor(output: ByteWriter, lineWidth: number) {
    this.#lineWidth = lineWidth;
    this.#output = output;
    this.#lineStart = output.length;
  }

  /** Writes a count and its symbol on one line, unless the count alone is longer than a line. */
  run(count: Integer, symbol: number, prefix = ""): void {
    const output = this.#output;
    const digits = count === 1 ? prefix : String(count) + prefix;
    if (
      output.length - this.#lineStart + digits.length >= this.#lineWidth &&
      output.length > this.#lineStart
    ) {
      output.byte(LF);
      this.#lineStart = output.length;
    }
    output.ascii(digits);
    output.byte(symbol);
  }

  liveRun(length: number, symbol = SMALL_O, prefix = ""): void {
    for (; length > 0; length -= MAX_LIVE_RUN) this.run(Math.min(length, MAX_LIVE_RUN), symbol, prefix);
  }

  /** As `row`, from leaves of states. */
  stateRow(leaves: Uint8Array, { handles }: Band, gaps: Integer[], row: number): void {
    let state = 0;
    let length = 0;
    let farDead = 0n;
    const change = (next: number): void => {
      if (state > 0) {
        const prefix =
          state > LETTERS_PER_PREFIX ? RLE_PREFIXES[Math.floor((state - 1) / LETTERS_PER_PREFIX) - 1] : "";
        this.liveRun(length, CAPITAL_A + ((state - 1) % LETTERS_PER_PREFIX), prefix);
      } else if (length > 0 || farDead > 0n) this.run(farDead > 0n ? farDead + BigInt(length) : length, DOT);
      state = next;
      length = 0;
      farDead = 0n;
    };
    handles.forEach((leaf, i) => {
      const gap = gaps[i];
      if (gap > 0 && state > 0) change(0);
      if (typeof gap === "number" && length < 2 ** 50) length += gap;
      else farDead += BigInt(gap);
      for (let at = leaf * LEAF_CELLS + row * LEAF_SIDE, end = at + LEAF_SIDE; at < end; at++, length++)
        if (leaves[at] !== state) change(leaves[at]);
    });
    if (state > 0) change(0);
  }

  /** Writes one row of a band. `gaps` holds the dead cells before each leaf; the first may be negative. */
  row(leaves: Uint16Array, { handles }: Band, gaps: Integer[], row: number): void {
    let dead = 0;
    let farDead = 0n;
    let live = 0;
    for (let i = 0; i < handles.length; i++) {
      const gap = gaps[i];
      if (typeof gap === "number" && dead < 2 ** 50) dead += gap;
      else farDead += BigInt(gap);
      const isFar = farDead !== 0n;
      let x = 0;
      for (let bits = leaves[handles[i] * LEAF_SIDE + row], skip = isFar; bits !== 0; skip = false) {
        const zeros = 31 - Math.clz32(bits & -bits);
        bits >>= zeros;
        const ones = 31 - Math.clz32(~bits & (bits + 1));
        bits >>= ones;
        x += zeros + ones;
        dead += zeros;
        if (dead > 0 || skip) {
          this.liveRun(live);
          this.run(skip ? farDead + BigInt(dead) : dead, SMALL_B);
          dead = 0;
          live = 0;
          farDead = 0n;
        }
        live += ones;
      }
      dead += LEAF_SIDE - x;
    }
    this.liveRun(live);
  }
}

/** Writes the runs and their `!`, from `corner`, which no cell is left of or above. A `StateTree` gets letters. */
export function writeRuns(
  tree: Quadtree | StateTree,
  corner: Point,
  output: ByteWriter,
  lineWidth: number,
): void {
  const body = new BodyWriter(output, lineWidth);
  const { leaves } = tree;
  const isEmptyRow = (at: number): boolean =>
    leaves instanceof Uint8Array
      ? !leaves.subarray(at * LEAF_SIDE, (at + 1) * LEAF_SIDE).some(Boolean)
      : !leaves[at];
  let lastY = corner.y;
  for (const band of bandsOf(tree)) {
    const gaps = band.xs.map((left, i) => compact(i === 0 ? left - corner.x : left - band.xs[i - 1] - 16n));
    for (let row = 0; row < LEAF_SIDE; row++) {
      if (band.handles.every((leaf) => isEmptyRow(leaf * LEAF_SIDE + row))) continue;
      const rowY = band.y + BigInt(row);
      if (rowY > lastY) body.run(compact(rowY - lastY), DOLLAR);
      lastY = rowY;
      if (leaves instanceof Uint8Array) body.stateRow(leaves, band, gaps, row);
      else body.row(leaves, band, gaps, row);
    }
  }
  body.run(1, BANG);
}
