/** A storyboard says what a picture or a film shows. The renderer and the encoders need nothing else. */
import type { Route } from "../analysis/follow/route.ts";
import type { Box } from "../base/box.ts";
import type { ViewerScript } from "../formats/script/viewer-script.ts";
import { cameraOnBox, panCamera, type Camera, type Screen, type Size } from "../raster/camera.ts";
import type { Rule } from "../rule/rule.ts";
import { toSize } from "./checks.ts";
import { layOutCaption } from "./draw/marks.ts";
import { isPlain, layOut, type Layout } from "./layout.ts";
import { isVideo, type PictureOptions } from "./options.ts";
import type { Path } from "./path/path.ts";
import type { Timing } from "./path/timing.ts";
import type { PictureOrigin } from "./source.ts";

/** The screen that shots are drawn on. */
export interface Stage extends Screen {
  /** Given for a picture in whole pixels, in place of one that is averaged at any scale. */
  readonly layout?: Layout;
  /** The camera keeps to whole pixels, so that cells of a whole size have sharp edges. */
  readonly isSharp?: boolean;
}

export interface Storyboard extends Timing {
  readonly origin: PictureOrigin;
  readonly stage: Stage;
  readonly path: Path;
  /** The frame of the path that the film begins with. */
  readonly firstFrame?: number;
  /** Whether the film ends where it began. */
  readonly loops?: boolean;
  /** A still shows, and reopens as, only these cells. Without it, those are all that the camera sees. */
  readonly area?: Box;
  /** The route of the signal that the camera follows. */
  readonly route?: Route;
  readonly script?: ViewerScript;
  /** How many times larger the stage is than the viewer that the script was written for. */
  readonly enlargement?: number;
  readonly warnings?: readonly string[];
}

interface Framed {
  readonly stage: Stage;
  readonly camera: Camera;
}

const USUAL_SIZE = { width: 1280, height: 720 };
const USUAL_GIF_SIZE = { width: 640, height: 360 };
/** Where objects are marked, the area takes only this share of the picture, to leave room for rings and names. */
const MARKED_SHARE = 0.8;
/** Further out, a lone cell is a speck of a pixel or two, which needs room if it lies on the edge of the area. */
const FAR_OUT = { zoom: -2, sparePixels: 3 };
/** A picture with a caption is at least this wide, and about this many times as high as its cells. */
const LEAST_CAPTION_WIDTH = 320;
const CAPTIONED_HEIGHT = 1.15;

/** Video encoders want sides that are even. */
const sideFor = (pixels: number, { format }: PictureOptions): number =>
  isVideo(format) ? Math.max(2, 2 * Math.round(pixels / 2)) : Math.max(1, Math.round(pixels));

/** The stage for a camera that is not tied to a box. `wanted` is its size if the options give none. */
export function freeStage(rule: Rule, options: PictureOptions, wanted?: Size): Stage {
  const hex = rule.grid === "hexagonal";
  if (options.size) return { ...toSize(options.size), hex };
  const { width, height } = wanted ?? (options.format === "gif" ? USUAL_GIF_SIZE : USUAL_SIZE);
  const shrink = Math.min(1, (options.maxSize ?? Infinity) / Math.max(width, height));
  return { width: sideFor(width * shrink, options), height: sideFor(height * shrink, options), hex };
}

/** The pixels at the foot that a caption would cover, up to half of the picture. */
export const captionBand = ({ caption }: PictureOptions, screen: Size): number =>
  caption ? Math.min(screen.height / 2, layOutCaption(caption, screen).band) : 0;

/** The box is fitted above any caption. */
function fittedStage(box: Box, rule: Rule, options: PictureOptions): Framed {
  const { cellSize, markObjects } = options;
  const hasCellSize = typeof cellSize === "number";
  const stage = { ...freeStage(rule, options), isSharp: hasCellSize };
  const share = markObjects ? MARKED_SHARE : 1;
  const band = captionBand(options, stage);
  const fit = (spare: number): Camera =>
    cameraOnBox(box, {
      ...stage,
      width: Math.max(1, stage.width * share - spare),
      height: Math.max(1, (stage.height - band) * share - spare),
    });
  const fitted = fit(0).zoom < FAR_OUT.zoom ? fit(FAR_OUT.sparePixels) : fit(0);
  const camera = hasCellSize ? { ...fitted, zoom: Math.log2(cellSize) } : fitted;
  return { stage, camera: panCamera(camera, 0, band / 2, stage.hex) };
}

/** A side may be too long even for a number. Such a picture is measured, and then refused. */
const pixelsOf = (side: bigint): number => Math.min(Number(side), 2 ** 900);

/** The picture is as large as the box's cells make it, and a caption adds to that. */
function stageOfLayout(box: Box, rule: Rule, options: PictureOptions): Framed {
  const { format = "png", caption, colourBy, maxSize = Infinity } = options;
  const hasWholePixels = (format === "png" || format === "gif") && !caption && !colourBy;
  const hex = rule.grid === "hexagonal" && !(hasWholePixels && isPlain(layOut(box, options), options));
  const layout = layOut(box, options, hex);
  const cells = { width: pixelsOf(layout.width), height: pixelsOf(layout.height), hex };
  const width = Math.max(cells.width, caption ? Math.min(LEAST_CAPTION_WIDTH, maxSize) : 0);
  const band = caption ? layOutCaption(caption, { width, height: cells.height * CAPTIONED_HEIGHT }).band : 0;
  const height = Math.min(cells.height + band, maxSize);
  const fitted = cameraOnBox(box, cells);
  const camera =
    hex && !hasWholePixels ? fitted : { ...fitted, zoom: Math.log2(layout.cellSize) - layout.scale };
  return {
    stage: {
      width: sideFor(width, options),
      height: sideFor(height, options),
      hex,
      isSharp: layout.scale === 0,
      layout: hasWholePixels ? layout : undefined,
    },
    camera: panCamera(camera, 0, (height - cells.height) / 2, hex),
  };
}

/** The stage and the camera for a picture of a box. */
export function stageAround(box: Box, rule: Rule, options: PictureOptions): Framed {
  const { format, size, cellSize, maxSize, markObjects } = options;
  const isSizedByCells =
    !size && !markObjects && (!isVideo(format) || typeof cellSize === "number" || !!maxSize);
  return isSizedByCells ? stageOfLayout(box, rule, options) : fittedStage(box, rule, options);
}
