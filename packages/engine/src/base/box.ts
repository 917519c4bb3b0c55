import { FarlifeError } from "./errors.ts";
import { LIMIT, maxBig, minBig, toBigInt, type Integer } from "./numbers.ts";
import { showValue } from "./text.ts";

/** A rectangle of cells; (x, y) is its top-left cell. x grows rightwards and y downwards. */
export interface Box<Coordinate extends Integer = bigint> {
  readonly x: Coordinate;
  readonly y: Coordinate;
  readonly width: Coordinate;
  readonly height: Coordinate;
}

export interface Point {
  readonly x: bigint;
  readonly y: bigint;
}

export const ORIGIN: Point = { x: 0n, y: 0n };

/** Stands in for the bounds of a pattern that has no cells. */
export const EMPTY_BOX: Box = { x: 0n, y: 0n, width: 0n, height: 0n };

/** Every cell within the limit on coordinates. */
export const WHOLE_BOARD: Box = { x: -LIMIT, y: -LIMIT, width: 2n * LIMIT + 1n, height: 2n * LIMIT + 1n };

export function toBox(box: Box<Integer>): Box {
  if (typeof box !== "object" || box === null)
    throw new FarlifeError("input", `a box must be { x, y, width, height }, not ${showValue(box)}`);
  return {
    x: toBigInt(box.x, "x"),
    y: toBigInt(box.y, "y"),
    width: toBigInt(box.width, "the width"),
    height: toBigInt(box.height, "the height"),
  };
}

export function growBox(box: Box, margin: bigint): Box {
  const { x, y, width, height } = box;
  return { x: x - margin, y: y - margin, width: width + 2n * margin, height: height + 2n * margin };
}

/** The smallest box that holds both. */
export function joinBoxes(a: Box, b: Box): Box {
  const x = minBig(a.x, b.x);
  const y = minBig(a.y, b.y);
  const width = maxBig(a.x + a.width, b.x + b.width) - x;
  const height = maxBig(a.y + a.height, b.y + b.height) - y;
  return { x, y, width, height };
}

/** The cells in both, or null if there are none. */
export function overlapOfBoxes(a: Box, b: Box): Box | null {
  const x = maxBig(a.x, b.x);
  const y = maxBig(a.y, b.y);
  const width = minBig(a.x + a.width, b.x + b.width) - x;
  const height = minBig(a.y + a.height, b.y + b.height) - y;
  return width > 0n && height > 0n ? { x, y, width, height } : null;
}

export function boxHolds(outer: Box, inner: Box): boolean {
  return (
    inner.x >= outer.x &&
    inner.y >= outer.y &&
    inner.x + inner.width <= outer.x + outer.width &&
    inner.y + inner.height <= outer.y + outer.height
  );
}
