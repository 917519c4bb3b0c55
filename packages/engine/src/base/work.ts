/**
 * Analysis is written once, as generators, and is run in one of two ways: at once, for a script, or in slices that let
 * frames and signals through. A bare `yield` marks a place where it may pause, and `yield*` calls other such work.
 */
import { Slicer } from "./slices.ts";

export type Work<Result> = Generator<void, Result, void>;

export function atOnce<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Rejects with the signal's reason if it is cancelled. */
export async function inSlices<Result>(work: Work<Result>, signal?: AbortSignal): Promise<Result> {
  const slicer = new Slicer(signal);
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    if (slicer.isDue) await slicer.pause();
  }
}
