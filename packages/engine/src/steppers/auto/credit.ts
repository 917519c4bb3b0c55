/**
 * How far HashLife may fall behind the steppers of every generation, before it must hand the board back.
 *
 * Its credit is a small share of the time spent on the board and of the time still ahead, less what it has lost
 * already. So a wrong guess costs a few hundredths of a run, however long that is. Paces are generations a millisecond.
 */
import { GENERATION_MS } from "./costs.ts";

export interface Work {
  generations: number;
  ms: number;
}

export const paceOf = ({ generations, ms }: Work): number => generations / ms;

const SHARE = 0.06;
/** On a board that looks regular, HashLife at this part of the steady pace is still learning, and gets more. */
const LEARNING_PACE = 1 / 3;
const LEARNING_SHARE = 0.24;
/** The time ahead counts up to the greater of these, so that an endless run does not give endless credit. */
const LONGEST_AHEAD_MS = 3000;
const LONGEST_AHEAD_IN_SPENT = 4;
/** A turn is not begun on less credit than this. It doubles with each turn that is lost. */
const FIRST_TURN_MS = 15;
/** Chaos may cool, so a lost turn is forgiven once the board is this many times as old, and this much older. */
const FORGIVEN_AT_AGE = 4;
const COOLING_GENERATIONS = 4096;
/** Chaos that gets this many times slower is growing, not cooling, and a turn will never be cheaper than now. */
const GROWTH = 3;

/** Short of memory, HashLife forgets and recomputes without end. This long at this part of the steady pace shows it. */
const CRAWL_MS = 1000;
const CRAWL_PACE = 1 / 10;

/** What the board looked like when a long run began. It is irregular once HashLife has lost a turn on it. */
type Look =
  | { readonly name: "unknown" | "regular" }
  | { readonly name: "irregular"; readonly wasFarBehind: boolean }
  | { readonly name: "chaos"; bestPace: number };

export class Credit {
  /** The time of all the work on this board. */
  spentMs = 0;
  #look: Look = { name: "unknown" };
  /** The generations of that work, and the number at which the losses will be forgiven. */
  #age = 0;
  #forgivenAt = Infinity;
  /** The pace of a stepper of every generation, as last measured or guessed. */
  steadyPace = 1 / GENERATION_MS;
  #lostMs = 0;
  /** The credit that the next turn needs. */
  #turnMs = FIRST_TURN_MS;

  noteWork({ generations, ms }: Work): void {
    this.spentMs += ms;
    this.#age += generations;
    if (this.#age >= this.#forgivenAt) this.#forgive();
  }

  #forgive(): void {
    this.#forgivenAt = Infinity;
    this.#lostMs = 0;
    this.#turnMs = FIRST_TURN_MS;
  }

  noteSteadyPace(pace: number): void {
    this.steadyPace = pace;
    if (this.#look.name !== "chaos") return;
    this.#look.bestPace = Math.max(this.#look.bestPace, pace);
    if (pace * GROWTH > this.#look.bestPace) return;
    this.#look = { name: "unknown" };
    this.#forgive();
  }

  /** `pendingMs` went into a jump that is given up. */
  noteLostTurn(last: Work, pendingMs: number): void {
    this.#look = { name: "irregular", wasFarBehind: paceOf(last) < this.steadyPace * LEARNING_PACE };
    this.#lostMs += pendingMs;
    this.#turnMs *= 2;
    this.#forgivenAt = Math.max(this.#age * FORGIVEN_AT_AGE, this.#age + COOLING_GENERATIONS);
  }

  /** For a pattern that looks like chaos, on which a turn now would only be lost. */
  withholdFirstTurn(): void {
    this.#look = { name: "chaos", bestPace: 0 };
    this.#lostMs += LONGEST_AHEAD_MS * SHARE;
    this.#forgivenAt = this.#age + COOLING_GENERATIONS;
  }

  /** What so many generations would take at the steady pace. */
  steadyMs(generations: bigint | number): number {
    return Number(generations) / this.steadyPace;
  }

  /** One stepper's pace says nothing of growth when set beside another's. */
  noteNewStepper(): void {
    if (this.#look.name === "chaos") this.#look.bestPace = 0;
  }

  /** For a pattern that looks regular. */
  grantFirstTurn(): void {
    if (this.#look.name === "unknown") this.#look = { name: "regular" };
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
    return this.#availableMs(left, SHARE) >= Math.max(this.#turnMs, handoverMs * 3);
  }

  /** Whether work that has not been charged yet fell behind the steady pace by more than the credit. */
  isUsedUpBy(work: Work, left: bigint): boolean {
    const isLearning = this.#look.name === "regular" && paceOf(work) > this.steadyPace * LEARNING_PACE;
    const share = isLearning ? LEARNING_SHARE : SHARE;
    return work.ms - this.steadyMs(work.generations) > Math.max(0, this.#availableMs(left, share));
  }

  /** Whether its last turn ended far behind. */
  get hasLostBadly(): boolean {
    return this.#look.name === "irregular" && this.#look.wasFarBehind;
  }

  /** Whether HashLife, on a board where it has lost before, has crawled for a long while. */
  isHopeless(work: Work): boolean {
    return (
      this.#look.name === "irregular" && work.ms > CRAWL_MS && paceOf(work) < this.steadyPace * CRAWL_PACE
    );
  }
}
