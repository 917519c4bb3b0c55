/** The turns and mirrors that take a grid to itself: eight on the square grid, and twelve on the hexagonal one. */
import type { Rule } from "../../rule/rule.ts";

export type Grid = Rule["grid"];

/** (x, y) goes to (ax + by, cx + dy). */
export type Orientation = readonly [a: number, b: number, c: number, d: number];

export function orient([a, b, c, d]: Orientation, x: number, y: number): [x: number, y: number] {
  // Adding 0 turns a negative zero into the plain one.
  return [a * x + b * y + 0, c * x + d * y + 0];
}

function compose(second: Orientation, [a, b, c, d]: Orientation): Orientation {
  const [newA, newC] = orient(second, a, c);
  const [newB, newD] = orient(second, b, d);
  return [newA, newB, newC, newD];
}

interface Group {
  /** Clockwise, from no turn at all. */
  readonly turns: readonly Orientation[];
  /** Each turn after a mirror in the main diagonal. */
  readonly mirrors: readonly Orientation[];
  /** The turns, and then the mirrors. */
  readonly all: readonly Orientation[];
}

function groupOf(turn: Orientation, count: number): Group {
  const turns: Orientation[] = [[1, 0, 0, 1]];
  while (turns.length < count) turns.push(compose(turn, turns.at(-1)!));
  const mirrors = turns.map((one) => compose(one, [0, 1, 1, 0]));
  return { turns, mirrors, all: [...turns, ...mirrors] };
}

export const ORIENTATIONS: Readonly<Record<Grid, Group>> = {
  square: /* @__PURE__ */ groupOf([0, -1, 1, 0], 4),
  hexagonal: /* @__PURE__ */ groupOf([1, -1, 1, 0], 6),
};
