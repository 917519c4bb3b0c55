/**
 * Takes a gun back in time, with its streams. A period later a gun is the same but for one more ship at the head of each
 * stream. So going back is going forward to the right phase, and then taking away a head for each period.
 */
import { growBox } from "../../base/box.ts";
import { FarlifeError } from "../../base/errors.ts";
import { exactNumber } from "../../base/numbers.ts";
import type { Work } from "../../base/work.ts";
import { Pattern } from "../../pattern/pattern.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Growth } from "../growth/growth.ts";
import { splitIntoLaps } from "../motion/motion.ts";
import { surveyOf, WORK } from "../objects/survey.ts";
import { withSimulator, type Simulator } from "../running/simulator.ts";
import { patternOfObjects, type BoardObject } from "../shapes/board-object.ts";
import { identityOf } from "../verdict/identify.ts";
import { BRIEF_LOOK } from "../verdict/types.ts";

/** The heads of the streams are looked at this many generations on, when they are well clear of the gun. */
const CLEARING_TIME = 256;
const MOST_PERIODS = 10_000;
/** A ship in the mouth of a gun may look free and yet be needed. Up to this many of the youngest are put back. */
const MOST_PUT_BACK = 4;

/** Null unless the cells are a gun, a rake or a puffer. */
export function* steadyGrowthOf(scene: Scene, simulator: Simulator): Work<Growth | null> {
  const identity = yield* identityOf(scene, BRIEF_LOOK, simulator);
  return "growth" in identity && identity.growth.order === 1 ? identity.growth : null;
}

export interface MovedGun {
  readonly cells: Pattern;
  /** It was taken back to before its oldest ship left, so on the way forward again it sends out more than it had. */
  readonly hasRunDry: boolean;
}

/** The cells as the engine sees them, `laps` periods after it was in its place. */
const besideEngine = (cells: Pattern, { dx, dy }: Growth, laps: bigint): Pattern =>
  cells.translate(-laps * BigInt(dx ?? 0), -laps * BigInt(dy ?? 0));

/** The objects that one more period adds, and those that it takes away, as of a ship that flies by. */
function* endsOf(
  scene: Scene,
  growth: Growth,
  { runner, physics }: Simulator,
): Work<Record<"heads" | "tails", readonly BoardObject[]>> {
  const { period } = growth;
  const before = yield* runner.run(
    scene,
    scene.generation + BigInt(period * Math.ceil(CLEARING_TIME / period)),
  );
  const after = yield* runner.run(before, before.generation + BigInt(period));
  const gained = after.pattern.subtract(besideEngine(before.pattern, growth, -1n));
  const gone = before.pattern.subtract(besideEngine(after.pattern, growth, 1n));
  const effort = { generations: 256, work: WORK.brief };
  const heads = yield* surveyOf({ ...after, pattern: gained }, effort, physics);
  const tails = gone.bounds && (yield* surveyOf({ ...before, pattern: gone }, effort, physics));
  return { heads: heads.objects, tails: tails?.objects ?? [] };
}

function* rewind(scene: Scene, back: bigint, growth: Growth, simulator: Simulator): Work<MovedGun | null> {
  const [lapsOn, phase] = splitIntoLaps(-back, growth.period);
  const laps = -lapsOn;
  if (laps > MOST_PERIODS)
    throw new FarlifeError(
      "limit",
      `a gun can be taken back by at most ${exactNumber(MOST_PERIODS)} periods`,
    );
  const { heads, tails } = yield* endsOf(scene, growth, simulator);
  const endAt = (end: BoardObject, lap: bigint): Pattern =>
    besideEngine(patternOfObjects([end], scene.generation - back + lap * BigInt(growth.period)), growth, lap);

  let cells = besideEngine(yield* simulator.evolve(scene, BigInt(phase)), growth, laps);
  const removed: Pattern[] = [];
  let shrinking = heads;
  for (let lap = laps; lap > 0n; lap--) {
    const standsFree = (ship: Pattern): boolean => cells.crop(growBox(ship.bounds!, 1n)).equals(ship);
    shrinking = shrinking.filter((head) => standsFree(endAt(head, lap)));
    const ships = shrinking.map((head) => endAt(head, lap));
    removed.push(...ships);
    cells = cells
      .subtract(Pattern.empty.union(...ships))
      .union(...tails.map((tail) => endAt(tail, lap - 1n)));
    yield;
  }
  for (let putBack = 0; putBack <= Math.min(MOST_PUT_BACK, removed.length); putBack++) {
    const earlier = cells.union(...removed.slice(removed.length - putBack));
    const again = yield* simulator.evolve({ ...scene, pattern: earlier }, back);
    if (!scene.pattern.subtract(again).bounds)
      return { cells: earlier, hasRunDry: !again.equals(scene.pattern) };
  }
  return null;
}

/**
 * Moves live cells on an open board through time, if they hold a gun, a rake or a puffer; otherwise it gives null. Under
 * a background that flashes, `generations` must be even.
 */
export function moveGun(scene: Scene, generations: bigint, signal?: AbortSignal): Promise<MovedGun | null> {
  return withSimulator(scene.rule, signal, function* (simulator) {
    const growth = yield* steadyGrowthOf(scene, simulator);
    if (!growth) return null;
    if (generations >= 0n) return { cells: yield* simulator.evolve(scene, generations), hasRunDry: false };
    return yield* rewind(scene, -generations, growth, simulator);
  });
}
