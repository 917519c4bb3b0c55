import { boxHolds, overlapOfBoxes } from "../../base/box.ts";
import type { Work } from "../../base/work.ts";
import { Pattern, type Cell } from "../../pattern/pattern.ts";
import { withTopology } from "../../rule/forms.ts";
import type { Topology } from "../../rule/rule.ts";
import type { Scene } from "../../scene/scene.ts";
import { isMoving } from "../motion/motion.ts";
import { splitPseudoObjects } from "../objects/counting.ts";
import { surveyOf, type Effort, type Survey } from "../objects/survey.ts";
import { withSimulator, type Simulator } from "../running/simulator.ts";
import { objectHolds, patternOfObjects, type BoardObject } from "../shapes/board-object.ts";
import { listCells, patternOfCells } from "../shapes/cell-list.ts";
import { sceneWithoutMarks } from "../shapes/live-cells.ts";
import { cellNear, sampleAround, squareAround } from "../shapes/samples.ts";
import { Surface, type Point } from "../shapes/surface.ts";
import { velocityOfIdentity } from "./describe.ts";
import { identityOf } from "./identify.ts";
import { BRIEF_LOOK, type AnalysisOptions, type Identity } from "./types.ts";

export interface Finding {
  readonly identity: Identity;
  /** The cells that were taken to belong together. */
  readonly pattern: Pattern;
}

const RADIUS = 512;
const MAX_CELLS = 2 ** 14;
const EFFORT: Effort = { generations: 1024, work: 2 ** 22 };
const MAX_MACHINE_CELLS = 2048;

/** Whether it grows for ever, or repeats just as it stands. */
const isMachine = (identity: Identity): boolean =>
  "growth" in identity || ("facts" in identity && !identity.lifespan);

/**
 * The machine that stands around some cells and makes them anew in each period, if there is one. Sparks and young
 * ships inside a gun have no more to do with it, so a look into their future alone would take them for strangers.
 */
function* machineThatMakes(
  cells: Pattern,
  scene: Scene,
  survey: Survey,
  simulator: Simulator,
): Work<Pattern | null> {
  for (const family of survey.busyFamilies()) {
    const isAround = overlapOfBoxes(family.bounds!, cells.bounds!) && !family.intersect(cells).bounds;
    if (!isAround || family.population > MAX_MACHINE_CELLS) continue;
    const [x, y] = family.cells().next().value!;
    const machine = { ...scene, pattern: survey.kinOf(x, y) };
    const velocity = velocityOfIdentity(yield* identityOf(machine, BRIEF_LOOK, simulator));
    if (!velocity) continue;
    const later = yield* simulator.evolve(machine, BigInt(velocity.period));
    if (!cells.translate(velocity.dx, velocity.dy).subtract(later).bounds) return machine.pattern;
  }
  return null;
}

/** `scene` is on an open board, and has the cell. */
function* findingAt(scene: Scene, cell: Cell, options: AnalysisOptions, simulator: Simulator): Work<Finding> {
  const { generation } = scene;
  const { physics } = simulator;
  const holdsCell = (object: BoardObject): boolean => objectHolds(object, cell, generation);
  function* alone(pattern: Pattern): Work<Finding> {
    return { identity: yield* identityOf({ ...scene, pattern }, options, simulator), pattern };
  }

  const survey = yield* surveyOf(scene, EFFORT, physics);
  const undisturbed = survey.objects.find(holdsCell);
  const object = undisturbed ?? survey.ships.find(holdsCell);
  const part = object && (yield* splitPseudoObjects([object], physics)).find(holdsCell)!;
  const cells = part ? patternOfObjects([part], generation) : survey.kinOf(...cell);
  if (undisturbed && !isMoving(undisturbed.orbit)) return yield* alone(cells);
  if (object && !undisturbed) {
    // A ship on its way to meet something is that ship, unless it is at work inside a machine that holds it.
    const kin = survey.kinOf(...cell);
    const box = kin.subtract(cells).bounds;
    const around = box && boxHolds(box, squareAround(cell, 0n)) && (yield* alone(kin));
    if (around && isMachine(around.identity)) return around;
  }
  const machine = yield* machineThatMakes(cells, scene, survey, simulator);
  return yield* alone(machine ? machine.union(cells) : cells);
}

/** Takes the cells of a bounded board to an open one on which no seam runs near `cell`, and back. */
function edgesAround(
  cell: Cell,
  topology: Topology,
): Record<"unfold" | "fold", (pattern: Pattern) => Pattern> {
  const surface = new Surface(topology);
  // Along an endless side, the cell may be too far out for a number.
  const origin: Cell = [topology.width === 0 ? cell[0] : 0n, topology.height === 0 ? cell[1] : 0n];
  const centre: Point = [Number(cell[0] - origin[0]), Number(cell[1] - origin[1])];
  const moveEach = (pattern: Pattern, place: (x: number, y: number) => Point): Pattern =>
    patternOfCells(listCells(pattern, origin), place).translate(...origin);
  return {
    unfold(pattern) {
      const samples = [centre, ...surface.imagesOf(...centre)].map(([x, y]) =>
        sampleAround(pattern, [origin[0] + BigInt(x), origin[1] + BigInt(y)], RADIUS, MAX_CELLS),
      );
      const unfolded = moveEach(Pattern.empty.union(...samples), (x, y) =>
        surface.nearestImageOf(x, y, centre),
      );
      return sampleAround(unfolded, cell, RADIUS, MAX_CELLS);
    },
    fold: (pattern) => moveEach(pattern, (x, y) => surface.folded(x, y)),
  };
}

/** Says what the thing nearest to a cell is when it is left alone. Null if there is nothing within `tolerance`. */
export async function identifyAt(
  board: Scene,
  aim: Cell,
  tolerance: bigint,
  options: AnalysisOptions = {},
): Promise<Finding | null> {
  const { pattern, rule, generation } = sceneWithoutMarks(board);
  const cell = cellNear(pattern, aim, tolerance);
  if (!cell) return null;
  const edges = rule.topology && edgesAround(cell, rule.topology);
  const sample = edges ? edges.unfold(pattern) : sampleAround(pattern, cell, RADIUS, MAX_CELLS);
  const scene = { pattern: sample, rule: withTopology(rule, null), generation };
  const found = await withSimulator(scene.rule, options.signal, (simulator) =>
    findingAt(scene, cell, options, simulator),
  );
  if (!edges || isMachine(found.identity)) return found;
  // What cannot live in the open may lean on a wall, or go right round the board.
  const onBoard = { pattern: edges.fold(found.pattern), rule, generation };
  const identity = await withSimulator(rule, options.signal, (simulator) =>
    identityOf(onBoard, options, simulator),
  );
  return { identity, pattern: onBoard.pattern };
}
