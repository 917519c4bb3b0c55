/** Tries a piece in every orientation, phase and position of an area, and tells what comes of those that react. */
import { joinBoxes, overlapOfBoxes, toBox, type Box } from "../../base/box.ts";
import { FarlifeError } from "../../base/errors.ts";
import { exactNumber, type Integer } from "../../base/numbers.ts";
import { checkOptions } from "../../base/options.ts";
import { atOnce, inSlices, type Work } from "../../base/work.ts";
import { mayPaste } from "../../formats/script/mentions.ts";
import { checkPattern, type Cell, type Pattern } from "../../pattern/pattern.ts";
import { boardBox } from "../../rule/topology.ts";
import { withinBoard, type Scene, type SceneInput } from "../../scene/scene.ts";
import { toScene } from "../../scene/to-scene.ts";
import { Simulator, type SmallScene } from "../running/simulator.ts";
import { SMALL_REACH } from "../running/small-board.ts";
import { listCells, type CellList } from "../shapes/cell-list.ts";
import { sceneWithoutMarks, withoutMarks } from "../shapes/live-cells.ts";
import type { CensusEntry } from "../verdict/types.ts";
import { contactsOf, type Contact } from "./contacts.ts";
import { endingOf, type Ending } from "./ending.ts";
import { horizonOf, periodOfEnding } from "./horizon.ts";
import { posesOf, type Pose } from "./poses.ts";
import { Trials } from "./trials.ts";

export interface PlacementOptions {
  /** The piece is tried wherever all its cells lie inside this box. */
  readonly area: Box<Integer>;
  readonly signal?: AbortSignal;
  /** Called now and then with how many of the placements that react have been run. */
  readonly onProgress?: (done: number, total: number) => void;
}

export interface Placement {
  /** The piece as it was placed, in the scene's generation. */
  readonly piece: Pattern;
  /** It ends where and as it would have alone. */
  readonly survives: boolean;
  /** The census of all that is left. For a piece that survives beside a machine, it is taken when it is first read. */
  readonly objects: readonly CensusEntry[];
  /** As in a census. */
  readonly settledAt: bigint | null;
}

const PLACEMENT_LIMITS = {
  /** Of the board, and of the piece. */
  cells: 4000,
  /** The side of a box around the board and the area. */
  span: SMALL_REACH - 192,
  /** Positions times poses. */
  placements: 2_000_000,
};
const PLACEMENTS_BETWEEN_REPORTS = 64;

/** A checked question, in the live cells that analysis studies. */
export interface Question {
  readonly scene: Scene;
  readonly board: SmallScene;
  readonly piece: CellList;
  readonly area: Box;
  readonly allowsTouching?: boolean;
}

function checkLimit(count: bigint | number, limit: number, what: string): void {
  if (count > limit)
    throw new FarlifeError("limit", `placements can be found for at most ${exactNumber(limit)} ${what}`);
}

/** A board whose viewer script has cells still to paste does not go its own way, so nothing can be tried on it. */
export async function refusePastes(scene: Scene): Promise<void> {
  const reason =
    mayPaste(scene.info) && (await import("../verdict/pastes.ts")).pastesAfter(scene.generation, scene);
  if (reason) throw new FarlifeError("unsupported", `placements cannot be tried on this board: ${reason}`);
}

/** Null if nothing could react. */
export function questionOf(given: Scene, givenPiece: Pattern, givenArea: Box): Question | null {
  const { rule, generation } = given;
  if (givenArea.width < 0n || givenArea.height < 0n)
    throw new FarlifeError("input", "the area cannot have a negative width or height");
  if (givenPiece.highestState >= rule.states)
    throw new FarlifeError(
      "input",
      `the piece has state ${givenPiece.highestState}, which ${rule.text} lacks`,
    );
  const piece = withoutMarks(givenPiece, rule);
  if (!piece.bounds) throw new FarlifeError("input", "the piece has no live cells");
  const live = sceneWithoutMarks(withinBoard(given));
  // A boundary in the piece needs the rule that knows of boundaries.
  const scene = piece.planes.length > 0 ? { ...live, rule } : live;
  const area = overlapOfBoxes(givenArea, rule.topology ? boardBox(rule.topology) : givenArea);
  const { bounds, population } = scene.pattern;
  if (!area || !bounds) return null;

  const { cells, span } = PLACEMENT_LIMITS;
  checkLimit(population, cells, "cells on the board");
  checkLimit(piece.population, cells, "cells in the piece");
  const origin: Cell = rule.topology ? [0n, 0n] : [area.x, area.y];
  const ground = [bounds, area].reduce(joinBoxes, { x: origin[0], y: origin[1], width: 1n, height: 1n });
  for (const side of [ground.width, ground.height, piece.bounds.width, piece.bounds.height])
    checkLimit(side, span, "cells across the board and the area together");
  return {
    scene,
    board: { cells: listCells(scene.pattern, origin), origin, generation },
    piece: listCells(piece, [piece.bounds.x, piece.bounds.y]),
    area,
  };
}

