import { toBox, type Box } from "../base/box.ts";
import { FarlifeError } from "../base/errors.ts";
import { toCount, type Integer } from "../base/numbers.ts";
import { checkArguments, checkOptions } from "../base/options.ts";
import { showValue } from "../base/text.ts";
import type { Past } from "../scene/past.ts";
import { applyPatch, type Patch } from "../pattern/patch.ts";
import { checkPattern, checkState, Pattern, type Cell, type StateCell } from "../pattern/pattern.ts";
import type { PixelWindow } from "../raster/draw.ts";
import { lendRule, ownRule } from "../rule/lend.ts";
import { sameRule, type Rule } from "../rule/rule.ts";
import {
  checkScene,
  underRule,
  withinBoard,
  type PatternInfo,
  type Scene,
  type SceneInput,
} from "../scene/scene.ts";
import { DEFAULT_MAX_MEMORY_MIB } from "../steppers/auto/create.ts";
import { MIB, type ActiveAlgorithm, type Algorithm, type Resources } from "../steppers/stepper.ts";
import type { Threads } from "../steppers/threads.ts";
import { Clock } from "./clock.ts";
import { History, type Restart, type Timeline } from "./history.ts";
import {
  ADVANCE_OPTIONS,
  checkAlgorithm,
  checkCeiling,
  checkUniverseOptions,
  EDIT_OPTIONS,
  type AdvanceOptions,
  type EditOptions,
  type UniverseOptions,
} from "./options.ts";
import { ScriptedBoard } from "../steppers/auto/scripted-board.ts";
import { changeOf, sceneOfStart, type Beginning, type Start, type Stretch } from "./stretch.ts";
import type { ReplayOptions } from "./trail-painter.ts";
import { Trails } from "./trails.ts";

/** The parts of the memory ceiling that go to the history, and to replaying heat or ages. */
const HISTORY_SHARE = 1 / 4;
const TRAIL_SHARE = 1 / 8;

/** The timeline marks only the first pastes of a script that goes on pasting. */
const MOST_PASTE_TICKS = 200;

/** For a program that always has its rules parsed, and so need not load the parser. */
function parsedRule(rule: Rule | string): Rule {
  if (typeof rule === "string") throw new TypeError("this universe takes no rule as text");
  return ownRule(rule);
}

/** A board that can be edited, advanced, rewound, measured and drawn. Make one with `createUniverse`. */
export class Universe {
  readonly #board: ScriptedBoard;
  readonly #readRule: typeof parsedRule;
  readonly #history: History;
  readonly #clock: Clock;
  readonly #keepsHistory: boolean;
  readonly #threads: Threads | undefined;
  #algorithm: Algorithm;
  #maxMemoryMiB: number;
  readonly #trails: Trails;
  #start: { of: Start; scene: Scene } | null = null;
  /** False until the edits that are being merged have changed something. */
  #mayMerge = false;

  /** @internal */
  constructor(options: UniverseOptions, readRule = parsedRule) {
    this.#readRule = readRule;
    const { pattern = Pattern.empty, rule, generation, info } = checkUniverseOptions(options);
    const scene = this.#admit({ pattern, rule, generation, info });
    this.#algorithm = checkAlgorithm(options.algorithm ?? "auto");
    this.#maxMemoryMiB = checkCeiling(options.maxMemoryMiB ?? DEFAULT_MAX_MEMORY_MIB);
    this.#keepsHistory = options.history ?? true;
    this.#threads = options.threads;
    this.#board = new ScriptedBoard(this.#algorithm, this.#resources);
    this.#board.load(scene);
    this.#history = new History(scene, this.#historyBytes);
    this.#clock = new Clock(this.#board, this.#history);
    this.#trails = new Trails(this, this.#history);
  }

  #admit(scene: SceneInput): Scene {
    return withinBoard(checkScene(scene, this.#readRule));
  }

  /** Finite even where the ceiling is not, so that it can be shared out. */
  get #maxBytes(): number {
    return Math.min(this.#maxMemoryMiB * MIB, Number.MAX_SAFE_INTEGER);
  }

  get #historyBytes(): number {
    return this.#keepsHistory ? this.#maxBytes * HISTORY_SHARE : 0;
  }

  get #resources(): Resources {
    return { maxBytes: this.#maxBytes - this.#historyBytes, threads: this.#threads };
  }

  get generation(): bigint {
    return this.#board.generation;
  }

  /** The cells that are not in state 0; under History and Super, only the live ones. */
  get population(): bigint {
    return this.#board.population();
  }

  /** How many cells are in each state but 0, under a rule of more than two states. */
  get states(): Record<number, bigint> | undefined {
    return this.rule.states > 2 ? Object.fromEntries(this.pattern.stateCounts) : undefined;
  }

