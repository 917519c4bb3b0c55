import { bitLength, maxBig } from "../base/numbers.ts";
import type { Box } from "../base/box.ts";
import type { PictureOptions } from "./options.ts";

/** A smaller cell would be mostly grid line. */
export const LEAST_GRID_CELL = 3;
/** Where a size is chosen for the user, the picture aims at this side, with cells no larger than this. */
const COMFORTABLE_SIDE = 640n;
const COMFORTABLE_CELL = 16;

export interface Hexagons {
  /** From one row to the next, and the height of the point by which a row overlaps the next, in pixels. */
  readonly pitch: number;
  readonly point: number;
}

/** How a box of cells becomes pixels: squares of 2^scale cells, each drawn `cellSize` pixels wide. */
export interface Layout {
  readonly box: Box;
  /** Above 0 only when `cellSize` is 1. */
  readonly scale: number;
  readonly cellSize: number;
  /** Hexagons stand on a corner, and each row lies half a cell to the left of the one above. Null for squares. */
  readonly hexagons: Hexagons | null;
  readonly width: bigint;
  readonly height: bigint;
}

function wantedCellSize(side: bigint, { cellSize, format = "png", grid }: PictureOptions): number {
  const wanted = cellSize ?? (format !== "png" || grid ? "auto" : 1);
  if (wanted !== "auto") return wanted;
  return Math.max(
    grid ? LEAST_GRID_CELL + 1 : 1,
    Math.min(COMFORTABLE_CELL, Number(COMFORTABLE_SIDE / side)),
  );
}

function hexagonsOf(cellSize: number): Hexagons {
  const pitch = Math.round((cellSize * Math.sqrt(3)) / 2);
  return { pitch, point: cellSize < LEAST_GRID_CELL ? 0 : Math.round(pitch / 3) };
}

export function layOutAt(box: Box, scale: number, cellSize: number, isHexagonal: boolean): Layout {
  const columns = ((box.width - 1n) >> BigInt(scale)) + 1n;
  const rows = ((box.height - 1n) >> BigInt(scale)) + 1n;
  const size = BigInt(cellSize);
  const hexagons = isHexagonal ? hexagonsOf(cellSize) : null;
  const width = columns * size + (hexagons ? ((rows - 1n) * size) / 2n : 0n);
  const height = hexagons ? rows * BigInt(hexagons.pitch) + BigInt(hexagons.point) : rows * size;
  return { box, scale, cellSize, hexagons, width, height };
}

const sideOf = ({ width, height }: Layout): bigint => maxBig(width, height);

export function layOut(box: Box, options: PictureOptions, isHexagonal = false): Layout {
  const side = sideOf(layOutAt(box, 0, 1, isHexagonal));
  const wanted = wantedCellSize(side, options);
  if (options.maxSize === undefined) return layOutAt(box, 0, wanted, isHexagonal);
  const maxSize = BigInt(options.maxSize);
  let scale = bitLength((side - 1n) / maxSize);
  let cellSize = Math.max(1, Math.min(wanted, Number(maxSize / side)));
  // Hexagons may come out a little larger than squares would.
  while (sideOf(layOutAt(box, scale, cellSize, isHexagonal)) > maxSize) {
    if (cellSize > 1) cellSize--;
    else scale++;
  }
  return layOutAt(box, scale, cellSize, isHexagonal);
}

/** Whether nothing was asked for that the plain PNG, of one pixel a cell, cannot give. */
export function isPlain({ scale, cellSize }: Layout, options: PictureOptions): boolean {
  const { format = "png", margin, grid, theme, transparent, heatmap } = options;
  return (
    format === "png" && scale === 0 && cellSize === 1 && !(margin || grid || theme || transparent || heatmap)
  );
}

export const hasGrid = ({ cellSize }: Layout, { grid }: PictureOptions): boolean =>
  !!grid && cellSize >= LEAST_GRID_CELL;
