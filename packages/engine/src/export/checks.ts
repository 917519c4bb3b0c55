/** All that can be refused about a picture before any work is done. */
import { FarlifeError } from "../base/errors.ts";
import { exactNumber, toCount, withinLimit, type Integer } from "../base/numbers.ts";
import { showValue } from "../base/text.ts";
import type { Cell } from "../pattern/pattern.ts";
import type { Size } from "../raster/camera.ts";
import { COLOUR_BY } from "../raster/colours.ts";
import {
  isFilm,
  isVideo,
  PICTURE_FORMATS,
  type CellInput,
  type PictureFormat,
  type PictureOptions,
  type ShotInput,
} from "./options.ts";
import { THEME_NAMES } from "./themes.ts";

export const MOST_GIF_FRAMES = 2000;
export const MOST_VIDEO_FRAMES = 108_000;
/** A GIF counts in hundredths of a second, and players slow down any frame shorter than two. */
export const MOST_FPS = { gif: 50, video: 120 };
/** The longest side of a picture at any scale, and of a video, and the most pixels in either. */
export const MOST_SIZE = { side: 16_384, videoSide: 8192, pixels: 2 ** 26 };
const MOST_GIF_PIXELS = 2 ** 31;
const MOST_CAPTION_LETTERS = 1000;
const MOST_CELL_SIZE = 2 ** 14;

const refuse = (message: string): FarlifeError => new FarlifeError("input", message);

function checkWhole(value: number | undefined, what: string, least: number, most: number): void {
  if (value === undefined || (Number.isInteger(value) && value >= least && value <= most)) return;
  throw refuse(`${what} must be a whole number from ${least} to ${most}, not ${showValue(value)}`);
}

function checkNumber(value: unknown, what: string, least: number, most: number): void {
  if (value === undefined || (typeof value === "number" && value >= least && value <= most)) return;
  throw refuse(`${what} must be a number from ${least} to ${most}, not ${showValue(value)}`);
}

function checkChoice(value: unknown, what: string, choices: readonly string[]): void {
  if (value === undefined || choices.includes(value as string)) return;
  throw refuse(`${what} must be one of ${choices.join(", ")}, not ${showValue(value)}`);
}

function checkCaption(caption: unknown): void {
  if (caption === undefined || (typeof caption === "string" && caption.length <= MOST_CAPTION_LETTERS))
    return;
  throw refuse(
    `a caption must be text of at most ${MOST_CAPTION_LETTERS} letters, not ${showValue(caption)}`,
  );
}

function checkStep(step: Integer | undefined, what: string): void {
  if (typeof step === "bigint") toCount(step, what);
  else checkNumber(step, what, 0, Number.MAX_SAFE_INTEGER);
}

export function toSize(size: Size | string): Size {
  const match = typeof size === "string" ? /^\s*(\d+)\s*[x×X*,]\s*(\d+)\s*$/.exec(size) : null;
  const { width, height } = match
    ? { width: Number(match[1]), height: Number(match[2]) }
    : (Object(size) as Size);
  if ([width, height].every((side) => Number.isInteger(side) && side > 0)) return { width, height };
  throw refuse(`the size must be a width and a height in pixels, such as 1920x1080, not ${showValue(size)}`);
}

export function toCellOf(cell: CellInput, what: string): Cell {
  const [x, y] = Array.isArray(cell) ? cell : [Object(cell).x, Object(cell).y];
  return [withinLimit(x, `the x of ${what}`), withinLimit(y, `the y of ${what}`)];
}

/** The limit that a picture at any scale is over, in words that follow "over the limit of". */
export function sizeLimitPassed({ width, height }: Size, format?: PictureFormat): string | null {
  const side = isVideo(format) ? MOST_SIZE.videoSide : MOST_SIZE.side;
  if (Math.max(width, height) > side) return `${exactNumber(side)} pixels a side`;
  return width * height > MOST_SIZE.pixels ? "2^26 pixels" : null;
}

/** The limit that all the frames of a GIF together are over, in the same words. */
export const gifLimitPassed = ({ width, height }: Size, frames: number): string | null =>
  width * height * frames > MOST_GIF_PIXELS ? `2^31 pixels over a GIF's ${frames} frames` : null;

export const mostFrames = (format?: PictureFormat): number =>
  isVideo(format) ? MOST_VIDEO_FRAMES : MOST_GIF_FRAMES;

export function checkLength(frames: number, format?: PictureFormat): void {
  if (frames <= mostFrames(format)) return;
  const limit = `${exactNumber(mostFrames(format))} for ${isVideo(format) ? "a video" : "a GIF"}`;
  const cure = isVideo(format)
    ? "shorten it, or lower its frame rate"
    : "shorten it, or make it an MP4 or WebM";
  throw new FarlifeError(
    "limit",
    `the film would have ${exactNumber(frames)} frames, over the limit of ${limit}; ${cure}`,
  );
}

function checkSize({ size, format, frames }: PictureOptions): void {
  if (size === undefined) return;
  const pixels = toSize(size);
  const limit =
    sizeLimitPassed(pixels, format) ?? (format === "gif" ? gifLimitPassed(pixels, frames ?? 1) : null);
  if (limit)
    throw new FarlifeError(
      "limit",
      `the size ${pixels.width} x ${pixels.height} is over the limit of ${limit}`,
    );
}

