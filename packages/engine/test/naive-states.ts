/** A dense grid of states stepped cell by cell: the reference for every many-state rule of range 1. */
import { Pattern } from "../src/pattern/pattern.ts";
import { nextStateOf } from "../src/rule/next-state.ts";
import { parseRule } from "../src/rule/parse.ts";
import { boardBox, borderSource } from "../src/rule/topology.ts";

export const ruleWithStates = (text, source?) => parseRule(text, { source });

function stepGrid(pattern, { topology }, nextState) {
  const { bounds } = pattern;
  if (!bounds) return pattern;
  const board = topology && boardBox(topology);
  const [left, width] = topology?.width ? [board.x, board.width] : [bounds.x - 1n, bounds.width + 2n];
  const [top, height] = topology?.height ? [board.y, board.height] : [bounds.y - 1n, bounds.height + 2n];
  const [columns, rows] = [Number(width), Number(height)];
  const grid = Array.from({ length: rows + 2 }, () => new Uint8Array(columns + 2));
  for (const [x, y] of pattern.cells())
    grid[Number(y - top) + 1][Number(x - left) + 1] = pattern.stateAt(x, y);

  for (let row = -1; topology && row <= rows; row++) {
    for (let column = -1; column <= columns; column++) {
      const offBoard =
        (topology.width && (column < 0 || column === columns)) ||
        (topology.height && (row < 0 || row === rows));
      const source = offBoard && borderSource(topology, column + Number(left), row + Number(top));
      if (source) grid[row + 1][column + 1] = grid[source[1] - Number(top) + 1][source[0] - Number(left) + 1];
    }
  }

  const cells = [];
  const block = Array.from({ length: 9 }, () => 0);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      for (let i = 0; i < 9; i++) block[i] = grid[row + Math.floor(i / 3)][column + (i % 3)];
      const state = nextState(block);
      if (state !== 0) cells.push([column, row, state]);
    }
  }
  return Pattern.fromCells(cells).translate(left, top);
}

export function naiveStatesRun({ pattern, rule, generation = 0n }, generations) {
  const steps = [nextStateOf(rule, 0), nextStateOf(rule, 1)];
  for (let done = 0; done < generations; done++)
    pattern = stepGrid(pattern, rule, steps[Number(generation++ & 1n)]);
  return { pattern, rule, generation };
}

/** A square of cells centred on the origin, each in one of `states`, drawn with `random`. */
export function stateSoup(random, side, states) {
  const at = (offset) => offset - (side >> 1);
  return Pattern.fromCells(
    Array.from({ length: side * side }, (_, i) => [
      at(i % side),
      at(Math.floor(i / side)),
      states[Math.floor(random() * states.length)],
    ]).filter((cell) => cell[2] !== 0),
  );
}

export const stateList = (pattern) =>
  [...pattern.cells()].map(([x, y]) => `${x},${y}:${pattern.stateAt(x, y)}`).join(" ");
