import { createUniverse, parseRule, Pattern, randomPattern, resolvePattern } from "@farlife/engine";
import fc from "fast-check";
import { expect, test } from "vitest";
import { shiftBox, transformBox } from "../src/features/selection/geometry.ts";
import { forecast } from "../src/features/selection/forecast.ts";
import { turnHexagons } from "../src/features/selection/hexagons.ts";
import { advancePiece, layOver, movePiece } from "../src/features/selection/piece.ts";
import { shiftShips } from "../src/features/selection/ships.ts";
import { Trail } from "../src/features/selection/trail.ts";
import { SelectionService } from "../src/features/selection/worker.ts";
import { Session } from "../src/worker/session.ts";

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

const cellsOf = async (text) => (await resolvePattern(text)).scene.pattern;
const sceneOf = (pattern, rule = "Life") => ({
  pattern,
  rule: parseRule(rule),
  generation: 0n,
});
async function after(scene, generations) {
  const universe = await createUniverse(scene);
  await universe.advance(generations);
  return universe.pattern;
}
const GLIDER = await cellsOf("bo$2bo$3o!");
const BLOCK = await cellsOf("2o$2o!");

test.each(Object.keys(MOVES))("among hexagons, %s keeps a pattern's states and its future", async (how) => {
  const rule = "B2/S34/C3H";
  const box = { x: 2n ** 70n, y: -5n, width: 25n, height: 20n };
  const start = { cells: await after(sceneOf(soupIn(box, 3), rule), 2), box };
  const turn = (cells) => turnHexagons({ cells, box }, how).cells;
  const [early, late] = [
    await after(sceneOf(turn(start.cells), rule), 3),
    turn(await after(sceneOf(start.cells, rule), 3)),
  ];
  expect([early.stateCounts.size, early.equals(late), turn(start.cells).equals(start.cells)]).toEqual([
    2,
    true,
    false,
  ]);
  let piece = start;
  for (let i = 0; i < 6; i++) piece = turnHexagons(piece, how);
  expect(piece.cells.equals(start.cells)).toBe(true);
});

test("states survive a copy, a paste, a turn, a nudge and the undoing of them", async () => {
  const pattern = Pattern.fromCells([1, 2, 3, 4, 5, 6].map((state) => [state, state % 2, state]));
  const universe = await createUniverse(sceneOf(pattern, "LifeHistory"));
  const service = new SelectionService(new Session(universe));
  const text = await service.copy(pattern.bounds, { cut: true }).text();
  expect([text, universe.pattern.population]).toEqual([
    "x = 6, y = 2, rule = LifeHistory\n.B.D.F$A.C.E!\n",
    0n,
  ]);

  const { box } = await service.paste(`#C From a forum.\n${text}`);
  service.hover(box, "flip-y");
  service.place();
  service.move(box, shiftBox(box, 1n, 0n));
  expect(universe.pattern.equals(pattern.transform("flip-y").translate(0, 1))).toBe(true);
  for (let i = 0; i < 3; i++) universe.undo();
  expect(universe.pattern.equals(pattern)).toBe(true);

  universe.setRule(parseRule("Life"));
  await service.paste(text);
  expect(service.figures().leftOut).toBe("marks");
});

test("ships that are moved back run into the places that they had, whatever their speeds and phases", async () => {
  const kinds = await Promise.all(["glider", "lwss", "loafer", "blinker", "pulsar"].map(cellsOf));
  const parts = fc.array(fc.tuple(fc.constantFrom(...kinds), fc.constantFrom(...Object.keys(MOVES))), {
    maxLength: 3,
  });
  const property = fc.asyncProperty(parts, fc.bigInt(1n, 40n), async (others, generations) => {
    const pattern = others.reduce(
      (all, [kind, how], i) => all.union(kind.transform(how).translate(70 * (i + 1), 9 * i)),
      GLIDER,
    );
    const back = await shiftShips(sceneOf(pattern), -generations);
    expect([back.stayed, back.wouldMeet]).toEqual([0n, false]);
    expect((await after(sceneOf(back.cells), generations)).equals(pattern)).toBe(true);
  });
  await fc.assert(property, { seed: 1, numRuns: 6 });
});

test("ships move any distance, through what is in the way, and leave marks and debris behind", async () => {
  const far = 2n ** 80n;
  const block = BLOCK.translate(6, 6);
  const debris = Pattern.fromCells([
    [-9, 0, 1],
    [-20, 0, 4],
  ]);
  const pattern = GLIDER.union(block).union(debris);
  const { cells, stayed, wouldMeet } = await shiftShips(sceneOf(pattern, "LifeHistory"), 4n * far);
  expect([cells.equals(GLIDER.translate(far, far).union(block).union(debris)), stayed, wouldMeet]).toEqual([
    true,
    1n,
    true,
  ]);
  await expect(shiftShips(sceneOf(block), 4n)).rejects.toThrow(/no ships/);
});

