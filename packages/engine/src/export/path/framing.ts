/** Looks ahead on a copy of the board, to find the cameras that keep a pattern in view. */
import { coreOf } from "../../analysis/index.ts";
import { growBox, joinBoxes, type Box } from "../../base/box.ts";
import { Slicer } from "../../base/slices.ts";
import { cameraOnBox, type Camera, type Screen } from "../../raster/camera.ts";
import type { PictureOptions } from "../options.ts";
import { withCopy, type PictureOrigin } from "../source.ts";
import { Path } from "./path.ts";
import type { Timing } from "./timing.ts";

/** A core takes far longer to find than a bounding box, so it is found less often. */
const MOST_SAMPLES = { pattern: 120, core: 16 };
/** The camera begins to make room this long before it is needed. */
const LOOK_AHEAD_SECONDS = 0.8;
/** The share of the screen that a fitted pattern takes. */
const FILLED = 0.9;
/** A small pattern is not enlarged past this many cells to the screen's shorter side. */
const FEWEST_CELLS = 30;
/** Boxes are averaged with this many binary places. */
const PLACES = 8n;

/** `count` frames, or all if there are fewer, spread evenly from the first to the last. */
export function spread(frames: number, count: number): number[] {
  const length = Math.min(frames, count);
  return Array.from({ length }, (_, i) => Math.round((i * (frames - 1)) / Math.max(1, length - 1)));
}

/** The box of the pattern, or of its core, at each of some rising generations. It is null while the board is empty. */
export function boxesAt(
  origin: PictureOrigin,
  generations: readonly bigint[],
  { area, signal }: Pick<PictureOptions, "area" | "signal">,
): Promise<(Box | null)[]> {
  return withCopy(origin, generations[0], async (copy) => {
    const slicer = new Slicer(signal);
    const boxes: (Box | null)[] = [];
    for (const generation of generations) {
      await copy.goTo(generation, { signal });
      boxes.push(area === "core" ? await coreOf(copy.scene, { signal }) : copy.bounds);
      await slicer.pause();
    }
    return boxes;
  });
}

const withAir = ({ width, height, hex }: Screen): Screen => ({
  width: width * FILLED,
  height: height * FILLED,
  hex,
});

const closestZoom = ({ width, height }: Screen): number => Math.log2(Math.min(width, height) / FEWEST_CELLS);

/** Frames a box with some air around it. */
export function cameraAround(box: Box, screen: Screen): Camera {
  const camera = cameraOnBox(box, withAir(screen));
  return { ...camera, zoom: Math.min(camera.zoom, closestZoom(screen)) };
}

function cameraAroundAverage(boxes: readonly Box[], screen: Screen): Camera {
  const average = (key: keyof Box): bigint =>
    (boxes.reduce((sum, box) => sum + box[key], 0n) << PLACES) / BigInt(boxes.length);
  const box = { x: average("x"), y: average("y"), width: average("width"), height: average("height") };
  const { x, y, zoom } = cameraOnBox(box, withAir(screen));
  const fractionOf = (value: bigint): number =>
    Number(BigInt.asUintN(Number(PLACES), value)) / 2 ** Number(PLACES);
  return {
    x: x >> PLACES,
    y: y >> PLACES,
    fx: fractionOf(x),
    fy: fractionOf(y),
    zoom: Math.min(zoom + Number(PLACES), closestZoom(screen)),
  };
}

/**
 * A camera for each frame that holds the whole pattern and never jerks. Each sampled box is joined to its neighbours,
 * and the joins are averaged over as many neighbours again. Every join in an average holds the box in its middle, so
 * the average does too.
 */
export async function fittingCameras(
  origin: PictureOrigin,
  generationAt: (frame: number) => bigint,
  { frames, fps }: Timing,
  screen: Screen,
  options: PictureOptions,
): Promise<(frame: number) => Camera> {
  const samples = spread(frames, MOST_SAMPLES[options.area === "core" ? "core" : "pattern"]);
  const found = await boxesAt(origin, samples.map(generationAt), options);
  const last = found.findLast(Boolean) ?? { x: 0n, y: 0n, width: 1n, height: 1n };
  const boxes = found.map((box) => growBox(box ?? last, BigInt(options.margin ?? 0)));
  const reach = Math.ceil((LOOK_AHEAD_SECONDS * fps * samples.length) / frames);
  const around = (all: readonly Box[], i: number): Box[] => all.slice(Math.max(0, i - reach), i + reach + 1);
  const joined = boxes.map((_, i) => around(boxes, i).reduce(joinBoxes));
  const shots = samples.map((frame, i) => ({
    camera: cameraAroundAverage(around(joined, i), screen),
    generation: 0n,
    seconds: frame - (samples[i - 1] ?? 0),
    linear: ["X", "Y", "ZOOM"] as const,
  }));
  const path = new Path(shots, 1);
  return (frame) => path.shotAt(frame).camera;
}
