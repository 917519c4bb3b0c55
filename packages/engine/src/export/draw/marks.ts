/** Marks are what is drawn over the cells: words, lines and shapes, in screen space. Every output draws the same ones. */
import type { Annotation } from "../../formats/script/annotations.ts";
import { fillCodes, type TextFacts } from "../../formats/script/values.ts";
import { boardOffset, clamp, toScreen, type ScreenPoint, type Size, type View } from "../../raster/camera.ts";
import type { Shot } from "../path/path.ts";
import { drifted, shifted } from "../path/script-path.ts";
import type { Rgb } from "../themes.ts";

interface Ink {
  readonly colour: Rgb;
  readonly opacity: number;
}

/** Lines of plain text, centred on a point, with a halo in the colour of the ground. */
export interface TextMark extends Ink, ScreenPoint {
  readonly kind: "text";
  readonly lines: readonly string[];
  readonly size: number;
  /** Degrees clockwise. */
  readonly angle: number;
}

/** A line through points, or with a width of 0 the polygon that they enclose. */
export interface ShapeMark extends Ink {
  readonly kind: "shape";
  readonly points: readonly ScreenPoint[];
  readonly width: number;
}

export type Mark = TextMark | ShapeMark;

/** From one line of text to the next, as a share of its size. */
export const LINE_HEIGHT = 1.2;
/** A generous width for a letter, as a share of the size. Marks are laid out with no font at hand. */
export const LETTER_WIDTH = 0.52;

/** The baseline lies this far below the middle of a line, as a share of the size. */
const BASELINE = 0.32;
/** A system's font runs wider than the one that we carry, so it is set a little smaller. */
export const SYSTEM_FONT = { family: "system-ui, sans-serif", weight: 600, scale: 0.92 };

/** How far below the mark's point one of its lines stands. */
export const baselineOf = ({ lines, size }: TextMark, line: number): number =>
  size * (BASELINE + (line - (lines.length - 1) / 2) * LINE_HEIGHT);

export const haloWidth = ({ size }: TextMark): number => Math.max(1, Math.round(size / 14));

/** An annotation grows with the zoom up to `most` times its size. Without a range it fades out below `full`. */
const SCALE = { least: 1 / 4, full: 1 / 2, most: 1.5 };
const LEAST_TEXT_PIXELS = 5;
/** An annotation this far off the screen may still reach onto it. */
const OVERHANG_PIXELS = 300;
const MOST_SHOWN = 300;

function opacityOf(annotation: Annotation, zoom: number, elapsed: number): number {
  const { zooms, generations, fade, opacity } = annotation;
  const [first, last] = generations;
  if (elapsed < first || elapsed > last || (zooms && (zoom < zooms[0] || zoom > zooms[1]))) return 0;
  const byTime = fade > 0 ? Math.min(1, (elapsed - first + 1) / fade, (last - elapsed + 1) / fade || 1) : 1;
  const byZoom = zooms ? 1 : clamp((zoom / annotation.zoom - SCALE.least) / (SCALE.full - SCALE.least), 0, 1);
  return opacity * byTime * byZoom;
}

export function turned({ x, y }: ScreenPoint, about: ScreenPoint, degrees: number, scale = 1): ScreenPoint {
  const cos = scale * Math.cos((degrees * Math.PI) / 180);
  const sin = scale * Math.sin((degrees * Math.PI) / 180);
  return {
    x: about.x + (x - about.x) * cos - (y - about.y) * sin,
    y: about.y + (x - about.x) * sin + (y - about.y) * cos,
  };
}

const missesScreen = (points: readonly ScreenPoint[], { width, height }: Size): boolean =>
  points.every(({ x }) => x < -OVERHANG_PIXELS) ||
  points.every(({ y }) => y < -OVERHANG_PIXELS) ||
  points.every(({ x }) => x > width + OVERHANG_PIXELS) ||
  points.every(({ y }) => y > height + OVERHANG_PIXELS);

