/** Runs a copy of the board a little way, and keeps the generations that tell most about its cells. */
import type { Slicer } from "../../base/slices.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import { LEAF_SIDE } from "../../pattern/quadtree.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Driver } from "../../steppers/auto/driver.ts";
import { withoutMarksOrBoundary } from "../shapes/live-cells.ts";

/**
 * The generations to look at, the most telling first. An oscillator is found if its period divides one of them.
 * The first two are always taken: what is the same at both is still.
 */
const GENERATIONS = [4, 3, 30, 1, 46, 6, 12, 8, 2, 60, 5, 10, 7, 14, 16, 24, 20, 18, 22, 26, 28, 32, 36, 44];
const ALWAYS_TAKEN = 2;
export const FARTHEST_LOOK = Math.max(...GENERATIONS);
/** Stepping this many generations costs about as much as keeping one. */
const STEPS_PER_FRAME = 8;

/** The cells at one generation, counted from the present. */
export interface Frame {
  readonly generation: number;
  readonly cells: Pattern;
}

/** The measure of work: the distinct squares of a pattern. */
export function squaresOf({ tree }: Pattern): number {
  return tree.leaves.length / LEAF_SIDE + tree.levels.length;
}

/** As many generations as `budget` pays for, in rising order. Keeping one generation of one square costs 1. */
export function generationsWithin(budget: number, squares: number): number[] {
  let count = GENERATIONS.length;
  const cost = (): number => squares * (count + Math.max(...GENERATIONS.slice(0, count)) / STEPS_PER_FRAME);
  while (count > ALWAYS_TAKEN && cost() > budget) count--;
  return GENERATIONS.slice(0, count).sort((a, b) => a - b);
}

export async function lookAhead(
  board: Driver,
  scene: Scene,
  generations: readonly number[],
  slicer: Slicer,
): Promise<Frame[]> {
  const frames: Frame[] = [];
  board.load(scene);
  for (const generation of generations) {
    await board.runTo(scene.generation + BigInt(generation), slicer);
    frames.push({ generation, cells: withoutMarksOrBoundary(board.scene.pattern, board.rule) });
    await slicer.pause();
  }
  return frames;
}
