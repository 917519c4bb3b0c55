/** Decides which pixels of a picture are live cells. A transparent pixel never is. */
import { Pattern } from "../../pattern/pattern.ts";
import { RunCollector } from "../../pattern/run-collector.ts";
import type { Pixels } from "./pixels.ts";

/** A colour as 0xRRGGBB, or CLEAR. */
type Colour = number;
const CLEAR = -1;
const BLACK = 0;
const WHITE = 0xffffff;
const HALF = 128;
/** Colours closer than this in every channel are one shade, give or take noise. */
const NOISE = 12;

export interface Reading {
  readonly pattern: Pattern;
  /** Which pixels were taken as alive, when that was a guess. */
  readonly warnings: string[];
  readonly invertible: boolean;
}

function colourAt({ channels, stride, data }: Pixels, x: number, y: number): Colour {
  const at = y * stride + x * channels;
  if (channels === 1) return data[at] * 0x010101;
  return data[at + 3] < HALF ? CLEAR : (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
}

const greyOf = (colour: Colour): number =>
  ((colour >> 16) * 77 + ((colour >> 8) & 255) * 150 + (colour & 255) * 29) >> 8;

/** The largest difference in any one channel. */
function distance(a: Colour, b: Colour): number {
  return Math.max(
    Math.abs((a >> 16) - (b >> 16)),
    Math.abs(((a >> 8) & 255) - ((b >> 8) & 255)),
    Math.abs((a & 255) - (b & 255)),
  );
}

function collect(pixels: Pixels, isLive: (colour: Colour) => boolean): Pattern {
  const collector = new RunCollector();
  // Neighbours are mostly alike, so the verdict on the last colour is kept.
  let lastColour = CLEAR;
  let lastBit = 0;
  for (let y = 0; y < pixels.height; y++) {
    for (let x = 0; x < pixels.width; x += 16) {
      let bits = 0;
      for (let i = 0, count = Math.min(16, pixels.width - x); i < count; i++) {
        const colour = colourAt(pixels, x + i, y);
        if (colour !== lastColour) lastBit = (lastColour = colour) !== CLEAR && isLive(colour) ? 1 : 0;
        bits |= lastBit << i;
      }
      if (bits !== 0) collector.setBits(x >> 4, y, bits);
    }
  }
  return Pattern.fromTree(collector.finish());
}

/** How often each colour comes in the outermost pixels. */
function borderColours(pixels: Pixels): Map<Colour, number> {
  const { width, height } = pixels;
  const counts = new Map<Colour, number>();
  for (let y = 0; y < height; y++) {
    const step = y === 0 || y === height - 1 ? 1 : Math.max(1, width - 1);
    for (let x = 0; x < width; x += step) {
      const colour = colourAt(pixels, x, y);
      counts.set(colour, (counts.get(colour) ?? 0) + 1);
    }
  }
  return counts;
}

/** The commonest colour of the border. If it is a tie, the one met first, which is often a corner. */
function prevailingColour(pixels: Pixels): Colour {
  let prevailing = CLEAR;
  let most = 0;
  for (const [colour, count] of borderColours(pixels)) {
    if (count <= most) continue;
    prevailing = colour;
    most = count;
  }
  return prevailing;
}

/** Light pixels are alive, as in Farlife's own plain pictures. */
export function lightCells(pixels: Pixels, invert: boolean): Pattern {
  return collect(pixels, (colour) => greyOf(colour) > HALF !== invert);
}

/**
 * Whether the picture may be a plain one of ours that an optimiser has saved again, in fewer bits or a palette:
 * only black and white, and cropped so that white touches every side. A white frame is a margin instead.
 */
export function looksLikeOurs(pixels: Pixels): boolean {
  const { width, height } = pixels;
  const { bounds, population } = lightCells(pixels, false);
  const isCropped = bounds?.width === BigInt(width) && bounds.height === BigInt(height);
  // Live cells are seldom most of a box, but in the smallest patterns.
  const isMostlyWhite = width * height > 16 && Number(population) * 3 > width * height * 2;
  if (!isCropped || isMostlyWhite) return false;
  let hasBlack = false;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const colour = colourAt(pixels, x, y);
      if (colour !== BLACK && colour !== WHITE) return false;
      hasBlack ||= colour === BLACK;
    }
  }
  return !hasBlack || borderColours(pixels).has(BLACK);
}

/** For one 8-bit channel. The border proves nothing here: a tight crop of a glider is mostly white. */
export function readGreyCells(pixels: Pixels, invert: boolean): Reading {
  const pattern = lightCells(pixels, invert);
  const hasDarkPixels = pattern.population < BigInt(pixels.width * pixels.height);
  const isLight = (colour: Colour): boolean => colour !== CLEAR && greyOf(colour) > HALF;
  const doubtful = !invert && hasDarkPixels && [...borderColours(pixels).keys()].every(isLight);
  const warning =
    "white pixels were read as alive, but the whole border is white; invert if the cells are the dark ones";
  return { pattern, warnings: doubtful ? [warning] : [], invertible: doubtful || invert };
}

/** For any other picture: what stands out from the border's prevailing colour is alive. */
export function readContrastingCells(pixels: Pixels, invert: boolean): Reading {
  const background = prevailingColour(pixels);
  let contrast = 0;
  let foreground = background;
  let anyClear = background === CLEAR;
  for (let y = 0; background !== CLEAR && y < pixels.height; y++) {
    for (let x = 0; x < pixels.width; x++) {
      const colour = colourAt(pixels, x, y);
      if (colour === CLEAR) anyClear = true;
      else if (distance(colour, background) > contrast) {
        contrast = distance(colour, background);
        foreground = colour;
      }
    }
  }

  // One shade on transparency is the cells, even where a tight crop makes it prevail on the border.
  if (anyClear && contrast <= NOISE) {
    const reading = "opaque pixels were read as alive and transparent ones as dead";
    const warning = invert ? `${reading}; such a picture cannot be inverted` : reading;
    return { pattern: collect(pixels, () => true), warnings: [warning], invertible: false };
  }
  const threshold = contrast <= NOISE ? NOISE : contrast / 2;
  const pattern = collect(pixels, (colour) => distance(colour, background) > threshold !== invert);
  const hex = `#${background.toString(16).padStart(6, "0")}`;
  const backgroundIsLight = greyOf(background) > (contrast <= NOISE ? HALF : greyOf(foreground));
  const [dead, live] = backgroundIsLight ? ["light", "dark"] : ["dark", "light"];
  const warning = invert
    ? `inverted: ${dead} pixels like the border's (${hex}) were read as alive`
    : `${live} pixels were read as alive, since the border is mostly ${dead} (${hex}); invert if that is wrong`;
  return { pattern, warnings: [warning], invertible: true };
}
