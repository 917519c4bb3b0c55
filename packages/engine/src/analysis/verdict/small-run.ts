/**
 * The short way to the fate of a small pattern, which a census and a search both take first.
 *
 * The pattern runs on a small board while its population is sampled. Whenever that looks steady, the cells are checked
 * for being ash, or on a bounded board for having come round. The population only says when a check is worth trying: the verdict is the check's, and is certain.
 */
import type { Work } from "../../base/work.ts";
import type { Topology } from "../../rule/rule.ts";
import type { Scene } from "../../scene/scene.ts";
import { CycleFinder } from "../../steppers/cycle.ts";
import { steadyRhythmOf } from "../growth/rhythms.ts";
import { lcm, splitIntoLaps } from "../motion/motion.ts";
import { ashOf } from "../objects/ash.ts";
import { settlingGeneration } from "../objects/settle.ts";
import type { Simulator, SmallScene } from "../running/simulator.ts";
import { OUTGROWN, type SmallBoard } from "../running/small-board.ts";
import { cellsOfObjects, type BoardObject } from "../shapes/board-object.ts";
import { countCells, isSameList } from "../shapes/cell-list.ts";
import { phaseOf } from "../shapes/orbit.ts";

/** Why a run has stopped. After `regular` it can go on. */
export type Stop =
  | { readonly type: "settled"; readonly objects: readonly BoardObject[] }
  /** A bounded board is back as it was `period` generations ago, which may be several of its own periods. */
  | { readonly type: "repeating"; readonly period: number }
  /** The population repeats or grows steadily, but the cells are not plain ash. */
  | { readonly type: "regular" }
  /** It has reached the limit on generations or on cells. */
  | { readonly type: "limit" }
  | { readonly type: "outgrown" };

export interface RunLimits {
  readonly generations: number;
  readonly cells: number;
  /** The caller will not ask when it settled if that is sooner than this. */
  readonly datedFrom?: number;
}

/** The generations between two samples: a multiple of the periods of nearly all ash. */
const SAMPLE = 12;
/** The same for a bounded board that is only waiting for its ships to come round. */
const LONG_SAMPLE = 120;
const GLIDER_PERIOD = 4;
const FLAT_SAMPLES = 4;
const SHORTEST_SWING = 8;
const FIRST_GROWTH_CHECK = 256;
const SAMPLES_BETWEEN_PAUSES = 16;
const SAMPLES_BETWEEN_SAVES = 64;
/** The longest period that is looked for. Each check that explains nothing moves on to the next. */
const MAX_PERIODS = [32, 160, 840];
/** On a board of many cells the longer periods are cut short, to keep to about this many cells stepped. */
const CHECK_WORK = 2 ** 15;
/** A board is called regular once all those periods have been tried, or it has had this many passes. */
const MAX_PASSES = 8;

/** The least and greatest population in a stretch, as one number. */
function spreadOf(populations: readonly number[], from: number, to: number): number {
  let least = Infinity;
  let most = 0;
  for (let i = from; i < to; i++) {
    least = Math.min(least, populations[i]);
    most = Math.max(most, populations[i]);
  }
  return least * 2 ** 24 + most;
}

function isFlat(populations: readonly number[]): boolean {
  const last = populations.length - 1;
  for (let back = 1; back < FLAT_SAMPLES; back++)
    if (back > last || populations[last - back] !== populations[last]) return false;
  return true;
}

/** Whether the population has just been flat, or has swung between the same two ends twice running. */
function looksSteady(populations: readonly number[]): boolean {
  const end = populations.length;
  if (isFlat(populations)) return true;
  if (end % SHORTEST_SWING !== 0 || end < 2 * SHORTEST_SWING) return false;
  const span = Math.max(SHORTEST_SWING, end >> 3);
  return spreadOf(populations, end - span, end) === spreadOf(populations, end - 2 * span, end - span);
}

/** The objects' population at any number of generations after `start`. */
function populationOfObjects(objects: readonly BoardObject[], start: bigint): (elapsed: number) => number {
  const firstPhases = objects.map(
    ({ orbit, generation }) => splitIntoLaps(start - generation, orbit.period)[1],
  );
  return (elapsed) =>
    objects.reduce(
      (sum, { orbit }, i) => sum + countCells(phaseOf(orbit, (firstPhases[i] + elapsed) % orbit.period)),
      0,
    );
}

/** One pattern on a small board, which nothing else may use while the run lasts. */
export class SmallRun {
  /** The generations from the start to where the run has stopped. */
  elapsed = 0;
  readonly #start: SmallScene;
  readonly #simulator: Simulator;
  readonly #board: SmallBoard;
  readonly #populations: number[];
  /** The checks that found objects about to pass each other, and those that explained nothing. */
  #passes = 0;
  #failures = 0;
  #nextCheck = 0;
  /** Earlier boards, from which a rewind can start. The first is the start. */
  readonly #saved: SmallScene[];

  /** The cells of `start` may be in any order. */
  constructor(start: SmallScene, simulator: Simulator, board = simulator.board) {
    this.#start = start;
    this.#simulator = simulator;
    this.#board = board;
    this.#saved = [start];
    this.#populations = [this.#restartAt(start)];
  }

  #restartAt({ cells, generation }: SmallScene): number {
    this.#board.load(cells, this.#simulator.physics.parityOf(generation));
    this.elapsed = Number(generation - this.#start.generation);
    return this.#board.advance(0);
  }

