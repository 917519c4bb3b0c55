/** The signal that a camera follows. */
import { courseOf, pickShip, positionAt, sizeOf } from "../../analysis/index.ts";
import { FarlifeError } from "../../base/errors.ts";
import type { Cell } from "../../pattern/pattern.ts";
import type { BoardPoint } from "../../raster/camera.ts";
import type { Scene } from "../../scene/scene.ts";

export interface Followed {
  /** The longer side of the ship, in cells. */
  readonly size: number;
  /** Its middle. */
  pointAt(generation: bigint): BoardPoint;
  /** The corners of its way so far. */
  routeTo(generation: bigint): BoardPoint[];
}

/** Follows the ship that has a cell on the first of `scenes` where one does. */
export async function followShip(
  scenes: readonly Scene[],
  cell: Cell,
  signal?: AbortSignal,
): Promise<Followed> {
  for (const scene of scenes) {
    const ship = await pickShip(scene, { cell, generation: scene.generation, tolerance: 0n }, signal);
    if (!ship) continue;
    const pointAt = (generation: bigint): BoardPoint => positionAt(courseOf(ship), generation);
    return {
      size: sizeOf(ship),
      pointAt,
      routeTo: (generation) => [pointAt(scene.generation), pointAt(generation)],
    };
  }
  throw new FarlifeError("input", `there is no ship at (${cell[0]}, ${cell[1]}) to follow`);
}
