/** What the public functions make of arguments from plain JavaScript. */
import { expect, test } from "vitest";
import * as farlife from "../src/public.ts";
import {
  census,
  createUniverse,
  FarlifeError,
  identify,
  libraryScene,
  parseRule,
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

const WRONG = [undefined, null, NaN, -1.5, "x", true, [null], {}, () => {}];

/** Each function with good arguments, of which the last is its options if it has any. */
async function publicCalls() {
  const universe = await createUniverse(LOOSE);
  const box = { x: 0, y: 0, width: 2, height: 2 };
  const signal = undefined;
  // oxfmt-ignore
  return [
    [farlife, {
      createUniverse: [{ ...LOOSE, info: {}, algorithm: "auto", maxMemoryMiB: 9, threads: undefined }],
      libraryScene: ["random", { rule: "Life", seed: 1 }],
      parseRule: ["Life", { source: null }],
      readPattern: ["x = 3, y = 1, rule = Own\n3o!", { rule: "Life", rules: undefined }],
      writePattern: [{ ...LOOSE, info: {} }, "rle", { gzip: false }],
      renderPicture: [LOOSE, { area: box, cellSize: 1, margin: 0, heatmap: true, heatDecay: 0.5, maxSize: 9, signal }],
      identify: [LOOSE, { maxGenerations: 9, signal, onProgress: undefined }],
      census: [LOOSE, { maxGenerations: 9, signal, onProgress: undefined }],
      makeLink: [LOOSE, { base: undefined, rule: "Life", generation: 5 }],
      search: [{ rule: "B/S", seed: "a", from: 0, soups: 0, symmetry: "C1", helpers: [], signal, onProgress: undefined }],
      merge: [[await farlife.search({ soups: 0 })]],
      soupScene: ["a0", { rule: "Life", symmetry: "C1" }],
      runThreadJob: [{ parts: undefined }],
    }],
    [Pattern, { fromCells: [[[0, 0, 1]]] }],
    [GLIDER, {
      has: [0, 0], stateAt: [0, 0], translate: [1, 1], transform: ["flip-x"], crop: [box], erase: [box],
      equals: [GLIDER], union: [GLIDER], subtract: [GLIDER], xor: [GLIDER], mapStates: [() => 1],
    }],
    [universe, {
      snapshot: [box], setRule: ["Life"], load: [LOOSE],
      advance: [1, { signal, onProgress: undefined }], goTo: [5, { signal }],
      edit: [() => GLIDER, { merge: false }], setCells: [[[0, 0]], true, { merge: false }],
    }],
  ].flatMap(([owner, calls]) =>
    Object.entries(calls).map(([name, args]) => ({ name, args, call: async (given) => owner[name](...given) })),
  );
}

/** Copies of `value` with one part, at any depth, replaced by something wrong. */
function* spoilt(value) {
  if (!Array.isArray(value) && value?.constructor !== Object) return;
  for (const key of Object.keys(value))
    for (const wrong of [...WRONG, ...spoilt(value[key])])
      yield Object.assign(Array.isArray(value) ? [] : {}, value, { [key]: wrong });
}

test("whatever is wrong with an argument, the only error is a FarlifeError", async () => {
  const others = new Set();
  let refusals = 0;
  for (const { name, args, call } of await publicCalls())
    for (const given of spoilt(args))
      await call(given).catch((error) =>
        error instanceof FarlifeError ? refusals++ : others.add(`${name}: ${error}`),
      );
  expect([...others]).toEqual([]);
  expect(refusals).toBeGreaterThan(800);
});

test("a misspelt or ill-typed option is refused", async () => {
  const calls = (await publicCalls()).filter(({ name }) => !/crop|erase|snapshot|runThreadJob/.test(name));
  const withOptions = calls.filter(({ args }) => args.at(-1).constructor === Object);
  expect(withOptions.length).toBeGreaterThan(10);
  for (const { name, args, call } of withOptions)
    await expect(call(args.with(-1, { ...args.at(-1), sginal: 1 })), name).rejects.toThrow(/ no .*"sginal"/);
  await expect(createUniverse({ history: "no" })).rejects.toThrow("must be a boolean");
  await expect(farlife.identify({ pattern: GLIDER, rules: "HighLife" })).rejects.toThrow('no "rules"');
  expect(() => farlife.parseRule("Life", 1)).toThrow("must be a plain object");
});

test("an argument too many is refused", async () => {
  const universe = await createUniverse({ pattern: GLIDER });
  expect(() => GLIDER.xor(GLIDER, GLIDER)).toThrow("xor takes at most 1 argument, but was given 2");
  expect(() => GLIDER.transform("flip-x", "flip-y")).toThrow(FarlifeError);
  expect(() => Pattern.fromCells([[0, 0]], [[1, 1]])).toThrow(FarlifeError);
  expect(() => universe.undo(2)).toThrow("undo takes no arguments");
  expect(() => universe.setCells([[0, 0]], 2)).toThrow("state 2");
  await expect(createUniverse({ pattern: GLIDER }, { rule: "HighLife" })).rejects.toThrow(FarlifeError);
  const options = { rule: "HighLife" };
  for (const study of [census, identify])
    await expect(study(LOOSE, {}, options)).rejects.toThrow("at most 2");
  await expect(farlife.search({ soups: 0 }, options)).rejects.toThrow("at most 1");
  const found = await farlife.search({ soups: 0 });
  expect(() => farlife.merge([found], [found])).toThrow("at most 1");
  expect(() => universe.load(LOOSE, options)).toThrow("at most 1");
});

test("what an array's map passes after each item is neither an option nor an argument too many", async () => {
  const second = async (items, call) => (await Promise.all(items.map(call)))[1];
  expect((await second(["o!", "3o!"], Pattern.parse)).population).toBe(3n);
  expect((await second(["Life", "HighLife"], parseRule)).text).toBe("B36/S23");
  expect((await second(["o!", "3o!"], readPattern)).format).toBe("rle");
  expect((await second(["acorn", "glider"], libraryScene)).pattern.population).toBe(5n);
  expect((await second(["a0", "a1"], farlife.soupScene)).info.name).toBe("Soup a1");
  for (const call of [createUniverse, census, identify, farlife.makeLink, farlife.renderPicture])
    expect(await second([LOOSE, LOOSE], call)).toBeTruthy();
});

test("nothing that is handed out can corrupt the board, or later ones", async () => {
  const vandalise = (value) => {
    if (ArrayBuffer.isView(value)) value.fill(1);
    else if (Object(value) === value && !(value instanceof Pattern))
      for (const key of Object.keys(value)) {
        vandalise(value[key]);
        Reflect.set(value, key, 7n);
      }
  };
  const saved = async (rule, harm) => {
    const scene = await libraryScene("glider", { rule });
    const universe = await createUniverse({ ...scene, algorithm: "cells" });
    const results = [await readPattern("3o!"), await identify(LOOSE), await census(LOOSE), scene];
    [universe.bounds, universe.pattern.bounds, universe.rule, universe.scene, ...results].forEach(harm);
    await universe.advance(40);
    return [await writePattern(universe.scene, "rle"), await identify(LOOSE), (await census(LOOSE)).objects];
  };
  for (const rule of [undefined, "B3/S23:T8,8"]) {
    const expected = structuredClone(await saved(rule, () => {}));
    expect(await saved(rule, vandalise)).toEqual(expected);
  }
});

test("nor can a rule that a caller gave, changed afterwards", async () => {
  const rule = parseRule("B3/S23:T8,8");
  const universe = await createUniverse({ pattern: GLIDER, rule });
  rule.table.fill(0);
  rule.topology.width = 3;
  await universe.advance(32);
  expect(universe.pattern.equals(GLIDER)).toBe(true);
});

test("History is run as such", async () => {
  const marked = await createUniverse({ pattern: GLIDER, rule: "LifeHistory" });
  await marked.advance(1);
  expect([marked.population, marked.states]).toEqual([5n, { 1: 5n, 2: 2n }]);
  expect((await libraryScene("glider", { rule: "LifeSuper" })).rule.states).toBe(26);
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
