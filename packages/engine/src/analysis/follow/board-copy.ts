import type { Box } from "../../base/box.ts";
import type { Work } from "../../base/work.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Simulator } from "../running/simulator.ts";

/** Besides the first scene, this many of the latest bookmarks are kept. */
const MAX_BOOKMARKS = 12;
/** A bookmark is made unasked after running this far. */
const BOOKMARK_EVERY = 4096n;

/** The copy that each simulator's runner holds. */
const onRunner = new WeakMap<Simulator, BoardCopy>();

/** The board with the signal on it, at any generation from its first on. It goes back by way of bookmarks. */
export class BoardCopy {
  readonly simulator: Simulator;
  readonly first: Scene;
  readonly #bookmarks: Scene[] = [];
  #lastBookmarked: bigint;

  /** Only copies may use the simulator's runner from now on. */
  constructor(first: Scene, simulator: Simulator) {
    this.simulator = simulator;
    this.first = first;
    this.#lastBookmarked = first.generation;
  }

  get #isLoaded(): boolean {
    return onRunner.get(this.simulator) === this;
  }

  /** Makes a scene of this same board quick to come back to: by default, the one that was last asked about. */
  bookmark(scene: Scene = this.#isLoaded ? this.simulator.runner.scene : this.first): void {
    this.#lastBookmarked = scene.generation;
    if (this.#bookmarks.some(({ generation }) => generation === scene.generation)) return;
    this.#bookmarks.push(scene);
    if (this.#bookmarks.length > MAX_BOOKMARKS) this.#bookmarks.shift();
  }

  *cellsIn(area: Box, generation: bigint): Work<Pattern> {
    yield* this.#goTo(generation);
    return this.simulator.runner.cellsIn(area);
  }

  /** A whole snapshot, which is also bookmarked. */
  *sceneAt(generation: bigint): Work<Scene> {
    yield* this.#goTo(generation);
    const { scene } = this.simulator.runner;
    this.bookmark(scene);
    return scene;
  }

  *#goTo(generation: bigint): Work<void> {
    const { runner } = this.simulator;
    let nearest = this.first;
    for (const scene of this.#bookmarks)
      if (scene.generation <= generation && scene.generation > nearest.generation) nearest = scene;
    const isOnTheWay =
      this.#isLoaded &&
      runner.generation <= generation &&
      runner.generation + BOOKMARK_EVERY > nearest.generation;
    if (!isOnTheWay) runner.load(nearest);
    else if (runner.generation > this.#lastBookmarked + BOOKMARK_EVERY) this.bookmark();
    onRunner.set(this.simulator, this);
    yield* runner.goOn(generation);
  }
}

/** The last number from `low` on that passes a test, given that `low` passes, `high` fails, and no failure is undone. */
export function* lastPassing(
  low: bigint,
  high: bigint,
  passes: (value: bigint) => Work<boolean>,
): Work<bigint> {
  while (high - low > 1n) {
    const middle = (low + high) / 2n;
    if (yield* passes(middle)) low = middle;
    else high = middle;
  }
  return low;
}
