/** Collections and rule files, through the worker's services. A new worker stands for a restart. */
import { readPattern } from "@farlife/engine";
import { beforeEach, expect, test } from "vitest";
import { zipOf } from "../../engine/test/zip.ts";
import { restoreFromBin } from "../src/features/bin/restore.ts";
import { createService as collectionsOf } from "../src/features/collections/worker.ts";
import { createService as filesOf } from "../src/features/files/worker.ts";
import { deleteForGood, listBin } from "../src/storage/bin.ts";
import { readStore } from "../src/storage/database.ts";
import { newProfile, openWorker, useTabs, world } from "./tabs.ts";

useTabs();
beforeEach(newProfile);

const ruleOf = (name, states = 3) =>
  `@RULE ${name}\n@TABLE\nn_states:${states}\nneighborhood:Moore\nsymmetries:none\n`;
const inRule = (name) => `x = 2, y = 1, rule = ${name}\nAB!`;
const FILES = {
  "p10.rle":
    "#N Wanderer\n#O Zoë Quill\n#C Found in a period-4 teacup, www.example.org/w\nx = 3, y = 3\nbo$2bo$3o!",
  "p2.cells": "OO\nOO",
  "more/own.rle": inRule("Own"),
  "more/Own.rule": ruleOf("Own"),
  "lost.rle": inRule("Lost"),
  "diary.txt": "Dear diary,",
  "build.py": "",
  ".git/config": "",
};

const given = (files) =>
  Object.entries(files).map(([path, text]) => ({ path: `top/${path}`, file: new File([text], path) }));

async function start() {
  const worker = await openWorker();
  worker.session.beginTask(1);
  const find = async (query) => {
    worker.library.refresh();
    const found = await worker.library.find({ text: "", group: null, failures: false, rows: {}, ...query });
    return found.sections.flatMap(({ rows }) => rows);
  };
  return { ...worker, find, collections: collectionsOf(worker.session), files: filesOf(worker.session) };
}

const counts = () =>
  Promise.all(["collections", "files", "rules"].map((name) => readStore(name, (store) => store.count())));

test.each(["folder", "zip"])(
  "a %s is searchable after a restart, opens with its rules, and lists its failures",
  async (kind) => {
    const zip = new File([zipOf(FILES)], "top.zip");
    const added = await (
      await start()
    ).collections.add(1, "top", kind === "zip" ? [{ path: "", file: zip }] : given(FILES));
    expect(added).toMatchObject({ patterns: 3, rules: 1, failures: 3, isComplete: true });

    const { find, library, universe, files, collections } = await start();
    const group = added.id;
    expect((await find({ group })).map(({ name, path }) => `${name} ${path}`)).toEqual([
      "own more/own.rle",
      "p2 p2.cells",
      "Wanderer p10.rle",
    ]);
    for (const text of ["wander", "zoe quill", "TEACUP", "teacup p4", "p10"])
      expect((await find({ group, text })).map(({ name, note }) => [name, note])).toEqual([
        ["Wanderer", "Found in a period-4 teacup,"],
      ]);

    const [own] = await find({ group });
    await library.open(own.id);
    expect([universe.rule.text, universe.population, own.thumbnail.width]).toEqual(["Own", 2n, 2]);
    expect((await readPattern(await library.stampOf(own.id))).scene.rule.text).toBe("Own");

    const failures = await find({ group, failures: true });
    expect(failures.map(({ name, facts }) => `${name}: ${facts}`)).toEqual([
      expect.stringMatching(/^build.py: It is a script/),
      expect.stringMatching(/^diary.txt: \w+/),
      "lost.rle: It needs the rule file Lost.rule.",
    ]);
    await expect(library.open(failures[2].id)).rejects.toMatchObject({ missingRule: "Lost" });
    await files.addRules(new File([ruleOf("Lost")], "Lost.rule"));
    await library.open(failures[2].id);
    expect(universe.rule.text).toBe("Lost");
    expect([await collections.examineWaiting(), await collections.examineWaiting()]).toEqual([1, 0]);
    expect(await find({ group, text: "lost" })).toMatchObject([
      { facts: "2 cells · Lost", thumbnail: { width: 2 } },
    ]);
  },
);

