/** A pattern opens, changes its rule and is saved without losing anything, or else it is refused. */
import { expect, test } from "vitest";
import {
  createUniverse,
  libraryScene,
  parseRule,
  Pattern,
  readPattern,
  writePattern,
} from "../src/public.ts";
import { stateColours, stateNames } from "../src/rule/states.ts";
import { zipOf } from "./zip.ts";

const TABLE = "n_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\n0,1,0,0,0,2\n";
const read = async (input, options) => (await readPattern(input, options)).scene;
const told = ({ pattern, rule }) => `${rule.text} ${pattern.toRle()}`;

async function after(text, generations, options) {
  const universe = await createUniverse(await read(text, options));
  await universe.advance(generations);
  return universe.pattern;
}

test.each([
  ["#C Rule: B36/S23\n3o!", "B36/S23 3o!"],
  ["#C B36/S23\nx = 3, y = 1\n3o!", "B36/S23 3o!"],
  ["#C Rule: Day & Night\n3o!", "B3678/S34678 3o!"],
  ["x = 2, y = 1\nAB!\n#C It needs rule = /2/3.", "/2/3 AB!"],
  ["#C The rule: cells die of crowding.\n3o!", "B3/S23 3o!"],
  ["#C Rule: Seeds\nx = 3, y = 1, rule = HighLife\n3o!", "B36/S23 3o!"],
  ["# ships\n4, B2/S, 1, 0, 1, bo$o$o$bo!\n3, B2ce/S, 1, 1, 2, 3o!", "B2/S bo$o$o$bo!"],
  ["4 2\r\n#~@#\r\n  #\r\n", "WireWorld CBAC$2.C!"],
  ["!Rule: /2/13\n[[0, 1, 12], [2, 0, 0]]", "/2/13 .AL$B!"],
  ["rule = WireWorld\n3213\n..3", "WireWorld CBAC$2.C!"],
  ["x = 1, y = 1, rule = B/SH\no!", "B/SH o!"],
  [
    `My rule:\n@RULE Own\n@TABLE\n${TABLE}\nAnd here, a pattern.\nCode:\nx = 1, y = 1, rule = Own\nB!`,
    "Own B!",
  ],
  [`x = 1, y = 1, rule = Own\nB!\n@RULE Own\n@TABLE\n${TABLE}\nHave fun!`, "Own B!"],
])("%j opens as %s", async (text, expected) => {
  expect(told(await read(text))).toBe(expected);
});

test.each([
  ["!Rule: Day and Nite\nOO", ['the rule "Day and Nite" was not understood, so the pattern runs in B3/S23']],
  ["#C Rule: Life without deth\n2o!", [expect.stringContaining('"Life without deth" was not understood')]],
  ["#C Rule: B36/S23 (HighLife)\n2o!", []],
  ["#C Rule: HighLife (B36/S23)\n2o!", []],
  ["#C Rule: Day & Night\n2o!", []],
  ["#C The rule: cells die of crowding.\n2o!", []],
  ["#C Rule: Day and Nite\nx = 2, y = 1, rule = Seeds\n2o!", []],
])("a rule's note is never passed over in silence: %j", async (text, warnings) => {
  expect((await readPattern(text)).warnings).toEqual(warnings);
});

test.each([
  ["#C rule = Seeds or rule = Maze\n#C rule: Maze\no!", "both"],
  ["#C It works in rule = B36/S23 and in rule = B38/S23.\no!", "both"],
  ["#C Made in 2024\n0,1\n1,1", "could be x y pairs or rows"],
  ["#C Rule: Evoloop\no!", ".rule file"],
  ["!Rule: B39/S23\nOO", "9 is not a neighbour count"],
  ["!Rule: /2/3\n0 1 3\n1 1 1", "line 2: a cell has state 3"],
  ["4, B2/S, 1, 0, 1, bo$o$o", "cut short"],
  [`x = 1, y = 1, rule = Own\nB!\n@RULE Own\n@TABLE\n${TABLE}\nq,1,0,0,0,2`, "line 8"],
])("%j is refused", async (text, cause) => {
  await expect(readPattern(text)).rejects.toThrow(cause);
});

test.each([
  ["R2,D1,S2-3,B3", "Deficient"],
  ["B2/S/0-1-1-1", "Extended Generations"],
  ["2PCA4,0,2,4,3,8,10,6,7,1,9,5,11,12,13,14,15", "PCA"],
  ["W22|W30", "alternating"],
])("%s is of a family that is refused by name", (rule, family) => {
  expect(() => parseRule(rule)).toThrow(
    expect.objectContaining({ code: "unsupported", message: expect.stringContaining(family) }),
  );
});

