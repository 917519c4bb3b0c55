import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { describe, expect, test } from "vitest";
import { BEHAVIOURS, tintColour } from "../src/raster/colours.ts";
import { readPng } from "../src/formats/png/png.ts";
import {
  createUniverse,
  libraryScene,
  parseRule,
  Pattern,
  planPicture,
  randomPattern,
  readPattern,
  renderPicture,
  THEMES,
} from "../src/index.ts";
import { GLIDER, patternOf, sceneOf } from "./picture-helpers.ts";

const BLOCK = patternOf(["oo", "oo"]);
const R_PENTOMINO = patternOf([".oo", "oo.", ".o."]);

const decode = ({ bytes }) => PNG.sync.read(Buffer.from(bytes));
const drawn = async (scene, options) => decode(await renderPicture(scene, { theme: "mono", ...options }));
const pixelOf = ({ data, width }, x, y) => [...data.subarray((y * width + x) * 4, (y * width + x) * 4 + 3)];

function framesOf({ bytes }) {
  const reader = new GifReader(bytes);
  return Array.from({ length: reader.numFrames() }, (_, frame) => {
    const data = Buffer.alloc(reader.width * reader.height * 4);
    reader.decodeAndBlitFrameRGBA(frame, data);
    return { data, width: reader.width, height: reader.height, delay: reader.frameInfo(frame).delay };
  });
}

const filmOf = async (scene, options) =>
  framesOf(await renderPicture(scene, { format: "gif", theme: "mono", ...options }));

/** The light in a picture on black, in whole pixels, and the box around it. */
function inkOf({ data, width }) {
  const ink = { amount: 0, left: Infinity, top: Infinity, right: 0, bottom: 0 };
  for (let at = 0; at < data.length / 4; at++) {
    if (data[4 * at] === 0) continue;
    ink.amount += data[4 * at] / 255;
    ink.left = Math.min(ink.left, at % width);
    ink.right = Math.max(ink.right, (at % width) + 1);
    ink.top = Math.min(ink.top, Math.floor(at / width));
    ink.bottom = Math.floor(at / width) + 1;
  }
  return ink;
}

