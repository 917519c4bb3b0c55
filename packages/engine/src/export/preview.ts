/** A storyboard made smaller, to look at and not to keep. */
import { overlapOfBoxes, type Box } from "../base/box.ts";
import type { Pattern } from "../pattern/pattern.ts";
import { cameraOnBox } from "../raster/camera.ts";
import { hasGrid, layOut, layOutAt, type Layout } from "./layout.ts";
import type { PictureOptions } from "./options.ts";
import { Path } from "./path/path.ts";
import type { Storyboard } from "./storyboard.ts";

/** The largest cell in a preview of a part of a picture. */
const DETAIL_CELL = 16;

/** As much of a picture as fits in `side` pixels: its middle or, if that is empty, its first cells. */
function detailOf({ box, cellSize, hexagons }: Layout, pattern: Pattern, side: number): Layout {
  const size = Math.min(cellSize, DETAIL_CELL);
  const cells = BigInt(Math.max(1, Math.floor(side / size / (hexagons ? 1.5 : 1))));
  const around = (x: bigint, y: bigint): Box =>
    overlapOfBoxes(box, { x: x - cells / 2n, y: y - cells / 2n, width: cells, height: cells })!;
  const middle = around(box.x + box.width / 2n, box.y + box.height / 2n);
  const [first] = pattern.crop(middle).bounds ? [] : pattern.crop(box).cells();
  return layOutAt(first ? around(first[0], first[1]) : middle, 0, size, hexagons !== null);
}

/** All the frames of a picture in whole pixels, with no side over `side`. If that would lose its grid, a part of it. */
export function smallerLayout(
  storyboard: Storyboard,
  options: PictureOptions,
  side: number,
): Storyboard & { isDetail: boolean } {
  const { stage, path, origin } = storyboard;
  const full = stage.layout!;
  const whole = layOut(full.box, { ...options, maxSize: Math.min(side, options.maxSize ?? side) }, stage.hex);
  const isDetail = hasGrid(full, options) && !hasGrid(whole, options);
  const layout = isDetail ? detailOf(full, origin.scene.pattern, side) : whole;
  const smaller = { ...stage, layout, width: Number(layout.width), height: Number(layout.height) };
  if (!isDetail) return { ...storyboard, stage: smaller, isDetail };
  const camera = cameraOnBox(layout.box, smaller);
  const resting = new Path([{ camera, generation: path.generationAt(0), seconds: 0 }], 1);
  return { ...storyboard, stage: smaller, path: resting, frames: 1, isDetail };
}

/** The frame at `share` of the way through, as a still with no side over `side`. */
export function smallerFrame(storyboard: Storyboard, share: number, side: number): Storyboard {
  const { stage, path, frames, firstFrame = 0, enlargement = 1 } = storyboard;
  const shrink = Math.min(1, side / Math.max(stage.width, stage.height));
  const width = Math.max(1, Math.round(stage.width * shrink));
  const height = Math.max(1, Math.round(stage.height * shrink));
  const shot = path.shotAt(firstFrame + Math.round(share * (frames - 1)));
  const camera = { ...shot.camera, zoom: shot.camera.zoom + Math.log2(shrink) };
  return {
    ...storyboard,
    stage: { width, height, hex: stage.hex, isSharp: stage.isSharp && shrink === 1 },
    path: new Path([{ ...shot, camera, caption: shot.caption?.text, seconds: 0 }], 1),
    firstFrame: 0,
    frames: 1,
    enlargement: enlargement * shrink,
  };
}
