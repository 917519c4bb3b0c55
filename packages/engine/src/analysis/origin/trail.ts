import { boxHolds, growBox, type Box } from "../../base/box.ts";
import { FarlifeError } from "../../base/errors.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import type { Rule } from "../../rule/rule.ts";
import { boardBox } from "../../rule/topology.ts";
import type { Scene } from "../../scene/scene.ts";
import { splitIntoLaps, type Velocity } from "../motion/motion.ts";
import type { Replay } from "./replay.ts";
import { plainTorusOf, wrapInto } from "./torus.ts";

const MAX_PERIOD = 4096;
const AROUND = [-1n, 0n, 1n].flatMap((dx) => [-1n, 0n, 1n].map((dy) => [dx, dy]));

/** Where an object would be in any generation, earlier ones too, if nothing had ever disturbed it. */
export class Trail {
  readonly #phases: readonly Pattern[];
  readonly #generation: bigint;
  readonly #velocity: Velocity;
  readonly #board: Box | null;
  readonly #torus: Box | null;

  private constructor(phases: Pattern[], generation: bigint, velocity: Velocity, rule: Rule) {
    this.#phases = phases;
    this.#generation = generation;
    this.#velocity = velocity;
    this.#board = rule.topology && boardBox(rule.topology);
    this.#torus = plainTorusOf(rule);
  }

  /** `object` is alone on an open board, and `rule` has the real one. Null unless it repeats as `velocity` says. */
  static async of(object: Scene, velocity: Velocity, rule: Rule, replay: Replay): Promise<Trail | null> {
    const { period, dx, dy } = velocity;
    if (period > MAX_PERIOD)
      throw new FarlifeError("limit", `only an object of period ${MAX_PERIOD} or less can be traced`);
    replay.load({ start: object, changes: [] });
    const phases: Pattern[] = [];
    while (phases.length < period) {
      phases.push(replay.scene.pattern);
      await replay.goTo(object.generation + BigInt(phases.length));
    }
    const repeats = replay.scene.pattern.equals(object.pattern.translate(dx, dy));
    return repeats ? new Trail(phases, object.generation, velocity, rule) : null;
  }

  at(generation: bigint): Pattern {
    const { period, dx, dy } = this.#velocity;
    const [laps, phase] = splitIntoLaps(generation - this.#generation, period);
    const still = this.#phases[phase];
    const cells = dx === 0 && dy === 0 ? still : still.translate(laps * BigInt(dx), laps * BigInt(dy));
    return this.#torus ? wrapInto(cells, this.#torus) : cells;
  }

  isOffBoard(generation: bigint): boolean {
    return this.#board !== null && !boxHolds(this.#board, this.at(generation).bounds!);
  }

  /** Whether all of the object's cells are on the board of `replay`, once that has gone to `generation`. */
  async isThere(replay: Replay, generation: bigint): Promise<boolean> {
    await replay.goTo(generation);
    const cells = this.at(generation);
    return replay.cellsIn(cells.bounds!).intersect(cells).equals(cells);
  }

  /** Whether they are, and no other cell touches them. */
  async standsClear(replay: Replay, generation: bigint): Promise<boolean> {
    if (!(await this.isThere(replay, generation))) return false;
    const cells = this.at(generation);
    const others = replay.cellsIn(growBox(cells.bounds!, 1n)).subtract(cells);
    return AROUND.every(([dx, dy]) => others.intersect(cells.translate(dx, dy)).population === 0n);
  }
}
