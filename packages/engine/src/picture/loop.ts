/** Chooses what a GIF shows: how many generations, from when, in what box, and how its camera moves. */
import { identify } from "../analysis/index.ts";
import { growBox, joinBoxes, type Box } from "../pattern/box.ts";
import type { Scene } from "../scene.ts";
import { createUniverse, type Universe } from "../universe.ts";
import { MOST_FRAMES, type PictureOptions } from "./options.ts";

const FRAMES_WITHOUT_LOOP = 100;
/** Enough to see the longest loop come round twice. */
const IDENTIFY_GENERATIONS = 2 * MOST_FRAMES + 96;
/** A larger pattern would keep the user waiting for an answer that is nearly always "unknown". */
const MOST_IDENTIFIED_CELLS = 100_000n;
const MOST_WATCHED_GENERATIONS = 512;
const MOST_WARM_UP_PERIODS = 256;

/** After `period` generations the picture is the same again, moved by (dx, dy). */
export interface Cycle {
  readonly period: number;
  readonly dx: number;
  readonly dy: number;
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
  history: boolean,
  work: (universe: Universe) => Promise<Result>,
): Promise<Result> {
  const universe = await createUniverse({ ...scene, history });
  try {
    return await work(universe);
  } finally {
    universe.dispose();
  }
}

async function identifyCycle(
  scene: Scene,
  signal?: AbortSignal,
): Promise<(Cycle & { isGun: boolean }) | null> {
  if (scene.rule.topology || scene.pattern.population > MOST_IDENTIFIED_CELLS) return null;
  const { kind, period, dx, dy, settledAt } = await identify(scene, {
    maxGenerations: IDENTIFY_GENERATIONS,
    signal,
  });
  const isGun = kind === "gun";
  return period !== null && period <= MOST_FRAMES && (isGun || settledAt === undefined)
    ? { period, dx, dy, isGun }
    : null;
}

/** For what cannot be identified alone: watches `area`, or the whole board, until it looks as it did at first. */
function watchForCycle(scene: Scene, area: Box | undefined, signal?: AbortSignal): Promise<Cycle | null> {
  return withUniverse(scene, false, async (universe) => {
    const first = universe.snapshot(area);
    for (let period = 1; period <= MOST_WATCHED_GENERATIONS; period++) {
      await universe.advance(1, { signal });
      if (universe.snapshot(area).equals(first)) return { period, dx: 0, dy: 0 };
    }
    return null;
  });
}

/** The box that holds every frame's cells, as seen from a camera that moves with the cycle. */
function sweep(scene: Scene, frames: number, cycle: Cycle | null, signal?: AbortSignal): Promise<Box> {
  return withUniverse(scene, false, async (universe) => {
    let box = scene.pattern.bounds!;
    for (let frame = 1; frame < frames; frame++) {
      await universe.advance(1, { signal });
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

/** Runs a gun until its stream has reached the edge of the picture, from when on the picture repeats. */
function warmUp(scene: Scene, box: Box, period: number, signal?: AbortSignal): Promise<Scene> {
  return withUniverse(scene, false, async (universe) => {
    for (let i = 0; i < MOST_WARM_UP_PERIODS; i++) {
      const before = universe.scene;
      await universe.advance(period, { signal });
      if (universe.snapshot(box).equals(before.pattern.crop(box))) return before;
    }
    return scene;
  });
}

/**
 * `inArea` is the board's cells within the area. A `window` (a selection or a view) stays put while the whole
 * board runs behind it, unless what it holds is a ship.
 */
export async function planFilm(
  board: Scene,
  inArea: Scene,
  window: Box | undefined,
  options: PictureOptions,
): Promise<Film> {
  const { signal } = options;
  const margin = BigInt(options.margin ?? 0);
  const framesFor = (cycle: Cycle | null): number => options.frames ?? cycle?.period ?? FRAMES_WITHOUT_LOOP;
  const identified = await identifyCycle(inArea, signal);
  const isShip = identified !== null && (identified.dx !== 0 || identified.dy !== 0);

  if (window && !isShip) {
    const box = growBox(window, margin);
    const scene = identified?.isGun ? await warmUp(board, box, identified.period, signal) : board;
    const cycle = identified?.isGun ? identified : await watchForCycle(scene, box, signal);
    return { scene, box, frames: framesFor(cycle), cycle };
  }

  const cycle = board.rule.topology ? await watchForCycle(inArea, undefined, signal) : identified;
  const frames = framesFor(cycle);
  const swept = await sweep(inArea, Math.min(frames, cycle?.period ?? frames), cycle, signal);
  const box = growBox(window ? joinBoxes(window, swept) : swept, margin);
  const scene = identified?.isGun ? await warmUp(inArea, box, identified.period, signal) : inArea;
  return { scene, box, frames, cycle };
}
