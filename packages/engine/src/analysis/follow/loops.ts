/**
 * A signal that is again what it once was, in the same place, is taken to be in a loop. So is one that twice makes
 * the same move, as along a wire. That is a guess unless the whole board repeats, so the board is asked at ever
 * longer intervals whether the signal is where it should be.
 */
import { minBig } from "../../base/numbers.ts";
import type { Work } from "../../base/work.ts";
import { dependsOnParity } from "../../rule/background.ts";
import type { Rule } from "../../rule/rule.ts";
import { moveBetween } from "../../steppers/cycle.ts";
import { lastPassing, type BoardCopy } from "./board-copy.ts";
import { boundsOfDifference, hashOfDifference, isDifferenceIn } from "./difference.ts";
import {
  addShifts,
  NO_SHIFT,
  shiftBranch,
  shiftDifference,
  startOf,
  type Branch,
  type Loop,
  type Shift,
} from "./stages.ts";

/** Where and when a stage began. */
interface Mark {
  readonly generation: bigint;
  readonly x: bigint;
  readonly y: bigint;
  /** Its shape, and the move from the mark before. */
  readonly step: string;
}

/** How many earlier stages that are like a new one are tried as the start of its lap. */
const MAX_TRIES = 32;
/** These first laps are checked one by one, since a counter may send a later one elsewhere. */
const SINGLE_LAPS = 4n;

const shiftBetween = (a: Mark, b: Omit<Mark, "step">): Shift => ({
  generations: b.generation - a.generation,
  dx: b.x - a.x,
  dy: b.y - a.y,
});

const keyOfShift = ({ generations, dx, dy }: Shift): string => `${generations} ${dx} ${dy}`;

/** Lists a stage's index under a key, and gives the earlier ones that are worth trying, the latest first. */
function addToIndex(index: number, key: string, stagesByKey: Map<string, number[]>): number[] {
  const earlier = stagesByKey.get(key) ?? [];
  stagesByKey.set(key, [index, ...earlier.slice(0, MAX_TRIES)]);
  return earlier;
}

export class LoopFinder {
  readonly #rule: Rule;
  readonly #marks: Mark[] = [];
  readonly #byPlace = new Map<string, number[]>();
  readonly #byStep = new Map<string, number[]>();
  /** The laps that have been guessed. If one comes up again, the guess did not hold. */
  readonly #guessed = new Set<string>();

  constructor(rule: Rule) {
    this.#rule = rule;
  }

  /** Notes the next stage of a route. Gives the loop that it may begin. */
  add(branch: Branch): Loop | null {
    const start = startOf(branch, this.#rule);
    const { x, y } = boundsOfDifference(start);
    const place = { generation: branch.from, x, y };
    const parity = dependsOnParity(this.#rule) ? branch.from % 2n : 0n;
    const shape = `${branch.type} ${hashOfDifference(start)} ${parity}`;
    const last = this.#marks.at(-1);
    const mark = { ...place, step: `${shape} ${last ? keyOfShift(shiftBetween(last, place)) : ""}` };
    const index = this.#marks.push(mark) - 1;

    const isBorneOut = (first: number): boolean => this.#hasMadeTwoLaps(index - first);
    const inPlace = addToIndex(index, `${shape} ${x} ${y}`, this.#byPlace);
    const moved = addToIndex(index, mark.step, this.#byStep).filter(isBorneOut);
    // Once a guess has proved wrong, one lap is not enough for another.
    for (const first of [...(this.#guessed.size > 0 ? inPlace.filter(isBorneOut) : inPlace), ...moved]) {
      const lap = shiftBetween(this.#marks[first], mark);
      if (lap.generations <= 0n || this.#guessed.has(keyOfShift(lap))) continue;
      this.#guessed.add(keyOfShift(lap));
      return { type: "loop", from: branch.from, lap, start: branch, laps: 0n, next: null };
    }
    return null;
  }

  #hasMadeTwoLaps(stages: number): boolean {
    const marks = this.#marks;
    if (marks.length <= 2 * stages) return false;
    for (let i = marks.length - stages; i < marks.length; i++)
      if (marks[i].step !== marks[i - stages].step) return false;
    return true;
  }
}

/** The last generation that is known to be in the loop. Null if it never ends. */
export const lastOfLoop = ({ from, lap, laps }: Loop): bigint | null =>
  laps === null ? null : from + laps * lap.generations - 1n;

function* doesBoardRepeat({ from, lap }: Loop, board: BoardCopy): Work<boolean> {
  if (board.nextPasteAfter(from) !== null) return false;
  const cycle = moveBetween(yield* board.sceneAt(from), yield* board.sceneAt(from + lap.generations));
  return cycle?.dx === lap.dx && cycle.dy === lap.dy;
}

/** Explores a loop until the signal leaves it, or is known to be in it at a generation. */
export function* exploreLoop(loop: Loop, until: bigint, board: BoardCopy): Work<void> {
  const start = startOf(loop.start, board.simulator.rule);
  function* isBackAfter(laps: bigint): Work<boolean> {
    const expected = shiftDifference(start, addShifts(NO_SHIFT, loop.lap, laps));
    const cells = yield* board.cellsIn(boundsOfDifference(expected), expected.generation);
    const isBack = isDifferenceIn(cells, expected);
    if (isBack && laps > SINGLE_LAPS) board.bookmark();
    return isBack;
  }
  if (loop.laps === 0n && (yield* doesBoardRepeat(loop, board))) loop.laps = null;
  const needed = (until - loop.from) / loop.lap.generations + 1n;
  while (loop.laps !== null && loop.laps < needed) {
    const laps: bigint = loop.laps < SINGLE_LAPS ? loop.laps + 1n : minBig(loop.laps ** 2n, needed);
    if (yield* isBackAfter(laps)) {
      loop.laps = laps;
      continue;
    }
    loop.laps = yield* lastPassing(loop.laps, laps, isBackAfter);
    loop.next = [shiftBranch(loop.start, addShifts(NO_SHIFT, loop.lap, loop.laps))];
    return;
  }
}
