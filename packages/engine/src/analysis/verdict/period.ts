import type { Box } from "../../base/box.ts";
import { FarlifeError } from "../../base/errors.ts";
import { inSlices, type Work } from "../../base/work.ts";
import { livePopulation, type Scene } from "../../scene/scene.ts";
import { CycleFinder } from "../../steppers/cycle.ts";
import type { Velocity } from "../motion/motion.ts";
import { recurrenceOf } from "../running/recurrence.ts";
import { Runner } from "../running/runner.ts";
import { sceneWithoutMarks } from "../shapes/live-cells.ts";

export interface PeriodOptions {
  /** The longest period that is looked for. */
  readonly longest: number;
  /** Only this part of the board must come back, in its place, while the whole board runs. */
  readonly window?: Box;
  readonly signal?: AbortSignal;
}

function* periodInWindow(scene: Scene, window: Box, longest: number, runner: Runner): Work<Velocity | null> {
  const finder = new CycleFinder({ ...scene, pattern: scene.pattern.crop(window) });
  runner.load(scene);
  for (let period = 1; period <= longest; period++) {
    yield* runner.goOn(runner.generation + 1n);
    const pattern = runner.cellsIn(window);
    const cycle = finder.look(
      runner.generation,
      livePopulation({ pattern, rule: scene.rule }),
      () => pattern,
    );
    if (cycle?.dx === 0n && cycle.dy === 0n) return { period, dx: 0, dy: 0 };
  }
  return null;
}

/** The least period of a board's live cells, if they repeat from now on. It never takes the board apart. */
export async function periodOf(
  board: Scene,
  { longest, window, signal }: PeriodOptions,
): Promise<Velocity | null> {
  const scene = sceneWithoutMarks(board);
  const runner = await Runner.for(scene.rule);
  const work = window
    ? periodInWindow(scene, window, longest, runner)
    : recurrenceOf(scene, BigInt(longest), runner);
  try {
    const velocity = await inSlices(work, signal);
    return velocity && velocity.period <= longest ? velocity : null;
  } catch (error) {
    if (error instanceof FarlifeError && error.code === "memory") return null;
    throw error;
  }
}
