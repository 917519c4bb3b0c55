import { encodeLink, encodeSavedBoard, LIFE, Pattern } from "@farlife/engine";
import { openDB } from "idb";
import { beforeEach, expect, test } from "vitest";
import { boardsToDrop, listBoards, writeBoard } from "../src/features/autosave/saved-boards.ts";
import { newProfile, openTab, pass, settle, useTabs, world } from "./tabs.ts";

useTabs();
beforeEach(newProfile);

const row = (length, y = 0) => Array.from({ length }, (_, x) => [x, y]);
const draw = (tab, cells) => tab.act(({ universe }) => universe.setCells(cells));
const rewrite = (tab, how) => tab.act(({ board }) => board.rewrite(how));
const goTo = (tab, generation) => tab.act(({ universe }) => universe.goTo(generation));
const openEarlier = (tab, { id }) => tab.act(({ autosave }) => autosave.openEarlier(id, tab.id));

async function earlier(tab) {
  await settle();
  return tab.autosave.earlierBoards();
}

const populations = async (tab) => (await earlier(tab)).map(({ population }) => Number(population));

test("undoing past the opening of a board leaves both boards in their records", async () => {
  let tab = await openTab();
  await draw(tab, row(20));
  await rewrite(tab, "clear");
  await draw(tab, row(7));
  await openEarlier(tab, (await earlier(tab))[0]);
  await rewrite(tab, "undo");
  tab = await openTab(tab);
  expect([tab.universe.population, await populations(tab)]).toEqual([7n, [20]]);
});

test("a drawing that has died out is listed, and opens, as it was drawn", async () => {
  let tab = await openTab();
  await draw(tab, row(6));
  await goTo(tab, 20);
  await rewrite(tab, "clear");
  await goTo(tab, 9);
  await draw(tab, row(2));
  await goTo(tab, 12);
  await rewrite(tab, "clear");
  tab = await openTab(tab);
  const boards = await earlier(tab);
  expect(boards.map(({ population, generation }) => [population, generation])).toEqual([
    [2n, 9n],
    [6n, 0n],
  ]);
  expect(await openEarlier(tab, boards[1])).toEqual({ generation: 20n, runTo: 0n });
});

test("so is one in a record that has no timeline", async () => {
  const [scene, start] = [
    [[], 20n],
    [row(6), 0n],
  ].map(([cells, generation]) => ({ pattern: Pattern.fromCells(cells), rule: LIFE, generation }));
  const summary = {
    id: "old",
    tab: "gone",
    savedAt: 1,
    edited: true,
    name: "",
    rule: "B3/S23",
    generation: 20n,
    population: 0n,
    thumbnail: { path: "" },
    byteLength: 9,
  };
  const tab = await openTab();
  await writeBoard({ summary, bytes: encodeSavedBoard({ scene, start }) });
  expect(await populations(tab)).toEqual([6]);
  await openEarlier(tab, summary);
  expect(tab.universe.population).toBe(6n);
});

test("undo takes back the last stroke, wherever on the timeline the board is", async () => {
  const tab = await openTab();
  await draw(tab, row(3));
  await goTo(tab, 20);
  await draw(tab, row(3, 9));
  await goTo(tab, 10);
  await rewrite(tab, "undo");
  expect([tab.universe.generation, tab.universe.population]).toEqual([20n, 3n]);
});

test("a series of undos costs one more record, and redoing them gives it back", async () => {
  const tab = await openTab();
  for (let y = 0; y < 6; y++) await draw(tab, row(1, y));
  const flags = async () =>
    (await settle(), await listBoards()).boards.map((board) => [board.population, board.takenBack]);
  for (let i = 0; i < 4; i++) await rewrite(tab, "undo");
  expect(await flags()).toEqual([
    [2n, undefined],
    [6n, true],
  ]);
  for (let i = 0; i < 4; i++) await rewrite(tab, "redo");
  expect(await flags()).toEqual([[6n, undefined]]);
});

test("an edit that lies ahead is replayed by a run, and kept when an earlier edit displaces it", async () => {
  const tab = await openTab();
  await draw(tab, row(3));
  await goTo(tab, 6);
  await draw(tab, row(3, 9));
  await goTo(tab, 5);
  tab.board.changePlayback({ running: true });
  while (tab.universe.generation < 8n) await pass(17);
  tab.board.changePlayback({ running: false });
  expect(tab.universe.population).toBe(6n);

  // Too quickly for a save in between.
  tab.universe.setCells(row(3, 20));
  void tab.universe.goTo(6);
  await draw(tab, row(1, 30));
  await openEarlier(tab, (await earlier(tab))[0]);
  await goTo(tab, 10);
  expect(tab.universe.population).toBe(9n);
});

