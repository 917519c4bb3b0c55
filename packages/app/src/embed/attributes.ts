import { COLOUR_BY, type Cell, type ColourBy } from "@farlife/engine";
import type { Directions } from "../viewer/directions.ts";

/** A change to one of these opens the pattern afresh. */
export const SOURCE_ATTRIBUTES = ["pattern", "src", "rule"];

/** The attributes that have a property, by its type. */
export const ATTRIBUTES = {
  text: [...SOURCE_ATTRIBUTES, "theme", "colour-by", "page"],
  flag: ["autoplay", "follow", "grid", "no-controls"],
  number: ["zoom", "speed", "loop", "width", "height"],
};

/** Where `loop` has no number. */
const USUAL_LOOP = 1000;

export const READERS = {
  text: (value: string | null): string | null => value,
  flag: (value: string | null): boolean => value !== null && !/^(false|off|no|0)$/i.test(value.trim()),
  number(value: string | null): number | null {
    const [top, bottom = 1] = (value ?? "")
      .replace(/px\s*$/, "")
      .split("/")
      .map(Number);
    return top / bottom > 0 && top / bottom < Infinity ? top / bottom : null;
  },
};

/** What a page's author has chosen. It outranks the pattern's script. */
export interface AuthorChoices extends Omit<Directions, "theme"> {
  readonly theme?: "dark" | "light";
  readonly colourBy?: ColourBy;
  readonly follow?: boolean;
  /** A cell of the ship to follow, in the first generation. */
  readonly followedCell?: Cell;
  readonly noControls?: boolean;
  readonly page?: string;
  /** Sizes that are not in pixels, such as "100%". They outrank `width` and `height`. */
  readonly lengths?: { readonly width?: string; readonly height?: string };
}

function cellOf(value: string | null): Cell | null {
  const match = /^\s*(-?\d+)\s*,\s*(-?\d+)\s*$/.exec(value ?? "");
  return match && [BigInt(match[1]), BigInt(match[2])];
}

function lengthOf(value: string | null): string | undefined {
  return value && READERS.number(value) === null && CSS.supports("width", value) && parseFloat(value) !== 0
    ? value
    : undefined;
}

/** `loop="off"` undoes a script's loop. */
function loopOf(value: string | null): bigint | null | undefined {
  if (value === null) return null;
  return READERS.flag(value) ? BigInt(Math.ceil(READERS.number(value) ?? USUAL_LOOP)) : undefined;
}

export function choicesOf(element: Element): AuthorChoices {
  const text = (name: string): string | null => element.getAttribute(name);
  const flag = (name: string): boolean | null => (text(name) === null ? null : READERS.flag(text(name)));
  const number = (name: string): number | null => READERS.number(text(name));
  const gps = number("speed");
  const theme = text("theme")?.trim().toLowerCase();
  const all = {
    autostart: flag("autoplay"),
    follow: flag("follow"),
    followedCell: cellOf(text("follow")),
    grid: flag("grid"),
    noControls: flag("no-controls"),
    colourBy: COLOUR_BY.find((by) => by === text("colour-by")?.trim().toLowerCase()),
    page: text("page"),
    theme: theme === "dark" || theme === "light" ? theme : theme ? undefined : null,
    loop: loopOf(text("loop")),
    step: gps ? undefined : null,
    zoom: number("zoom"),
    gps,
    width: number("width"),
    height: number("height"),
    lengths: { width: lengthOf(text("width")), height: lengthOf(text("height")) },
  };
  // Null says nothing, and undefined undoes what the script says.
  return Object.fromEntries(Object.entries(all).filter(([, value]) => value !== null));
}
