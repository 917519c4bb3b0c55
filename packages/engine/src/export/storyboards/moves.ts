/** Films in which the camera makes one move: it follows a signal, keeps the pattern in view, or zooms out. */
import { growBox, joinBoxes, type Box } from "../../base/box.ts";
import { maxBig } from "../../base/numbers.ts";
import { cameraOnBox, log2, panCamera, type Camera, type Screen } from "../../raster/camera.ts";
import { emptyPicture } from "../../raster/limits.ts";
import { toCellOf } from "../checks.ts";
import { isFilm, type PictureOptions, type PlanOptions } from "../options.ts";
import { routeFor } from "../path/followed.ts";
import { boxesAt, cameraAround, fittingCameras } from "../path/framing.ts";
import { Path } from "../path/path.ts";
import { oneMove, timingOf } from "../path/timing.ts";
import type { PictureOrigin } from "../source.ts";
import { captionBand, freeStage, type Storyboard } from "../storyboard.ts";
import { findArea, ONE_FRAME } from "./area.ts";

/** Across the shorter side, a followed ship is shown with at least this many cells, and this many times its size. */
const FOLLOWED_VIEW = { cells: 48, ships: 3 };
/** A zoom out begins with this many cells across the shorter side. */
const CLOSE_UP_CELLS = 7;
/** Unless a step is given, it begins at this many generations a second, and ends with light crossing the area in this time. */
const ZOOM_OUT_SPEED = { first: 2, crossingSeconds: 2, leastLast: 30 };

const shorterSide = ({ width, height }: Screen): number => Math.min(width, height);

/** Pixels a cell: as asked for, or to fit an area that was asked for, or to suit the ship. */
async function followingCellSize(
  origin: PictureOrigin,
  stage: Screen,
  ship: Box,
  options: PictureOptions,
): Promise<number> {
  const { cellSize, area, margin = 0 } = options;
  if (typeof cellSize === "number") return cellSize;
  if (area) return 2 ** cameraOnBox(growBox(await findArea(origin, options), BigInt(margin)), stage).zoom;
  const size = Number(maxBig(ship.width, ship.height));
  const fitted =
    shorterSide(stage) / Math.max(FOLLOWED_VIEW.cells, FOLLOWED_VIEW.ships * size, size + 2 * margin);
  return Math.floor(fitted) || fitted;
}

export async function storyboardOfFollowing(
  origin: PictureOrigin,
  options: PlanOptions,
): Promise<Storyboard> {
  const { generation, rule } = origin.scene;
  const timing = isFilm(options.format) ? timingOf(options) : ONE_FRAME;
  const stage = freeStage(rule, options);
  const clock = new Path(oneMove(["fit", "fit"], generation, timing, options), timing.fps);
  const route = await routeFor(origin.scene, clock.generationAt(timing.frames), options);
  const cellSize = await followingCellSize(origin, stage, route.boxAt(route.from), options);
  const camera = { ...route.positionAt(generation), zoom: Math.log2(cellSize) };
  const path = new Path(oneMove([camera, camera], generation, timing, options), timing.fps, {
    carry: (_, at) => route.positionAt(at),
  });
  return { ...timing, origin, stage: { ...stage, isSharp: Number.isInteger(cellSize) }, path, route };
}

export async function storyboardOfFitting(
  origin: PictureOrigin,
  options: PictureOptions,
): Promise<Storyboard> {
  if (!origin.scene.pattern.bounds) throw emptyPicture();
  const timing = timingOf(options);
  const stage = freeStage(origin.scene.rule, options);
  const shots = oneMove(["fit", "fit"], origin.scene.generation, timing, options);
  const clock = new Path(shots, timing.fps);
  const band = captionBand(options, stage);
  const clear = { ...stage, height: stage.height - band };
  const fitted = await fittingCameras(origin, (frame) => clock.generationAt(frame), timing, clear, options);
  const fit = (frame: number): Camera => panCamera(fitted(frame), 0, band / 2, stage.hex);
  return { ...timing, origin, stage, path: new Path(shots, timing.fps, { fit }) };
}

export async function storyboardOfZoomOut(
  origin: PictureOrigin,
  options: PictureOptions,
): Promise<Storyboard> {
  const { generation, rule } = origin.scene;
  const timing = timingOf(options);
  const stage = freeStage(rule, options);
  const area = await findArea(origin, options);
  const side = Math.min(2 ** log2(maxBig(area.width, area.height)), Number.MAX_SAFE_INTEGER);
  const last = Math.max(ZOOM_OUT_SPEED.leastLast, side / ZOOM_OUT_SPEED.crossingSeconds);
  const { step = ZOOM_OUT_SPEED.first / timing.fps, caption } = options;
  const speeds = {
    step,
    endStep: options.endStep ?? (options.step === undefined ? last / timing.fps : undefined),
    caption,
  };

  const [x, y] = toCellOf(options.zoomOut!, "the cell to zoom out from");
  const cellSize =
    typeof options.cellSize === "number" ? options.cellSize : shorterSide(stage) / CLOSE_UP_CELLS;
  const [opening, closing] = oneMove(
    [{ x, y, fx: 0.5, fy: 0.5, zoom: Math.log2(cellSize) }, "fit"],
    generation,
    timing,
    speeds,
  );
  const [grown] =
    typeof options.area === "object" ? [] : await boxesAt(origin, [closing.generation], options);
  const box = growBox(joinBoxes(area, grown ?? area), BigInt(options.margin ?? 0));
  const band = captionBand(options, stage);
  const camera = panCamera(
    cameraAround(box, { ...stage, height: stage.height - band }),
    0,
    band / 2,
    stage.hex,
  );
  return { ...timing, origin, stage, path: new Path([opening, { ...closing, camera }], timing.fps) };
}
