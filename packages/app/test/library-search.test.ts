import "fake-indexeddb/auto";
import { readPattern } from "@farlife/engine";
import { expect, test } from "vitest";
import { LibraryService } from "../src/features/library/worker.ts";

const library = new LibraryService();

async function search(text) {
  const { sections } = await library.find({ text, group: null, failures: false, rows: {} });
  return sections.flatMap(({ rows }) => rows);
}

test.each([
  ["period 3", 3, "pulsar"],
  ["P3", 3, "pulsar"],
  ["p30", 30, "glider-gun"],
  ["gun, period-30", 30, "glider-gun"],
  ["p 15 oscillator", 15, "pentadecathlon"],
])("%j finds patterns of period %i and no other", async (query, period, id) => {
  const found = await search(query);
  expect(found.map((row) => row.id)).toContain(id);
  for (const { facts } of found) expect(facts).toMatch(new RegExp(`period ${period}\\b`));
});

test("an exact name comes first", async () => {
  expect((await search("Glider"))[0].id).toBe("glider");
});

test("a part opens with its signal, and is stamped without it", async () => {
  const opened = [];
  await new LibraryService({ open: (scene) => opened.push(scene.pattern.population) }).open("snark");
  const stamp = (await readPattern(await library.stampOf("snark"))).scene.pattern;
  expect(opened).toEqual([stamp.population + 5n]);
});
