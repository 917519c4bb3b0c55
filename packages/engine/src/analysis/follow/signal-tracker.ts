/** Keeps a signal's route in step with a board that a person runs, jumps, rewinds and edits. */
import { FarlifeError } from "../../base/errors.ts";
import { inSlices, type Work } from "../../base/work.ts";
import type { Scene } from "../../scene/scene.ts";
import { withoutMarks } from "../shapes/live-cells.ts";
import { boundsOfDifference, isDifferenceIn, type Difference } from "./difference.ts";
import type { Fork } from "./forks.ts";
import { SMOOTHING, type Route } from "./route.ts";
import type { SignalTracer } from "./signal-tracer.ts";
import type { Fix, TrackedBoard, Tracker } from "./tracker.ts";

/** The route is traced this far ahead of the board, whenever less than half of that is left. */
const LEAD = 256n;
/** A second copy of a larger board costs too much to run all the time, and so does a longer jump. */
const LARGE_POPULATION = 100_000n;
const LONG_JUMP = 4096n;
/** While the copy stands idle, it is given the board this often, so that it has not far to go when it is needed. */
const OFFER_EVERY_MS = 1500;

interface Search {
  /** The generation that it is to reach. */
  readonly target: bigint;
  readonly controller: AbortController;
  readonly done: Promise<void>;
  /** It mends the route, which until then is not to be believed. */
  readonly isMending: boolean;
}

function isOnBoard(difference: Difference, board: TrackedBoard): boolean {
  return isDifferenceIn(withoutMarks(board.snapshot(boundsOfDifference(difference)), board.rule), difference);
}

export class SignalTracker implements Tracker {
  /** Counts the times that the route has been changed other than by growing. */
  changes = 0;
  readonly #tracer: SignalTracer;
  readonly #ruleText: string;
  /** The board as it was last seen. */
  #seen: { revision: number; generation: bigint; stretch: object };
  #search: Search | null = null;
  /** The earliest generation to which the signal has been traced back since the last edit. */
  #tracedBackTo: bigint;
  #offeredAt = performance.now();
  #isGone = false;
  /** The board was changed while it stood before the start of the route. */
  #awaitsMending = false;

  /** The tracer began on the board as it was `at`, in the rule that it has now. */
  constructor(tracer: SignalTracer, board: TrackedBoard, at: { revision: number; generation: bigint }) {
    this.#tracer = tracer;
    this.#ruleText = board.rule.text;
    const isSameBoard = at.revision === board.revision;
    this.#seen = { ...at, stretch: isSameBoard ? board.stretches.present : {} };
    this.#tracedBackTo = at.generation;
    tracer.looksIntoForks = true;
  }

  get route(): Route {
    return this.#tracer.route;
  }

  get tracer(): SignalTracer {
    return this.#tracer;
  }

