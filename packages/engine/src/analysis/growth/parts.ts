/** Tells the engines on a growing board, each with all that it has sent out, from the ash around them. */
import { maxBig } from "../../base/numbers.ts";
import type { Work } from "../../base/work.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import type { Scene } from "../../scene/scene.ts";
import { isSameVelocity } from "../motion/motion.ts";
import { surveyOf, WORK } from "../objects/survey.ts";
import { clusterBoxesOf } from "../running/clusters.ts";
import type { Simulator } from "../running/simulator.ts";
import { isObjectIn, patternOfObjects, type BoardObject } from "../shapes/board-object.ts";
import { studyGrowth, type GrowingThing } from "./growth.ts";
import { PopulationRecord } from "./law.ts";
import type { Motions } from "./motions.ts";

interface Engine {
  readonly thing: GrowingThing;
  readonly pattern: Pattern;
}

/** Activity this far apart is tried as separate engines. */
const GAP = 32n;
const MAX_ENGINES = 16;
const MAX_CELLS = 2 ** 17;
/** An engine on its own gets this many generations, and this many periods of the whole, to show its law. */
const LEAST_RUN = 4096;
const PERIODS_RUN = 4;
const LONGEST_RUN = 2 ** 16;

function* engineOf(start: Scene, period: number, simulator: Simulator): Work<Engine | null> {
  const record = new PopulationRecord(start, simulator);
  for (
    let length = 256;
    record.populations.length < Math.min(LEAST_RUN + PERIODS_RUN * period, LONGEST_RUN);
    length *= 2
  ) {
    yield* record.extend(BigInt(length));
    const law = yield* record.law();
    const study = law && (yield* studyGrowth(start, record, law, simulator));
    if (study) return { thing: study.thing, pattern: start.pattern };
    if (record.scene.pattern.population > MAX_CELLS) break;
  }
  return null;
}

/** The cells that a scene gains in `generations`, which are a whole number of its periods. */
function* gainOf(scene: Scene, from: bigint, generations: bigint, { runner }: Simulator): Work<bigint> {
  const steady = yield* runner.run(scene, maxBig(from, scene.generation));
  return (
    (yield* runner.run(steady, steady.generation + generations)).pattern.population -
    steady.pattern.population
  );
}

export function* partsOfGrowingBoard(
  scene: Scene,
  thing: GrowingThing,
  motions: Motions | null,
  simulator: Simulator,
): Work<{ ash: BoardObject[]; engines: Engine[] }> {
  const { pattern, generation, rule } = scene;
  if (!motions || rule.topology || pattern.population > MAX_CELLS)
    return { ash: [], engines: [{ thing, pattern }] };
  const { period } = motions.moves[0];
  // Long enough for every part of an engine to have had to do with the rest.
  const effort = { generations: 2 * thing.growth.period + 64, work: WORK.full };
  const { objects, isOutOfWork } = yield* surveyOf(scene, effort, simulator.physics);
  // What was sent out is sent out again: a period later its like lies in the same place beside the engine.
  const isSentOut = (object: BoardObject): boolean =>
    motions.moves.some(
      (move) =>
        !isSameVelocity(move, object.orbit) &&
        isObjectIn(
          motions.boards[1],
          { ...object, x: object.x + BigInt(move.dx), y: object.y + BigInt(move.dy) },
          generation,
        ),
    );
  const ash = isOutOfWork ? [] : objects.filter((object) => !isSentOut(object));
  const active = pattern.subtract(patternOfObjects(objects, generation));
  const whole = { ash, engines: [{ thing, pattern: active }] };
  const boxes = clusterBoxesOf(active, GAP);
  const isAlone = boxes.length === 1 && thing.name !== null;
  if (thing.growth.order === 2 || isAlone || boxes.length > MAX_ENGINES) return whole;

  // They are separate engines if each grows alone, and together they grow as the board does.
  const engines: Engine[] = [];
  let gain = 0n;
  for (const box of boxes) {
    const alone = { ...scene, pattern: active.crop(box) };
    const engine = yield* engineOf(alone, period, simulator);
    if (!engine) return whole;
    engines.push(engine);
    gain += yield* gainOf(
      alone,
      engine.thing.growth.from +
        (((generation - engine.thing.growth.from) % BigInt(period)) + BigInt(period)),
      BigInt(period),
      simulator,
    );
  }
  return gain === motions.boards[1].population - pattern.population ? { ash, engines } : whole;
}