test("a zip with one pattern is that pattern", async () => {
  const { collections } = await start();
  const holdsMany = async (files) => collections.holdsMany(new File([zipOf(files)], "a.zip"));
  expect(await holdsMany({ "a.rle": inRule("Own"), "Own.rule": ruleOf("Own"), "README.txt": "" })).toBe(
    false,
  );
  expect(await holdsMany({ "a.rle": "o!", "b.rle": "o!" })).toBe(true);
});

test("a collection of many batches lists every file once, in order", async () => {
  const { collections, find, library, universe } = await start();
  const files = Object.fromEntries(
    Array.from({ length: 520 }, (_, i) => [`${i + 1}.rle`, `x = ${i + 1}, y = 1\n${i + 1}o!`]),
  );
  const { id: group } = await collections.add(1, "rows", given(files));
  const rows = await find({ group, rows: { "": 600 } });
  expect(rows.map(({ name }) => Number(name))).toEqual(Array.from({ length: 520 }, (_, i) => i + 1));
  await library.open(await library.next({ text: "", group }, rows[249].id, 1));
  expect(universe.population).toBe(251n);
});

test("a deleted collection takes its rules with it, comes back whole, and leaves nothing once it is gone for good", async () => {
  const { collections, library, files, find } = await start();
  const { id } = await collections.add(1, "top", given(FILES));
  const binned = await library.delete(id);
  expect(await find({ text: "wanderer" })).toEqual([]);
  await expect(files.open(1, inRule("Own"), {})).rejects.toMatchObject({ missingRule: "Own" });
  await restoreFromBin(binned);
  expect(await find({ text: "wanderer" })).toHaveLength(1);
  await files.open(1, inRule("Own"), {});
  await library.delete(id);
  await deleteForGood(await listBin());
  expect(await counts()).toEqual([0, 0, 0]);
});

test("a collection that is cancelled, or that storage refuses, leaves nothing", async () => {
  const { collections, session } = await start();
  const files = given(FILES);
  world.isFull = true;
  await expect(collections.add(1, "top", files)).rejects.toThrow(/storage is full/);
  world.isFull = false;
  files[0].file.arrayBuffer = async () => (session.endTask(1), new ArrayBuffer(0));
  await expect(collections.add(1, "top", files)).rejects.toMatchObject({ name: "AbortError" });
  expect(await counts()).toEqual([0, 0, 0]);
});

test("a rule file outlives a restart, and one that it replaces can be brought back", async () => {
  const supply = async (states) =>
    (await start()).files.addRules(new File([ruleOf("Own", states)], "Own.rule"));
  const statesAfterRestart = async () => {
    const { files, universe } = await start();
    await files.open(1, inRule("own"), {});
    return universe.rule.states;
  };
  await supply(3);
  await supply(3);
  expect([await statesAfterRestart(), await listBin()]).toEqual([3, []]);
  await supply(4);
  expect(await statesAfterRestart()).toBe(4);
  await restoreFromBin((await listBin())[0].id);
  expect([await statesAfterRestart(), (await listBin()).length]).toEqual([3, 1]);
});

test("every deleted pattern can be brought back, also two of one name", async () => {
  const { library, universe, find } = await start();
  for (let x = 0; x < 4; x++) {
    universe.setCells([[x, 0]]);
    await library.save({ name: "Same", author: "Me" }, null);
  }
  for (const { id } of await find({ group: "saved" })) await library.delete(id);
  expect(await find({ text: "same me", group: "saved" })).not.toContainEqual(
    expect.objectContaining({ name: "Same" }),
  );
  for (const { id } of await listBin()) await restoreFromBin(id);
  const restored = await find({ text: "same me", group: "saved" });
  expect(restored.map(({ facts }) => facts[0]).sort()).toEqual(["1", "2", "3", "4"]);
});
