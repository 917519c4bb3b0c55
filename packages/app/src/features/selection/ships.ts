/** Moves each ship in some cells along its own path, back or forward in time, as if it were alone. */
import {
  FarlifeError,
  moveGun,
  moveObjects,
  plainForm,
  withoutMarksOrBoundary,
  withTopology,
  type Pattern,
  type Scene,
} from "@farlife/engine";
import { counted } from "../../common/numbers.ts";
import { checkStep } from "./piece.ts";

export interface Shifted {
  readonly cells: Pattern;
  /** How many live cells belong to nothing that repeats, and so have stayed. */
  readonly stayed: bigint;
  /** Run together, the ships would not get from the earlier places to the later. */
  readonly wouldMeet: boolean;
  /** A gun was taken back to before its oldest ship left. */
  readonly hasRunDry?: boolean;
}

/** Oscillators change their phase to match, and guns their streams too. Marks stay, and so does whatever does not repeat. */
export async function shiftShips(
  { pattern, rule, generation }: Scene,
  generations: bigint,
  signal?: AbortSignal,
): Promise<Shifted> {
  checkStep(rule, generations);
  const live = withoutMarksOrBoundary(pattern, rule);
  const alone = { pattern: live, rule: withTopology(plainForm(rule), null), generation };
  const moved = await moveObjects(alone, generations, signal);
  const isWhole = moved?.before.population === live.population;
  const gun = isWhole ? null : await moveGun(alone, generations, signal);
  if (gun)
    return {
      cells: pattern.subtract(live).union(gun.cells),
      stayed: 0n,
      wouldMeet: false,
      hasRunDry: gun.hasRunDry,
    };
  if (!moved) throw new FarlifeError("input", "no ships or guns were found among these cells");
  const { before, after, wouldMeet } = moved;
  return {
    cells: pattern.subtract(before).union(after),
    stayed: live.population - before.population,
    wouldMeet,
  };
}

export function warningsOf({ stayed, wouldMeet, hasRunDry }: Shifted): string[] {
  return [
    stayed > 0n && `Left ${counted(stayed, "cell")} in place that are no ship, oscillator or gun.`,
    wouldMeet && "Each ship was moved by itself. Run together, they would collide on the way.",
    hasRunDry &&
      "The stream was too short to go back that far, so the gun will send out more ships than it had.",
  ].filter((warning) => typeof warning === "string");
}
