/**
 * The one way to a picture or a film, for the page, the command line and the library.
 *
 *   options -> storyboards/ -> a path of shots -> draw/renderer.ts -> frames -> encode/ -> bytes
 */
import { joinBytes } from "../base/byte-stream.ts";
import { checkCall } from "../base/options.ts";
import { MOST_PIXELS, NO_HEAT, pictureTooLarge } from "../raster/limits.ts";
import type { SceneInput } from "../scene/scene.ts";
import { Universe } from "../universe/universe.ts";
import { checkPictureOptions, gifLimitPassed, sizeLimitPassed } from "./checks.ts";
import { loadLettering } from "./draw/lettering.ts";
import { Renderer } from "./draw/renderer.ts";
import { videoEncoder } from "./encode/video.ts";
import { framesOf } from "./film.ts";
import { LEAST_GRID_CELL } from "./layout.ts";
import { isFilm, isVideo, PICTURE_OPTIONS, type PictureOptions, type PlanOptions } from "./options.ts";
import { smallerFrame, smallerLayout } from "./preview.ts";
import { originOfPicture, type PictureOrigin, type PictureSource } from "./source.ts";
import type { Storyboard } from "./storyboard.ts";
import { storyboardOfArea } from "./storyboards/area.ts";
import { storyboardOfScript, storyboardOfShots } from "./storyboards/key-shots.ts";
import { storyboardOfFitting, storyboardOfFollowing, storyboardOfZoomOut } from "./storyboards/moves.ts";

const LONGEST_GIF_SIDE = 65_535;

export interface Picture {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly width: number;
  readonly height: number;
  readonly warnings: string[];
}

export interface PreviewPicture extends Picture {
  /** It moves only for a GIF in whole pixels. */
  readonly format: "png" | "gif";
  /** It shows only a part of the picture, close up. */
  readonly isDetail: boolean;
}

/** A picture that has been measured but not yet drawn. */
export interface PicturePlan {
  readonly storyboard: Storyboard;
  /** In pixels. */
  readonly width: bigint;
  readonly height: bigint;
  /** Whether it will be refused. A size is the cure. */
  readonly isTooLarge: boolean;
  /** Draws the file, and gives its pieces as they are made. It adds to `warnings`. */
  write(warnings: Set<string>): AsyncIterable<Uint8Array<ArrayBuffer>>;
  render(): Promise<Picture>;
  /** A likeness with no side over `side`. Of most films it is one frame, `share` of the way through. */
  preview(side: number, share?: number, signal?: AbortSignal): Promise<PreviewPicture>;
}

function storyboardOf(origin: PictureOrigin, options: PlanOptions): Promise<Storyboard> {
  if (options.script) return storyboardOfScript(origin, options);
  if (options.shots) return storyboardOfShots(origin, options);
  if (options.follow) return storyboardOfFollowing(origin, options);
  if (options.zoomOut) return storyboardOfZoomOut(origin, options);
  return options.camera === "fit" ? storyboardOfFitting(origin, options) : storyboardOfArea(origin, options);
}

/** The limit that a picture is over, if any. */
function limitPassed({ stage, frames }: Storyboard, { format }: PictureOptions): string | null {
  const { width, height, layout } = stage;
  const overSize = layout
    ? width * height > MOST_PIXELS
      ? "2^28 pixels"
      : null
    : sizeLimitPassed(stage, format);
  if (overSize || format !== "gif") return overSize;
  return Math.max(width, height) > LONGEST_GIF_SIDE
    ? "65,535 pixels a side for a GIF"
    : gifLimitPassed(stage, frames);
}

function warningsOf(
  source: PictureSource,
  { path, frames, firstFrame = 0, stage, warnings = [] }: Storyboard,
  options: PictureOptions,
): string[] {
  const closest = Math.max(...[0, frames - 1].map((frame) => path.shotAt(firstFrame + frame).camera.zoom));
  const lacksGrid =
    options.grid && !options.script && !options.shots && 2 ** closest < LEAST_GRID_CELL - 1e-6;
  const lacksPast = options.heatmap && !isFilm(options.format) && !(source instanceof Universe);
  const isOdd = options.format === "mp4" && (stage.width % 2 === 1 || stage.height % 2 === 1);
  return [
    lacksGrid && `the grid was left out: it needs cells of at least ${LEAST_GRID_CELL} pixels`,
    lacksPast && NO_HEAT,
    isOdd && "some players open an MP4 only if its width and height are even",
    ...warnings,
  ].filter((warning) => typeof warning === "string");
}

