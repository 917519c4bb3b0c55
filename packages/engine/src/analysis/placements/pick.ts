/** The cells that a person means by pointing at one: an object, a part at work in a stream, or a gun with its stream. */
import { overlapOfBoxes } from "../../base/box.ts";
import { maxBig, minBig } from "../../base/numbers.ts";
import type { Work } from "../../base/work.ts";
import { Pattern, type Cell } from "../../pattern/pattern.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Growth } from "../growth/growth.ts";
import { isMoving } from "../motion/motion.ts";
import { clustersOf } from "../running/clusters.ts";
import { smallSceneOf, withSimulator, type Simulator } from "../running/simulator.ts";
import { patternOfObjects } from "../shapes/board-object.ts";
import { listCells } from "../shapes/cell-list.ts";
import { sceneWithoutMarks } from "../shapes/live-cells.ts";
import { cellNear } from "../shapes/samples.ts";
import { identifyAt } from "../verdict/identify-at.ts";
import { BRIEF_LOOK, type Identity } from "../verdict/types.ts";
import { looseObjectsOf, patternOfSmall } from "./ending.ts";
import { steadyGrowthOf } from "./guns.ts";
import { LEAST_MACHINE } from "./trials.ts";

/** A machine is cut into parts that are this far apart, and then farther, until one of them is a gun. */
const GAPS = [12, 24, 48];
const MOST_PARTS = 12;
/** A stream is picked as far as it gets in this many generations. */
const LONGEST_STREAM = 2n ** 17n;
const SLOWEST_PACE = 12n;

/** The gun, and those of the ships that it could have sent out which are on the board. */
function* withStream(gun: Scene, growth: Growth, board: Pattern, simulator: Simulator): Work<Pattern> {
  const { x, y, width, height } = board.bounds!;
  const laps = minBig(LONGEST_STREAM, maxBig(width, height) * SLOWEST_PACE) / BigInt(growth.period) + 1n;
  const later = yield* simulator.evolve(gun, laps * BigInt(growth.period));
  const sent = later.translate(-laps * BigInt(growth.dx ?? 0), -laps * BigInt(growth.dy ?? 0));
  const origin: Cell = [gun.pattern.bounds!.x, gun.pattern.bounds!.y];
  const ships = clustersOf(listCells(sent.crop({ x, y, width, height }), origin), simulator.physics.reach);
  const present = ships.filter((cells) => {
    for (let i = 0; i < cells.length; i += 3)
      if (!board.has(origin[0] + BigInt(cells[i]), origin[1] + BigInt(cells[i + 1]))) return false;
    return true;
  });
  return gun.pattern.union(patternOfSmall({ cells: present.flat(), origin }));
}

/** `family` is all that has to do with the cell: perhaps a gun, its stream and whatever that runs into. */
function* partAt(
  family: Scene,
  identity: Identity,
  cell: Cell,
  board: Pattern,
  simulator: Simulator,
): Work<Pattern> {
  const growth = "growth" in identity && identity.growth.order === 1 ? identity.growth : null;
  const whole = function* (): Work<Pattern> {
    return growth ? yield* withStream(family, growth, board, simulator) : family.pattern;
  };
  const small = smallSceneOf(family);
  // The ships in a puffer or a rake are its escorts.
  if (!small || growth?.dx || growth?.dy) return yield* whole();

  const { origin, generation } = small;
  const loose = yield* looseObjectsOf(small, simulator);
  const ships = loose
    .filter(({ orbit }) => isMoving(orbit))
    .map((ship) => patternOfObjects([ship], generation));
  const fixed = listCells(family.pattern.subtract(Pattern.empty.union(...ships)), origin);
  const withShipsInside = (part: Pattern): Pattern =>
    part.union(...ships.filter((ship) => overlapOfBoxes(ship.bounds!, part.bounds!)));
  const isLoop =
    identity.type === "oscillator" && (!identity.lifespan || identity.period >= LEAST_MACHINE.period);
  const mayHoldGun = growth !== null || isLoop || identity.type === "unknown";
  for (const gap of GAPS) {
    const parts = clustersOf(fixed, gap).map((cells) => withShipsInside(patternOfSmall({ cells, origin })));
    const own = parts.find((part) => part.has(...cell));
    if (!own) return ships.find((ship) => ship.has(...cell))!;
    if (!mayHoldGun) return own;
    if (parts.length > MOST_PARTS) continue;
    const gun = { ...family, pattern: own };
    const ownGrowth = yield* steadyGrowthOf(gun, simulator);
    if (ownGrowth) return yield* withStream(gun, ownGrowth, board, simulator);
    for (const pattern of parts)
      if (pattern !== own && (yield* steadyGrowthOf({ ...family, pattern }, simulator))) return own;
  }
  return yield* whole();
}

/** The live cells of the thing nearest to `aim`. Null if there is nothing within `tolerance`. */
export async function pickObject(
  board: Scene,
  aim: Cell,
  tolerance: bigint,
  signal?: AbortSignal,
): Promise<Pattern | null> {
  const scene = sceneWithoutMarks(board);
  const cell = cellNear(scene.pattern, aim, tolerance);
  const finding = cell && (await identifyAt(scene, cell, 0n, { ...BRIEF_LOOK, signal }));
  if (!finding) return null;
  const { identity, pattern } = finding;
  const isPlain = (identity.type === "still life" || identity.type === "spaceship") && !identity.lifespan;
  if (isPlain || scene.rule.topology) return pattern;
  return withSimulator(scene.rule, signal, (simulator) =>
    partAt({ ...scene, pattern }, identity, cell, scene.pattern, simulator),
  );
}
