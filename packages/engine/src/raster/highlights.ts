/**
 * Zoomed out, a glider is a dim dot, and a stream is a row of such dots. This makes what moves or burns as bright as
 * can be, and draws a faint wake behind each ship. The wakes of a stream join up into a wire, and that of a lone
 * ship shows its heading without the help of colour.
 */
import { BEHAVIOURS } from "./colours.ts";
import type { PixelWindow } from "./draw.ts";

const ACTIVE = BEHAVIOURS.indexOf("active") + 1;
const EAST = BEHAVIOURS.indexOf("east") + 1;
/** For each heading, clockwise from east. */
const STEPS_X = [1, 1, 0, -1, -1, -1, 0, 1];
const STEPS_Y = [0, 1, 1, 1, 0, -1, -1, -1];
/** In cells: what a glider, and a ship at half the speed of light, fly in the 30 generations of the commonest guns. */
const WAKE_CELLS = { diagonal: 8, straight: 16 };
/** From this scale on, a stream is a line one pixel wide, and a wake is drawn on either side of it as well. */
const WIDENING_SCALE = 6;

/** Changes the shades of `drawPattern`, and the behaviour tints of the same window, in place. */
export function highlightActivity(
  shades: Uint8Array,
  tints: Uint8Array,
  { scale, width, height }: PixelWindow,
  isHexagonal: boolean,
): void {
  if (scale === 0) return;
  const ships: number[] = [];
  const words = new Int32Array(tints.buffer, tints.byteOffset, tints.length >> 2);
  for (let word = 0; word * 4 < tints.length; word++) {
    // Four pixels are skipped at once unless one is active or more: adding 125 then carries into its top bit.
    if (word < words.length && ((words[word] + 0x7d7d7d7d) & 0x80808080) === 0) continue;
    for (let at = word * 4; at < word * 4 + 4; at++) {
      if (!(tints[at] >= ACTIVE && tints[at] <= BEHAVIOURS.length) || shades[at] === 0) continue;
      shades[at] = 255;
      // A hexagonal grid's headings do not run along its rows and columns.
      if (tints[at] >= EAST && !isHexagonal) ships.push(at);
    }
  }

  const drawWake = (x: number, y: number, tint: number): void => {
    if (x < 0 || x >= width || y < 0 || y >= height || shades[y * width + x] !== 0) return;
    shades[y * width + x] = 1;
    tints[y * width + x] = tint;
  };
  for (const at of ships) {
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
