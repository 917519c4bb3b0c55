/** The neighbourhoods of Larger than Life, by the code that follows N in a rule. */
import { FarlifeError } from "../../base/errors.ts";
import { invalid } from "./counts.ts";

type Shape = (x: number, y: number, range: number) => boolean | number;

const { abs } = Math;

/** The weight of the cell x to the right and y below. A shape takes in the centre where that keeps it regular. */
const SHAPES: Readonly<Record<string, Shape>> = {
  M: () => true,
  N: (x, y, range) => abs(x) + abs(y) <= range,
  C: (x, y, range) => x * x + y * y <= range * (range + 1),
  2: (x, y, range) => x * x + y * y <= range * range,
  B: (x, y) => (x + y) & 1,
  D: (x, y) => ~(x + y) & 1,
  "+": (x, y) => x === 0 || y === 0,
  X: (x, y) => abs(x) === abs(y),
  "*": (x, y) => x === 0 || y === 0 || abs(x) === abs(y),
  "#": (x, y) => abs(x) === 1 || abs(y) === 1,
  H: (x, y, range) => abs(x - y) <= range,
  A: (x, y) => x === 0 || y === 0 || x === y,
  3: (x, y) => (x === 0 && y <= 0) || (y === 0 && x <= 0) || (x === y && x > 0),
  G: (x, y, range) => (range + 1 - abs(x)) * (range + 1 - abs(y)),
};
const MAX_GAUSSIAN_RANGE = 50;
const LISTED = /^([@W])([\dA-F]*)(?:,([\dA-F]*))?(H?)$/;

export interface Neighbourhood {
  /** The weight of each cell of the square within range, row by row, the centre too. */
  readonly weights: Int16Array;
  /** What a neighbour in each state counts for. Its weight is multiplied by this. */
  readonly worths: readonly number[];
  readonly grid: "square" | "hexagonal";
}

/** One bit a cell, the centre left out. */
function customWeights(digits: string, cells: number): Int16Array {
  if (digits.length * 4 !== cells - 1)
    throw invalid(`N@ takes ${(cells - 1) / 4} hexadecimal digits at this range, not ${digits.length}`);
  const bit = (index: number): number => (parseInt(digits[index >> 2], 16) >> (3 - (index & 3))) & 1;
  return new Int16Array(cells).map((_, cell) =>
    cell === cells >> 1 ? 0 : bit(cell - Number(cell > cells >> 1)),
  );
}

/** One or two digits a cell, whose highest bit is the sign. */
function listedWeights(digits: string, cells: number): Int16Array {
  const length = digits.length / cells;
  if (length !== 1 && length !== 2)
    throw invalid(`NW takes ${cells} or ${cells * 2} hexadecimal digits at this range, not ${digits.length}`);
  const sign = length === 1 ? 8 : 128;
  return new Int16Array(cells).map((_, cell) => {
    const value = parseInt(digits.slice(cell * length, (cell + 1) * length), 16);
    return value < sign ? value : sign - value;
  });
}

/** `code` is in upper case. */
export function neighbourhoodOf(code: string, range: number, states: number): Neighbourhood {
  const side = 2 * range + 1;
  const worths = Array.from({ length: states }, (_, state) => Number(state === 1));
  if (/^([@W].*)?L$/.test(code))
    throw new FarlifeError("unsupported", "Farlife does not run triangular rules");
  if (code === "G" && range > MAX_GAUSSIAN_RANGE)
    throw invalid(`the range of a Gaussian neighbourhood is at most ${MAX_GAUSSIAN_RANGE}`);
  if (Object.hasOwn(SHAPES, code)) {
    const shape = SHAPES[code];
    const weights = new Int16Array(side * side);
    for (let y = -range, cell = 0; y <= range; y++)
      for (let x = -range; x <= range; x++) weights[cell++] = +shape(x, y, range);
    return { weights, worths, grid: "HA3".includes(code) ? "hexagonal" : "square" };
  }
  const [, kind, digits, ofStates, hexagonal] = LISTED.exec(code) ?? [];
  if (!kind || (kind === "@" && ofStates !== undefined))
    throw invalid(`N takes one of ${Object.keys(SHAPES).join(" ")}, or @ or W and hexadecimal digits`);
  if (ofStates !== undefined && ofStates.length !== states)
    throw invalid(`${states} states take ${states} state weights, not ${ofStates.length}`);
  return {
    weights: (kind === "@" ? customWeights : listedWeights)(digits, side * side),
    worths: ofStates ? [...ofStates].map((digit) => parseInt(digit, 16)) : worths,
    grid: hexagonal ? "hexagonal" : "square",
  };
}
