/**
 * Estimates how much of a board is busy, from a sample of its base nodes. That tells how fast a stepper of every
 * generation would be, without the cost of copying the board to one.
 *
 * Samples are dealt out down the tree by population. A node that is due less than one gets one or none by lot, and
 * if it is drawn it stands for the others too.
 */
import { countChangingBits } from "./bits/leaves";
import { countChangingBytes } from "./bytes/leaves";
import { count } from "./count";
import { BASE_LEVEL } from "./layout";
import { childOf } from "./store";

/** The estimates: base nodes with live cells, those with cells that are neither still nor blinking, and such cells. */
export let occupiedNodes: f64 = 0;
export let busyNodes: f64 = 0;
export let changingCells: f64 = 0;

let seed: u32 = 1;

/** From 0 up to 1. */
function drawLot(): f64 {
  seed = seed * 1664525 + 1013904223;
  return <f64>seed / 4294967296;
}

/** `weight` is how many nodes this one stands for. */
function visit(node: u32, level: i32, samples: f64, weight: f64): void {
  if (level === BASE_LEVEL) {
    occupiedNodes += weight;
    const cells = CELL_BITS === 1 ? countChangingBits(node) : countChangingBytes(node);
    if (cells > 0) busyNodes += weight;
    changingCells += weight * cells;
    return;
  }
  let population: f64 = 0;
  for (let quadrant: u32 = 0; quadrant < 4; quadrant++)
    population += count(childOf(node, quadrant), level - 1);
  for (let quadrant: u32 = 0; quadrant < 4; quadrant++) {
    const child = childOf(node, quadrant);
    const due = (samples * count(child, level - 1)) / population;
    if (due >= 1) visit(child, level - 1, due, weight);
    else if (drawLot() < due) visit(child, level - 1, 1, weight / due);
  }
}

/** The root is above the base level. It recurses by level. */
export function sampleBoard(root: u32, level: i32, samples: f64): void {
  occupiedNodes = 0;
  busyNodes = 0;
  changingCells = 0;
  visit(root, level, samples, 1);
}