describe("a picture of an exact size", () => {
  test.each([
    [37, 29],
    [100, 80],
    [61, 200],
  ])("of %i x %i gives each pixel the share of it that live cells cover", async (width, height) => {
    const area = { x: -7, y: 3, width: 23, height: 17 };
    const pattern = randomPattern({ width: 23, height: 17, density: 0.4, seed: width }).translate(-7, 3);
    const image = await drawn(sceneOf(pattern), { size: { width, height }, area });
    expect([image.width, image.height]).toEqual([width, height]);
    const side = Math.min(width / 23, height / 17);
    const overlap = (pixel, start) => Math.max(0, Math.min(pixel + 1, start + side) - Math.max(pixel, start));
    const corners = [...pattern.cells()].map(([x, y]) => [
      width / 2 + (Number(x) + 7 - 11.5) * side,
      height / 2 + (Number(y) - 3 - 8.5) * side,
    ]);
    let worst = 0;
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const covered = corners.reduce((sum, [left, top]) => sum + overlap(x, left) * overlap(y, top), 0);
        worst = Math.max(worst, Math.abs(pixelOf(image, x, y)[0] - 255 * covered));
      }
    }
    expect(worst).toBeLessThan(3);
  });

  test("with a cell size is the picture in whole pixels, looks and all", async () => {
    const universe = await createUniverse({ pattern: R_PENTOMINO, rule: "23/3/5" });
    await universe.advance(6);
    const look = { cellSize: 5, margin: 2, grid: true, heatmap: true, theme: "dark" };
    const whole = await drawn(universe, look);
    const sized = await drawn(universe, { ...look, size: `${whole.width}x${whole.height}` });
    expect(Math.max(...sized.data.map((value, at) => Math.abs(value - whole.data[at])))).toBeLessThan(4);
  });

  test("reopens as its scene, and shows lone cells at any distance", async () => {
    const far = 2n ** 200n;
    const scene = {
      pattern: Pattern.fromCells([
        [-far, -far],
        [far, far],
      ]),
      rule: parseRule("B36/S23"),
      generation: 9n,
    };
    const picture = await renderPicture(scene, { size: "300x200", theme: "mono" });
    expect(inkOf(decode(picture))).toSatisfy(({ top, bottom }) => top < 3 && bottom > 197);
    expect(readPng(picture.bytes).scene).toMatchObject({ generation: 9n, rule: { text: "B36/S23" } });
    expect(readPng(picture.bytes).scene.pattern.equals(scene.pattern)).toBe(true);
  });

  test("has no jump in brightness or place from one size to the next, over five octaves", async () => {
    const scene = sceneOf(
      randomPattern({ width: 600, height: 600, density: 0.03, seed: 3 }).translate(-333, 71),
    );
    const zooms = Array.from({ length: 101 }, (_, step) => 0.6 * 2 ** (-step / 20));
    const shots = zooms.map((zoom, step) => ({ x: -33, y: 371, zoom, seconds: step && 0.1 }));
    const frames = await filmOf(scene, { size: "120x120", fps: 10, shots });
    const brightness = frames.map(
      (frame, step) => inkOf(frame).amount / Math.min(120, 600 * zooms[step]) ** 2,
    );
    for (let step = 1; step < frames.length; step++)
      expect(Math.abs(brightness[step] - brightness[step - 1])).toBeLessThan(0.05);
    const { left, right, top, bottom } = inkOf(frames.at(-1));
    expect([left + right, top + bottom].map((sum) => Math.abs(sum - 120) <= 2)).toEqual([true, true]);
  });

  test("draws hexagons, each with the area of one", async () => {
    const scene = { pattern: patternOf(["oo.", "o.o", ".oo"]), rule: parseRule("B2/S34H") };
    for (const cellSize of [1, 3, 40]) {
      const image = await drawn(scene, { size: "200x200", cellSize });
      expect(inkOf(image).amount / (6 * cellSize ** 2 * Math.sqrt(0.75))).toBeCloseTo(1, 1);
      if (cellSize === 40)
        expect(
          [
            [118, 100],
            [122, 100],
            [100, 121],
            [100, 125],
          ].map(([x, y]) => pixelOf(image, x, y)[0]),
        ).toEqual([0, 255, 0, 255]);
    }
  });

  test("colours ships by their heading", async () => {
    const pattern = GLIDER.union(BLOCK.translate(20, 0)).union(GLIDER.transform("flip-x").translate(-20, 0));
    const image = await drawn(sceneOf(pattern), { colourBy: "behaviour", cellSize: 1 });
    const colours = ["south-west", "south-east", "still"].map((name) =>
      tintColour("behaviour", BEHAVIOURS.indexOf(name) + 1, true),
    );
    expect([pixelOf(image, 1, 0), pixelOf(image, 23, 0), pixelOf(image, 42, 0)]).toEqual(colours);
  });

  test("puts a caption under the cells, and refuses a letter that the font lacks", async () => {
    const image = await drawn(sceneOf(BLOCK), { cellSize: 20, caption: "Блок → é" });
    const cells = { ...image, data: image.data.subarray(0, 4 * image.width * 40) };
    expect(inkOf(cells).amount).toBe(1600);
    expect(inkOf(image).amount).toBeGreaterThan(1640);
    await expect(drawn(sceneOf(BLOCK), { caption: "a 日" })).rejects.toThrow(/has no .日/);
  });
});

describe("an SVG", () => {
  const svgOf = async (scene, options) =>
    new TextDecoder().decode((await renderPicture(scene, { format: "svg", ...options })).bytes);

  test("has each run of cells where the PNG has it", async () => {
    const svg = await svgOf(sceneOf(GLIDER.translate(2n ** 70n, -9)), {
      cellSize: 10,
      margin: 2,
      theme: "print",
    });
    const [side, , , , left, top] = /matrix\((.*?)\)/.exec(svg)[1].split(" ").map(Number);
    const runs = [...svg.matchAll(/M(\d+) (\d+)h(\d+)/g)].map(([, x, y, length]) => [
      left + side * x,
      top + side * y,
      side * length,
    ]);
    expect(svg).toMatch(/^<svg [^>]*width="70" height="70"/);
    expect(runs).toEqual([
      [30, 20, 10],
      [40, 30, 10],
      [20, 40, 30],
    ]);
  });

  test("keeps names and captions as text", async () => {
    const info = { name: "</title><script>", comments: ["[[ ZOOM 8 LABEL 0 0 8 \"<a href='x'>&\u0001\" ]]"] };
    const svg = await svgOf({ ...sceneOf(GLIDER), info }, { script: true, caption: '"><b>日' });
    expect(new Set(svg.match(/<\w+/g))).toEqual(new Set(["<svg", "<title", "<rect", "<g", "<path", "<text"]));
    for (const text of [
      "&lt;/title&gt;&lt;script&gt;",
      "&lt;a href='x'&gt;&amp;\uFFFD<",
      "&quot;&gt;&lt;b&gt;日<",
    ])
      expect(svg).toContain(text);
  });

  test("of a vast box names its far objects, and has a scale", async () => {
    const svg = await svgOf(sceneOf(BLOCK.union(GLIDER.translate(1e9, 1e9))), { markObjects: true });
    expect([...svg.matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text)).toEqual([
      "block",
      "glider",
      "200,000,000 cells",
    ]);
  });
});

