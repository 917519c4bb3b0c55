import type { Route } from "../analysis/follow/route.ts";
import type { Box } from "../base/box.ts";
import type { Integer } from "../base/numbers.ts";
import type { OptionTypes } from "../base/options.ts";
import type { Size } from "../raster/camera.ts";
import type { ColourBy } from "../raster/colours.ts";
import type { Scene } from "../scene/scene.ts";
import type { ThemeName } from "./themes.ts";

export const PICTURE_FORMATS = ["png", "svg", "gif", "mp4", "webm"] as const;
export type PictureFormat = (typeof PICTURE_FORMATS)[number];
export type VideoFormat = "mp4" | "webm";

export const isVideo = (format?: string): format is VideoFormat => format === "mp4" || format === "webm";
export const isFilm = (format?: string): boolean => format === "gif" || isVideo(format);

/** A cell, as `[x, y]` or `{ x, y }`. */
export type CellInput = readonly [Integer, Integer] | { readonly x: Integer; readonly y: Integer };

/** A moment that a film passes through. */
export interface ShotInput {
  /** The point in the middle of the picture. A cell's centre is half a cell past its coordinates. */
  readonly x: Integer;
  readonly y: Integer;
  /** Pixels a cell: any number above 0. */
  readonly zoom: number;
  /** By default, that of the shot before. */
  readonly generation?: Integer;
  /** How long the move to this shot takes: 3 by default. The first shot is held for this long: 0 by default. */
  readonly seconds?: number;
  /** It shows during the move to this shot. */
  readonly caption?: string;
}

/** With none of the options that change its look, a PNG is the plain one: 8-bit grey, one pixel a cell. */
export interface PictureOptions {
  /** "png" by default. MP4 and WebM need WebCodecs in a browser, and `ffmpeg` in Node. */
  readonly format?: PictureFormat;
  /** All the live cells (the default), all but the escaped ships, or a given box. */
  readonly area?: "pattern" | "core" | Box<Integer>;
  /** Exactly this many pixels, also as "1920x1080". The area is fitted at any scale, unless `cellSize` is given. */
  readonly size?: Size | string;
  /** Pixels a cell. "auto" suits the area, and is the default but for a PNG without a grid, where that is 1. */
  readonly cellSize?: number | "auto";
  /** The longest side in pixels. Cells shrink to fit, and below one pixel they are shaded by density. */
  readonly maxSize?: number;
  /** Cells added on every side. */
  readonly margin?: number;

  readonly grid?: boolean;
  /** "dark" by default. */
  readonly theme?: ThemeName;
  /** Dead cells are see-through. */
  readonly transparent?: boolean;
  /** Colours the live cells. `heatmap` colours the dead ones. */
  readonly colourBy?: ColourBy;
  readonly heatmap?: boolean;
  /** For a source whose own heat is off; 0.9 by default. */
  readonly heatDecay?: number;
  readonly caption?: string;
  /** Rings and names the objects that are too small to see, and adds a scale. For a still. */
  readonly markObjects?: boolean;
  /** Draws the way that the followed signal has come. */
  readonly route?: boolean;

  /** A film's length. By default a GIF has one period, or 100 frames of what does not repeat. */
  readonly frames?: number;
  /** A film's length, in place of `frames`. */
  readonly seconds?: number;
  readonly fps?: number;
  /** Generations a frame: 1 by default. It may be 0, or a fraction for slow motion. */
  readonly step?: Integer;
  /** The step by the last frame. The speed eases from one to the other on a logarithmic scale. */
  readonly endStep?: Integer;

  /** "stay" keeps the camera on the area even if that holds a ship, and "fit" keeps the whole area in view. */
  readonly camera?: "stay" | "fit";
  /** Any cell of a ship. The camera keeps that ship's signal in the middle. */
  readonly follow?: CellInput;
  /** The camera starts on this cell, and zooms out until the whole area shows. */
  readonly zoomOut?: CellInput;
  /** The camera, timing, labels and captions are those of the pattern's `[[ ]]` script. */
  readonly script?: boolean;
  /** The camera, timing and captions go through these. */
  readonly shots?: readonly ShotInput[];

  readonly signal?: AbortSignal;
  /** Called as a film is drawn, with a share from 0 to 1 and, once there is one, a guess at the seconds left. */
  readonly onProgress?: (share: number, secondsLeft: number | null) => void;
}

/** What the page and the command line may add. */
export interface PlanOptions extends PictureOptions {
  /** A film of a script begins at the pattern's start, and not at the board's generation. */
  readonly fromStart?: boolean;
  /** An earlier board, on which the ship to follow is looked for first. */
  readonly followFrom?: Scene;
  /** Gives the route of a signal that is being followed already, if there is one, in place of that of `follow`. */
  readonly routeTo?: (generation: bigint) => Promise<Route | null>;
}

// oxfmt-ignore
export const PICTURE_OPTIONS: OptionTypes<PictureOptions> = {
  format: "any", area: "any", size: "any", cellSize: "any", maxSize: "any", margin: "any",
  grid: "boolean", theme: "any", transparent: "boolean", colourBy: "any", heatmap: "boolean", heatDecay: "any", caption: "string",
  markObjects: "boolean", route: "boolean",
  frames: "any", seconds: "any", fps: "any", step: "any", endStep: "any",
  camera: "any", follow: "any", zoomOut: "any", script: "boolean", shots: "any",
  signal: "signal", onProgress: "function",
};