function checkShots(shots: readonly ShotInput[] | undefined): void {
  if (shots === undefined) return;
  if (!Array.isArray(shots) || shots.length === 0)
    throw refuse("the shots must be an array of at least one shot");
  let generation = 0n;
  for (const shot of shots.map((one) => Object(one) as ShotInput)) {
    for (const value of [shot.x, shot.y])
      withinLimit(typeof value === "number" ? Math.floor(value) : value, "a shot's x or y");
    checkNumber(shot.zoom ?? null, "a shot's zoom", Number.MIN_VALUE, MOST_CELL_SIZE);
    checkNumber(shot.seconds, "a shot's seconds", 0, MOST_VIDEO_FRAMES);
    checkCaption(shot.caption);
    const next = toCount(shot.generation ?? generation, "a shot's generation");
    if (next < generation) throw refuse(`a film cannot go back from generation ${generation} to ${next}`);
    generation = next;
  }
}

type Key = keyof PictureOptions;

/** What each option that can clash is called in a message. */
const NAMES = {
  frames: "a number of frames",
  seconds: "a length in seconds",
  fps: "a frame rate",
  step: "a step",
  endStep: "an end step",
  camera: "a choice of camera",
  follow: "a ship to follow",
  zoomOut: "a zoom out",
  script: "the pattern's script",
  shots: "a list of shots",
  size: "an exact size",
  maxSize: "a maximum size",
} satisfies Partial<Record<Key, string>>;

const ONLY_FOR_FILMS = ["frames", "seconds", "fps", "step", "endStep", "camera", "zoomOut", "shots"] as const;
/** At most one of each group can be given. */
const RIVALS = [
  ["frames", "seconds"],
  ["size", "maxSize"],
  ["camera", "zoomOut", "script", "shots"],
  ["camera", "zoomOut", "follow"],
  ["step", "script", "shots"],
  ["endStep", "script", "shots"],
] as const;

function checkClashes(options: PictureOptions): void {
  const { format } = options;
  const isGiven = (key: Key): boolean => options[key] !== undefined && options[key] !== false;
  const forFilms = ONLY_FOR_FILMS.find(isGiven);
  if (forFilms && !isFilm(format)) throw refuse(`${NAMES[forFilms]} needs a film: a GIF, an MP4 or a WebM`);
  for (const group of RIVALS) {
    const [first, second] = group.filter(isGiven);
    if (second) throw refuse(`${NAMES[first]} and ${NAMES[second]} cannot both be used`);
  }
  if (options.camera === "fit" && typeof options.area === "object")
    throw refuse("a camera can keep the pattern or its core in view, but a box needs one that stays");
  if (options.route && !options.follow) throw refuse("a route needs a ship to follow");
  if (options.markObjects && isFilm(format))
    throw refuse("objects can be marked in a PNG or an SVG, but not in a film");
  if (options.transparent && isVideo(format)) throw refuse("a video cannot be transparent, but a GIF can");
  if (options.endStep !== undefined && [options.step, options.endStep].some((step) => Number(step) === 0))
    throw refuse("a speed cannot ease from or to a step of 0");
}

export function checkPictureOptions(options: PictureOptions): void {
  const { area, format } = options;
  checkChoice(format, "the picture's format", PICTURE_FORMATS);
  checkChoice(options.theme, "the theme", THEME_NAMES);
  checkChoice(options.colourBy, "what to colour by", COLOUR_BY);
  checkChoice(options.camera, "the camera", ["stay", "fit"]);
  if (typeof area !== "object" || area === null) checkChoice(area, "the area", ["pattern", "core"]);
  else if (!(area.width > 0 && area.height > 0)) throw refuse("the area holds no cells");
  if (options.cellSize !== "auto") checkWhole(options.cellSize, "the cell size", 1, MOST_CELL_SIZE);
  checkWhole(options.margin, "the margin", 0, 2 ** 28);
  checkWhole(options.maxSize, "the maximum size", 1, 2 ** 28);
  checkWhole(options.frames, "the number of frames", 1, mostFrames(format));
  checkNumber(options.fps, "the frame rate", 0.1, format === "gif" ? MOST_FPS.gif : MOST_FPS.video);
  checkNumber(options.seconds, "the length in seconds", 0.01, 10 * MOST_VIDEO_FRAMES);
  checkStep(options.step, "the step");
  checkStep(options.endStep, "the end step");
  checkCaption(options.caption);
  if (options.follow !== undefined) toCellOf(options.follow, "the ship to follow");
  if (options.zoomOut !== undefined) toCellOf(options.zoomOut, "the cell to zoom out from");
  checkShots(options.shots);
  checkClashes(options);
  checkSize(options);
  if (options.seconds !== undefined) checkLength(Math.round(options.seconds * usualFps(options)), format);
}

/** A GIF of a loop has a rate of its own, unless its length is given in seconds. */
export const usualFps = ({ fps, format }: PictureOptions): number => fps ?? (format === "gif" ? 20 : 30);
