import { boxHolds } from "../../base/box.ts";
import type { Cell, Pattern } from "../../pattern/pattern.ts";
import { withTopology } from "../../rule/forms.ts";
import type { Scene } from "../../scene/scene.ts";
import { boxOfObject, patternOfObjects, type BoardObject } from "../shapes/board-object.ts";
import { identify, type Identity } from "./identify.ts";
import { createLab } from "../running/lab.ts";
import { unmarked } from "../shapes/live-cells.ts";
import { splitPseudoObjects } from "../objects/pseudo-objects.ts";
import { cellNear, sampleAround, squareAround } from "../shapes/samples.ts";
import type { AnalysisOptions } from "./fate.ts";
import { surveyOf, type Effort } from "../objects/survey.ts";

export interface Finding {
  readonly identity: Identity;
  /** The cells that were taken to belong together. */
  readonly pattern: Pattern;
}

const RADIUS = 512;
const MAX_CELLS = 2 ** 14;
const EFFORT: Effort = { generations: 1024, work: 2 ** 22 };

/** Says what the thing nearest to a cell is when it is left alone. Null if there is nothing within `tolerance`. */
export async function identifyAt(
  board: Scene,
  aim: Cell,
  tolerance: bigint,
  options: AnalysisOptions = {},
): Promise<Finding | null> {
  const scene = unmarked(board);
  const cell = cellNear(scene.pattern, aim, tolerance);
  if (!cell) return null;
  const { generation } = scene;
  // Left alone also means away from any edge.
  const rule = withTopology(scene.rule, null);
  const lab = createLab(rule, options.signal);
  const survey = await surveyOf(
    { rule, generation, pattern: sampleAround(scene.pattern, cell, RADIUS, MAX_CELLS) },
    EFFORT,
    lab,
  );

  const holdsCell = (object: BoardObject): boolean =>
    boxHolds(boxOfObject(object, generation), squareAround(cell, 0n)) &&
    patternOfObjects([object], generation).has(...cell);
  const alone = async (pattern: Pattern): Promise<Finding> => ({
    identity: await identify({ rule, generation, pattern }, options),
    pattern,
  });
  const asObject = async (whole: BoardObject): Promise<Finding> =>
    alone(patternOfObjects([(await splitPseudoObjects([whole], lab)).find(holdsCell)!], generation));
  const undisturbed = survey.objects.find(holdsCell);
  if (undisturbed) return asObject(undisturbed);
  const kin = survey.kinOf(...cell);
  const ship = survey.ships.find(holdsCell);
  if (!ship) return alone(kin);
  // A ship on its way to meet something is that ship, unless it is at work inside a machine that holds it.
  const box = kin.subtract(patternOfObjects([ship], generation)).bounds;
  const machine = box && boxHolds(box, squareAround(cell, 0n)) && (await alone(kin));
  const isMachine =
    machine && (machine.identity.growth || (machine.identity.facts && !machine.identity.lifespan));
  return isMachine ? machine : asObject(ship);
}
