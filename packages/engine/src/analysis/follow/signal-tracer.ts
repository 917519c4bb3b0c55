/**
 * Follows a ship through whatever it meets. Its signal is what would be different without it.
 *
 *      flight          reaction         flight        reaction       loop
 *   ─────────────▶ ░░▒▒▓▓▒▒░░ ──┬──────────────────▶ ░▒▓▒░ ──▶ as one lap before
 *                               └──▶ another branch
 *
 * While the signal is one ship, arithmetic places it (flight.ts). At a meeting the surroundings are stepped with and
 * without it (comparison.ts), until the difference is ships again, or nothing (reaction.ts). The ship that comes out
 * is then the signal in its turn. All this runs on a copy of the board, ahead of whoever is watching.
 */
import { maxBig, minBig } from "../../base/numbers.ts";
import type { Work } from "../../base/work.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Simulator } from "../running/simulator.ts";
import type { BoardObject } from "../shapes/board-object.ts";
import { withoutMarks } from "../shapes/live-cells.ts";
import { ancestryOf, firstGenerationOf } from "./ancestry.ts";
import { BoardCopy, runnersFor, type CopyRunners } from "./board-copy.ts";
import { chooseBranch, exploreBranch, lastingAmong } from "./choice.ts";
import { isDifferenceIn, isEmpty, shiftedOnto, type Difference } from "./difference.ts";
import type { Fork } from "./forks.ts";
import { exploreLoop, LoopFinder } from "./loops.ts";
import { Route } from "./route.ts";
import {
  addShifts,
  flightOf,
  NO_SHIFT,
  reactionOf,
  shiftBranch,
  startOf,
  type Branch,
  type Flight,
  type Loop,
  type Stage,
} from "./stages.ts";

/** Before a longer way back is traced, the signal is traced this far ahead, in case it is in a loop. */
const LONG_WAY_BACK = 4096n;
const LOOK_FOR_LOOP = 16_384n;

export class SignalTracer {
  readonly route: Route;
  /** Whether to find out, at each fork, which of the other branches last. */
  looksIntoForks = false;
  readonly #runners: CopyRunners;
  #board: BoardCopy;
  #loops: LoopFinder;

  /** `board` is of the generation at which `first` begins. The runners are the tracer's own from now on. */
  constructor(first: Branch, board: Scene, runners: CopyRunners) {
    const { rule } = runners.simulator;
    this.route = new Route(first, rule);
    this.#runners = runners;
    this.#board = new BoardCopy(board, runners);
    this.#loops = new LoopFinder(rule);
  }

  static async ofShip(ship: BoardObject, board: Scene): Promise<SignalTracer> {
    return new SignalTracer(
      flightOf({ ship, isGap: false }, board.generation),
      board,
      await runnersFor(board),
    );
  }

  /** Takes up a signal that was stored. Null if the board does not bear it out. */
  static async ofDifference(difference: Difference, board: Scene): Promise<SignalTracer | null> {
    if (difference.generation !== board.generation || isEmpty(difference)) return null;
    if (!isDifferenceIn(withoutMarks(board.pattern, board.rule), difference)) return null;
    return new SignalTracer(reactionOf(shiftedOnto(board.rule, difference)), board, await runnersFor(board));
  }

  get simulator(): Simulator {
    return this.#runners.simulator;
  }

