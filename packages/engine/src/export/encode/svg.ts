/** One shot as SVG: a path for each colour, with the cells as shapes and the words as text. */
import { FarlifeError } from "../../base/errors.ts";
import { rowStep, toScreen } from "../../raster/camera.ts";
import type { PatternInfo } from "../../scene/scene.ts";
import { unpackColour } from "../draw/frame.ts";
import type { Composition } from "../draw/renderer.ts";
import { cssColour, svgElementsOf, svgNumber, type SvgElement } from "../draw/svg-marks.ts";
import { texelSide } from "../draw/tilings.ts";

/** More would be a file of over 50 MB, which few programs open. */
const MOST_SHAPES = 2 ** 22;

const ESCAPES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** XML has no way to write a control character or half of a surrogate pair. */
const escaped = (text: string): string =>
  text
    .replace(/(?![\t\n])[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, "\uFFFD")
    .replace(/[&<>"]/g, (sign) => ESCAPES[sign]);

function tagOf(
  { tag, attributes, text = "" }: Omit<SvgElement, "tag"> & { tag: string },
  inner = "",
): string {
  const pairs = Object.entries(attributes).map(([name, value]) => ` ${name}="${escaped(String(value))}"`);
  return `<${tag}${pairs.join("")}>${escaped(text)}${inner}</${tag}>`;
}

/** Shapes are written in whole numbers: halves of a cell across, and thirds of a row down. */
const hexagonAt = (column: number, row: number): string =>
  `M${2 * column - row} ${3 * row}l1-1 1 1v2l-1 1-1-1z`;

function cellPaths({ layer, inks, view }: Composition): string[] {
  const { width, height } = layer.window;
  const shapes = new Map<number, string[]>();
  const colours = new Int32Array(width);
  for (let row = 0, count = 0; row < height; row++) {
    inks.colourRow(layer, row, colours);
    for (let column = 0, end = 1; column < width; column = end++) {
      const colour = colours[column];
      if (colour === inks.ground) continue;
      while (!view.hex && end < width && colours[end] === colour) end++;
      if (++count > MOST_SHAPES)
        throw new FarlifeError(
          "limit",
          "the SVG would have over 2^22 shapes; give it a smaller size, or make it a PNG",
        );
      if (!shapes.has(colour)) shapes.set(colour, []);
      shapes
        .get(colour)!
        .push(view.hex ? hexagonAt(column, row) : `M${column} ${row}h${end - column}v1H${column}z`);
    }
  }
  return [...shapes].map(([word, parts]) => {
    const colour = unpackColour(word);
    const opacity: SvgElement["attributes"] =
      colour[3] < 255 ? { "fill-opacity": svgNumber(colour[3] / 255) } : {};
    return tagOf({ tag: "path", attributes: { fill: cssColour(colour), ...opacity, d: parts.join("") } });
  });
}

/** One tile of the grid, repeated. */
function gridOf({ view, layer, look }: Composition, transform: string): string {
  const side = texelSide(view, layer.window);
  const [width, height, d] = view.hex ? [2, 6, "M0 0v2l1 1 1-1V0M1 3v2l-1 1M1 5l1 1"] : [1, 1, "M0 0H1V1H0z"];
  const line = {
    d,
    fill: "none",
    stroke: cssColour(look.grid),
    "stroke-width": svgNumber((view.hex ? 2.5 : 1) / side),
  };
  // Several pictures may be put into one web page, where they share their ids.
  const id = `grid ${height} ${line.stroke} ${transform}`.replace(/\W/g, "_");
  const attributes = { id, width, height, patternUnits: "userSpaceOnUse", patternTransform: transform };
  return (
    tagOf({ tag: "pattern", attributes }, tagOf({ tag: "path", attributes: line })) +
    tagOf({ tag: "rect", attributes: { width: view.width, height: view.height, fill: `url(#${id})` } })
  );
}

export function encodeSvg(
  composition: Composition,
  { name, author }: PatternInfo = {},
): Uint8Array<ArrayBuffer> {
  const { view, layer, look, inks, grid, marks } = composition;
  const { width, height } = view;
  const side = texelSide(view, layer.window);
  const corner = toScreen(view, layer.window.x, layer.window.y);
  const third = (side * rowStep(true).down) / 3;
  const matrix = view.hex
    ? [side / 2, 0, 0, third, corner.x - side / 4, corner.y + third / 2]
    : [side, 0, 0, side, corner.x, corner.y];
  const transform = `matrix(${matrix.map((value) => Number(value.toFixed(6))).join(" ")})`;
  const parts = [
    name && tagOf({ tag: "title", attributes: {}, text: name }),
    author && tagOf({ tag: "desc", attributes: {}, text: author }),
    inks.ground !== 0 && tagOf({ tag: "rect", attributes: { width, height, fill: cssColour(look.dead) } }),
    tagOf({ tag: "g", attributes: { transform } }, cellPaths(composition).join("\n")),
    grid && gridOf(composition, transform),
    ...marks.flatMap((mark) => svgElementsOf(mark, look.dead)).map((element) => tagOf(element)),
  ];
  const attributes = {
    xmlns: "http://www.w3.org/2000/svg",
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
  };
  return new TextEncoder().encode(
    `${tagOf({ tag: "svg", attributes }, `\n${parts.filter(Boolean).join("\n")}\n`)}\n`,
  );
}
