/**
 * Undo, rewind and reset, over the tree of stretches in stretch.ts.
 *
 * Undo is a list of steps in the order in which they were made, wherever on the timeline that was. A step keeps the
 * whole timeline from before it, so undoing an edit in the past brings back the future that the edit displaced.
 */
import { maxBig } from "../base/numbers.ts";
import { joinPatches, type Patch } from "../pattern/patch.ts";
import type { Course } from "../scene/past.ts";
import type { Scene } from "../scene/scene.ts";
import { bytesOf, bytesOfPatch, dropCheckpoints, dropOldest, stretchesUnder } from "./budget.ts";
import { addSample, samplesOf } from "./graph.ts";
import {
  changeOf,
  lineOf,
  lineTo,
  routeTo,
  stretchAfter,
  type Beginning,
  type PopulationSample,
  type Route,
  type Stretch,
} from "./stretch.ts";

/** The generations that `goTo` can reach without going anywhere new. */
export interface Timeline {
  readonly start: bigint;
  readonly end: bigint;
  /** The generations at which the board or the rule was changed. */
  readonly edits: readonly bigint[];
  /** At most a thousand or so, in order. */
  readonly samples: readonly PopulationSample[];
}

/** A board in the tree, on the timeline that ends with `tip`. `anchor` is the checkpoint that it follows from. */
export interface Place {
  readonly tip: Stretch;
  readonly stretch: Stretch;
  readonly generation: bigint;
  readonly anchor: Scene;
}

export type Restart = "load" | "reset" | "new info";

interface Step {
  readonly id: number;
  readonly before: Place;
  after: Place;
}

const MAX_STEPS = 4096;
/** After this many patches in a row, an edit is kept as a whole board. */
const LONGEST_ROUTE = 1024;
/** Heat does without what came before a saved board, if that is more generations than this from a checkpoint. */
const LONGEST_APPROACH = 1024n;

export class History {
  /** The budget. Whatever it is, the reset board, the present stretch's beginning and its last checkpoint stay. */
  maxBytes: number;
  #bytesAtMost = 0;
  #charges = 0;
  #line: Stretch[] = [];
  /** Where on the line the board is. */
  #index = 0;
  readonly #steps: Step[] = [];
  /** The steps from this one on were undone. */
  #done = 0;
  #lastId = 0;
  /** Where the last saved board took up its timeline. */
  #resumed: { origin: number; generation: bigint } | null = null;

  constructor(scene: Scene, maxBytes: number) {
    this.maxBytes = maxBytes;
    this.#line = lineOf({ scene }, 0, { isEdited: false });
    this.#fitBudget(scene.generation);
  }

  get present(): Stretch {
    return this.#line[this.#index];
  }

  /** The change that lies ahead on the timeline. */
  get next(): Stretch | undefined {
    return this.#line[this.#index + 1];
  }

  /** Names the step that undo would take back; 0 if there is none. */
  get lastChange(): number {
    return this.#steps[this.#done - 1]?.id ?? 0;
  }

  /** The last stretch of the timeline. */
  get tip(): Stretch {
    return this.#line.at(-1)!;
  }

  /** The timeline, to be saved. `start` is what reset returns to, and so holds the edits of its generation. */
  courseFrom(start: Scene): Course {
    const [root, ...later] = this.#line;
    const isFromStart = root.checkpoints[0].generation === start.generation;
    const kept = later.filter(({ first }) => first > start.generation);
    return {
      start: isFromStart ? start : root.checkpoints[0],
      changes: kept.map((stretch) => ({ generation: stretch.first, change: changeOf(stretch) })),
      done: kept.indexOf(this.present) + 1,
      end: this.tip.end,
    };
  }

  get canRedo(): boolean {
    return this.#done < this.#steps.length;
  }

  /** The first generation of the timeline. */
  get first(): bigint {
    return this.maxBytes === 0 ? this.present.first : this.#line[0].checkpoints[0].generation;
  }

  get timeline(): Timeline {
    const line = this.#line;
    const start = this.first;
    const edits = [...new Set(line.slice(1).map(({ first }) => first))];
    return { start, end: this.tip.end, edits, samples: samplesOf(line, start) };
  }

