/** Runs placements from their first contact to their end. Contacts that differ only in place and time are run once. */
import type { Work } from "../../base/work.ts";
import { clustersOf } from "../running/clusters.ts";
import type { Simulator, SmallScene } from "../running/simulator.ts";
import { OUTGROWN, type SmallBoard } from "../running/small-board.ts";
import { cellsOfObjects } from "../shapes/board-object.ts";
import {
  countCells,
  holdsCells,
  indexOfCell,
  joinCells,
  moveCells,
  type CellList,
} from "../shapes/cell-list.ts";
import { phaseOf } from "../shapes/orbit.ts";
import type { Contact } from "./contacts.ts";
import { endingOf, membersOf, moveEnding, openEndingOf, RUN_LIMITS, type Ending } from "./ending.ts";
import { periodOfEnding } from "./horizon.ts";

/**
 * A gun goes on stirring a wreck for thousands of generations, and a census of a machine costs as much as a few hundred
 * placements. So beside a machine, a piece survives if it is still there after each of these times from first contact.
 */
const PROBATIONS = [
  { generations: 192, periods: 2 },
  { generations: 1024, periods: 6 },
];
/** An oscillator with such a period and more cells than this may be a gun whose stream is eaten. */
export const LEAST_MACHINE = { period: 14, cells: 40 };
/** The most generations in which a piece that is in use is looked for. */
const LONGEST_LOOK = 1024;
/** The look for a piece on a board that has no period. */
const USUAL_LOOK = 64;
/** The generations that a small board runs between two chances to pause. */
const STRIDE = 64;

/** What came of the first of some like contacts. */
export interface Outcome {
  readonly contact: Contact;
  readonly survives: boolean;
  readonly ending: Ending;
  /** It was beside a machine, and was run no further than it took to see whether the piece lasts. */
  readonly isCutShort: boolean;
}

/** Whether the cells never settle, or could be set off for good by a knock. */
export const isMachine = (ending: Ending): boolean =>
  ending.settledAt === null ||
  membersOf(ending).some(
    ({ orbit }) =>
      orbit.period >= LEAST_MACHINE.period && countCells(phaseOf(orbit, 0)) > LEAST_MACHINE.cells,
  );

/** Whether `part` is in `whole`, with nothing that is not of `piece` touching it. */
function standsClear(whole: CellList, part: CellList, piece: CellList): boolean {
  if (!holdsCells(whole, part)) return false;
  for (let i = 0; i < part.length; i += 3) {
    for (let y = part[i + 1] - 1; y <= part[i + 1] + 1; y++) {
      for (let x = part[i] - 1; x <= part[i] + 1; x++)
        if (indexOfCell(whole, x, y) >= 0 && indexOfCell(piece, x, y) < 0) return false;
    }
  }
  return true;
}

/** A piece at work lends a few of its cells. One that lacks more than this is gone. */
function isWrecked(whole: CellList, piece: CellList): boolean {
  let missing = 0;
  for (let i = 0; i < piece.length; i += 3) if (indexOfCell(whole, piece[i], piece[i + 1]) < 0) missing++;
  return missing > 12 + countCells(piece) / 3;
}

export class Trials {
  readonly start: SmallScene;
  /** What becomes of the board alone. */
  readonly boardEnding: Ending;
  readonly #simulator: Simulator;
  #pieceBoard: SmallBoard | undefined;
  readonly #shapeNumbers = new Map<string, number>();
  readonly #numbersOfLists = new WeakMap<CellList, number>();
  readonly #outcomes = new Map<string, Outcome>();

  constructor(start: SmallScene, boardEnding: Ending, simulator: Simulator) {
    this.start = start;
    this.boardEnding = boardEnding;
    this.#simulator = simulator;
  }

  /** The outcome of this contact, or of an earlier one that is the same but for its place and time. */
  *outcomeOf(contact: Contact): Work<Outcome> {
    const { board, piece, x, y, elapsed } = contact;
    const { rule, physics } = this.#simulator;
    const offset = `${x + piece[0] - board[0]} ${y + piece[1] - board[1]}`;
    const key = `${this.#shapeOf(board)} ${this.#shapeOf(piece)} ${offset} ${elapsed % physics.beat}`;
    const known = this.#outcomes.get(key);
    if (known) return known;
    const isBesideMachine = isMachine(this.boardEnding) || isMachine(contact.pose.ending);
    const outcome = yield* isBesideMachine ? this.#runOnProbation(contact) : this.#runToEnd(contact);
    // What repeats from the moment of contact, as a glider between two reflectors does, may have done so from earlier.
    if (outcome.ending.settledAt === this.start.generation + BigInt(elapsed))
      return { ...outcome, ending: yield* this.wholeEndingOf(contact) };
    if (!rule.topology) this.#outcomes.set(key, outcome);
    return outcome;
  }

