import { growBox, joinBoxes, overlapOfBoxes, type Box } from "../../base/box.ts";
import { inSlices, type Work } from "../../base/work.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import type { Scene } from "../../scene/scene.ts";
import { AT_REST, distinctVelocities, isMoving } from "../motion/motion.ts";
import { pathsCross } from "../motion/paths.ts";
import { loadPhysics } from "../running/load-physics.ts";
import type { Physics } from "../running/physics.ts";
import { Runner } from "../running/runner.ts";
import { pathOf, patternOfObjects, type BoardObject } from "../shapes/board-object.ts";
import { sceneWithoutMarks } from "../shapes/live-cells.ts";
import { samplesOfRim } from "../shapes/samples.ts";
import { surveyOf, type Effort } from "./survey.ts";

/** Long enough for the slow ships of Life, such as Corderships, to come round twice. */
const EFFORT: Effort = { generations: 512, work: 2 ** 23 };
/** A board with more cells has its ships taken away by the stream, not one by one. */
const MAX_SURVEYED_CELLS = 2 ** 17;
const MAX_PEELINGS = 8;

/** A ship has escaped if it is outside the box of all that is not a ship, and will never enter it. */
export function splitOffEscapedShips(
  { pattern, generation }: Scene,
  objects: readonly BoardObject[],
): { core: Pattern; escaped: BoardObject[] } {
  const ships = objects.filter(({ orbit }) => isMoving(orbit));
  const box = ships.length > 0 && pattern.subtract(patternOfObjects(ships, generation)).bounds;
  if (!box) return { core: pattern, escaped: [] };
  const escaped = ships.filter((ship) => !pathsCross(pathOf(ship, generation), { box, velocity: AT_REST }));
  return { core: pattern.subtract(patternOfObjects(escaped, generation)), escaped };
}

/** Takes away every cell that moves as some ship on the rim does. It costs by structure, so 10^30 gliders are few. */
function* peelShips(scene: Scene, physics: Physics, runner: Runner): Work<Pattern> {
  let rest = scene.pattern;
  for (let peeling = 0; peeling < MAX_PEELINGS; peeling++) {
    const pattern = yield* samplesOfRim(rest, 128, 2 ** 12);
    const rim = yield* surveyOf({ ...scene, pattern }, EFFORT, physics);
    const velocities = distinctVelocities(rim.objects.map(({ orbit }) => orbit).filter(isMoving));
    if (velocities.length === 0) break;
    for (const { period, dx, dy } of velocities) {
      const later = yield* runner.run(scene, scene.generation + BigInt(period));
      rest = rest.subtract(later.pattern.translate(-dx, -dy));
    }
  }
  return rest;
}

function* coreOfHugeBoard(scene: Scene, physics: Physics, runner: Runner): Work<Box> {
  const { pattern, generation } = scene;
  const rest = yield* peelShips(scene, physics, runner);
  if (rest === pattern || !rest.bounds) return pattern.bounds!;
  // Peeling also takes a few cells of the core that happen to fit, so those nearby are judged again, one by one.
  const nearby = pattern.crop(growBox(rest.bounds, 128n));
  if (nearby.population > MAX_SURVEYED_CELLS)
    return overlapOfBoxes(growBox(rest.bounds, 4n), pattern.bounds!)!;
  const { ships } = yield* surveyOf({ ...scene, pattern: nearby }, EFFORT, physics);
  const fringe = nearby.subtract(patternOfObjects(ships, generation)).crop(growBox(rest.bounds, 16n));
  return joinBoxes(rest.bounds, fringe.bounds ?? rest.bounds);
}

/**
 * The box around everything but the escaped ships, or null for an empty board. Where there are only ships, and
 * on a bounded board, which nothing escapes, it is the whole pattern's box.
 */
export async function coreOf(
  board: Scene,
  { signal }: { readonly signal?: AbortSignal } = {},
): Promise<Box | null> {
  const scene = sceneWithoutMarks(board);
  const { pattern, rule } = scene;
  if (rule.topology) return pattern.bounds;
  const physics = await loadPhysics(rule);
  if (pattern.population > MAX_SURVEYED_CELLS)
    return inSlices(coreOfHugeBoard(scene, physics, await Runner.for(rule)), signal);
  const { objects } = await inSlices(surveyOf(scene, EFFORT, physics), signal);
  return splitOffEscapedShips(scene, objects).core.bounds;
}
