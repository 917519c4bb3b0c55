import type { Box } from "../../base/box.ts";
import { minBig } from "../../base/numbers.ts";
import type { Work } from "../../base/work.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import { withTopology } from "../../rule/forms.ts";
import type { Rule } from "../../rule/rule.ts";
import type { Scene } from "../../scene/scene.ts";
import { createStepper, loadSteppers } from "../../steppers/auto/create.ts";
import { MIB } from "../../steppers/stepper.ts";
import { withoutMarks } from "../shapes/live-cells.ts";

/** Analysis runs beside the user's own board, so it keeps to a ceiling of its own. */
export const ANALYSIS_BYTES = 256 * MIB;
const IDLE_BYTES = 16 * MIB;
/** How long the stepper works between two chances to pause. */
const STEP_MS = 10;

export type OnProgress = (generation: bigint) => void;

/** Takes scenes of any size to later generations, on steppers of its own. Marks are left out of what it gives back. */
export class Runner {
  /** It starts no threads, so there is nothing to dispose of. */
  #driver = createStepper("auto", { maxBytes: ANALYSIS_BYTES });
  /** The scene that the driver was last given or gave. It need not be loaded again, unless the driver has gone on. */
  #held: Scene | null = null;

  private constructor() {}

  /** One that can run the rule, on its own board and on the open one, without waiting for code. */
  static async for(rule: Rule): Promise<Runner> {
    await Promise.all([loadSteppers(rule), loadSteppers(withTopology(rule, null))]);
    return new Runner();
  }

  /** Puts a scene on the board that `goOn` advances. It stays there until anything else is run. */
  load(scene: Scene): void {
    if (scene !== this.#held || scene.generation !== this.generation) this.#driver.load(scene);
    this.#held = scene;
  }

  /** Lets go of the board and the steppers if they are large. Small ones are kept, as making them anew takes a while. */
  shrink(): void {
    if (this.#driver.byteLength + (this.#held?.pattern.byteLength ?? 0) <= IDLE_BYTES) return;
    this.#driver = createStepper("auto", { maxBytes: ANALYSIS_BYTES });
    this.#held = null;
  }

  get generation(): bigint {
    return this.#driver.generation;
  }

  get population(): bigint {
    return this.#driver.population();
  }

  /** A whole snapshot. */
  get scene(): Scene {
    const { pattern, rule, generation } = this.#driver.scene;
    this.#held = { pattern: withoutMarks(pattern, rule), rule, generation };
    return this.#held;
  }

  cellsIn(area: Box): Pattern {
    return withoutMarks(this.#driver.snapshot(area).crop(area), this.#driver.rule);
  }

  /** A whole snapshot that keeps its marks. */
  get markedPattern(): Pattern {
    return this.#driver.scene.pattern;
  }

  /** It stops short of the target once `deadline`, a `performance.now()` time, has passed. */
  *goOn(target: bigint, onProgress?: OnProgress, deadline = Infinity): Work<void> {
    while (this.generation < target) {
      const now = performance.now();
      if (now >= deadline) return;
      this.#driver.advance(target - this.generation, now + STEP_MS);
      onProgress?.(this.generation);
      yield;
    }
  }

  *run(scene: Scene, target: bigint, onProgress?: OnProgress): Work<Scene> {
    if (target === scene.generation) return scene;
    this.load(scene);
    yield* this.goOn(target, onProgress);
    return this.scene;
  }

  /**
   * The first scene from `from` on that passes `test`, for a test that goes on passing once it has. The search
   * ends at generation `last`, pass or fail. Its cost follows the distance to the answer, however far off `last` is.
   */
  *firstWhere(from: Scene, last: bigint, test: (scene: Scene) => boolean | Work<boolean>): Work<Scene> {
    function* passes(scene: Scene): Work<boolean> {
      const answer = test(scene);
      return typeof answer === "boolean" ? answer : yield* answer;
    }
    if (from.generation >= last || (yield* passes(from))) return from;
    let failing = from;
    let passing: Scene | undefined;
    for (let stride = 16n; !passing; stride *= 2n) {
      const scene = yield* this.run(failing, minBig(failing.generation + stride, last));
      if (scene.generation === last || (yield* passes(scene))) passing = scene;
      else failing = scene;
    }
    while (passing.generation - failing.generation > 1n) {
      const scene: Scene = yield* this.run(failing, (failing.generation + passing.generation) / 2n);
      if (yield* passes(scene)) passing = scene;
      else failing = scene;
    }
    return passing;
  }
}
