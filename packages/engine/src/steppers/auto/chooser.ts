/**
 * Which stepper should have the board: see roles.ts.
 *
 * The steady steppers count how much of the board is busy, and that says which of the two is faster. HashLife starts
 * slowly and may then take off, and nothing short of running it tells which. So it is given the board itself, keeps
 * all that it computes, and hands the board back when its credit is used up (see credit.ts). Meanwhile, samples of its
 * board say how fast the steady steppers would be (see costs.ts).
 *
 * A long run begins with HashLife, unless the board is chaos. A compact board is first searched for islands.
 */
import { leafPlacesOf } from "../../pattern/tree-measures.ts";
import type { Rule } from "../../rule/rule.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Stepper, Workload } from "../stepper.ts";
import { costsOf, guessPace, LEAF_STEP_MS, type Costs } from "./costs.ts";
import { Credit, paceOf, type Work } from "./credit.ts";
import { isChaos, isDenseChaos, mayBeIslands } from "./first-look.ts";
import { isRepetitive } from "./repetition.ts";
import { INTERVAL_MS, SHORT_RUN, type Move, type Role } from "./roles.ts";

/** HashLife has seldom gained anything before this many generations, unless the pattern is large and repetitive. */
const LONG_RUN = 5000n;
const MANY_LEAVES = 2000;
/** In a run of half that length, this many copies of each leaf are repetition enough. */
const FEW_REPEATS = 3;
/** Nor is a run long unless stepping it would take this long. */
const LONG_RUN_MS = 40;
/** Even the smallest pattern is likely to have grown to this many leaves, if it goes on for long. */
const LEAST_LEAVES = 64;
/** A board that has run is guessed to be busy in this share of what it has grown to. */
const BUSY_SHARE = 1 / 8;
/** The dense board is left after this many short runs in a row. */
const SHORT_RUNS_BORNE = 8;

/** A steady pace is the best of the last few intervals: the first are slowed by loading and compiling. */
const INTERVALS_COMPARED = 3;
/** The time between two reviews of HashLife doubles from the first of these to the second. */
const FIRST_REVIEW_MS = 32;
const LONGEST_REVIEW_MS = 2000;
/** A review takes this many samples for each millisecond since the last. */
const SAMPLES_PER_MS = 32;
/** HashLife does not hand the board back until the time spent is this many times the cost of that. */
const HANDOVER_IN_SPENT = 8;
/** Nor is it given a turn on a board that takes more than this share of the memory, which leaves it too little. */
const LARGEST_SHARE_FOR_A_TURN = 1 / 8;

/** About the bytes of a leaf in a steady stepper. */
const LEAF_BYTES = 128;
/** What a dense generation costs besides its cells, in cells. */
const DENSE_OVERHEAD = 2000;
/** A change between the steady steppers must save this much, and twice the cost of handing over. */
const WORTH_A_CHANGE_MS = 4;

interface Stepping {
  readonly role: "sparse" | "dense";
  /** Whether it was given the board only to look for islands. */
  readonly seeksIslands: boolean;
  /** The last is the one in hand. */
  readonly intervals: Work[];
  /** Whether the steady pace has been measured, with the stepper's code warm. */
  hasMeasuredPace: boolean;
  /** The time spent at which the sparse stepper is next asked how busy the board is. */
  reviewAtMs: number;
}

interface Jumping {
  readonly role: "jumper";
  /** The jumps that have ended since the last review, and the time that the one in hand has taken. */
  ended: Work;
  pendingMs: number;
  /** The time spent at which the next review is due, and how long after the last that is. */
  reviewAtMs: number;
  reviewAfterMs: number;
  /** The measured steady pace over the guessed one, as the turn began. Null until it has been worked out. */
  paceCorrection: number | null;
  /** The time spent before which the board is not handed back. */
  keepsUntilMs: number;
}

/** A run is one call for some generations. In play there is one for each frame. */
interface Runs {
  isInHand: boolean;
  /** The time of those that have ended. */
  endedMs: number;
  /** How many in a row have been short. */
  short: number;
  hasHadLong: boolean;
}

export class Chooser {
  readonly #has: (role: Role) => boolean;
  readonly #board: () => Scene;
  readonly #costs: Costs;
  readonly #maxBytes: number;
  readonly #credit = new Credit();
  readonly #runs: Runs = { isInHand: false, endedMs: 0, short: 0, hasHadLong: false };
  #stage!: Stepping | Jumping;
  /** Whether the next stage is for finding islands. */
  #wantsIslands = false;

  /** `has` says whether there is a stepper for a role, and `board` gives the present scene. */
  constructor(rule: Rule, maxBytes: number, has: (role: Role) => boolean, board: () => Scene) {
    this.#costs = costsOf(rule);
    this.#maxBytes = maxBytes;
    this.#has = has;
    this.#board = board;
  }

