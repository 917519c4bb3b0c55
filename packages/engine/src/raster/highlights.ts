/**
 * Zoomed out, a glider is a dim dot, and a stream is a row of such dots. This makes what moves or burns as bright as
 * can be, and draws a faint wake behind each ship. The wakes of a stream join up into a wire, and that of a lone
 * ship shows its heading without the help of colour.
 */
import type { Rule } from "../rule/rule.ts";
import { BEHAVIOURS } from "./colours.ts";
import type { PixelWindow } from "./draw.ts";
import { wordsOf } from "./words.ts";

const ACTIVE = BEHAVIOURS.indexOf("active") + 1;
const EAST = BEHAVIOURS.indexOf("east") + 1;
const LAST_HEADING = BEHAVIOURS.length;
/** For each heading, clockwise from east. */
const STEPS_X = [1, 1, 0, -1, -1, -1, 0, 1];
const STEPS_Y = [0, 1, 1, 1, 0, -1, -1, -1];
/** In cells: what a glider, and a ship at half the speed of light, fly in the 30 generations of the commonest guns. */
const WAKE_CELLS = { diagonal: 8, straight: 16 };
/** From this scale on, a stream is a line one pixel wide, and a wake is drawn on either side of it as well. */
const WIDENING_SCALE = 6;

/** Of four tints, those from `least` to the last heading get their byte's lowest bit. Tints are below 128. */
function tintsFrom(least: number, word: number): number {
  const isEnough = (word + Math.imul(128 - least, 0x01010101)) | 0;
  const isTooMuch = (word + Math.imul(127 - LAST_HEADING, 0x01010101)) | 0;
  return ((isEnough & ~isTooMuch) >>> 7) & 0x01010101;
}

/** It goes four pixels at a time, and the last few singly. */
function brightenActivity(shades: Uint8Array, tints: Uint8Array): void {
  const shadeWords = wordsOf(shades);
  const tintWords = wordsOf(tints);
  for (let i = 0; i < tintWords.length; i++) shadeWords[i] |= Math.imul(tintsFrom(ACTIVE, tintWords[i]), 255);
  for (let at = tintWords.length * 4; at < tints.length; at++)
    if (tintsFrom(ACTIVE, tints[at])) shades[at] = 255;
}

function findShips(tints: Uint8Array): number[] {
  const ships: number[] = [];
  const words = wordsOf(tints);
  for (let i = 0; i <= words.length; i++) {
    if (i < words.length && tintsFrom(EAST, words[i]) === 0) continue;
    for (let at = i * 4; at < Math.min(i * 4 + 4, tints.length); at++)
      if (tintsFrom(EAST, tints[at])) ships.push(at);
  }
  return ships;
}

/** Changes the shades of `drawPattern`, and the behaviour tints of the same window, in place. Both start on a word. */
export function highlightActivity(
  shades: Uint8Array,
  tints: Uint8Array,
  { scale, width, height }: PixelWindow,
  rule: Rule,
): void {
  if (scale === 0) return;
  brightenActivity(shades, tints);
  // A hexagonal grid's headings do not run along its rows and columns, and a rule table's signals have wires already.
  if (rule.grid === "hexagonal" || rule.family.kind === "table") return;
  const drawWake = (x: number, y: number, tint: number): void => {
    if (x < 0 || x >= width || y < 0 || y >= height || shades[y * width + x] !== 0) return;
    shades[y * width + x] = 1;
    tints[y * width + x] = tint;
  };
  for (const at of findShips(tints)) {
    const x = at % width;
    const y = (at - x) / width;
    const tint = tints[at];
    const stepX = STEPS_X[tint - EAST];
    const stepY = STEPS_Y[tint - EAST];
    const length = Math.ceil((stepX * stepY === 0 ? WAKE_CELLS.straight : WAKE_CELLS.diagonal) / 2 ** scale);
    for (let back = 1; back <= length; back++) drawWake(x - back * stepX, y - back * stepY, tint);
    if (scale < WIDENING_SCALE) continue;
    drawWake(x + Math.abs(stepY), y + Number(stepY === 0), tint);
    drawWake(x - Math.abs(stepY), y - Number(stepY === 0), tint);
  }
}
