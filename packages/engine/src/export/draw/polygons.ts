/** Fills polygons with smooth edges. */
import type { ScreenPoint, Size } from "../../raster/camera.ts";

export type Polygon = readonly ScreenPoint[];

/** How much of each pixel in a part of the screen is covered, from 0 to 255. */
export interface Mask extends Size {
  readonly left: number;
  readonly top: number;
  readonly coverage: Uint8Array;
}

/**
 * Adds an edge to `changes`, which holds for each pixel how much more of it is covered than of the one to its left.
 * An edge that goes down adds to all that lies to its right, and one that goes up takes away.
 */
function addEdge(changes: Float32Array, { width, height }: Size, from: ScreenPoint, to: ScreenPoint): void {
  const slope = (to.x - from.x) / (to.y - from.y);
  const top = Math.max(0, Math.min(from.y, to.y));
  const bottom = Math.min(height, Math.max(from.y, to.y));
  if (top >= bottom) return;
  for (let row = Math.floor(top); row < bottom; row++) {
    const upper = Math.max(top, row);
    const lower = Math.min(bottom, row + 1);
    const ends = [from.x + (upper - from.y) * slope, from.x + (lower - from.y) * slope];
    const left = Math.min(...ends);
    const right = Math.max(...ends, left + 1e-3);
    const perPixel = (Math.sign(to.y - from.y) * (lower - upper)) / (right - left);
    const first = row * (width + 1);
    if (left < 0) changes[first] += perPixel * (Math.min(0, right) - left);
    for (let x = Math.max(0, Math.floor(left)); x < Math.min(right, width); x++) {
      const start = Math.max(left, x);
      const end = Math.min(right, x + 1);
      const middle = (start + end) / 2 - x;
      changes[first + x] += perPixel * (end - start) * (1 - middle);
      changes[first + x + 1] += perPixel * (end - start) * middle;
    }
  }
}

/** Polygons that wind the same way join, and one that winds the other way cuts a hole. */
export function maskOfPolygons(polygons: readonly Polygon[], screen: Size): Mask {
  const points = polygons.flat();
  const left = Math.max(0, Math.floor(points.reduce((least, { x }) => Math.min(least, x), screen.width)));
  const top = Math.max(0, Math.floor(points.reduce((least, { y }) => Math.min(least, y), screen.height)));
  const width =
    Math.min(screen.width, Math.ceil(points.reduce((most, { x }) => Math.max(most, x), left))) - left;
  const height =
    Math.min(screen.height, Math.ceil(points.reduce((most, { y }) => Math.max(most, y), top))) - top;

  const changes = new Float32Array((width + 1) * height);
  for (const polygon of polygons) {
    const inMask = polygon.map(({ x, y }) => ({ x: x - left, y: y - top }));
    inMask.forEach((point, i) => addEdge(changes, { width, height }, inMask.at(i - 1)!, point));
  }
  const coverage = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0, covered = 0; x < width; x++) {
      covered += changes[y * (width + 1) + x];
      coverage[y * width + x] = Math.min(255, Math.abs(covered) * 255 + 0.5);
    }
  }
  return { left, top, width, height, coverage };
}

export function circle({ x, y }: ScreenPoint, radius: number, corners: number): ScreenPoint[] {
  return Array.from({ length: corners }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / corners;
    return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
  });
}

/** A line through points, with round ends and corners. */
export function polygonsOfLine(points: readonly ScreenPoint[], width: number): Polygon[] {
  const strokes = points.slice(1).map((to, i) => {
    const from = points[i];
    const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
    const dx = ((to.y - from.y) / length) * (width / 2);
    const dy = ((from.x - to.x) / length) * (width / 2);
    return [
      { x: from.x + dx, y: from.y + dy },
      { x: to.x + dx, y: to.y + dy },
      { x: to.x - dx, y: to.y - dy },
      { x: from.x - dx, y: from.y - dy },
    ];
  });
  return [...strokes, ...points.map((point) => circle(point, width / 2, 12))];
}
