/**
 * Which stepper should have the board. There are three roles, of which a rule may lack some:
 *
 *   sparse  <- - - - ->  dense       by how much of the bounding box is busy
 *       \                 /
 *        `- >  jumper < -'           by whether HashLife keeps ahead of their pace
 *
 * The first two step every generation, at a steady pace that a moment's work reveals. The jumper, HashLife, starts
 * slowly and may then take off, and nothing short of running it tells which. So it is given the board itself, and all
 * that it computes is kept. It may fall behind the others' pace by a small share of the run, its credit; when that is
 * used up, it hands the board back. A long run begins with it, unless the board is chaos or is made of islands.
 *
 * Paces are generations a millisecond.
 */
import { leafPlacesOf } from "../../pattern/tree-measures.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Stepper } from "../stepper.ts";
import { isChaos, isDenseChaos, isRepetitive, mayBeIslands } from "./first-look.ts";

export type Role = "sparse" | "dense" | "jumper";

/** Hand the board over. If `needsProbe`, first find that stepper's pace on a copy, and ask `prefersSparse`. */
export interface Move {
  readonly to: Role;
  readonly needsProbe?: boolean;
}

/** A stepper works this long between two decisions. */
export const INTERVAL_MS = 2;
/** A steady pace is the best of the last few intervals: the first are slowed by loading and compiling. */
const INTERVALS_COMPARED = 3;

/** HashLife has seldom gained anything before this many generations, unless the pattern is repetitive. */
const LONG_RUN = 4096n;
/** Nor is a run long unless stepping it would take this long. Before any is stepped, a leaf is guessed to cost this. */
const LONG_RUN_MS = 40;
const LEAF_STEP_MS = 0.000_01;
/** Even the smallest pattern is likely to have grown to this many leaves, if it goes on for long. */
const LEAST_LEAVES = 64;
/** In a shorter run than this, neither HashLife nor the dense board makes up for being slower to draw or to start. */
const SHORT_RUN = 16n;
/** The dense board is left after this many such runs in a row. */
const SHORT_RUNS_BORNE = 8;
const MANY_LEAVES = 2000;

/** HashLife's credit is this share of the time spent and of the time ahead. */
const CREDIT_SHARE = 0.06;
/** The time ahead counts up to the greater of these, so that an endless run does not give endless credit. */
const LONGEST_AHEAD_MS = 500;
const LONGEST_AHEAD_IN_SPENT = 4;
/** It gets this much more to begin a long run with, and is not given the board with less. */
const LEAST_CREDIT_MS = 15;
const FIRST_REVIEW_MS = 32;
const LONGEST_REVIEW_MS = 2000;
/** A HashLife that has this share of the steady pace is most likely still learning, so it is lent this much more. */
const LEARNING_PACE = 1 / 3;
const LEARNING_CREDIT = 4;
/** The steady pace is measured afresh when the time spent has grown this many times, as the board may have cooled. */
const STALE_AFTER = 8;
/** It is not measured until the time spent is this many times the cost of copying the board. */
const PROBE_COST_IN_SPENT = 8;
/** Hardly any board can be stepped faster than this. */
const FASTEST_STEADY_PACE = 10_000;

/** Roughly what it costs to hand over a leaf of two states, and the bytes that one takes in a steady stepper. */
const LEAF_HANDOVER_MS = 0.0005;
const LEAF_BYTES = 128;
const MANY_STATE_HANDOVER = 4;
/** The dense board is sure to step a cell this many times as fast as tiles do. It costs some cells besides. */
const DENSE_SPEED_UP = 2;
const MANY_STATE_DENSE_SPEED_UP = 4.5;
const DENSE_OVERHEAD = 2000;
/** A change between those two must have this much work to pay for it, and twice the cost of handing over. */
const WORTH_A_CHANGE_MS = 4;

interface Work {
  generations: number;
  ms: number;
}

const paceOf = ({ generations, ms }: Work): number => generations / ms;

interface Stepping {
  readonly role: "sparse" | "dense";
  /** The last is the one in hand. */
  intervals: Work[];
  /** Whether it was given the board only to look for islands. */
  readonly seeksIslands: boolean;
}

interface Jumping {
  readonly role: "jumper";
  /** The jumps that have ended since the last review, and the time that the one in hand has taken. */
  ended: Work;
  pendingMs: number;
  /** When the next review is due, in time spent, and how long after the last that is. */
  reviewAtMs: number;
  reviewAfterMs: number;
}

export class Chooser {
  readonly #has: (role: Role) => boolean;
  readonly #board: () => Scene;
  readonly #leafHandoverMs: number;
  readonly #denseSpeedUp: number;
  #stage!: Stepping | Jumping;
  #hasHadLongRun = false;
  #isSeekingIslands = false;

  /** The time of all the work on this board, and of the runs that have ended. */
  #spentMs = 0;
  #endedRunsMs = 0;
  #isInRun = false;
  #shortRuns = 0;