  /** Another tracer with the same route so far, which goes on by itself. */
  async copy(): Promise<SignalTracer> {
    const { first } = this.#board;
    const runners = { ...(await runnersFor(first)), pastes: this.#runners.pastes };
    const { stages } = this.route;
    const last = stages.at(-1)!;
    const copy = new SignalTracer(last.type === "loop" ? last.start : last, first, runners);
    const hasEnded = last.type === "reaction" && last.ending;
    const own = last.type === "loop" || hasEnded ? { ...last } : shiftBranch(last, NO_SHIFT);
    copy.route.stages.splice(0, 1, ...stages.slice(0, -1), own);
    return copy;
  }

  /** The copy of the board goes back no further, so a branch that began earlier cannot be taken. */
  get earliest(): bigint {
    return this.#board.first.generation;
  }

  /** Extends the route until it reaches a generation, or ends. It may be dropped at any pause, and called again. */
  *traceTo(generation: bigint): Work<void> {
    const { route } = this;
    const { stages } = route;
    while (!route.reaches(generation)) {
      const stage = stages.at(-1)!;
      if (stage.type !== "loop") yield* exploreBranch(stage, generation, this.#board);
      else if (!stage.next) yield* exploreLoop(stage, generation, this.#board);
      if (!stage.next?.length) continue;
      const forkedAt = stage.type === "reaction" ? stage.moments.at(-1)!.generation : stage.from;
      const branch = yield* chooseBranch(stage.next, stages.at(-2), forkedAt, this.#board);
      if (this.looksIntoForks && stage.type === "reaction" && stage.next.length > 1)
        stage.lasting = yield* lastingAmong(stage.next, forkedAt, this.#board);
      if (stage.type === "loop") this.#leave(stage, branch);
      else this.#add(branch);
    }
  }

  /** Extends the route backwards, as far as the signal has a past. `source` is a scene that the board came from. */
  *traceBackTo(generation: bigint, source: Scene): Work<void> {
    const { route } = this;
    const past = new BoardCopy(source, this.#runners);
    const distance = route.from - generation;
    const ahead = route.from + minBig(distance, LOOK_FOR_LOOP);
    yield* this.#findFirstGeneration(past);
    if (route.from - generation > LONG_WAY_BACK) yield* this.traceTo(ahead);
    if (yield* this.#goBackRoundLoop(generation, past)) return;
    while (route.from > generation) {
      const first = yield* this.#findFirstGeneration(past);
      if (!first || route.from <= generation) return;
      const ancestry = yield* ancestryOf(first, past);
      if (!ancestry) return;
      route.stages.unshift(...ancestry);
    }
  }

  /** Lets the first flight begin when its ship did. */
  *#findFirstGeneration(past: BoardCopy): Work<Flight | null> {
    const { stages } = this.route;
    // A stored signal begins as a reaction, which takes no time if it is really a ship.
    while (stages[1]?.from === stages[0].from && stages[1].type === "flight") stages.shift();
    const [first] = stages;
    if (first.type !== "flight" || first.isGap) return null;
    first.from = yield* firstGenerationOf(first, past);
    return first;
  }

  /** Starts the route anew, some laps earlier, if the signal was in its first loop then. */
  *#goBackRoundLoop(generation: bigint, past: BoardCopy): Work<boolean> {
    const { route } = this;
    const loop = route.stages.find((stage) => stage.type === "loop");
    if (!loop || route.from <= generation) return false;
    const laps = (loop.from - generation) / loop.lap.generations + 1n;
    const shift = addShifts(NO_SHIFT, loop.lap, -laps);
    const later = generation - shift.generations;
    if (route.clamp(later) !== later) yield* this.traceTo(later);
    if (route.clamp(later) !== later) return false;
    const branch = shiftBranch(route.branchAt(later), shift);
    const scene = yield* past.sceneAt(generation);
    if (!isDifferenceIn(scene.pattern, startOf(branch, scene.rule))) return false;
    this.#board = new BoardCopy(scene, this.#runners);
    this.#goOnWith(branch);
    return true;
  }

  /** Goes on from a board that has been changed, and still has the signal. The route must reach its generation. */
  restart(board: Scene): void {
    this.#board = new BoardCopy(board, this.#runners);
    this.#goOnWith(this.route.branchAt(board.generation));
  }

  /** Goes on from a change that was made to the board some time ago. False if the signal did not survive that. */
  *resumeFrom(source: Scene): Work<boolean> {
    const { route } = this;
    const generation = maxBig(source.generation, route.from);
    yield* this.traceTo(generation);
    // It may have ended before the change, which then makes no difference.
    if (route.clamp(generation) < generation) return true;
    const scene = yield* new BoardCopy(source, this.#runners).sceneAt(generation);
    const hasSurvived = isDifferenceIn(scene.pattern, route.differenceAt(generation));
    if (hasSurvived) this.restart(scene);
    return hasSurvived;
  }

  take({ branch, shift }: Fork): void {
    this.#goOnWith(shift.generations === 0n ? branch : shiftBranch(branch, shift));
  }

  /** Notes that the signal has been seen at a generation where the last stage, a flight or a loop, would have it. */
  confirm(generation: bigint): void {
    const last = this.route.stages.at(-1)!;
    if (last.type === "flight") last.to = maxBig(last.to, generation);
    if (last.type === "loop" && last.laps !== null)
      last.laps = maxBig(last.laps, (generation - last.from) / last.lap.generations);
  }

  /** Takes a later scene of the same board, which saves running the copy that far. */
  offer(board: Scene): void {
    this.#board.offer(board);
  }

  #goOnWith(branch: Branch): void {
    const { route } = this;
    const { stages } = route;
    const isReplaced = (stage: Stage): boolean =>
      stage.from > branch.from || (stage.from === branch.from && !stage.next?.includes(branch));
    while (stages.length > 0 && isReplaced(stages.at(-1)!)) stages.pop();
    stages.push(branch);
    route.presumedUntil = null;
    this.#loops = new LoopFinder(route.rule);
  }

  #leave(loop: Loop, branch: Branch): void {
    if (loop.laps === 0n) this.route.stages.pop();
    this.route.stages.push(branch);
  }

  #add(branch: Branch): void {
    const isOver = branch.type === "reaction" && (branch.moments.length === 0 || isEmpty(branch.moments[0]));
    this.route.stages.push((!isOver && this.#loops.add(branch)) || branch);
  }
}
