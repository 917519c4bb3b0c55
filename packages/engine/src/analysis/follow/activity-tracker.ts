/**
 * Follows what is not a clean ship: a puffer's head, a burning fuse, a reaction.
 *
 * Most such things still come back, further on, amid their debris. Finding that gives an exact velocity, and the
 * camera then glides as it does after a ship. Until then it eases towards the cells that are changing.
 */
import type { Box } from "../../base/box.ts";
import type { Cell, Pattern } from "../../pattern/pattern.ts";
import { withTopology } from "../../rule/forms.ts";
import { sameRule } from "../../rule/rule.ts";
import type { Scene } from "../../scene/scene.ts";
import { countCells, filterCells, holdsCells, listCells, type CellList } from "../shapes/cell-list.ts";
import { withoutMarks } from "../shapes/live-cells.ts";
import { Simulator } from "../running/simulator.ts";
import { atOnce, inSlices, type Work } from "../../base/work.ts";
import {
  AT_REST,
  DEBRIS_PERIOD,
  isMoving,
  middleOfCell,
  movePosition,
  positionAt,
  type Course,
  type Position,
  type Velocity,
} from "../motion/motion.ts";
import type { Physics } from "../running/physics.ts";
import { cellNear, sampleAround, squareAround } from "../shapes/samples.ts";
import type { Fix, TrackedBoard, Tracker } from "./tracker.ts";

/** How far activity is looked for, and the distance over which its pull fades. */
const SIGHT = 48;
const PULL_RADIUS = 14;
/** The generations over which the camera closes most of its distance to the activity. */
const EASING = 40;

/** The search for a velocity: the cells that must come back, and the surroundings that are run with them. */
const PATCH_RADIUS = 10;
const SURROUNDINGS = 128;
const MAX_SURROUNDING_CELLS = 2 ** 12;
const MAX_PERIOD = 400;
const MAX_WORK = 2 ** 20;
const RETRY_GENERATIONS = 128n;
const RETRY_MS = 1500;

/** The way from a position to the densest activity near it, or null if there is none in sight. */
function pullOfActivity(
  board: Pick<TrackedBoard, "generation" | "snapshot" | "rule">,
  at: Position,
  simulator: Simulator,
): [number, number] | null {
  const { rule } = simulator;
  const around = (radius: number): Box => squareAround([at.x, at.y], BigInt(radius));
  const now = withoutMarks(board.snapshot(around(SIGHT + Number(DEBRIS_PERIOD) * rule.range)), board.rule);
  const later = withoutMarks(
    atOnce(simulator.evolve({ pattern: now, rule, generation: board.generation }, DEBRIS_PERIOD)),
    rule,
  );
  const changed = listCells(now.xor(later).crop(around(SIGHT)), [at.x, at.y]);
  if (changed.length === 0) return null;
  let sumX = 0;
  let sumY = 0;
  let total = 0;
  for (let i = 0; i < changed.length; i += 3) {
    const x = changed[i] + 0.5 - at.fx;
    const y = changed[i + 1] + 0.5 - at.fy;
    const weight = Math.exp(-(x * x + y * y) / (2 * PULL_RADIUS ** 2));
    sumX += x * weight;
    sumY += y * weight;
    total += weight;
  }
  return [sumX / total, sumY / total];
}

