/** The key to the colours, as a small drawing. It is plain DOM, since the element has no templates. */
import { BEHAVIOURS, HEADINGS, OLDEST_AGE, tintColour, type ColourBy } from "@farlife/engine";
import { cssRgb, svgElement } from "../../common/drawing.ts";
import type { Colouring } from "../../common/messages.ts";

const WIDTH = 160;
const AGE_LABELS = [1, 4, 16];

const label = (x: number, y: number, text: string, anchor = "start"): Element =>
  svgElement("text", { x, y, "text-anchor": anchor }, text);

function behaviourKey(fillOf: (tint: number) => string): Element[] {
  const tintOf = (name: (typeof BEHAVIOURS)[number]): number => BEHAVIOURS.indexOf(name) + 1;
  const classes = (["active", "oscillating", "still"] as const).flatMap((name, row) => [
    svgElement("rect", { x: 0, y: 5 + row * 20, width: 10, height: 10, rx: 2, fill: fillOf(tintOf(name)) }),
    label(15, 14 + row * 20, name[0].toUpperCase() + name.slice(1)),
  ]);
  const arrows = HEADINGS.map((heading, eighths) =>
    svgElement("path", {
      d: "M6 -1.2H14V-4.5L23 0 14 4.5V1.2H6Z",
      transform: `translate(128 23) rotate(${45 * eighths})`,
      fill: fillOf(tintOf(heading)),
    }),
  );
  return [...classes, ...arrows, label(128, 58, "Moving", "middle")];
}

function ageKey(fillOf: (tint: number) => string): Element[] {
  const placeOf = (age: number): number => (WIDTH * Math.log(age)) / Math.log(OLDEST_AGE * 1.5);
  const bands = Array.from({ length: OLDEST_AGE }, (_, i) =>
    svgElement("rect", {
      x: placeOf(i + 1),
      y: 17,
      width: WIDTH - placeOf(i + 1),
      height: 8,
      fill: fillOf(i + 1),
    }),
  );
  const ages = AGE_LABELS.map((age) => label(placeOf(age), 39, String(age)));
  return [label(0, 10, "Age in generations"), ...bands, ...ages, label(WIDTH, 39, `${OLDEST_AGE}+`, "end")];
}

const DESCRIPTIONS: Record<ColourBy, string> = {
  behaviour: "Live cells are coloured as active, oscillating or still, or by the heading in which they move",
  age: `Live cells are coloured by age, from 1 to ${OLDEST_AGE} generations`,
};

function drawKey(by: ColourBy, isDark: boolean): Element {
  const fillOf = (tint: number): string => cssRgb(tintColour(by, tint, isDark));
  const size = { width: WIDTH, viewBox: `0 0 ${WIDTH} ${by === "age" ? 42 : 61}` };
  const looks = { fill: "currentColor", "font-size": 11.5, display: "block" };
  const parts = by === "age" ? ageKey(fillOf) : behaviourKey(fillOf);
  return svgElement("svg", { ...size, ...looks, role: "img", "aria-label": DESCRIPTIONS[by] }, ...parts);
}

/** Keeps one drawing for as long as it holds. */
export class Legend {
  #drawn: { name: string; key: Element } | null = null;

  /** What to show for a picture: the key, or why there are no colours. */
  contentFor({ by, state, tints }: Colouring, isDark: boolean): Element | string {
    if (!tints) return state === "pending" ? "Working out the colours…" : "Zoom in for colours";
    const name = `${by} ${isDark}`;
    if (this.#drawn?.name !== name) this.#drawn = { name, key: drawKey(by, isDark) };
    return this.#drawn.key;
  }
}
