import type { Cell } from "@farlife/engine";

/** A stroke joins cells this far apart at most: further, and it was the camera that jumped. */
const LONGEST = 1 << 14;

/** The cells from just after `from` up to `to`, each touching the one before. */
export function cellsOfLine([fromX, fromY]: Cell, [toX, toY]: Cell): Cell[] {
  const [dx, dy] = [Number(toX - fromX), Number(toY - fromY)];
  const length = Math.max(Math.abs(dx), Math.abs(dy));
  if (length > LONGEST) return [[toX, toY]];
  return Array.from({ length }, (_, i) => [
    fromX + BigInt(Math.round((dx * (i + 1)) / length)),
    fromY + BigInt(Math.round((dy * (i + 1)) / length)),
  ]);
}
