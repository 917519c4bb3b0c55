/** Chooses what a GIF shows: how many generations, from when, in what box, and how its camera moves. */
import { identify } from "../analysis/index.ts";
import { FarlifeError } from "../base/errors.ts";
import { maxBig, minBig } from "../base/numbers.ts";
import { growBox, joinBoxes, type Box } from "../base/box.ts";
import { hasMarks, plainForm } from "../rule/forms.ts";
import { BOUNDARY } from "../rule/states.ts";
import { livePopulation, underRule, type Scene } from "../scene/scene.ts";
import { Slicer } from "../base/slices.ts";
import type { UniverseOptions } from "../universe/options.ts";
import { createUniverse, type Universe } from "../universe/universe.ts";
import { MOST_FRAMES, type PictureOptions } from "./options.ts";

const FRAMES_WITHOUT_LOOP = 100;
/** Enough to see the longest loop come round twice. */
const IDENTIFY_GENERATIONS = 2 * MOST_FRAMES + 96;
/** Identifying is tried on what stays small, or steady in size. On chaos it takes long only to say "unknown". */
const [SMALL_POPULATION, MOST_STEADY_POPULATION] = [2000n, 30_000n];
const WATCHED_GENERATIONS = 512;
const MOST_WARM_UP_PERIODS = 256;

/** After `period` generations the picture is the same again, moved by (dx, dy). */
export interface Cycle {
  readonly period: number;
  readonly dx: number;
  readonly dy: number;
  readonly isGun?: boolean;
}

type Shift = Pick<Cycle, "dx" | "dy">;

/** What bounds the runs that are made to plan a film. */
interface Limits {
  readonly signal?: AbortSignal;
  readonly maxMemoryMiB?: number;
}

export interface Film {
  /** The first frame. */
  readonly scene: Scene;
  /** What the first frame shows, margin included. */
  readonly box: Box;
  readonly frames: number;
  readonly cycle: Cycle | null;
}

/** Runs `work` on a universe of its own, so that the caller's board stays where it is. */
export async function withUniverse<Result>(
  scene: Scene,
  { maxMemoryMiB, history = false }: Pick<UniverseOptions, "maxMemoryMiB" | "history">,
  work: (universe: Universe) => Promise<Result>,
): Promise<Result> {
  const universe = await createUniverse({ ...scene, maxMemoryMiB, history });
  try {
    return await work(universe);
  } finally {
    universe.dispose();
  }
}

/** Runs `scene` until `shift` finds it back as it was, and says by how much it has moved. */
function watch(
  scene: Scene,
  generations: number,
  shift: (universe: Universe) => Shift | null,
  limits: Limits,
): Promise<Cycle | null> {
  return withUniverse(scene, limits, async (universe) => {
    const slicer = new Slicer(limits.signal);
    for (let period = 1; period <= generations; period++) {
      await universe.advance(1, { signal: limits.signal });
      const moved = shift(universe);
      if (moved) return { period, ...moved };
      await slicer.pause();
    }
    return null;
  }).catch((error: unknown) => {
    // What outgrows the ceiling has no period, but the frames that are asked for may still fit.
    if (error instanceof FarlifeError && error.code === "memory") return null;
    throw error;
  });
}

/** The cycle of what shows in `window`, while the whole board runs. */
function cycleInWindow(
  scene: Scene,
  window: Box,
  expectedPeriod: number,
  limits: Limits,
): Promise<Cycle | null> {
  const first = scene.pattern.crop(window);
  const shift = (universe: Universe): Shift | null =>
    universe.snapshot(window).equals(first) ? { dx: 0, dy: 0 } : null;
  return watch(scene, Math.max(expectedPeriod, WATCHED_GENERATIONS), shift, limits);
}

