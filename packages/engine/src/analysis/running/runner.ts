import { minBig } from "../../base/numbers.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Slicer } from "../../base/slices.ts";
import { createStepper } from "../../steppers/auto/create.ts";
import type { Driver } from "../../steppers/auto/driver.ts";
import { withoutMarks } from "../shapes/live-cells.ts";

/** Analysis runs beside the user's own board, so it keeps to a ceiling of its own. */
const MAX_BYTES = 256 * 2 ** 20;

/** The population past which a pattern is taken to be exploding, and not going through a cycle. */
export const explosionOf = ({ population }: Pattern): bigint => population * 2n + 8192n;

/** Takes scenes to later generations on a stepper of its own, so that the caller's board is never touched. */
export class Runner {
  readonly slicer: Slicer;
  /** It starts no threads, so there is nothing to dispose of. */
  readonly #driver = createStepper("auto", { maxBytes: MAX_BYTES });
  /** The scene that the driver was last given or gave. It need not be loaded again, unless the driver has gone on. */
  #held: Scene | null = null;

  constructor(slicer: Slicer) {
    this.slicer = slicer;
  }

  /** The driver, with a scene on it. It is the caller's until anything else is run. */
  driverWith(scene: Scene): Driver {
    if (scene !== this.#held || scene.generation !== this.#driver.generation) this.#driver.load(scene);
    this.#held = scene;
    return this.#driver;
  }

  /** Takes the board that `driverWith` was given to a later generation. */
  async goOn(target: bigint, onProgress?: (generation: bigint) => void): Promise<void> {
    const driver = this.#driver;
    await driver.runTo(target, this.slicer, onProgress && (() => onProgress(driver.generation)));
    if (this.slicer.isDue) await this.slicer.pause();
  }

  /** The driver's board, as a whole snapshot. */
  get scene(): Scene {
    const { pattern, rule, generation } = this.#driver.scene;
    return (this.#held = { pattern: withoutMarks(pattern, rule), rule, generation });
  }

  async run(scene: Scene, target: bigint, onProgress?: (generation: bigint) => void): Promise<Scene> {
    if (target === scene.generation) return scene;
    this.driverWith(scene);
    await this.goOn(target, onProgress);
    return this.scene;
  }

  /** For a small pattern in a rule that has been run before. */
  runAtOnce(scene: Scene, generations: bigint): Pattern {
    this.driverWith(scene).advance(generations, Infinity);
    return this.scene.pattern;
  }

  /**
   * The first scene from `from` on that passes `test`, for a test that goes on passing once it has. The search
   * ends at generation `last`, pass or fail. Its cost follows the distance to the answer, however far off `last` is.
   */
  async firstWhere(
    from: Scene,
    last: bigint,
    test: (scene: Scene) => boolean | Promise<boolean>,
  ): Promise<Scene> {
    if (from.generation >= last || (await test(from))) return from;
    let failing = from;
    let passing: Scene | undefined;
    for (let stride = 16n; !passing; stride *= 2n) {
      const scene = await this.run(failing, minBig(failing.generation + stride, last));
      if (scene.generation === last || (await test(scene))) passing = scene;
      else failing = scene;
    }
    while (passing.generation - failing.generation > 1n) {
      const scene = await this.run(failing, (failing.generation + passing.generation) / 2n);
      if (await test(scene)) passing = scene;
      else failing = scene;
    }
    return passing;
  }
}
