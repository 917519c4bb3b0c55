/** Which way to go at a fork. Each branch is explored a little way ahead, and the one with the most future is taken. */
import { maxBig } from "../../base/numbers.ts";
import type { Work } from "../../base/work.ts";
import type { BoardCopy } from "./board-copy.ts";
import { exploreFlight } from "./flight.ts";
import { exploreReaction } from "./reaction.ts";
import { isSameShip, type Branch, type Stage } from "./stages.ts";

/** How many generations ahead the branches are compared, and the most stages that are explored for each. */
const HORIZON = 2048n;
const MAX_STAGES = 48;

/** What a branch is worth if it lasts to the horizon. One that ends scores the share of the way that it lasts. */
const SCORE = { upset: 0.25, gapFliesOff: 1, shipFliesOff: 2, meetsMore: 3 };

export function* exploreBranch(branch: Branch, until: bigint, board: BoardCopy): Work<void> {
  if (branch.next) return;
  yield* branch.type === "flight" ? exploreFlight(branch, until, board) : exploreReaction(branch, board);
}

/** A reaction that goes on comes first, then ships from the latest, then gaps, and last what was left behind. */
function inOrder(branches: readonly Branch[]): Branch[] {
  const rankOf = (branch: Branch): number =>
    branch.type === "flight" ? (branch.isGap ? 2 : 1) : branch.beganAs === "active" ? 0 : 3;
  return branches.toSorted((a, b) => rankOf(a) - rankOf(b) || Number(b.from - a.from));
}

function* scoreOf(first: Branch, horizon: bigint, board: BoardCopy): Work<number> {
  const waiting = [first];
  let lasts = first.from;
  for (let count = 0; waiting.length > 0; count++) {
    const branch = waiting.pop()!;
    if (branch.from >= horizon || count === MAX_STAGES) return SCORE.meetsMore;
    if (branch.type === "reaction" && branch.beganAs === "left over") continue;
    yield* exploreBranch(branch, horizon, board);
    if (branch.type === "flight" && branch.to >= horizon) {
      if (branch.isGap) return SCORE.gapFliesOff;
      return branch === first ? SCORE.shipFliesOff : SCORE.meetsMore;
    }
    if (branch.type === "reaction") {
      lasts = maxBig(lasts, branch.ending?.generation ?? branch.from);
      // A block that is left behind, or one that was cleared away, changes what the next ship does. That is seldom meant.
      if (branch.hasRested) continue;
    }
    if (branch.next!.length > 1) board.bookmark();
    waiting.push(...inOrder(branch.next!).reverse());
  }
  return Math.min(1 - Number(horizon - lasts) / Number(HORIZON), 0.999);
}

/** `arrival` is the stage before the fork's reaction. A ship that came through that untouched is always kept to. */
export function* chooseBranch(
  branches: readonly Branch[],
  arrival: Stage | undefined,
  generation: bigint,
  board: BoardCopy,
): Work<Branch> {
  if (branches.length === 1) return branches[0];
  const isUntouched = (branch: Branch): boolean =>
    arrival?.type === "flight" && branch.type === "flight" && !branch.isGap && isSameShip(arrival, branch);
  const untouched = branches.find(isUntouched);
  if (untouched) return untouched;
  board.bookmark();
  let best = { branch: branches[0], score: -Infinity };
  const ordered = inOrder(branches);
  for (const branch of ordered) {
    // Everything that an upset machine goes on to do is different, but little of it is the signal's own way.
    const most = branch.type === "reaction" && branch.beganAs === "upset" ? SCORE.upset : SCORE.meetsMore;
    if (most <= best.score) continue;
    const score = Math.min(most, yield* scoreOf(branch, generation + HORIZON, board));
    if (score > best.score) best = { branch, score };
    if (score === SCORE.meetsMore) break;
  }
  return best.branch;
}

/** A branch that ends sooner than this is only a part of the machine's working, such as a glider that is eaten. */
const LEAST_FORK = 128n;

/** The branches that are worth showing as ways to go. */
export function* lastingAmong(
  branches: readonly Branch[],
  generation: bigint,
  board: BoardCopy,
): Work<Branch[]> {
  const lasting: Branch[] = [];
  board.bookmark();
  for (const branch of branches) {
    if (branch.type === "reaction" && branch.beganAs === "upset") continue;
    if ((yield* scoreOf(branch, generation + LEAST_FORK, board)) >= SCORE.gapFliesOff) lasting.push(branch);
  }
  return lasting;
}