test("a missing rule file is named, and no interface's way to give one", async () => {
  const error = await readPattern("x = 1, y = 1, rule = Own:T9,9\nA!").catch((refusal) => refusal);
  expect(error.missingRule).toBe("Own");
  expect(error.message).not.toMatch(/--|page/);
});

// Each code gives birth beside a lone cell, through one neighbour. The places are those that Golly gives.
test.each([
  [1, [0, 1]],
  [2, [1, 1]],
  [4, [-1, 0]],
  [16, [1, 0]],
  [32, [-1, -1]],
  [64, [0, -1]],
])("place %i of a hexagonal MAP gives birth at %j", async (place, cell) => {
  const bytes = Buffer.alloc(16);
  bytes[place >> 3] = 128 >> (place & 7);
  const rule = `MAP${bytes.toString("base64").slice(0, 22)}`;
  expect(parseRule(rule)).toMatchObject({ text: rule, grid: "hexagonal" });
  expect((await after("o!", 1, { rule })).equals(Pattern.fromCells([cell]))).toBe(true);
  const unmirrored = [cell[0] - cell[1], -cell[1] || 0];
  for (const form of [`${rule}/3`, `${rule}History`]) {
    expect(parseRule(form).text).toBe(form);
    expect((await after("o!", 1, { rule: form })).stateAt(...unmirrored)).toBe(1);
  }
});

test("a rule goes by its file's name, in any of Golly's kinds of file", async () => {
  const tree = "num_states=2\nnum_neighbors=4\nnum_nodes=5\n1 0 0\n2 0 0\n3 1 1\n4 2 2\n5 3 3\n";
  for (const [name, text, population] of [
    ["Own.table", TABLE, 5n],
    ["Own.tree", tree, 0n],
    ["Own.rule", `@RULE Other\n@TABLE\n${TABLE}`, 5n],
  ]) {
    const zip = zipOf({ "a.rle": "x = 1, y = 1, rule = Own\nA!", [name]: text });
    const saved = await writePattern(await read(zip), "macrocell");
    expect((await after(saved.bytes, 1)).population).toBe(population);
  }
});

test("colours are Golly's, and may be shared between rules", async () => {
  const files = {
    "Tint-a": `@RULE Tint-a\n@TABLE\n${TABLE}@NAMES\n1 own`,
    "Tint-shared": "@RULE Tint-shared\n@NAMES\n1 shared\n@COLORS\n1 0 0 255\n2 0 255 255",
  };
  const { rule } = await read("x = 1, y = 1, rule = Tint-a\nA!", { rules: (name) => files[name] });
  expect([stateColours(rule), stateNames(rule)[1]]).toEqual([[0, 0x0000ff, 0x00ffff], "own"]);
  expect(stateColours(parseRule("R2,C3,S5-9,B7-8"))).toEqual([0, 0xffff00, 0xff0000]);
  expect(stateColours(parseRule("LifeSuper"))[21]).toBe(0xc0ff80);
});

test.each([
  "HighLife",
  "LifeHistory",
  "345/2/4",
  "B2o/S2m34H",
  "B3/S23:K9*,12",
  "B03/S23",
  "R2,C0,S6-9,B7-8",
])("a board under %s has the same future in every format", async (rule) => {
  const scene = { pattern: Pattern.parse("bo$2bo$3o!").translate(1, -3), rule, generation: 2 };
  for (const format of ["rle", "plaintext", "life106", "macrocell", "png"]) {
    const again = await read((await writePattern(scene, format)).bytes);
    const moved =
      format === "plaintext" && !again.rule.topology ? again.pattern.translate(1, -3) : again.pattern;
    expect([again.rule.text, moved.toRle()]).toEqual([parseRule(rule).text, scene.pattern.toRle()]);
  }
});

test("an odd generation under B0 is kept or refused", async () => {
  const scene = { pattern: Pattern.parse("3o!"), rule: "B03/S23", generation: 7 };
  expect((await read((await writePattern(scene, "plaintext")).bytes)).generation).toBe(7n);
  await expect(writePattern(scene, "life106")).rejects.toThrow("odd generation");
});

test("cells that fit a bounded board are moved onto it", async () => {
  const gun = await libraryScene("glider-gun");
  const universe = await createUniverse(gun);
  expect([universe.setRule("Life:T40,40"), universe.population]).toEqual([0n, 36n]);
  expect(universe.bounds).toMatchObject({ x: -18n, y: 0n });
  expect(universe.setRule("Life:T20,20")).toBeGreaterThan(0n);
  const far = await readPattern("#CXRLE Pos=100,100\n3o!", { rule: "Life:P8,8" });
  expect([far.scene.pattern.toRle(), far.warnings]).toEqual(["#CXRLE Pos=-1,0\n3o!", []]);
});
