import { FarlifeError } from "../../base/errors.ts";
import { boxHolds, growBox, type Box } from "../../base/box.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import { boardBox } from "../../rule/topology.ts";
import type { Scene } from "../../scene/scene.ts";
import { boxOfObject, courseOf, isObjectIn, sizeOf, type BoardObject } from "../shapes/board-object.ts";
import { Runner } from "../running/runner.ts";
import { inSlices } from "../../base/work.ts";
import { withoutMarks } from "../shapes/live-cells.ts";
import { floorDivide, positionAt, type Course } from "../motion/motion.ts";
import type { Fix, TrackedBoard, Tracker } from "./tracker.ts";

/** The end of a ship is found by running a saved board again, so one is saved this often to keep that short. */
const SAVE_EVERY_MS = 1500;
const MAX_SEARCH_MS = 3000;

/** Follows a clean ship by arithmetic, so any jump is exact. The board is only asked whether it is still there. */
export class ShipTracker implements Tracker {
  readonly course: Course;
  /** Its longer side, in cells. */
  readonly size: number;
  readonly #ship: BoardObject;
  /** A whole board with the ship on it. */
  #saved: { scene: Scene; revision: number; time: number };
  #lastSeen: bigint;
  /** The ship's first generation, once a rewind has gone back past it. */
  #birth: { generation: bigint; revision: number } | undefined;
  #end: Fix | undefined;
  #search: Promise<void> | undefined;

  /** `scene` holds the ship, and is what the board was at `revision`. */
  constructor(ship: BoardObject, scene: Scene, revision: number) {
    this.#ship = ship;
    this.size = sizeOf(ship);
    this.course = courseOf(ship);
    this.#saved = { scene, revision, time: performance.now() };
    this.#lastSeen = scene.generation;
  }

  locate(board: TrackedBoard): Fix {
    if (this.#end) return this.#end;
    const { generation, revision, rule } = board;
    const saved = this.#saved;
    if (rule.text !== saved.scene.rule.text) return this.#fix("gone", this.#lastSeen);
    if (this.#isIn(board.snapshot(this.boxAt(generation)), generation)) {
      this.#lastSeen = generation;
      const time = performance.now();
      const isStale = generation !== saved.scene.generation && time - saved.time > SAVE_EVERY_MS;
      if (revision !== saved.revision || isStale) this.#saved = { scene: board.scene, revision, time };
      return this.#fix("present", generation);
    }

    const isRewound = generation < saved.scene.generation;
    if (isRewound && this.#birth?.revision === revision) return this.#fix("unborn", this.#birth.generation);
    this.#search ??= (isRewound ? this.#findBirth(board) : this.#findEnd(generation)).finally(() => {
      this.#search = undefined;
    });
    return { ...this.#fix(isRewound ? "unborn" : "missing", this.#lastSeen), search: this.#search };
  }

  /** A box around the ship. */
  boxAt(generation: bigint): Box {
    return boxOfObject(this.#shipAt(generation), generation);
  }

  /** A ship that leaves a plain torus comes back on the other side. Any other edge is its end. */
  get #wraps(): boolean {
    const { topology } = this.#saved.scene.rule;
    return topology?.kind === "torus" && topology.shiftX === 0 && topology.shiftY === 0;
  }

  #shipAt(generation: bigint): BoardObject {
    if (!this.#wraps) return this.#ship;
    const { x, y, width, height } = boardBox(this.#saved.scene.rule.topology!);
    const centre = positionAt(this.course, generation);
    return {
      ...this.#ship,
      x: this.#ship.x - floorDivide(centre.x - x, width) * width,
      y: this.#ship.y - floorDivide(centre.y - y, height) * height,
    };
  }

  #isAtEdge(generation: bigint): boolean {
    const { topology } = this.#saved.scene.rule;
    return topology !== null && !boxHolds(boardBox(topology), growBox(this.boxAt(generation), 1n));
  }

  /** A ship that is split across a torus's seam is taken on trust until it is whole again. */
  #isIn(pattern: Pattern, generation: bigint): boolean {
    return (
      (this.#wraps && this.#isAtEdge(generation)) ||
      isObjectIn(
        withoutMarks(pattern.crop(this.boxAt(generation)), this.#saved.scene.rule),
        this.#shipAt(generation),
        generation,
      )
    );
  }

  async #findBirth({ scene, revision, timeline }: TrackedBoard): Promise<void> {
    const birth = await this.#firstGeneration(scene, this.#saved.scene.generation, true);
    // Neither the rule nor an edit that lies ahead will make it: the past has been changed.
    if (birth === "never" && !timeline.edits.some((edit) => edit > scene.generation))
      this.#end = this.#fix("gone", this.#lastSeen);
    if (typeof birth === "bigint") this.#lastSeen = birth;
    this.#birth = { generation: this.#lastSeen, revision };
  }

  async #findEnd(last: bigint): Promise<void> {
    const { scene } = this.#saved;
    const end = await this.#firstGeneration(scene, last, false);
    if (typeof end !== "bigint") this.#end = this.#fix("gone", this.#lastSeen);
    else this.#end = this.#fix(this.#isAtEdge(end) ? "at edge" : "destroyed", end);
  }

  #fix(state: Fix["state"], generation: bigint): Fix {
    return { state, generation, position: positionAt(courseOf(this.#shipAt(generation)), generation) };
  }

  /** When the ship first is, or is not, on the board. It is "never" if the rule alone does not get there, and null if that takes too long. */
  async #firstGeneration(from: Scene, last: bigint, isPresent: boolean): Promise<bigint | "never" | null> {
    const signal = AbortSignal.timeout(MAX_SEARCH_MS);
    const test = (scene: Scene): boolean => this.#isIn(scene.pattern, scene.generation) === isPresent;
    try {
      const runner = await Runner.for(from.rule);
      const scene = await inSlices(runner.firstWhere(from, last, test), signal);
      return test(scene) ? scene.generation : "never";
    } catch (error) {
      if (signal.aborted || error instanceof FarlifeError) return null;
      throw error;
    }
  }
}