/** Watching finds most oscillators and ships. Guns and long periods take `identify`. */
async function cycleOf(scene: Scene, limits: Limits): Promise<Cycle | null> {
  const { pattern: first, rule } = scene;
  if (!first.bounds) return null;
  const atFirst = livePopulation(scene);
  let [least, most] = [atFirst, atFirst];
  const shift = (universe: Universe): Shift | null => {
    const { population } = universe;
    [least, most] = [minBig(least, population), maxBig(most, population)];
    if (population !== atFirst) return null;
    const [now, then] = [universe.bounds!, first.bounds!];
    // On a bounded board the camera stays put, and a ship has to come all the way round.
    const [dx, dy] = rule.topology ? [0n, 0n] : [now.x - then.x, now.y - then.y];
    return universe.pattern.equals(first.translate(dx, dy)) ? { dx: Number(dx), dy: Number(dy) } : null;
  };
  const watched = await watch(scene, WATCHED_GENERATIONS, shift, limits);
  const isTame = most <= SMALL_POPULATION || (most <= MOST_STEADY_POPULATION && most < 2n * least);
  if (watched || rule.topology || !isTame) return watched;
  // What grows under a rule table seldom comes apart into objects, and `identify` takes minutes to give up on it.
  if (rule.family.kind === "table") return watch(scene, MOST_FRAMES, shift, limits);

  const options = { maxGenerations: IDENTIFY_GENERATIONS, signal: limits.signal };
  const identity = await identify(scene, options);
  const isGun = identity.type === "gun";
  if (!isGun && !("facts" in identity && identity.settledAt === undefined)) return null;
  const { period, dx, dy } = identity;
  return period <= MOST_FRAMES ? { period, dx: dx!, dy: dy!, isGun } : null;
}

/** The box that holds every frame's cells, as seen from a camera that moves with the cycle. */
function sweep(scene: Scene, frames: number, cycle: Cycle | null, limits: Limits): Promise<Box> {
  return withUniverse(scene, limits, async (universe) => {
    const slicer = new Slicer(limits.signal);
    let box = scene.pattern.bounds!;
    for (let frame = 1; frame < frames; frame++) {
      await universe.advance(1, { signal: limits.signal });
      await slicer.pause();
      const { bounds } = universe;
      if (!bounds) break;
      const [dx, dy] = cycle
        ? [(cycle.dx * frame) / cycle.period, (cycle.dy * frame) / cycle.period]
        : [0, 0];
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

/** Marks never repeat behind a ship, so a cycle is looked for in the live cells, unless a mark acts on those. */
function withoutMarks(scene: Scene): Scene {
  const { rule, pattern } = scene;
  return hasMarks(rule) && !pattern.stateCounts.has(BOUNDARY) ? underRule(scene, plainForm(rule)) : scene;
}

/**
 * `inArea` is the board's cells within the area. A `window` (a selection or a view) stays put while the whole
 * board runs behind it, unless what it holds is a ship.
 */
export async function planFilm(
  board: Scene,
  inArea: Scene,
  window: Box | undefined,
  options: PictureOptions & Limits,
): Promise<Film> {
  const limits = { signal: options.signal, maxMemoryMiB: options.maxMemoryMiB };
  const margin = BigInt(options.margin ?? 0);
  const framesFor = (cycle: Cycle | null): number => options.frames ?? cycle?.period ?? FRAMES_WITHOUT_LOOP;
  const unmarked = withoutMarks(inArea);
  const own = await cycleOf(unmarked, limits);
  const warmed = async (scene: Scene, box: Box): Promise<Scene> =>
    own && (own.isGun || hasMarks(scene.rule)) ? warmUp(scene, box, own, limits) : scene;
  const isShip = own !== null && (own.dx !== 0 || own.dy !== 0);

  if (window && !isShip) {
    const box = growBox(window, margin);
    const scene = await warmed(board, box);
    const cycle = await cycleInWindow(scene, box, own?.period ?? 0, limits);
    return { scene, box, frames: framesFor(cycle), cycle };
  }

  const frames = framesFor(own);
  const swept = await sweep(isShip ? unmarked : inArea, Math.min(frames, own?.period ?? frames), own, limits);
  const box = growBox(window ? joinBoxes(window, swept) : swept, margin);
  const scene = await warmed(inArea, box);
  return { scene, box, frames, cycle: own };
}