describe("a film", () => {
  const generationsOf = async (options) => {
    const { path, frames } = (await planPicture({ scene: sceneOf(BLOCK) }, { format: "gif", ...options }))
      .storyboard;
    return Array.from({ length: frames }, (_, frame) => path.generationAt(frame));
  };

  test("takes any step exactly", async () => {
    expect(await generationsOf({ frames: 3, step: 10n ** 40n + 1n })).toEqual([
      0n,
      10n ** 40n + 1n,
      2n * 10n ** 40n + 2n,
    ]);
    expect(await generationsOf({ frames: 8, step: 1 / 3 })).toEqual([0n, 0n, 0n, 1n, 1n, 1n, 2n, 2n]);
    expect(await generationsOf({ frames: 3, step: 7, zoomOut: [0, 0] })).toEqual([0n, 7n, 14n]);
  });

  test("shows the generations that its step says, and keeps time at any frame rate", async () => {
    const frames = await filmOf(sceneOf(R_PENTOMINO), { step: 50, frames: 3, cellSize: 1, fps: 30 });
    expect(frames.map((frame) => [inkOf(frame).amount, frame.delay])).toEqual([
      [5, 3],
      [64, 4],
      [121, 3],
    ]);
  });

  test("of a gun loops in fewer frames with a longer step", async () => {
    const { storyboard } = await planPicture(
      { scene: await libraryScene("glider-gun") },
      { format: "gif", step: 4 },
    );
    expect(storyboard).toMatchObject({ frames: 15, loops: true });
  });

  test.each([3, 10n ** 30n + 1n])(
    "has the followed ship in the middle of its last frame, at a step of %s",
    async (step) => {
      const scene = sceneOf(GLIDER.union(BLOCK.translate(-9, 4)));
      const frames = await filmOf(scene, { follow: [2, 2], size: "90x60", cellSize: 4, step, frames: 30 });
      const { amount, left, right, top, bottom } = inkOf(frames.at(-1));
      expect([frames.length, amount]).toEqual([30, 80]);
      expect(Math.hypot((left + right) / 2 - 45, (top + bottom) / 2 - 30)).toBeLessThan(4);
    },
  );

  test("follows a signal round the corners of a loop", async () => {
    const options = {
      follow: [23, 31],
      size: "40x40",
      cellSize: 1,
      step: 10n ** 12n * 536n + 134n,
      frames: 4,
    };
    const frames = await filmOf(await libraryScene("snark-loop"), options);
    // Each quarter of a lap brings the glider to the same place on the next side.
    for (const { data } of frames) {
      const middle = data.filter(
        (_, at) => Math.max(Math.abs(((at >> 2) % 40) - 19.5), Math.abs(Math.floor(at / 160) - 19.5)) < 4,
      );
      expect(inkOf({ data: middle, width: 8 }).amount).toBe(5);
    }
  });

  test("that stays lets a ship fly out", async () => {
    const frames = await filmOf(sceneOf(GLIDER), { camera: "stay", cellSize: 1, step: 20, frames: 2 });
    expect(frames.map((frame) => inkOf(frame).amount)).toEqual([5, 0]);
  });

  test("that keeps it all in view never lets a cell touch the edge, nor leaves it small", async () => {
    const scene = sceneOf(GLIDER.union(BLOCK.translate(-9, 0)));
    const inks = (await filmOf(scene, { camera: "fit", size: "100x80", step: 4, frames: 100 })).map(inkOf);
    expect(
      inks.every(({ left, top, right, bottom }) => left > 0 && top > 0 && right < 100 && bottom < 80),
    ).toBe(true);
    expect(inks.at(-1).bottom - inks.at(-1).top).toBeGreaterThan(60);
  });

  test("zooms out from a cell to the whole pattern", async () => {
    const frames = await filmOf(sceneOf(BLOCK.union(BLOCK.translate(3000, 2000))), {
      zoomOut: [0, 0],
      size: "70x70",
      frames: 20,
    });
    expect(inkOf(frames[0])).toMatchObject({ amount: 400, left: 30, top: 30 });
    expect(inkOf(frames.at(-1))).toSatisfy(({ left, right }) => left < 6 && right > 64);
  });

  test("of a script has its size, timing and colours, from the board's generation on", async () => {
    const text =
      "#C [[ WIDTH 80 HEIGHT 60 ZOOM 4 X 0 Y 0 GPS 10 COLOR ALIVE Red COLOR BACKGROUND Black T 20 X 5 PAUSE 1 ZOOM 8 ]]\n2o$2o!";
    const universe = await createUniverse((await readPattern(text)).scene);
    const frames = await filmOf(universe, { script: true, fps: 10, theme: undefined });
    expect([frames.length, frames[0].width, frames[0].height, pixelOf(frames[0], 40, 30)]).toEqual([
      31,
      80,
      60,
      [255, 0, 0],
    ]);
    expect([0, 20, 30].map((frame) => inkOf(frames[frame])).map(({ left, right }) => [left, right])).toEqual([
      [36, 44],
      [16, 24],
      [0, 8],
    ]);
    await universe.advance(15);
    expect(await filmOf(universe, { script: true, fps: 10, theme: undefined })).toEqual(frames.slice(15));
  });

  test("goes through the edits on the timeline, and leaves the board where it is", async () => {
    const universe = await createUniverse({ pattern: BLOCK });
    await universe.advance(5);
    universe.setCells(BLOCK.translate(5, 0).cells());
    await universe.advance(5);
    const shots = [0, 10].map((generation) => ({
      x: 3,
      y: 0,
      zoom: 1,
      generation,
      seconds: generation / 10,
    }));
    const frames = await filmOf(universe, { shots, size: "20x20", fps: 3 });
    expect([frames.map((frame) => inkOf(frame).amount), universe.generation]).toEqual([[4, 4, 8, 8], 10n]);
  });

  test("is the same whichever stepper made its board", async () => {
    const pattern = randomPattern({ width: 90, height: 70, density: 0.3, seed: 5 }).translate(-37, 13);
    const [tiles, hashlife] = await Promise.all(
      ["tiles", "hashlife"].map(async (algorithm) => {
        const universe = await createUniverse({ pattern, algorithm });
        await universe.advance(300);
        return Promise.all(
          ["50x50", "17x17", "5x5"].map(async (size) => (await drawn(universe, { size })).data),
        );
      }),
    );
    expect(tiles).toEqual(hashlife);
  });

  test("has no colour in a GIF that its theme lacks", async () => {
    const [frame] = await filmOf(sceneOf(GLIDER), { theme: "light", size: "31x31", frames: 1 });
    expect([pixelOf(frame, 0, 0), pixelOf(frame, 12, 3)]).toEqual([THEMES.light.dead, THEMES.light.live]);
  });
});

