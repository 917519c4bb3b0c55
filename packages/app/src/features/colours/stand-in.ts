import type { PixelWindow } from "@farlife/engine";

export interface TintedWindow {
  readonly window: PixelWindow;
  /** Null if there was too much in view. */
  readonly tints: Uint8Array | null;
}

/** It is past the last real tint, and is drawn in grey. */
const UNKNOWN = 127;

/** For each column or row of `window`, the one of `earlier` that holds its middle, or -1. */
function linesOf(window: PixelWindow, earlier: PixelWindow, axis: "x" | "y"): Int32Array {
  const side = axis === "x" ? "width" : "height";
  const first = Number((window[axis] - earlier[axis]) >> BigInt(Math.min(window.scale, earlier.scale)));
  const ratio = 2 ** (window.scale - earlier.scale);
  return Int32Array.from({ length: window[side] }, (_, line) => {
    const there = Math.floor(first * Math.min(ratio, 1) + (line + 0.5) * ratio);
    return there >= 0 && there < earlier[side] ? there : -1;
  });
}

/** Tints for the lit `cells` of a window, taken from the same places in an earlier picture. */
export function standInTints(
  earlier: TintedWindow | null,
  window: PixelWindow,
  cells: Uint8Array,
): Uint8Array {
  const known = earlier?.tints;
  const source = earlier?.window ?? window;
  const columns = linesOf(window, source, "x");
  const rows = linesOf(window, source, "y");
  const tints = new Uint8Array(cells.length);
  for (let y = 0, at = 0; y < window.height; y++) {
    for (let x = 0; x < window.width; x++, at++) {
      if (cells[at] === 0) continue;
      const isKnown = known && rows[y] >= 0 && columns[x] >= 0;
      tints[at] = (isKnown && known[rows[y] * source.width + columns[x]]) || UNKNOWN;
    }
  }
  return tints;
}