/** The placements of the poses that react, and the means to run them. */
export function* findContacts(
  { scene, board, area, allowsTouching }: Question,
  poses: readonly Pose[],
  simulator: Simulator,
): Work<{ contacts: Contact[]; trials: Trials }> {
  const width = Number(area.width);
  const height = Number(area.height);
  const count = poses.reduce(
    (sum, pose) => sum + Math.max(0, width - pose.width + 1) * Math.max(0, height - pose.height + 1),
    0,
  );
  checkLimit(count, PLACEMENT_LIMITS.placements, "combinations of orientation, phase and position");
  const ending = yield* endingOf(board, simulator);
  const ground = joinBoxes(scene.pattern.bounds!, area);
  const horizons = [...new Set(poses.map((pose) => pose.ending))].map((pieceEnding) =>
    horizonOf(ending, pieceEnding, ground, board.generation, simulator.rule),
  );
  const left = Number(area.x - board.origin[0]);
  const top = Number(area.y - board.origin[1]);
  const watch = {
    board,
    area: { left, top, right: left + width - 1, bottom: top + height - 1 },
    generations: Math.max(0, ...horizons),
    period: periodOfEnding(ending),
    allowsTouching,
  };
  const contacts = yield* contactsOf(poses, watch, simulator);
  return { contacts, trials: new Trials(board, ending, simulator) };
}

const placedPiece = ({ pose, x, y }: Contact, { origin }: SmallScene): Pattern =>
  pose.pattern.translate(origin[0] + BigInt(x), origin[1] + BigInt(y));

function* placementOf(contact: Contact, trials: Trials): Work<Placement> {
  const piece = placedPiece(contact, trials.start);
  const outcome = yield* trials.outcomeOf(contact);
  const { survives } = outcome;
  if (!survives || !outcome.isCutShort) {
    const { objects, settledAt } = yield* trials.endingFor(contact, outcome);
    return { piece, survives, objects, settledAt };
  }
  let ending: Ending | undefined;
  const census = (): Ending => (ending ??= atOnce(trials.wholeEndingOf(contact)));
  return {
    piece,
    survives,
    get objects() {
      return census().objects;
    },
    get settledAt() {
      return census().settledAt;
    },
  };
}

function* placementsOf(
  question: Question,
  onProgress: PlacementOptions["onProgress"],
  simulator: Simulator,
): Work<Placement[]> {
  const poses = yield* posesOf(question.piece, question.board, simulator);
  const { contacts, trials } = yield* findContacts(question, poses, simulator);
  const found: Placement[] = [];
  for (const contact of contacts) {
    if (found.length % PLACEMENTS_BETWEEN_REPORTS === 0) onProgress?.(found.length, contacts.length);
    found.push(yield* placementOf(contact, trials));
    yield;
  }
  onProgress?.(found.length, contacts.length);
  return found.sort((a, b) => Number(b.survives) - Number(a.survives));
}

/**
 * Tries each distinct orientation, phase and position of `piece` inside `area`, and lists those that start clear of the
 * board and then react with it. Those in which the piece survives come first, and then those that react soonest.
 */
export async function placements(
  input: SceneInput,
  piece: Pattern,
  options: PlacementOptions,
): Promise<Placement[]> {
  const types = { area: "any", signal: "signal", onProgress: "function" } as const;
  const { area, signal, onProgress } = checkOptions(options ?? {}, types, "placements");
  if (!area) throw new FarlifeError("input", "placements needs an area, as { x, y, width, height }");
  signal?.throwIfAborted();
  const scene = toScene(input);
  await refusePastes(scene);
  const question = questionOf(scene, checkPattern(piece), toBox(area));
  if (!question) return [];
  // The results may go on using the simulator, so it cannot be one that is lent.
  const simulator = await Simulator.for(question.scene.rule);
  return inSlices(placementsOf(question, onProgress, simulator), signal ?? undefined);
}
