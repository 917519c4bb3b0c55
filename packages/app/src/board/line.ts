import type { Cell } from "@farlife/engine";

/** The cells from just after `from` up to `to`, each touching the one before. */
export function cellsOfLine([fromX, fromY]: Cell, [toX, toY]: Cell): Cell[] {
  const dx = Number(toX - fromX);
  const dy = Number(toY - fromY);
  const length = Math.max(Math.abs(dx), Math.abs(dy));
  return Array.from({ length }, (_, i) => [
    fromX + BigInt(Math.round((dx * (i + 1)) / length)),
    fromY + BigInt(Math.round((dy * (i + 1)) / length)),
  ]);
}
