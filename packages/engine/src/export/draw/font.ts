/** Lettering in Source Sans, where there is no browser. It has Latin, Greek, Cyrillic, arrows and common signs. */
// oxlint-disable-next-line typescript/triple-slash-reference -- every package that imports this file needs the types
/// <reference path="./opentype.d.ts" />
import { toUint8Array } from "js-base64";
import { parse, type Glyph } from "opentype.js/dist/opentype.mjs";
import FONT_ADDRESS from "source-sans/WOFF/TTF/SourceSans3-Semibold.ttf.woff?inline";
import { FarlifeError } from "../../base/errors.ts";
import { quote } from "../../base/text.ts";
import type { ScreenPoint, Size } from "../../raster/camera.ts";
import { baselineOf, turned, type TextMark } from "./marks.ts";
import { maskOfPolygons, type Mask, type Polygon } from "./polygons.ts";

const font = parse(toUint8Array(FONT_ADDRESS.split(",")[1]).slice().buffer);
const PIECES_OF_A_CURVE = 5;

const lettersOf = (text: string): string[] => [...text.normalize().replace(/\s/g, " ")];

export function check(text: string): void {
  const missing = lettersOf(text).find((letter) => !font.hasChar(letter));
  if (missing === undefined) return;
  throw new FarlifeError(
    "unsupported",
    `the font for captions has no ${quote(missing)}, which is in ${quote(text)}; the page's export and SVG can show it`,
  );
}

function outlineOf({ path }: Glyph): Polygon[] {
  const contours: ScreenPoint[][] = [];
  for (const { type, x, y, x1, y1 } of path.commands) {
    if (type === "M") contours.push([]);
    const contour = contours.at(-1)!;
    const from = contour.at(-1)!;
    for (let piece = 1; type === "Q" && piece < PIECES_OF_A_CURVE; piece++) {
      const t = piece / PIECES_OF_A_CURVE;
      const along = (start: number, control: number, end: number): number =>
        (1 - t) ** 2 * start + 2 * t * (1 - t) * control + t ** 2 * end;
      contour.push({ x: along(from.x, x1, x), y: along(from.y, y1, y) });
    }
    if (type !== "Z") contour.push({ x, y });
  }
  return contours;
}

/** In the font's units, centred on x = 0. */
function outlineOfLine(line: string): Polygon[] {
  const glyphs = lettersOf(line).map((letter) => font.charToGlyph(letter));
  const pens = [0];
  for (const [i, glyph] of glyphs.entries())
    pens.push(
      pens[i] + glyph.advanceWidth + (glyphs[i + 1] ? font.getKerningValue(glyph, glyphs[i + 1]) : 0),
    );
  const middle = pens.at(-1)! / 2;
  return glyphs.flatMap((glyph, i) =>
    outlineOf(glyph).map((contour) => contour.map(({ x, y }) => ({ x: x + pens[i] - middle, y }))),
  );
}

export function maskOf(mark: TextMark, screen: Size): Mask {
  const { lines, size, angle } = mark;
  const unit = size / font.unitsPerEm;
  const polygons = lines.flatMap((line, i) => {
    const baseline = mark.y + baselineOf(mark, i);
    const place = ({ x, y }: ScreenPoint): ScreenPoint =>
      turned({ x: mark.x + x * unit, y: baseline - y * unit }, mark, angle);
    return outlineOfLine(line).map((contour) => contour.map(place));
  });
  return maskOfPolygons(polygons, screen);
}
