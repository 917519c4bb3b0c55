/** LifeViewer's PASTE and its kin. The cells expected are those that LifeViewer shows, or that its help gives. */
import { expect, test } from "vitest";
import { readLink } from "../src/links/read-link.ts";
import { createUniverse, makeLink, Pattern, readPattern, writePattern } from "../src/public.ts";
import { patternText } from "../src/formats/write.ts";

/** Under this rule nothing changes but by a paste. */
const STILL = "B/S012345678";
const fileOf = (script, body = "b!", rule = STILL, head = "") =>
  `${head}x = 0, y = 0, rule = ${rule}\n${body}\n#C [[ ${script} ]]`;
const open = async (text) => createUniverse((await readPattern(text)).scene);
const listOf = ({ pattern }) => [...pattern.cells()].join(" ");

/** The cells that each generation gains or loses. */
async function changesIn(text, generations) {
  const universe = await open(text);
  const changes = [];
  let before = Pattern.empty;
  for (let generation = 0; generation <= generations; generation++) {
    const changed = universe.pattern.xor(before);
    if (changed.population > 0n) changes.push(`@${generation} ${listOf({ pattern: changed })}`);
    before = universe.pattern;
    await universe.advance(1);
  }
  return changes.join(" ");
}

test.each([
  ["RLE a 2$bo! 3 5 FLIPX PASTE a 10 20 RCW", "@0 3,22"],
  ["RLE a o! RLE a 2o! PASTE a", "@0 0,0"],
  ["PASTE 2o 3b o! 5", "@0 5,0 6,0 10,0"],
  ["PASTE o! 0 0 XT 6 2 3 1 -20 4", "@0 0,0 @2 6,0 @3 9,0 @7 -11,0"],
  ["PASTET 2 PASTE o! 1 1 RCW YT 6 2 3 1", "@2 1,1 @4 1,7 @5 1,10"],
  ["PASTET 2 3 PASTEMODE XOR PASTE o! 0 0 XT 5 1", "@2 0,0 @3 5,0 @5 0,0"],
  ["RECIPE R 3 0 4 PASTEMODE XOR PASTET 1 R 2 PASTE o!", "@1 0,0 @4 0,0 @8 0,0 @10 0,0"],
  ["PASTET EVERY 4 PASTEDELTA 2 1 PASTE o!", "@0 0,0 @4 2,1 @8 4,2 @12 6,3"],
  ["PASTEDELTA 2 1 PASTET EVERY 3 2 8 PASTE o! 0 0 RCW", "@2 0,0 @5 2,1 @8 4,2"],
  ["PASTET 2 PASTE o! PASTET 1 PASTE 2o! PASTET 2 PASTEMODE XOR PASTE o!", "@1 0,0 1,0 @2 0,0"],
  ["PASTE 3o$3o! PASTET 1 PASTEMODE COPY PASTE ob$! 1 0", "@0 0,0 1,0 2,0 0,1 1,1 2,1 @1 2,0 1,1 2,1"],
])("%s", async (script, expected) => {
  expect(await changesIn(fileOf(script), 12)).toBe(expected);
});

test("each mode is its truth table", async () => {
  for (let mode = 0; mode < 16; mode++) {
    const { pattern } = await open(fileOf(`PASTEMODE ${mode} PASTE 2b2o!`, "bobo!"));
    expect([0, 1, 2, 3].map((x) => pattern.stateAt(x, 0)).join("")).toBe(mode.toString(2).padStart(4, "0"));
  }
});

test.each([
  ["LifeHistory", "OR", "ACDA"],
  ["LifeHistory", "XOR", "BCDA"],
  ["LifeSuper", "XOR", ".CDA"],
  ["LifeHistory", "COPY", "EDDC"],
])("marks under %s, pasted by %s", async (rule, mode, row) => {
  const { pattern } = await open(fileOf(`PASTEMODE ${mode} PASTE ED.C!`, "ACDB!", rule));
  expect(pattern.equals(Pattern.parse(`${row}!`))).toBe(true);
});

test.each([
  [fileOf("PASTE o! 9 9", "o!", STILL, "#CXRLE Pos=-20,3\n"), "-20,3 9,9"],
  [fileOf("PASTE o! 9 9", "o5b3$!", `${STILL}:T60,60`, "#CXRLE Pos=-20,3\n"), "-20,3 6,7"],
  [fileOf("PASTE o! 9 9 XOFFSET 3 XOFFSET 5 YOFFSET -1", "o!"), "5,-1 9,9"],
  [fileOf("XOFFSET 3 PASTE 3o! 4 0", "b!", `${STILL}:T10,10`), "4,0"],
  [fileOf("RLE g bo$2bo$3o! PASTE g[4] 0 0 FLIPX", "b!", "Life"), "-2,1 -3,2 -3,3 -2,3 -1,3"],
  [fileOf("RANDOMIZE RANDWIDTH 2 RANDHEIGHT 1 RANDFILL 100", "5$o!"), "0,0 1,0"],
])("places in %j", async (text, cells) => {
  expect(listOf(await open(text))).toBe(cells);
});

