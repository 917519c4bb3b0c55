/**
 * Finds the cheapest way to count a neighbourhood from running sums.
 *
 * If S sums the cells along a direction d, a cell is S(p) - S(p - d). So a count with weights W on the cells is one
 * with weights W(o) - W(o + d) on the sums, and these are 0 wherever W does not change along d. After a sum along
 * each of a shape's edges, only its corners are left.
 */
export type Direction = readonly [dx: number, dy: number];

/** A running sum, by its place from the cell, and what it is multiplied by. */
export interface Term {
  readonly dx: number;
  readonly dy: number;
  readonly weight: number;
}

export interface Plan {
  readonly directions: readonly Direction[];
  readonly terms: readonly Term[];
}

const ACROSS: Direction = [1, 0];
const DOWN: Direction = [0, 1];
const FALLING: Direction = [1, 1];
const RISING: Direction = [-1, 1];
const TWO_ACROSS: Direction = [2, 0];
const TWO_DOWN: Direction = [0, 2];
/** Each list is tried as far as each of its directions. */
const ROUTES = [
  [DOWN, ACROSS, DOWN, ACROSS],
  [DOWN, ACROSS, FALLING, RISING],
  [FALLING, RISING],
  [TWO_DOWN, TWO_ACROSS],
  [ACROSS],
];
/** No route leads further from the neighbourhood than this, along either axis. */
export const PLAN_MARGIN = 3;

/** The cost of a pass over the window, in terms. */
const costOfSum = ([, dy]: Direction): number => (dy === 0 ? 6 : 3);

/** A term is added once for each bit of its weight. */
function costOfTerms(weights: Int32Array): number {
  let cost = 0;
  for (let at = 0; at < weights.length; at++)
    for (let bits = Math.abs(weights[at]); bits !== 0; bits &= bits - 1) cost++;
  return cost;
}

/** `weights` covers the square within `range`, row by row. */
export function planCount(weights: Int16Array, range: number): Plan {
  const inner = 2 * range + 1;
  const reach = range + PLAN_MARGIN;
  const side = 2 * reach + 1;
  const plain = new Int32Array(side * side);
  for (let row = 0; row < inner; row++)
    plain.set(weights.subarray(row * inner, (row + 1) * inner), (row + PLAN_MARGIN) * side + PLAN_MARGIN);

  let best = { directions: [] as Direction[], weights: plain, cost: costOfTerms(plain) };
  for (const route of ROUTES) {
    let summed = plain;
    let passes = 0;
    route.forEach((direction, index) => {
      const distance = direction[1] * side + direction[0];
      summed = summed.slice();
      for (let at = 0; at + distance < summed.length; at++) summed[at] -= summed[at + distance];
      passes += costOfSum(direction);
      const cost = passes + costOfTerms(summed);
      if (cost < best.cost) best = { directions: route.slice(0, index + 1), weights: summed, cost };
    });
  }
  const terms: Term[] = [];
  best.weights.forEach((weight, at) => {
    if (weight !== 0) terms.push({ dx: (at % side) - reach, dy: Math.floor(at / side) - reach, weight });
  });
  return { directions: best.directions, terms };
}
