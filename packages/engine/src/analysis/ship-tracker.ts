import { FarlifeError } from "../errors.ts";
import { boxHolds, growBox } from "../pattern/box.ts";
import { boardBox } from "../rule/topology.ts";
import type { Scene } from "../scene.ts";
import { boxOfObject, courseOf, isObjectIn, type BoardObject } from "./board-object.ts";
import { createLab } from "./lab.ts";
import { positionAt, type Course } from "./motion.ts";
import type { Fix, TrackedBoard, Tracker } from "./tracker.ts";

/** The end of a ship is found by running a saved board again, so one is saved this often to keep that short. */
const SAVE_EVERY_MS = 1500;
const MAX_SEARCH_MS = 3000;

/** Follows a clean ship by arithmetic, so any jump is exact. The board is only asked whether it is still there. */
export class ShipTracker implements Tracker {
  readonly ship: BoardObject;
  readonly course: Course;
  /** A whole board with the ship on it. */
  #saved: { scene: Scene; revision: number; time: number };
  #lastSeen: bigint;
  /** The ship's first generation, once a rewind has gone back past it. */
  #birth: { generation: bigint; revision: number } | undefined;
  #end: Fix | undefined;
  #search: Promise<void> | undefined;

  /** `scene` holds the ship, and is what the board was at `revision`. */
  constructor(ship: BoardObject, scene: Scene, revision: number) {
    this.ship = ship;
    this.course = courseOf(ship);
    this.#saved = { scene, revision, time: performance.now() };
    this.#lastSeen = scene.generation;
  }

  locate(board: TrackedBoard): Fix {
    if (this.#end) return this.#end;
    const { generation, revision, rule } = board;
    const saved = this.#saved;
    if (rule.text !== saved.scene.rule.text) return this.#fix("gone", this.#lastSeen);
    if (isObjectIn(board.snapshot(boxOfObject(this.ship, generation)), this.ship, generation)) {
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
    return { ...this.#fix("missing", this.#lastSeen), search: this.#search };
  }

  async #findBirth({ scene, revision }: TrackedBoard): Promise<void> {
    this.#lastSeen =
      (await this.#firstGeneration(scene, this.#saved.scene.generation, true)) ?? this.#lastSeen;
    this.#birth = { generation: this.#lastSeen, revision };
  }

  async #findEnd(last: bigint): Promise<void> {
    const { scene } = this.#saved;
    const end = await this.#firstGeneration(scene, last, false);
    const board = scene.rule.topology && boardBox(scene.rule.topology);
    if (end === null) this.#end = this.#fix("gone", this.#lastSeen);
    else if (board && !boxHolds(board, growBox(boxOfObject(this.ship, end), 1n)))
      this.#end = this.#fix("at edge", end);
    else this.#end = this.#fix("destroyed", end);
  }

  #fix(state: Fix["state"], generation: bigint): Fix {
    return { state, generation, position: positionAt(this.course, generation) };
  }

  /** When the ship first is, or is not, on the board. Null if the rule alone never gets there, or takes too long. */
  async #firstGeneration(from: Scene, last: bigint, isPresent: boolean): Promise<bigint | null> {
    const signal = AbortSignal.timeout(MAX_SEARCH_MS);
    const test = (scene: Scene): boolean =>
      isObjectIn(scene.pattern, this.ship, scene.generation) === isPresent;
    try {
      const scene = await createLab(from.rule, signal).runner.firstWhere(from, last, test);
      return test(scene) ? scene.generation : null;
    } catch (error) {
      if (signal.aborted || error instanceof FarlifeError) return null;
      throw error;
    }
  }
}
