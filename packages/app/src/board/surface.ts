import { densityColour, heatColour, type Rgb, type Look } from "@farlife/engine";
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

export const PALETTE_ROWS = 3;

/** RGBA bytes: the colours of the 256 densities, then those of the 256 heats, then those of the 256 states. */
export function paletteOf(look: Look): Uint8Array {
  const stateColour = ({ states, live }: Look, state: number): Rgb => states?.[state] ?? live;
  return Uint8Array.from(
    [densityColour, heatColour, stateColour].flatMap((colourOf) =>
      Array.from({ length: 256 }, (_, value) => [...colourOf(look, value), 255]).flat(),
    ),
  );
}
