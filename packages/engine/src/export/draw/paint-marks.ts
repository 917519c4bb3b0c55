/** Draws marks over a frame's pixels. */
import type { Size } from "../../raster/camera.ts";
import type { Rgb } from "../themes.ts";
import { mixPacked, packColour } from "./frame.ts";
import { loadLettering } from "./lettering.ts";
import { haloWidth, type Mark } from "./marks.ts";
import { circle, maskOfPolygons, polygonsOfLine, type Mask } from "./polygons.ts";

function paintMask(pixels: Int32Array, screen: Size, mask: Mask, colour: Rgb, opacity: number): void {
  const { left, top, width, height, coverage } = mask;
  const packed = packColour(colour);
  const strength = (opacity * 256) / 255;
  const right = Math.min(width, screen.width - left);
  for (let y = Math.max(0, -top); y < Math.min(height, screen.height - top); y++) {
    for (let x = Math.max(0, -left), at = (top + y) * screen.width + left + x; x < right; x++, at++) {
      const covered = coverage[y * width + x];
      if (covered > 0) pixels[at] = mixPacked(pixels[at], packed, Math.round(covered * strength));
    }
  }
}

export async function paintMarks(
  pixels: Int32Array,
  screen: Size,
  marks: readonly Mark[],
  ground: Rgb,
): Promise<void> {
  for (const mark of marks) {
    const { colour, opacity } = mark;
    if (mark.kind === "shape") {
      const polygons = mark.width > 0 ? polygonsOfLine(mark.points, mark.width) : [mark.points];
      paintMask(pixels, screen, maskOfPolygons(polygons, screen), colour, opacity);
      continue;
    }
    const mask = (await loadLettering()).maskOf(mark, screen);
    for (const { x, y } of circle({ x: mask.left, y: mask.top }, haloWidth(mark), 8))
      paintMask(pixels, screen, { ...mask, left: Math.round(x), top: Math.round(y) }, ground, opacity / 2);
    paintMask(pixels, screen, mask, colour, opacity);
  }
}