/** How a script's annotations are shown. `enlargement` is for a film that is larger than the script's own viewer. */
export interface AnnotationStyle {
  readonly colour: Rgb;
  readonly enlargement?: number;
}

function markOf(annotation: Annotation, view: View, facts: TextFacts, style: AnnotationStyle): Mark | null {
  const { kind, drift, angle, generations, colour = style.colour } = annotation;
  const { enlargement = 1 } = style;
  const zoom = 2 ** view.camera.zoom / enlargement;
  const opacity = opacityOf(annotation, zoom, Number(facts.elapsed));
  if (opacity === 0) return null;
  const places = annotation.points.map(([x, y]) => {
    const place = shifted({ x: 0n, y: 0n, fx: 0.5, fy: 0.5 }, x, y);
    return drift ? drifted(place, drift, facts.elapsed - BigInt(Math.floor(generations[0]))) : place;
  });
  const away = boardOffset({ ...view.camera, zoom: 0 }, places[0].x, places[0].y);
  const upright = places.map(({ x, y, fx, fy }) => toScreen(view, x, y, fx, fy));
  const points = upright.map((point) => turned(point, upright[0], angle));
  if (Math.hypot(away.x, away.y) > annotation.viewDistance || missesScreen(points, view)) return null;

  const scale = annotation.isSizeFixed ? 1 : Math.min(SCALE.most, zoom / annotation.zoom);
  const size = annotation.size * scale * enlargement;
  if (kind === "label") {
    if (size < LEAST_TEXT_PIXELS) return null;
    return {
      kind: "text",
      ...points[0],
      lines: fillCodes(annotation.text!, facts).split("\n"),
      size,
      angle,
      colour,
      opacity,
    };
  }
  if (kind === "arrow") {
    const [tail, tip] = points;
    points.push(turned(tail, tip, 30, annotation.head), tip, turned(tail, tip, -30, annotation.head));
  }
  return { kind: "shape", points, width: kind === "polygon" ? 0 : Math.max(1, size), colour, opacity };
}

/** Words come last, so that no shape covers them. */
export function annotationMarks(
  annotations: readonly Annotation[],
  view: View,
  facts: TextFacts,
  style: AnnotationStyle,
): Mark[] {
  const marks: Mark[] = [];
  for (const annotation of annotations) {
    const mark = markOf(annotation, view, facts, style);
    if (mark && marks.push(mark) === MOST_SHOWN) break;
  }
  return marks.sort((a, b) => Number(a.kind === "text") - Number(b.kind === "text"));
}

/** Breaks at spaces where it can. */
function wrapped(line: string, letters: number): string[] {
  const piece = new RegExp(`\\S.{0,${letters - 1}}(?=\\s|$)|\\S{1,${letters}}`, "gu");
  return line.match(piece) ?? [""];
}

/** A caption's lines, the size of their type, and the height of the band that they stand on. */
export function layOutCaption(
  text: string,
  { width, height }: Size,
): { lines: string[]; size: number; band: number } {
  const size = Math.max(11, Math.min(width / 26, height / 20));
  const letters = Math.max(2, Math.floor((0.94 * width) / (size * LETTER_WIDTH)));
  const lines = text.split("\n").flatMap((line) => wrapped(line, letters));
  return { lines, size, band: Math.ceil(size * (lines.length * LINE_HEIGHT + 1)) };
}

/** A caption on a band across the foot of the picture. */
export function captionMarks(caption: Shot["caption"], screen: Size, colour: Rgb, ground: Rgb): Mark[] {
  if (!caption) return [];
  const { text, opacity } = caption;
  const { width, height } = screen;
  const { lines, size, band } = layOutCaption(text, screen);
  const top = height - band;
  const points = [
    { x: 0, y: top },
    { x: width, y: top },
    { x: width, y: height },
    { x: 0, y: height },
  ];
  return [
    { kind: "shape", points, width: 0, colour: ground, opacity: 0.78 * opacity },
    { kind: "text", x: width / 2, y: (top + height) / 2, lines, size, angle: 0, colour, opacity },
  ];
}