/** A letter that cannot be drawn is refused before the first frame, and not when its turn comes. */
async function checkLetters(
  { script }: Storyboard,
  { format, caption, shots = [] }: PictureOptions,
): Promise<void> {
  const captions = [...shots, ...(script?.waypoints ?? [])].map((shot) => shot.caption);
  const texts = [caption, ...captions, ...(script?.annotations ?? []).map(({ text }) => text)].filter(
    Boolean,
  );
  if (format !== "svg" && texts.length > 0)
    texts.forEach((await loadLettering()).check as (text?: string) => void);
}

async function* writePicture(
  source: PictureSource,
  storyboard: Storyboard,
  options: PictureOptions & { readonly isPreview: boolean },
  warnings: Set<string>,
): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  const { stage, frames, fps } = storyboard;
  const { format } = options;
  const renderer = new Renderer(storyboard, options, warnings);
  try {
    if (isFilm(format)) {
      const encode = isVideo(format)
        ? await videoEncoder(format, stage)
        : (await import("./encode/gif.ts")).encodeGif;
      yield* encode(framesOf(storyboard, renderer, options), {
        width: stage.width,
        height: stage.height,
        frames,
        fps,
      });
    } else yield await (await import("./still.ts")).drawStill(source, storyboard, renderer, options);
  } finally {
    renderer.dispose();
  }
}

async function collect(write: PicturePlan["write"], { stage }: Storyboard): Promise<Picture> {
  const warnings = new Set<string>();
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  for await (const piece of write(warnings)) pieces.push(piece);
  const bytes = pieces.length === 1 ? pieces[0] : joinBytes(pieces);
  return { bytes, width: stage.width, height: stage.height, warnings: [...warnings] };
}

export async function planPicture(source: PictureSource, given: PlanOptions = {}): Promise<PicturePlan> {
  checkPictureOptions(given);
  const options = {
    ...given,
    heatDecay: (source instanceof Universe && source.heatDecay) || given.heatDecay,
  };
  const storyboard = await storyboardOf(originOfPicture(source), options);
  await checkLetters(storyboard, options);
  const { layout } = storyboard.stage;
  const width = layout?.width ?? BigInt(storyboard.stage.width);
  const height = layout?.height ?? BigInt(storyboard.stage.height);
  const limit = limitPassed(storyboard, options);

  function writer(shown: Storyboard, how: PictureOptions, isPreview: boolean): PicturePlan["write"] {
    return (warnings) => {
      if (limit && !isPreview) throw pictureTooLarge(width, height, limit);
      for (const warning of warningsOf(source, storyboard, options)) warnings.add(warning);
      return writePicture(source, shown, { ...how, isPreview }, warnings);
    };
  }

  const write = writer(storyboard, options, false);
  return {
    storyboard,
    width,
    height,
    isTooLarge: limit !== null,
    write,
    render: () => collect(write, storyboard),
    async preview(side, share = 0, signal = options.signal) {
      const shown = layout
        ? smallerLayout(storyboard, options, side)
        : { ...smallerFrame(storyboard, share, side), isDetail: false };
      const format = layout && options.format === "gif" ? "gif" : "png";
      const picture = await collect(
        writer(shown, { ...options, format, signal, onProgress: undefined }, true),
        shown,
      );
      return { ...picture, format, isDetail: shown.isDetail };
    },
  };
}

/** A picture or a film of a board. A PNG reopens as the cells of its area, whatever its look. */
export async function renderPicture(
  source: PictureSource | SceneInput,
  options: PictureOptions = {},
): Promise<Picture> {
  const given = Object.entries(checkCall(arguments, options, PICTURE_OPTIONS, "renderPicture")).filter(
    ([, value]) => value !== null,
  );
  const hasScene = "scene" in Object(source);
  return (
    await planPicture((hasScene ? source : { scene: source }) as PictureSource, Object.fromEntries(given))
  ).render();
}
