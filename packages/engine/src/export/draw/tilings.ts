/** Lays the texels of a layer on the screen, as squares or as hexagons. */
import { rowStep, toScreen, type View } from "../../raster/camera.ts";
import type { PixelWindow } from "../../raster/draw.ts";
import { mixPacked } from "./frame.ts";
import type { Image } from "./resample.ts";

/** A packed colour, and how strongly it shows, in 256ths. */
export interface GridInk {
  readonly colour: number;
  readonly strength: number;
}

/** A texel's side in pixels. */
export const texelSide = ({ camera }: View, { scale }: PixelWindow): number => 2 ** (camera.zoom + scale);

export function squareImage(view: View, window: PixelWindow, paintRow: Image["paintRow"]): Image {
  const corner = toScreen(view, window.x, window.y);
  const side = texelSide(view, window);
  return {
    width: window.width,
    left: corner.x,
    top: corner.y,
    texelWidth: side,
    texelHeight: side,
    paintRow,
  };
}

/** For each pixel along one axis, how much of the grid it gets. A line is the last pixel's width of each cell. */
function gridShares(length: number, edge: number, side: number, strength: number): Int16Array {
  const shares = new Int16Array(length);
  for (let end = edge + Math.ceil(-edge / side) * side; end < length + 1; end += side) {
    const pixel = Math.floor(end);
    shares[pixel] += Math.round((end - pixel) * strength);
    shares[pixel - 1] += Math.round((1 - end + pixel) * strength);
  }
  return shares;
}

export function drawSquareGrid(
  pixels: Int32Array,
  { width, height }: View,
  image: Image,
  grid: GridInk,
): void {
  const across = gridShares(width, image.left, image.texelWidth, grid.strength);
  const down = gridShares(height, image.top, image.texelHeight, grid.strength);
  const everyColumn = Int32Array.from(across.keys());
  const ruledColumns = everyColumn.filter((x) => across[x] > 0);
  for (let y = 0; y < height; y++)
    for (const x of down[y] > 0 ? everyColumn : ruledColumns)
      pixels[y * width + x] = mixPacked(pixels[y * width + x], grid.colour, Math.max(across[x], down[y]));
}

/**
 * Hexagons are painted somewhat larger than they will show, in whole texels, and averaged down. A row of them is a
 * band of bricks with points on top, which cut the lower points into the band above. The smallest are bricks alone.
 * `spare` are two rows for the colours of the cells.
 */
export function hexagonImage(
  view: View,
  window: PixelWindow,
  paintCells: Image["paintRow"],
  spare: readonly [Int32Array, Int32Array],
  grid: GridInk | null,
): Image {
  const side = texelSide(view, window);
  const { down } = rowStep(true);
  const across = 2 * Math.max(1, Math.round(side * 0.75));
  const pitch = across === 2 ? 1 : Math.round(across * down);
  const point = Math.round(pitch / 3);
  const texelWidth = side / across;
  const texelHeight = (side * down) / pitch;
  const corner = toScreen(view, window.x, window.y);
  // The first brick is centred on its sheared square, which puts its edge a quarter of a cell to the left.
  const firstBrick = corner.x - side / 4;
  const skipped = Math.floor(-firstBrick / texelWidth);
  const width = Math.ceil(view.width / texelWidth) + 2;
  const lineWidth = grid ? Math.max(1, Math.round(1 / texelWidth)) : 0;

  /** How far a hexagon is from its full width, on each side, in one of its lines. */
  const insetAt = (line: number): number =>
    line < 0 ? across / 2 : line >= point ? 0 : Math.round((across / 2) * (1 - (line + 0.5) / point));

  let paintedRow = -1;
  function paintLine(row: number, line: number, into: Int32Array): void {
    for (paintedRow = Math.max(paintedRow, row - 2); paintedRow < row; paintedRow++)
      paintCells(paintedRow + 1, spare[(paintedRow + 1) % 2]);
    const colours = spare[row % 2];
    const outer = insetAt(line);
    const inner = insetAt(line - lineWidth);
    const innerEnd = across - Math.max(inner, lineWidth);
    const left = -skipped - (row * across) / 2;
    for (
      let column = Math.floor(-left / across), x = left + column * across;
      x < width;
      column++, x += across
    ) {
      const colour = colours[column];
      const edge = grid ? mixPacked(colour, grid.colour, grid.strength) : colour;
      const end = Math.min(across - outer, width - x);
      for (let i = Math.max(outer, -x); i < end; i++)
        into[x + i] = i >= inner && i < innerEnd ? colour : edge;
    }
  }

  return {
    width,
    left: firstBrick + skipped * texelWidth,
    top: corner.y - (point / 2) * texelHeight,
    texelWidth,
    texelHeight,
    paintRow(y, into) {
      const row = Math.floor(y / pitch);
      const line = y - row * pitch;
      if (line < point + lineWidth) paintLine(row - 1, line + pitch, into);
      paintLine(row, line, into);
    },
  };
}
