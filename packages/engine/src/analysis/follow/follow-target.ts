/** A closer look at what the camera has begun to follow, which may be only a part of something. */
import type { Cell } from "../../pattern/pattern.ts";
import type { Scene } from "../../scene/scene.ts";
import { velocityOfIdentity } from "../verdict/describe.ts";
import { identifyAt } from "../verdict/identify-at.ts";
import { identify } from "../verdict/identify.ts";
import type { Identity } from "../verdict/types.ts";
import { withSimulator } from "../running/simulator.ts";
import { unmarked } from "../shapes/live-cells.ts";
import { isMoving, isSameVelocity, type Velocity } from "../motion/motion.ts";
import { recurrenceOf } from "../running/recurrence.ts";
import { LEAST_GIANT } from "./ships.ts";

const LONGEST_PERIOD = 1024n;
const MAX_GENERATIONS = 8000;
/** Growth that sets in later than this may be of an engine that is not there yet. */
const SOON = 1024n;

/** What the board is, if it is one giant ship. */
export async function giantShipOf(board: Scene, signal?: AbortSignal): Promise<Identity | null> {
  const scene = unmarked(board);
  if (scene.pattern.population < LEAST_GIANT) return null;
  const velocity = await withSimulator(scene.rule, signal, ({ runner }) =>
    recurrenceOf(scene, LONGEST_PERIOD, runner),
  );
  return velocity && isMoving(velocity) ? identify(scene, { period: velocity.period, signal }) : null;
}

/** The ship or engine at work near a cell, if there is one. `seen` is a velocity that it was seen to have. */
export async function engineAt(
  scene: Scene,
  cell: Cell,
  tolerance: bigint,
  seen: Velocity | null,
  signal?: AbortSignal,
): Promise<Identity | null> {
  const found = await identifyAt(scene, cell, tolerance, { maxGenerations: MAX_GENERATIONS, signal });
  const velocity = found && velocityOfIdentity(found.identity);
  if (!velocity) return null;
  const { identity } = found;
  const from = "growth" in identity ? identity.growth.from : "facts" in identity && identity.settledAt;
  const isThere = seen ? isSameVelocity(seen, velocity) : !from || from - scene.generation <= SOON;
  return isThere ? identity : null;
}
