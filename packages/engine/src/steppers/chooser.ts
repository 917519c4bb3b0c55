/**
 * The policy of `auto`: when to try the other stepper, and whether it won.
 *
 * `tiles` goes at a steady pace that a moment's work reveals. `hashlife` starts slowly and may then take off, so
 * it has to be given a real trial. Trials are paid for out of a fraction of the time that `tiles` has used or
 * is about to, and each failure doubles the next. While `hashlife` leads, its pace is reviewed at doubling
 * intervals, and `tiles` is sampled if the pace is one that it could beat. Paces are generations a millisecond.
 */
import type { Pattern } from "../pattern/pattern.ts";
import { leafPlacesOf } from "../pattern/tree-measures.ts";
import type { ActiveAlgorithm } from "./stepper.ts";
import { leastTileBytes } from "./tile-kernel.ts";

/** The share of the time ahead, and of the time past, that may be lost in trials. */
const [SHARE_AHEAD, SHARE_PAST] = [0.15, 0.05];
const FIRST_TRIAL_MS = 24;
const SHORTEST_TRIAL_MS = 10;
/** Longer trials would show as stutter, so they are only for runs that are far longer still. */
const LONGEST_IDLE_TRIAL_MS = 100;
const LONGEST_REVIEW_MS = 2000;
/** `hashlife` cannot win on fewer generations than this. */
const SHORTEST_JUMP = 32;

/** Roughly what it costs to hand a leaf over. */
const HANDOVER_MS = 0.0004;
/** Leaves that `tiles` takes on one generation in a millisecond, with all but one in a hundred asleep. */
const BEST_TILE_PACE = 2e7;
/** Past this many leaves, a pattern that mostly repeats itself is never expanded. */
const MANY_LEAVES = 100_000;

export class Chooser {
  readonly #maxBytes: number;
  /** The leaves of the board when it was last looked at, counting shared ones each time. */
  #leaves = 0;
  #tilePace = 0;
  #tileMs = 0;
  #tileMsSinceTrial = 0;
  #lostMs = 0;
  #lastTrialMs = 0;
  /** The spell of `hashlife` that is being measured. */
  #spell = { ms: 0, generations: 0, credited: 0, dueMs: FIRST_TRIAL_MS, isTrial: false };

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
  }

  /** False for a pattern that would take much more room as tiles than it does as a tree, or more than there is. */
  suitsTiles(pattern: Pattern): boolean {
    this.#leaves = leafPlacesOf(pattern.tree);
    const distinct = pattern.tree.leaves.length / 16;
    if (this.#leaves > MANY_LEAVES && this.#leaves > distinct * 8) return false;
    return leastTileBytes(pattern.tree) < this.#maxBytes;
  }

  noteTiles(generations: bigint, ms: number): void {
    const pace = Number(generations) / Math.max(ms, 0.01);
    // A short spell moves the estimate only a little.
    this.#tilePace += (pace - this.#tilePace) * (this.#tilePace === 0 ? 1 : Math.min(1, ms / 2));
    this.#tileMs += ms;
    this.#tileMsSinceTrial += ms;
  }

  /** Whether `hashlife` should have a trial now, with `left` generations to go. If so, the trial has begun. */
  beginsTrial(left: bigint): boolean {
    if (left < SHORTEST_JUMP || this.#tileMsSinceTrial < Math.max(1.5, this.#lastTrialMs)) return false;
    const ahead = (Number(left) / this.#tilePace) * SHARE_AHEAD;
    const allowance = ahead + this.#tileMs * SHARE_PAST - this.#lostMs;
    const longest = Math.max(ahead, LONGEST_IDLE_TRIAL_MS);
    const least = Math.max(
      SHORTEST_TRIAL_MS,
      this.#leaves * HANDOVER_MS * 2,
      Math.min(longest, this.#lastTrialMs * 2),
    );
    if (allowance < least) return false;
    this.#lastTrialMs = Math.min(allowance, Math.max(least, FIRST_TRIAL_MS));
    this.#spell = { ms: 0, generations: 0, credited: 0, dueMs: this.#lastTrialMs, isTrial: true };
    return true;
  }

  get msUntilReview(): number {
    return this.#spell.dueMs - this.#spell.ms;
  }

  noteHashLife(generations: bigint, ms: number): void {
    this.#spell.ms += ms;
    this.#spell.generations += Number(generations);
  }

  /**
   * Ends a spell of `hashlife`, which has a jump of `pending` generations partly done. Returns "tiles" if it lost
   * a trial, the pace to beat if `tiles` is worth sampling, and otherwise null.
   */
  review(pending: bigint): "tiles" | number | null {
    const { ms, generations, credited, isTrial } = this.#spell;
    const half = Number(pending) / 2;
    const pace = Math.max(generations + half - credited, half / 2) / ms;
    const dueMs = Math.max(
      Math.min(ms * 2, LONGEST_REVIEW_MS),
      this.#leaves < MANY_LEAVES ? 0 : LONGEST_REVIEW_MS,
    );
    this.#spell = { ms: 0, generations: 0, credited: half, dueMs, isTrial: false };
    if (isTrial && pace < this.#tilePace) {
      this.#lostMs += ms;
      return "tiles";
    }
    return !isTrial && pace * this.#leaves < BEST_TILE_PACE ? pace : null;
  }

  noteHandOver(algorithm: ActiveAlgorithm, pattern: Pattern): void {
    this.#leaves = leafPlacesOf(pattern.tree);
    if (algorithm === "tiles") this.#tileMsSinceTrial = 0;
  }
}
