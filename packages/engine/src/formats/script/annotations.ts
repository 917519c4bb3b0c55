/** The labels, arrows and polygons of a viewer script. Their points are the centres of cells of the board. */
import { numberIn, type Command } from "./commands.ts";
import { colourIn, driftIn, positiveIn, textIn, zoomIn, type Colour, type Drift } from "./values.ts";

/** What the commands before an annotation set for it, such as `LABELSIZE` and `ARROWT`. */
interface Style {
  /** The height of the type, or the width of the line, in pixels at the annotation's own zoom. */
  readonly size: number;
  readonly isSizeFixed: boolean;
  /** An arrow's head, as a share of its length. */
  readonly head: number;
  readonly colour?: Colour;
  readonly opacity: number;
  /** Degrees clockwise, about its first point. */
  readonly angle: number;
  /** The zooms between which it shows, in pixels a cell. */
  readonly zooms?: readonly [number, number];
  /** The generations since the pattern's start between which it shows, and how many it takes to fade in and out. */
  readonly generations: readonly [number, number];
  readonly fade: number;
  /** It shows only while the camera is within this many cells. */
  readonly viewDistance: number;
  readonly drift?: Drift;
}

export interface Annotation extends Style {
  readonly kind: "label" | "arrow" | "outline" | "polygon";
  readonly points: readonly (readonly [x: number, y: number])[];
  /** Pixels a cell at which it has its `size`. */
  readonly zoom: number;
  /** A label's plain text, with line breaks and `#` codes. */
  readonly text?: string;
}

const USUAL: Style = {
  size: 2,
  isSizeFixed: false,
  head: 0.2,
  opacity: 1,
  angle: 0,
  generations: [0, Infinity],
  fade: 0,
  viewDistance: Infinity,
};
const LABEL_SIZE = 18;
const MOST_SIZE = 128;

function styleChange(setting: string, args: readonly string[]): Partial<Style> {
  const [first, second, third] = args.map(numberIn);
  const size = positiveIn(args[0]);
  switch (setting) {
    case "SIZE":
      if (!size) return {};
      return {
        size: Math.min(size, MOST_SIZE),
        isSizeFixed: args[1] === "FIXED",
        head: second ?? USUAL.head,
      };
    case "ALPHA":
      return { opacity: Math.min(1, Math.max(0, first ?? 1)) };
    case "ANGLE":
      return { angle: first ?? 0 };
    case "T":
      return { generations: [Math.max(0, first ?? 0), second ?? Infinity], fade: Math.max(0, third ?? 0) };
    case "TRACK":
      return { drift: driftIn(args) };
    case "VIEWDIST":
      return { viewDistance: size ?? Infinity };
    case "ZOOMRANGE":
      return { zooms: args[0] === "OFF" ? undefined : [zoomIn(args[0]) ?? 0, zoomIn(args[1]) ?? Infinity] };
    default:
      return {};
  }
}

/** The words are pairs of coordinates and a zoom. A label or an arrow may add the range of zooms at which it shows. */
function annotationIn(kind: Annotation["kind"], args: readonly string[], style: Style): Annotation[] {
  const words = args.filter((word) => numberIn(word) !== undefined);
  const count = kind === "label" ? 1 : kind === "arrow" ? 2 : Math.floor((words.length - 1) / 2);
  const [zoom, ...range] = words.slice(2 * count, 2 * count + 3).flatMap((word) => zoomIn(word) ?? []);
  const text = textIn(args);
  if (!zoom || (kind === "label" ? text === undefined : count < 2)) return [];
  const points = Array.from(
    { length: count },
    (_, i) => [numberIn(words[2 * i])!, numberIn(words[2 * i + 1])!] as const,
  );
  const zooms: Style["zooms"] = range.length > 0 ? [range.at(-2) ?? zoom, range.at(-1)!] : style.zooms;
  return [{ ...style, kind, points, zoom, zooms, text }];
}

export function annotationsOf(commands: readonly Command[]): Annotation[] {
  const styles: Record<string, Style> = { LABEL: { ...USUAL, size: LABEL_SIZE }, ARROW: USUAL, POLY: USUAL };
  const annotations: Annotation[] = [];
  for (const { name, args } of commands) {
    const [, family, setting] = /^(LABEL|ARROW|POLY)(.*)$/.exec(name) ?? [];
    if (name === "LABEL") annotations.push(...annotationIn("label", args, styles.LABEL));
    else if (name === "ARROW") annotations.push(...annotationIn("arrow", args, styles.ARROW));
    else if (name === "POLYLINE") annotations.push(...annotationIn("outline", args, styles.POLY));
    else if (name === "POLYFILL") annotations.push(...annotationIn("polygon", args, styles.POLY));
    else if (family) styles[family] = { ...styles[family], ...styleChange(setting, args) };
    else if (/^COLOU?R$/.test(name) && Object.hasOwn(styles, args[0]))
      styles[args[0]] = { ...styles[args[0]], colour: colourIn(args.slice(1)) };
  }
  return annotations;
}
