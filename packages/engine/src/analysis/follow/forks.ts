import { maxBig } from "../../base/numbers.ts";
import { movePosition, positionAt, type Position } from "../motion/motion.ts";
import { courseOf } from "../shapes/board-object.ts";
import { centreOfReaction } from "./reaction-centre.ts";
import { shiftPosition, type Route } from "./route.ts";
import type { Branch, Shift } from "./stages.ts";

/** A branch that the route has passed by. */
export interface Fork {
  readonly branch: Branch;
  /** From the branch to the lap that it was passed in. */
  readonly shift: Shift;
  /** When it left the route, and where it was then. */
  readonly generation: bigint;
  readonly from: Position;
  /** A point a little way along it. */
  readonly to: Position;
}

const MAX_FORKS = 8;
const MAX_VISITS = 64;
/** How far along a branch its mark stands, in cells. */
const MARK_DISTANCE = 14;

function stubOf(branch: Branch, trunk: Position): Pick<Fork, "from" | "to"> {
  if (branch.type === "reaction") return { from: trunk, to: centreOfReaction(branch, branch.from) };
  const from = positionAt(courseOf(branch.ship), branch.from);
  const { dx, dy } = branch.ship.orbit;
  const scale = MARK_DISTANCE / Math.hypot(dx, dy);
  return { from, to: movePosition(from, dx * scale, dy * scale) };
}

/** The latest forks up to a generation, the last first, and none twice. Those before `earliest` are left out. */
export function forksOf(route: Route, generation: bigint, earliest: bigint): Fork[] {
  const forks: Fork[] = [];
  const seen = new Set<Branch>();
  let at = route.clamp(generation);
  // A flight that goes on untouched hides the reaction that it passed, so each stage is asked for the one before.
  for (let count = 0; count < MAX_VISITS && at >= route.from && forks.length < MAX_FORKS; count++) {
    const { branch: stage, shift, first } = route.visitAt(at);
    const before = route.stages[route.indexAt(stage.from) - 1];
    at = first - 1n;
    if (before?.type !== "reaction" || !before.next?.includes(stage) || seen.has(before)) continue;
    seen.add(before);
    const trunk = centreOfReaction(before, maxBig(before.from, stage.from - 8n));
    for (const branch of before.lasting ?? []) {
      const left = branch.from + shift.generations;
      if (branch === stage || left < earliest) continue;
      const { from, to } = stubOf(branch, trunk);
      forks.push({
        branch,
        shift,
        generation: left,
        from: shiftPosition(from, shift),
        to: shiftPosition(to, shift),
      });
    }
  }
  return forks.sort((a, b) => Number(b.generation - a.generation));
}