  /** The smallest box around the live cells, or null if there are none. */
  get bounds(): Box | null {
    return this.pattern.bounds;
  }

  get rule(): Rule {
    return lendRule(this.#board.rule);
  }

  /** @internal Unlike `scene.info`, it takes no snapshot. */
  get info(): PatternInfo | undefined {
    return this.#board.info;
  }

  get pattern(): Pattern {
    return this.#board.scene.pattern;
  }

  get scene(): Scene {
    return { ...this.#board.scene, rule: this.rule };
  }

  /** @internal What `reset` returns to. */
  get start(): Scene {
    const { start } = this.#history.present;
    if (start.generation === this.generation) return this.#board.scene;
    if (this.#start?.of !== start) this.#start = { of: start, scene: sceneOfStart(start) };
    return this.#start.scene;
  }

  /** @internal Changes whenever the board does, other than by the rule. */
  get revision(): number {
    return this.#clock.revision + this.#board.pastes;
  }

  /** @internal Names the loaded board: new on a load or clear, kept by edits and reset, restored by undo and redo. */
  get origin(): number {
    return this.#history.present.origin;
  }

  /** @internal Names the change that undo would take back; 0 if there is none. */
  get lastChange(): number {
    return this.#history.lastChange;
  }

  /** @internal The last stretch of the timeline, and the one that the board is in. */
  get stretches(): { readonly tip: Stretch; readonly present: Stretch } {
    const { tip, present } = this.#history;
    return { tip, present };
  }

  /** @internal All that `restore` needs to bring back the board and its timeline. */
  get saved(): Required<Beginning> {
    const { scene, start } = this;
    return { scene, start, course: this.#history.courseFrom(start) };
  }

  /** @internal */
  get timeline(): Timeline {
    const { timeline } = this.#history;
    const pastes = this.#board.pasteTimes(timeline.start, timeline.end, MOST_PASTE_TICKS);
    if (pastes.length === 0) return timeline;
    return {
      ...timeline,
      edits: [...new Set([...timeline.edits, ...pastes])].sort((a, b) => (a < b ? -1 : 1)),
    };
  }

  /** If a script has pasted since `from`: the earliest board at hand that nothing has changed since. */
  #boardAfterPastes(from: bigint): Scene | null {
    const hasPasted = (since: bigint): boolean =>
      this.#board.pasteTimes(since, this.generation, 1).length > 0;
    if (!hasPasted(from)) return null;
    const { checkpoints } = this.#history.present;
    return (
      checkpoints.find(({ generation }) => generation <= this.generation && !hasPasted(generation)) ??
      this.scene
    );
  }

  /** @internal The timeline up to the present, for replaying it elsewhere. It starts after any script's last paste. */
  get past(): Past {
    const { checkpoint, changes } = this.#history.routeFrom(0n, 0n);
    const afterPastes = this.#boardAfterPastes(checkpoint.generation);
    if (afterPastes) return { start: afterPastes, changes: [] };
    return {
      start: checkpoint,
      changes: changes.map((stretch) => ({ generation: stretch.first, change: changeOf(stretch) })),
    };
  }

  /** @internal The earliest board at hand from which the present one follows by the rule alone. */
  get source(): Scene {
    const { first, checkpoints } = this.#history.present;
    const afterPastes = this.#boardAfterPastes(first);
    if (afterPastes) return afterPastes;
    const { checkpoint, changes } = this.#history.routeFrom(first, first);
    if (checkpoint.generation < first || changes.some(({ patch }) => !patch))
      return checkpoints.find(({ generation }) => generation <= this.generation) ?? this.scene;
    const pattern = changes.reduce((cells, { patch }) => applyPatch(cells, patch!), checkpoint.pattern);
    return { ...checkpoint, pattern };
  }

  get algorithm(): Algorithm {
    return this.#algorithm;
  }

  set algorithm(algorithm: Algorithm) {
    if (algorithm === this.#algorithm) return;
    this.#algorithm = checkAlgorithm(algorithm);
    this.#board.configure(this.#algorithm, this.#resources);
  }

  /** The stepper at work: the choice of `auto`, or `hashlife` if the board is too wide for the one asked for. */
  get activeAlgorithm(): ActiveAlgorithm {
    return this.#board.algorithm;
  }

  get maxMemoryMiB(): number {
    return this.#maxMemoryMiB;
  }

  set maxMemoryMiB(mebibytes: number) {
    if (mebibytes === this.#maxMemoryMiB) return;
    this.#maxMemoryMiB = checkCeiling(mebibytes);
    this.#history.maxBytes = this.#historyBytes;
    this.#board.configure(this.#algorithm, this.#resources);
  }

  /**
   * Goes on by `generations`, in slices between which the board can be read and edited. However it ends, it
   * leaves a whole generation. It rejects with an AbortError if it is cancelled, or if another advance, a load,
   * an undo or the like takes over.
   */
  async advance(generations: Integer, options: AdvanceOptions = {}): Promise<void> {
    checkArguments(arguments, 2, "advance");
    const target = toCount(
      this.generation + toCount(generations, "the number of generations"),
      "the generation",
    );
    checkOptions(options, ADVANCE_OPTIONS, "advance");
    await this.#clock.advance(target, options);
  }

  /** Goes forward, as `advance` does, or back as far as the history reaches. Edits on the way are kept. */
  async goTo(generation: Integer, options: AdvanceOptions = {}): Promise<void> {
    checkArguments(arguments, 2, "goTo");
    const target = toCount(generation, "the generation");
    const { first } = this.#history;
    checkOptions(options, ADVANCE_OPTIONS, "goTo");
    if (target < first)
      throw new FarlifeError("input", `generation ${target} is before the history, which starts at ${first}`);
    await this.#clock.goTo(target, options);
  }

  /** Replaces the cells by what `change` makes of them. It drops the future; the past stays as it was. */
  edit(change: (pattern: Pattern) => Pattern, options: EditOptions = {}): void {
    checkArguments(arguments, 2, "edit");
    if (typeof change !== "function")
      throw new FarlifeError("input", `edit takes a function of the pattern, not ${showValue(change)}`);
    const { merge } = checkOptions(options, EDIT_OPTIONS, "edit");
    this.#mayMerge &&= !!merge;
    const before = this.#board.scene;
    const after = this.#admit({ ...before, pattern: checkPattern(change(before.pattern)) });
    if (after.pattern !== before.pattern && !after.pattern.equals(before.pattern)) this.#change(after, true);
  }

  /** Sets cells alive, dead, or to a state. A cell that is given as `[x, y, state]` is set alive in that state. */
  setCells(
    cells: Iterable<Cell<Integer> | StateCell<Integer>>,
    alive: boolean | number = true,
    options?: EditOptions,
  ): void {
    checkArguments(arguments, 3, "setCells");
    const given = Pattern.fromCells(cells);
    const state = checkState(typeof alive === "boolean" ? Number(alive) : alive);
    if (state === 0) this.patch({ clear: given }, options);
    else this.patch({ cells: state === 1 ? given : given.mapStates(() => state) }, options);
  }

  /** @internal Clears a box or some cells, and then sets `cells`. It costs by the area of those, not by the board. */
  patch(
    { clear, cells = Pattern.empty }: { clear?: Box | Pattern; cells?: Pattern },
    options: EditOptions = {},
  ): void {
    const { merge } = checkOptions(options, EDIT_OPTIONS, "setCells");
    this.#mayMerge &&= !!merge;
    const add = this.#admit({ pattern: cells, rule: this.rule }).pattern;
    const touched = add.union(
      clear instanceof Pattern ? clear : clear ? this.snapshot(clear) : Pattern.empty,
    );
    const remove = touched.bounds ? this.#board.snapshot(touched.bounds).intersect(touched) : touched;
    if (!remove.equals(add)) this.#change({ remove, add }, true);
  }

  /** Cells that fit the new rule's board are moved onto it. Otherwise it returns how many were dropped. */
  setRule(rule: Rule | string): bigint {
    checkArguments(arguments, 1, "setRule");
    const converted = underRule(this.#board.scene, this.#readRule(rule));
    if (sameRule(converted.rule, this.rule)) return 0n;
    const after = withinBoard(converted);
    this.#change(after, false);
    return converted.pattern.population - after.pattern.population;
  }

  #change(change: Patch | Scene, isEdit: boolean): void {
    const patch = "add" in change ? change : null;
    const merge = isEdit && this.#mayMerge;
    // Where the whole board comes cheap, undo is spared computing it again.
    if (!merge && (!patch || this.#board.isSmall)) this.#history.addCheckpoint(this.#board.scene);
    this.#board.apply(change, isEdit);
    this.#history.edit(this.generation, patch, () => this.#board.scene, merge);
    this.#mayMerge ||= isEdit;
    this.#clock.noteChange();
  }

  /** Starts a new timeline, and returns how many cells lay outside the board. */
  load(scene: SceneInput): bigint {
    checkArguments(arguments, 1, "load");
    return this.restore(scene, {});
  }

  /** @internal As `load`, with the rest of what `saved` gave. */
  restore(scene: SceneInput, { start, course }: Omit<Beginning, "scene">): bigint {
    const after = this.#admit(scene);
    const hasPast = start && (course || start.generation < after.generation);
    this.#restart({ scene: after, ...(hasPast && { start, course }) }, "load");
    return scene.pattern.population - after.pattern.population;
  }

  #restart(beginning: Beginning, cause: Restart): void {
    this.#mayMerge = false;
    const before = this.#board.scene;
    this.#board.load(beginning.scene);
    this.#history.addCheckpoint(before);
    this.#history.restart(before.generation, beginning, cause);
    this.#clock.stop();
    this.#clock.noteChange();
  }

  /** @internal Gives the whole timeline another name, author and comments, as a step that can be undone. */
  setInfo(info: PatternInfo): void {
    const { scene, start, course } = this.saved;
    const withInfo = (board: Scene): Scene => checkScene({ ...board, info }, this.#readRule);
    const newStart = withInfo(start);
    const changes = course.changes.map(({ generation, change }) => ({
      generation,
      change: "add" in change ? change : withInfo(change),
    }));
    const newCourse = {
      ...course,
      start: course.start === start ? newStart : withInfo(course.start),
      changes,
    };
    this.#restart({ scene: withInfo(scene), start: newStart, course: newCourse }, "new info");
  }

  /** An empty board at generation 0, under the same rule. */
  clear(): void {
    checkArguments(arguments, 0, "clear");
    this.load({ pattern: Pattern.empty, rule: this.rule, generation: 0n });
  }

  /** Back to the board as it was loaded, with all that was drawn on it before it ran. */
  reset(): void {
    checkArguments(arguments, 0, "reset");
    const { start } = this;
    if (start.generation === this.generation) this.#clock.stop();
    else this.#restart({ scene: start }, "reset");
  }

  get canUndo(): boolean {
    return this.lastChange !== 0;
  }

  get canRedo(): boolean {
    return this.#history.canRedo;
  }

  /** Restores the board and generation from just before the latest edit, load, clear or reset, if there is one. */
  undo(): void {
    checkArguments(arguments, 0, "undo");
    if (!this.canUndo) return;
    this.#clock.returnTo(this.#history.undo());
  }

  redo(): void {
    checkArguments(arguments, 0, "redo");
    if (!this.canRedo) return;
    this.#clock.returnTo(this.#history.redo());
  }

  /** @internal */
  forgetHistory(): void {
    this.#history.forgetSteps();
    this.#clock.noteChange();
  }

  /** The cells in `area`, at a cost that follows the area, or the whole board. */
  snapshot(area?: Box<Integer>): Pattern {
    checkArguments(arguments, 1, "snapshot");
    return area ? this.#board.snapshot(toBox(area)).crop(area) : this.pattern;
  }

  /** @internal One byte a pixel: see `drawPattern`. */
  draw(window: PixelWindow): Uint8Array<ArrayBuffer> {
    return this.#board.draw(window);
  }

  /** @internal One byte a pixel: see `drawStates`. */
  drawStates(window: PixelWindow): Uint8Array<ArrayBuffer> {
    return this.#board.drawStates(window);
  }

  /** @internal The cells in `area`, and perhaps others. It is quicker than `snapshot`, and is what `draw` draws. */
  cellsAround(area: Box): Pattern {
    return this.#board.snapshot(area);
  }

  /** @internal Null while heat is off, which costs nothing. */
  get heatDecay(): number | null {
    return this.#trails.heatDecay;
  }

  /** @internal */
  set heatDecay(decay: number | null) {
    this.#trails.heatDecay = decay;
    this.#clock.trail = this.#trails.length;
  }

  /** @internal Set before a run, it keeps the recent past at hand for `drawAges`. */
  set showsAges(isShown: boolean) {
    this.#trails.showsAges = isShown;
    this.#clock.trail = this.#trails.length;
  }

  /** @internal One byte of heat a pixel, or null if heat is off or the window would take too much work. */
  drawHeat(window: PixelWindow, options?: ReplayOptions): Promise<Uint8Array<ArrayBuffer> | null> {
    return this.#trails.draw("heat", window, this.#maxBytes * TRAIL_SHARE, options);
  }

  /** @internal The age of each pixel's youngest live cell, or null if the window would take too much work. */
  drawAges(window: PixelWindow, options?: ReplayOptions): Promise<Uint8Array<ArrayBuffer> | null> {
    return this.#trails.draw("age", window, this.#maxBytes * TRAIL_SHARE, options);
  }

  /** @internal Lets the steppers' memory go until the board next runs. */
  rest(): void {
    if (this.#board.byteLength > 0) this.#board.configure(this.#algorithm, this.#resources);
  }

  /** Stops any advance, and lets the helper threads and the steppers' memory go. Its cells go with them. */
  dispose(): void {
    this.#clock.stop();
    this.#board.dispose();
  }
}