// Boards that release 1 or 2 saved still have these commands, and a description can be given them.
test.each(["XOFFSET 5 YOFFSET -2", "RANDOMIZE", "RANDOMIZE RANDSEED a"])(
  "a board with %s in its comments reopens with the cells that were saved",
  async (commands) => {
    const scene = { pattern: Pattern.parse("bo$2bo$3o!"), info: { comments: [`[[ GRID ${commands} ]]`] } };
    const formats = ["rle", "macrocell", "plaintext", "png"];
    const files = await Promise.all(formats.map(async (format) => (await writePattern(scene, format)).bytes));
    for (const file of [...files, patternText((await createUniverse(scene)).scene)]) {
      const reopened = (await readPattern(file)).scene;
      expect([listOf(reopened), reopened.info.comments]).toEqual([
        listOf(scene),
        [expect.stringContaining("GRID")],
      ]);
    }
  },
);

const FEED =
  "RLE g bo$2bo$3o! PASTET EVERY 30 7 PASTEDELTA -1 0 PASTE g[1] -9 -9 PASTET 50 45 PASTEMODE XOR PASTE RANDCELLS 4 4 -25 9";

test.each(["Life", "Life:T70,70"])(
  "pastes under %s survive jumps, rewinds, saves and links",
  async (rule) => {
    const text = fileOf(FEED, "2o$2o!", rule, "#CXRLE Pos=3,4 Gen=1000\n");
    const stepped = await open(text);
    const boards = [];
    for (let i = 0; i <= 200; i++) {
      boards.push(stepped.pattern.toRle());
      await stepped.advance(1);
    }
    const universe = await open(text);
    for (const at of [200, 37, 36, 95, 0, 67]) {
      await universe.goTo(1000 + at);
      expect(universe.pattern.toRle()).toBe(boards[at]);
    }
    expect(universe.timeline.edits.slice(0, 4)).toEqual([1007n, 1037n, 1050n, 1067n]);
    expect([universe.canUndo, universe.source.generation]).toEqual([false, 1067n]);

    const { scene } = universe;
    const files = await Promise.all(
      ["rle", "macrocell", "png", "plaintext"].map((format) => writePattern(scene, format)),
    );
    const copies = [...files.map(({ bytes }) => bytes), patternText(scene, { position: false })];
    const scenes = await Promise.all(copies.map(async (copy) => (await readPattern(copy)).scene));
    scenes.push((await readLink(new URL(await makeLink(scene)).hash)).scene);
    for (const again of scenes) {
      const copy = await createUniverse(again);
      await copy.advance(133);
      expect(copy.pattern.toRle().split("\n").at(-1)).toBe(boards[200].split("\n").at(-1));
    }
    await expect(writePattern(scene, "life106")).rejects.toThrow("pastes");
  },
);

test("an edit keeps its place among the pastes, through undo and redo", async () => {
  const universe = await open(fileOf("PASTET EVERY 2 2 PASTEDELTA 1 0 PASTE o!"));
  await universe.advance(4);
  universe.setCells([[1, 0]], false);
  await universe.advance(2);
  await universe.goTo(1);
  await universe.goTo(6);
  expect(listOf(universe)).toBe("0,0 2,0");
  universe.undo();
  expect([universe.generation, listOf(universe)]).toEqual([4n, "0,0 1,0"]);
  universe.reset();
  await universe.advance(6);
  expect(listOf(universe)).toBe("0,0 1,0 2,0");
});

test("heat sees what was pasted and then died", async () => {
  const universe = await open(fileOf("PASTET 2 PASTE o!", "b!", "Life"));
  universe.heatDecay = 0.9;
  await universe.advance(4);
  expect((await universe.drawHeat({ x: 0n, y: 0n, scale: 0, width: 1, height: 1 }))[0]).toBeGreaterThan(0);
});

test.each([
  [fileOf("KILLGLIDERS"), 0n, "KILLGLIDERS"],
  [fileOf("RLE a 3o! PASTET 9 PASTE a[2]", "b!", "R2,C0,S6-9,B7-8"), 8n, 'PASTE "a[2]"'],
  [fileOf("PASTET 5 PASTE C!", "b!", "/2/3"), 4n, "state 3"],
])("%j stops before what cannot be followed, in a saved copy too", async (text, last, cause) => {
  const universe = await open(patternText((await open(text)).scene));
  await expect(universe.advance(100)).rejects.toThrow(cause);
  expect(universe.generation).toBe(last);
});

test("a soup that only LifeViewer can make is refused, and a mistake is passed over", async () => {
  await expect(readPattern(fileOf("RANDOMIZE RANDSEED a"))).rejects.toThrow("RANDSEED");
  const { scene, warnings } = await readPattern(fileOf("PASTE nosuch 5 5 PASTE o! 1 1"));
  expect([listOf(scene), warnings]).toEqual(["1,1", [expect.stringContaining('"nosuch"')]]);
});
