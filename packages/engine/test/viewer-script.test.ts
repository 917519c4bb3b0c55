import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import {
  annotationMarks,
  infoWithShots,
  keyShotsOf,
  Path,
  Pattern,
  patternText,
  readPattern,
  savedShotsOf,
  viewerScriptOf,
  withRunOn,
} from "../src/index.ts";
import { GLIDER, sceneOf } from "./picture-helpers.ts";

const SIZE = { width: 800, height: 600 };
const WHOLE = { x: 77n, y: 88n, fx: 0, fy: 0, zoom: 1 };

const scriptOf = (...comments) => viewerScriptOf({ comments });
const plainly = ({ x, y, fx, fy, zoom }) =>
  [Number(x) + fx, Number(y) + fy, 2 ** zoom].map((value) => Number(value.toFixed(2)));

async function pathOf(text, fps = 100) {
  const { scene } = await readPattern(text);
  const script = viewerScriptOf(scene.info);
  return new Path(withRunOn(keyShotsOf(script, { start: scene, size: SIZE, whole: WHOLE }), script), fps);
}

test("commands are read across lines and blocks, and only inside the brackets", () => {
  const script = scriptOf(
    'A 5" GRID of [[Bill Gosper]], STOP 7',
    "[[ AUTOSTART GPS 8 STEP 30 COLOR GRID Red STARS",
    "ZOOM -4 X 1.5 Y -2 THEME BOOK ]] LOOP 3 [[ STOP 100 TRACKLOOP 12 1/4 -1/3 WIDTH 600 HEIGHT 0 ]]",
    "[[ T 50 ZOOM 16 X 9 POI X 70 ]] [[ COLOR ALIVE 1 2 3 COLOUR BACKGROUND #0a0B0c COLOR TEXT 1 2 300 ]]",
  );
  const opening = { gps: 8, step: 30, theme: "light" };
  expect(script).toEqual({
    ...opening,
    autostart: true,
    stop: 100n,
    loop: 12n,
    track: { dx: 3, dy: -4, period: 12 },
    width: 600,
    colours: {
      grid: [255, 0, 0],
      states: [
        [10, 11, 12],
        [1, 2, 3],
      ],
    },
    waypoints: [
      { ...opening, generation: 0n, x: 1.5, y: -2, zoom: -2, linear: [] },
      { ...opening, generation: 50n, x: 9, y: -2, zoom: 4, linear: [] },
    ],
    annotations: [],
  });
  expect(scriptOf("[[ GRID AUTOSTART GRID OFF THEME 2 ZOOM 0 GPS x STOP -1 ]]")).toEqual({
    autostart: true,
    grid: false,
    theme: "dark",
    waypoints: [{ generation: 0n, grid: false, theme: "dark", linear: [] }],
    annotations: [],
  });
});

// The cameras and timings from here on are those that LifeViewer shows.
describe("X and Y are measured from the middle of the RLE's own box", () => {
  test.each([
    ["x = 5, y = 3\n5o$5o$5o!", "", [2, 1]],
    ["x = 3, y = 3\nbo$2bo$3o!", "PASTE 2o$2o! 100 0", [1, 1]],
    ["x = 6, y = 6\n4$4b2o$4b2o!", "", [3, 3]],
    ["x = 2, y = 2\n2o$2o!", "XOFFSET 10", [1, 1]],
    ["#CXRLE Pos=20,10\nx = 2, y = 2\n2o$2o!", "", [1, 1]],
    ["x = 6, y = 2, rule = B3/S23:T30,20\n2o2b2o$2o2b2o!", "", [0, 0]],
  ])("%#", async (rle, commands, [x, y]) => {
    const text = `#C [[ X 3 Y -4 ZOOM 8 ${commands} ]]\n${rle}`;
    const saved = patternText((await readPattern(text)).scene);
    for (const file of [text, saved])
      expect(plainly((await pathOf(file)).shotAt(0).camera)).toEqual([x + 3, y - 4, 8]);
  });
});

test("waypoints keep LifeViewer's time, and a caption shows on the way to its waypoint", async () => {
  const path = await pathOf(
    '#CXRLE Gen=100\n#C [[ ZOOM 8 X 0 GPS 10 PAUSE 1 "one" T 20 X 20 ZOOM 32 ]] [[ "two" T 40 GPS 20 PAUSE 1 Y 10\n' +
      "#C T 80 LINEAR X X 0 ]]\nx = 2, y = 2\n2o$2o!",
  );
  const at = (seconds) => {
    const { generation, camera, caption } = path.shotAt(seconds * 100);
    return [generation, ...plainly(camera), caption?.text];
  };
  expect([0.5, 1.5, 2, 3.5, 5, 5.5, 8].map(at)).toEqual([
    [100n, 1, 88, 8, "one"],
    [105n, 4.13, 88, 9.93, "two"],
    [110n, 11, 88, 16, "two"],
    [130n, 21, 88, 32, undefined],
    [140n, 21, 11, 32, undefined],
    [150n, 16, 11, 32, undefined],
    [200n, 1, 11, 32, undefined],
  ]);
  expect([100n, 101n, 140n, 141n].map((generation) => path.frameOf(generation))).toEqual([0, 110, 400, 505]);
});

