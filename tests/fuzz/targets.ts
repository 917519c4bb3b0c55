/** Every parser of ours, with valid inputs to start from and a check of whatever it accepts. */
import assert from "node:assert/strict";
import { deflateSync, gzipSync, inflateSync } from "node:zlib";
import { sample } from "../../packages/engine/test/samples.ts";
import { sceneOfRle } from "../../packages/engine/test/scene-of-rle.ts";
import { zipOf } from "../../packages/engine/test/zip.ts";
import { joinChunks, readChunks } from "../../packages/engine/src/formats/png/chunks.ts";
import {
  checkRule,
  decodeLink,
  decodeSavedBoard,
  decodeSavedView,
  encodeLink,
  encodeSavedBoard,
  decodeSavedPatch,
  encodeSavedPatch,
  encodeSavedView,
  loadRule,
  parseRule,
  Pattern,
  randomPattern,
  readLink,
  readPattern,
  viewerScriptOf,
  withinBoard,
  writePattern,
  type FileFormat,
  type Scene,
} from "../../packages/engine/src/index.ts";
import { rleOf } from "../../packages/engine/src/pattern/scripting.ts";
import { parseVelocity } from "../../packages/engine/src/analysis/motion/velocity-text.ts";
import { readSearch } from "../../packages/engine/src/search/check.ts";
import { merge } from "../../packages/engine/src/search/merge.ts";
import { fromBase64Url, toBase64Url } from "../../packages/engine/src/base/base64.ts";
import { seal, unseal } from "../../packages/engine/src/base/seal.ts";
import { checkMessage, checkPastes, checkRuns, checkScene, checkScript } from "./checks.ts";
import { FILM_TARGETS } from "./film-targets.ts";
import { libraryTargets } from "./library-targets.ts";
import { PAGE_TARGETS } from "./page-targets.ts";
import { bytesOf, textOf, type Target } from "./target.ts";

const glider = await sceneOfRle(
  "#N Glider\n#O Richard Guy\n#C Small.\n#CXRLE Pos=-5,7 Gen=12\nx = 3, y = 3\nbo$2bo$3o!",
);
const soup: Scene = {
  pattern: randomPattern({ width: 40, height: 20, seed: 1 }).translate(-20, -10),
  rule: parseRule("B36/S23:T40,30"),
  generation: 3n,
};
const far: Scene = {
  ...glider,
  pattern: glider.pattern.union(glider.pattern.translate(2n ** 70n, -(2n ** 40n))),
};
const states = await sceneOfRle("x = 9, y = 3, rule = 23/3/256:T20,20\nAX.2pApXqAyOA2$2.B!");
const largeSoup = randomPattern({ width: 110, height: 110, seed: 1 });
const IN_OWN_RULE = "x = 2, y = 1, rule = Own\nAB!\n";
const TABLE =
  "@RULE Own\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\nvar a={1,2}\n0,a,0,0,0,a\n" +
  "@COLORS\n1 255 0 0\n0 0 0 9 9 9\n@NAMES\n2 head\n";
const view = { camera: { x: -(2n ** 70n), y: 4n, fx: 0.5, fy: 0.25, zoom: 3 } };

async function written(format: FileFormat, ...scenes: Scene[]): Promise<Uint8Array[]> {
  return Promise.all(scenes.map(async (scene) => (await writePattern(scene, format)).bytes));
}

async function parseFile(input: Uint8Array): Promise<Scene> {
  const { scene, warnings } = await readPattern(input);
  warnings.forEach(checkMessage);
  assert(withinBoard(scene).pattern.population === scene.pattern.population, "cells lie off the board");
  checkScript(viewerScriptOf(scene.info ?? {}), scene);
  await checkScene(scene);
  return scene;
}

const ruleFile = (...seeds: string[]): Target => ({
  seeds: bytesOf(...seeds),
  parse: async (input) => checkRuns(await loadRule("Own", { source: textOf(input) })),
});

const rules = (...seeds: string[]): Target => ({
  seeds: bytesOf(...seeds),
  async parse(input) {
    const rule = await loadRule(textOf(input));
    assert.doesNotThrow(() => assert.deepEqual(parseRule(rule.text), rule));
    await checkRuns(rule);
  },
});

const file = (seeds: Uint8Array[]): Target => ({ seeds, parse: parseFile });

/** Mutates what lies inside a checksum or a compressed stream, which plain mutation would never get past. */
function inPng(png: Uint8Array, type: string, open = (data: Uint8Array) => data, close = open): Target {
  const chunks = readChunks(png);
  const rebuilt = (input: Uint8Array): Uint8Array =>
    joinChunks(chunks.map((chunk) => (chunk.type === type ? { type, data: close(input) } : chunk)));
  return {
    seeds: [open(chunks.find((chunk) => chunk.type === type)!.data)],
    parse: (input) => parseFile(rebuilt(input)),
  };
}

