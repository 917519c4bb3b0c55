import { readFileSync } from "node:fs";
import { encodeLink, encodeSavedBoard, LIFE, Pattern, randomPattern } from "@farlife/engine";
import { openDB } from "idb";
import { beforeEach, expect, test, vi } from "vitest";
import { bookmarksToDrop } from "../src/features/autosave/pruning.ts";
import { restoreFromBin } from "../src/features/bin/restore.ts";
import { deleteExpired, deleteForGood, listBin } from "../src/storage/bin.ts";
import { readStore } from "../src/storage/database.ts";
import { arrive, beginTrip, closeTab, newProfile, openTab, pass, settle, useTabs, world } from "./tabs.ts";

useTabs();
beforeEach(newProfile);

const row = (length, y = 0) => Array.from({ length }, (_, x) => [BigInt(x), BigInt(y)]);
const sceneOf = (cells, generation = 0n) => ({ pattern: Pattern.fromCells(cells), rule: LIFE, generation });
const draw = (tab, cells) => tab.act(({ universe }) => universe.setCells(cells));
const rewrite = (tab, how) => tab.act(({ board }) => board.rewrite(how));
const goTo = (tab, generation) => tab.act(({ universe }) => universe.goTo(generation));
const open = (tab, board, version) => arrive(tab, tab.autosave.openEarlier(board, version));
const boardOf = (tab) => tab.autosave.figures().boardId;
const stored = (store) => readStore(store, (records) => records.getAll());

async function stroke(tab, [first, ...rest], ink) {
  await tab.act(({ board }) => board.beginStroke(first, ink));
  for (const cell of rest) await tab.act(({ board }) => board.continueStroke([cell]));
}

async function earlier(tab) {
  await settle();
  return (await tab.autosave.earlierBoards()).filter(({ board }) => board !== boardOf(tab));
}

const populations = async (tab) => (await earlier(tab)).map(({ population }) => Number(population));
const versions = async (tab) =>
  (await tab.autosave.versionsOf(boardOf(tab))).map(({ looks }) => Number(looks.population));

test("a row that one drag rubs out is a version, and each stroke is just one", async () => {
  let tab = await openTab();
  await stroke(tab, row(9), "draw");
  await stroke(tab, row(9), "erase");
  await draw(tab, row(1, 5));
  tab = await openTab(tab);
  expect(await versions(tab)).toEqual([1, 0, 9, 0]);
  await open(tab, boardOf(tab), (await tab.autosave.versionsOf(boardOf(tab)))[2].id);
  expect(tab.universe.population).toBe(9n);
});

test("an edit to a large board is stored at once, as a small patch, and a reset stores no cells", async () => {
  let tab = await openTab();
  const pattern = randomPattern({ width: 500, height: 500, seed: 1 });
  await tab.act(({ session }) => session.open({ pattern, rule: LIFE, generation: 0n }));
  await settle();
  const sizes = async () => (await stored("cells")).map((cells) => (cells.bytes ?? cells).length > 1000);
  await draw(tab, row(3, -9));
  tab = await openTab(tab, { inHaste: true });
  expect([tab.universe.population, (await sizes()).sort()]).toEqual([pattern.population + 3n, [false, true]]);

  await tab.act(({ session }) => session.open(sceneOf(row(3))));
  await draw(tab, row(3, 9));
  await settle();
  const before = (await stored("versions")).length;
  await goTo(tab, 1);
  await rewrite(tab, "reset");
  await settle();
  expect(await stored("versions")).toHaveLength(before);
});

test("a new tab starts with the last board that was changed, not the last that was looked at", async () => {
  const first = await openTab();
  await draw(first, row(3));
  const stale = await openTab();
  await pass(1000);
  await draw(first, row(3, 9));
  await pass(1000);
  await stale.act(
    ({ session }) => (session.view = { ...session.view, camera: { ...session.view.camera, zoom: 1 } }),
  );
  await goTo(stale, 2);
  await settle();
  for (const tab of [first, stale]) closeTab(tab);
  expect((await openTab()).universe.population).toBe(6n);
});

test("a reload after a rewind keeps the timeline, with the edits that lie ahead", async () => {
  let tab = await openTab();
  await draw(tab, row(3));
  await goTo(tab, 6);
  await draw(tab, row(3, 9));
  await goTo(tab, 40);
  await goTo(tab, 2);
  tab = await openTab(tab);
  expect([tab.universe.generation, tab.universe.timeline.end]).toEqual([2n, 40n]);
  await goTo(tab, 10);
  expect(tab.universe.population).toBe(6n);
});