test("a record without a timeline may hold later edits, so Reset leaves it alone", async () => {
  const first = await openTab();
  await draw(first, row(3));
  await settle();
  const [summary] = (await listBoards()).boards;
  const scene = { pattern: Pattern.fromCells(row(8)), rule: LIFE, generation: 4n };
  await writeBoard({
    summary: { ...summary, generation: 4n, population: 8n },
    bytes: encodeSavedBoard({ scene, start: first.universe.scene }),
  });
  const tab = await openTab(first);
  await rewrite(tab, "reset");
  expect([tab.universe.population, await populations(tab)]).toEqual([3n, [8]]);
});

test("a drawing stays through reloads, reopening and any amount of browsing, and is listed once", async () => {
  let tab = await openTab();
  await draw(tab, row(3));
  await rewrite(tab, "undo");
  await openEarlier(tab, (await earlier(tab))[0]);
  expect((await settle(), await listBoards()).boards[0].takenBack).toBe(false);
  tab = await openTab(tab);
  await goTo(tab, 2);
  const other = await openTab();
  await openEarlier(other, (await listBoards()).boards[0]);
  await settle();
  await rewrite(tab, "clear");
  await rewrite(other, "clear");
  expect(await populations(tab)).toEqual([3]);

  const browsed = { pattern: Pattern.fromCells(row(1)), rule: LIFE, generation: 0n };
  for (let i = 0; i < 30; i++) await tab.act(({ session }) => session.open(browsed));
  expect(await populations(tab)).toEqual([...Array(20).fill(1), 3]);
});

test("a link is not saved until it goes further than it asked to", async () => {
  const tab = await openTab();
  const link = encodeLink({ scene: { pattern: Pattern.fromCells(row(3)), rule: LIFE, generation: 0n } });
  await tab.act(({ autosave }) => autosave.openLink(link, "first"));
  await tab.act(({ autosave }) => autosave.openLink("#pattern=blinker&generation=4", "second"));
  const savedAt = async (generation) => {
    await goTo(tab, generation);
    await settle();
    return (await listBoards()).boards.map(({ id }) => id);
  };
  expect([await savedAt(4), await savedAt(5)]).toEqual([[], ["second"]]);
});

test("a board whose cells have gone from storage unannounced is saved again when the camera moves", async () => {
  const tab = await openTab();
  await draw(tab, row(5));
  await settle();
  const database = await openDB("farlife");
  await database.clear("cells");
  database.close();
  await tab.act(({ autosave, id }) => autosave.beginSaving(id, null));
  expect((await openTab(tab)).universe.population).toBe(5n);
});

test("a version that was taken back while storage was full is saved in the end", async () => {
  const tab = await openTab();
  world.isFull = true;
  await draw(tab, row(4));
  await rewrite(tab, "undo");
  await pass(100);
  expect(await populations(await openTab(tab))).toEqual([4]);
});

test("a tab keeps the board that another tab deletes", async () => {
  const first = await openTab();
  await draw(first, row(5));
  const second = await openTab();
  await rewrite(second, "clear");
  await second.autosave.forget((await earlier(second))[0].id);
  expect((await openTab(first)).universe.population).toBe(5n);
});

test("while storage is full, a board that was left is at risk, still opens, and is saved in the end", async () => {
  const tab = await openTab();
  world.isFull = true;
  await draw(tab, row(5));
  await rewrite(tab, "clear");
  for (let i = 0; i < 20; i++) await pass(500);
  expect(tab.session.notices.map(({ text }) => text)).toEqual([
    expect.stringMatching(/not being saved.*full/),
  ]);
  expect(tab.autosave.figures().isAtRisk).toBe(true);
  expect((await tab.autosave.earlierBoards())[0].population).toBe(5n);
  expect(await populations(await openTab(tab))).toEqual([5]);
  expect(tab.autosave.figures().isAtRisk).toBe(false);
});

const board = (id, more = {}) => ({
  id,
  work: id,
  tab: "here",
  edited: false,
  population: 1n,
  byteLength: 100,
  ...more,
});
const many = (count, name, more) => Array.from({ length: count }, (_, i) => board(`${name} ${i}`, more));

test("edited boards are never dropped, nor an idle tab's, however many others there are", () => {
  const browsed = many(30, "browsed");
  const undone = many(110, "undone", { edited: true, takenBack: true });
  const drawn = many(500, "drawn", { edited: true, byteLength: 2 ** 24 });
  const boards = [...browsed, ...undone, ...drawn, board("idle", { tab: "there" })];
  expect(boardsToDrop(boards)).toEqual([...browsed.slice(21), ...undone.slice(100)]);
  expect(boardsToDrop(boards, true)).toEqual([...browsed.slice(1), ...undone.slice(100)]);
});

test("what can be had again goes when room is wanted: older copies, blank boards and vast opened ones", () => {
  const [own, drawn] = [board("own"), board("drawn", { edited: true })];
  const [copy, blank] = [{ ...drawn, id: "copy" }, board("blank", { edited: true, population: 0n })];
  const vast = board("vast", { byteLength: 2 ** 30 });
  expect(boardsToDrop([own, vast, drawn, copy, blank])).toEqual([vast]);
  expect(boardsToDrop([own, drawn, copy, blank], true)).toEqual([copy, blank]);
});