  #advance(generations: number): number {
    this.elapsed += generations;
    return this.#board.advance(generations);
  }

  get scene(): SmallScene {
    const { origin, generation } = this.#start;
    return { cells: this.#board.cells(), origin, generation: generation + BigInt(this.elapsed) };
  }

  /** The same, with its cells in their places. */
  get wholeScene(): Scene {
    const { origin, generation } = this.#start;
    const pattern = this.#board.pattern().translate(...origin);
    return { pattern, rule: this.#simulator.rule, generation: generation + BigInt(this.elapsed) };
  }

  get population(): number {
    return this.#populations.at(-1)!;
  }

  /** Whether the population repeats, or grows linearly. */
  get isRegular(): boolean {
    return looksSteady(this.#populations) || (steadyRhythmOf(this.#populations)?.order ?? 2) < 2;
  }

  /** Only the latest two are kept beside the start, since ash is recognised soon after it has formed. */
  #save(): void {
    if (this.#saved.push(this.scene) > 3) this.#saved.splice(1, 1);
  }

  *goOn(limits: RunLimits): Work<Stop> {
    const populations = this.#populations;
    const { topology } = this.#simulator.rule;
    const savesFrom = topology ? Infinity : (limits.datedFrom ?? 0) - SAMPLE * SAMPLES_BETWEEN_SAVES;
    while (this.elapsed < limits.generations && this.population <= limits.cells) {
      const population = this.#advance(SAMPLE);
      if (population === OUTGROWN) return { type: "outgrown" };
      const samples = populations.push(population) - 1;
      if (this.elapsed >= this.#nextCheck && looksSteady(populations)) {
        const stop = yield* topology
          ? this.#checkForCycle(topology, limits.generations)
          : this.#checkForAsh();
        if (stop) return stop;
      }
      const hasDoubled = samples >= FIRST_GROWTH_CHECK && (samples & (samples - 1)) === 0;
      if (hasDoubled && steadyRhythmOf(populations)?.order === 1) return { type: "regular" };
      if (samples % SAMPLES_BETWEEN_SAVES === 0 && this.elapsed > savesFrom) this.#save();
      if (samples % SAMPLES_BETWEEN_PAUSES === 0) yield;
    }
    return { type: "limit" };
  }

  /**
   * Runs a bounded board on to see whether it comes back. Still ash does so at once, and gliders after whole laps of the
   * board. It gives up when a flat population changes, or once it has waited several laps and as long again as before.
   */
  *#checkForCycle({ width, height }: Topology, limit: number): Work<Stop | null> {
    const finder = new CycleFinder(this.wholeScene);
    const { elapsed: start, population: first } = this;
    const wasFlat = isFlat(this.#populations);
    const lap = GLIDER_PERIOD * lcm(width || 1, height || 1);
    const end = Math.min(limit, 2 * start + 3 * Math.max(lap, LONG_SAMPLE));
    while (this.elapsed < end) {
      const waited = this.elapsed - start;
      const stride =
        waited === 0 ? SAMPLE : Math.min(LONG_SAMPLE - (waited % LONG_SAMPLE), lap - (waited % lap));
      const population = this.#advance(stride);
      if (population === OUTGROWN) return { type: "outgrown" };
      const generation = this.#start.generation + BigInt(this.elapsed);
      const cycle = finder.look(generation, BigInt(population), () => this.#board.pattern());
      if (cycle) return { type: "repeating", period: Number(cycle.period) };
      if ((waited + stride) % SAMPLE === 0) {
        this.#populations.push(population);
        if (wasFlat && population !== first) break;
      }
      yield;
    }
    return null;
  }

  *#checkForAsh(): Work<Stop | null> {
    const wanted = MAX_PERIODS[Math.min(this.#failures, MAX_PERIODS.length - 1)];
    const maxPeriod = Math.max(MAX_PERIODS[0], Math.min(wanted, CHECK_WORK / this.population));
    const ash = yield* ashOf(this.scene, maxPeriod, this.#simulator.physics);
    if (ash.type === "settled") return ash;
    const isPassing = ash.type === "passing";
    const tries = isPassing ? ++this.#passes : ++this.#failures;
    const backOff = Math.min(SAMPLE * 2 ** tries, this.elapsed / 2);
    this.#nextCheck = this.elapsed + (isPassing && tries < MAX_PASSES ? ash.wait : backOff);
    return tries === (isPassing ? MAX_PASSES : MAX_PERIODS.length) ? { type: "regular" } : null;
  }

  /** For a run that has settled into `objects`: goes back to the first generation from which it was only those. */
  *rewindToSettling(objects: readonly BoardObject[]): Work<void> {
    const { origin, generation: start } = this.#start;
    const { physics } = this.#simulator;
    const end = this.elapsed;
    const expectedAt = populationOfObjects(objects, start);
    const lastWrongSample = this.#populations.findLastIndex((count, i) => count !== expectedAt(i * SAMPLE));
    const isObjects = (): boolean =>
      this.#advance(0) === expectedAt(this.elapsed) &&
      isSameList(this.#board.cells(), cellsOfObjects(objects, start + BigInt(this.elapsed), origin));

    const from = start + BigInt(Math.max(0, lastWrongSample) * SAMPLE);
    this.#restartAt(this.#saved.findLast(({ generation }) => generation <= from)!);
    const firstMatchFrom = (generation: bigint): Work<bigint> =>
      this.#runUntil(isObjects, Number(generation - start), end);
    yield* settlingGeneration(objects, [from, start + BigInt(end)], firstMatchFrom, physics);
  }

  /** Runs to `from`, and then a generation at a time until `test` passes or it is at `end`. Both count from the start. */
  *#runUntil(test: () => boolean, from: number, end: number): Work<bigint> {
    while (this.elapsed < from) {
      this.#advance(Math.min(from - this.elapsed, SAMPLE * SAMPLES_BETWEEN_PAUSES));
      yield;
    }
    while (this.elapsed < end && !test()) {
      this.#advance(1);
      yield;
    }
    return this.#start.generation + BigInt(this.elapsed);
  }
}
