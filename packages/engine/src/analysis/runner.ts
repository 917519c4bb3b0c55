import { minBig } from "../numbers.ts";
import type { Scene } from "../scene.ts";
import type { Slicer } from "../slices.ts";
import { createStepper, loadKernels } from "../steppers/create.ts";
import type { Stepper } from "../steppers/stepper.ts";

/** Analysis runs beside the user's own board, so it keeps to a ceiling of its own. */
const MAX_BYTES = 256 * 2 ** 20;

/** Takes scenes to later generations on a stepper of its own, so that the caller's board is never touched. */
export class Runner {
  readonly #slicer: Slicer;
  /** Made on first need. It starts no threads, so there is nothing to dispose of. */
  #stepper: Stepper | undefined;
  /** The scene that the stepper holds, which need not be loaded again. */
  #held: Scene | null = null;

  constructor(slicer: Slicer) {
    this.#slicer = slicer;
  }

  async run(scene: Scene, target: bigint, onProgress?: (generation: bigint) => void): Promise<Scene> {
    if (target === scene.generation) return scene;
    await loadKernels();
    this.#stepper ??= createStepper("auto", { maxBytes: MAX_BYTES });
    if (scene !== this.#held) this.#stepper.load(scene);
    this.#held = null;
    for (let generation = scene.generation; generation < target; await this.#slicer.pause()) {
      generation += this.#stepper.advance(target - generation, this.#slicer.deadline);
      onProgress?.(generation);
    }
    return (this.#held = { pattern: this.#stepper.snapshot(), rule: scene.rule, generation: target });
  }

  /**
   * The first scene from `from` on that passes `test`, for a test that goes on passing once it has. The search
   * ends at generation `last`, pass or fail. Its cost follows the distance to the answer, however far off `last` is.
   */
  async firstWhere(from: Scene, last: bigint, test: (scene: Scene) => boolean): Promise<Scene> {
    if (from.generation >= last || test(from)) return from;
    let failing = from;
    let passing: Scene | undefined;
    for (let stride = 16n; !passing; stride *= 2n) {
      const scene = await this.run(failing, minBig(failing.generation + stride, last));
      if (scene.generation === last || test(scene)) passing = scene;
      else failing = scene;
    }
    while (passing.generation - failing.generation > 1n) {
      const scene = await this.run(failing, (failing.generation + passing.generation) / 2n);
      if (test(scene)) passing = scene;
      else failing = scene;
    }
    return passing;
  }
}
