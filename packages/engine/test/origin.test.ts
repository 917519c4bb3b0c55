import { expect, test } from "vitest";
import { patternOfObjects } from "../src/analysis/shapes/board-object.ts";
import { originOf } from "../src/analysis/origin/origin.ts";
import { randomPattern } from "../src/pattern/random.ts";
import { census, createUniverse, libraryScene, Pattern } from "../src/public.ts";
import { GLIDER } from "./naive.ts";

const BLOCK = Pattern.fromCells([0, 1, 2, 3].map((i) => [i & 1, i >> 1]));
const holds = (board, object) => object.subtract(board).population === 0n;

/** By another stepper than the search uses. */
async function cellsAt(scene, generation) {
  const universe = await createUniverse({ ...scene, algorithm: "cells", history: false });
  await universe.advance(generation - scene.generation);
  return universe.pattern;
}

async function ran(scene, generations) {
  const universe = await createUniverse(scene);
  await universe.advance(generations);
  return universe;
}

const trace = (universe, cell, options) => originOf(universe.scene, universe.past, cell, 0n, options);
const firstCell = (pattern) => pattern.cells().next().value;

test.each([
  ["Life", 1],
  ["Life", 2],
  ["Life", 7],
  ["HighLife", 4],
])(
  "in %s soup %i, each reaction makes the same object in the same place, with no cell to spare",
  async (rule, seed) => {
    const soup = { pattern: randomPattern({ width: 16, height: 16, seed }), rule, generation: 0n };
    const now = (await census(soup)).generation + 50n;
    const universe = await ran(soup, now);
    const { objects } = await census(universe.scene);
    expect(objects.length).toBeGreaterThan(1);
    for (const { apgcode, members } of objects.slice(0, 4)) {
      const object = patternOfObjects([members[0]], now);
      const { identity, generation, reaction, object: young } = await trace(universe, firstCell(object));
      expect(identity.apgcode).toBe(apgcode);
      expect(young.equals(patternOfObjects([members[0]], generation))).toBe(true);

      const { scene, lasts } = reaction;
      expect(holds(await cellsAt(soup, scene.generation), scene.pattern)).toBe(true);
      expect(holds(scene.pattern, patternOfObjects([members[0]], scene.generation))).toBe(false);
      expect(holds(await cellsAt(scene, generation), young)).toBe(true);
      expect(holds(await cellsAt(scene, now), object)).toBe(lasts);

      for (const cell of scene.pattern.cells()) {
        const less = { ...scene, pattern: scene.pattern.subtract(Pattern.fromCells([cell])) };
        const { x, y, width, height } = young.bounds;
        const around = { x: x - 1n, y: y - 1n, width: width + 2n, height: height + 2n };
        const isAsGood = (await cellsAt(less, generation)).crop(around).equals(young);
        expect(isAsGood && holds(await cellsAt(less, now), object)).toBe(false);
      }
    }
  },
);

test("the R-pentomino's first glider is the one of generation 69, however far it has flown", async () => {
  const universe = await ran(await libraryScene("r-pentomino"), 2n ** 60n);
  const { members } = (await census(universe.scene)).objects.find(({ name }) => name === "glider");
  const births = [];
  for (const member of members)
    births.push((await trace(universe, firstCell(patternOfObjects([member], 2n ** 60n)))).generation);
  expect(Math.min(...births.map(Number))).toBe(69);
});

test("what was there from the start, was drawn, or is still changing is told apart", async () => {
  const universe = await ran({ pattern: BLOCK }, 10);
  universe.edit((pattern) => pattern.union(BLOCK.translate(20, 0)));
  await universe.advance(10);
  universe.edit((pattern) =>
    pattern.union(BLOCK.erase({ x: 0, y: 0, width: 1, height: 1 }).translate(40, 0)),
  );
  await universe.advance(10);
  const acorn = (await libraryScene("acorn")).pattern.translate(0, 200);
  universe.edit((pattern) => pattern.union(acorn));
  expect(await trace(universe, [0n, 0n])).toMatchObject({ cause: "start", generation: 0n });
  expect(await trace(universe, [20n, 0n])).toMatchObject({ cause: "edit", generation: 10n });
  expect(await trace(universe, [40n, 0n])).toMatchObject({
    cause: "reaction",
    generation: 21n,
    reaction: { scene: { generation: 20n } },
  });
  expect(await trace(universe, [60n, 0n])).toBeNull();
  await expect(trace(universe, firstCell(acorn))).rejects.toThrow(/still changing/);
});

test("objects are traced round a torus, up to any other edge, and under History", async () => {
  const torus = await ran({ pattern: GLIDER, rule: "B3/S23:T20,20" }, 400);
  expect(await trace(torus, firstCell(torus.pattern))).toMatchObject({ cause: "start" });
  const corners = Pattern.fromCells([
    [9, 9],
    [-10, 9],
    [9, -10],
  ]);
  const seamed = await ran({ pattern: corners, rule: "B3/S23:T20,20" }, 9);
  const { identity, reaction } = await trace(seamed, [-10n, -10n]);
  expect([identity.name, reaction.scene.pattern.equals(corners)]).toEqual(["block", true]);
  const tube = await ran({ pattern: GLIDER, rule: "B3/S23:T0,20" }, 80);
  expect(await trace(tube, firstCell(tube.pattern))).toMatchObject({ cause: "edge" });
  const pattern = Pattern.fromCells([...BLOCK.cells()].slice(1));
  const marked = await ran({ pattern, rule: "LifeHistory" }, 9);
  expect(await trace(marked, [0n, 0n])).toMatchObject({ generation: 1n, reaction: { lasts: true } });
});

test("a board that was opened late is traced through its start, if that leads to it", async () => {
  const start = await libraryScene("r-pentomino");
  const universe = await ran((await ran(start, 1200)).scene, 5);
  const cell = firstCell(universe.pattern);
  expect(await trace(universe, cell, { ancestor: start })).toMatchObject({ cause: "reaction", first: 0n });
  const stranger = { ...start, pattern: start.pattern.translate(1, 0) };
  expect(await trace(universe, cell, { ancestor: stranger })).toMatchObject({ cause: "start", first: 1200n });
});

test("it can be cancelled", async () => {
  const universe = await ran(await libraryScene("acorn"), 5300);
  const controller = new AbortController();
  const options = { signal: controller.signal, onProgress: () => controller.abort() };
  await expect(trace(universe, firstCell(universe.pattern), options)).rejects.toMatchObject({
    name: "AbortError",
  });
});
