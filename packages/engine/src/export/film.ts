/** Runs a copy of the board along a storyboard's path, and draws each frame. No clock is involved. */
import { Slicer } from "../base/slices.ts";
import { DEFAULT_HEAT_DECAY } from "../universe/heat-trail.ts";
import type { Universe } from "../universe/universe.ts";
import type { Frame } from "./draw/frame.ts";
import type { Renderer } from "./draw/renderer.ts";
import type { PictureOptions } from "./options.ts";
import { copyOf } from "./source.ts";
import type { Storyboard } from "./storyboard.ts";
import { timeKeeper } from "./time-left.ts";

/** A copy of the board that can go to a generation, and that keeps what the look needs. */
export async function boardFor(
  { origin, stage }: Storyboard,
  generation: bigint,
  options: PictureOptions,
): Promise<Universe> {
  const hasTrails = options.heatmap || options.colourBy === "age";
  // The heat of a GIF in whole pixels begins with its first frame.
  const board = await copyOf(
    origin,
    generation,
    !hasTrails ? "none" : stage.layout ? "own run" : "whole past",
  );
  board.showsAges = options.colourBy === "age";
  if (options.heatmap) board.heatDecay = options.heatDecay ?? DEFAULT_HEAT_DECAY;
  return board;
}

export async function* framesOf(
  storyboard: Storyboard,
  renderer: Renderer,
  options: PictureOptions,
): AsyncGenerator<Frame> {
  const { path, frames, firstFrame = 0 } = storyboard;
  const { signal, onProgress } = options;
  const board = await boardFor(storyboard, path.generationAt(firstFrame), options);
  try {
    const slicer = new Slicer(signal);
    const secondsLeft = timeKeeper();
    for (let frame = 0; frame < frames; frame++) {
      const shot = path.shotAt(firstFrame + frame);
      await board.goTo(shot.generation, { signal });
      yield await renderer.draw(board, shot);
      const share = (frame + 1) / frames;
      onProgress?.(share, secondsLeft(share));
      await slicer.pause();
      signal?.throwIfAborted();
    }
  } finally {
    board.dispose();
  }
}
