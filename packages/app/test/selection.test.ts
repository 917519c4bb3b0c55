import { createUniverse, Pattern, randomPattern } from "@farlife/engine";
import fc from "fast-check";
import { expect, test } from "vitest";
import { shiftBox, transformBox } from "../src/features/selection/geometry.ts";
import { advancePiece, movePiece } from "../src/features/selection/piece.ts";
import { Trail } from "../src/features/selection/trail.ts";

/** Where a cell of a w by h frame goes, counted from the frame's corner. */
const MOVES = {
  "flip-x": (x, y, w) => [w - 1n - x, y],
  "flip-y": (x, y, _, h) => [x, h - 1n - y],
  "rotate-clockwise": (x, y, _, h) => [h - 1n - y, x],
  "rotate-anticlockwise": (x, y, w) => [y, w - 1n - x],
};

const coordinate = fc.bigInt(-(2n ** 70n), 2n ** 70n);
const side = fc.bigInt(1n, 40n);
const boxes = fc.record({ x: coordinate, y: coordinate, width: side, height: side });
const soupIn = ({ x, y, width, height }, seed) =>
  randomPattern({ width: Number(width), height: Number(height), density: 0.2, seed }).translate(x, y);

test("a piece turns within its frame, and four turns bring it back", () => {
  const property = fc.property(boxes, fc.constantFrom(...Object.keys(MOVES)), fc.nat(), (box, how, seed) => {
    const turn = (piece) => movePiece(piece, transformBox(piece.box, how), how);
    const start = { cells: soupIn(box, seed), box };
    const once = turn(start);
    const expected = [...start.cells.cells()].map(([x, y]) =>
      MOVES[how](x - box.x, y - box.y, box.width, box.height),
    );
    expect(once.cells.equals(Pattern.fromCells(expected).translate(once.box.x, once.box.y))).toBe(true);
    const last = turn(turn(turn(once)));
    expect([last.box, last.cells.equals(start.cells)]).toEqual([{ ...box }, true]);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test.each(["B3/S23", "B3/S23:P30,30"])(
  "under %s, a piece led over other cells and back changes nothing",
  async (rule) => {
    const pattern = soupIn({ x: -15n, y: -15n, width: 30n, height: 30n }, 5);
    const universe = await createUniverse({ pattern, rule });
    const trail = new Trail(universe);
    const home = { x: 4n, y: -3n, width: 8n, height: 6n };
    let box = home;
    for (const dx of [1n, 2n, 4n, 20n, -26n, -1n]) {
      const to = shiftBox(box, dx, 0n);
      trail.lay(movePiece(trail.pieceIn(box), to), box);
      box = to;
      expect(universe.pattern.equals(pattern)).toBe(box.x === home.x);
    }
    universe.undo();
    expect(trail.find(home)).toEqual(shiftBox(home, 1n, 0n));
  },
);

test("under a flashing background, a piece advances as the board would, by even counts only", async () => {
  const pattern = soupIn({ x: 0n, y: 0n, width: 30n, height: 30n }, 2);
  const board = await createUniverse({ pattern, rule: "B013/S23", generation: 1 });
  const piece = { cells: pattern, box: pattern.bounds };
  await expect(advancePiece(piece, board, 3n)).rejects.toThrow(/even/);
  const { cells } = await advancePiece(piece, board, 4n);
  await board.advance(4);
  expect(cells.population).toBeGreaterThan(0n);
  expect(cells.equals(board.pattern)).toBe(true);
});