test("a piece laid with XOR cancels the cells beneath it, and gives them back as it moves on", async () => {
  const universe = await createUniverse({ pattern: BLOCK });
  const trail = new Trail(universe);
  const box = BLOCK.bounds;
  trail.lay({ cells: BLOCK, box, xor: true });
  expect(universe.population).toBe(0n);
  trail.lay(movePiece(trail.pieceIn(box), shiftBox(box, 1n, 0n)), box);
  expect(universe.pattern.equals(await cellsOf("obo$obo!"))).toBe(true);
});

test("a mark neither displaces a live cell nor cancels one", () => {
  const row = (...states) => Pattern.fromCells(states.map((state, x) => [x, 0, state]));
  const { rule } = sceneOf(BLOCK, "LifeHistory");
  const [under, cells] = [row(1, 2, 1, 4, 0), row(2, 3, 5, 2, 4)];
  expect(layOver(under, { cells }, rule).equals(row(1, 3, 5, 2, 4))).toBe(true);
  expect(layOver(under, { cells, xor: true }, rule).equals(row(1, 3, 0, 0, 4))).toBe(true);
});

test.each([
  ["2o$2o!", 40, 0, /^No collision$/],
  ["2o$obo$2bo$2b2o!", 7, 7, /^Glider eaten$/],
  ["2o$2o!", 4, 5, /^Leaves nothing after \d+ generations$/],
  ["2o$2o!", 5, 10, /^Leaves 4 × beehive after 44 generations$/],
])("a glider that flies towards %s at (%i, %i): %s", async (target, x, y, line) => {
  const universe = await createUniverse({ pattern: (await cellsOf(target)).translate(x, y) });
  expect(await forecast(universe, { cells: GLIDER, box: GLIDER.bounds }, (cells) => cells)).toMatch(line);
});

test.each([
  [
    "an eater in a gun's stream",
    "glider-gun",
    "Life",
    "2o$obo$2bo$2b2o!",
    30,
    16,
    /^Piece survives; glider stream eaten$/,
  ],
  ["an eater beside it", "glider-gun", "Life", "2o$obo$2bo$2b2o!", 0, 30, /^No collision$/],
  ["two things that form apart", "5o!", "Life", "4o!", 0, 40, /^No collision$/],
  ["a dying cell beside what is yet to form", "5o!", "Life", "o!", 0, 40, /^No collision$/],
  [
    "the cells that close a ring on a torus",
    "o$o$o$o!",
    "B/S2:T8,8",
    "o$o$o$o!",
    0,
    -4,
    /leaves 1 × still life$/,
  ],
])("%s", async (_, board, rule, text, x, y, line) => {
  const universe = await createUniverse({ pattern: await cellsOf(board), rule });
  const cells = (await cellsOf(text)).translate(x, y);
  expect(await forecast(universe, { cells, box: cells.bounds }, (all) => all)).toMatch(line);
});

test("the forecast counts History's boundary, on the board or in the piece, and no other mark", async () => {
  const wall = (state) => Pattern.fromCells(Array.from({ length: 40 }, (_, x) => [x, 20, state]));
  const lineFor = async (pattern, cells) =>
    forecast(
      await createUniverse({ pattern, rule: "LifeHistory" }),
      { cells, box: cells.bounds },
      (all) => all,
    );
  expect(await lineFor(wall(6), GLIDER)).toBe("Glider eaten");
  expect(await lineFor(GLIDER, wall(6))).toBe("Piece survives; glider eaten");
  expect(await lineFor(wall(4), GLIDER)).toBe(null);
});

test("on a large board the forecast goes by the cells nearby, and says so", async () => {
  const pattern = BLOCK.translate(4, 5).union(
    randomPattern({ width: 90, height: 90, seed: 1 }).translate(500, 0),
  );
  const line = await forecast(
    await createUniverse({ pattern }),
    { cells: GLIDER, box: GLIDER.bounds },
    (all) => all,
  );
  expect(line).toMatch(/^Leaves nothing .*, judging by the cells nearby$/);
});

test("an eater is not said to make the block that it saves", async () => {
  const pattern = GLIDER.union(BLOCK.translate(14, 15));
  const cells = (await cellsOf("2o$obo$2bo$2b2o!")).translate(7, 7);
  const line = await forecast(await createUniverse({ pattern }), { cells, box: cells.bounds }, (all) => all);
  expect(line).toMatch(/^Piece survives; glider eaten$/);
});

test("under a flashing background, ships move by even counts only", async () => {
  await expect(shiftShips(sceneOf(GLIDER, "B013/S23"), -3n)).rejects.toThrow(/even/);
});

test("a place that is previewed shows in place of the floating piece, until the preview ends", async () => {
  const session = new Session(await createUniverse());
  const service = new SelectionService(session);
  session.services.set("selection", service);
  const { box } = await service.paste("3o!");
  service.hover(box);
  const floating = session.ghost;
  const pose = Pattern.parse("o$o$o!");
  service.previewFit({ pose: pose.data, corner: [9n, 9n], distance: 0 });
  session.redraw();
  expect(session.ghost.equals(pose.translate(9, 9))).toBe(true);
  service.previewFit(null);
  expect(session.ghost.equals(floating)).toBe(true);
});
