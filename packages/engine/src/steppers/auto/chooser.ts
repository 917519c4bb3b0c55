/**
 * Which stepper should have the board: see roles.ts.
 *
 * The steady steppers count how much of the board is busy, and that says which of the two is faster. HashLife starts
 * slowly and may then take off, and nothing short of running it tells which. So it is given the board itself, keeps
 * all that it computes, and hands the board back when its credit is used up (see credit.ts).
 *
 * A long run begins with HashLife, unless the board is chaos. A compact board is first searched for islands.
 */
import { leafPlacesOf } from "../../pattern/tree-measures.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Stepper } from "../stepper.ts";
import { Credit, paceOf, type Work } from "./credit.ts";
import { isChaos, isDenseChaos, mayBeIslands } from "./first-look.ts";
import { isRepetitive } from "./repetition.ts";
import { INTERVAL_MS, SHORT_RUN, type Move, type Role } from "./roles.ts";

/** HashLife has seldom gained anything before this many generations, unless the pattern is large and repetitive. */
const LONG_RUN = 5000n;
const MANY_LEAVES = 2000;
/** Nor is a run long unless stepping it would take this long. Before any is stepped, a leaf is guessed to cost this. */
const LONG_RUN_MS = 40;
const LEAF_STEP_MS = 0.000_01;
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
/** The board is not copied for a probe until the time spent is this many times the cost of that. */
const PROBE_COST_IN_SPENT = 8;

/** Roughly what it costs to hand over a leaf, and how many times as fast the dense board steps a cell as tiles do. */
const TWO_STATES = { leafHandoverMs: 0.0005, denseSpeedUp: 2.4 };
const MANY_STATES = { leafHandoverMs: 0.002, denseSpeedUp: 5 };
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
  readonly #costs: typeof TWO_STATES;
  readonly #credit = new Credit();
  readonly #runs: Runs = { isInHand: false, endedMs: 0, short: 0, hasHadLong: false };
  #stage!: Stepping | Jumping;
  /** Whether the next stage is for finding islands. */
  #wantsIslands = false;

  /** `has` says whether there is a stepper for a role, and `board` gives the present scene. */
  constructor(states: number, has: (role: Role) => boolean, board: () => Scene) {
    this.#costs = states > 2 ? MANY_STATES : TWO_STATES;
    this.#has = has;
    this.#board = board;
  }

  /** Whether HashLife has been tried on the board much as it is now, and fell far behind even with memory to spare. */
  get hasJumperJustLost(): boolean {
    return this.#credit.hasJustLostBadly;
  }

  /** To be called whenever a role is given the board. */
  begin(role: Role): void {
    const { spentMs } = this.#credit;
    this.#credit.noteNewStepper();
    if (role === "jumper") {
      const ended = { generations: 0, ms: 0 };
      this.#stage = {
        role,
        ended,
        pendingMs: 0,
        reviewAtMs: spentMs + FIRST_REVIEW_MS,
        reviewAfterMs: FIRST_REVIEW_MS,
      };
    } else {
      // Tiles that have just been taken for the faster are not soon doubted.
      const reviewAtMs = this.#stage?.role === "dense" ? spentMs * 2 : 0;
      this.#stage = { role, seeksIslands: this.#wantsIslands, intervals: [], reviewAtMs };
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

  /** The time of a hand-over to or from HashLife, or of a probe for its sake. */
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
    if (this.#isFirstLongRun(left, leader)) role = this.#roleForLongRun();
    else if (!leader) role = left < SHORT_RUN ? null : this.#roleForNewBoard();
    else if (stage.role === "jumper") return this.#reviewJumper(stage, left, leader);
    else role = this.#reviewSteady(stage, left, leader);
    if (role && role !== stage.role) return { to: role };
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
  #roleForNewBoard(): Role | null {
    if (this.#credit.spentMs > 0) return null;
    const scene = this.#board();
    if (this.#has("jumper") && isRepetitive(scene.pattern, MANY_LEAVES)) return "jumper";
    return this.#has("dense") && isDenseChaos(scene) ? "dense" : null;
  }

  #roleForLongRun(): Role | null {
    const scene = this.#board();
    this.#runs.hasHadLong = true;
    if (isChaos(scene.pattern)) {
      this.#credit.withholdFirstTurn();
      return this.#roleForNewBoard();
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
    const mayJump = this.#has("jumper") && whole.length >= INTERVALS_COMPARED && left >= SHORT_RUN;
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
    if (credit.spentMs < stage.reviewAtMs) return null;
    stage.reviewAtMs = credit.spentMs + stage.reviewAfterMs;
    stage.reviewAfterMs = Math.min(stage.reviewAfterMs * 2, LONGEST_REVIEW_MS);
    const recent = this.#recentWork(stage, leader);
    if (!this.#has("sparse")) {
      // The tiles have filled the memory, and HashLife is the last hope.
      const isHopeless = credit.isHopeless(recent);
      if (isHopeless || recent.ms > LONGEST_REVIEW_MS) this.#chargeEnded(stage);
      return isHopeless ? { to: "jumper", givesUp: true } : null;
    }
    if (credit.isStaleFor(recent) || credit.isUsedUpBy(recent, left)) {
      const handoverMs = leafPlacesOf(this.#board().pattern.tree) * this.#costs.leafHandoverMs;
      if (handoverMs * PROBE_COST_IN_SPENT < credit.spentMs) return { to: "sparse", needsProbe: true };
      // A board that is too large to copy yet would be slow on tiles too.
      credit.noteSteadyPace(paceOf(recent));
    }
    this.#chargeEnded(stage);
    return null;
  }

  /** Given the pace that a probe found, says whether HashLife should hand the board back. */
  prefersSparse(pace: number, left: bigint, leader: Stepper): boolean {
    const stage = this.#stage as Jumping;
    this.#credit.noteSteadyPace(pace);
    const recent = this.#recentWork(stage, leader);
    const hasLost = this.#credit.isUsedUpBy(recent, left);
    this.#chargeEnded(stage);
    if (hasLost) this.#credit.noteLostTurn(recent, stage.pendingMs);
    return hasLost;
  }
}
