/** Films in which the camera makes one move: it follows a signal, keeps the pattern in view, or zooms out. */
import { growBox, joinBoxes } from "../../base/box.ts";
import { cameraOnBox, log2, type Screen } from "../../raster/camera.ts";
import { toCellOf } from "../checks.ts";
import { isFilm, type PictureOptions, type PlanOptions } from "../options.ts";
import { followShip, type Followed } from "../path/followed.ts";
import { boxesAt, cameraAround, fittingCameras } from "../path/framing.ts";
import { Path } from "../path/path.ts";
import { oneMove, timingOf } from "../path/timing.ts";
import type { Origin } from "../source.ts";
import { freeStage, type Storyboard } from "../storyboard.ts";
import { findArea, ONE_FRAME } from "./area.ts";

/** Across the shorter side, a followed ship is shown with at least this many cells, and this many times its size. */
const FOLLOWED_VIEW = { cells: 48, ships: 3 };
/** A zoom out begins with this many cells across the shorter side. */
const CLOSE_UP_CELLS = 7;
/** Unless a step is given, it begins at this many generations a second, and ends with light crossing the area in this time. */
const ZOOM_OUT_SPEED = { first: 2, crossingSeconds: 2, leastLast: 30 };

const shorterSide = ({ width, height }: Screen): number => Math.min(width, height);

export function findFollowed(
  { scene }: Origin,
  { follow, followFrom, signal }: PlanOptions,
): Promise<Followed> {
  return followShip(
    followFrom ? [followFrom, scene] : [scene],
    toCellOf(follow!, "the ship to follow"),
    signal,
  );
}

/** Pixels a cell: as asked for, or to fit an area that was asked for, or to suit the ship. */
async function followingCellSize(
  origin: Origin,
  stage: Screen,
  { size }: Followed,
  options: PictureOptions,
): Promise<number> {
  const { cellSize, area, margin = 0 } = options;
  if (typeof cellSize === "number") return cellSize;
  if (area) return 2 ** cameraOnBox(growBox(await findArea(origin, options), BigInt(margin)), stage).zoom;
  const fitted =
    shorterSide(stage) / Math.max(FOLLOWED_VIEW.cells, FOLLOWED_VIEW.ships * size, size + 2 * margin);
  return Math.floor(fitted) || fitted;
}

export async function storyboardOfFollowing(origin: Origin, options: PlanOptions): Promise<Storyboard> {
  const { generation, rule } = origin.scene;
  const timing = isFilm(options.format) ? timingOf(options) : ONE_FRAME;
  const stage = freeStage(rule, options);
  const followed = await findFollowed(origin, options);
  const cellSize = await followingCellSize(origin, stage, followed, options);
  const camera = { ...followed.pointAt(generation), zoom: Math.log2(cellSize) };
  const path = new Path(oneMove([camera, camera], generation, timing, options), timing.fps, {
    carry: (_, at) => followed.pointAt(at),
  });
  return { ...timing, origin, stage: { ...stage, isSharp: Number.isInteger(cellSize) }, path, followed };
}

export async function storyboardOfFitting(origin: Origin, options: PictureOptions): Promise<Storyboard> {
  await findArea(origin, { area: typeof options.area === "object" ? options.area : "pattern" });
  const timing = timingOf(options);
  const stage = freeStage(origin.scene.rule, options);
  const shots = oneMove(["fit", "fit"], origin.scene.generation, timing, options);
  const clock = new Path(shots, timing.fps);
  const fit = await fittingCameras(origin, (frame) => clock.generationAt(frame), timing, stage, options);
  return { ...timing, origin, stage, path: new Path(shots, timing.fps, { fit }) };
}

export async function storyboardOfZoomOut(origin: Origin, options: PictureOptions): Promise<Storyboard> {
  const { generation, rule } = origin.scene;
  const timing = timingOf(options);
  const stage = freeStage(rule, options);
  const area = await findArea(origin, options);
  const side = Math.min(
    2 ** log2(area.width > area.height ? area.width : area.height),
    Number.MAX_SAFE_INTEGER,
  );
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
  const camera = cameraAround(growBox(joinBoxes(area, grown ?? area), BigInt(options.margin ?? 0)), stage);
  return { ...timing, origin, stage, path: new Path([opening, { ...closing, camera }], timing.fps) };
}
