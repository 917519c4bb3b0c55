import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { describe, expect, test } from "vitest";
import { joinChunks, readChunks } from "../src/formats/png/chunks.ts";
import { metadataChunk } from "../src/formats/png/metadata.ts";
import { readPng } from "../src/formats/png/png.ts";
import {
  createUniverse,
  heatColour,
  libraryScene,
  parseRule,
  Pattern,
  planPicture,
  randomPattern,
  renderPicture,
  stateColours,
  THEME_NAMES,
  THEMES,
} from "../src/index.ts";
import { GLIDER, patternOf, sceneOf } from "./picture-helpers.ts";

const { dark } = THEMES;
const BLINKER = patternOf(["ooo"]);

const pictureOf = (pattern, options) => renderPicture({ scene: sceneOf(pattern) }, options);
const decode = ({ bytes }) => PNG.sync.read(Buffer.from(bytes));
const pixelOf = ({ data, width }, x, y) => [...data.subarray((y * width + x) * 4, (y * width + x + 1) * 4)];
const opaque = (colour) => [...colour, 255];

function countPixels({ data }, colour) {
  let count = 0;
  for (let at = 0; at < data.length; at += 4)
    count += Number(colour.every((value, i) => data[at + i] === value));
  return count;
}

function framesOf({ bytes }) {
  const reader = new GifReader(bytes);
  expect(reader.loopCount()).toBe(0);
  return Array.from({ length: reader.numFrames() }, (_, frame) => {
    const data = Buffer.alloc(reader.width * reader.height * 4);
    reader.decodeAndBlitFrameRGBA(frame, data);
    return { data, width: reader.width };
  });
}

describe("a styled PNG", () => {
  test("of a glider with cell size 10 and margin 2 is 70 x 70, and reopens as the same scene", async () => {
    const pattern = GLIDER.translate(2n ** 80n, -5);
    const scene = { pattern, rule: parseRule("B36/S23"), generation: 12n, info: { name: "Glider" } };
    const picture = await renderPicture({ scene }, { cellSize: 10, margin: 2 });
    const image = decode(picture);
    expect([image.width, image.height, picture.width, picture.height]).toEqual([70, 70, 70, 70]);
    expect([pixelOf(image, 29, 20), pixelOf(image, 30, 20)]).toEqual([opaque(dark.dead), opaque(dark.live)]);
    expect(countPixels(image, dark.live)).toBe(500);
    const again = readPng(picture.bytes).scene;
    expect(again.pattern.equals(pattern)).toBe(true);
    expect(again).toMatchObject({ rule: { text: "B36/S23" }, generation: 12n, info: { name: "Glider" } });
  });

  test("is the plain one when nothing changes its look", async () => {
    expect(decode(await pictureOf(GLIDER, { maxSize: 100 }))).toMatchObject({ colorType: 0, width: 3 });
  });

  test.each(THEME_NAMES)(
    "in the %s theme has a grid that adds no size, and can be transparent",
    async (theme) => {
      const image = decode(await pictureOf(GLIDER, { theme, cellSize: 5, grid: true, transparent: true }));
      expect([image.width, pixelOf(image, 0, 0)[3]]).toEqual([15, 0]);
      expect(countPixels(image, opaque(THEMES[theme].live))).toBe(5 * 16);
      expect(countPixels(image, opaque(THEMES[theme].grid))).toBe(9 * 9);
    },
  );

  test("says when cells are too small for the grid", async () => {
    expect((await pictureOf(GLIDER, { grid: true, cellSize: 2 })).warnings).toEqual([
      expect.stringMatching(/grid/),
    ]);
  });

  test("of a box shows and holds only the cells of that box", async () => {
    const picture = await pictureOf(GLIDER, { area: { x: 0, y: 2, width: 4, height: 1 }, margin: 2 });
    expect([picture.width, picture.height, countPixels(decode(picture), dark.live)]).toEqual([8, 5, 3]);
    expect(readPng(picture.bytes).scene.pattern.equals(BLINKER.translate(0, 2))).toBe(true);
  });

  test("of the core leaves an escaped glider out", async () => {
    const picture = await pictureOf(patternOf(["oo", "oo"]).union(GLIDER.translate(500, 500)), {
      area: "core",
    });
    expect([picture.width, picture.height]).toEqual([2, 2]);
  });

  test("shows each dead cell's heat, and leaves the universe's own heat off", async () => {
    const universe = await createUniverse({ pattern: BLINKER });
    await universe.advance(1);
    const image = decode(await renderPicture(universe, { heatmap: true, margin: 1 }));
    const [fresh, never, alive] = [pixelOf(image, 0, 2), pixelOf(image, 0, 1), pixelOf(image, 1, 2)];
    expect([fresh, never, alive]).toEqual([heatColour(dark, 229), dark.dead, dark.live].map(opaque));
    expect(universe.heatDecay).toBeNull();
    universe.dispose();
  });

  test("that holds no cells says so when opened", async () => {
    const chunks = readChunks((await pictureOf(GLIDER, { cellSize: 4 })).bytes);
    const empty = metadataChunk(sceneOf(GLIDER), { kind: "none" });
    const bytes = joinChunks(chunks.map((chunk) => (chunk.type === "iTXt" ? empty : chunk)));
    expect(() => readPng(bytes)).toThrow(/cannot be opened/);
  });
});