  locate(board: TrackedBoard): Fix {
    const { generation } = board;
    this.#isGone ||= board.rule.text !== this.#ruleText;
    if (!this.#isGone) this.#keepUp(board);
    const { route } = this;
    const known = route.clamp(this.#isGone ? this.#seen.generation : generation);
    const fix = { generation: known, position: route.positionAt(known) };
    if (this.#isGone) return { ...fix, state: "gone" };

    const search = this.#search?.done;
    const { ending } = route;
    if (this.#search?.isMending) return { ...fix, state: "missing", search };
    if (ending && ending.generation <= generation)
      return { ...fix, state: "ended", generation: ending.generation };
    if (known !== generation) return { ...fix, state: known > generation ? "unborn" : "missing", search };
    return { ...fix, state: "present", search };
  }

  /** Leaves the route at a fork, by another branch. */
  take(fork: Fork): void {
    this.stop();
    this.changes++;
    this.#tracer.take(fork);
  }

  /** The route as far as a generation, in a copy that the board's own running leaves alone. */
  async copyOfRoute(generation: bigint, cancel?: AbortSignal): Promise<Route> {
    const tracer = await this.#tracer.copy();
    await inSlices(tracer.traceTo(generation + SMOOTHING), cancel);
    return tracer.route;
  }

  /** Ends any work in hand. The next `locate` takes it up again. */
  stop(): void {
    if (this.#search?.isMending) this.#seen = { ...this.#seen, revision: -1, stretch: {} };
    this.#search?.controller.abort();
    this.#search = null;
  }

  #keepUp(board: TrackedBoard): void {
    const { generation, revision } = board;
    const seen = this.#seen;
    const stretch = board.stretches.present;
    const isRewound = stretch === seen.stretch && generation !== seen.generation;
    const isEdited = revision !== seen.revision && !isRewound;
    if (isEdited) this.stop();
    this.#seen = { revision, generation, stretch };
    const canMend = this.#awaitsMending && generation >= this.route.from && !this.#search?.isMending;
    if (isEdited || canMend) this.#mend(board, seen.generation);
    if (this.#search?.isMending || this.#isGone) return;

    if (generation < this.route.from) {
      if (generation >= this.#tracedBackTo) return;
      this.#tracedBackTo = generation;
      this.#begin(this.#tracer.traceBackTo(generation, board.source), generation, true);
      if (this.#awaitsMending && !this.#search && generation >= this.route.from)
        this.#mend(board, generation);
    } else this.#traceAhead(board);
  }

  /** The board has changed other than by the rule, so the route holds only up to the change. */
  #mend(board: TrackedBoard, lastSeen: bigint): void {
    const { generation } = board;
    const { route } = this;
    this.changes++;
    this.#tracedBackTo = route.from;
    this.#awaitsMending = generation < route.from;
    if (this.#awaitsMending) return;
    if (route.clamp(generation) === generation && isOnBoard(route.differenceAt(generation), board))
      return this.#tracer.restart(board.scene);

    this.#begin(this.#resumeFrom(board.source, lastSeen), generation, true);
  }

  *#resumeFrom(source: Scene, lastSeen: bigint): Work<void> {
    if (yield* this.#tracer.resumeFrom(source)) return;
    this.#isGone = true;
    this.#seen = { ...this.#seen, generation: lastSeen };
  }

  #traceAhead(board: TrackedBoard): void {
    const { generation } = board;
    const { route } = this;
    route.presumedUntil = null;
    const isLarge = board.population > LARGE_POPULATION;
    if (route.reaches(generation + (isLarge ? SMOOTHING : LEAD / 2n))) {
      if (this.#search && this.#search.target > generation + LONG_JUMP) this.stop();
      return;
    }
    const isFar = !route.reaches(generation - LONG_JUMP);
    if (this.#confirm(board, isLarge || isFar)) return;
    const target = generation + (isLarge ? 2n * SMOOTHING : LEAD);
    if (!this.#search) this.#begin(this.#tracer.traceTo(target), target, false);
  }

  /** Where the route ends in a loop or a flight, the board itself can show that the signal has kept to it. */
  #confirm(board: TrackedBoard, isCopyCostly: boolean): boolean {
    const { generation } = board;
    const { route } = this;
    const last = route.stages.at(-1)!;
    if (last.type === "reaction" || last.next || generation < last.from) return false;
    if (last.type === "loop" ? last.laps === 0n : last.isGap || !isCopyCostly) return false;
    const expected = route.differenceAt(generation);
    if (!isOnBoard(expected, board)) return false;
    this.stop();
    route.presumedUntil = generation + SMOOTHING;
    // A gap would be there on an empty board too, so it shows nothing.
    if (expected.present.length === 0) return true;
    this.#tracer.confirm(generation);
    if (performance.now() - this.#offeredAt > OFFER_EVERY_MS) {
      this.#tracer.offer(board.scene);
      this.#offeredAt = performance.now();
    }
    return true;
  }

  /** The first slice of the work is done at once, and is usually all of it. */
  #begin(work: Work<void>, target: bigint, isMending: boolean): void {
    this.stop();
    const controller = new AbortController();
    let isOver = false;
    const finish = (): void => {
      isOver = true;
      if (this.#search?.controller === controller) this.#search = null;
    };
    function* workThenFinish(): Work<void> {
      yield* work;
      finish();
    }
    const done = inSlices(workThenFinish(), controller.signal).catch((error: unknown) => {
      if (controller.signal.aborted) return;
      finish();
      this.#isGone = true;
      // The copy of the board can run out of memory where the board itself did not.
      if (!(error instanceof FarlifeError)) throw error;
    });
    if (!isOver) this.#search = { target, controller, done, isMending };
  }
}