export async function loadTargets(): Promise<Record<string, Target>> {
  const [png] = await written("png", { ...soup, info: glider.info });
  const foreignPng = joinChunks(readChunks(png).filter(({ type }) => type !== "iTXt"));
  const tabled = (await readPattern(IN_OWN_RULE + TABLE)).scene;
  const links = [glider, soup, far, states, tabled].map((scene) => encodeLink({ scene, view })!);
  const saves = [glider, soup, far, states, tabled].map((scene) =>
    encodeSavedBoard({ scene, start: glider }),
  );
  saves.push(sample("saved-timeline-v1.bin"));
  const rle = await written("rle", glider, soup, far);
  const parseSave = async (input: Uint8Array): Promise<void> => {
    const { scene, start = scene, course } = decodeSavedBoard(input);
    const changes = course?.changes.flatMap(({ change }) => ("add" in change ? [] : [change])) ?? [];
    const scenes = [scene, start, ...changes];
    await Promise.all(scenes.map(({ rule }) => checkRule(rule)));
    await Promise.all(scenes.map(checkScene));
  };
  return {
    ...FILM_TARGETS,
    ...PAGE_TARGETS,
    ...libraryTargets(),
    rle: file([
      ...rle,
      ...bytesOf("#P 4 -5\n#r 23/36\n3o$b2o!", "x = 5, y = 2, rule = LifeSuper\n.A2B$pA.FG! note"),
    ]),
    "rle-states": file([
      ...(await written("rle", states)),
      ...bytesOf(IN_OWN_RULE + TABLE, "x = 2, y = 1, rule = WireWorld\nAC!"),
    ]),
    "rle-large": file(
      await written(
        "rle",
        { ...glider, pattern: largeSoup },
        { ...states, rule: parseRule("/2/256"), pattern: largeSoup.union(states.pattern) },
      ),
    ),
    paste: file([
      ...bytesOf(
        "See:\n[code]x = 3, y = 1, rule = Life 3o![/code]",
        "```rle\n2o$2o!\n```",
        "> .O\n> OO",
        "<html><pre>x = 1, y = 1<br>o!</pre>",
        '"x=1,y=1\\no!"',
        "x =3D 3, y =3D 1\n2o=\no!",
        "x%20%3D%201%2C%20y%20%3D%202%0Ao%24o!",
        "x = 3, y = 2, rule = B3/S2-i34qbo\\$3o!",
        "local g = golly()\ng.setrule('B36/S23')\ng.putcells(g.parse([[\n2o$2o!]]))",
      ),
      Buffer.from("\ufeff#N é\r\nx = 3, y = 1\r\n3o!", "utf16le"),
    ]),
    plaintext: file([
      ...(await written("plaintext", glider, soup)),
      ...bytesOf("# note\n  * *\n\n   **\n", ". O .\nO . O"),
    ]),
    life105: file(
      bytesOf("#Life 1.05\n#D Two.\n#R 23/36\n#P -3 4\n.*\n**\n#P 90 -70\n***\n.\n*\n", "#P\n**\n"),
    ),
    xlife: file(
      bytesOf(
        "#R 3 4\n0 1\n-2 5\n#A\n7 7",
        "#B a\n#P\n**\n.*\n#E\n#B b\n#I :a 3 3 1 -1\n#E\n#I :b 9 0 2 1 0",
      ),
    ),
    dblife: file(bytesOf('! "a" (cells 6 length 3)\n2k13h@!\n.O\n12.O\n3\n4O')),
    grid: file(
      bytesOf(
        "Title\n0,1,0\n;;1\n",
        "[[0, 1.0, 0], [1e+00, 1, 1]]",
        "..#\n###",
        "0,1\n1,1\n0,1",
        ":a: One.\n\t.*. <- b\n\t***\n  Two more:\n\t**\n\t*.",
      ),
    ),
    life106: file([...(await written("life106", glider, far)), ...bytesOf("row,col\n(1, 2)\n(3.0, -4)")]),
    macrocell: file([
      ...(await written("macrocell", glider, soup, far, states)),
      ...bytesOf("[M2]\n#R LifeHistory\n1 0 1 6 3\n2 1 0 1 1\n3 2 2 0 0\n4 3 0 0 3\n"),
    ]),
    mcell: file(
      bytesOf(
        "#MCell 4.20\n#GAME Life\n#RULE 23/3\n#BOARD 20x10\n#WRAP 1\n#D Note\n#L 2.A$A1\n#L 2.aB$3A\n",
        "#MCell\n#GOLLY LifeHistory\n#L AB$C",
        "#MCell\n#GAME General binary\n#RULE C5,NN,Sb15a,\n#RULE Babbab3ab7a\n#L AD",
        "#MCell\n#GAME Rules table\n#RULE 1,0,0,0,0,1,0,0,0,0,0,0,0,2,2\n#L AB",
        "#MCell\n#GAME Vote for Life\n#RULE 46789\n#L 3A",
      ),
    ),
    "ship-list": file(bytesOf("# ships\n4, B2/S, 1, 0, 1, bo$o$o$bo!\n5, B3/S23, 1, 1, 4, bo$2bo$3o!")),
    wireworld: file(bytesOf("5 2\n#~@##\n  # #\n")),
    digits: file(bytesOf("!Rule: /2/13\n0 1 12\n2,0,0", "rule = WireWorld\n3213\n..3")),
    "pattern-parse": {
      seeds: bytesOf("#CXRLE Pos=-3,4\nx = 3, y = 3\nbo$2bo$3o!", ".A2pB$yO!", " .O.\n ..O\n OOO"),
      parse(input) {
        const pattern = Pattern.parse(textOf(input));
        if (pattern.population < 2 ** 16) assert(Pattern.parse(rleOf(pattern)).equals(pattern));
      },
    },
    pastes: {
      seeds: bytesOf(
        "x = 3, y = 1\n3o!\n[[ RLE g bo$2bo$3o! RECIPE r 2 3 PASTET 1 r 4 PASTE g[2] 9 9 RCW XT 6 1 -9 4 ]]",
        "#CXRLE Pos=2,1 Gen=5\nx = 2, y = 1, rule = LifeHistory:T20,20\nAD!\n" +
          "[[ PASTET EVERY 2 1 9 PASTEDELTA 1 -1 PASTEMODE NAND PASTE RANDCELLS 3 2 PASTEMODE 3 PASTE C.A! 4 4 ]]",
      ),
      async parse(input) {
        const scene = await parseFile(input);
        // Running is not what is tested here, so it is kept cheap.
        if (!/\d{4}/.test(textOf(input)) && input.length < 2000 && scene.rule.range === 1)
          await checkPastes(scene);
      },
    },
    apgcode: file(
      bytesOf("xq4_153", "xp15_4r4z4r4", "xs8_33y133", "https://example.org/object/xp2_7/b36s23"),
    ),
    gzip: file([
      ...rle.map((bytes) => gzipSync(bytes)),
      Buffer.concat([gzipSync("x=1,y=2\no$"), gzipSync("o!", { level: 0 })]),
    ]),
    zip: file(([0, 6] as const).map((level) => zipOf({ "a/b.rle": IN_OWN_RULE, "Own.rule": TABLE }, level))),
    script: file(
      bytesOf(
        '#C [[ AUTOSTART GPS 20 STEP 2 ZOOM -2.5 X 1/3 TRACK 1/4 -0.25 THEME 6 LOOP 30 LABELSIZE 9 FIXED\n#C LABEL 1 2 4 "a\\n\\"b" ]]\nx = 3, y = 1\n3o!',
        "x = 3, y = 1, rule = LifeHistory\n3A!\n[[ RLE g bo$2bo$3o! 1 2 RCW PASTEMODE XOR PASTE g 9 -9 FLIPX\nPASTET 0 PASTEMODE COPY PASTE .AB$C! ]]",
        '#C [[ COLOR ALIVE Red PAUSE 1.5 "a #G" T 9 LINEAR ALL X 2 AUTOFIT ARROWT 1 9 2 ARROW 0 0 3 4 8\n#C POLYFILL 0 0 1 0 1 1 -2 ]]\n#C [[farlife VERSION 1 SCREEN 8 6 MIDDLE 1 1 START 2 T 12 LOGZOOM -9.5 SECONDS 2 ]]\nx = 3, y = 1\n3o!',
        "#C [[ RANDWIDTH 9 RANDHEIGHT 7 RANDFILL 30 RANDOMIZE ]]\nx = 0, y = 0, rule = Life:T8,8\n!",
      ),
    ),
    rule: rules(
      "B3/S23:K30*+1,20",
      "23/36:T0,9",
      "b2-a3ij_s12",
      "B02/S34H:S9",
      "Day & Night",
      "MAPFbcdeA:T8+3,6",
      `MAP${"Ab+/9".repeat(17)}A==`,
      "B2o3-m/S2p4H",
      "W22",
    ),
    "rule-states": rules(
      "345/2/4",
      "B2/S34/C4V:T9",
      "g4b2s345",
      "B36/S23Super",
      "MAPFgFoF2gXgH5oF4B+gH4A6A/7",
      "LifeHistory:P9,9",
      "WireWorld",
    ),
    "rule-larger": rules(
      "R5,C0,M1,S3..5,B3..4,NM",
      "R2,C3,S2,4-6,9,B3,7-8,N+:T20,20",
      "R2,C0,S2-3,B3,N@891891H",
      "R1,C4,S10-40,B16-30,NW0810080a850a081008,012A",
      "5,34,45,34,58",
      "R3,C2,M0,S24..31,B24..28,NG",
    ),
    "rule-table": ruleFile(
      TABLE,
      "@RULE Own\n@TABLE\nn_states:4\nneighborhood:Moore\nsymmetries:permute\nvar a={0,1,2,3}\nvar b={a}\n0,1,1,a,b,0,0,0,0,a\n2100000003",
      "@RULE Own\n@TABLE\nn_states:2\nneighborhood:hexagonal\nsymmetries:rotate6reflect\n01100001 # a note",
    ),
    "rule-old-file": {
      seeds: bytesOf(
        TABLE.replace("Own", "Other"),
        "# old\nn_states:2\nneighborhood:vonNeumann\nsymmetries:none\n010001",
      ),
      async parse(input) {
        await checkRuns((await readPattern("#r Own\no!", { rules: () => textOf(input) })).scene.rule);
      },
    },
    "rule-tree": ruleFile(
      "@RULE Own\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=6\n1 0 1\n1 1 0\n2 0 1\n3 2 2\n4 3 3\n5 4 4\n",
    ),
    png: file([png, foreignPng]),
    "png-header": inPng(foreignPng, "IHDR"),
    "png-pixels": inPng(foreignPng, "IDAT", inflateSync, deflateSync),
    "png-metadata": inPng(png, "iTXt"),
    "png-states": inPng((await written("png", tabled))[0], "iTXt"),
    "readable-link": {
      seeds: bytesOf(
        "#pattern=glider&rule=B36/S23&generation=40",
        "#pattern=xq4_153",
        "#pattern=x%20%3D%202,%20y%20%3D%201%0AAB%21&rule=/2/3",
      ),
      parse: async (input) => checkScene((await readLink(textOf(input))).scene),
    },
    link: { seeds: bytesOf(...links), parse: (input) => checkScene(decodeLink(textOf(input)).scene) },
    "link-content": {
      seeds: links.map((link) => unseal(fromBase64Url(link.slice("#v1.".length)))),
      parse: async (input) => checkScene((await readLink(`#v2.${toBase64Url(seal(input, 0))}`)).scene),
    },
    autosave: { seeds: saves, parse: parseSave },
    "autosave-content": {
      seeds: saves.map((save) => unseal(save.subarray(1))),
      parse: (input) => parseSave(Buffer.concat([Uint8Array.of(2), seal(input, 0)])),
    },
    "autosave-patch": {
      seeds: [soup, far, states].map(({ pattern }) =>
        unseal(encodeSavedPatch({ remove: glider.pattern, add: pattern }).subarray(1)),
      ),
      parse(input) {
        const patch = decodeSavedPatch(Buffer.concat([Uint8Array.of(1), seal(input, 0)]));
        const again = decodeSavedPatch(encodeSavedPatch(patch));
        assert(again.remove.equals(patch.remove) && again.add.equals(patch.add));
      },
    },
    "autosave-view": {
      seeds: [...bytesOf(JSON.stringify(encodeSavedView(view))), sample("saved-view-v1-signal.json")],
      parse(input) {
        const { camera } = decodeSavedView(jsonOrText(textOf(input)));
        assert([camera.fx, camera.fy, camera.zoom].every(Number.isFinite) && typeof camera.x === "bigint");
      },
    },
    search: {
      seeds: [sample("search-v1.json"), sample("search-v1-hexagonal.json"), sample("search-v2.json")],
      async parse(input) {
        const search = await readSearch(input);
        assert.deepEqual(await readSearch(Buffer.from(JSON.stringify(search))), search);
        assert.deepEqual(merge([search, search]).objects, search.objects);
      },
    },
    velocity: {
      seeds: bytesOf("(23,-5)c/79", "2c/5 west", "c/4 diagonal south-west"),
      parse(input) {
        const { dx, dy, period } = parseVelocity(textOf(input));
        assert([dx, dy, period].every(Number.isSafeInteger) && period > 0);
      },
    },
  };
}

function jsonOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