/** The first move, which may be none, that the cells around (0, 0) make twice in a row. */
function* returnOfPatch(cells: CellList, parity: 0 | 1, physics: Physics): Work<Velocity | null> {
  const patch = filterCells(cells, (x, y) => Math.hypot(x, y) <= PATCH_RADIUS);
  if (countCells(patch) < 5) return null;
  const candidates: Velocity[] = [];
  let wasEverAbsent = false;
  for (let period = 1, work = 0; period <= 2 * MAX_PERIOD && work < MAX_WORK; period++) {
    cells = physics.step(cells, parity, period - 1);
    yield;
    work += countCells(cells);
    // The patch must be there and no more, since anything is found inside a dense enough crowd.
    const isAt = (dx: number, dy: number): boolean =>
      holdsCells(cells, patch, dx, dy) &&
      filterCells(cells, (x, y) => Math.hypot(x - dx, y - dy) <= PATCH_RADIUS).length === patch.length;
    const confirmed = candidates.find((move) => move.period * 2 === period && isAt(move.dx * 2, move.dy * 2));
    if (confirmed) return confirmed;
    wasEverAbsent ||= !isAt(0, 0);
    for (let i = 0; wasEverAbsent && i < cells.length && candidates.length < MAX_PERIOD; i += 3) {
      const dx = cells[i] - patch[0];
      const dy = cells[i + 1] - patch[1];
      if (Math.max(Math.abs(dx), Math.abs(dy)) <= period * physics.rule.range && isAt(dx, dy))
        candidates.push({ period, dx, dy });
    }
  }
  return null;
}

export class ActivityTracker implements Tracker {
  /** The exact velocity, once one has been found. */
  velocity: Velocity | null = null;
  readonly #simulator: Simulator;
  #course: Course;
  #lastSearch = { generation: 0n, time: 0 };

  private constructor(simulator: Simulator, course: Course) {
    this.#simulator = simulator;
    this.#course = course;
  }

  /** Null if nothing is happening near the cell, or what is there only repeats in place. */
  static async near(scene: Scene, aim: Cell, tolerance: bigint): Promise<ActivityTracker | null> {
    const cell = cellNear(scene.pattern, aim, tolerance);
    if (!cell) return null;
    const simulator = await Simulator.for(withTopology(scene.rule, null));
    const board = { ...scene, snapshot: scene.pattern.crop.bind(scene.pattern) };
    const clicked = middleOfCell(...cell);
    const pull = pullOfActivity(board, clicked, simulator);
    if (!pull || Math.hypot(...pull) > PULL_RADIUS) return null;
    const tracker = new ActivityTracker(simulator, {
      ...movePosition(clicked, ...pull),
      ...AT_REST,
      generation: scene.generation,
    });
    const velocity = await tracker.#searchForVelocity(scene.pattern);
    return velocity && !isMoving(velocity) ? null : tracker;
  }

  locate(board: TrackedBoard): Fix {
    const { generation } = board;
    const last = this.#course;
    const expected = positionAt(last, generation);
    const isSameRule = sameRule(withTopology(board.rule, null), this.#simulator.physics.rule);
    const pull = isSameRule && pullOfActivity(board, expected, this.#simulator);
    if (!pull)
      return { state: "gone", generation: last.generation, position: positionAt(last, last.generation) };

    const share = this.velocity ? 0 : 1 - Math.exp(-Math.abs(Number(generation - last.generation)) / EASING);
    const position = movePosition(expected, pull[0] * share, pull[1] * share);
    this.#course = { ...last, ...position, generation };
    const search = this.#lastSearch;
    if (
      !this.velocity &&
      generation - search.generation > RETRY_GENERATIONS &&
      performance.now() - search.time > RETRY_MS
    ) {
      // Not awaited, so that no frame waits for it.
      void this.#searchForVelocity(
        board.snapshot(squareAround([position.x, position.y], BigInt(SURROUNDINGS))),
      );
    }
    return { state: "present", generation, position };
  }

  async #searchForVelocity(pattern: Pattern): Promise<Velocity | null> {
    const { physics } = this.#simulator;
    const from = this.#course;
    this.#lastSearch = { generation: from.generation, time: performance.now() };
    const cells = listCells(
      sampleAround(
        withoutMarks(pattern, physics.rule),
        [from.x, from.y],
        SURROUNDINGS,
        MAX_SURROUNDING_CELLS,
      ),
      [from.x, from.y],
    );
    const velocity = await inSlices(returnOfPatch(cells, physics.parityOf(from.generation), physics));
    if (velocity && isMoving(velocity)) {
      this.velocity = velocity;
      this.#course = { ...this.#course, ...velocity };
    }
    return velocity;
  }
}
