import { bitLength, drawStates, maxBig, stateColours, type Pattern, type Rule } from "@farlife/engine";

/** A small picture as an SVG path of unit squares. */
export interface Thumbnail {
  readonly width: number;
  readonly height: number;
  readonly path: string;
  /** Where the rule has colours of its own: those of the ground and of each state's squares, as 0xRRGGBB. */
  readonly paint?: { readonly ground: number; readonly layers: readonly [colour: number, path: string][] };
  readonly isHexagonal?: boolean;
}

const MAX_SIDE = 48n;

/** One square a cell, or, where that would be too many, one for each block that has any live cell. */
export function thumbnailOf(
  pattern: Pattern,
  rule?: Rule,
  bounds = pattern.bounds,
  { colours = rule && stateColours(rule), maxSide = MAX_SIDE } = {},
): Thumbnail {
  if (!bounds) return { width: 1, height: 1, path: "" };
  const scale = bitLength((maxBig(bounds.width, bounds.height) - 1n) / maxSide);
  // Zoomed out, pixels snap to the pattern's own squares, so leave one spare on each side.
  const spare = scale > 0 ? 1n : 0n;
  const pixelsAcross = (side: bigint): number => Number(((side - 1n) >> BigInt(scale)) + 1n + 2n * spare);
  const x = bounds.x - (spare << BigInt(scale));
  const y = bounds.y - (spare << BigInt(scale));
  const width = pixelsAcross(bounds.width);
  const height = pixelsAcross(bounds.height);
  const states = drawStates(pattern, { x, y, scale, width, height });
  const paths = new Map<number, string>();
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width;) {
      const first = column;
      const state = states[row * width + column];
      while (column < width && states[row * width + column] === state) column++;
      if (state > 0)
        paths.set(state, `${paths.get(state) ?? ""}M${first} ${row}h${column - first}v1H${first}z`);
    }
  }
  return {
    width,
    height,
    path: [...paths.values()].join(""),
    ...(colours && {
      paint: { ground: colours[0], layers: [...paths].map(([state, path]) => [colours[state], path]) },
    }),
    ...(rule?.grid === "hexagonal" && { isHexagonal: true }),
  };
}
