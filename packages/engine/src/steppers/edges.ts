/** Boxes in plain numbers, for steppers that count places from the corner of the tree that they loaded. */
import type { Box } from "../base/box.ts";

/** A box by its first and last column and row. */
export type Edges = readonly [left: number, top: number, right: number, bottom: number];

/** Counted from (originX, originY). An edge that is very far off is rounded, and may be infinite. */
export function edgesOfBox({ x, y, width, height }: Box, originX: bigint, originY: bigint): Edges {
  const left = x - originX;
  const top = y - originY;
  return [Number(left), Number(top), Number(left + width - 1n), Number(top + height - 1n)];
}

export function joinEdges(a: Edges, b: Edges): Edges {
  return [Math.min(a[0], b[0]), Math.min(a[1], b[1]), Math.max(a[2], b[2]), Math.max(a[3], b[3])];
}

/** Null if they have no cell in common. */
export function overlapOfEdges(a: Edges, b: Edges): Edges | null {
  const both: Edges = [
    Math.max(a[0], b[0]),
    Math.max(a[1], b[1]),
    Math.min(a[2], b[2]),
    Math.min(a[3], b[3]),
  ];
  return both[0] <= both[2] && both[1] <= both[3] ? both : null;
}

export function edgesHold(outer: Edges, inner: Edges): boolean {
  return outer[0] <= inner[0] && outer[1] <= inner[1] && outer[2] >= inner[2] && outer[3] >= inner[3];
}