describe("scaling down", () => {
  test("shrinks cells before it merges them", async () => {
    expect((await pictureOf(GLIDER, { cellSize: 50, maxSize: 100 })).width).toBe(99);
  });

  test.each([1000n, 123_457n, 2n ** 40n + 5n, 2n ** 300n - 77n])(
    "keeps lone cells %i apart in view",
    async (far) => {
      const corners = [0n, far].flatMap((x) => [0n, far].map((y) => [x - 11n, y + 9n]));
      const pattern = Pattern.fromCells(corners);
      const picture = await pictureOf(pattern, { maxSize: 200 });
      expect(picture.width).toBeGreaterThan(100);
      expect(picture.width).toBeLessThanOrEqual(200);
      expect(countPixels(decode(picture), dark.dead)).toBe(picture.width * picture.height - 4);
      expect(readPng(picture.bytes).scene.pattern.equals(pattern)).toBe(true);
    },
  );

  test("shades by density", async () => {
    const soup = (density) => randomPattern({ width: 256, height: 256, density, seed: 1 });
    const image = decode(await pictureOf(soup(0.1).union(soup(0.8).translate(256, 0)), { maxSize: 32 }));
    expect(pixelOf(image, 24, 8)[0]).toBeGreaterThan(pixelOf(image, 8, 8)[0] + 40);
  });

  test("is offered for a picture over the limit, before any memory is spent", async () => {
    const plan = await planPicture({ scene: sceneOf(GLIDER.union(GLIDER.translate(1e9, 1e9))) });
    expect([plan.isTooLarge, plan.width]).toEqual([true, 1_000_000_003n]);
    await expect(plan.render()).rejects.toThrow(/scale it down/);
    expect((await plan.preview(64)).width).toBeLessThanOrEqual(64);
  });
});

