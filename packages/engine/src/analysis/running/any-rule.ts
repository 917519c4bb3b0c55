/** Steps cell lists under the rules that a 512-entry table does not describe. */
import { withTopology } from "../../rule/forms.ts";
import { hasMarks, type Rule } from "../../rule/rule.ts";
import { tableOf } from "../../rule/neighbourhood.ts";
import { nextStateOf, type NextState } from "../../rule/next-state.ts";
import { LargerStepper } from "../../steppers/larger/larger.ts";
import { MIB } from "../../steppers/stepper.ts";
import { listCells, patternOfCells, type CellList } from "../shapes/cell-list.ts";
import { stateWithoutMark } from "../shapes/live-cells.ts";
import { Physics, type ListStep } from "./physics.ts";

/** Slides a 3x3 block of states along each row that has a cell in reach, skipping where the block is empty. */
function stepStates(cells: CellList, nextState: NextState): CellList {
  const next: number[] = [];
  const block = [0, 0, 0, 0, 0, 0, 0, 0, 0];
  const rowEnd = (from: number, y: number): number => {
    while (from < cells.length && cells[from + 1] === y) from += 3;
    return from;
  };
  for (let first = 0, y = -Infinity; first < cells.length; y++) {
    y = Math.max(y, cells[first + 1] - 1);
    const aboveEnd = rowEnd(first, y - 1);
    const levelEnd = rowEnd(aboveEnd, y);
    const cursors = [first, aboveEnd, levelEnd];
    const ends = [aboveEnd, levelEnd, rowEnd(levelEnd, y + 1)];
    const nextColumnIn = (row: number): number => (cursors[row] < ends[row] ? cells[cursors[row]] : Infinity);
    // The block takes in column x, and so is centred on x - 1. It stays in reach of a cell for three columns.
    for (let x = 0, columnsLeft = 0; ; x++, columnsLeft--) {
      if (columnsLeft === 0) x = Math.min(nextColumnIn(0), nextColumnIn(1), nextColumnIn(2));
      if (x === Infinity) break;
      for (let row = 0; row < 3; row++) {
        const hasCell = nextColumnIn(row) === x;
        block[row * 3] = block[row * 3 + 1];
        block[row * 3 + 1] = block[row * 3 + 2];
        block[row * 3 + 2] = hasCell ? cells[cursors[row] + 2] : 0;
        if (!hasCell) continue;
        cursors[row] += 3;
        columnsLeft = 3;
      }
      const state = nextState(block);
      if (state !== 0) next.push(x - 1, y, state);
    }
    first = aboveEnd;
  }
  return next;
}

function stepOfRangeOne(rule: Rule): ListStep {
  const byParity = ([0, 1] as const).map((parity): NextState => {
    const nextState = nextStateOf(rule, parity);
    return hasMarks(rule) ? (block) => stateWithoutMark(nextState(block)) : nextState;
  });
  return (cells, parity) => stepStates(cells, byParity[parity]);
}

function stepOfLongRange(rule: Rule): ListStep {
  const stepper = new LargerStepper({ maxBytes: 256 * MIB });
  return (cells, parity) => {
    stepper.load({ pattern: patternOfCells(cells), rule, generation: BigInt(parity) });
    while (stepper.advance(1n, Infinity) === 0n);
    return listCells(stepper.snapshot());
  };
}

/** A rule file with two states is no more than a table of 512 entries, which is far faster to run. */
function tableOfFile(rule: Rule): Uint8Array {
  const nextState = nextStateOf(rule);
  return tableOf(
    (block) => nextState(Array.from({ length: 9 }, (_, place) => (block >> (8 - place)) & 1)) === 1,
  );
}

/** As `loadPhysics`, for a caller that cannot wait. */
export function physicsOf(rule: Rule): Physics {
  const common = Physics.ofCommonRule(rule);
  if (common) return common;
  const open = withTopology(rule, null);
  if (rule.family.kind === "larger") return new Physics(rule, stepOfLongRange(open));
  if (rule.states > 2) return new Physics(rule, stepOfRangeOne(open));
  const table = tableOfFile(rule);
  return new Physics(rule, [table, table]);
}
