import { OLDEST_AGE } from "../raster/oldest-age.ts";
import type { PixelWindow } from "../raster/draw.ts";
import { trailLength } from "./heat-trail.ts";
import type { History } from "./history.ts";
import type { Moment, ReplayOptions, TrailPainter } from "./trail-painter.ts";

/** Which of heat and age a board shows. The code that paints them is loaded when it is first needed. */
export class Trails {
  readonly #present: Moment;
  readonly #history: History;
  readonly #painters: { heat?: TrailPainter; age?: TrailPainter } = {};
  #heatDecay: number | null = null;
  #heatLength = 0;
  #showsAges = false;

  /** `present` is read at each drawing. */
  constructor(present: Moment, history: History) {
    this.#present = present;
    this.#history = history;
  }

  /** How many generations of the past are wanted. */
  get length(): bigint {
    return BigInt(Math.max(this.#heatLength, this.#showsAges ? OLDEST_AGE : 0));
  }

  get heatDecay(): number | null {
    return this.#heatDecay;
  }

  set heatDecay(decay: number | null) {
    if (decay === this.#heatDecay) return;
    this.#heatLength = decay === null ? 0 : trailLength(decay);
    this.#heatDecay = decay;
    delete this.#painters.heat;
  }

  set showsAges(isShown: boolean) {
    this.#showsAges = isShown;
    if (!isShown) delete this.#painters.age;
  }

  async draw(
    kind: "heat" | "age",
    window: PixelWindow,
    maxBytes: number,
    options: ReplayOptions = {},
  ): Promise<Uint8Array<ArrayBuffer> | null> {
    let painter = this.#painters[kind];
    if (!painter) {
      const { AGE_FADE, heatFade, TrailPainter } = await import("./trail-painter.ts");
      const fade = kind === "age" ? AGE_FADE : this.#heatDecay !== null && heatFade(this.#heatDecay);
      if (!fade) return null;
      this.#painters[kind] ??= new TrailPainter(fade, maxBytes);
      painter = this.#painters[kind];
    }
    const { generation, revision } = this.#present;
    return painter.draw(window, { generation, revision }, this.#history, options);
  }
}
