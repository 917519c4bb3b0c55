/** A still or a film of an area. The camera rests, or moves with the area if that holds just a ship. */
import { coreOf, isMoving } from "../../analysis/index.ts";
import { growBox, joinBoxes, toBox, type Box } from "../../base/box.ts";
import { mayPaste } from "../../formats/script/mentions.ts";
import { clamp, visibleBox } from "../../raster/camera.ts";
import { emptyPicture } from "../../raster/limits.ts";
import { OLDEST_AGE } from "../../raster/oldest-age.ts";
import { DEFAULT_HEAT_DECAY, trailLength } from "../../universe/heat-trail.ts";
import { MOST_GIF_FRAMES, mostFrames } from "../checks.ts";
import { isFilm, isVideo, type PictureOptions } from "../options.ts";
import { boxesAt, spread } from "../path/framing.ts";
import { findLoop, type Loop } from "../path/loop.ts";
import { Path } from "../path/path.ts";
import { drifted } from "../path/script-path.ts";
import { framesAskedFor, framesOfLoop, oneMove, stepOf, timingOf, type Timing } from "../path/timing.ts";
import { withScene, type PictureOrigin } from "../source.ts";
import { stageAround, type Storyboard } from "../storyboard.ts";

/** A GIF's loop aims to last this long, within limits that keep a blinker calm and that every player honours. */
const LOOP_MS = 2000;
const FRAME_MS = { least: 50, most: 350 };
/** A core is found at this many moments of a film. */
const CORE_SAMPLES = 8;

export const ONE_FRAME: Timing = { frames: 1, fps: 1 };

export async function findArea({ scene }: PictureOrigin, { area, signal }: PictureOptions): Promise<Box> {
  if (typeof area === "object") return toBox(area);
  const box = area === "core" ? await coreOf(scene, { signal }) : scene.pattern.bounds;
  if (!box) throw emptyPicture();
  return box;
}

/** Unless a rate or a time is given, a GIF's rate suits the frames of its loop. Ships move faster. */
function withGifRate(timing: Timing, loopFrames: number, isShip: boolean, options: PictureOptions): Timing {
  if (options.format !== "gif" || options.fps || options.seconds) return timing;
  const milliseconds = clamp(LOOP_MS / (isShip ? 4 : 1) / loopFrames, FRAME_MS.least, FRAME_MS.most);
  return { ...timing, fps: 100 / Math.round(milliseconds / 10) };
}

function filmOfLoop(origin: PictureOrigin, { scene, box, cycle }: Loop, options: PictureOptions): Storyboard {
  const usual = timingOf(options);
  const loopFrames = framesOfLoop(cycle.period, stepOf(options.step));
  const wholeLoops = loopFrames * (isVideo(options.format) ? Math.ceil(usual.frames / loopFrames) : 1);
  const isSteady = options.endStep === undefined;
  const frames =
    framesAskedFor(options) ??
    (isSteady && wholeLoops <= mostFrames(options.format) ? wholeLoops : usual.frames);
  const timing = withGifRate({ ...usual, frames }, loopFrames, isMoving(cycle), options);
  // For a trail to loop as well, it must be at its full length in the first frame.
  const heatTrail = options.heatmap ? trailLength(options.heatDecay ?? DEFAULT_HEAT_DECAY) : 0;
  const trail = Math.max(heatTrail, options.colourBy === "age" ? OLDEST_AGE : 0);
  const first = scene.generation + BigInt(Math.ceil(trail / cycle.period) * cycle.period);
  const { stage, camera } = stageAround(box, scene.rule, options);
  const path = new Path(oneMove([camera, camera], first, timing, options), timing.fps, {
    carry: (from, generation) => drifted(from, cycle, generation - scene.generation),
  });
  return {
    ...timing,
    origin: withScene(origin, scene),
    stage,
    path,
    loops: isSteady && frames % loopFrames === 0,
  };
}

/** The box that holds the area in every frame. A core's escaping ships are left to fly out of it. */
async function boxOfFilm(
  origin: PictureOrigin,
  area: Box,
  timing: Timing,
  options: PictureOptions,
): Promise<Box> {
  if (typeof options.area === "object" || options.camera === "stay") return area;
  const path = new Path(oneMove(["fit", "fit"], origin.scene.generation, timing, options), timing.fps);
  const followsCore = options.area === "core" && (options.step !== undefined || isVideo(options.format));
  const generations = spread(timing.frames, followsCore ? CORE_SAMPLES : MOST_GIF_FRAMES).map((frame) =>
    path.generationAt(frame),
  );
  const boxes = await boxesAt(origin, generations, { ...options, area: followsCore ? "core" : "pattern" });
  return boxes.filter((box) => box !== null).reduce(joinBoxes, origin.scene.pattern.bounds ?? area);
}

export async function storyboardOfArea(whole: PictureOrigin, options: PictureOptions): Promise<Storyboard> {
  const board = whole.scene;
  const area = await findArea(whole, options);
  const margin = BigInt(options.margin ?? 0);
  if (!isFilm(options.format)) {
    const { stage, camera } = stageAround(growBox(area, margin), board.rule, options);
    const path = new Path(
      [{ camera, generation: board.generation, seconds: 0, caption: options.caption }],
      1,
    );
    return { ...ONE_FRAME, origin: whole, stage, path, area };
  }

  const inArea = { ...board, pattern: board.pattern.crop(area) };
  const window = typeof options.area === "object" || options.camera === "stay" ? area : undefined;
  const generations =
    options.step === undefined && options.endStep === undefined ? framesAskedFor(options) : undefined;
  const shownOf = (box: Box): Box => {
    const { stage, camera } = stageAround(box, board.rule, options);
    return stage.layout ? box : visibleBox({ ...stage, camera });
  };
  // A script that pastes cells as the board runs breaks any period that the rule alone would give.
  const loop = mayPaste(board.info)
    ? null
    : await findLoop(board, inArea, window, {
        ...whole,
        signal: options.signal,
        margin,
        generations,
        shownOf,
      });
  if (loop && !(options.camera === "stay" && isMoving(loop.cycle))) return filmOfLoop(whole, loop, options);

  const origin = options.area === "core" && !window ? withScene(whole, inArea) : whole;
  const usual = timingOf(options);
  const timing = withGifRate(usual, usual.frames, false, options);
  const box = growBox(await boxOfFilm(origin, area, timing, options), margin);
  const { stage, camera } = stageAround(box, board.rule, options);
  const path = new Path(oneMove([camera, camera], board.generation, timing, options), timing.fps);
  const shown = path.generationAt(timing.frames) - board.generation;
  const isCutShort = options.format === "gif" && !loop && framesAskedFor(options) === undefined;
  const warnings = isCutShort
    ? [`no period was found, so the GIF shows ${shown} generations and then starts again`]
    : [];
  return { ...timing, origin, stage, path, loops: false, warnings };
}
