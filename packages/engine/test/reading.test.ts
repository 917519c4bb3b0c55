import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { joinChunks, readChunks } from "../src/formats/png/chunks.ts";
import { readOrdinaryBody } from "../src/formats/text/read/runs-kernel.ts";
import { parseRule, Pattern, readPattern, seededRandom, writePattern } from "../src/index.ts";
import { sceneOfRle } from "./scene-of-rle.ts";

const GLIDER = Pattern.fromCells([
  [1, 0],
  [2, 1],
  [0, 2],
  [1, 2],
  [2, 2],
]);
const BODY = "bo$2bo$3o!";
const HEADER = "x = 3, y = 3, rule = B36/S23";
const RLE = `${HEADER}\n${BODY}\n`;

type Input = string | Uint8Array;

async function expectGlider(input: Input, rule = "B3/S23", [x, y] = [0, 0]) {
  const result = await readPattern(input);
  expect([...result.scene.pattern.cells()]).toEqual([...GLIDER.translate(x, y).cells()]);
  expect(result.scene.rule.text).toBe(rule);
  return result;
}

describe("RLE", () => {
  test.each<[string, Input]>([
    ["CR line ends", RLE.replaceAll("\n", "\r")],
    ["a byte-order mark", `\ufeff${RLE}`],
    ["UTF-16 without a mark", Buffer.from(RLE, "utf16le")],
    ["big-endian UTF-16", Buffer.from(`\ufeff${RLE}`, "utf16le").swap16()],
    ["UTF-32", new Uint8Array(Uint32Array.from(`\ufeff${RLE}`, (letter) => letter.charCodeAt(0)).buffer)],
    ["zero padding and no !", `${HEADER}\nbo$2bo$3o\0\0\0`],
    ["a tight upper-case header", `X=3,Y=3,RULE=b36s23\n${BODY.toUpperCase()}`],
    ["keys in another order", `rule = 23/36, y = 3; x = 3\n${BODY}`],
    ["a wrapped header", `x = 3,\ny = 3, rule =\nB36/S23\n${BODY}`],
    ["colons", `x: 3, y: 3, rule: HighLife\n${BODY}`],
    ["a rule line and no header", `#r 23/36\n${BODY}`],
    ["breaks inside runs", `${HEADER}\nbo$2\nbo$ 3 \r\n o !`],
    ["marked cells", `${HEADER}\nbx$2by$zAo!`],
    ["a comment in the body", `${HEADER}\nbo$\n#C half $ way!\n2bo$3o!`],
    ["a long remark on the last line", `${HEADER}\nbo$2bo$\n\n3o! which is the smallest spaceship`],
    ["one line", `#N Glider ${HEADER} ${BODY}`],
    ["a caption on the header's line", `Code: Select all ${RLE}`],
    ["prose that mentions coordinates", `At x = 5, y = 7 it starts:\n${RLE}`],
    ["code tags and no !", `Look!\n[CODE]${HEADER}\nbo$2bo$3o[/CODE] Good?`],
    ["a fence", `Use \`this\`:\n\`\`\`rle\n${RLE}\`\`\``],
    ["a quotation", RLE.replace(/^/gm, "> > ")],
    ["HTML", `<pre>${HEADER.replaceAll(" ", "&nbsp;")}<br>\nbo$<br/>2bo$3o!</pre>`],
    ["a string literal", JSON.stringify(RLE)],
    ["invisible characters", `\u00a0\u00a0${HEADER.replaceAll(" ", "\u00a0")}\n\tbo$2\u200bbo$3o!`],
    ["gzip, and text after it", Buffer.concat([gzipSync(RLE), Buffer.from("x = 3, y = 3")])],
    ["two layers of gzip", gzipSync(gzipSync(RLE))],
    [
      "gzip in two members, padded",
      Buffer.concat([gzipSync(HEADER), gzipSync(`\n${BODY}`), Buffer.alloc(600)]),
    ],
    ["Markdown's escapes", RLE.replaceAll("$", "\\$")],
    ["HTML's entities", `<p>${HEADER}</p><p>bo&#36;2bo&dollar;3o!</p>`],
    ["an address's escapes", encodeURIComponent(RLE)],
    ["a mail's escapes", `${HEADER.replaceAll("=", "=3D")}\nbo$2=\nbo$3o!`],
    ["the mark of Life 1.05", `#Life 1.05\n${RLE}`],
  ])("reads with %s", async (_, input) => {
    expect((await expectGlider(input, "B36/S23")).warnings).toEqual([]);
  });

  test.each([BODY, ".A$2.A$3A!", `Here: ${BODY} Enjoy`, `x = 3, y = 3, rule = B3/S23${BODY}`])(
    "reads %j as Life",
    async (text) => {
      expect((await expectGlider(text)).format).toBe("rle");
    },
  );

  test("keeps the position, generation, name, author and comments", async () => {
    const text = `#CXRLE Pos=-7,12 Gen=${2n ** 70n}\n#N Glider\n#O J\xf6rg\n#C \x93One\x94\n#C\n#D  two\x1b[2J\n${RLE}three`;
    const { scene } = await expectGlider(Buffer.from(text, "latin1"), "B36/S23", [-7, 12]);
    expect(scene.generation).toBe(2n ** 70n);
    expect(scene.info).toEqual({
      name: "Glider",
      author: "Jörg",
      comments: ["“One”", "", " two [2J", "three"],
    });
    await expectGlider(`#P 4 -5\n${RLE}`, "B36/S23", [4, -5]);
  });

  test("History and Super files keep their rule, and give their odd states under a plain one", async () => {
    const text = "x = 3, y = 3, rule = LifeSuper\n.M.J$2BpA.X$\n\nIKGHHHH!";
    expect((await readPattern(text)).scene.pattern.population).toBe(13n);
    expect((await readPattern(text, { rule: "Life" })).scene.pattern.population).toBe(5n);
    const unmarked = await expectGlider("x = 3, y = 3, rule = B36/S23History\n.A$2.A$3A!", "B36/S23History");
    expect(unmarked.warnings).toEqual([]);
  });

  test("a bounded board centres by the header, and counts what falls outside", async () => {
    await expectGlider(`x = 7, y = 4, rule = Life:T12,9\n${BODY}`, "B3/S23:T12,9", [-3, -2]);
    await expectGlider(`x = 0, y = 0, rule = Life:T12,9\n${BODY}`, "B3/S23:T12,9", [-6, -4]);
    const { scene, warnings } = await readPattern(RLE, { rule: parseRule("Life:P2,3") });
    expect(scene.pattern.population).toBe(3n);
    expect(warnings).toEqual([expect.stringMatching(/^2 cells/)]);
  });

  test("cells lie at any distance within the limit", () => {
    const [near, far] = [2n ** 40n, 2n ** 4000n];
    const pattern = Pattern.parse(`3o${near}b3o${far}b2o${far}$o${near}$5bo!`);
    const xs = [0n, 1n, 2n, near + 3n, near + 4n, near + 5n, far + near + 6n, far + near + 7n];
    expect([...pattern.cells()]).toEqual([...xs.map((x) => [x, 0n]), [0n, far], [5n, far + near]]);
  });

  test("a wordy header may share the last line of a paste with the body", async () => {
    const { scene } = await readPattern("Look at this\nx = 3, y = 1, rule = LifeHistory 3A!");
    expect(scene.pattern.population).toBe(3n);
  });

  test("a long solid block costs by its structure", () => {
    const pattern = Pattern.parse("65536o$".repeat(64));
    expect(pattern.population).toBe(2n ** 22n);
    expect(pattern.byteLength).toBeLessThan(1000);
    expect(Pattern.parse("16777216o16$".repeat(60)).bounds).toMatchObject({
      width: 2n ** 24n,
      height: 945n,
    });
  });

  test("long runs and short ones share their leaves", () => {
    const random = seededRandom(1);
    const cells: [number, number][] = [];
    let text = "";
    for (let y = 0; y < 40; y++, text += "$") {
      for (let run = 0, x = 0; run < 8; run++) {
        const length = 1 + Math.floor(random() * (random() < 0.4 ? 700 : 20));
        text += length + "bo"[run % 2];
        for (const end = x + length; x < end; x++) if (run % 2) cells.push([x, y]);
      }
    }
    expect(Pattern.parse(text).equals(Pattern.fromCells(cells))).toBe(true);
  });
});

