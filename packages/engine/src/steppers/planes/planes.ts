/** Generations, History and Super, on tiles of bit planes: see assembly/planes. */
import { hasMarks, type Rule } from "../../rule/rule.ts";
import { markNeighbours } from "../../rule/next-state.ts";
import { GridStepper } from "../grid/grid.ts";
import { GridKernel, type GridExports } from "../grid/kernel.ts";
import { PLANES } from "../wasm/kernel-bytes/planes.ts";
import { instantiate, kernelParts } from "../wasm/kernels.ts";

interface PlaneExports extends GridExports {
  /** Returns the end of the kernel's scratch space. */
  configure(planes: number, lastAge: number, feltNeighbours: number): number;
}

const SIDE = 30;
const PLANE_BYTES = 128;
/** About half a millisecond. */
const EFFORT = 6000;

const bitsIn = (value: number): number => 32 - Math.clz32(value);

export class PlaneStepper extends GridStepper {
  protected makeKernel(rule: Rule, maxBytes: number): GridKernel {
    const parts = kernelParts(PLANES, rule, maxBytes);
    const exports = instantiate<PlaneExports>(parts);
    const lastAge = hasMarks(rule) ? 0 : rule.states - 2;
    const planes = hasMarks(rule) ? bitsIn(rule.states - 1) : 1 + bitsIn(lastAge);
    const start = exports.configure(planes, lastAge, markNeighbours(rule));
    const layout = { start, side: SIDE, bufferBytes: planes * PLANE_BYTES, range: 1, effort: EFFORT };
    return new GridKernel(exports, parts.memory, layout, maxBytes);
  }
}
