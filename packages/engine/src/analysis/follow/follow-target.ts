/** A closer look at what the camera has begun to follow, which may be only a part of something. */
import type { Work } from "../../base/work.ts";
import { withTopology } from "../../rule/forms.ts";
import { shadowOf } from "../motion/paths.ts";
import type { Runner } from "../running/runner.ts";
import type { Cell } from "../../pattern/pattern.ts";
import type { Scene } from "../../scene/scene.ts";
import { velocityOfIdentity } from "../verdict/describe.ts";
import { identifyAt } from "../verdict/identify-at.ts";
import { identify } from "../verdict/identify.ts";
import type { Identity } from "../verdict/types.ts";
import { withSimulator } from "../running/simulator.ts";
import { sceneWithoutMarks } from "../shapes/live-cells.ts";
import { isMoving, isSameVelocity, type Velocity } from "../motion/motion.ts";
import { recurrenceOf } from "../running/recurrence.ts";
import { LEAST_GIANT } from "./ships.ts";

const LONGEST_PERIOD = 1024n;
const MAX_GENERATIONS = 8000;
/** Growth that sets in later than this may be of an engine that is not there yet. */
const SOON = 1024n;
const FRONT_WATCHED = 256;

/** What the board is, if it is one giant ship. */
export async function giantShipOf(board: Scene, signal?: AbortSignal): Promise<Identity | null> {
  const scene = sceneWithoutMarks(board);
  if (scene.pattern.population < LEAST_GIANT) return null;
  const velocity = await withSimulator(scene.rule, signal, ({ runner }) =>
    recurrenceOf(scene, LONGEST_PERIOD, runner),
  );
  return velocity && isMoving(velocity) ? identify(scene, { period: velocity.period, signal }) : null;
}

/** Whether the front of a pattern already moves at this velocity, whatever goes on behind it. */
function* leadsAt({ period, dx, dy }: Velocity, start: Scene, runner: Runner): Work<boolean> {
  const frontOf = ({ pattern }: Scene): bigint | undefined =>
    pattern.bounds ? shadowOf(pattern.bounds, BigInt(dx), BigInt(dy))[1] : undefined;
  const laps = BigInt(Math.ceil(FRONT_WATCHED / period));
  const first = yield* runner.run(start, start.generation + BigInt(period));
  const later = yield* runner.run(first, first.generation + laps * BigInt(period));
  const from = frontOf(first);
  return from !== undefined && frontOf(later) === from + laps * BigInt(dx * dx + dy * dy);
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
  if (seen) return isSameVelocity(seen, velocity) ? identity : null;
  if (!from || from - scene.generation <= SOON) return identity;
  const alone = sceneWithoutMarks({ ...scene, pattern: found.pattern, rule: withTopology(scene.rule, null) });
  return (await withSimulator(alone.rule, signal, ({ runner }) => leadsAt(velocity, alone, runner)))
    ? identity
    : null;
}
