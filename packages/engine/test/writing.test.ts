import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeApgcode } from "../src/formats/text/apgcode.ts";
import { encodeApgcode } from "../../../scripts/names/encode-apgcode.ts";
import {
  formatOfFileName,
  LIFE,
  LIMIT,
  parseRule,
  Pattern,
  patternText,
  randomPattern,
  readPattern,
  writePattern,
  type FileFormat,
  type Scene,
} from "../src/index.ts";
import { sceneOfRle } from "./scene-of-rle.ts";

const sceneOf = (pattern: Pattern): Scene => ({ pattern, rule: LIFE, generation: 0n });
const textOf = async (scene: Scene, format: FileFormat) =>
  new TextDecoder().decode((await writePattern(scene, format)).bytes);
const reopen = async (scene: Scene, format: FileFormat, gzip = false) => {
  const result = await readPattern((await writePattern(scene, format, { gzip })).bytes);
  expect(result).toMatchObject({ format, warnings: [] });
  return result.scene;
};
const atOrigin = (pattern: Pattern) =>
  pattern.translate(-(pattern.bounds?.x ?? 0n), -(pattern.bounds?.y ?? 0n));

const side = fc.integer({ min: 1, max: 70 });
const soups = fc
  .record({ width: side, height: side, density: fc.constantFrom(0, 0.02, 0.5, 0.97, 1), seed: fc.nat() })
  .map(randomPattern);
/** Near the places where readers and writers change from small integers to doubles to bigints. */
const places = fc
  .tuple(
    fc.constantFrom(0n, 2n ** 28n, 2n ** 29n, 2n ** 30n, 2n ** 52n, 2n ** 53n, 2n ** 200n),
    fc.constantFrom(0n, 1n, -1n),
    fc.bigInt(-80n, 80n),
  )
  .map(([distance, sign, offset]) => distance * sign + offset);
const scatters = fc
  .array(fc.tuple(soups, places, places), { maxLength: 3 })
  .map((parts) => parts.reduce((all, [soup, x, y]) => all.union(soup.translate(x, y)), Pattern.empty));

test.each(["rle", "macrocell", "life106"] as const)("%s keeps any cells in their places", async (format) => {
  await fc.assert(
    fc.asyncProperty(scatters, fc.boolean(), async (pattern, gzip) => {
      expect((await reopen(sceneOf(pattern), format, gzip)).pattern.equals(pattern)).toBe(true);
    }),
    { seed: 1, numRuns: 60 },
  );
  const corners = Pattern.fromCells([
    [-LIMIT, LIMIT],
    [LIMIT, -LIMIT],
    [LIMIT, LIMIT],
  ]);
  expect((await reopen(sceneOf(corners), format)).pattern.equals(corners)).toBe(true);
});

test("plaintext keeps any shape", async () => {
  await fc.assert(
    fc.asyncProperty(soups, places, async (soup, x) => {
      expect((await reopen(sceneOf(soup.translate(x, 9)), "plaintext")).pattern.equals(atOrigin(soup))).toBe(
        true,
      );
    }),
    { seed: 1, numRuns: 60 },
  );
});

test.each(["rle", "macrocell", "plaintext"] as const)(
  "%s keeps notes, and no note becomes part of the file",
  async (format) => {
    const info = {
      name: "<b>é</b> `x`",
      author: "[code] A. N. Other",
      comments: ["Rule: Seeds", "", "  x = 1, y = 1", "XRLE Pos=5,5", "3o!"],
    };
    const scene = { ...(await sceneOfRle("o!")), info };
    const reopened = await readPattern((await writePattern(scene, format)).bytes);
    expect(reopened).toMatchObject({ format, warnings: [] });
    expect([reopened.scene.info, reopened.scene.rule.text]).toEqual([info, "B3/S23"]);
    const hostile = await reopen(
      { ...scene, info: { name: "a\n#R B2/S", comments: ["b\r4 0 0 0 0\nOOO\u2028o!"] } },
      format,
    );
    expect([hostile.rule.text, hostile.pattern.population]).toEqual(["B3/S23", 1n]);
  },
);

test.each(["rle", "macrocell"] as const)("%s keeps the rule and the generation", async (format) => {
  const scene = {
    ...(await sceneOfRle("3o!")),
    rule: parseRule("B02a/S3-i:K30*+1,20"),
    generation: 2n ** 300n + 1n,
  };
  expect(await reopen(scene, format)).toMatchObject({ rule: scene.rule, generation: scene.generation });
});

test.each(["rle", "macrocell"] as const)("%s keeps a rule of 70,000 characters", async (format) => {
  const rule = parseRule(`R132,C0,S2-4,B2-3,NW${"1".padEnd(265 ** 2 - 1, "0")}7:T300,300`);
  expect((await reopen({ ...(await sceneOfRle("o!")), rule }, format)).rule.text).toBe(rule.text);
});

test.each(["rle", "macrocell"] as const)(
  "%s spells what Golly reads, on lines that it can hold",
  async (format) => {
    const text = await textOf(
      { ...(await sceneOfRle("#r B2o/S2m34H\no!")), info: { comments: ["a".repeat(9000)] } },
      format,
    );
    expect(text).toMatch(/ MAP[\w+/]{22}\n/);
    expect(text).not.toMatch(/.{2100}/);
  },
);

