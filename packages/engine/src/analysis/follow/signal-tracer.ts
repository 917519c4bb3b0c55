/**
 * Follows a ship through whatever it meets. Its signal is what would be different without it.
 *
 *      flight          reaction         flight        reaction       loop
 *   ─────────────▶ ░░▒▒▓▓▒▒░░ ──┬──────────────────▶ ░▒▓▒░ ──▶ as one lap before
 *                               └──▶ another branch
 *
 * While the signal is one ship, arithmetic places it (flight.ts). At a meeting the surroundings are stepped with and
 * without it (comparison.ts), until the difference is ships again, or nothing (reaction.ts). The ship that comes out
 * is then the signal in its turn. All this runs on a copy of the board, ahead of whoever is watching.
 */
import type { Work } from "../../base/work.ts";
import type { Scene } from "../../scene/scene.ts";
import { Simulator } from "../running/simulator.ts";
import type { BoardObject } from "../shapes/board-object.ts";
import { unmarked } from "../shapes/live-cells.ts";
import { BoardCopy } from "./board-copy.ts";
import { chooseBranch, exploreBranch } from "./choice.ts";
import { isEmpty } from "./difference.ts";
import { exploreLoop, LoopFinder } from "./loops.ts";
import { Route } from "./route.ts";
import { flightOf, type Branch } from "./stages.ts";

export class SignalTracer {
  readonly route: Route;
  readonly simulator: Simulator;
  #board: BoardCopy;
  #loops: LoopFinder;

  /** `scene` has no marks, and holds the ship. The simulator is the tracer's own from now on. */
  constructor(ship: BoardObject, scene: Scene, simulator: Simulator) {
    this.route = new Route(flightOf({ ship, isGap: false }, scene.generation), scene.rule);
    this.simulator = simulator;
    this.#board = new BoardCopy(scene, simulator);
    this.#loops = new LoopFinder(scene.rule);
  }

  static async of(ship: BoardObject, board: Scene): Promise<SignalTracer> {
    const scene = unmarked(board);
    return new SignalTracer(ship, scene, await Simulator.for(scene.rule));
  }

  /** Extends the route until it reaches a generation, or ends. It may be dropped at any pause, and called again. */
  *traceTo(generation: bigint): Work<void> {
    const { route } = this;
    const { stages } = route;
    while (!route.reaches(generation)) {
      const stage = stages.at(-1)!;
      if (stage.type !== "loop") yield* exploreBranch(stage, generation, this.#board);
      else if (!stage.next) yield* exploreLoop(stage, generation, this.#board);
      if (!stage.next?.length) continue;
      const forkedAt = stage.type === "reaction" ? stage.moments.at(-1)!.generation : stage.from;
      const branch = yield* chooseBranch(stage.next, stages.at(-2), forkedAt, this.#board);
      if (stage.type === "loop" && stage.laps === 0n) stages.splice(-1, 1, branch);
      else this.#add(branch);
    }
  }

  #add(branch: Branch): void {
    const isOver = branch.type === "reaction" && (branch.moments.length === 0 || isEmpty(branch.moments[0]));
    this.route.stages.push((!isOver && this.#loops.add(branch)) || branch);
  }
}