describe("a large RLE body, which a kernel reads,", () => {
  /** Runs of every length and state, with line breaks anywhere but after a prefix. */
  function bodyOf(symbols: string[], seed: number) {
    const random = seededRandom(seed);
    const below = (count: number) => Math.floor(random() * count);
    const runs = Array.from({ length: 9000 }, () => {
      const symbol = below(40) === 0 ? "$" : symbols[below(symbols.length)];
      const count = [1, 1, 1 + below(9), 1 + below(below(9) === 0 ? 90 : 18), below(500) === 0 ? 5000 : 1][
        below(5)
      ];
      return (count === 1 ? "" : [...String(count)].join(below(9) === 0 ? "\r\n" : "")) + symbol;
    });
    return runs.join("");
  }

  test.each([
    ["Life", ["b", "o"]],
    ["/2/4", [".", "A", "B", "C"]],
    ["/2/256", [".", "A", "pA", "yO", "qX"]],
  ])("gives the cells that the plain reader gives, in %s", (rule, symbols) => {
    const body = Buffer.from(`${bodyOf(symbols, rule.length)}!`);
    const { states } = parseRule(rule);
    const dialect = { dead: "b.", alive: "o", prefixes: "pqrstuvwxy", states, rule: parseRule(rule) };
    const quick = readOrdinaryBody(body, 0, dialect)!;
    const plain = Pattern.parse(String(body));
    expect(Pattern.fromData(quick).equals(plain)).toBe(true);
    expect([quick.stop, quick.tree.leaves.length]).toEqual([body.length - 1, plain.tree.leaves.length]);
  });

  test.each(["0o", "?", "C", "16777217o"])("is refused for %j as a small one is", async (fault) => {
    await expect(readPattern(`${HEADER}\n${"bo".repeat(5000)}\n${fault}!`)).rejects.toThrow(/^line 3: /);
  });

  test.each([
    `${2 ** 24}bo`,
    `${2 ** 32 + 1}bo`,
    `${2 ** 32 + 1}$o`,
    "16777216$".repeat(300) + "o",
    "\n#C !\no",
    "",
  ])("may end in anything rare (%#)", async (ending) => {
    const text = `#CXRLE Pos=-3,5\n${HEADER}\n${"bo".repeat(5000)}${ending}!Note`;
    const { scene } = await readPattern(text);
    expect([
      scene.pattern.equals(Pattern.parse(text.replace("\n#C !", ""))),
      scene.info!.comments!.at(-1),
    ]).toEqual([true, "Note"]);
  });
});

