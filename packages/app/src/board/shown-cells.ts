/** What the picture on the screen says of the cells, with no need to ask the worker. */
import type { CellPoint } from "../common/camera.ts";
import type { Picture } from "../common/messages.ts";

/** Whether there are live cells in the pixel that holds a cell, or within `reach` pixels of it. */
export function showsCells(picture: Picture | null, place: CellPoint, reach = 0): boolean {
  if (!picture) return false;
  const { x, y, width, height, scale } = picture.window;
  const column = Number((place.x - x) >> BigInt(scale));
  const row = Number((place.y - y) >> BigInt(scale));
  if (column < 0 || column >= width || row < 0 || row >= height) return false;
  for (let at = Math.max(0, row - reach); at <= Math.min(height - 1, row + reach); at++) {
    const from = at * width + Math.max(0, column - reach);
    const to = at * width + Math.min(width, column + reach + 1);
    if (picture.cells.subarray(from, to).some(Boolean)) return true;
  }
  return false;
}
