/** The board that a picture is taken of. A film runs a copy, so that the caller's board stays where it is. */
import type { Scene } from "../scene/scene.ts";
import { toScene } from "../scene/to-scene.ts";
import { Universe } from "../universe/universe.ts";
import { createUniverse } from "../universe/create.ts";

/** A Universe, or anything else with a scene, which then has no past and so no heat. */
export interface PictureSource {
  readonly scene: Scene;
}

/** What a copy is made from. It holds only values, so the source may run on while a film is made. */
export interface PictureOrigin {
  readonly scene: Scene;
  /** Where a script's generations count from. */
  readonly start: Scene;
  /** @internal The timeline. A film makes its edits again as it passes them, and draws its first trails from it. */
  readonly past?: Universe["saved"];
  readonly maxMemoryMiB?: number;
}

export function originOfPicture(source: PictureSource): PictureOrigin {
  const scene = toScene(source.scene);
  if (!(source instanceof Universe)) return { scene, start: scene };
  const { saved, start, maxMemoryMiB } = source;
  return { scene, start, maxMemoryMiB, past: saved };
}

/** The same source with other cells, and so with no past. */
export const withScene = ({ maxMemoryMiB }: PictureOrigin, scene: Scene): PictureOrigin => ({
  scene,
  start: scene,
  maxMemoryMiB,
});

/** Which generations a copy's trails of heat and age are drawn from. */
export type Trails = "none" | "own run" | "whole past";

/** A copy that can go to `generation` and on from there. */
export async function copyOf(
  origin: PictureOrigin,
  generation: bigint,
  trails: Trails = "none",
): Promise<Universe> {
  const { scene, start, past, maxMemoryMiB } = origin;
  const needsPast = past && (trails === "whole past" || past.course.changes.length > 0);
  const from = generation < scene.generation ? start : scene;
  const copy = await createUniverse({ ...from, maxMemoryMiB, history: needsPast || trails !== "none" });
  if (needsPast) copy.restore(scene, past);
  return copy;
}

/** Runs `work` on a copy, and lets the copy go. */
export async function withCopy<Result>(
  origin: PictureOrigin,
  generation: bigint,
  work: (copy: Universe) => Promise<Result>,
): Promise<Result> {
  const copy = await copyOf(origin, generation);
  try {
    return await work(copy);
  } finally {
    copy.dispose();
  }
}