describe("other formats", () => {
  test.each<[string, string, number[]?, string?]>([
    ["plaintext", "!Name: Glider\n.O\n..O\nOOO"],
    ["plaintext", "# note\n\n.X.\r\r\n..X\r\r\nXXX", [0, 1]],
    ["plaintext", "\t.o.\n\t..o\n\tooo\n"],
    ["plaintext", ". * .\n. . *\n* * *"],
    ["plaintext", "   *\n    *\n  ***"],
    ["plaintext", "Here:\n```\n.O\n..O\nOOO\n```"],
    ["plaintext", "!x = 3, y = 3, rule = B3/S23 3o!\n!Rule: HighLife\n.O\n..O\nOOO", [0, 0], "B36/S23"],
    ["plaintext", "\tO\t\n\t\tO\nO\tO\tO"],
    ["plaintext", "\t O\n\t  O\n\tOOO"],
    ["plaintext", "!rule = B36/S23\n.O\n..O\nOOO", [0, 0], "B36/S23"],
    ["plaintext", "#R 23/36\n.*\n..*\n***", [0, 0], "B36/S23"],
    ["rle", `${HEADER}\n.O.\n..O\nOOO\n`, [0, 0], "B36/S23"],
    ["apgcode", "It is xq4_456, in rule = B36/S23.", [0, 0], "B36/S23"],
    ["life105", "#Life 1.05\n#R 23/36\n#P -9 4\n.*\n\n..*\n#P -9 6\n***", [-9, 4], "B36/S23"],
    ["plaintext", ".#.\n..#\n###"],
    ["plaintext", "# A glider\n0,1,0\n0,0,1\n1,1,1\n"],
    ["plaintext", "0;1;0\r\n;;1\r\n1;1;1"],
    ["plaintext", "[[0, 1, 0], [0, 0, 1], [1, 1, 1]]"],
    ["plaintext", "⬜⬛⬜\n⬜⬜⬛\n⬛⬛⬛"],
    ["dblife", '! "a" (cells 5 length 3)\n2k3h@!\n.O\n2.O\n3O', [-3, -2]],
    ["dblife", "!\n1j@!\n12\n12.O\n13.O\n11.3O", [11, 13]],
    ["xlife", "#B a\n#P\n***\n..*\n.*\n#E\n#I :a 0 2 0 -1"],
    ["xlife", "#R\n0 -1\n1 0\n-1 1\n0 1\n1 1", [-1, -1]],
    ["xlife", "#B a\n#P\n***\n*\n.*\n#E\n#I :a 5 5 2 1", [3, 3]],
    ["life106", "#O a long \\\nname\n1 0\n2 1\n0 2\n1 2\n2 2"],
    ["life106", "# Saved today\nx\ty\n1.0\t0.0\n2.0\t1.0\n0.0\t2.0\n1.0\t2.0\n0.2e+01\t2.0"],
    ["plaintext", "0.0 1.0e+00 0.0\n0.0 0.0 1.0\n1.0 1.0 1.0\n\n"],
    ["life106", "[(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)]"],
    ["life106", "row,col\n0,1\n1,2\n2,0\n2,1\n2,2"],
    ["rle", "x = 3, y = 3, rule = B3/S2-i34qbo$2bo$3o!", [0, 0], "B3/S2-i34q"],
    ["life105", "#P 2 3\n.*\n..*\n***", [2, 3]],
    ["life106", "#Life 1.06\n1 1\n0\t-1\n-1, +1\n1 0\n0  1\n1 1\n", [-1, -1]],
    ["macrocell", "[M2]\n#R B36/S23\n.*$..*$***$\n4 0 0 0 1", [0, 1], "B36/S23"],
    ["macrocell", "See:\n  [M2]\n  .*$..*$***$ ", [-4, -3]],
    ["macrocell", "[M2]\n#R Life\n1 0 1 0 0\n1 0 0 1 0\n1 1 1 0 0\n1 1 0 0 0\n2 1 2 3 4", [-2, -1]],
    ["mcell", "#MCell 4.20\n#GAME Life\n#RULE 23/36\n#L .A$2\n#L .A$3A", [0, 0], "B36/S23"],
    ["mcell", "#MCell 4.20\n#BOARD 9x10\n#WRAP 1\n#L .A$..A$3A", [-1, -1], "B3/S23:T9,10"],
    ["mcell", "#MCell 4.20\n#BOARD 20x11\n#L 2$3.A$4.A$2.3A", [1, 1], "B3/S23:P20,11"],
    ["apgcode", " xq4_456\n"],
    ["apgcode", "https://example.org/object/xq4_456/b36s23", [0, 0], "B36/S23"],
  ])("%s: %j", async (format, text, corner, rule) => {
    expect(await expectGlider(text, rule, corner)).toMatchObject({ format, warnings: [] });
  });

  test.each([
    ["!Name: a\n.O\n..O\nOOO\n\n!Name: b\nOO\nOO", 5n, /more than one pattern/],
    [".O <- head\n..O\nOOO", 5n, /text around/],
    ["#B a\n#P\n***\n#E\n#B b\n#P\n**\n#E", 3n, /2 patterns; only the first, "a"/],
    [`local g = golly()\ng.putcells(g.parse([[\n${RLE}]]))`, 5n, /Golly script/],
    [
      `An example:\n[M2]\n***$\n${"This is a sentence about the format, and more follows.\n.*.\n".repeat(200)}`,
      3n,
      /text after/,
    ],
    ["0,1,0\n\n0,0,1\n,,\n1,1,1", 5n, /empty lines between the rows/],
    [`#r HexLife\n${BODY}`, 5n, /HexLife/],
    ["xq4_153 xs4_33", 5n, /more than one apgcode/],
  ])("%j opens with a warning", async (text, population, warning) => {
    const { scene, warnings } = await readPattern(text);
    expect([scene.pattern.population, warnings]).toEqual([population, [expect.stringMatching(warning)]]);
  });

  test.each([
    ["1,1\n1,1", "2o$2o!"],
    ["0,1\r\n0,1\r\n0,1\r\n", "bo$bo$bo!"],
    ["[[1, 0], [0, 0], [1, 1], [1, 0]]", "o2$2o$o!"],
    ["#Life 1.06\n0 1\n1 1\n1 0", "bo$2o!"],
    ["#Life 1.06\n0,1\n1,1\n1,0", "bo$2o!"],
    ["x,y\n0,0\n1,0", "2o!"],
    ["x,y\n0,0\n1,0\n0,0", "2o!"],
    ["(0, 0)\n(0, 1)", "o$o!"],
  ])("the two columns %j are %s", async (text, cells) => {
    const { scene, warnings } = await readPattern(text);
    const expected = (await readPattern(cells)).scene.pattern;
    expect([[...scene.pattern.cells()], warnings]).toEqual([[...expected.cells()], []]);
  });

  test("two bare columns that could be rows are read as pairs, with a warning", async () => {
    const { scene, warnings } = await readPattern("0 1\n1 1\n1 0");
    expect([scene.pattern.population, warnings]).toEqual([
      3n,
      [expect.stringContaining("read as x y pairs")],
    ]);
  });

  test.each([1, 30, 200])(
    "UTF-8 with one accent among %i lines of English is read as UTF-8",
    async (count) => {
      const prose =
        "#C This is the first of the ships that were found, and it is the one of the most interest.\n";
      const { scene } = await readPattern(Buffer.from(`#O José\n${prose.repeat(count)}${BODY}`));
      expect(scene.info.author).toBe("José");
    },
  );

  test("a script's pattern opens under the rule that it sets", async () => {
    await expectGlider(`import golly as g\ng.setrule("HighLife")\ncells = """\n${BODY}"""`, "B36/S23");
  });

  test("comments stop at a million characters", async () => {
    const { scene, warnings } = await expectGlider(`#C ${"a".repeat(2 ** 15 - 1)}\n`.repeat(33) + BODY);
    expect([scene.info!.comments!.length, warnings]).toEqual([32, [expect.stringMatching(/million/)]]);
  });

  test("the first of several diagrams among prose opens", async () => {
    const text = ":glider: Found in 1970.\n\t.*.\n\t..*\n\t***\n   It may hit this:\n\t**.\n\t**.\n";
    expect((await expectGlider(text)).warnings).toContainEqual(expect.stringMatching(/more than one/));
  });

  test("a rule is kept whole where its board looks like a key of the header", async () => {
    const rule = parseRule("R2,C0,M1,S3..5,B3..4,NM:T20,20").text;
    await expectGlider(`x = 3, y = 3, rule = R2,C0,M1,S3..5,B3..4,NM:T20,20\n${BODY}`, rule, [-1, -1]);
  });

  test("a chosen rule replaces the file's, even one that we do not run", async () => {
    const { scene } = await readPattern(`x = 3, y = 3, rule = JvN29\n${BODY}`, { rule: parseRule("Seeds") });
    expect([scene.rule.text, scene.pattern.population]).toEqual(["B2/S", 5n]);
  });

  test("a picture with no position is centred on a chosen board, and one of ours stays in place if it can", async () => {
    const rule = parseRule("Life:T3,3");
    const { bytes } = await writePattern(await sceneOfRle(BODY), "png");
    const foreign = joinChunks(readChunks(bytes).filter(({ type }) => type !== "iTXt"));
    expect((await readPattern(foreign, { rule })).scene.pattern.equals(GLIDER.translate(-1, -1))).toBe(true);
    expect((await readPattern(bytes, { rule })).scene.pattern.equals(GLIDER.translate(-1, -1))).toBe(true);
    expect((await readPattern(bytes, { rule: "Life:T9,9" })).scene.pattern.equals(GLIDER)).toBe(true);
  });
});

