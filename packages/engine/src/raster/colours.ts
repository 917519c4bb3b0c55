/**
 * Colouring live cells by behaviour or by age, for the page and for exported pictures alike.
 *
 * Each pixel gets a "tint", which is a small number: a class of behaviour, or an age in generations. 0 is no tint.
 * Tints are labels, so they are picked and never averaged.
 */
import { OLDEST_AGE } from "./oldest-age.ts";

export type Rgb = readonly [red: number, green: number, blue: number];

export const COLOUR_BY = ["behaviour", "age"] as const;
export type ColourBy = (typeof COLOUR_BY)[number];

export const HEADINGS = [
  "east",
  "south-east",
  "south",
  "south-west",
  "west",
  "north-west",
  "north",
  "north-east",
] as const;

/** The name of each tint from 1 up. assembly/behaviour/layout.ts has the same order. */
export const BEHAVIOURS = ["still", "oscillating", "active", ...HEADINGS] as const;

export const TINT_COUNT: Readonly<Record<ColourBy, number>> = {
  behaviour: BEHAVIOURS.length,
  age: OLDEST_AGE,
};

// What stays put is grey, so that colour means that something is happening. Opposite headings lie far apart along
// the blue-yellow axis or in lightness, and so differ under every kind of colour blindness.
// oxfmt-ignore
const BEHAVIOUR_COLOURS = {
  dark: [0x647187, 0xa9b7cc, 0xff7324, 0xc8f53c, 0x45f07d, 0x08b0ff, 0x3d84ff, 0x8a6cff, 0xdb4dff, 0xffc0b0, 0xffd92e],
  light: [0xa9afb9, 0x5b6577, 0xe62e00, 0x84ad00, 0x1cab3d, 0x009be6, 0x1250e6, 0x5b2bd9, 0xa412c9, 0xf57878, 0xd99a00],
};

/** From newborn to old, moving steadily towards the background in lightness. */
const AGE_COLOURS = {
  dark: [0xfff7ae, 0x8ff0a4, 0x2fd0d6, 0x3593ee, 0x5560d0],
  light: [0x10164f, 0x1548c8, 0x0a8fb8, 0x2fae86, 0x8fbf8a],
};

export const rgb = (hex: number): Rgb => [hex >> 16, (hex >> 8) & 255, hex & 255];

export function mix(from: Rgb, to: Rgb, share: number): Rgb {
  const channel = (i: number): number => Math.round(from[i] + (to[i] - from[i]) * share);
  return [channel(0), channel(1), channel(2)];
}

/** The colour at `share`, from 0 to 1, of the way along evenly spaced stops. */
export function alongRamp(stops: readonly Rgb[], share: number): Rgb {
  const position = share * (stops.length - 1);
  const stop = Math.min(Math.floor(position), stops.length - 2);
  return mix(stops[stop], stops[stop + 1], position - stop);
}

/** `tint` runs from 1 to its `TINT_COUNT`. Most cells die young, so ages are on a logarithmic scale. */
export function tintColour(by: ColourBy, tint: number, isDark: boolean): Rgb {
  const theme = isDark ? "dark" : "light";
  if (by === "behaviour") return rgb(BEHAVIOUR_COLOURS[theme][tint - 1]);
  return alongRamp(AGE_COLOURS[theme].map(rgb), Math.log(tint) / Math.log(OLDEST_AGE));
}

/** The sparsest pixel gets this much of its tint's colour, which is enough to tell the tints apart. */
const FAINTEST_TINT = 0.6;

/** How much of its tint's colour a pixel gets, from 0 to 1, for a shade from `drawPattern`. The rest is background. */
export function tintStrength(shade: number): number {
  return shade === 0 ? 0 : FAINTEST_TINT + (1 - FAINTEST_TINT) * Math.sqrt(shade / 255);
}