test("a new name holds for the whole timeline and through a reload, and can be undone", async () => {
  let tab = await openTab();
  await tab.act(({ session }) =>
    session.open({ ...sceneOf(row(3)), info: { name: "Old", author: "Conway" } }),
  );
  await goTo(tab, 4);
  await draw(tab, row(3, 9));
  await tab.act(({ board }) => board.setInfo({ name: "New" }));
  await rewrite(tab, "undo");
  expect(tab.universe.info.author).toBe("Conway");
  await rewrite(tab, "redo");
  tab = await openTab(tab);
  expect(tab.universe.population).toBe(6n);
  await rewrite(tab, "reset");
  expect([tab.universe.info, tab.universe.population]).toEqual([{ name: "New" }, 3n]);
});

test("a drawing that has died out is listed, and opens, as it was drawn", async () => {
  let tab = await openTab();
  await draw(tab, row(6));
  await goTo(tab, 20);
  await settle();
  await rewrite(tab, "clear");
  await goTo(tab, 9);
  await draw(tab, row(2));
  await goTo(tab, 12);
  await settle();
  await rewrite(tab, "clear");
  tab = await openTab(tab);
  const boards = await earlier(tab);
  expect(boards.map(({ population, generation }) => [population, generation])).toEqual([
    [2n, 9n],
    [6n, 0n],
  ]);
  await open(tab, boards[1].board);
  expect(tab.universe.population).toBe(6n);
});

/** Makes the database as releases 1 and 2 left it. */
async function storeAsOlderRelease(boards) {
  const database = await openDB("farlife", 1, {
    upgrade(fresh) {
      for (const name of ["boards", "patterns"]) fresh.createObjectStore(name, { keyPath: "id" });
      for (const name of ["cells", "settings"]) fresh.createObjectStore(name);
    },
  });
  for (const [i, { bytes, ...fields }] of boards.entries()) {
    const record = {
      id: `old ${i}`,
      tab: "gone",
      savedAt: i + 1,
      edited: true,
      name: "",
      rule: "B3/S23",
      view: null,
    };
    await database.put("boards", { ...record, thumbnail: { path: "" }, byteLength: bytes.length, ...fields });
    await database.put("cells", bytes, record.id);
  }
  database.close();
}

test("an older release's boards open: one that has died out, and one whose edits a reset would take", async () => {
  await storeAsOlderRelease([
    {
      generation: 20n,
      population: 0n,
      bytes: encodeSavedBoard({ scene: sceneOf([], 20n), start: sceneOf(row(6)) }),
    },
    {
      generation: 4n,
      population: 8n,
      bytes: encodeSavedBoard({ scene: sceneOf(row(8), 4n), start: sceneOf(row(3)) }),
    },
  ]);
  let tab = await openTab();
  await rewrite(tab, "reset");
  tab = await openTab(tab);
  expect([tab.universe.population, await versions(tab), await populations(tab)]).toEqual([3n, [3, 8], [6]]);
  await open(tab, "old 0");
  expect(tab.universe.population).toBe(6n);
});

