/** A film as an animated GIF that plays for ever. */
// oxlint-disable-next-line typescript/triple-slash-reference -- every package that imports this file needs the types
/// <reference path="./gifenc.d.ts" />
import { GIFEncoder } from "gifenc/dist/gifenc.esm.js";
import type { Rgba } from "../../formats/png/pixels.ts";
import { unpackColour, type ColourFrame, type IndexedFrame } from "../draw/frame.ts";
import { mix } from "../themes.ts";
import type { Encoder } from "./encoder.ts";

const ENTRIES = 256;
/** More shades of one ink would not be seen, and would only make the file larger. */
const MOST_SHADES = 32;
/** The colours whose nearest entry is remembered. */
const MOST_REMEMBERED = 2 ** 20;

/** One palette for all the frames of a look, so that no colour flickers: the ground, and a ramp to each ink. */
class Quantiser {
  readonly inks: ColourFrame["inks"];
  readonly #palette: Rgba[];
  readonly #indexes = new Map<number, number>();

  constructor({ ground, inks }: ColourFrame) {
    this.inks = inks;
    const distinct = [...new Map(inks.map((ink) => [String(ink), ink])).values()].slice(0, ENTRIES - 1);
    const shades = Math.min(MOST_SHADES, Math.floor((ENTRIES - 1) / distinct.length));
    const from = [ground[0], ground[1], ground[2]] as const;
    const ramps = distinct.flatMap((ink) =>
      Array.from({ length: shades }, (_, shade): Rgba => [...mix(from, ink, (shade + 1) / shades), 255]),
    );
    this.#palette = [ground, ...ramps];
  }

  /** A GIF's pixel is clear or solid, so on a clear ground a faint one is given the colour that it has on the theme's. */
  #nearest(word: number): number {
    const [ground] = this.#palette;
    const [red, green, blue, alpha] = unpackColour(word);
    const colour = mix([ground[0], ground[1], ground[2]], [red, green, blue], alpha / 255);
    let best = 0;
    let least = Infinity;
    for (let index = 0; index < this.#palette.length; index++) {
      const entry = this.#palette[index];
      const distance =
        (colour[0] - entry[0]) ** 2 + (colour[1] - entry[1]) ** 2 + (colour[2] - entry[2]) ** 2;
      if (distance >= least) continue;
      best = index;
      least = distance;
    }
    return best;
  }

  reduce({ width, height, data: bytes }: ColourFrame): IndexedFrame {
    if (this.#indexes.size > MOST_REMEMBERED) this.#indexes.clear();
    const words = new Int32Array(bytes.buffer);
    const data = new Uint8Array(words.length);
    for (let at = 0, index = 0; at < words.length; at++) {
      const word = words[at];
      if (at === 0 || word !== words[at - 1]) {
        if (!this.#indexes.has(word)) this.#indexes.set(word, this.#nearest(word));
        index = this.#indexes.get(word)!;
      }
      data[at] = index;
    }
    return { width, height, data, palette: this.#palette };
  }
}

export const encodeGif: Encoder = async function* (frames, { width, height, fps }) {
  const encoder = GIFEncoder({ auto: false });
  encoder.writeHeader();
  /** A GIF counts in hundredths of a second, so the frames' lengths are rounded to keep the whole in time. */
  const hundredthsBy = (frame: number): number => Math.round((100 * frame) / fps);
  let quantiser: Quantiser | undefined;
  let firstPalette: readonly Rgba[] | undefined;
  let count = 0;
  for await (const frame of frames) {
    if ("inks" in frame && frame.inks !== quantiser?.inks) quantiser = new Quantiser(frame);
    const { data, palette } = "inks" in frame ? quantiser!.reduce(frame) : frame;
    encoder.writeFrame(data, width, height, {
      first: count === 0,
      palette: palette === firstPalette ? undefined : palette,
      delay: 10 * (hundredthsBy(count + 1) - hundredthsBy(count)),
      transparent: palette[0][3] === 0,
      transparentIndex: 0,
    });
    firstPalette ??= palette;
    count++;
    yield encoder.bytes();
    encoder.reset();
  }
  encoder.finish();
  yield encoder.bytes();
};
