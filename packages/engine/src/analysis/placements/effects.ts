/** What a placement changes: the difference between its outcome and what the board and the piece would do apart. */
import type { Work } from "../../base/work.ts";
import { isMoving } from "../motion/motion.ts";
import type { Simulator, SmallScene } from "../running/simulator.ts";
import { cellsOfObjects, type BoardObject } from "../shapes/board-object.ts";
import {
  extentOf,
  filterCells,
  holdsCells,
  indexOfCell,
  joinCells,
  type CellList,
} from "../shapes/cell-list.ts";
import { speciesOf, type Species } from "../shapes/species.ts";
import type { CensusEntry } from "../verdict/types.ts";
import { looseObjectsOf, membersOf } from "./ending.ts";
import { isMachine, type Outcome, type Trials } from "./trials.ts";

/** A thing that is made or lost. A ship has its own heading. */
export type Thing = Pick<CensusEntry, "name" | "apgcode" | "kind" | "period"> & Pick<Species, "dx" | "dy">;

export interface Effects {
  readonly survives: boolean;
  /** The piece, if it is one ship. */
  readonly ship: Thing | null;
  /** The piece is a gun or the like, and so counts as changed when anything that it has sent out is. */
  readonly isGrowing: boolean;
  /**
   * `running`: the reaction has become a steady part of a machine. `busy`: it was not seen to end. `wrecked`: the piece
   * was lost beside a machine, and the rest was not waited for.
   */
  readonly state: "settled" | "running" | "growing" | "busy" | "wrecked";
  readonly made: readonly Thing[];
  /** Of the board's objects. */
  readonly lost: readonly Thing[];
  readonly unchanged: number;
  /** From the start until it settled, or was given up. */
  readonly generations: bigint;
}

/** Sparks this close to a piece at work are part of that work. */
const WORKING_MARGIN = 8;

function* thingsOf(objects: readonly BoardObject[], { names }: Simulator): Work<Thing[]> {
  const things: Thing[] = [];
  for (const { orbit } of objects) things.push(yield* speciesOf(orbit, names));
  return things;
}

/**
 * What an outcome is set against: the board alone in the same generation, and its objects. Objects that were on their
 * way to a collision of their own are taken as they were at the contact, so that an eater is not said to make the block
 * that it saves.
 */
function* baselineOf(
  { contact, ending: { generation } }: Outcome,
  trials: Trials,
  simulator: Simulator,
): Work<{ cells: CellList; objects: BoardObject[] }> {
  const { boardEnding, start } = trials;
  const withCells = (objects: BoardObject[]): { cells: CellList; objects: BoardObject[] } => ({
    cells: cellsOfObjects(objects, generation, start.origin),
    objects,
  });
  if (boardEnding.isAsh && !isMachine(boardEnding)) {
    const atContact = { ...trials.sceneAt(contact), cells: contact.board };
    if (boardEnding.generation <= atContact.generation) return withCells(membersOf(boardEnding));
    const loose = yield* looseObjectsOf(atContact, simulator);
    const isAll = cellsOfObjects(loose, atContact.generation, start.origin).length === contact.board.length;
    return withCells(isAll ? loose : membersOf(boardEnding));
  }
  const scene = yield* trials.runTo(start, generation);
  return { cells: scene.cells, objects: yield* looseObjectsOf(scene, simulator) };
}

/** The cells that are not within the working margin of the piece. */
function awayFrom(piece: CellList, cells: CellList): CellList {
  const { left, top, right, bottom } = extentOf(piece);
  return filterCells(cells, (x, y) => Math.max(left - x, x - right, top - y, y - bottom) > WORKING_MARGIN);
}

export function* effectsOf(outcome: Outcome, trials: Trials, simulator: Simulator): Work<Effects> {
  const { contact, survives, ending, isCutShort } = outcome;
  const { object, ending: pieceEnding } = contact.pose;
  const isShip = object && isMoving(object.orbit) && membersOf(pieceEnding).length === 1;
  const ship = isShip ? yield* speciesOf(object.orbit, simulator.names) : null;
  const { generation } = ending;
  const common = {
    survives,
    ship,
    isGrowing: pieceEnding.growth !== undefined,
    generations: generation - trials.start.generation,
  };
  const busy: Effects = { ...common, state: "busy", made: [], lost: [], unchanged: 0 };
  const hasEnded = ending.settledAt !== null || ending.growth !== undefined;
  if (isCutShort && !survives && !ship) return { ...busy, state: "wrecked" };
  if (!isCutShort && !hasEnded) return busy;

  const last: SmallScene = yield* trials.lastSceneOf(outcome);
  const board = yield* baselineOf(outcome, trials, simulator);
  const piece = yield* trials.pieceAloneAt(contact, generation);
  const apart = joinCells([board.cells, piece]);
  const cellsOf = (objects: readonly BoardObject[]): CellList =>
    cellsOfObjects(objects, generation, last.origin);
  const judged = (cells: CellList): CellList => (isCutShort && survives ? awayFrom(piece, cells) : cells);
  const isMissingFrom = (cells: CellList, one: BoardObject): boolean =>
    !holdsCells(cells, judged(cellsOf([one])));

  const left = membersOf(ending);
  const made = left.filter((one) => isMissingFrom(survives ? apart : board.cells, one));
  const lost = board.objects.filter((one) => isMissingFrom(last.cells, one));
  if (isCutShort) {
    const explained = joinCells([apart, cellsOf(left)]);
    const turmoil = filterCells(judged(last.cells), (x, y) => indexOfCell(explained, x, y) < 0);
    if (turmoil.length > 0) return busy;
  }
  const others = ending.objects.flatMap((entry) =>
    entry.sample ? entry.positions.map(({ dx, dy }) => ({ ...entry, dx, dy })) : [],
  );
  return {
    ...common,
    state: isCutShort ? "running" : ending.growth ? "growing" : "settled",
    made: [...(yield* thingsOf(made, simulator)), ...others],
    lost: yield* thingsOf(lost, simulator),
    unchanged: board.objects.length - lost.length,
  };
}
