import {
  COLOUR_BY,
  densityColour,
  heatColour,
  TINT_COUNT,
  tintColour,
  tintStrength,
  type ColourBy,
  type Rgb,
  type Look,
} from "@farlife/engine";
import type { Container, Renderer } from "pixi.js";
import { clamp, toScreen, type View } from "../common/camera.ts";
import type { Picture } from "../common/messages.ts";

/** The grid fades in as cells grow from the first size to the second, in CSS pixels. */
const GRID_FADE = [4, 12];
/** A stale picture is stretched by this many octaves at most. */
const MAX_STRETCH = 16;

/** Where things go on the canvas, in device pixels. */
export interface Layout {
  readonly size: number[];
  readonly hex: boolean;
  /** The worker's latest picture, moved and scaled to where the camera now is; null if it is of no use there. */
  readonly picture: Picture | null;
  readonly pictureOrigin: number[];
  readonly texelSide: number;
  /** The corner of some cell. */
  readonly gridOrigin: number[];
  readonly cellSide: number;
  readonly gridStrength: number;
}

/** A way of drawing the board. */
export interface Brush {
  readonly inSoftware: boolean;
  /** The longest side of a picture that it can take. */
  readonly maxSide: number;
  setColours(look: Look, accent: Rgb): void;
  /** Below full `opacity`, the last drawing shows through. */
  draw(layout: Layout, opacity: number): void;
}

/** The board's canvas: a brush for it, and the Pixi that sizes it and hears its pointer. */
export interface Surface extends Brush {
  readonly renderer: Renderer;
  /** What Pixi's pointer events are sent to. */
  readonly stage: Container;
}

export function layOut(view: View, latest: Picture | null, density: number, grid: boolean): Layout {
  const { x, y, zoom } = view.camera;
  const devicePoint = (cellX: bigint, cellY: bigint): number[] => {
    const point = toScreen(view, cellX, cellY);
    return [point.x * density, point.y * density];
  };
  const picture = latest && Math.abs(zoom + latest.window.scale) <= MAX_STRETCH ? latest : null;
  return {
    size: [view.width * density, view.height * density],
    hex: view.hex ?? false,
    picture,
    pictureOrigin: picture ? devicePoint(picture.window.x, picture.window.y) : [0, 0],
    texelSide: picture ? 2 ** (zoom + picture.window.scale) * density : 1,
    gridOrigin: devicePoint(x, y),
    cellSide: Math.max(1, 2 ** zoom * density),
    gridStrength: grid ? clamp((2 ** zoom - GRID_FADE[0]) / (GRID_FADE[1] - GRID_FADE[0]), 0, 1) : 0,
  };
}

/** The palette's rows, each of 256 colours. The shader has the same order. */
export const PALETTE_ROWS = ["density", "heat", "state", ...COLOUR_BY] as const;

/** RGBA bytes, row by row. The alpha of a density is how strongly a tint is shown at that density. */
export function paletteOf(look: Look): Uint8Array {
  // A tint that has yet to be worked out is past the last one.
  const tintOf = (by: ColourBy, tint: number): Rgb =>
    tint > 0 && tint <= TINT_COUNT[by] ? tintColour(by, tint, look.isDark) : densityColour(look, 1);
  const rows = [
    (density: number) => [...densityColour(look, density), 255 * tintStrength(density)],
    (heat: number) => [...heatColour(look, heat), 255],
    (state: number) => [...(look.states?.[state] ?? look.live), 255],
    ...COLOUR_BY.map((by) => (tint: number) => [...tintOf(by, tint), 255]),
  ];
  return Uint8Array.from(
    rows.flatMap((colourOf) => Array.from({ length: 256 }, (_, i) => colourOf(i)).flat()),
  );
}