test("release 2's timeline becomes versions, and is whole after another reload", async () => {
  const bytes = new Uint8Array(
    readFileSync(new URL("../../engine/test/samples/saved-timeline-v1.bin", import.meta.url)),
  );
  await storeAsOlderRelease([{ work: "w", generation: 0n, population: 1n, bytes }]);
  const first = await openTab();
  const course = ({ universe }) => {
    const { scene, start, course } = universe.saved;
    const cells = (each) => [...(each.pattern ?? each.add).cells()];
    return [
      scene.generation,
      cells(scene),
      cells(start),
      course.changes.map(({ generation, change }) => [generation, cells(change)]),
    ];
  };
  const second = await openTab(first, {});
  expect(course(first)[3].length).toBeGreaterThan(0);
  expect(second.autosave.figures().versionId).toMatch(/^w\//);
  expect(course(second)).toEqual(course(first));
});

test("a drawing stays through any amount of browsing, and what was only browsed goes with all its records", async () => {
  const tab = await openTab();
  await draw(tab, row(3));
  for (let i = 0; i < 30; i++) {
    await tab.act(({ session }) => session.open(sceneOf(row(1))));
    await pass(1);
  }
  expect(await populations(tab)).toEqual([...Array(19).fill(1), 3]);
  expect([(await stored("versions")).length, (await stored("cells")).length]).toEqual([22, 23]);

  // Undo goes back to boards that were pruned.
  for (let i = 0; i < 28; i++) await rewrite(tab, "undo");
  await settle();
  await draw(tab, row(4, 5));
  expect((await openTab(tab)).universe.population).toBe(5n);
});

test("a link is not saved until it goes further than it asked to", async () => {
  const tab = await openTab();
  await tab.act(({ autosave }) => autosave.openLink(encodeLink({ scene: sceneOf(row(3)) }), "first"));
  await tab.act(({ autosave }) => autosave.openLink("#pattern=blinker&generation=4", "second"));
  const savedAt = async (generation) => {
    await goTo(tab, generation);
    await settle();
    return (await stored("boards")).map(({ board }) => board);
  };
  expect([await savedAt(4), await savedAt(5)]).toEqual([[], ["second"]]);
});

test("a side trip is saved only if it is drawn on, and a reload comes back to the user's board", async () => {
  let tab = await openTab();
  await draw(tab, row(3));
  await pass(1000);
  const trip = await beginTrip(tab);
  await goTo(trip, 5);
  expect(await populations(tab)).toEqual([]);
  await draw(trip, row(4, 9));
  tab = await openTab(tab);
  expect([tab.universe.population, await populations(tab)]).toEqual([3n, [7]]);
  expect((await openTab()).universe.population).toBe(3n);
});

test("a deleted board comes back from the bin with its versions, and goes for good after 30 days", async () => {
  const tab = await openTab();
  await draw(tab, row(3));
  await draw(tab, row(3, 9));
  const board = boardOf(tab);
  await rewrite(tab, "clear");
  await settle();
  const [id, again] = await Promise.all([tab.autosave.delete(board), tab.autosave.delete(board)]);
  expect([again, await populations(tab)]).toEqual([null, []]);
  await restoreFromBin(id);
  expect([await populations(tab), (await tab.autosave.versionsOf(board)).length]).toEqual([[6], 3]);

  await tab.autosave.delete(board);
  const afterDays = async (days) => {
    vi.setSystemTime(Date.now() + days * 86_400_000);
    await deleteExpired();
    return [(await listBin()).length, (await tab.autosave.versionsOf(board)).length];
  };
  expect([await afterDays(29), await afterDays(2)]).toEqual([
    [1, 3],
    [0, 0],
  ]);
});

test.each(["before", "after"])(
  "a tab that goes on with a deleted board keeps it, with the bin emptied %s",
  async (when) => {
    const first = await openTab();
    await draw(first, row(5));
    await settle();
    await (await openTab()).autosave.delete(boardOf(first));
    if (when === "before") await deleteForGood(await listBin());
    await draw(first, row(2, 9));
    await settle();
    await deleteForGood(await listBin());
    expect((await openTab(first)).universe.population).toBe(7n);
  },
);

test("while storage is full, a board that was left is at risk, still opens, and is saved in the end", async () => {
  const tab = await openTab();
  world.isFull = true;
  await draw(tab, row(5));
  const board = boardOf(tab);
  await rewrite(tab, "clear");
  for (let i = 0; i < 20; i++) await pass(500);
  expect(tab.autosave.figures()).toMatchObject({ isAtRisk: true, problem: expect.stringMatching(/full/) });
  await open(tab, board);
  expect(tab.universe.population).toBe(5n);
  await rewrite(tab, "clear");
  await settle();
  expect(tab.autosave.figures()).toMatchObject({ isAtRisk: false, problem: null });
  expect(await populations(await openTab(tab))).toEqual([5]);
});

test("pruning keeps every edited board, the latest 20 others, and what an idle tab shows", () => {
  let savedAt = 1000;
  const many = (count, name, more) =>
    Array.from({ length: count }, (_, i) => ({
      board: `${name} ${i}`,
      tab: "here",
      savedAt: savedAt--,
      ...more,
    }));
  const browsed = many(30, "browsed");
  const drawn = many(500, "drawn", { edited: true });
  const older = many(3, "drawn", { edited: true });
  const all = [...browsed, ...drawn, ...older, ...many(1, "idle", { tab: "there" })];
  expect(bookmarksToDrop(all)).toEqual([...browsed.slice(20), ...older]);
  expect(bookmarksToDrop(all, true)).toEqual([...browsed.slice(1), ...older]);
});

test("a save does not set off another, though a camera that closes in on a ship asks for a frame during it", async () => {
  const tab = await openTab();
  const depths = new Set();
  let depth = 0;
  const steer = () => {
    depths.add(++depth);
    if (depth < 3) tab.session.redraw();
    depth--;
  };
  tab.session.services.set("follow", { steer, figures: () => ({}), stored() {} });
  await draw(tab, row(3));
  expect([...depths]).toEqual([1]);
});