  /** The ending of an outcome, in the place and time of a contact that shares it. */
  *endingFor(contact: Contact, { contact: first, ending }: Outcome): Work<Ending> {
    if (contact === first) return ending;
    const dx = BigInt(contact.board[0] - first.board[0]);
    const dy = BigInt(contact.board[1] - first.board[1]);
    const delay = BigInt(contact.elapsed - first.elapsed);
    return yield* moveEnding(ending, { dx, dy, delay }, this.#simulator);
  }

  /** The board and the piece together, at the moment of contact. */
  sceneAt({ board, piece, x, y, elapsed }: Contact): SmallScene {
    const { origin, generation } = this.start;
    return {
      cells: joinCells([board, moveCells(piece, x, y)]),
      origin,
      generation: generation + BigInt(elapsed),
    };
  }

  /** How long the piece of a contact is watched for one round of its work. */
  #periodAt({ pose }: Contact): number {
    const periods = [this.boardEnding, pose.ending].map((ending) =>
      ending.settledAt === null && !ending.growth
        ? USUAL_LOOK
        : (ending.growth?.period ?? periodOfEnding(ending)),
    );
    return Math.min(LONGEST_LOOK, Math.max(...periods));
  }

  /** The scene at a later generation, or sooner if it explodes. `board` is left holding it. */
  *runTo(scene: SmallScene, generation: bigint, board = this.#simulator.board): Work<SmallScene> {
    board.load(scene.cells, this.#simulator.physics.parityOf(scene.generation));
    const wanted = Number(generation - scene.generation);
    let elapsed = 0;
    while (elapsed < wanted) {
      const stride = Math.min(STRIDE, wanted - elapsed);
      const population = board.advance(stride);
      if (population === OUTGROWN) return yield* this.runTo(scene, scene.generation + BigInt(elapsed), board);
      elapsed += stride;
      if (population > RUN_LIMITS.cells) break;
      yield;
    }
    return { ...scene, cells: board.cells(), generation: scene.generation + BigInt(elapsed) };
  }

  /** The piece's cells at a later generation, had it been alone. */
  *pieceAloneAt(contact: Contact, generation: bigint): Work<CellList> {
    const { pose, piece, x, y } = contact;
    if (pose.object && !this.#simulator.rule.topology)
      return moveCells(pose.cellsAt(Number(generation - this.start.generation)), x, y);
    this.#pieceBoard ??= this.#simulator.createBoard();
    const alone = { ...this.sceneAt(contact), cells: moveCells(piece, x, y) };
    return (yield* this.runTo(alone, generation, this.#pieceBoard)).cells;
  }

  #shapeOf(cells: CellList): number {
    if (!this.#numbersOfLists.has(cells)) {
      const shape = moveCells(cells, -cells[0], -cells[1]).join();
      if (!this.#shapeNumbers.has(shape)) this.#shapeNumbers.set(shape, this.#shapeNumbers.size);
      this.#numbersOfLists.set(cells, this.#shapeNumbers.get(shape)!);
    }
    return this.#numbersOfLists.get(cells)!;
  }

  /** The cells in the generation that the outcome counted. */
  *lastSceneOf({ contact, ending }: Pick<Outcome, "contact" | "ending">): Work<SmallScene> {
    const { origin } = this.start;
    const { generation } = ending;
    if (!ending.isAsh) return yield* this.runTo(this.sceneAt(contact), generation);
    return { cells: cellsOfObjects(membersOf(ending), generation, origin), origin, generation };
  }

  /** Runs a placement from the very start to its very end. */
  wholeEndingOf({ pose, x, y }: Contact): Work<Ending> {
    const cells = joinCells([this.start.cells, moveCells(pose.cells, x, y)]);
    return endingOf({ ...this.start, cells }, this.#simulator);
  }

  *#runToEnd(contact: Contact): Work<Outcome> {
    const ending = yield* endingOf(this.sceneAt(contact), this.#simulator);
    const last = yield* this.lastSceneOf({ contact, ending });
    const least = ending.settledAt === null ? USUAL_LOOK : 1;
    const look = Math.min(LONGEST_LOOK, Math.max(least, ...ending.objects.map(({ period }) => period)));
    return { contact, survives: yield* this.#isPieceIn(last, contact, look), ending, isCutShort: false };
  }

  *#runOnProbation(contact: Contact): Work<Outcome> {
    const period = this.#periodAt(contact);
    const first = this.sceneAt(contact);
    let scene = first;
    let survives = true;
    for (const { generations, periods } of PROBATIONS) {
      scene = yield* this.runTo(scene, first.generation + BigInt(generations + periods * period));
      survives = yield* this.#isPieceIn(scene, contact, period);
      if (!survives) break;
    }
    return { contact, survives, ending: yield* openEndingOf(scene, this.#simulator), isCutShort: true };
  }

  /**
   * Whether the piece is as it would be alone. A reflector in a busy stream may never be whole all at once, so for a
   * still piece it is enough that each island stands clear in one of the next `look` generations.
   */
  *#isPieceIn(scene: SmallScene, contact: Contact, look: number): Work<boolean> {
    const { physics, board } = this.#simulator;
    let whole = scene.cells;
    let piece = yield* this.pieceAloneAt(contact, scene.generation);
    if (piece.length === 0 || isWrecked(whole, piece)) return false;
    const isStill =
      contact.pose.object?.orbit.period === 1 && contact.pose.ending.objects[0].kind === "still life";
    let unseen = isStill ? clustersOf(piece, 1) : [piece];
    board.load(whole, physics.parityOf(scene.generation));
    for (let elapsed = 1; ; elapsed++) {
      unseen = unseen.filter((island) => !standsClear(whole, island, piece));
      if (unseen.length === 0) return true;
      if (elapsed >= look || board.advance(1) === OUTGROWN) return false;
      whole = board.cells();
      if (!isStill) {
        piece = yield* this.pieceAloneAt(contact, scene.generation + BigInt(elapsed));
        unseen = [piece];
      }
      yield;
    }
  }
}
