/** The parsers behind films: a script's waypoints and labels, saved key shots, and the values of options. */
import assert from "node:assert/strict";
import { Failure } from "../../packages/cli/src/failure.ts";
import { cellOption } from "../../packages/cli/src/flags/follow.ts";
import { checkPictureOptions, toSize } from "../../packages/engine/src/export/checks.ts";
import { infoWithShots, planPicture, savedShotsOf } from "../../packages/engine/src/export/index.ts";
import { parseStep, stepOf } from "../../packages/engine/src/export/path/timing.ts";
import {
  FarlifeError,
  LIMIT,
  parseInteger,
  viewerScriptOf,
  type Scene,
} from "../../packages/engine/src/index.ts";
import type { Camera } from "../../packages/engine/src/raster/camera.ts";
import { sample } from "../../packages/engine/test/samples.ts";
import { sceneOfRle } from "../../packages/engine/test/scene-of-rle.ts";
import { checkMessage, checkScript } from "./checks.ts";
import { bytesOf, textOf, type Target } from "./target.ts";

const SIZE = { width: 64, height: 48 };
const glider = await sceneOfRle("bo$2bo$3o!");

const withScript = (input: Uint8Array): Scene => ({
  ...glider,
  info: { comments: textOf(input).split(/\r\n?|\n/) },
});

function checkCamera({ x, y, fx, fy, zoom }: Camera): void {
  assert(typeof x === "bigint" && typeof y === "bigint" && Number.isFinite(zoom), "the camera is nowhere");
  assert(fx >= 0 && fx <= 1 && fy >= 0 && fy <= 1, "the camera is outside its cell");
}

/** The film's path is sound from end to end, and its first frame can be drawn. */
async function parseFilm(input: Uint8Array): Promise<void> {
  const scene = withScript(input);
  checkScript(viewerScriptOf(scene.info!), scene);
  const film = await planPicture({ scene }, { script: true, format: "gif", size: SIZE, frames: 3 });
  const { path } = film.storyboard;
  let generation = 0n;
  for (const frame of [0, 1, 50, 10_000]) {
    const shot = path.shotAt(frame);
    checkCamera(shot.camera);
    assert(shot.generation >= generation, "the film runs backwards");
    generation = shot.generation;
  }
  for (const format of ["png", "svg"] as const) {
    const still = await (await planPicture({ scene }, { script: true, format, size: SIZE })).render();
    still.warnings.forEach(checkMessage);
    assert.deepEqual({ width: still.width, height: still.height }, SIZE);
  }
}

/** Shots that were read can be saved with another pattern, and then read as the same moments with the same captions. */
function parseKeyShots(input: Uint8Array): void {
  const setting = { size: SIZE, whole: { x: 0n, y: 0n, fx: 0, fy: 0, zoom: 2 } };
  const shots = savedShotsOf({ ...setting, start: withScript(input) });
  for (const { camera } of shots) checkCamera(camera);
  const info = infoWithShots(glider, shots, SIZE);
  const again = savedShotsOf({ ...setting, start: { ...glider, info } });
  const moments = (list: typeof shots): unknown =>
    list.map(({ generation, caption }) => [generation, caption || ""]);
  assert.deepEqual(moments(again), moments(shots));
}

function parseCell(input: Uint8Array): void {
  try {
    const cell: bigint[] = cellOption("--at <X,Y>", "").parseArg!(textOf(input), undefined)!;
    assert(cell.length === 2 && cell.every((place) => place >= -LIMIT && place <= LIMIT));
  } catch (error) {
    if (!(error instanceof Failure || error instanceof FarlifeError)) throw error;
    // Unlike the engine's own messages, the command's name the flag.
    assert.match(error.message, /--at/);
    throw new FarlifeError("input", "the cell was refused");
  }
}

export const FILM_TARGETS: Record<string, Target> = {
  waypoints: {
    seeds: bytesOf(
      '[[ ZOOM 8 X 2 Y -1/2 "Start" PAUSE 0.5 T 40 GPS 20 STEP 2 LINEAR ALL Z -4 THEME 6 GRID T 90 AUTOFIT LOOP 99 ]]',
      "[[ WIDTH 480 HEIGHT 300 TRACKLOOP 4 1/4 1/4 COLOR ALIVE 255 0 0 COLOR BACKGROUND #102030 STOP 8 POI X 9 ]]",
      '[[ ZOOM 4 LABELSIZE 9 LABELANGLE 30 LABELT 0 9 2 LABELTRACK 1/4 0 LABEL 1 2 4 "#G\\n#P" ARROWSIZE 2\n' +
        "ARROW 0 0 5 -3 4 COLOR POLY Red POLYALPHA 0.5 POLYFILL 0 0 4 0 4 4 4 POLYLINE 1 1 -3 2 0 5 4 ]]",
    ),
    parse: parseFilm,
  },
  "key-shots": {
    seeds: [
      sample("key-shots-v1.rle"),
      ...bytesOf(
        "[[farlife VERSION 1 SCREEN 9 9 START 5 T 0 PAUSE 1 MIDDLE 99999999999 -7 LOGZOOM -40 SECONDS 2 ]]",
      ),
    ],
    refused: bytesOf("[[farlife VERSION 2 ]]"),
    parse: parseKeyShots,
  },
  cell: { seeds: bytesOf("12,-5", "(2^70, -1e3)"), parse: parseCell },
  count: {
    seeds: bytesOf("1,000,000", "-2^100", "2**20", "1.5e6"),
    parse(input) {
      const count = parseInteger(textOf(input), "the count");
      assert(count >= -LIMIT && count <= LIMIT);
    },
  },
  "film-step": {
    seeds: bytesOf("1/4", "2.5", "1e6"),
    parse(input) {
      const step = parseStep(textOf(input), "the step");
      checkPictureOptions({ format: "gif", step });
      const { generations, frames } = stepOf(step);
      assert(typeof generations === "bigint" && Number.isSafeInteger(frames) && frames > 0);
    },
  },
  "picture-size": {
    seeds: bytesOf("1920x1080", " 64 × 48"),
    parse(input) {
      const { width, height } = toSize(textOf(input));
      assert([width, height].every((side) => Number.isInteger(side) && side > 0));
    },
  },
};