test.each([
  [RLE + RLE, "more than one"],
  [`${HEADER}\nbo$2bo$3o\nNice, is it not?`, "text after"],
  ["#Life 1.06\n0 0\n\nThanks", "text after"],
  ["Glider:\n.O\n..O\nOOO", "text around"],
  [`#CXRLE Gen=-1\n${RLE}`, "negative"],
  ["#MCell\n#L AB", "coloured"],
  [`<html><body><code>${RLE}</code></body></html>`, "HTML"],
])("%j opens with a warning", async (text, warning) => {
  expect((await readPattern(text)).warnings).toEqual([expect.stringContaining(warning)]);
});

const packed = gzipSync(RLE.repeat(3));
const withBadChecksum = packed.map((byte, at) => (at === packed.length - 8 ? byte ^ 1 : byte));
const mebibyteOfZeros = gzipSync(Buffer.alloc(2 ** 20));

test.each<[string, Input, RegExp]>([
  ["nothing", " \n", /empty/],
  ["prose", "Boo! It costs 5$ only.", /no pattern found/],
  ["comments alone", "#N Glider\n", /no pattern found/],
  ["a web page", "<!DOCTYPE html>\n<p>404</p>", /HTML page/],
  ["RLE that ends in a count", `${HEADER}\nbo$2bo$3`, /line 2: .*cut short/],
  ["RLE that lacks rows", `${HEADER}\nbo$2b`, /cut short.*2 of its 3 rows/],
  ["RLE that has lost its row ends", `${HEADER}\nbo2bo3o!`, /one long row/],
  ["Macrocell that lacks its root", "[M2]\n*$\n**$\n4 1 0 0 0", /cut short/],
  ["dblife that lacks cells", '! "a" (cells 9 length 3)\n@!\n3O', /cut short/],
  ["an apgcode that lacks cells", "xs4_3", /cut short/],
  ["two letters and no dots", "XOX\nXXO\nOOO", /X and O/],
  ["uneven indentation", ".O\n  ..O\nOOO", /unevenly indented/],
  ["a row that starts with #", ".O.\n#.O\nOOO", /a row or a comment/],
  ["two columns that may be pairs", "0,1\n1,1\n1,0", /pairs or rows/],
  ["RLE that ends before its last row", `${HEADER}\nbo$2bo$`, /cut short.*only 2x2 of its 3x3/],
  ["RLE that ends in its widest row", "x = 5, y = 2\no$2o", /cut short/],
  ["a mistyped first pair", "1O 5\n2 3\n4 5", /line 1: .*not a pair/],
  ["a ZIP archive", "PK\x03\x04...", /ZIP/],
  ["binary data", Uint8Array.of(1, 2, 3, 0, 9), /binary/],
  ["truncated gzip", packed.subarray(0, 30), /truncated/],
  ["gzip without its trailer", packed.subarray(0, -3), /truncated/],
  ["damaged gzip", withBadChecksum, /damaged/],
  ["gzip past the size limit", Buffer.concat(Array(257).fill(mebibyteOfZeros)), /256 MiB/],
  ["another family", "x = 2, y = 1, rule = JvN29\nAC!", /"JvN29".*von Neumann/],
  ["a missing table, without a header", "rule = Evoloop\n3o!", /Evoloop.*\.rule file/],
  ["another MCell family", "#MCell\n#GAME Weighted Life\n#RULE NW1\n#L A", /NW1.*Weighted Life/],
  ["extra states", `${HEADER}\r\nA$\r\nC!`, /line 3: "C" is cell state 3/],
  ["a stray symbol", `${HEADER}\nbo$2b?o!`, /line 2: "\?"/],
  ["a damaged start", "bo$2b?o$\n3o!", /line 1/],
  ["a count of 0", `${HEADER}\n0o!`, /cannot be 0/],
  ["a header and a remark", "#C\nx = 3 y = 3#so it ends here", /cut short/],
  ["a header alone", HEADER, /cut short/],
  ["a header glued to a count", "x = 2, y = 22o$2o!", /runs into/],
  ["a long run", `${HEADER}\n16777217o!`, /line 2: .*2\^24/],
  ["too many long runs", "16777216o16$".repeat(65), /2\^30/],
  ["too many long marked runs", `#r LifeSuper\n${"16777216pA16$".repeat(65)}`, /2\^30/],
  ["a far cell", `${2n ** 4096n + 1n}bo!`, /2\^4096/],
  ["an endless count", `${HEADER}\n${"9".repeat(5000)}b!`, /2\^4096/],
  ["a control character in a number", `#CXRLE Pos=1,2\x85\n${RLE}`, /not "2 "/],
  ["a damaged row", ".O.\n.Q.\nOOO", /line 2: "Q"/],
  ["prose between rows", ".O.\nand then\nOOO", /line 2/],
  ["half a pair", "#Life 1.06\n0 0\n1\n", /line 3/],
  ["a word for a pair", "#Life 1.06\n0 0\nabc", /line 3/],
  ["a forward reference", "[M2]\n*$\n4 1 0 0 3", /line 3: node 3/],
  ["a skipped level", "[M2]\n*$\n5 1 0 0 0", /line 3: node 1 has level 3/],
  ["an overfull leaf", "[M2]\n........*$", /8x8/],
  ["a script", 'import golly as g\ng.show("Hello")', /Golly script/],
  ["a block that includes itself", "#B a\n#P\n*\n#I :a 1 1\n#E\n#I :a 0 0", /line 4: .*itself/],
  ["a block from another file", "#I gun.l 1 1", /line 1: .*"gun.l"/],
  ["a grid with a third number", "0,1,0\n0,2,1\n1,1,1", /line 2: "2"/],
  ["a grid with a spreadsheet's error", "#N/A,1,0\n0,0,1\n1,1,1", /line 1: "#N\/A"/],
  ["a list whose first pair is damaged", "x,y\nNaN,0\n2,1\n0,2", /line 2: "NaN,0"/],
  ["a grid past its limit", Buffer.alloc(2 ** 26 + 1, "0,1,".repeat(2000) + "1\n"), /64 MiB/],
  ["a JPEG", Uint8Array.of(255, 216, 255, 224, 0), /JPEG picture; convert/],
  ["a block that must be run", "#B a\n#P\n*\n#E\n#I :a 0 0 0 1 4", /line 5: .*does not run/],
  ["blocks that place too much", `#B a\n#P\n${"*".repeat(2 ** 18 + 1)}\n#E\n#I :a 0 0`, /2\^18/],
  ["spaces among dots", ".O.\n. .O\nOOO", /line 2: .*mixes spaces/],
  ["a rule that may end in two places", "x = 9, y = 2, rule = B2/S13o$o!", /rule runs into/],
  ["a code without cells", "yl144_1_16_afb5", /no cells/],
])("%s is refused", async (_, input, message) => {
  await expect(readPattern(input)).rejects.toMatchObject({
    name: "FarlifeError",
    message: expect.stringMatching(message),
  });
});
