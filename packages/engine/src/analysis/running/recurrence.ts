/** Finds when a whole board comes back, on the fast steppers, without taking it apart. */
import { bitLength, maxBig, minBig, powerOfTwo } from "../../base/numbers.ts";
import type { Work } from "../../base/work.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import { dependsOnParity } from "../../rule/background.ts";
import type { Scene } from "../../scene/scene.ts";
import { CycleFinder, moveBetween, type Cycle } from "../../steppers/cycle.ts";
import { gcd, primeFactorsOf, type Velocity } from "../motion/motion.ts";
import { explosionOf } from "./explosion.ts";
import type { OnProgress, Runner } from "./runner.ts";

/** Up to this many generations, each one is compared with the first. */
const LONGEST_WALK = 1024n;
/** For one search: the bytes of the boards that it keeps, of all that it copies, and of all that it counts. */
const KEPT_BYTES = 2 ** 26;
const SNAPSHOT_BYTES = 2 ** 28;
const COUNTED_BYTES = 2 ** 33;

const velocityOf = ({ period, dx, dy }: Cycle): Velocity => ({
  period: Number(period),
  dx: Number(dx),
  dy: Number(dy),
});

function* moveAfter(
  scene: Scene,
  period: number,
  runner: Runner,
  onProgress?: OnProgress,
): Work<Velocity | null> {
  const cycle = moveBetween(scene, yield* runner.run(scene, scene.generation + BigInt(period), onProgress));
  return cycle && velocityOf(cycle);
}

/** The least period of a board that is back after `multiple` generations, or null if it is not. */
export function* periodDividing(
  scene: Scene,
  multiple: number,
  runner: Runner,
  onProgress?: OnProgress,
): Work<Velocity | null> {
  let least = yield* moveAfter(scene, multiple, runner, onProgress);
  if (!least) return null;
  const commonFactorOf = ({ period, dx, dy }: Velocity): number => gcd(period, gcd(dx, dy));
  for (const prime of primeFactorsOf(commonFactorOf(least))) {
    while (commonFactorOf(least) % prime === 0) {
      const shorter: Velocity | null = yield* moveAfter(scene, least.period / prime, runner, onProgress);
      if (!shorter) break;
      least = shorter;
    }
  }
  return least;
}

/**
 * The period of a board that repeats within about `longest` generations. The first n generations are remembered,
 * and then only every n-th is looked at, so the stepper jumps: a period of 10^7 takes about 6,000 looks.
 */
export function* recurrenceOf(scene: Scene, longest: bigint, runner: Runner): Work<Velocity | null> {
  const { pattern, rule, generation: first } = scene;
  const boardsIn = (bytes: number): bigint => BigInt(Math.ceil(bytes / pattern.byteLength));
  const beat = dependsOnParity(rule) ? 2n : 1n;
  const wanted = powerOfTwo(Math.min(bitLength(longest) >> 1, bitLength(boardsIn(KEPT_BYTES)) - 1));
  const stride = longest <= LONGEST_WALK ? beat : maxBig(beat, wanted);
  const looks = minBig(longest / stride + stride, boardsIn(COUNTED_BYTES));

  let snapshotsLeft = boardsIn(SNAPSHOT_BYTES);
  const snapshot = (): Pattern => {
    snapshotsLeft--;
    return runner.scene.pattern;
  };
  const finder = new CycleFinder(scene);
  runner.load(scene);
  for (let look = 0n, elapsed = beat; look < looks && snapshotsLeft > 0n; look++) {
    yield* runner.goOn(first + elapsed);
    if (runner.population > explosionOf(pattern)) break;
    const cycle = finder.look(first + elapsed, runner.population, snapshot);
    // A walk has passed every shorter period already.
    if (cycle && stride === beat) return velocityOf(cycle);
    if (cycle)
      return Number.isSafeInteger(Number(elapsed))
        ? yield* periodDividing(scene, Number(cycle.period), runner)
        : null;
    if (elapsed < stride) finder.remember(runner.scene);
    elapsed += elapsed < stride ? beat : stride;
  }
  return null;
}

/** The first scene from `start` on that repeats, given that the one at `last` does. */
export function firstRepeating(
  start: Scene,
  last: bigint,
  { period }: Pick<Velocity, "period">,
  runner: Runner,
): Work<Scene> {
  return runner.firstWhere(start, last, function* (scene) {
    return (yield* moveAfter(scene, period, runner)) !== null;
  });
}
