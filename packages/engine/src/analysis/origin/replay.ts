import type { Slicer } from "../../base/slices.ts";
import type { Past } from "../../scene/past.ts";
import type { Scene } from "../../scene/scene.ts";
import { createStepper } from "../../steppers/auto/create.ts";
import { ANALYSIS_BYTES } from "../running/runner.ts";
import { withoutMarksOrBoundary } from "../shapes/live-cells.ts";
import { type BoardView } from "./trail.ts";

/** Goes through a past on a stepper of its own, so that the user's board is never touched. */
export class Replay {
  readonly #board = createStepper("auto", { maxBytes: ANALYSIS_BYTES });
  readonly #slicer: Slicer;
  #changes: Past["changes"] = [];
  /** How many of the changes the board has been through. */
  #applied = 0;
  #bookmarks: { scene: Scene; applied: number }[] = [];

  constructor(slicer: Slicer) {
    this.#slicer = slicer;
  }

  load({ start, changes }: Past): void {
    this.#changes = changes;
    this.#applied = 0;
    this.#bookmarks = [{ scene: start, applied: 0 }];
    this.#board.load(start);
  }

  get scene(): Scene {
    return this.#board.scene;
  }

  /** Goes to a generation, and gives a view of the board there, which is good until it goes elsewhere. */
  async viewAt(generation: bigint): Promise<BoardView> {
    await this.goTo(generation);
    const board = this.#board;
    return (area) => withoutMarksOrBoundary(board.snapshot(area), board.rule);
  }

  /** Makes the generations from this one on quick to come back to. */
  bookmark(): void {
    this.#bookmarks.push({ scene: this.scene, applied: this.#applied });
  }

  /** Goes forward or back, to the board as it was after the changes made at `generation`. */
  async goTo(generation: bigint): Promise<void> {
    const board = this.#board;
    if (generation < board.generation) {
      this.#bookmarks = this.#bookmarks.filter(({ scene }) => scene.generation <= generation);
      const { scene, applied } = this.#bookmarks.at(-1)!;
      board.load(scene, true);
      this.#applied = applied;
    }
    for (; this.#changes[this.#applied]?.generation <= generation; this.#applied++) {
      await board.runTo(this.#changes[this.#applied].generation, this.#slicer);
      board.apply(this.#changes[this.#applied].change);
    }
    await board.runTo(generation, this.#slicer);
    if (this.#slicer.isDue) await this.#slicer.pause();
  }
}