describe("a GIF", () => {
  const torus = { ...sceneOf(GLIDER.translate(-1, -1)), rule: parseRule("B3/S23:T8,8") };
  const fleet = Array.from({ length: 420 }, (_, i) =>
    GLIDER.translate((i % 20) * 8, Math.floor(i / 20) * 8),
  ).reduce((all, glider) => all.union(glider));
  const besideChaos = sceneOf(BLINKER.union(patternOf([".oo", "oo.", ".o."]).translate(900, 0)));
  test.each([
    ["an oscillator", () => libraryScene("pentadecathlon"), {}, 15],
    ["a ship", () => sceneOf(GLIDER.translate(2n ** 70n, 0)), {}, 4],
    [
      "a ship with a trail and a grid",
      () => sceneOf(GLIDER.transform("flip-x")),
      { heatmap: true, grid: true },
      4,
    ],
    ["a fleet", () => sceneOf(fleet), { cellSize: 1 }, 4],
    ["a gun", () => libraryScene("glider-gun"), {}, 30],
    ["a glider on a torus", () => torus, {}, 32],
    ["a window on a larger board", () => besideChaos, { area: { x: -1, y: -2, width: 5, height: 5 } }, 2],
  ])("of %s loops seamlessly", async (_, makeScene, extra, period) => {
    const source = { scene: await makeScene() };
    const options = { format: "gif", cellSize: 4, margin: 6, ...extra };
    const loop = await renderPicture(source, options);
    const frames = framesOf(loop);
    expect([frames.length, loop.warnings]).toEqual([period, []]);
    expect(frames[1].data.equals(frames[0].data)).toBe(false);
    const oneMore = framesOf(await renderPicture(source, { ...options, frames: period + 1 }));
    expect(oneMore.at(-1).data.equals(frames[0].data)).toBe(true);
  });

  test("keeps the whole ship in every frame, with no margin", async () => {
    const frames = framesOf(await pictureOf(GLIDER, { format: "gif", cellSize: 10 }));
    expect(frames.map((frame) => countPixels(frame, dark.live))).toEqual([500, 500, 500, 500]);
  });

  test("of something that does not repeat holds all its frames, and says so", async () => {
    const rPentomino = patternOf([".oo", "oo.", ".o."]);
    const short = await pictureOf(rPentomino, { format: "gif", cellSize: 1, frames: 6, transparent: true });
    expect(framesOf(short).map((frame) => countPixels(frame, dark.live))).toEqual([5, 6, 7, 9, 8, 9]);
    expect(framesOf(short)[0].data[3]).toBe(0);
    expect((await pictureOf(rPentomino, { format: "gif" })).warnings).toEqual([
      expect.stringMatching(/no period/),
    ]);
  });

  test("of an explosion is planned without trying to identify it", async () => {
    const scene = { ...sceneOf(GLIDER), rule: parseRule("B1357/S1357") };
    expect((await planPicture({ scene }, { format: "gif" })).storyboard).toMatchObject({
      frames: 100,
      loops: false,
    });
  });

  test("can be cancelled", async () => {
    const stop = new AbortController();
    const options = { format: "gif", frames: 500, signal: stop.signal, onProgress: () => stop.abort() };
    await expect(pictureOf(BLINKER, options)).rejects.toMatchObject({ name: "AbortError" });
  });
});

test.each([
  [Pattern.empty, {}, /empty/],
  [GLIDER, { cellSize: 0 }, /cell size/],
  [GLIDER, { margin: 1.5 }, /margin/],
  [GLIDER, { theme: "constructor" }, /theme must be one of/],
  [GLIDER, { area: "all" }, /area/],
  [GLIDER, { frames: 3 }, /GIF/],
  [GLIDER, { cellSize: 10_000 }, /30000 x 30000/],
  [BLINKER.union(BLINKER.translate(70_000, 0)), { format: "gif" }, /65,535/],
])("refusal %#", async (pattern, options, cause) => {
  await expect(pictureOf(pattern, options)).rejects.toThrow(cause);
});

test.each(THEME_NAMES)("the %s theme's heat is ordered by lightness alone", (name) => {
  const theme = THEMES[name];
  const lightness = (colour) =>
    colour.reduce((sum, v, i) => sum + [0.2126, 0.7152, 0.0722][i] * (v / 255) ** 2.2, 0);
  const heats = [0, 1, 16, 48, 96, 160, 229].map((heat) => heatColour(theme, heat));
  const contrasts = [...heats, theme.live].map((colour) =>
    Math.abs(lightness(colour) - lightness(theme.dead)),
  );
  expect(contrasts).toEqual([...new Set(contrasts)].sort((a, b) => a - b));
});

