/** What the public functions make of arguments from plain JavaScript. */
import { expect, test } from "vitest";
import {
  census,
  createUniverse,
  FarlifeError,
  identify,
  libraryScene,
  Pattern,
  readPattern,
  renderPicture,
  writePattern,
} from "../src/public.ts";
import { GLIDER } from "./naive.ts";

const LOOSE = { pattern: GLIDER, rule: "HighLife", generation: 4 };

test("a scene may have its rule as text and its generation as a number, wherever it goes in", async () => {
  const { bytes } = await writePattern(LOOSE, "rle");
  expect(new TextDecoder().decode(bytes)).toMatch(/Gen=4\n.*rule = B36\/S23\n/);
  expect(await identify(LOOSE)).toMatchObject({ name: "glider" });
  expect(await census(LOOSE)).toMatchObject({ settledAt: 4n });
  const reopened = await readPattern((await renderPicture(LOOSE)).bytes);
  expect(reopened.scene).toMatchObject({ rule: { text: "B36/S23" }, generation: 4n });
  const universe = await createUniverse();
  universe.load(LOOSE);
  await universe.advance(4);
  expect([universe.rule.text, universe.generation, universe.population]).toEqual(["B36/S23", 8n, 5n]);
  expect((await writePattern({ pattern: GLIDER }, "life106")).warnings).toEqual([]);
});

test("readPattern takes an ArrayBuffer, and a rule as text", async () => {
  const { scene } = await readPattern(new TextEncoder().encode("3o!").buffer, { rule: "HighLife" });
  expect([scene.rule.text, scene.pattern.population]).toEqual(["B36/S23", 3n]);
});

test("a census's entries hold only their documented keys", async () => {
  const { objects } = await census({ pattern: GLIDER });
  expect(JSON.parse(JSON.stringify(objects))).toEqual([
    { apgcode: "xq4_153", name: "glider", count: 1, kind: "spaceship", period: 4 },
  ]);
});

test.each([
  ["a pattern for options", () => createUniverse(GLIDER), /takes a scene/],
  ["a name for options", () => createUniverse("glider"), /takes a scene/],
  ["a promise for options", () => createUniverse(libraryScene("glider")), /takes a scene/],
  ["a whole result for options", async () => createUniverse(await readPattern("3o!")), /takes a scene/],
  ["a number for threads", () => createUniverse({ threads: 2 }), /count, start/],
  ["a pattern for a scene", () => identify(GLIDER), /expected a scene/],
  ["a scene for a pattern", () => GLIDER.union(LOOSE), /must be a Pattern, not an object/],
  ["a negative generation", () => writePattern({ ...LOOSE, generation: -5 }, "rle"), /negative/],
  ["one string for comments", () => writePattern({ ...LOOSE, info: { comments: "a" } }, "rle"), /array/],
  ["an object for a cell", () => Pattern.fromCells([{ x: 1, y: 2 }]), /must be \[x, y\]/],
  ["text for a number", () => GLIDER.translate("5", 0), /not "5"/],
  ["no name", () => libraryScene(), /must be text/],
])("%s is refused", async (_, call, cause) => {
  const error = await (async () => call())().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(FarlifeError);
  expect(error.message).toMatch(cause);
});

test("a ceiling of Infinity is no ceiling", async () => {
  const universe = await createUniverse({ pattern: GLIDER, maxMemoryMiB: Infinity });
  await universe.advance(4);
  expect(universe.pattern.equals(GLIDER.translate(1, 1))).toBe(true);
});

test("an edit that changes no cell leaves nothing to undo", async () => {
  const universe = await createUniverse({ pattern: GLIDER });
  universe.edit((pattern) => pattern.translate(40, 0).translate(-40, 0));
  expect(universe.canUndo).toBe(false);
  universe.setCells([[9, 9]]);
  expect([universe.canUndo, universe.population]).toEqual([true, 6n]);
});

test("a reset takes over from an advance, also from one that has not left the start yet", async () => {
  const pattern = (await libraryScene("random", { rule: "Life:P512,512", seed: 1 })).pattern;
  const universe = await createUniverse({ pattern, algorithm: "hashlife" });
  const running = universe.advance(2n ** 40n);
  universe.reset();
  await expect(running).rejects.toMatchObject({ name: "AbortError" });
  expect(universe.generation).toBe(0n);
});

test("a disposed universe refuses to be read, and never shows stale cells", async () => {
  const universe = await createUniverse({ pattern: GLIDER, history: false });
  await universe.advance(8);
  universe.dispose();
  universe.dispose();
  expect(() => universe.bounds).toThrow(/disposed/);
  await expect(universe.advance(1)).rejects.toThrow(/disposed/);
});

test("a GIF keeps to its universe's memory ceiling", async () => {
  const seeds = await libraryScene("random", { rule: "B2/S", seed: 1 });
  const universe = await createUniverse({ ...seeds, maxMemoryMiB: 0.25 });
  const film = (frames) => renderPicture(universe, { format: "gif", frames, maxSize: 8 });
  await expect(film(2000)).rejects.toMatchObject({ code: "memory" });
  expect((await film(2)).width).toBeLessThanOrEqual(8);
});
