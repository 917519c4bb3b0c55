/** The 256 colours of a picture in whole pixels, which PNG and GIF both store as they are. */
import type { Rgba } from "../../formats/png/pixels.ts";
import type { PictureOptions } from "../options.ts";
import { densityColour, heatColour, type Look, type Rgb } from "../themes.ts";

export const DEAD = 0;
export const GRID = 1;
const ENTRIES = 256;
const DENSITY_ENTRIES = 128;
const MOST_HEAT_ENTRIES = 126;
const LEAST_HEAT_ENTRIES = 32;

export interface Palette {
  readonly colours: readonly Rgba[];
  /** Whether a cell's value is its state. Otherwise it is its density. */
  readonly showsStates: boolean;
  /** The index for each value of a cell, and for each heat of a dead one. */
  readonly ofCell: Uint8Array;
  readonly ofHeat: Uint8Array;
}

/** Where there is not an entry for each value, neighbouring values share one. */
export function paletteOf(look: Look, { transparent, grid, heatmap }: PictureOptions): Palette {
  const { states } = look;
  const colours: Rgba[] = [[...look.dead, transparent ? 0 : 255]];
  if (grid) colours[GRID] = [...look.grid, 255];
  const addRamp = (highest: number, entries: number, colourOf: (value: number) => Rgb): Uint8Array => {
    const indexes = new Uint8Array(ENTRIES);
    const first = colours.length;
    for (let value = 1; value <= highest; value++) {
      indexes[value] = first + Math.floor(((value - 1) * Math.min(entries, highest)) / highest);
      colours[indexes[value]] = [...colourOf(value), 255];
    }
    return indexes;
  };
  const room = (): number => ENTRIES - colours.length;
  const ofCell = states
    ? addRamp(states.length - 1, room() - (heatmap ? LEAST_HEAT_ENTRIES : 0), (state) => states[state])
    : addRamp(255, DENSITY_ENTRIES, (density) => densityColour(look, density));
  const ofHeat = addRamp(heatmap ? 255 : 0, Math.min(room(), MOST_HEAT_ENTRIES), (heat) =>
    heatColour(look, heat),
  );
  while (room() > 0) colours.push([...look.dead, 255]);
  return { colours, showsStates: states !== null, ofCell, ofHeat };
}
