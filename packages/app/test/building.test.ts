import { createUniverse, libraryScene, parseRule, Pattern, pickObject } from "@farlife/engine";
import { expect, test } from "vitest";
import { laneOf } from "../src/features/selection/forecast.ts";
import { PiecePast } from "../src/features/selection/past.ts";
import { shiftShips } from "../src/features/selection/ships.ts";
import { Trail } from "../src/features/selection/trail.ts";

const rule = parseRule("B3/S23");
const sceneOf = (pattern) => ({ pattern, rule, generation: 0n });
const part = async (name) => (await libraryScene(name)).pattern;
const cellsOf = (...rows) =>
  Pattern.fromCells(rows.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === "o" ? [[x, y]] : []))));
const GLIDER = cellsOf(".o", "..o", "ooo");
const EATER = cellsOf("oo", "o.o", "..o", "..oo");
const firstCell = (pattern) => pattern.cells().next().value;

async function after(pattern, generations) {
  const universe = await createUniverse({ pattern, history: false });
  await universe.advance(generations);
  return universe.pattern;
}

test.each([
  ["glider-gun", 0, 1],
  ["glider-gun", 0, 17],
  ["glider-gun", 0, 300],
  ["glider-gun", 211, 95],
  ["new-gun", 150, 200],
  ["simkin-glider-gun", 300, 250],
  ["space-rake", 200, 70],
])("%s at generation %i is found again from %i generations later", async (name, start, generations) => {
  const earlier = await after(await part(name), start);
  const back = await shiftShips(sceneOf(await after(earlier, generations)), BigInt(-generations));
  expect([back.cells.equals(earlier), back.stayed, back.hasRunDry]).toEqual([true, 0n, false]);
});

test("a gun goes back beside a free ship, and says when its stream is too short", async () => {
  const gun = await part("glider-gun");
  const earlier = gun.union(GLIDER.transform("rotate-180").translate(-30, -30));
  expect((await shiftShips(sceneOf(await after(earlier, 100)), -100n)).cells.equals(earlier)).toBe(true);
  const dry = await shiftShips(sceneOf(gun), -90n);
  expect([dry.cells.equals(gun), dry.hasRunDry]).toEqual([true, true]);
});

test("the past of an advanced piece adds up, and follows it as it is moved", async () => {
  const pieceOf = (cells) => ({ cells, box: cells.bounds });
  const start = cellsOf(".oo", "oo", ".o");
  const [early, late] = [await after(start, 5), await after(start, 12)];
  const past = new PiecePast();
  past.record(pieceOf(start), pieceOf(early), 5n, rule);
  past.record(pieceOf(early), pieceOf(late), 7n, rule);
  const found = past.of(pieceOf(late.translate(3, 4)), rule);
  expect([found.elapsed, found.start.cells.equals(start.translate(3, 4))]).toEqual([12n, true]);
  expect([past.of(pieceOf(early), rule), past.of(pieceOf(late), parseRule("B36/S23"))]).toEqual([null, null]);
});

test("a click picks a gun with its stream, one ship of that, or the eater at its end", async () => {
  const gun = await part("glider-gun");
  const eater = EATER.translate(70, 56);
  const bystander = cellsOf("oo", "oo").translate(10, 40);
  const board = await after(gun.union(eater, bystander), 600);
  const pick = (cell) => pickObject(sceneOf(board), cell, 2n);
  expect((await pick([0n, 4n])).equals(board.subtract(eater).subtract(bystander))).toBe(true);
  expect((await pick(firstCell(eater))).equals(eater)).toBe(true);
  expect((await pick([9n, 39n])).equals(bystander)).toBe(true);
  expect((await pick(firstCell(board.crop({ x: 42, y: 28, width: 9, height: 9 })))).population).toBe(5n);
  expect(await pick([-9n, -9n])).toBe(null);
});

test("picked cells move without the others in their box", async () => {
  const picked = GLIDER.union(GLIDER.translate(20, 20));
  const other = EATER.translate(15, 2);
  const universe = await createUniverse({ pattern: picked.union(other) });
  const trail = new Trail(universe);
  const box = trail.pick(picked);
  trail.lay({ cells: picked.translate(0, 1), box: { ...box, y: 1n } }, box);
  expect(universe.pattern.equals(picked.translate(0, 1).union(other))).toBe(true);
});

test("only a ship has a lane", async () => {
  const universe = await createUniverse({});
  const laneFor = (cells) => laneOf(universe, { cells, box: cells.bounds });
  expect(await laneFor(GLIDER.translate(9, 2))).toMatchObject({ dx: 1, dy: 1 });
  expect(await laneFor(EATER)).toBe(null);
});
