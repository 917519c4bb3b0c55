import { boxHolds } from "../../base/box.ts";
import type { Cell, Pattern } from "../../pattern/pattern.ts";
import { withTopology } from "../../rule/forms.ts";
import type { Scene } from "../../scene/scene.ts";
import { splitPseudoObjects } from "../objects/counting.ts";
import { surveyOf, type Effort } from "../objects/survey.ts";
import { withSimulator, type Simulator } from "../running/simulator.ts";
import { objectHolds, patternOfObjects, type BoardObject } from "../shapes/board-object.ts";
import { unmarked } from "../shapes/live-cells.ts";
import { cellNear, sampleAround, squareAround } from "../shapes/samples.ts";
import type { Work } from "../../base/work.ts";
import { identityOf } from "./identify.ts";
import type { AnalysisOptions, Identity } from "./types.ts";

export interface Finding {
  readonly identity: Identity;
  /** The cells that were taken to belong together. */
  readonly pattern: Pattern;
}

const RADIUS = 512;
const MAX_CELLS = 2 ** 14;
const EFFORT: Effort = { generations: 1024, work: 2 ** 22 };

/** Whether it grows for ever, or repeats just as it stands. */
const isMachine = (identity: Identity): boolean =>
  "growth" in identity || ("facts" in identity && !identity.lifespan);

/** `scene` is on an open board, and has the cell. */
function* findingAt(scene: Scene, cell: Cell, options: AnalysisOptions, simulator: Simulator): Work<Finding> {
  const { generation } = scene;
  const { physics } = simulator;
  const holdsCell = (object: BoardObject): boolean => objectHolds(object, cell, generation);
  function* alone(pattern: Pattern): Work<Finding> {
    return { identity: yield* identityOf({ ...scene, pattern }, options, simulator), pattern };
  }
  function* asObject(whole: BoardObject): Work<Finding> {
    const parts = yield* splitPseudoObjects([whole], physics);
    return yield* alone(patternOfObjects([parts.find(holdsCell)!], generation));
  }

  const survey = yield* surveyOf(scene, EFFORT, physics);
  const undisturbed = survey.objects.find(holdsCell);
  if (undisturbed) return yield* asObject(undisturbed);
  const kin = survey.kinOf(...cell);
  const ship = survey.ships.find(holdsCell);
  if (!ship) return yield* alone(kin);
  // A ship on its way to meet something is that ship, unless it is at work inside a machine that holds it.
  const box = kin.subtract(patternOfObjects([ship], generation)).bounds;
  const around = box && boxHolds(box, squareAround(cell, 0n)) && (yield* alone(kin));
  return around && isMachine(around.identity) ? around : yield* asObject(ship);
}

/** Says what the thing nearest to a cell is when it is left alone. Null if there is nothing within `tolerance`. */
export async function identifyAt(
  board: Scene,
  aim: Cell,
  tolerance: bigint,
  options: AnalysisOptions = {},
): Promise<Finding | null> {
  const { pattern, rule, generation } = unmarked(board);
  const cell = cellNear(pattern, aim, tolerance);
  if (!cell) return null;
  // Left alone also means away from any edge.
  const scene = {
    pattern: sampleAround(pattern, cell, RADIUS, MAX_CELLS),
    rule: withTopology(rule, null),
    generation,
  };
  return withSimulator(scene.rule, options.signal, (simulator) => findingAt(scene, cell, options, simulator));
}
