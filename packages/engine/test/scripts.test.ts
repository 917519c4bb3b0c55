import { expect, test } from "vitest";
import { Pattern, patternText, readPattern } from "../src/index.ts";

const CORNER = "x = 5, y = 3, rule = B3/S23\n5o$o$o!\n";
const atOrigin = (pattern: Pattern) => pattern.translate(-pattern.bounds!.x, -pattern.bounds!.y);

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
