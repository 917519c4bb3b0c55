import { parseRule } from "../src/rule/parse.ts";
import { LIFE } from "../src/rule/life.ts";
import { createStepper, loadSteppers } from "../src/steppers/auto/create.ts";
import { MIB } from "../src/steppers/stepper.ts";
import { TileStepper } from "../src/steppers/tiles/tiles.ts";

// `advance` below cannot wait for code, and would make do with another stepper's.
await loadSteppers(parseRule("B36/S23"));

/** Each kind of bounded board, with `#` for a side. */
export const BOARD_SHAPES = "P#,# P#,0 P0,# T#,# T0,# T#,0 T#+3,# T#,#-2 K#*,# K#,#* K#*+1,# C#,# S#".split(
  " ",
);

export function advance(stepper, generations) {
  for (let left = BigInt(generations); left > 0n;) left -= stepper.advance(left, Infinity);
  return stepper;
}

export function started(algorithm, pattern, { rule = LIFE, generation = 0n, maxBytes } = {}) {
  const stepper = createStepper(algorithm, { maxBytes });
  stepper.load({ pattern, rule, generation });
  return stepper;
}

/** The tile kernel alone. Asking for `tiles` by name would pass a busy board to the dense one. */
export function startedOnTiles(pattern, { rule = LIFE, generation = 0n, maxBytes = 1024 * MIB } = {}) {
  const stepper = new TileStepper({ maxBytes });
  stepper.load({ pattern, rule, generation });
  return stepper;
}
