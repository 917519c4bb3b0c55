/**
 * How far HashLife may fall behind the steppers of every generation, before it must hand the board back.
 *
 * Its credit is a small share of the time spent on the board and of the time still ahead, less what it has lost
 * already. So a wrong guess costs a few hundredths of a run, however long that is. Paces are generations a millisecond.
 */

export interface Work {
  generations: number;
  ms: number;
}

export const paceOf = ({ generations, ms }: Work): number => generations / ms;

const SHARE = 0.06;
/** A HashLife that has this part of the steady pace is most likely still learning, so it gets a larger share. */
const LEARNING_PACE = 1 / 3;
const LEARNING_SHARE = 0.24;
/** The time ahead counts up to the greater of these, so that an endless run does not give endless credit. */
const LONGEST_AHEAD_MS = 500;
const LONGEST_AHEAD_IN_SPENT = 4;
/** A turn is not begun on less credit than this. It doubles with each turn that is lost. */
const FIRST_TURN_MS = 15;

/** Hardly any board can be stepped faster than this. */
const FASTEST_STEADY_PACE = 10_000;
/** The steady pace must be found afresh when the time spent has grown this many times, as the board may have cooled. */
const STALE_AFTER = 8;

export class Credit {
  /** The time of all the work on this board. */
  spentMs = 0;
  turnsLost = 0;
  /** The last pace seen of a stepper of every generation, and the time that had been spent by then. */
  #steady = { pace: FASTEST_STEADY_PACE, spentMs: 0 };
  #lostMs = 0;

  noteSteadyPace(pace: number): void {
    this.#steady = { pace, spentMs: this.spentMs };
  }

  /** What so many generations would take at the steady pace. */
  steadyMs(generations: bigint | number): number {
    return Number(generations) / this.#steady.pace;
  }

  /** For a pattern that looks regular. */
  grantFirstTurn(): void {
    this.#lostMs -= FIRST_TURN_MS;
  }

  /** For time that brought no generations, such as a hand-over. */
  charge(ms: number): void {
    this.#lostMs += ms;
  }

  /** For jumps that have ended. What they gained makes up for earlier losses, but is not saved. */
  chargeJumps({ generations, ms }: Work): void {
    this.#lostMs = Math.max(this.#lostMs + ms - this.steadyMs(generations), Math.min(this.#lostMs, 0));
  }

  #availableMs(left: bigint, share: number): number {
    const longestAhead = Math.max(LONGEST_AHEAD_MS, this.spentMs * LONGEST_AHEAD_IN_SPENT);
    return (this.spentMs + Math.min(this.steadyMs(left), longestAhead)) * share - this.#lostMs;
  }

  /** With `left` generations to go. A turn has a hand-over each way, and at least as long again between them. */
  affordsTurn(left: bigint, handoverMs: number): boolean {
    return this.#availableMs(left, SHARE) >= Math.max(FIRST_TURN_MS * 2 ** this.turnsLost, handoverMs * 3);
  }

  /** Whether work that has not been charged yet fell behind the steady pace by more than the credit. */
  isUsedUpBy(work: Work, left: bigint): boolean {
    const share = paceOf(work) > this.#steady.pace * LEARNING_PACE ? LEARNING_SHARE : SHARE;
    return work.ms - this.steadyMs(work.generations) > Math.max(0, this.#availableMs(left, share));
  }

  /** Whether the steady pace is too old to judge this work by, and might now be faster. */
  isStaleFor(work: Work): boolean {
    return this.spentMs > this.#steady.spentMs * STALE_AFTER && paceOf(work) < FASTEST_STEADY_PACE;
  }
}
