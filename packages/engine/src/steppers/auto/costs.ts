/** Roughly what the steppers of every generation cost, in milliseconds. The chooser goes by these until it has measured. */
import type { Rule } from "../../rule/rule.ts";
import type { Workload } from "../stepper.ts";

export interface Costs {
  /** Handing over a leaf. */
  readonly leafHandoverMs: number;
  /** A generation of the sparse stepper. Tiles of bits are stepped whole, and those of a table only near a change. */
  readonly busyLeafMs: number;
  readonly changingCellMs: number;
  /** How many times as fast the dense board steps a cell as tiles do. */
  readonly denseSpeedUp: number;
}

/** A generation of a busy leaf of two states. It is the guess for any rule until the board has run. */
export const LEAF_STEP_MS = 1e-5;

const TWO_STATES: Costs = {
  leafHandoverMs: 5e-4,
  busyLeafMs: LEAF_STEP_MS,
  changingCellMs: 0,
  denseSpeedUp: 2.4,
};
const PLANES: Costs = { leafHandoverMs: 2e-3, busyLeafMs: 8e-5, changingCellMs: 0, denseSpeedUp: 5 };
const TABLES: Costs = { leafHandoverMs: 2e-3, busyLeafMs: 0, changingCellMs: 3e-5, denseSpeedUp: 0 };

/** What a generation costs besides its cells. Hardly any board can be stepped faster. */
export const GENERATION_MS = 1e-4;

export function costsOf({ states, family }: Rule): Costs {
  if (family.kind === "table") return TABLES;
  return states > 2 ? PLANES : TWO_STATES;
}

/** The generations a millisecond that the sparse stepper is likely to do. */
export function guessPace(costs: Costs, { busyLeaves, changingCells }: Workload): number {
  return 1 / (GENERATION_MS + busyLeaves * costs.busyLeafMs + changingCells * costs.changingCellMs);
}
