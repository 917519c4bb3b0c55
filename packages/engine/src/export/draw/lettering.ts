/** Turns words into pixels. A browser does it, in any language; elsewhere it takes the font that we carry. */
import type { Size } from "../../raster/camera.ts";
import { baselineOf, LINE_HEIGHT, SYSTEM_FONT, type TextMark } from "./marks.ts";
import type { Mask } from "./polygons.ts";

export interface Lettering {
  /** Throws if the text has a letter that cannot be drawn. */
  check(text: string): void;
  maskOf(mark: TextMark, screen: Size): Mask;
}

function maskByCanvas(mark: TextMark, screen: Size): Mask {
  const { lines, x, y, size, angle } = mark;
  const context = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true })!;
  const font = `${SYSTEM_FONT.weight} ${size * SYSTEM_FONT.scale}px ${SYSTEM_FONT.family}`;
  context.font = font;
  const across =
    lines.reduce((most, line) => Math.max(most, context.measureText(line).width), 0) / 2 + size / 2;
  const down = (lines.length * LINE_HEIGHT * size + size) / 2;
  const reachX = angle === 0 ? across : Math.hypot(across, down);
  const reachY = angle === 0 ? down : reachX;
  const left = Math.max(0, Math.floor(x - reachX));
  const top = Math.max(0, Math.floor(y - reachY));
  const width = Math.min(screen.width, Math.ceil(x + reachX)) - left;
  const height = Math.min(screen.height, Math.ceil(y + reachY)) - top;
  if (width <= 0 || height <= 0) return { left, top, width: 0, height: 0, coverage: new Uint8Array() };

  Object.assign(context.canvas, { width, height });
  Object.assign(context, { font, textAlign: "center" });
  context.translate(x - left, y - top);
  context.rotate((angle * Math.PI) / 180);
  lines.forEach((line, i) => context.fillText(line, 0, baselineOf(mark, i)));
  const { data } = context.getImageData(0, 0, width, height);
  const coverage = new Uint8Array(width * height).map((_, pixel) => data[4 * pixel + 3]);
  return { left, top, width, height, coverage };
}

export async function loadLettering(): Promise<Lettering> {
  if (typeof OffscreenCanvas !== "undefined") return { check() {}, maskOf: maskByCanvas };
  return import("./font.ts");
}
