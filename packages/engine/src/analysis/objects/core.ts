import { growBox, joinBoxes, overlapOfBoxes, type Box } from "../../base/box.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import type { Scene } from "../../scene/scene.ts";
import { pathOf, patternOfObjects, type BoardObject } from "../shapes/board-object.ts";
import { createLab, type Lab } from "../running/lab.ts";
import { unmarked } from "../shapes/live-cells.ts";
import { AT_REST, distinctVelocities, isMoving } from "../motion/motion.ts";
import { pathsCross } from "../motion/paths.ts";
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
async function peelShips(scene: Scene, lab: Lab): Promise<Pattern> {
  let rest = scene.pattern;
  for (let peeling = 0; peeling < MAX_PEELINGS; peeling++) {
    const pattern = await samplesOfRim(rest, 128, 2 ** 12, lab.slicer);
    const rim = await surveyOf({ ...scene, pattern }, EFFORT, lab);
    const velocities = distinctVelocities(rim.objects.map(({ orbit }) => orbit).filter(isMoving));
    if (velocities.length === 0) break;
    for (const { period, dx, dy } of velocities) {
      const later = await lab.runner.run(scene, scene.generation + BigInt(period));
      rest = rest.subtract(later.pattern.translate(-dx, -dy));
    }
  }
  return rest;
}

async function coreOfHugeBoard(scene: Scene, lab: Lab): Promise<Box> {
  const { pattern, generation } = scene;
  const rest = await peelShips(scene, lab);
  if (rest === pattern || !rest.bounds) return pattern.bounds!;
  // Peeling also takes a few cells of the core that happen to fit, so those nearby are judged again, one by one.
  const nearby = pattern.crop(growBox(rest.bounds, 128n));
  if (nearby.population > MAX_SURVEYED_CELLS)
    return overlapOfBoxes(growBox(rest.bounds, 4n), pattern.bounds!)!;
  const { ships } = await surveyOf({ ...scene, pattern: nearby }, EFFORT, lab);
  const fringe = nearby.subtract(patternOfObjects(ships, generation)).crop(growBox(rest.bounds, 16n));
  return joinBoxes(rest.bounds, fringe.bounds ?? rest.bounds);
}

/**
 * The box around everything but the escaped ships, or null for an empty board. Where there are only ships, and
 * on a bounded board, which nothing escapes, it is the whole pattern's box.
 */
export async function coreOf(
  board: Scene,
  options: { readonly signal?: AbortSignal } = {},
): Promise<Box | null> {
  const scene = unmarked(board);
  const lab = createLab(scene.rule, options.signal);
  if (scene.rule.topology) return scene.pattern.bounds;
  if (scene.pattern.population > MAX_SURVEYED_CELLS) return coreOfHugeBoard(scene, lab);
  return splitOffEscapedShips(scene, (await surveyOf(scene, EFFORT, lab)).objects).core.bounds;
}