  #placeAt(generation: bigint): Place {
    const stretch = this.present;
    return { tip: this.tip, stretch, generation, anchor: routeTo(stretch, generation).checkpoint };
  }

  /**
   * Records an edit or a change of rule at `generation`, which displaces the future. `after` gives the changed board,
   * and is seldom called if there is a patch. `merge` joins the edit to the last one's undo.
   */
  edit(generation: bigint, patch: Patch | null, after: () => Scene, merge: boolean): void {
    const version = { isEdited: true };
    const before = this.#placeAt(generation);
    const last = this.#steps.at(-1);
    let parent = this.present;
    const isJoined = merge && !this.canRedo && last?.after.stretch === parent && parent.parent !== null;
    if (isJoined && parent.first === generation && (!patch || parent.patch)) {
      // Nothing can come back to the board between the two edits.
      patch &&= joinPatches(parent.patch!, patch);
      parent = this.#line[--this.#index];
    }
    if (patch && routeTo(parent, generation).changes.length >= LONGEST_ROUTE) patch = null;
    this.#line.length = ++this.#index;
    this.#line.push(stretchAfter(parent, generation, patch ?? after(), version));
    this.#record(isJoined ? null : before, generation);
    this.#charge(patch ? bytesOfPatch(patch) : this.present.checkpoints[0].pattern.byteLength, generation);
  }

  /** Records a new tree, from `generation`. Only a load or clear has a new origin. */
  restart(generation: bigint, beginning: Beginning, cause: Restart): void {
    const before = this.#placeAt(generation);
    const { origin, start } = this.present;
    const { scene, course } = beginning;
    const version = cause === "reset" ? start.version : { isEdited: cause === "new info" };
    this.#line = lineOf(beginning, cause === "load" ? ++this.#lastId : origin, version);
    this.#index = course?.done ?? 0;
    if (course) this.#resumed = { origin: this.present.origin, generation: scene.generation };
    this.#record(before, scene.generation);
    this.#charge(course ? Infinity : scene.pattern.byteLength, scene.generation);
  }

  /** Makes the board at `generation` a step from `before`, or the end of the last step. */
  #record(before: Place | null, generation: bigint): void {
    const after = this.#placeAt(generation);
    if (before) this.#steps.splice(this.#done++, Infinity, { id: ++this.#lastId, before, after });
    else this.#steps.at(-1)!.after = after;
  }

  /** Leaves nothing to undo or redo. */
  forgetSteps(): void {
    this.#steps.length = 0;
    this.#done = 0;
  }

  /** Both give the place to go to with `seek`. */
  undo(): Place {
    return this.#steps[--this.#done].before;
  }

  redo(): Place {
    return this.#steps[this.#done++].after;
  }

  /** The place of `generation`, which is not before the first, on this timeline. */
  placeOf(generation: bigint): Omit<Place, "anchor"> {
    return {
      tip: this.tip,
      stretch: this.#line.findLast(({ first }) => first <= generation)!,
      generation,
    };
  }

  /**
   * Moves to the timeline of `place`, at or before it. Returns the change that takes the board in hand, at generation
   * `now`, there: a patch, a checkpoint, or null if it is on the way already. The caller runs on from there.
   */
  seek({ tip, stretch, generation }: Omit<Place, "anchor">, now: bigint): Patch | Scene | null {
    const { present } = this;
    if (tip !== this.tip) this.#line = lineTo(tip);
    const moveTo = (to: Stretch): void => void (this.#index = this.#line.lastIndexOf(to));
    if (present.patch && present.parent === stretch && present.first === now && generation === now) {
      moveTo(stretch);
      return { remove: present.patch.add, add: present.patch.remove };
    }
    const { from, checkpoint, changes } = routeTo(stretch, generation);
    const way = [from, ...changes];
    const at = way.indexOf(present);
    const isOnTheWay = at >= 0 && now >= checkpoint.generation && now <= (way[at + 1]?.first ?? generation);
    moveTo(isOnTheWay ? present : from);
    return isOnTheWay ? null : checkpoint;
  }

  /** Moves into the next stretch, whose first generation the board has reached, and returns its change. */
  enterNext(): Patch | Scene {
    this.#index++;
    return changeOf(this.present);
  }

  /** Notes that the board has run on to `generation`. A change that it ran past is left to undo and redo. */
  reach(generation: bigint): void {
    if (this.next && generation > this.next.first) this.#line.length = this.#index + 1;
    this.present.end = maxBig(this.present.end, generation);
  }

  /** Keeps a board of the present stretch, so that the generations after it are quick to get back. */
  addCheckpoint(scene: Scene): void {
    const { checkpoints } = this.present;
    const index = checkpoints.findLastIndex((checkpoint) => checkpoint.generation <= scene.generation);
    if (checkpoints[index]?.generation === scene.generation) return;
    checkpoints.splice(index + 1, 0, scene);
    this.#charge(scene.pattern.byteLength, scene.generation);
  }

  sample(generation: bigint, population: () => bigint): void {
    addSample(this.#line, this.#index, generation, population);
  }

  /** How to recompute the generations from `first`, or as far back as is known, to `now`. */
  routeFrom(first: bigint, now: bigint): Route & { readonly first: bigint } {
    first = maxBig(first, this.first);
    const past = this.#line.slice(0, this.#index + 1);
    const index = past.findLastIndex((stretch) => stretch.first <= first);
    const route = routeTo(past[index], first);
    const resumedAt = this.#resumed?.origin === this.present.origin ? this.#resumed.generation : first;
    if (first < resumedAt && resumedAt <= now && first - route.checkpoint.generation > LONGEST_APPROACH)
      return this.routeFrom(resumedAt, now);
    return { ...route, changes: [...route.changes, ...past.slice(index + 1)], first };
  }

  /** Going through all of history costs by its length, so it is done only now and then, or when it may be too heavy. */
  #charge(bytes: number, now: bigint): void {
    this.#bytesAtMost += bytes;
    const isDue = ++this.#charges >= Math.max(32, this.#steps.length / 8);
    if (isDue || this.#bytesAtMost > this.maxBytes) this.#fitBudget(now);
  }

  #fitBudget(now: bigint): void {
    this.#charges = 0;
    const { present } = this;
    const beginning = maxBig(present.first, this.#line[0].checkpoints[0].generation);
    const own = [beginning, maxBig(beginning, present.end)].map((at) => routeTo(present, at).checkpoint);
    for (const tip = this.tip; ;) {
      const places = this.#steps.flatMap(({ before, after }) => [before, after]);
      const stretches = stretchesUnder([tip, ...places.map((place) => place.tip)]);
      const pinned = new Set([...own, ...places.map(({ anchor }) => anchor)]);
      this.#line = lineTo(tip);
      this.#bytesAtMost = bytesOf(stretches);
      const excess = this.#bytesAtMost - this.maxBytes;
      if (dropCheckpoints(stretches, pinned, new Set(this.#line), now, excess)) continue;
      if (excess <= 0 && this.#steps.length <= MAX_STEPS) break;
      if (dropOldest(stretches, pinned)) continue;
      if (this.#done === 0) break;
      this.#done -= this.#steps.splice(0, Math.ceil(this.#done / 16)).length;
    }
    this.#index = this.#line.lastIndexOf(present);
  }
}