describe("annotations", () => {
  const view = { ...SIZE, camera: { x: 0n, y: 0n, fx: 0.5, fy: 0.5, zoom: 3 } };
  const marksAt = (text, elapsed) =>
    annotationMarks(
      scriptOf(text).annotations,
      view,
      { name: "Gun", rule: "B3/S23", generation: 1000n + elapsed, elapsed, population: 36n },
      { colour: [1, 1, 1] },
    );

  test("a label keeps its text, and its codes stand for the board's figures", () => {
    expect(
      marksAt(String.raw`[[ LABEL 1 2 8 "<b>STOP ]] 5</b>\n\"#N\" #G #I #P ##G" LABEL 1 "nowhere" ]]`, 7n),
    ).toMatchObject([{ lines: ["<b>STOP ]] 5</b>", '"Gun" 7 1007 36 #G'], x: 408, y: 316, size: 18 }]);
  });

  test("LABELT counts from the pattern's start, and fades", () => {
    const text = '[[ LABELSIZE 30 LABELTRACK -1/2 0 LABELT 5 15 4 LABEL 0 0 8 "ship" ]]';
    const seen = [4n, 5n, 7n, 10n, 15n, 16n].map((elapsed) =>
      marksAt(text, elapsed).map(({ opacity, x }) => [opacity, x]),
    );
    expect(seen).toEqual([[], [[0.25, 400]], [[0.75, 392]], [[1, 380]], [[0.25, 360]], []]);
  });

  test("arrows and polygons have their own styles", () => {
    const text =
      "[[ COLOR ARROW Red ARROWSIZE 4 0.5 ARROW 0 0 10 0 8 POLYALPHA 0.5 POLYFILL 0 0 1 0 1 1 8 ARROW 0 0 1 1 64 ]]";
    const [arrow, polygon, ...rest] = marksAt(text, 0n);
    expect(arrow).toMatchObject({ colour: [255, 0, 0], width: 4, opacity: 1 });
    expect(arrow.points.map(({ x, y }) => [Math.round(x), Math.round(y)])).toEqual([
      [400, 300],
      [480, 300],
      [445, 280],
      [480, 300],
      [445, 320],
    ]);
    expect([polygon, rest]).toMatchObject([{ colour: [1, 1, 1], width: 0, opacity: 0.5 }, []]);
  });
});

describe("key shots", () => {
  const start = {
    ...sceneOf(GLIDER),
    info: { name: "Glider", comments: ["A note", '[[ GRID T 9 X 5 "old" LABEL 0 0 8 "kept" ]]'] },
  };
  const shot = (x, zoom, generation, seconds, caption) => ({
    camera: { x, y: -3n, fx: 0.25, fy: 0, zoom },
    generation,
    seconds,
    caption,
  });
  const NEAR = [
    shot(5n, 3, 0n, 1, 'a "b" ]] \\\nc'),
    shot(-40n, -2, 120n, 4),
    shot(-40n, 1, 120n, 2.5, "still"),
  ];
  const FAR = [shot(5n, 7, 30n, 0), shot(2n ** 90n, -80.5, 10n ** 30n, 20, "far")];

  test.each([[NEAR], [FAR]])("travel in the RLE, whatever is drawn afterwards: %#", async (shots) => {
    const edited = {
      ...start,
      pattern: GLIDER.union(Pattern.fromCells([[50, 50]])),
      info: infoWithShots(start, shots, SIZE),
    };
    const { scene } = await readPattern(patternText(edited));
    expect(savedShotsOf({ start: scene, size: SIZE, whole: WHOLE })).toEqual(shots);
    expect(infoWithShots(scene, [], SIZE).comments).toEqual(["A note", '[[ GRID LABEL 0 0 8 "kept" ]]']);
  });

  test("keep their captions after a quote that the pattern's own script leaves open", async () => {
    const unclosed = { ...start, info: { comments: ['[[ LABEL 0 0 8 "open ]]'] } };
    const saved = { ...unclosed, info: infoWithShots(unclosed, NEAR, SIZE) };
    const { scene } = await readPattern(patternText(saved));
    expect(savedShotsOf({ start: scene, size: SIZE, whole: WHOLE })).toEqual(NEAR);
  });

  test("of version 1 still open, and a later version is refused with its cause", async () => {
    const text = readFileSync(new URL("samples/key-shots-v1.rle", import.meta.url), "utf8");
    const shotsIn = async (file) =>
      savedShotsOf({ start: (await readPattern(file)).scene, size: SIZE, whole: WHOLE });
    expect(await shotsIn(text)).toEqual(NEAR);
    await expect(shotsIn(text.replace("VERSION 1", "VERSION 2"))).rejects.toThrow(/key shots.*newer/);
  });

  test("are LifeViewer's own waypoints only where it can hold them", () => {
    const forLifeViewer = (shots) =>
      infoWithShots(sceneOf(GLIDER), shots, SIZE).comments.flatMap(
        (line) => /^\[\[ (.*) \]\]/.exec(line.split(" [[farlife")[0])?.[1] ?? [],
      );
    expect(forLifeViewer(NEAR).slice(2)).toEqual([
      "T 120 GPS 30 STEP 1 X -40.75 Y -4 ZOOM -4",
      'PAUSE 2.5 X -40.75 Y -4 ZOOM 2 "still"',
    ]);
    expect(forLifeViewer(FAR)).toEqual([]);
  });

  test("ease from a few generations a second to millions, and land on each shot", () => {
    const shots = [shot(0n, 6, 0n, 0), shot(900n, -5, 20_000_000n, 20)];
    const path = new Path(shots, 30);
    const speeds = Array.from({ length: 20 }, (_, second) =>
      Number(path.generationAt(30 * second + 30) - path.generationAt(30 * second)),
    );
    expect(speeds[0]).toBeLessThan(6);
    expect(speeds[19]).toBeGreaterThan(500_000);
    for (let second = 1; second < 14; second++)
      expect(speeds[second] / speeds[second - 1]).toSatisfy((gain) => gain >= 1 && gain < 6);
    expect(path.shotAt(600)).toMatchObject({ camera: shots[1].camera, generation: 20_000_000n });
    expect(path.shotAt(300).camera.zoom).toBe(0.5);
  });
});
