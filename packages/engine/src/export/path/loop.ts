/** Finds the loop that a film can show: its period, the board to begin with, and the box that holds every phase. */
import { identify, periodOf } from "../../analysis/index.ts";
import { sceneWithoutMarks } from "../../analysis/shapes/live-cells.ts";
import { maxBig, minBig } from "../../base/numbers.ts";
import { growBox, joinBoxes, type Box } from "../../base/box.ts";
import { hasMarks } from "../../rule/rule.ts";
import type { Scene } from "../../scene/scene.ts";
import { Slicer } from "../../base/slices.ts";
import type { Universe } from "../../universe/universe.ts";
import { MOST_GIF_FRAMES } from "../checks.ts";
import { withCopy } from "../source.ts";

/** Enough to see the longest loop come round twice. */
const IDENTIFY_GENERATIONS = 2 * MOST_GIF_FRAMES + 96;
const TAME_POPULATION = { small: 2000n, steady: 30_000n };
const SAMPLE_GENERATIONS = 31;
const WATCHED_GENERATIONS = 512;
const MOST_WARM_UP_PERIODS = 256;

/** After `period` generations the picture is the same again, moved by (dx, dy). */
export interface Cycle {
  readonly period: number;
  readonly dx: number;
  readonly dy: number;
  readonly isGun?: boolean;
}

/** What bounds the runs that are made to plan a film. */
interface Limits {
  readonly signal?: AbortSignal;
  readonly maxMemoryMiB?: number;
}

interface LoopOptions extends Limits {
  readonly margin: bigint;
  /** A film of fewer generations than a period gets a smaller box. */
  readonly generations?: number;
  /** All that shows in a picture of a box, whose shape may be another. */
  shownOf(box: Box): Box;
}

export interface Loop {
  readonly cycle: Cycle;
  /** The first frame. */
  readonly scene: Scene;
  /** What the first frame shows, margin included. */
  readonly box: Box;
}

const withUniverse = <Result>(
  scene: Scene,
  { maxMemoryMiB }: Limits,
  work: (copy: Universe) => Promise<Result>,
): Promise<Result> => withCopy({ scene, start: scene, maxMemoryMiB }, scene.generation, work);

/** Identifying is tried on what stays small, or steady in size. On chaos it takes long only to say "unknown". */
function isTame(scene: Scene, limits: Limits): Promise<boolean> {
  return withUniverse(scene, limits, async (universe) => {
    let least = universe.population;
    let most = least;
    for (
      let done = 0;
      done < WATCHED_GENERATIONS && most <= TAME_POPULATION.steady;
      done += SAMPLE_GENERATIONS
    ) {
      await universe.advance(SAMPLE_GENERATIONS, { signal: limits.signal });
      least = minBig(least, universe.population);
      most = maxBig(most, universe.population);
    }
    return most <= TAME_POPULATION.small || (most <= TAME_POPULATION.steady && most < 2n * least);
  });
}

/** Watching finds most oscillators and ships. Guns and long periods take `identify`. */
async function cycleOf(scene: Scene, limits: Limits): Promise<Cycle | null> {
  const { signal } = limits;
  if (!scene.pattern.bounds) return null;
  const watched = await periodOf(scene, { longest: WATCHED_GENERATIONS, signal });
  if (watched || scene.rule.topology || scene.pattern.population > TAME_POPULATION.steady) return watched;
  if (!(await isTame(scene, limits))) return null;
  // What grows under a rule table seldom comes apart into objects, and `identify` takes minutes to give up on it.
  if (scene.rule.family.kind === "table") return periodOf(scene, { longest: MOST_GIF_FRAMES, signal });

  const identity = await identify(scene, { maxGenerations: IDENTIFY_GENERATIONS, signal });
  const isGun = identity.type === "gun";
  if (!isGun && !("facts" in identity && identity.settledAt === undefined)) return null;
  const { period, dx, dy } = identity;
  return period <= MOST_GIF_FRAMES ? { period, dx: dx!, dy: dy!, isGun } : null;
}

/** The box that holds every frame's cells, as seen from a camera that moves with the cycle. */
function sweep(scene: Scene, frames: number, cycle: Cycle, limits: Limits): Promise<Box> {
  return withUniverse(scene, limits, async (universe) => {
    const slicer = new Slicer(limits.signal);
    let box = scene.pattern.bounds!;
    for (let frame = 1; frame < frames; frame++) {
      await universe.advance(1, { signal: limits.signal });
      await slicer.pause();
      const { bounds } = universe;
      if (!bounds) break;
      const dx = (cycle.dx * frame) / cycle.period;
      const dy = (cycle.dy * frame) / cycle.period;
      for (const round of [Math.floor, Math.ceil]) {
        box = joinBoxes(box, { ...bounds, x: bounds.x - BigInt(round(dx)), y: bounds.y - BigInt(round(dy)) });
      }
    }
    return box;
  });
}

/**
 * Runs until a gun's stream or a ship's trail has reached the edge of the picture, or an oscillator has marked all
 * that it will. From then on the picture repeats. A ship is put back where it began.
 */
function warmUp(scene: Scene, box: Box, { period, dx, dy }: Cycle, limits: Limits): Promise<Scene> {
  return withUniverse(scene, limits, async (universe) => {
    // Part of the way through a period, a moving camera sees further.
    const seen = growBox(box, BigInt(Math.max(Math.abs(dx), Math.abs(dy))));
    let before = scene;
    for (let turns = 1; turns <= MOST_WARM_UP_PERIODS; turns++) {
      await universe.advance(period, { signal: limits.signal });
      const after = { ...universe.scene, pattern: universe.pattern.translate(-dx * turns, -dy * turns) };
      if (after.pattern.crop(seen).equals(before.pattern.crop(seen))) return before;
      before = after;
    }
    return scene;
  });
}

/**
 * `inArea` is the board's cells within the area. A `window` (a selection or a view) stays put while the whole
 * board runs behind it, unless what it holds is a ship.
 */
export async function findLoop(
  board: Scene,
  inArea: Scene,
  window: Box | undefined,
  options: LoopOptions,
): Promise<Loop | null> {
  const { margin, generations = Infinity } = options;
  // Marks never repeat behind a ship, so a cycle is looked for without them.
  const live = { ...inArea, ...sceneWithoutMarks(inArea) };
  const own = await cycleOf(live, options);
  const warmed = async (scene: Scene, box: Box): Promise<Scene> =>
    own && (own.isGun || hasMarks(scene.rule)) ? warmUp(scene, options.shownOf(box), own, options) : scene;
  const isShip = own !== null && (own.dx !== 0 || own.dy !== 0);

  if (window && !isShip) {
    const box = growBox(window, margin);
    const scene = await warmed(board, box);
    const longest = Math.max(own?.period ?? 0, WATCHED_GENERATIONS);
    const cycle = await periodOf(scene, { longest, window: options.shownOf(box), signal: options.signal });
    return cycle && { scene, box, cycle };
  }

  if (!own) return null;
  const swept = await sweep(isShip ? live : inArea, Math.min(generations, own.period), own, options);
  const box = growBox(window ? joinBoxes(window, swept) : swept, margin);
  return { scene: await warmed(inArea, box), box, cycle: own };
}