  /** Whether HashLife fell far behind on its last turn, even with memory to spare. */
  get hasJumperLostBadly(): boolean {
    return this.#credit.hasLostBadly;
  }

  /** To be called whenever a role is given the board. */
  begin(role: Role): void {
    const { spentMs } = this.#credit;
    this.#credit.noteNewStepper();
    if (role === "jumper") {
      const ended = { generations: 0, ms: 0 };
      const wasMeasured = this.#stage?.role !== "jumper" && this.#stage?.hasMeasuredPace;
      this.#stage = {
        role,
        ended,
        pendingMs: 0,
        reviewAtMs: spentMs + FIRST_REVIEW_MS,
        reviewAfterMs: FIRST_REVIEW_MS,
        paceCorrection: wasMeasured ? null : 1,
        keepsUntilMs: 0,
      };
    } else {
      // Tiles that have just been taken for the faster are not soon doubted.
      const reviewAtMs = this.#stage?.role === "dense" ? spentMs * 2 : 0;
      this.#stage = {
        role,
        seeksIslands: this.#wantsIslands,
        intervals: [],
        hasMeasuredPace: false,
        reviewAtMs,
      };
    }
    this.#wantsIslands = false;
  }

  noteWork(done: bigint, ms: number, hasEndedRun: boolean): void {
    const stage = this.#stage;
    const generations = Number(done);
    this.#credit.noteWork({ generations, ms });
    this.#runs.isInHand = !hasEndedRun;
    if (hasEndedRun) this.#runs.endedMs = this.#credit.spentMs;
    if (stage.role === "jumper") {
      stage.pendingMs += ms;
      if (generations === 0) return;
      stage.ended.generations += generations;
      stage.ended.ms += stage.pendingMs;
      stage.pendingMs = 0;
      return;
    }
    const last = stage.intervals.at(-1);
    if (last && last.ms < INTERVAL_MS) {
      last.generations += generations;
      last.ms += ms;
      return;
    }
    stage.intervals.push({ generations, ms });
    if (stage.intervals.length > INTERVALS_COMPARED + 1) stage.intervals.shift();
  }

  /** The time of a hand-over to or from HashLife. */
  noteLoss(ms: number): void {
    this.#credit.charge(ms);
  }

  /** What to do with `left` generations to go, if anything. `leader` is null while no stepper has the board. */
  next(left: bigint, leader: Stepper | null): Move | null {
    const runs = this.#runs;
    const stage = this.#stage;
    if (!runs.isInHand) runs.short = left < SHORT_RUN ? runs.short + 1 : 0;
    runs.isInHand = true;
    let role: Role | null;
    if (this.#isFirstLongRun(left, leader)) role = this.#roleForLongRun(left);
    else if (!leader) role = left < SHORT_RUN ? null : this.#roleForNewBoard(left);
    else if (stage.role === "jumper") return this.#reviewJumper(stage, left, leader);
    else role = this.#reviewSteady(stage, left, leader);
    if (role && role !== stage.role) return role;
    if (this.#wantsIslands) this.begin("dense");
    return null;
  }

  #isFirstLongRun(left: bigint, leader: Stepper | null): boolean {
    if (this.#runs.hasHadLong || left < LONG_RUN) return false;
    const leaves = Math.max(
      LEAST_LEAVES,
      leader ? (leader.byteLength / LEAF_BYTES) * BUSY_SHARE : leafPlacesOf(this.#board().pattern.tree),
    );
    return Math.max(this.#credit.steadyMs(left), Number(left) * leaves * LEAF_STEP_MS) >= LONG_RUN_MS;
  }

  /** Once a board has run, what was measured counts for more than how it looks. */
  #roleForNewBoard(left: bigint): Role | null {
    if (this.#credit.spentMs > 0) return null;
    const scene = this.#board();
    const repeats = left >= LONG_RUN / 2n ? FEW_REPEATS : undefined;
    if (this.#has("jumper") && isRepetitive(scene.pattern, MANY_LEAVES, repeats)) return "jumper";
    return this.#has("dense") && isDenseChaos(scene) ? "dense" : null;
  }

  #roleForLongRun(left: bigint): Role | null {
    const scene = this.#board();
    this.#runs.hasHadLong = true;
    if (isChaos(scene.pattern)) {
      this.#credit.withholdFirstTurn();
      return this.#roleForNewBoard(left);
    }
    this.#credit.grantFirstTurn();
    this.#wantsIslands = this.#has("dense") && mayBeIslands(scene);
    if (this.#wantsIslands) return "dense";
    return this.#has("jumper") ? "jumper" : null;
  }

  #reviewSteady(stage: Stepping, left: bigint, leader: Stepper): Role | null {
    if (stage.role === "dense" && this.#runs.short >= SHORT_RUNS_BORNE && this.#has("sparse")) {
      // Any islands are left behind, so the next long run must look for them again.
      this.#runs.hasHadLong = false;
      return "sparse";
    }
    if (leader.mayJump || stage.intervals.length === 0) return null;
    if (stage.seeksIslands && this.#has("jumper")) return "jumper";
    const whole = stage.intervals.filter(({ ms }) => ms >= INTERVAL_MS);
    if (whole.length === 0 || this.#runs.short > 0) return null;

    this.#credit.noteSteadyPace(Math.max(...whole.map(paceOf)));
    const handoverMs = (leader.byteLength / LEAF_BYTES) * this.#costs.leafHandoverMs;
    stage.hasMeasuredPace = whole.length >= INTERVALS_COMPARED;
    const hasRoom = leader.byteLength <= this.#maxBytes * LARGEST_SHARE_FOR_A_TURN;
    const mayJump = this.#has("jumper") && stage.hasMeasuredPace && hasRoom && left >= SHORT_RUN;
    if (mayJump && this.#credit.affordsTurn(left, handoverMs)) return "jumper";

    // Runs that come one after another, as in play, are taken to go on for as long again.
    const aheadMs = this.#credit.steadyMs(left) + this.#runs.endedMs;
    const costMs = WORTH_A_CHANGE_MS + handoverMs * 2;
    const other = stage.role === "dense" ? "sparse" : "dense";
    if (aheadMs < costMs || !this.#has(other)) return null;
    const speedUp = other === "sparse" ? leader.tileSpeedUp! : this.#denseSpeedUp(stage, leader);
    return aheadMs - aheadMs / speedUp > costMs ? other : null;
  }

  /** Finding out takes a look at every tile, so between reviews the answer is 0. */
  #denseSpeedUp(stage: Stepping, leader: Stepper): number {
    if (this.#credit.spentMs < stage.reviewAtMs || !leader.activity) return 0;
    stage.reviewAtMs = this.#credit.spentMs * 1.25;
    const { busyCells, boxCells } = leader.activity();
    return (busyCells * this.#costs.denseSpeedUp) / (boxCells + DENSE_OVERHEAD);
  }

  /** The jump in hand is counted as if it were about to end, so HashLife is never judged too harshly. */
  #recentWork({ ended, pendingMs }: Jumping, leader: Stepper): Work {
    return { generations: ended.generations + Number(leader.pending ?? 0n), ms: ended.ms + pendingMs };
  }

  #chargeEnded(stage: Jumping): void {
    this.#credit.chargeJumps(stage.ended);
    stage.ended = { generations: 0, ms: 0 };
  }

  #reviewJumper(stage: Jumping, left: bigint, leader: Stepper): Move | null {
    const credit = this.#credit;
    const sample = (): Workload => leader.sample!(stage.reviewAfterMs * SAMPLES_PER_MS);
    stage.paceCorrection ??= credit.steadyPace / guessPace(this.#costs, sample());
    if (credit.spentMs < stage.reviewAtMs) return null;
    const recent = this.#recentWork(stage, leader);
    const move = this.#has("sparse")
      ? this.#compareWithSteady(stage, recent, sample(), left)
      : this.#reviewLastHope(stage, recent);
    stage.reviewAtMs = credit.spentMs + stage.reviewAfterMs;
    stage.reviewAfterMs = Math.min(stage.reviewAfterMs * 2, LONGEST_REVIEW_MS);
    return move;
  }

  #compareWithSteady(stage: Jumping, recent: Work, workload: Workload, left: bigint): Move | null {
    const credit = this.#credit;
    const mustKeep =
      credit.spentMs < stage.keepsUntilMs ||
      workload.leaves * this.#costs.leafHandoverMs * HANDOVER_IN_SPENT > credit.spentMs ||
      workload.leaves * LEAF_BYTES > this.#maxBytes / 2;
    const guess = guessPace(this.#costs, workload) * stage.paceCorrection!;
    // While the board cannot be handed back, HashLife is not charged for falling behind.
    credit.noteSteadyPace(mustKeep ? Math.min(guess, paceOf(recent)) : guess);
    const hasLost = !mustKeep && credit.isUsedUpBy(recent, left);
    this.#chargeEnded(stage);
    if (!hasLost) return null;
    credit.noteLostTurn(recent, stage.pendingMs);
    return "sparse";
  }

  /** For when the tiles have filled the memory. */
  #reviewLastHope(stage: Jumping, recent: Work): Move | null {
    const isHopeless = this.#credit.isHopeless(recent);
    if (isHopeless || recent.ms > LONGEST_REVIEW_MS) this.#chargeEnded(stage);
    return isHopeless ? "give up" : null;
  }

  /** For when the sparse stepper turns out not to suit the board, so that HashLife keeps it for as long again. */
  noteRefusal(): void {
    (this.#stage as Jumping).keepsUntilMs = this.#credit.spentMs * 2;
  }
}
