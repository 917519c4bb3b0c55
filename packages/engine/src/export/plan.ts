import { coreOf } from "../analysis/index.ts";
import { growBox, overlapOfBoxes, toBox, type Box } from "../base/box.ts";
import { checkOptions } from "../base/options.ts";
import type { Pattern } from "../pattern/pattern.ts";
import { toScene, type Scene, type SceneInput } from "../scene/scene.ts";
import { isPlain, layOut, layOutAt, LEAST_GRID_CELL, type Layout } from "./layout.ts";
import { emptyPicture, MOST_PIXELS, pictureTooLarge } from "../raster/limits.ts";
import { planFilm } from "./loop.ts";
import { checkPictureOptions, PICTURE_OPTIONS, type PictureOptions, type PictureSource } from "./options.ts";

/** The largest cell in a preview of a part of a picture. */
const DETAIL_CELL = 16;
const LONGEST_GIF_SIDE = 65_535n;
const MOST_GIF_PIXELS = 2n ** 31n;

export interface Picture {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly width: number;
  readonly height: number;
  readonly warnings: string[];
}

/** A picture that has been measured but not yet drawn. */
export interface PicturePlan {
  readonly layout: Layout;
  readonly frames: number;
  /** Whether a GIF ends where it began. */
  readonly loops: boolean;
  /** Whether `render` will refuse. A `maxSize` is the cure. */
  readonly isTooLarge: boolean;
  render(): Promise<Picture>;
  /** The picture with no side over `side`, to look at and not to keep. If that would lose its grid, a part of it. */
  preview(side: number): Promise<Picture & { readonly isDetail: boolean }>;
}

/** The limit that a picture is over, if any. */
function limitPassed({ width, height }: Layout, gifFrames?: number): string | null {
  if (width * height > BigInt(MOST_PIXELS)) return "2^28 pixels";
  if (gifFrames === undefined) return null;
  if (width > LONGEST_GIF_SIDE || height > LONGEST_GIF_SIDE) return "65,535 pixels a side for a GIF";
  return width * height * BigInt(gifFrames) > MOST_GIF_PIXELS
    ? `2^31 pixels over a GIF's ${gifFrames} frames`
    : null;
}

/** As much of a picture as fits in `side` pixels: its middle or, if that is empty, its first cells. */
function detailOf({ box, cellSize, hexagons }: Layout, pattern: Pattern, side: number): Layout {
  const size = Math.min(cellSize, DETAIL_CELL);
  const cells = BigInt(Math.max(1, Math.floor(side / size / (hexagons ? 1.5 : 1))));
  const around = (x: bigint, y: bigint): Box =>
    overlapOfBoxes(box, { x: x - cells / 2n, y: y - cells / 2n, width: cells, height: cells })!;
  const middle = around(box.x + box.width / 2n, box.y + box.height / 2n);
  const [first] = pattern.crop(middle).bounds ? [] : pattern.cells();
  return layOutAt(first ? around(first[0], first[1]) : middle, 0, size, hexagons !== null);
}

async function findArea(scene: Scene, { area, signal }: PictureOptions): Promise<Box | null> {
  if (typeof area === "object") return toBox(area);
  return area === "core" ? coreOf(scene, { signal }) : scene.pattern.bounds;
}

export async function planPicture(source: PictureSource, options: PictureOptions = {}): Promise<PicturePlan> {
  checkPictureOptions(options);
  const board = toScene(source.scene);
  const area = await findArea(board, options);
  if (!area) throw emptyPicture();
  const scene = { ...board, pattern: board.pattern.crop(area) };
  const window = typeof options.area === "object" ? area : undefined;
  const film =
    options.format === "gif"
      ? await planFilm(board, scene, window, { ...options, maxMemoryMiB: source.maxMemoryMiB })
      : null;
  const box = film?.box ?? growBox(area, BigInt(options.margin ?? 0));
  const isHexagonal = board.rule.grid === "hexagonal" && !isPlain(layOut(box, options), options);
  const layout = layOut(box, options, isHexagonal);
  const hasGrid = ({ cellSize }: Layout): boolean => !!options.grid && cellSize >= LEAST_GRID_CELL;

  const warnings: string[] = [];
  if (options.grid && !hasGrid(layout)) {
    warnings.push(`the grid was left out: it needs cells of at least ${LEAST_GRID_CELL} pixels`);
  }
  if (film && !film.cycle && options.frames === undefined) {
    warnings.push(`no period was found, so the GIF shows ${film.frames} generations and then starts again`);
  }

  async function draw(chosen: Layout, isPreview: boolean): Promise<Picture> {
    const limit = limitPassed(chosen, film?.frames);
    if (limit) throw pictureTooLarge(chosen.width, chosen.height, limit);
    const drawn = film
      ? await (await import("./gif.ts")).drawGif(source, film, chosen, options)
      : await (await import("./still.ts")).drawStill(source, scene, chosen, { ...options, isPreview });
    const [width, height] = [Number(chosen.width), Number(chosen.height)];
    return { bytes: drawn.bytes, width, height, warnings: [...warnings, ...drawn.warnings] };
  }

  return {
    layout,
    frames: film?.frames ?? 1,
    loops: film?.cycle ? film.frames % film.cycle.period === 0 : false,
    isTooLarge: limitPassed(layout, film?.frames) !== null,
    render: () => draw(layout, false),
    async preview(side) {
      const whole = layOut(
        box,
        { ...options, maxSize: Math.min(side, options.maxSize ?? side) },
        isHexagonal,
      );
      const isDetail = hasGrid(layout) && !hasGrid(whole);
      return { ...(await draw(isDetail ? detailOf(layout, scene.pattern, side) : whole, true)), isDetail };
    },
  };
}

/** A PNG or an animated GIF of a board. A PNG reopens as the cells of its area, whatever its look. */
export async function renderPicture(
  source: PictureSource | SceneInput,
  options: PictureOptions = {},
): Promise<Picture> {
  options = checkOptions(options, PICTURE_OPTIONS, "renderPicture");
  const hasScene = "scene" in Object(source);
  return (await planPicture((hasScene ? source : { scene: source }) as PictureSource, options)).render();
}
