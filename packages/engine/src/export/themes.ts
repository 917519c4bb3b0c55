/** The colours of the board, shared by the page and by exported pictures. */
import type { ScriptColours } from "../formats/script/viewer-script.ts";
import { alongRamp, mix, rgb, type Rgb } from "../raster/colours.ts";
import type { Rule } from "../rule/rule.ts";
import { stateColours } from "../rule/states.ts";

export { mix, type Rgb };

export const THEME_NAMES = ["dark", "light", "mono", "print"] as const;
export type ThemeName = (typeof THEME_NAMES)[number];

export interface Theme {
  readonly dead: Rgb;
  readonly live: Rgb;
  readonly grid: Rgb;
  /** For what is drawn over the cells, such as labels and a route. */
  readonly accent: Rgb;
  /** Evenly spaced stops, from nearly cold to just died. */
  readonly heat: readonly Rgb[];
}

// Each heat ramp moves steadily away from its background in lightness, and along the blue-yellow axis, so it
// reads in the same order with any kind of colour blindness, and in greyscale.
const HEAT_ON_DARK = [0x1b1740, 0x40207a, 0x7c2a83, 0xb83f6c, 0xe8683f, 0xf9a825].map(rgb);
const HEAT_ON_LIGHT = [0xfdf3cf, 0xfbd582, 0xf5a45a, 0xe36f5c, 0xb5487a, 0x7a3b9a].map(rgb);

export const THEMES: Readonly<Record<ThemeName, Theme>> = {
  dark: {
    dead: rgb(0x0d1117),
    live: rgb(0xe8f1f8),
    grid: rgb(0x232b36),
    accent: rgb(0x3ddbc4),
    heat: HEAT_ON_DARK,
  },
  light: {
    dead: rgb(0xfbfaf7),
    live: rgb(0x151b26),
    grid: rgb(0xdedcd5),
    accent: rgb(0x0b6e66),
    heat: HEAT_ON_LIGHT,
  },
  mono: {
    dead: rgb(0x000000),
    live: rgb(0xffffff),
    grid: rgb(0x333333),
    accent: rgb(0x3ddbc4),
    heat: HEAT_ON_DARK,
  },
  print: {
    dead: rgb(0xffffff),
    live: rgb(0x000000),
    grid: rgb(0xc6c6c6),
    accent: rgb(0x0b6e66),
    heat: HEAT_ON_LIGHT,
  },
};

/** The colours of a board. */
export interface Look extends Theme {
  readonly isDark: boolean;
  /** One for each state; null unless the rule has colours of its own. */
  readonly states: readonly Rgb[] | null;
}

const isDarkColour = ([red, green, blue]: Rgb): boolean => red + green + blue < 384;

/** A rule's own colours are made for its own ground, nearly always black, so that outranks the theme. */
export function lookOf(rule: Rule | undefined, prefersDark: boolean): Look {
  const colours = rule && stateColours(rule);
  const states = colours?.map(rgb) ?? null;
  const isDark = states ? isDarkColour(states[0]) : prefersDark;
  const theme = THEMES[isDark ? "dark" : "light"];
  if (!states) return { ...theme, isDark, states };
  const dead = colours![0] === 0 ? theme.dead : states[0];
  return { ...theme, isDark, dead, live: states[1], states: states.with(0, dead) };
}

/** On a light ground, a state's colour is darkened until it is no lighter than this. */
const PALEST = 190;

function darkened(colour: Rgb): Rgb {
  const lightness = 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2];
  return lightness > PALEST ? mix([0, 0, 0], colour, PALEST / lightness) : colour;
}

/** `dark` is the board as the page shows it. Any other theme puts its own ground under a rule's colours. */
export function lookOfTheme(rule: Rule, name: ThemeName): Look {
  const look = lookOf(rule, true);
  if (name === "dark") return look;
  const isDark = name === "mono";
  return { ...THEMES[name], isDark, states: isDark ? look.states : (look.states?.map(darkened) ?? null) };
}

/** A look with the colours that a viewer script sets. */
export function recoloured(look: Look, colours: ScriptColours | undefined): Look {
  if (!colours) return look;
  const [dead = look.dead, live = look.live] = colours.states;
  const states = look.states?.map((colour, state) => colours.states[state] ?? colour) ?? null;
  const grid = colours.grid ?? (dead === look.dead ? look.grid : mix(dead, live, 0.15));
  return { ...look, dead, live, states, grid };
}

export const captionColour = ({ dead }: Look): Rgb => (isDarkColour(dead) ? [255, 255, 255] : [0, 0, 0]);

/** How much of the live colour the sparsest pixel gets, so that a lone cell shows however far out. */
const FAINTEST = 0.45;

/** The colour of a pixel from `drawPattern`: 0 is dead, and 1 to 255 is its density. */
export function densityColour(theme: Theme, density: number): Rgb {
  if (density === 0) return theme.dead;
  return mix(theme.dead, theme.live, FAINTEST + (1 - FAINTEST) * Math.sqrt(density / 255));
}

/** The colour of a dead cell whose heat is 0 to 255. Heat falls fast at first, so the scale is a square root. */
export function heatColour(theme: Theme, heat: number): Rgb {
  if (heat === 0) return theme.dead;
  return alongRamp(theme.heat, Math.sqrt(heat / 255));
}
