import { bitLength, drawPattern, maxBig, type Pattern } from "@farlife/engine";

/** A small picture as an SVG path of unit squares. */
export interface Thumbnail {
  readonly width: number;
  readonly height: number;
  readonly path: string;
}

/** One square a cell, or, where that would pass `maxSide`, one for each block that has any live cell. */
export function thumbnailOf(pattern: Pattern, maxSide = 48): Thumbnail {
  const { bounds } = pattern;
  if (!bounds) return { width: 1, height: 1, path: "" };
  const scale = bitLength((maxBig(bounds.width, bounds.height) - 1n) / BigInt(maxSide));
  // Zoomed out, pixels snap to the pattern's own squares, so leave one spare on each side.
  const spare = scale > 0 ? 1n : 0n;
  const [x, y] = [bounds.x, bounds.y].map((edge) => edge - (spare << BigInt(scale)));
  const [width, height] = [bounds.width, bounds.height].map((side) =>
    Number(((side - 1n) >> BigInt(scale)) + 1n + 2n * spare),
  );
  const pixels = drawPattern(pattern, { x, y, scale, width, height });
  let path = "";
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const first = column;
      while (column < width && pixels[row * width + column] !== 0) column++;
      if (column > first) path += `M${first} ${row}h${column - first}v1H${first}z`;
    }
  }
  return { width, height, path };
}
