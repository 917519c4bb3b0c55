/** Databases that the built page wrote, dumped as JSON. Each must open whole in every later release. */
import { readFileSync } from "node:fs";
import { openDB } from "idb";
import { beforeEach, expect, test } from "vitest";
import { restoreFromBin } from "../src/features/bin/restore.ts";
import { listBin } from "../src/storage/bin.ts";
import { keptRuleFile } from "../src/storage/rule-files.ts";
import { arrive, newProfile, openTab, settle, useTabs } from "./tabs.ts";

useTabs();
beforeEach(newProfile);

function revive(_, value) {
  if (value?.bigint) return BigInt(value.bigint);
  return value?.hex ? new Uint8Array(Buffer.from(value.hex, "hex")) : value;
}

async function store(sample, version) {
  const text = readFileSync(new URL(`../../../tests/browser/samples/${sample}`, import.meta.url), "utf8");
  const stores = Object.entries(JSON.parse(text, revive));
  const keyPathOf = (name) => (["cells", "settings", "files"].includes(name) ? null : "id");
  const database = await openDB("farlife", version, {
    upgrade: (fresh) =>
      stores.forEach(([name]) => fresh.createObjectStore(name, { keyPath: keyPathOf(name) })),
  });
  for (const [name, records] of stores)
    for (const [key, value] of Object.entries(records))
      await database.put(name, value, keyPathOf(name) ? undefined : key);
  database.close();
}

const stateOf = ({ universe }) =>
  `${universe.info?.name} ${universe.rule.text} ${universe.population} at ${universe.generation}`;

async function openEveryBoard(tab) {
  await settle();
  const opened = [];
  for (const { board } of await tab.autosave.earlierBoards()) {
    await arrive(tab, tab.autosave.openEarlier(board));
    opened.push(stateOf(tab));
  }
  return opened;
}

async function openFromLibrary(tab, text) {
  tab.library.refresh();
  await tab.library.open(await tab.library.next({ text, group: null }, null, 0));
  return stateOf(tab);
}

test("release 1's board opens, and is the same once it is stored as versions", async () => {
  await store("database-v1.json", 1);
  const tab = await openTab();
  const { pattern } = tab.universe;
  expect(stateOf(tab)).toBe(`Two gliders B36/S23 10 at ${2n ** 70n}`);
  const again = await openTab(tab);
  expect([again.universe.pattern.equals(pattern), again.autosave.figures().versionId]).toEqual([
    true,
    expect.any(String),
  ]);
});

test("release 2's boards open: one rewound, one undone, one with its rule file and one that died out", async () => {
  await store("database-v1-timelines.json", 1);
  const tab = await openTab(await openTab());
  expect(stateOf(tab)).toBe("Blinker B3/S23 3 at 4");
  expect(await openEveryBoard(tab)).toEqual([
    "Blinker B3/S23 3 at 4",
    "Blinker B3/S23 7 at 10",
    "Wires Own 3 at 0",
    "Fading B3/S23 3 at 0",
  ]);
  expect(await openFromLibrary(tab, "wires")).toBe("Wires Own 3 at 0");
});

test("the edits that lay ahead of release 2's rewound board outlive a reset", async () => {
  await store("database-v1-timelines.json", 1);
  const tab = await openTab();
  await tab.act(({ board }) => board.rewrite("reset"));
  await settle();
  const { boardId } = tab.autosave.figures();
  const [last] = await tab.autosave.versionsOf(boardId);
  await arrive(tab, tab.autosave.openEarlier(boardId, last.id));
  expect(stateOf(tab)).toBe("Blinker B3/S23 6 at 10");
});

test("version 2 of the database opens, with its versions, rule file, collection and bin", async () => {
  await store("database-v2.json", 2);
  const tab = await openTab();
  expect([stateOf(tab), tab.universe.timeline.end]).toEqual(["Blinker B3/S23 4 at 10", 10n]);
  const versions = await tab.autosave.versionsOf(tab.autosave.figures().boardId);
  expect(versions.map(({ looks }) => looks.population)).toEqual([4n, 3n]);
  expect(await keptRuleFile("own")).toMatch(/^@RULE Own/);
  expect(await openFromLibrary(tab, "teacup")).toBe("Wanderer B3/S23 5 at 0");
  await restoreFromBin((await listBin())[0].id);
  expect(await openFromLibrary(tab, "binned")).toBe("Binned B3/S23 4 at 10");
});