test.each([{}, { format: "svg" }, { caption: "far" }])(
  "a box too wide for a number is refused plainly: %j",
  async (options) => {
    const scene = sceneOf(GLIDER.union(GLIDER.translate(2n ** 3000n, 2n ** 3000n)));
    await expect(renderPicture(scene, options)).rejects.toThrow(/over the limit/);
  },
);

test.each([
  [{ size: "800" }, /width and a height/],
  [{ size: "20000x10" }, /16,384 pixels a side/],
  [{ size: "9000x9000" }, /2\^26 pixels/],
  [{ size: "9000x10", format: "webm" }, /8,192/],
  [{ size: "4000x4000", format: "gif", frames: 2000 }, /2\^31/],
  [{ size: "80x60", maxSize: 50 }, /cannot both/],
  [{ format: "gif", seconds: 500 }, /10,000 frames, over the limit of 2,000/],
  [{ format: "gif", fps: 60 }, /frame rate/],
  [{ format: "gif", step: -1 }, /step/],
  [{ format: "mp4", transparent: true }, /transparent/],
  [{ step: 2 }, /needs a film/],
  [{ route: true }, /needs a ship/],
  [{ follow: [40, 40] }, /no live cell at \(40, 40\)/],
  [{ follow: "1,1" }, /x of the ship/],
  [{ script: true }, /no viewer script/],
  [{ format: "gif", shots: [{ x: 0, y: 0 }] }, /zoom/],
  [
    { format: "gif", shots: [5, 4].map((generation) => ({ x: 0, y: 0, zoom: 1, generation })) },
    /cannot go back/,
  ],
])("refusal of %j", async (options, cause) => {
  await expect(renderPicture(sceneOf(GLIDER), options)).rejects.toThrow(cause);
});
