import { FarlifeError } from "../../base/errors.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import type { Rule } from "../../rule/rule.ts";
import { createStepper } from "../../steppers/auto/create.ts";
import { listCells, patternOfCells, type CellList } from "../shapes/cell-list.ts";
import { withoutMarks } from "../shapes/live-cells.ts";
import type { Parity } from "../shapes/orbit.ts";
import { ANALYSIS_BYTES } from "./runner.ts";
import { OUTGROWN, type SmallBoard } from "./small-board.ts";

/** A small board for any rule, on the ordinary steppers, whose code must have been loaded. */
export class StepperBoard implements SmallBoard {
  readonly #rule: Rule;
  readonly #driver = createStepper("tiles", { maxBytes: ANALYSIS_BYTES / 4 });

  constructor(rule: Rule) {
    this.#rule = rule;
  }

  load(cells: readonly number[], parity: Parity): void {
    this.#driver.load({ pattern: patternOfCells(cells), rule: this.#rule, generation: BigInt(parity) });
  }

  advance(generations: number): number {
    const wanted = BigInt(generations);
    try {
      if (wanted > 0n && this.#driver.advance(wanted, Infinity) < wanted) return OUTGROWN;
    } catch (error) {
      if (error instanceof FarlifeError && error.code === "memory") return OUTGROWN;
      throw error;
    }
    return Number(this.#driver.population());
  }

  cells(): CellList {
    return listCells(this.pattern());
  }

  pattern(): Pattern {
    return withoutMarks(this.#driver.snapshot(), this.#rule);
  }
}
