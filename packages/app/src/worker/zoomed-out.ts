import { Contrast, reachOfWindow, type Pattern, type PixelWindow, type Universe } from "@farlife/engine";
import { emboldenSpecks } from "./specks.ts";

/** A very sparse picture is shaded from a copy of the cells in view, unless the copy would be larger than this. */
const MOST_COPIED = { cells: 2 ** 19, bytes: 2 ** 21 };

/** What makes a zoomed-out frame easy to read. It is loaded with the first such frame. */
export class ZoomedOutLook {
  readonly emboldenSpecks = emboldenSpecks;
  readonly #universe: Universe;
  /** What is known of the board that was loaded last. */
  #board = { origin: 0, contrast: new Contrast(), isTooLargeToCopy: false };

  constructor(universe: Universe) {
    this.#universe = universe;
  }

  /** Spreads the densities of one frame after another over all the shades. */
  stretchShades(cells: Uint8Array, window: PixelWindow): void {
    const { origin } = this.#universe;
    if (origin !== this.#board.origin)
      this.#board = { origin, contrast: new Contrast(), isTooLargeToCopy: false };
    this.#board.contrast.stretch(cells, window, () => this.#copyOf(window));
  }

  #copyOf(window: PixelWindow): Pattern | null {
    const universe = this.#universe;
    if (this.#board.isTooLargeToCopy) return null;
    // Only HashLife can have many cells in few bytes.
    if (universe.activeAlgorithm !== "hashlife" && universe.population > MOST_COPIED.cells) return null;
    const copy = universe.cellsAround(reachOfWindow(window));
    this.#board.isTooLargeToCopy = copy.byteLength > MOST_COPIED.bytes;
    return this.#board.isTooLargeToCopy ? null : copy;
  }
}