describe("under a rule with colours of its own", () => {
  const everyState = (text) => {
    const rule = parseRule(text);
    const pattern = Pattern.fromCells(Array.from({ length: rule.states - 1 }, (_, x) => [x, 0, x + 1]));
    const colours = stateColours(rule).map((colour) => [
      colour >> 16,
      (colour >> 8) & 255,
      colour & 255,
      255,
    ]);
    return { scene: { pattern, rule, generation: 3n }, colours: colours.slice(1) };
  };
  const firstRow = (image, step) =>
    Array.from({ length: image.width / step }, (_, x) => pixelOf(image, x * step, 0));

  test.each(["LifeSuper", "/2/256", "WireWorld"])(
    "a picture of %s has them, and a PNG reopens",
    async (text) => {
      const { scene, colours } = everyState(text);
      for (const cellSize of [1, 3]) {
        const picture = await renderPicture(scene, { cellSize });
        expect(firstRow(decode(picture), cellSize)).toEqual(colours);
        const reopened = readPng(picture.bytes).scene;
        expect([reopened.pattern.equals(scene.pattern), reopened.rule.text]).toEqual([true, scene.rule.text]);
      }
      const [frame] = framesOf(await renderPicture(scene, { format: "gif", frames: 1, cellSize: 2 }));
      expect(firstRow(frame, 2)).toEqual(colours);
    },
  );

  test("256 states give up only a shade to the grid and the heat", async () => {
    const { scene, colours } = everyState("/2/256");
    const image = decode(await renderPicture(scene, { cellSize: 3, grid: true, heatmap: true }));
    firstRow(image, 3).forEach(([, green], x) => expect(Math.abs(green - colours[x][1])).toBeLessThan(2));
    expect(pixelOf(image, 2, 0)).toEqual(opaque(dark.grid));
  });

  test("a white state shows on white paper", async () => {
    const image = decode(await renderPicture(everyState("LifeSuper").scene, { theme: "print", margin: 1 }));
    expect([pixelOf(image, 0, 0), pixelOf(image, 13, 1)]).toEqual([
      opaque([255, 255, 255]),
      opaque([190, 190, 190]),
    ]);
  });

  test("a ship with a trail loops", async () => {
    const scene = { pattern: GLIDER, rule: parseRule("LifeHistory") };
    const options = { format: "gif", margin: 4, cellSize: 4 };
    expect((await planPicture({ scene }, options)).storyboard).toMatchObject({ frames: 4, loops: true });
    const frames = framesOf(await renderPicture(scene, { ...options, frames: 5 }));
    expect(pixelOf(frames[0], 4, 4)).toEqual([0, 0, 128, 255]);
    expect(frames[4].data.equals(frames[0].data)).toBe(true);
  });
});

describe("under a hexagonal rule", () => {
  const rule = parseRule("B2/S34H");
  const RING = patternOf(["oo.", "o.o", ".oo"]);

  test("the six neighbours of a cell are hexagons in a ring, and reopen", async () => {
    const picture = await renderPicture({ pattern: RING, rule }, { cellSize: 40 });
    const image = decode(picture);
    expect([image.width, image.height]).toEqual([160, 117]);
    const isLive = (radius, degrees) => {
      const [x, y] = [Math.cos, Math.sin].map((along) => radius * along((degrees * Math.PI) / 180));
      return pixelOf(image, Math.floor(80 + x), Math.floor(58.5 + y))[0] === dark.live[0];
    };
    // The hole is 20 pixels from its centre to a side, and 23 to a corner.
    for (let side = 0; side < 360; side += 60)
      expect([isLive(18, side), isLive(21.5, side), isLive(21.5, side + 30), isLive(25, side + 30)]).toEqual([
        false,
        true,
        false,
        true,
      ]);
    expect(countPixels(image, dark.live)).toBe(6 * 40 * 35);
    expect(readPng(picture.bytes).scene.pattern.equals(RING)).toBe(true);
  });

  test("the plain PNG keeps one pixel a cell, and any other keeps to its longest side", async () => {
    expect(await renderPicture({ pattern: RING, rule })).toMatchObject({ width: 3, height: 3 });
    for (const maxSize of [1, 3, 4, 13, 50]) {
      const { width, height } = await renderPicture(
        { pattern: RING, rule },
        { cellSize: 40, maxSize, margin: 1 },
      );
      expect(Math.max(width, height)).toBeLessThanOrEqual(maxSize);
    }
  });
});

test("a preview too small for the grid shows a part with it, and with cells", async () => {
  const scene = sceneOf(GLIDER.union(GLIDER.translate(900, 900)));
  const preview = await (await planPicture({ scene }, { grid: true })).preview(320);
  expect(preview.isDetail).toBe(true);
  expect(countPixels(decode(preview), dark.grid)).toBeGreaterThan(0);
  expect(countPixels(decode(preview), dark.live)).toBe(5 * 9);
});