test("each format is written in its usual form", async () => {
  const scene = await sceneOfRle("#CXRLE Pos=0,1 Gen=4\n#N Two\nx = 9, y = 9\nbo2b$$$2o!");
  expect(await textOf(scene, "rle")).toBe(
    "#CXRLE Pos=0,1 Gen=4\n#N Two\nx = 2, y = 4, rule = B3/S23\nbo3$2o!\n",
  );
  expect(await textOf(scene, "plaintext")).toBe("!Name: Two\n.O\n..\n..\nOO\n");
  expect(await textOf(scene, "life106")).toBe("#Life 1.06\n1 1\n0 4\n1 4\n");
  expect(await textOf(scene, "macrocell")).toBe(
    "[M2] (farlife)\n#R B3/S23\n#G 4\n#N Two\n.*$$$**$\n4 0 0 0 1\n",
  );

  const lines = (
    await textOf(sceneOf(randomPattern({ width: 300, height: 9, density: 0.1, seed: 1 })), "rle")
  ).split("\n");
  expect(lines.slice(2, -1).filter((line) => line.length > 70 || /\d$/.test(line))).toEqual([]);
});

test("a format warns of what it cannot hold", async () => {
  const scene = await sceneOfRle("#CXRLE Pos=3,0 Gen=4\nx = 1, y = 1, rule = Seeds\no!");
  const lost = async (format: FileFormat) =>
    (await writePattern(scene, format)).warnings.map((warning) =>
      /hold the (\w+)|(Golly)/.exec(warning)!.findLast(Boolean),
    );
  expect(await lost("plaintext")).toEqual(["position", "generation", "Golly"]);
  expect(await lost("life106")).toEqual(["generation"]);
  expect((await writePattern(await sceneOfRle("o!"), "plaintext")).warnings).toEqual([]);
});

test.each<[string, FileFormat, RegExp]>([
  [`o${2n ** 31n}bo!`, "rle", /misread cells 2\^31/],
  [`#CXRLE Pos=0,${-(2n ** 32n)}\no!`, "rle", /misread cells 2\^31/],
  [`o${2n ** 30n}bo!`, "rle", /^$/],
  [`o${2n ** 31n}bo!`, "macrocell", /^$/],
  ["#r B03/S23\no!", "macrocell", /alternates/],
  ["#r MAPFbcdeA\no!", "macrocell", /MAP/],
  ["#r B013/S12History\no!", "rle", /Golly does not run History/],
  ["#r B03/S238\no!", "macrocell", /^$/],
  ["#r R2,C0,S6-9,B7-8\no!", "macrocell", /Larger than Life/],
  ["o19999bo!", "plaintext", /20,000/],
])("%j as %s warns of what other programs would misread", async (rle, format, warning) => {
  expect((await writePattern(await sceneOfRle(rle), format)).warnings.join()).toMatch(warning);
});

test("the clipboard leaves out a position that would break LifeViewer", async () => {
  expect(patternText(await sceneOfRle("#CXRLE Pos=-9,4\no!"))).toMatch(/^#CXRLE Pos=-9,4\n/);
  expect(patternText(await sceneOfRle("#CXRLE Pos=9,400000 Gen=3\no!"))).toMatch(/^#CXRLE Gen=3\n/);
});

test("10^12 cells are refused by every format but Macrocell, which the clipboard then uses", async () => {
  const nodes = Array.from({ length: 20 }, (_, i) => `${i + 4}${` ${i + 1}`.repeat(4)}`);
  const { scene } = await readPattern(`[M2]\n*$\n${nodes.join("\n")}`);
  expect(scene.pattern.population).toBe(2n ** 40n);
  for (const format of ["rle", "plaintext", "life106"] as const)
    await expect(writePattern(scene, format)).rejects.toMatchObject({
      code: "limit",
      message: expect.stringContaining(".mc"),
    });
  expect((await readPattern(patternText(scene))).scene.pattern.equals(scene.pattern)).toBe(true);
  expect(patternText(await sceneOfRle("3o!"))).toMatch(/\n3o!\n$/);
});

test("a name's extension picks the format to write", () => {
  expect(formatOfFileName("a.b/Gun.v2.MC.gz")).toEqual({ format: "macrocell", gzip: true });
  expect(formatOfFileName("gun.cells")).toEqual({ format: "plaintext", gzip: false });
  for (const name of ["gun", "gun.gz", "gun.mcl", "a.rle/gun"])
    expect(() => formatOfFileName(name)).toThrow(/\.rle/);
});

test("an apgcode is the same in every orientation, and decodes to the same shape", async () => {
  const encode = (pattern: Pattern) =>
    encodeApgcode("xp1", [[...pattern.cells()].map(([x, y]) => [Number(x), Number(y)] as const)]);
  expect(encode((await sceneOfRle("b2o$o2bo$b2o!")).pattern)).toBe("xp1_696");
  expect(encode((await sceneOfRle("o42bo!")).pattern)).toBe("xp1_1yzx1");
  fc.assert(
    fc.property(soups, (soup) => {
      const code = encode(soup);
      expect(encode(soup.transform("rotate-clockwise").transform("flip-x"))).toBe(code);
      expect(decodeApgcode(code).population).toBe(soup.population);
      expect(encode(decodeApgcode(code))).toBe(code);
    }),
    { seed: 1, numRuns: 30 },
  );
});
