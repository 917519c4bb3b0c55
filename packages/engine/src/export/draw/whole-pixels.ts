/** Paints a layout, in which every cell has whole pixels or every pixel whole cells, into indexes of a palette. */
import { powerOfTwo } from "../../base/numbers.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import type { BoardPoint } from "../../raster/camera.ts";
import { drawPattern, type PixelWindow } from "../../raster/draw.ts";
import { drawShades } from "../../raster/shades.ts";
import { drawStates } from "../../raster/states.ts";
import { hasGrid, type Hexagons, type Layout } from "../layout.ts";
import { DEAD, GRID, type Palette } from "./palette.ts";

export interface Style {
  readonly layout: Layout;
  readonly palette: Palette;
  readonly grid?: boolean;
}

/** A window of the board, less some pixels of its first column and row. */
export interface Crop {
  readonly window: PixelWindow;
  readonly skipX: number;
  readonly skipY: number;
}

/** The layout's box, moved to the nearest pixel so that `centre` is in its middle. */
export function cropOf({ box, scale, cellSize }: Layout, centre: BoardPoint): Crop {
  const along = (
    cell: bigint,
    fraction: number,
    length: bigint,
  ): { first: bigint; skip: number; count: number } => {
    // A camera's position is rounded, which must not decide a tie.
    const pixels = Math.round((fraction - Number(length % 2n) / 2 + 2 ** -20) * cellSize);
    const cells = Math.floor(pixels / cellSize);
    const skip = pixels - cells * cellSize;
    const count = Number((length - 1n) >> BigInt(scale)) + 1 + Math.sign(skip);
    return { first: cell - length / 2n + BigInt(cells), skip, count };
  };
  const across = along(centre.x, centre.fx, box.width);
  const down = along(centre.y, centre.fy, box.height);
  const window = { x: across.first, y: down.first, scale, width: across.count, height: down.count };
  return { window, skipX: across.skip, skipY: down.skip };
}

/** Scaled down, drawing can snap an outermost cell just past the window. Such cells are folded back in. */
function drawWithEdges(pattern: Pattern, window: PixelWindow, draw: typeof drawPattern): Uint8Array {
  if (window.scale === 0) return drawShades(pattern, window, draw);
  const { x, y, scale, width, height } = window;
  const pixel = powerOfTwo(scale);
  const padded = drawShades(
    pattern,
    {
      x: x - pixel,
      y: y - pixel,
      scale,
      width: width + 2,
      height: height + 2,
    },
    draw,
  );
  const shades = new Uint8Array(width * height);
  for (let row = -1, at = 0; row <= height; row++) {
    const rowStart = Math.max(0, Math.min(row, height - 1)) * width;
    for (let column = -1; column <= width; column++, at++) {
      if (padded[at] !== 0) shades[rowStart + Math.max(0, Math.min(column, width - 1))] ||= padded[at];
    }
  }
  return shades;
}

/** A grid line is the last column and row of each cell, so it adds no size. */
function paintSquares(cells: Uint8Array, layout: Layout, crop: Crop, grid: boolean): Uint8Array {
  const { cellSize } = layout;
  if (cellSize === 1) return cells;
  const width = Number(layout.width);
  const height = Number(layout.height);
  const inside = grid ? cellSize - 1 : cellSize;
  const pixels = new Uint8Array(width * height).fill(GRID);
  const line = new Uint8Array(crop.window.width * cellSize).fill(GRID);
  const visible = line.subarray(crop.skipX, crop.skipX + width);
  for (let row = 0; row < crop.window.height; row++) {
    for (let column = 0; column < crop.window.width; column++) {
      const index = cells[row * crop.window.width + column];
      for (let i = 0; i < inside; i++) line[column * cellSize + i] = index;
    }
    const top = row * cellSize - crop.skipY;
    for (let y = Math.max(0, top); y < Math.min(height, top + inside); y++) pixels.set(visible, y * width);
  }
  return pixels;
}

/**
 * Rows are painted from the top. Each is a band of bricks with points on top, which cut the lower points into
 * the band above. Dead hexagons fill the corners that the box's parallelogram leaves.
 */
function paintHexagons(
  cells: Uint8Array,
  layout: Layout,
  { pitch, point }: Hexagons,
  crop: Crop,
  grid: boolean,
): Uint8Array {
  const { cellSize } = layout;
  const { window, skipX, skipY } = crop;
  const width = Number(layout.width);
  const height = Number(layout.height);
  const lastRow = window.height - 1 - Math.sign(skipY);
  /** How far a hexagon is from its full width, on each side, in one of its lines. */
  const insetAt = (line: number): number =>
    line >= point ? 0 : line < 0 ? cellSize / 2 : Math.round((cellSize / 2) * (1 - (line + 0.5) / point));
  const pixels = new Uint8Array(width * height);
  for (let row = -1; row <= window.height; row++) {
    const left = Math.floor(((lastRow - row) * cellSize + skipY) / 2) - skipX;
    const top = row * pitch - Math.round((skipY * pitch) / cellSize);
    for (let y = Math.max(0, top); y < Math.min(height, top + pitch + point); y++) {
      const line = pixels.subarray(y * width, (y + 1) * width);
      const outer = insetAt(y - top);
      const inner = grid ? Math.ceil(insetAt(y - top - 1)) : outer;
      const gridEnd = cellSize - outer;
      const end = cellSize - Math.max(inner, Number(grid));
      for (
        let column = Math.floor(-left / cellSize), x = left + column * cellSize;
        x < width;
        column++, x += cellSize
      ) {
        const isInside = row >= 0 && row < window.height && column >= 0 && column < window.width;
        const index = isInside ? cells[row * window.width + column] : DEAD;
        // Writes beyond the line are dropped.
        for (let i = outer; i < gridEnd; i++) line[x + i] = i >= inner && i < end ? index : GRID;
      }
    }
  }
  return pixels;
}

/** `heat` covers the crop's window. */
export function paintWholePixels(
  pattern: Pattern,
  heat: Uint8Array | null,
  { layout, palette, grid }: Style,
  crop: Crop,
): Uint8Array {
  const { showsStates, ofCell, ofHeat } = palette;
  const cells = drawWithEdges(pattern, crop.window, showsStates ? drawStates : drawPattern);
  for (let i = 0; i < cells.length; i++) {
    if (cells[i] !== 0) cells[i] = ofCell[cells[i]];
    else if (heat) cells[i] = ofHeat[heat[i]];
  }
  const drawsGrid = hasGrid(layout, { grid });
  return layout.hexagons
    ? paintHexagons(cells, layout, layout.hexagons, crop, drawsGrid)
    : paintSquares(cells, layout, crop, drawsGrid);
}
