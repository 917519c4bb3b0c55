/** Where selections and floating pastes go. All in board cells. */
import { joinBoxes, type Box, type Transform } from "@farlife/engine";
import type { CellPoint } from "../../common/camera.ts";

export const sameBox = (a: Box, b: Box): boolean =>
  a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;

export const cellBox = ({ x, y }: CellPoint): Box => ({ x, y, width: 1n, height: 1n });

/** The box that has these two cells at opposite corners. */
export const boxBetween = (a: CellPoint, b: CellPoint): Box => joinBoxes(cellBox(a), cellBox(b));

export const shiftBox = (box: Box, dx: bigint, dy: bigint): Box => ({ ...box, x: box.x + dx, y: box.y + dy });

export const centreBox = (box: Box, { x, y }: CellPoint): Box => ({
  ...box,
  x: x - box.width / 2n,
  y: y - box.height / 2n,
});

/** A box turned about its middle. Rounding towards zero makes the next turn cancel the error, so it never drifts. */
export function transformBox(box: Box, how: Transform): Box {
  if (how === "flip-x" || how === "flip-y") return box;
  const shift = (box.width - box.height) / 2n;
  return { x: box.x + shift, y: box.y - shift, width: box.height, height: box.width };
}
