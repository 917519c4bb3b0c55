/**
 * Finds the moves that are worth testing on a site. A probe takes the 5x5 block around one open cell, and looks for
 * it nearby in a later frame. A fire has too many cells to probe, so when the probes run out, the eight
 * commonest moves are tested as well.
 */
import { cellsFrom, layers } from "./canvas";
import { frameWord, MOST_SHIFT, MOVING, SIDE } from "./layout";
import { bottom, claimMatches, openRow, top } from "./match";

/** The cells within two of a probe, in rows from y = 0. They cannot have a move that the probe has not. */
const PROBED: usize = memory.data((SIDE + 2) * 8, 16);
/** For each dy, a bit for each dx that has been tested. */
const TESTED: usize = memory.data((2 * MOST_SHIFT + 1) * 4, 16);
const GLIDER_PERIOD: i32 = 4;
const TAN_OF_HALF_A_HEADING: f32 = 0.4142;

let isHexagonal: bool = false;
let mostProbes: i32 = 0;

export function setShipSearch(hexagonal: bool, probes: i32): void {
  isHexagonal = hexagonal;
  mostProbes = probes;
}

/** The nearest of the eight headings, as the move looks on the screen. */
function tintOfMove(dx: i32, dy: i32): i32 {
  const x = isHexagonal ? <f32>dx - <f32>dy / 2 : <f32>dx;
  const y = isHexagonal ? <f32>dy * 0.866 : <f32>dy;
  if (abs(y) < abs(x) * TAN_OF_HALF_A_HEADING) return MOVING + (x > 0 ? 0 : 4);
  if (abs(x) < abs(y) * TAN_OF_HALF_A_HEADING) return MOVING + (y > 0 ? 2 : 6);
  return MOVING + (y > 0 ? (x > 0 ? 1 : 3) : x > 0 ? 7 : 5);
}

function claimMove(frame: i32, dx: i32, dy: i32): void {
  claimMatches(frame, frameWord(frame, 2), dx, dy, tintOfMove(dx, dy));
}

/** Bit i is set if the block around (x, y) is in the frame at (x + i - reach, y + dy). */
function findBlock(frame: i32, x: i32, y: i32, dy: i32, reach: i32): u32 {
  let found: u32 = (2 << (2 * reach)) - 1;
  for (let layer = 0; layer < layers; layer++) {
    // The middle row has a live cell, so it rules out the most.
    for (let i = 2; i < 7 && found !== 0; i++) {
      const row = y + (i % 5) - 2;
      const wanted = <u32>cellsFrom(0, layer, x - 2, row);
      const there = <u32>cellsFrom(frame, layer, x - 2 - reach, row + dy);
      for (let column = 0; column < 5; column++) found &= (there >> column) ^ (((wanted >> column) & 1) - 1);
    }
  }
  return found;
}

function probe(frame: i32, x: i32, y: i32, reach: i32): void {
  for (let dy = -reach; dy <= reach; dy++) {
    const tested = TESTED + (dy + reach) * 4;
    let moves = findBlock(frame, x, y, dy, reach) & ~load<u32>(tested);
    store<u32>(tested, load<u32>(tested) | moves);
    for (; moves !== 0; moves &= moves - 1) {
      const dx = <i32>ctz(moves) - reach;
      claimMove(frame, dx, dy);
    }
  }
  const near: u64 = x < 2 ? 31 >> (2 - x) : (<u64>31) << (x - 2);
  for (let row = PROBED + y * 8; row <= PROBED + (y + 2) * 8; row += 8)
    store<u64>(row, load<u64>(row) | near);
}

/** Returns whether there were probes enough for every open cell. */
function probeOpenCells(frame: i32, reach: i32): bool {
  memory.fill(PROBED, 0, (SIDE + 2) * 8);
  memory.fill(TESTED, 0, (2 * reach + 1) * 4);
  store<u32>(TESTED + reach * 4, 1 << reach);
  let probes = 0;
  for (let y = top; y < bottom;) {
    const cells = openRow(y) & ~load<u64>(PROBED + y * 8);
    if (cells === 0) y++;
    else if (probes++ < mostProbes) probe(frame, <i32>ctz(cells), y, reach);
    else return false;
  }
  return true;
}

/** Gliders, and ships that fly straight at half the speed of light. */
function claimCommonShips(frame: i32): void {
  for (let dy = -2; dy <= 2; dy++) {
    const dx = 2 - abs(dy);
    claimMove(frame, dx, dy);
    if (dx !== 0) claimMove(frame, -dx, dy);
  }
}

/** The frame's canvases must show the site in hand. */
export function claimShips(frame: i32): void {
  const reach = frameWord(frame, 1);
  if (reach === 0 || top === bottom) return;
  if (!probeOpenCells(frame, reach) && frameWord(frame, 0) === GLIDER_PERIOD) claimCommonShips(frame);
}
