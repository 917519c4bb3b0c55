import { FarlifeError } from "../base/errors.ts";
import { checkOptions, type OptionTypes } from "../base/options.ts";
import { Pattern } from "../pattern/pattern.ts";
import type { SceneInput } from "../scene/scene.ts";
import { ALGORITHMS, type Algorithm } from "../steppers/stepper.ts";
import type { Threads } from "../steppers/threads.ts";
import { showValue } from "../base/text.ts";

/** A scene will do. With no pattern, the board is empty. */
export interface UniverseOptions extends Partial<SceneInput> {
  /** "auto" by default. */
  readonly algorithm?: Algorithm;
  /** One ceiling for the steppers and the history; 1024 by default. */
  readonly maxMemoryMiB?: number;
  /** False keeps no checkpoints: there is no undo, and a rewind starts again from the last change. */
  readonly history?: boolean;
  readonly threads?: Threads;
}

export interface AdvanceOptions {
  readonly signal?: AbortSignal;
  /** Called between slices of the work, about 60 times a second. */
  readonly onProgress?: (generation: bigint) => void;
  /** After a rewind, makes the later edits again on the way, where `advance` would leave them behind. */
  readonly replay?: boolean;
}

export interface EditOptions {
  /** Joins this edit to the one before it, so that one undo takes back both. */
  readonly merge?: boolean;
}

const UNIVERSE_OPTIONS: OptionTypes<UniverseOptions> = {
  pattern: "any",
  rule: "any",
  generation: "any",
  info: "any",
  algorithm: "any",
  maxMemoryMiB: "any",
  history: "boolean",
  threads: "any",
};
export const ADVANCE_OPTIONS: OptionTypes<AdvanceOptions> = {
  signal: "signal",
  onProgress: "function",
  replay: "boolean",
};
export const EDIT_OPTIONS: OptionTypes<EditOptions> = { merge: "boolean" };

/** Every option may be left out, so anything else that was passed would otherwise give an empty board. */
export function checkUniverseOptions(options: UniverseOptions): UniverseOptions {
  const isOptions =
    typeof options === "object" &&
    options !== null &&
    ![Pattern, Promise, Array].some((type) => options instanceof type) &&
    ("pattern" in options || !("scene" in options));
  if (!isOptions)
    throw new FarlifeError("input", "createUniverse takes a scene, or options such as { pattern, rule }");
  const { threads } = options;
  if (threads !== undefined && !(threads?.count >= 1 && typeof threads.start === "function"))
    throw new FarlifeError("input", "threads must be { count, start }, with a count of at least 1");
  return checkOptions(options, UNIVERSE_OPTIONS, "createUniverse");
}

export function checkAlgorithm(algorithm: Algorithm): Algorithm {
  if (ALGORITHMS.includes(algorithm)) return algorithm;
  throw new FarlifeError(
    "input",
    `the algorithm must be one of ${ALGORITHMS.join(", ")}, not ${showValue(algorithm)}`,
  );
}

export function checkCeiling(mebibytes: number): number {
  if (typeof mebibytes === "number" && mebibytes > 0) return mebibytes;
  throw new FarlifeError(
    "input",
    `the memory ceiling must be a positive number of MiB, not ${showValue(mebibytes)}`,
  );
}
