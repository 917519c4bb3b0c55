/** Rule tables, a generation at a time: see assembly/tables. */
import { LIFE } from "../../rule/life.ts";
import type { Rule } from "../../rule/rule.ts";
import { GridStepper } from "../grid/grid.ts";
import { GridKernel, type GridExports } from "../grid/kernel.ts";
import { outOfMemory } from "../stepper.ts";
import { TABLES } from "../wasm/kernel-bytes/tables.ts";
import { growTo, instantiate, kernelParts } from "../wasm/kernels.ts";
import { packStateRule } from "../wasm/state-rule.ts";

interface TableExports extends GridExports {
  readonly TILE_SIDE: { readonly value: number };
  readonly BUFFER_BYTES: { readonly value: number };
  placeRule(): number;
}

/** Cells stepped between two looks at the clock: about half a millisecond. */
const EFFORT = 2 ** 20;

export class TableStepper extends GridStepper {
  protected makeKernel(rule: Rule, maxBytes: number): GridKernel {
    const packed = packStateRule(rule);
    // This kernel has no circuit, and Life's costs nothing to make.
    const parts = kernelParts(TABLES, LIFE, maxBytes + packed.length);
    const exports = instantiate<TableExports>(parts);
    const ruleAt = exports.placeRule();
    const start = Math.ceil((ruleAt + packed.length) / 64) * 64;
    if (!growTo(parts.memory, start)) throw outOfMemory();
    new Uint8Array(parts.memory.buffer).set(packed, ruleAt);
    const side = exports.TILE_SIDE.value;
    const layout = { start, side, bufferBytes: exports.BUFFER_BYTES.value, range: 1, effort: EFFORT };
    // The rule and its cache do not count against the ceiling, as they do not grow with the board.
    return new GridKernel(exports, parts.memory, layout, maxBytes + start);
  }
}
