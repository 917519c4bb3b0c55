/** Moves each object in some cells along its own path, back or forward in time, as if it were alone. */
import { minBig } from "../../base/numbers.ts";
import type { Work } from "../../base/work.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import type { Scene } from "../../scene/scene.ts";
import { isMoving, splitIntoLaps } from "../motion/motion.ts";
import { clustersOf } from "../running/clusters.ts";
import type { Physics } from "../running/physics.ts";
import { recurrenceOf } from "../running/recurrence.ts";
import { withSimulator, type Simulator } from "../running/simulator.ts";
import { patternOfObjects, type BoardObject } from "../shapes/board-object.ts";
import { countCells, type CellList } from "../shapes/cell-list.ts";
import { Chart } from "../shapes/chart.ts";

const LONGEST_PERIOD = 512;
/** What does not repeat is cut into clusters at each of these reaches in turn. A Cordership has wide gaps inside. */
const REACHES = [48, 18, 6, 3, 2, 1];
const MOST_SPLIT_CELLS = 50_000;
/** Ships that are moved together meet within this many generations, or hardly ever. */
const MOST_CHECKED = 4096n;

export interface Moved {
  /** The cells that repeat, as they were and as they are now. Any others belong to no object. */
  readonly before: Pattern;
  readonly after: Pattern;
  /** Run together, the objects would not get from the earlier places to the later. */
  readonly wouldMeet: boolean;
}

/** The largest parts of the scene that each repeat alone, however soon they would meet the rest. */
function* repeatingPartsOf({ pattern, generation }: Scene, physics: Physics): Work<BoardObject[]> {
  const chart = yield* Chart.of(pattern);
  const objects: BoardObject[] = [];
  function* study(cells: CellList): Work<boolean> {
    const orbit = yield* physics.orbitOf(
      cells,
      physics.parityOf(generation),
      LONGEST_PERIOD,
      8 * countCells(cells) + 100,
    );
    if (orbit)
      objects.push({ orbit, x: chart.x.toBoard(cells[0]), y: chart.y.toBoard(cells[1]), generation });
    return orbit !== null;
  }
  let unexplained = [chart.cells];
  for (const reach of REACHES) {
    const left: CellList[] = [];
    for (const cells of unexplained) {
      const clusters = clustersOf(cells, reach * physics.rule.range);
      for (const cluster of clusters)
        if (clusters.length === 1 || !(yield* study(cluster))) left.push(cluster);
    }
    unexplained = left;
  }
  return objects;
}

function* move(scene: Scene, generations: bigint, { runner, physics }: Simulator): Work<Moved | null> {
  const { pattern, generation } = scene;
  const whole = yield* recurrenceOf(scene, BigInt(LONGEST_PERIOD), runner);
  if (whole) {
    // Going back is going forward to the right phase, and then moving by whole periods.
    const [laps, phase] = splitIntoLaps(generations, whole.period);
    const later = yield* runner.run(scene, generation + BigInt(phase));
    const after = later.pattern.translate(laps * BigInt(whole.dx), laps * BigInt(whole.dy));
    return isMoving(whole) || whole.period > 1 ? { before: pattern, after, wouldMeet: false } : null;
  }
  const objects = pattern.population <= MOST_SPLIT_CELLS ? yield* repeatingPartsOf(scene, physics) : [];
  if (!objects.some(({ orbit }) => isMoving(orbit))) return null;
  const after = (time: bigint): Pattern => patternOfObjects(objects, generation + time);
  const span = minBig(generations < 0n ? -generations : generations, MOST_CHECKED);
  const from = generations < 0n ? -span : 0n;
  const together = yield* runner.run({ ...scene, pattern: after(from) }, generation + span);
  return {
    before: after(0n),
    after: after(generations),
    wouldMeet: !together.pattern.equals(after(from + span)),
  };
}

/**
 * For live cells on an open board. Null if they neither oscillate as a whole nor have a ship among them. Under a background that flashes, `generations`
 * must be even.
 */
export function moveObjects(scene: Scene, generations: bigint, signal?: AbortSignal): Promise<Moved | null> {
  return withSimulator(scene.rule, signal, (simulator) => move(scene, generations, simulator));
}
