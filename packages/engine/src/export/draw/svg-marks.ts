/** Marks as SVG elements, for a file and for the page. Text is only ever the content of an element. */
import type { Rgb } from "../themes.ts";
import { baselineOf, haloWidth, SYSTEM_FONT, type Mark } from "./marks.ts";

export interface SvgElement {
  readonly tag: "path" | "text";
  readonly attributes: Readonly<Record<string, string | number>>;
  readonly text?: string;
}

export const cssColour = (colour: readonly number[]): string =>
  `#${colour
    .slice(0, 3)
    .map((channel) => channel.toString(16).padStart(2, "0"))
    .join("")}`;

/** To a thousandth. */
export const svgNumber = (value: number): number => Math.round(value * 1000) / 1000;

export function svgElementsOf(mark: Mark, ground: Rgb): SvgElement[] {
  const colour = cssColour(mark.colour);
  const shared = { opacity: svgNumber(mark.opacity), "stroke-linejoin": "round" };
  if (mark.kind === "shape") {
    const d = `M${mark.points.map(({ x, y }) => `${svgNumber(x)} ${svgNumber(y)}`).join("L")}`;
    const line = {
      fill: "none",
      stroke: colour,
      "stroke-width": svgNumber(mark.width),
      "stroke-linecap": "round",
    };
    return [{ tag: "path", attributes: { d, ...shared, ...(mark.width > 0 ? line : { fill: colour }) } }];
  }
  const { lines, x, y, size, angle } = mark;
  return lines.map((text, i) => ({
    tag: "text",
    text,
    attributes: {
      transform: `translate(${svgNumber(x)} ${svgNumber(y)}) rotate(${angle})`,
      y: svgNumber(baselineOf(mark, i)),
      "font-family": SYSTEM_FONT.family,
      "font-size": svgNumber(size * SYSTEM_FONT.scale),
      "font-weight": SYSTEM_FONT.weight,
      "text-anchor": "middle",
      fill: colour,
      stroke: cssColour(ground),
      "stroke-width": 2 * haloWidth(mark),
      "paint-order": "stroke",
      ...shared,
    },
  }));
}
