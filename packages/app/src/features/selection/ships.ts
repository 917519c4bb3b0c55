/** Moves each ship in some cells along its own path, back or forward in time, as if it were alone. */
import {
  FarlifeError,
  hasMarks,
  moveObjects,
  plainForm,
  withTopology,
  type Pattern,
  type Scene,
} from "@farlife/engine";
import { checkStep } from "./piece.ts";
import { withoutMarks } from "./states.ts";

export interface Shifted {
  readonly cells: Pattern;
  /** How many live cells belong to nothing that repeats, and so have stayed. */
  readonly stayed: bigint;
  /** Run together, the ships would not get from the earlier places to the later. */
  readonly wouldMeet: boolean;
}

/** Oscillators change their phase to match. Marks stay, and so does whatever does not repeat. */
export async function shiftShips(
  { pattern, rule, generation }: Scene,
  generations: bigint,
  signal?: AbortSignal,
): Promise<Shifted> {
  checkStep(rule, generations);
  const live = withoutMarks(pattern, rule).mapStates((state) => (hasMarks(rule) ? 1 : state));
  const alone = { pattern: live, rule: withTopology(plainForm(rule), null), generation };
  const moved = await moveObjects(alone, generations, signal);
  if (!moved) throw new FarlifeError("input", "no ships were found among these cells");
  const { before, after, wouldMeet } = moved;
  return {
    cells: pattern.subtract(before).union(after),
    stayed: live.population - before.population,
    wouldMeet,
  };
}
