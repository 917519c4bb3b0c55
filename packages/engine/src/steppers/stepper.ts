import type { Box } from "../base/box.ts";
import { FarlifeError } from "../base/errors.ts";
import type { Patch } from "../pattern/patch.ts";
import type { Pattern } from "../pattern/pattern.ts";
import type { PixelWindow } from "../raster/draw.ts";
import type { Rule } from "../rule/rule.ts";
import type { Scene } from "../scene/scene.ts";
import type { Threads } from "./threads.ts";

export const ALGORITHMS = ["auto", "cells", "tiles", "hashlife"] as const;
export type Algorithm = (typeof ALGORITHMS)[number];
/** What is really running: `auto` always stands for one of the others. */
export type ActiveAlgorithm = Exclude<Algorithm, "auto">;

export const MIB = 2 ** 20;
/** A kernel that has grown past this is dropped on a load, since its memory cannot shrink. */
export const KEPT_BYTES = 64 * MIB;

/** One way of computing generations. All of them give the same answers. */
export interface Stepper {
  /** The memory that it holds now. */
  readonly byteLength: number;
  /** The length of a jump that is partly done. */
  readonly pending?: bigint;
  /** Whether it has found that the board is islands that repeat, or is about to find out. */
  readonly mayJump?: boolean;
  /** About how many times as fast tiles would be, by sleeping where this steps every cell. */
  readonly tileSpeedUp?: number;
  /** Replaces the board, and perhaps the rule. Cheap enough to call again and again on one stepper. */
  load(scene: Scene): void;
  /**
   * Edits the board in place, at a cost that follows the patch, which has a few thousand leaves at most. It may
   * throw a `FarlifeError` half way, as long as `snapshot` still works: the board is then loaded afresh.
   */
  patch?(patch: Patch): void;
  /**
   * Goes on by up to `generations`, stopping soon after `deadline` (a `performance.now()` time, or Infinity),
   * and returns how many it did. That can be 0 in the middle of a jump, whose work is kept for the next call.
   * It throws only when it has done none, so the board is always a whole, known generation.
   */
  advance(generations: bigint, deadline: number): bigint;
  /** The board now. Given an area, it may leave out cells that lie outside it. */
  snapshot(area?: Box): Pattern;
  /** Quicker ways to what `drawPattern` and `drawStates` make of a snapshot. Null means that there is none. */
  draw?(window: PixelWindow): Uint8Array<ArrayBuffer> | null;
  drawStates?(window: PixelWindow): Uint8Array<ArrayBuffer> | null;
  /** As `livePopulation`. */
  population(): bigint;
  /** The cells that it stepped in the last generation, and those of the box around the board. */
  activity?(): Activity;
  /** From a stepper that jumps: what stepping every generation would have to do, judged by so many samples. */
  sample?(samples: number): Workload;
  /** Stops any helper threads. */
  dispose?(): void;
}

export interface Activity {
  readonly busyCells: number;
  readonly boxCells: number;
}

/** Estimates. A cell is changing if it is neither still nor blinking, and a leaf is 16x16 cells. */
export interface Workload {
  readonly leaves: number;
  /** The leaves of the squares that have changing cells. */
  readonly busyLeaves: number;
  readonly changingCells: number;
}

/** What a stepper may use. */
export interface Resources {
  readonly maxBytes: number;
  readonly threads?: Threads;
}

export type StepperClass = new (resources: Resources) => Stepper;

/** What a stepper can do, known before its code is loaded. auto/kinds.ts lists them all. */
export interface StepperKind {
  /** `hashlife` for one that jumps, and so takes any coordinate. */
  readonly algorithm: ActiveAlgorithm;
  runs(rule: Rule): boolean;
  /** Whether it joins the edges of a bounded board itself. If not, it is given a ring of copied cells each generation. */
  readonly keepsBorder?: boolean;
  /** About the least memory that it needs for a pattern. Left out if that is about the pattern's own. */
  leastBytes?(pattern: Pattern): number;
  code(): Promise<StepperClass>;
}

export function outOfMemory(): FarlifeError {
  return new FarlifeError("memory", "the pattern does not fit under the memory ceiling");
}

/** The board is too wide for a stepper's 32-bit coordinates; one that jumps takes over. */
export class OutOfRange extends FarlifeError {
  constructor() {
    super("limit", "the pattern is too widely spread for this algorithm");
  }
}

/** Steppers with 32-bit coordinates load trees up to this level, and start afresh after this many generations. */
export const NEAR_LEVEL = 30;
export const NEAR_GENERATIONS = 2 ** 28;
