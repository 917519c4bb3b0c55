/**
 * History is a tree of stretches. Each begins with a change that cannot be recomputed (an edit, a new rule, a load)
 * and goes on by the rule alone, so its checkpoints only save time. A load, clear or reset begins a new tree. The
 * way from a root to one stretch is a timeline, on which each stretch holds until the next begins.
 */
import { maxBig } from "../base/numbers.ts";
import { applyPatch, joinPatches, type Patch } from "../pattern/patch.ts";
import type { Course } from "../scene/past.ts";
import type { Scene } from "../scene/scene.ts";

export interface PopulationSample {
  readonly generation: bigint;
  readonly population: bigint;
}

/** Stands for all the changes of one timeline up to a stretch. A reset goes back to the very version of its start. */
export interface Version {
  /** False for a board as it was loaded. */
  readonly isEdited: boolean;
}

/** What reset restores: a board, and the edits made before it ran, which are applied only when it is wanted. */
export type Start = { readonly generation: bigint; readonly version: Version } & (
  | { readonly scene: Scene }
  | { readonly before: Start; readonly patch: Patch }
);

export interface Stretch {
  /** Null at a root, which has a checkpoint. A stretch becomes a root when older history is dropped. */
  parent: Stretch | null;
  readonly first: bigint;
  /** The change to the parent's board. Without one, the first checkpoint is the changed board. */
  readonly patch: Patch | null;
  /** In order. */
  checkpoints: Scene[];
  /** The furthest generation reached. */
  end: bigint;
  samples: PopulationSample[];
  readonly start: Start;
  /** Names the board that was loaded. */
  readonly origin: number;
  readonly version: Version;
}

/** What a tree begins with: a board, what reset returns to, and the timeline that the board had when it was saved. */
export interface Beginning {
  readonly scene: Scene;
  readonly start?: Scene;
  readonly course?: Course;
}

/** How to recompute a board: load `checkpoint`, which is of `from`, and run on through `changes`. */
export interface Route {
  readonly from: Stretch;
  readonly checkpoint: Scene;
  readonly changes: Stretch[];
}

/** The stretch that follows a change to `parent`'s board. */
export function stretchAfter(
  parent: Stretch,
  first: bigint,
  change: Patch | Scene,
  version: Version,
): Stretch {
  const patch = "add" in change ? change : null;
  const checkpoints = "add" in change ? [] : [change];
  const edited = patch ? { before: parent.start, patch } : { scene: checkpoints[0] };
  const start = first === parent.start.generation ? { generation: first, version, ...edited } : parent.start;
  return {
    parent,
    first,
    patch,
    checkpoints,
    end: first,
    samples: [],
    start,
    origin: parent.origin,
    version,
  };
}

/** A new tree's one timeline, with the board as a checkpoint on it. `version` is that of the start. */
export function lineOf(
  { scene, start = scene, course }: Beginning,
  origin: number,
  version: Version,
): Stretch[] {
  const { start: from, changes, done } = course ?? { start: scene, changes: [], done: 0 };
  const line: Stretch[] = [
    {
      parent: null,
      first: from.generation,
      patch: null,
      checkpoints: [from],
      end: from.generation,
      samples: [],
      start: { generation: start.generation, version, scene: start },
      origin,
      // Between the two there may have been edits.
      version: from === start ? version : { ...version },
    },
  ];
  for (const { generation, change } of changes) {
    const parent = line.at(-1)!;
    parent.end = generation;
    line.push(stretchAfter(parent, generation, change, { ...version }));
  }
  const present = line[done];
  if (present.checkpoints[0]?.generation !== scene.generation) present.checkpoints.push(scene);
  present.end = maxBig(present.end, scene.generation);
  const tip = line.at(-1)!;
  tip.end = maxBig(tip.end, course?.end ?? 0n);
  return line;
}

/** The change that begins a stretch: a patch, or else the whole changed board. */
export const changeOf = ({ patch, checkpoints }: Stretch): Patch | Scene => patch ?? checkpoints[0];

export function lineTo(tip: Stretch): Stretch[] {
  const line = [];
  for (let stretch: Stretch | null = tip; stretch; stretch = stretch.parent) line.push(stretch);
  return line.reverse();
}

export function routeTo(stretch: Stretch, generation: bigint): Route {
  for (const changes = []; ; stretch = stretch.parent!) {
    const checkpoint = stretch.checkpoints.findLast((scene) => scene.generation <= generation);
    if (checkpoint) return { from: stretch, checkpoint, changes: changes.reverse() };
    changes.push(stretch);
    generation = stretch.first;
  }
}

export function sceneOfStart(start: Start): Scene {
  let patch: Patch | undefined;
  for (; "patch" in start; start = start.before)
    patch = patch ? joinPatches(start.patch, patch) : start.patch;
  return patch ? { ...start.scene, pattern: applyPatch(start.scene.pattern, patch) } : start.scene;
}
