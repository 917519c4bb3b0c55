/** A dense grid stepped cell by cell: the reference that every stepper is checked against. */
import { Pattern } from "../src/pattern/pattern.ts";
import { backgroundAt } from "../src/rule/background.ts";
import { boardBox, borderSource } from "../src/rule/topology.ts";

export function naiveStep({ pattern, rule, generation }) {
  const { bounds } = pattern;
  if (!bounds) return { pattern, rule, generation: generation + 1n };
  const { topology } = rule;
  const board = topology && boardBox(topology);
  const [left, width] = topology?.width ? [board.x, board.width] : [bounds.x - 1n, bounds.width + 2n];
  const [top, height] = topology?.height ? [board.y, board.height] : [bounds.y - 1n, bounds.height + 2n];
  const [columns, rows] = [Number(width), Number(height)];
  const grid = Array.from({ length: rows + 2 }, () => new Uint8Array(columns + 2));
  for (const [x, y] of pattern.cells()) grid[Number(y - top) + 1][Number(x - left) + 1] = 1;

  for (let row = -1; topology && row <= rows; row++) {
    for (let column = -1; column <= columns; column++) {
      const offBoard =
        (topology.width && (column < 0 || column === columns)) ||
        (topology.height && (row < 0 || row === rows));
      const source = offBoard && borderSource(topology, column + Number(left), row + Number(top));
      if (source) grid[row + 1][column + 1] = grid[source[1] - Number(top) + 1][source[0] - Number(left) + 1];
    }
  }

  const [now, next] = [backgroundAt(rule, generation), backgroundAt(rule, generation + 1n)];
  const live = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      let block = 0;
      for (let dy = 0; dy < 3; dy++)
        for (let dx = 0; dx < 3; dx++) block = block * 2 + (grid[row + dy][column + dx] ^ now);
      if (rule.table[block] !== next) live.push([column, row]);
    }
  }
  return { pattern: Pattern.fromCells(live).translate(left, top), rule, generation: generation + 1n };
}

export function naiveRun(scene, generations) {
  for (let done = 0; done < generations; done++) scene = naiveStep(scene);
  return scene;
}

/** A pattern from rows such as ".O./..O/OOO". */
export function picture(rows) {
  return Pattern.fromCells(
    rows.split("/").flatMap((row, y) => [...row].flatMap((cell, x) => (cell === "O" ? [[x, y]] : []))),
  );
}

export const cellList = (pattern) => [...pattern.cells()].join(" ");

export const GLIDER = picture(".O./..O/OOO");
export const BLINKER = picture("OOO");
export const ACORN = picture(".O/...O/OO..OOO");
export const GOSPER_GUN = picture(
  [
    "........................O",
    "......................O.O",
    "............OO......OO............OO",
    "...........O...O....OO............OO",
    "OO........O.....O...OO",
    "OO........O...O.OO....O.O",
    "..........O.....O.......O",
    "...........O...O",
    "............OO",
  ].join("/"),
);
