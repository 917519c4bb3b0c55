import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  createUniverse,
  parseRule,
  Pattern,
  patternText,
  readPattern,
  seededRandom,
  writePattern,
  type FileFormat,
  type Scene,
} from "../src/index.ts";
import { sceneOfRle } from "./scene-of-rle.ts";
import { zipOf } from "./zip.ts";

const textOf = async (scene: Scene, format: FileFormat) =>
  new TextDecoder().decode((await writePattern(scene, format)).bytes);
const rowOf = ({ pattern }: Scene, length: number) =>
  Array.from({ length }, (_, x) => pattern.stateAt(pattern.bounds!.x + BigInt(x), pattern.bounds!.y));

describe("states", () => {
  test("RLE spells them as Golly does", async () => {
    const text = "#CXRLE Pos=0,0\nx = 9, y = 3, rule = /2/256\nAX.2pApXqAyOA2$2.B!\n";
    const { scene } = await readPattern(text.replace("2pA", "2p\nA"));
    expect(rowOf(scene, 9)).toEqual([1, 24, 0, 25, 25, 48, 49, 255, 1]);
    expect(await textOf(scene, "rle")).toBe(text);
  });

  test("Macrocell spells them as Golly does, also in a two-state table", async () => {
    const scene = await sceneOfRle("#CXRLE Pos=0,1\nx = 2, y = 2, rule = /2/3\nAB$.A!");
    expect(await textOf(scene, "macrocell")).toBe(
      "[M2] (farlife)\n#R /2/3\n1 1 2 0 1\n2 1 0 0 0\n3 2 0 0 0\n4 0 0 0 3\n",
    );
    const table = "@RULE Two\n@TABLE\nn_states:2\nneighborhood:Moore\nsymmetries:none\n";
    const { scene: twoStates } = await readPattern(`x = 1, y = 1, rule = Two\no!\n${table}`);
    expect(await textOf(twoStates, "macrocell")).toMatch(/^1 0 0 1 0$/m);
  });

  const scenes = fc
    .record({
      rule: fc.constantFrom("/2/3", "23/3/256", "LifeHistory", "B36/S23Super", "WireWorld", "R2,C9,S2-3,B3"),
      seed: fc.nat(),
      width: fc.integer({ min: 1, max: 40 }),
      far: fc.constantFrom(17n, -300n, 2n ** 53n, 2n ** 100n),
    })
    .map(({ rule: text, seed, width, far }): Scene => {
      const [rule, random] = [parseRule(text), seededRandom(seed)];
      let state = 1;
      const cells = Array.from({ length: 400 }, (_, i) => {
        if (random() < 0.3) state = Math.floor(random() * rule.states);
        return [(i % width) - 9, Math.floor(i / width), state] as const;
      });
      const soup = Pattern.fromCells(cells);
      return { pattern: soup.union(soup.translate(far, far / 2n)), rule, generation: 5n };
    });

  test.each(["rle", "macrocell"] as const)("%s keeps every one in its place", async (format) => {
    await fc.assert(
      fc.asyncProperty(scenes, async (scene) => {
        const read = await readPattern((await writePattern(scene, format)).bytes);
        expect([read.scene.rule.text, read.warnings]).toEqual([scene.rule.text, []]);
        expect(read.scene.pattern.equals(scene.pattern)).toBe(true);
      }),
      { seed: 1, numRuns: 20 },
    );
  });

  test("a plain PNG keeps them, and the formats that cannot are refused", async () => {
    const scene = await sceneOfRle("x = 4, y = 1, rule = LifeHistory\nABCF!");
    const read = await readPattern((await writePattern(scene, "png")).bytes);
    expect(rowOf(read.scene, 4)).toEqual([1, 2, 3, 6]);
    for (const format of ["plaintext", "life106"])
      await expect(writePattern(scene, format)).rejects.toThrow(/cannot hold the cells' states.*RLE/);
  });

  test.each([
    ["x = 2, y = 1, rule = /2/3\nAC!", /line 2: "C" is cell state 3, .* 0 to 2/],
    ["x = 2, y = 1, rule = /2/30\nApG!", /line 2: .*state 31/],
    ["x = 1, y = 1, rule = /2/256\nyP!", /state 256/],
    ["[M2]\n#R /2/3\n1 0 3 0 0", /line 3: .*state 3/],
    ["[M2]\n#R /2/3\n1 0 1 0 0\n.*$", /line 4: .*mixes/],
    ["#MCell\n#GAME Generations\n#RULE /2/3\n#L AD", /state 4/],
    ["x = 1, y = 1, rule = LifeHistory\nG!", /state 7/],
  ])("%j is refused", async (text, message) => {
    await expect(readPattern(text)).rejects.toThrow(message);
  });
});

describe("marks", () => {
  const marked = (body: string) => `x = 4, y = 1, rule = LifeHistory\n${body}!`;

  test.each([
    ["ABCD", { rule: "Life" }, "B3/S23", [1, 0, 1, 0], /^$/],
    ["ABCD", {}, "LifeHistory", [1, 2, 3, 4], /^$/],
    ["ABCF", {}, "LifeHistory", [1, 2, 3, 6], /^$/],
    ["ABCF", { rule: "HighLife" }, "B36/S23", [1, 0, 1, 0], /state 6/],
    ["ABCD", { rule: "B36/S23Super" }, "B36/S23Super", [1, 2, 3, 4], /^$/],
  ])("%s with %j", async (body, options, rule, row, warning) => {
    const { scene, warnings } = await readPattern(marked(body), options);
    expect([scene.rule.text, rowOf(scene, 4)]).toEqual([rule, row]);
    expect(warnings.join()).toMatch(warning);
  });

  test("a picture's are kept as a file's are", async () => {
    const { bytes } = await writePattern(await sceneOfRle(marked("ABCD")), "png");
    const { scene, warnings } = await readPattern(bytes);
    expect([scene.rule.text, rowOf(scene, 4)]).toEqual(["LifeHistory", [1, 2, 3, 4]]);
    expect(warnings).toEqual([]);
  });
});

describe("MCell", () => {
  const JUST_FRIENDS =
    "C0,NM,Sa6ba3bab3a3bab3ab7a3bab3ab7ab15a3bab3ab7ab15ab31a3bab3ab7\n#RULE ab15ab31ab63a," +
    "B5ab3abb6abbab12abbab3ab24abbab3ab7ab49abab3ab7ab1\n#RULE 5ab95a";
  const mcell = (game: string, rule: string, body = "A") =>
    `#MCell 4.20\n#GAME ${game}\n#RULE ${rule}\n#L ${body}`;

  test.each([
    ["Generations", "345/2/4", "345/2/4"],
    ["Larger than Life", "R5,C0,M1,S34..58,B34..45,NM", "R5,C0,M1,S34..58,B34..45,NM"],
    ["Vote for Life", "46789", "B4678/S35678"],
    ["General binary", JUST_FRIENDS, "B2-a/S12"],
    ["General binary", "C5,NN,Sb15a,Babbab3ab7a", "0/1/5V"],
    ["1-D binary", "R1,W6E", "W110"],
  ])("%s %j", async (game, rule, meaning) => {
    expect((await readPattern(mcell(game, rule))).scene.rule.text).toBe(parseRule(meaning).text);
  });

  test("General binary counts clockwise from north", async () => {
    const { table } = (await readPattern(mcell("General binary", "C0,NM,S256a,Baab253a"))).scene.rule;
    expect([...table.keys()].filter((block) => table[block])).toEqual([0b001_000_000]);
  });

  test("its prefixes start at a, and a table becomes a rule file", async () => {
    expect(rowOf((await readPattern(mcell("Generations", "/2/99", "X2aAbB"))).scene, 4)).toEqual([
      24, 25, 25, 50,
    ]);
    const { scene: tabled } = await readPattern(mcell("Rules table", "1,0,0,0,0,1,0,0,0,0,0,0,0,2,2", "AAB"));
    const { rule } = tabled;
    expect([rule.family.kind, rule.states]).toEqual(["table", 3]);
    // Two firing neighbours give birth, and a cell in state 1 with one of them goes to state 2.
    const universe = await createUniverse(tabled);
    await universe.advance(1);
    expect(patternText(universe.scene)).toMatch(/\n2A\$2B\$2A!/);
    universe.dispose();
  });
});

describe("a rule file", () => {
  const tableOf = (states: number, line = "0,1,0,0,0,2") =>
    `@RULE Own\n@TABLE\nn_states:${states}\nneighborhood:vonNeumann\nsymmetries:none\n${line}\n`;
  const PATTERN = "x = 2, y = 1, rule = Own:T9,9\nAB!\n";
  const rules = (name: string) => (name === "Own" ? tableOf(9) : null);

  test.each<[string, string | Uint8Array, number]>([
    ["from the caller", PATTERN, 9],
    ["after the cells", PATTERN + tableOf(3), 3],
    ["before the cells", tableOf(4) + PATTERN, 4],
    ["in a code block of its own", `Try\n[code]${tableOf(5)}[/code]\non\n[code]${PATTERN}[/code]`, 5],
    [
      "in a ZIP",
      zipOf({ "__MACOSX/._a.rle": "\0", "ReadMe.txt": "Hi", "a.rle": PATTERN, "b/own.rule": tableOf(6) }),
      6,
    ],
  ])("is found %s, the nearest first", async (_, input, states) => {
    const { scene, warnings } = await readPattern(input, { rules });
    expect([scene.rule.text, scene.rule.states, rowOf(scene, 2), warnings]).toEqual([
      "Own:T9,9",
      states,
      [1, 2],
      [],
    ]);
    expect(scene.info).toBeUndefined();
  });

  test("travels in RLE, on the clipboard and in a PNG", async () => {
    const { scene } = await readPattern(PATTERN, { rules });
    for (const copy of [
      await textOf(scene, "rle"),
      patternText(scene),
      (await writePattern(scene, "png")).bytes,
    ])
      expect((await readPattern(copy)).scene.rule.source).toContain("n_states:9");
    expect((await writePattern(scene, "macrocell")).warnings.join()).toMatch(/Golly.*\.rule file/);
    expect((await writePattern(scene, "rle", { gzip: true })).warnings.join()).toMatch(/not gzipped/);
  });

  test("is never asked for by a name that leaves its folder", async () => {
    const asked: string[] = [];
    for (const name of ["../Own", "a/b", "a\\b", ".."])
      await readPattern(`x = 1, y = 1, rule = ${name}\nA!`, { rules: (one) => void asked.push(one) }).catch(
        () => {},
      );
    await readPattern(PATTERN, { rules: (one) => void asked.push(one) }).catch(() => {});
    expect(asked).toEqual(["Own"]);
  });

  test("that defines nothing is refused", async () => {
    const other = () => "Not found";
    await expect(readPattern(PATTERN, { rules: other })).rejects.toThrow(/must start with .*@RULE Own/);
  });

  test("of several patterns in a ZIP, a warning names the one that opened", async () => {
    const { warnings } = await readPattern(zipOf({ "a.rle": "3o!", "b.rle": "o!" }));
    expect(warnings).toEqual([expect.stringMatching(/2 patterns; only "a.rle"/)]);
  });

  const honest = zipOf({ "a.rle": "3o!".padEnd(500) });
  /** The archive with another size for its file, in both of its headers. */
  function declaring(size: number) {
    const copy = Buffer.from(honest);
    copy.writeUInt32LE(size, 22);
    copy.writeUInt32LE(size, copy.indexOf("PK\x01\x02") + 24);
    return copy;
  }

  test.each<[string, string | Uint8Array, RegExp]>([
    ["a missing one", PATTERN, /"Own:T9,9".*\.rule file/],
    ["a broken one", PATTERN + tableOf(3, "0,1,0,7,0,2"), /"Own:T9,9".*line 6/],
    ["a wrong cell after one", `${tableOf(3)}x = 1, y = 1, rule = Own\n?!`, /^line 8/],
    [
      "a ZIP with a changed cell",
      Buffer.from(
        Buffer.from(zipOf({ "a.rle": "3o!" }, 0))
          .toString("latin1")
          .replace("3o!", "4o!"),
        "latin1",
      ),
      /cannot be read/,
    ],
    ["one alone", tableOf(3), /rule table, not a pattern/],
    ["a ZIP of a script", zipOf({ "a.lua": "local g = golly()" }), /only a script/],
    ["a ZIP that declares too much", declaring(2 ** 28 + 1), /256 MiB/],
    ["a ZIP that holds more than it declares", declaring(100), /ZIP archive cannot be read/],
    ["a ZIP cut short", honest.subarray(0, -30), /ZIP archive cannot be read/],
  ])("%s is refused", async (_, input, message) => {
    await expect(readPattern(input)).rejects.toMatchObject({
      name: "FarlifeError",
      message: expect.stringMatching(message),
    });
  });
});