  /** The last pace seen of a stepper of every generation. */
  #steadyPace = FASTEST_STEADY_PACE;
  #steadyPaceAtMs = 0;
  /** How far HashLife has fallen behind that in all, handing over included. */
  #lostMs = 0;
  /** The credit that it needs for another turn. */
  #creditNeededMs = LEAST_CREDIT_MS;
  /** The time spent at which the sparse stepper next asks whether the dense one would be faster. */
  #denseReviewMs = INTERVAL_MS;

  /** `has` says whether there is a stepper for a role, and `board` gives the present scene. */
  constructor(states: number, has: (role: Role) => boolean, board: () => Scene) {
    this.#leafHandoverMs = LEAF_HANDOVER_MS * (states > 2 ? MANY_STATE_HANDOVER : 1);
    this.#denseSpeedUp = states > 2 ? MANY_STATE_DENSE_SPEED_UP : DENSE_SPEED_UP;
    this.#has = has;
    this.#board = board;
  }

  /** Whether HashLife has had the board, and has handed it back. */
  get hasJumperLost(): boolean {
    return this.#creditNeededMs > LEAST_CREDIT_MS;
  }

  /** To be called whenever a role is given the board. */
  begin(role: Role): void {
    const seeksIslands = this.#isSeekingIslands;
    this.#isSeekingIslands = false;
    if (role !== "jumper") {
      this.#stage = { role, intervals: [], seeksIslands };
      return;
    }
    const reviewAtMs = this.#spentMs + FIRST_REVIEW_MS;
    this.#stage = {
      role,
      ended: { generations: 0, ms: 0 },
      pendingMs: 0,
      reviewAtMs,
      reviewAfterMs: FIRST_REVIEW_MS,
    };
  }

  noteWork(generations: bigint, ms: number, hasEndedRun: boolean): void {
    this.#spentMs += ms;
    this.#isInRun = !hasEndedRun;
    if (hasEndedRun) this.#endedRunsMs = this.#spentMs;
    const stage = this.#stage;
    if (stage.role === "jumper") {
      stage.pendingMs += ms;
      if (generations === 0n) return;
      stage.ended.generations += Number(generations);
      stage.ended.ms += stage.pendingMs;
      stage.pendingMs = 0;
      return;
    }
    const last = stage.intervals.at(-1);
    if (last && last.ms < INTERVAL_MS) {
      last.generations += Number(generations);
      last.ms += ms;
    } else
      stage.intervals = [
        ...stage.intervals.slice(-INTERVALS_COMPARED),
        { generations: Number(generations), ms },
      ];
  }

  /** The time of a hand-over to or from HashLife, or of a measurement for its sake. */
  noteLoss(ms: number): void {
    this.#lostMs += ms;
  }

  /** What to do with `left` generations to go, if anything. `leader` is null while no stepper has the board. */
  next(left: bigint, leader: Stepper | null): Move | null {
    if (!this.#isInRun) this.#shortRuns = left < SHORT_RUN ? this.#shortRuns + 1 : 0;
    this.#isInRun = true;
    const stage = this.#stage;
    let role: Role | null = null;
    if (this.#isFirstLongRun(left, leader)) role = this.#roleForLongRun();
    else if (!leader) role = this.#spentMs === 0 && left >= SHORT_RUN ? this.#roleForNewBoard() : null;
    else if (stage.role === "jumper") return this.#reviewJumper(stage, left, leader);
    else role = this.#reviewSteady(stage, left, leader);
    if (role && role !== stage.role) return { to: role };
    if (this.#isSeekingIslands) this.begin("dense");
    return null;
  }

  #isFirstLongRun(left: bigint, leader: Stepper | null): boolean {
    if (this.#hasHadLongRun || left < LONG_RUN) return false;
    if (Number(left) / this.#steadyPace >= LONG_RUN_MS) return true;
    const leaves = leader ? 0 : leafPlacesOf(this.#board().pattern.tree);
    return Number(left) * Math.max(leaves, LEAST_LEAVES) * LEAF_STEP_MS >= LONG_RUN_MS;
  }

  #roleForNewBoard(): Role | null {
    const scene = this.#board();
    if (this.#has("jumper") && isRepetitive(scene.pattern, MANY_LEAVES)) return "jumper";
    return this.#has("dense") && isDenseChaos(scene) ? "dense" : null;
  }

  #roleForLongRun(): Role | null {
    this.#hasHadLongRun = true;
    const scene = this.#board();
    if (isChaos(scene.pattern)) return this.#spentMs === 0 ? this.#roleForNewBoard() : null;
    this.#lostMs -= LEAST_CREDIT_MS;
    this.#isSeekingIslands = this.#has("dense") && mayBeIslands(scene);
    return this.#isSeekingIslands ? "dense" : this.#has("jumper") ? "jumper" : null;
  }

  #creditMs(left: bigint, share = CREDIT_SHARE): number {
    const longestAhead = Math.max(LONGEST_AHEAD_MS, this.#spentMs * LONGEST_AHEAD_IN_SPENT);
    const aheadMs = Math.min(Number(left) / this.#steadyPace, longestAhead);
    return (this.#spentMs + aheadMs) * share - this.#lostMs;
  }

  #noteSteadyPace(pace: number): void {
    this.#steadyPace = pace;
    this.#steadyPaceAtMs = this.#spentMs;
  }

  #reviewSteady(stage: Stepping, left: bigint, leader: Stepper): Role | null {
    if (leader.mayJump || stage.intervals.length === 0) return null;
    if (stage.seeksIslands && this.#has("jumper")) return "jumper";
    if (stage.role === "dense" && this.#shortRuns >= SHORT_RUNS_BORNE && this.#has("sparse")) return "sparse";
    const whole = stage.intervals.filter(({ ms }) => ms >= INTERVAL_MS);
    if (whole.length === 0 || this.#shortRuns > 0) return null;
    this.#noteSteadyPace(Math.max(...whole.map(paceOf)));
    const handoverMs = (leader.byteLength / LEAF_BYTES) * this.#leafHandoverMs;

    const mayJump = this.#has("jumper") && whole.length >= INTERVALS_COMPARED && left >= SHORT_RUN;
    if (mayJump && this.#creditMs(left) >= Math.max(this.#creditNeededMs, handoverMs * 3)) return "jumper";
    // Runs that come one after another, as in play, are taken to go on for as long again.
    const aheadMs = Number(left) / this.#steadyPace + this.#endedRunsMs;
    if (aheadMs < WORTH_A_CHANGE_MS + handoverMs * 2) return null;
    return stage.role === "dense" ? this.#reviewDense(leader) : this.#reviewSparse(leader);
  }

  #reviewDense(leader: Stepper): Role | null {
    if (!leader.isWasteful || !this.#has("sparse")) return null;
    this.#denseReviewMs = this.#spentMs * 2;
    return "sparse";
  }

  #reviewSparse(leader: Stepper): Role | null {
    if (this.#spentMs < this.#denseReviewMs || !this.#has("dense") || !leader.activity) return null;
    this.#denseReviewMs = this.#spentMs * 1.25;
    const { busyCells, boxCells } = leader.activity();
    return busyCells * this.#denseSpeedUp > boxCells + DENSE_OVERHEAD ? "dense" : null;
  }

  /** The jump in hand is counted as if it were about to end, so HashLife is never judged too harshly. */
  #recentWork({ ended, pendingMs }: Jumping, leader: Stepper): Work {
    return { generations: ended.generations + Number(leader.pending ?? 0n), ms: ended.ms + pendingMs };
  }

  #lossOf({ generations, ms }: Work): number {
    return ms - generations / this.#steadyPace;
  }

  /** Whether HashLife is behind the steady pace, and has no credit left for that. */
  #isOutOfCredit(stage: Jumping, left: bigint, leader: Stepper): boolean {
    const recent = this.#recentWork(stage, leader);
    const isLearning = paceOf(recent) > this.#steadyPace * LEARNING_PACE;
    return (
      this.#lossOf(recent) >
      Math.max(0, this.#creditMs(left, CREDIT_SHARE * (isLearning ? LEARNING_CREDIT : 1)))
    );
  }

  /** Charges the jumps that have ended. What they gained makes up for earlier losses, but is not saved. */
  #settle(stage: Jumping): void {
    this.#lostMs = Math.max(this.#lostMs + this.#lossOf(stage.ended), Math.min(this.#lostMs, 0));
    stage.ended = { generations: 0, ms: 0 };
  }

  #reviewJumper(stage: Jumping, left: bigint, leader: Stepper): Move | null {
    if (this.#spentMs < stage.reviewAtMs || !this.#has("sparse")) return null;
    stage.reviewAtMs = this.#spentMs + stage.reviewAfterMs;
    stage.reviewAfterMs = Math.min(stage.reviewAfterMs * 2, LONGEST_REVIEW_MS);
    const pace = paceOf(this.#recentWork(stage, leader));
    const isPaceStale = this.#spentMs > this.#steadyPaceAtMs * STALE_AFTER;
    if (!(isPaceStale && pace < FASTEST_STEADY_PACE) && !this.#isOutOfCredit(stage, left, leader)) {
      this.#settle(stage);
      return null;
    }
    const handoverMs = leafPlacesOf(this.#board().pattern.tree) * this.#leafHandoverMs;
    if (handoverMs * PROBE_COST_IN_SPENT < this.#spentMs) return { to: "sparse", needsProbe: true };
    // The board is too large to copy yet, and so is taken to be slow as well.
    this.#noteSteadyPace(Math.min(this.#steadyPace, pace));
    this.#settle(stage);
    return null;
  }

  /** Given the pace that a move asked for, says whether HashLife should hand the board back. */
  prefersSparse(pace: number, left: bigint, leader: Stepper): boolean {
    const stage = this.#stage as Jumping;
    this.#noteSteadyPace(pace);
    const isOutOfCredit = this.#isOutOfCredit(stage, left, leader);
    this.#settle(stage);
    if (!isOutOfCredit) return false;
    this.#lostMs += stage.pendingMs;
    this.#creditNeededMs *= 2;
    return true;
  }
}
