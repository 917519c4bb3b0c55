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
/** No glyph reaches further than this from where it starts, in sizes of the type. */
const LETTER_REACH = 3;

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

/** Each glyph of a line and where it starts, in the font's units, with the line centred on x = 0. */
function setLine(line: string): { glyph: Glyph; pen: number }[] {
  const glyphs = lettersOf(line).map((letter) => font.charToGlyph(letter));
  const pens = [0];
  for (const [i, glyph] of glyphs.entries())
    pens.push(
      pens[i] + glyph.advanceWidth + (glyphs[i + 1] ? font.getKerningValue(glyph, glyphs[i + 1]) : 0),
    );
  const middle = pens.at(-1)! / 2;
  return glyphs.map((glyph, i) => ({ glyph, pen: pens[i] - middle }));
}

/** Letters that lie off the screen are not outlined, so a very long text costs little more than what shows of it. */
export function maskOf(mark: TextMark, screen: Size): Mask {
  const { lines, size, angle } = mark;
  const unit = size / font.unitsPerEm;
  const reach = size * LETTER_REACH;
  const isNearScreen = ({ x, y }: ScreenPoint): boolean =>
    x > -reach && y > -reach && x < screen.width + reach && y < screen.height + reach;
  const polygons = lines.flatMap((line, i) => {
    const baseline = mark.y + baselineOf(mark, i);
    const place = (x: number, y: number): ScreenPoint =>
      turned({ x: mark.x + x * unit, y: baseline - y * unit }, mark, angle);
    return setLine(line)
      .filter(({ pen }) => isNearScreen(place(pen, 0)))
      .flatMap(({ glyph, pen }) =>
        outlineOf(glyph).map((contour) => contour.map(({ x, y }) => place(pen + x, y))),
      );
  });
  return maskOfPolygons(polygons, screen);
}
