import "fake-indexeddb/auto";
import { readPattern, Universe } from "@farlife/engine";
import { expect, test } from "vitest";
import { LibraryService } from "../src/features/library/worker.ts";
import { Session } from "../src/worker/session.ts";

const session = new Session(new Universe({}));
const library = new LibraryService(session);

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
  await library.open("snark");
  const stamp = (await readPattern(await library.stampOf("snark"))).scene.pattern;
  expect(session.universe.population).toBe(stamp.population + 5n);
});

test("a pattern whose opening was cancelled while it loaded leaves the board alone", async () => {
  const { origin } = session.universe;
  session.beginTask(1);
  const opening = library.open("glider", false, 1);
  session.endTask(1);
  await expect(opening).rejects.toMatchObject({ name: "AbortError" });
  expect(session.universe.origin).toBe(origin);
});
