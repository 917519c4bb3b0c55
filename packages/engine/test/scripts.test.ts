import { expect, test } from "vitest";
import { Pattern, patternText, readPattern, viewerScriptOf } from "../src/index.ts";

const CORNER = "x = 5, y = 3, rule = B3/S23\n5o$o$o!\n";
const scriptOf = (...comments: string[]) => viewerScriptOf({ comments });
const atOrigin = (pattern: Pattern) => pattern.translate(-pattern.bounds!.x, -pattern.bounds!.y);

test("commands are read across lines and blocks, and only inside the brackets", () => {
  const script = scriptOf(
    'A 5" GRID of [[Bill Gosper]], STOP 7',
    "[[ AUTOSTART GPS 8 STEP 30 COLOR GRID Red STARS",
    "ZOOM -4 X 1.5 Y -2 THEME BOOK ]] LOOP 3 [[ STOP 100 TRACKLOOP 12 1/4 -1/3 WIDTH 600 HEIGHT 0 ]]",
    "[[ T 50 ZOOM 16 X 9 ]]",
  );
  expect(script).toEqual({
    autostart: true,
    gps: 8,
    step: 30,
    zoom: 0.25,
    x: 1.5,
    y: -2,
    theme: "light",
    stop: 100n,
    loop: 12n,
    track: { dx: 3, dy: -4, period: 12 },
    width: 600,
    labels: [],
  });
  expect(scriptOf("[[ GRID AUTOSTART GRID OFF THEME 2 ZOOM 0 GPS x STOP -1 ]]")).toEqual({
    autostart: true,
    grid: false,
    theme: "dark",
    labels: [],
  });
});

test("a label keeps its text, and the style that came before it", () => {
  const { labels } = scriptOf(
    String.raw`[[ LABEL 1 2 8 "<b>STOP ]] 5</b>\n\"gun\"" LABELSIZE 30 LABELTRACK -1/2 0 LABELT 10 20 5 ]]`,
    '[[ LABEL 0 0 4 2 16 "ship" LABEL 1 "nowhere" ]]',
  );
  expect(labels).toMatchObject([
    { text: '<b>STOP ]] 5</b>\n"gun"', x: 1, y: 2, zoom: 8, size: 18, zooms: [2, Infinity] },
    { text: "ship", size: 30, zooms: [2, 16], generations: [10, 20], drift: { dx: -1, dy: 0, period: 2 } },
  ]);
});

// The results are those that LifeViewer saves.
test.each([
  [`${CORNER}#C [[ PASTE 3o$o! 10 0 ]]`, "5o5b3o$o9bo$o!"],
  [`#CXRLE Pos=-7,-4\n${CORNER}#C [[ PASTE 3o$\n#C o! 10 0 ]]`, "5o$o$o2$17b3o$17bo!"],
  [`${CORNER.replace("S23", "S23:T30,20")}#C [[ PASTE 3o$o! 7 0 ]]`, "5o2b3o$o6bo$o!"],
  [
    `${CORNER}#C [[ RLE G 3o$o! 2 1 RCW PASTE G 10 0 PASTE G 20 0 FLIPX ]]`,
    "5o$o10b2o5b2o$o11bo5bo$12bo5bo!",
  ],
  [`${CORNER}#C [[ PASTEMODE COPY PASTE bo$bo! PASTEMODE XOR PASTE 3o! 3 0 ]]`, "b2o2bo$bo$o!"],
  [
    `${CORNER}#C [[ RLE g 3o$o! PASTE g 10 0 RCW PASTE g 20 0 RCCW PASTE g 30 0 FLIPX PASTE g 10 10 FLIPY
#C PASTE g 20 10 FLIP PASTE g 30 10 SWAPXY PASTE g 40 10 SWAPXYFLIP ]]`,
    "20bo$20bo$5o4b2o9b2o6b3o$o9bo19bo$o9bo6$40bo$10bo9bo19bo$10b3o5b3o9b2o7b2o$30bo$30bo!",
  ],
])("PASTE is carried out once, however often the pattern is saved: %#", async (text, expected) => {
  const { scene, warnings } = await readPattern(text);
  expect(warnings).toEqual([]);
  expect(atOrigin(scene.pattern).equals(atOrigin((await readPattern(expected)).scene.pattern))).toBe(true);
  expect(patternText(scene)).not.toMatch(/PASTE /);
  expect((await readPattern(patternText(scene))).scene.pattern.equals(scene.pattern)).toBe(true);
});
