/** Finds when a whole board comes back, on the fast steppers, without taking it apart. */
import { bitLength, maxBig, minBig, powerOfTwo } from "../../base/numbers.ts";
import type { Scene } from "../../scene/scene.ts";
import { fingerprintOf } from "../shapes/comparison.ts";
import type { Lab } from "./lab.ts";
import { gcd, primeFactorsOf, type Velocity } from "../motion/motion.ts";
import { explosionOf } from "./runner.ts";

/** Up to this many generations, each one is compared with the first. */
const LONGEST_WALK = 1024n;
/** The bytes of all the snapshots of one search, and of all the boards that it counts. */
const [SNAPSHOT_BYTES, COUNTED_BYTES] = [2 ** 28, 2 ** 33];

/** How `later` is `scene` moved, or null if it is not. A bounded board moves only along an endless side. */
function moveBetween(scene: Scene, later: Scene, { physics }: Lab): Velocity | null {
  const [from, to] = [scene.pattern.bounds, later.pattern.bounds];
  const [period, dx, dy] = [
    later.generation - scene.generation,
    from && to ? to.x - from.x : 0n,
    from && to ? to.y - from.y : 0n,
  ];
  const { width = 0, height = 0 } = scene.rule.topology ?? {};
  const isPossible =
    period % BigInt(physics.beat) === 0n && (width === 0 || dx === 0n) && (height === 0 || dy === 0n);
  return isPossible && scene.pattern.translate(dx, dy).equals(later.pattern)
    ? { period: Number(period), dx: Number(dx), dy: Number(dy) }
    : null;
}

/** The least period of a board that is back after `multiple` generations, or null if it is not. */
export async function periodDividing(
  scene: Scene,
  multiple: number,
  lab: Lab,
  onProgress?: (generation: bigint) => void,
): Promise<Velocity | null> {
  const moveAfter = async (period: number): Promise<Velocity | null> =>
    moveBetween(scene, await lab.runner.run(scene, scene.generation + BigInt(period), onProgress), lab);
  let least = await moveAfter(multiple);
  for (const prime of least ? primeFactorsOf(gcd(multiple, gcd(least.dx, least.dy))) : []) {
    while (gcd(least!.period, gcd(least!.dx, least!.dy)) % prime === 0) {
      const shorter = await moveAfter(least!.period / prime);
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
export async function recurrenceOf(scene: Scene, longest: bigint, lab: Lab): Promise<Velocity | null> {
  const { runner, physics } = lab;
  const { pattern, generation: first } = scene;
  const beat = BigInt(physics.beat);
  let snapshots = Math.ceil(SNAPSHOT_BYTES / pattern.byteLength);
  const wanted = minBig(
    powerOfTwo(bitLength(longest) >> 1),
    powerOfTwo(bitLength(BigInt(snapshots)) - 1) / 2n,
  );
  const stride = longest <= LONGEST_WALK ? beat : maxBig(beat, wanted);
  const looks = minBig(longest / stride + stride, BigInt(Math.ceil(COUNTED_BYTES / pattern.byteLength)));

  const [populations, seen] = [new Set<bigint>(), new Map<string, bigint>()];
  const driver = runner.driverWith(scene);
  for (let look = 0n, elapsed = 0n; look <= looks && snapshots > 0; look++) {
    await runner.goOn(first + elapsed);
    const [population, isRemembered] = [driver.population(), elapsed < stride];
    if (population > explosionOf(pattern)) break;
    if (isRemembered || populations.has(population)) {
      snapshots--;
      const now = runner.scene;
      const [key, period] = [fingerprintOf(now.pattern), Number(elapsed)];
      const before = seen.get(key);
      // A walk has passed every shorter period already.
      const move = before === 0n && stride === beat && moveBetween(scene, now, lab);
      if (move) return move;
      if (before !== undefined && stride > beat)
        return Number.isSafeInteger(period) ? periodDividing(scene, Number(elapsed - before), lab) : null;
      if (isRemembered) {
        populations.add(population);
        seen.set(key, elapsed);
      }
    }
    elapsed += isRemembered ? beat : stride;
  }
  return null;
}

/** The first scene from `start` on that repeats, given that the one at `last` does. */
export function firstRepeating(start: Scene, last: bigint, { period }: Velocity, lab: Lab): Promise<Scene> {
  const repeats = async (scene: Scene): Promise<boolean> =>
    moveBetween(scene, await lab.runner.run(scene, scene.generation + BigInt(period)), lab) !== null;
  return lab.runner.firstWhere(start, last, repeats);
}
