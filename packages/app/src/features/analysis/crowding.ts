import type { Position } from "@farlife/engine";
import type { Picture } from "../../common/messages.ts";

/** How far around a place to look, in CSS pixels. */
const REACH = 32;
/** A little more than a few ships light, with their wakes. */
const CROWDED_SHARE = 0.015;

/** Whether the picture, seen at `zoom`, shows much else around a place. */
export function isCrowded(
  { window, cells }: Pick<Picture, "window" | "cells">,
  zoom: number,
  place: Position,
): boolean {
  const { width, height, scale } = window;
  const x = Number((place.x - window.x) >> BigInt(scale));
  const y = Number((place.y - window.y) >> BigInt(scale));
  const reach = Math.ceil(REACH / 2 ** (zoom + scale));
  const left = Math.max(0, x - reach);
  const right = Math.min(width, x + reach);
  const top = Math.max(0, y - reach);
  const bottom = Math.min(height, y + reach);
  let lit = 0;
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) if (cells[row * width + column] !== 0) lit++;
  }
  return lit > 0 && lit > CROWDED_SHARE * (right - left) * (bottom - top);
}
