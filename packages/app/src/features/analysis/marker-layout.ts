import { bitLength, positionAt, type Position } from "@farlife/engine";
import { shear, toScreen, type ScreenPoint, type ScreenRect, type View } from "../../common/camera.ts";
import type { MarkedShip } from "./marker-service.ts";

export interface Marker extends ScreenPoint {
  /** An arrow stands at the window's edge and points out; a ring goes around a ship that is in view. */
  readonly kind: "arrow" | "ring";
  /** The way that an arrow points, in radians clockwise from east. */
  readonly angle: number;
  readonly diameter: number;
  /** The ship that leads the group: the nearest for an arrow, and the foremost for a ring. */
  readonly position: Position;
  count: number;
}

/** From the window's edge to the middle of an arrow. */
const INSET = 30;
/** With its count. */
const ARROW_RADIUS = 26;
const LEAST_REACH = 80;
const GROUPING_DISTANCE = { arrow: 72, ring: 40 };
/** Arrows that differ by less than this are one, so there are eight at most. */
const GROUPING_ANGLE = Math.PI / 4;
const RING = { least: 22, padding: 14 };
/** A ship of fewer pixels than this is too small to see. */
const VISIBLE_SIZE = 6;

export function screenPointOf(view: View, { x, y, fx, fy }: Position): ScreenPoint {
  return toScreen(view, x, y, fx, fy);
}

export const ringDiameter = (cells: number, zoom: number): number =>
  Math.max(RING.least, cells * 2 ** zoom * 1.25 + RING.padding);

/** The direction of a place that may be further off than screen positions can say. */
function bearingOf({ camera, hex }: View, { x, y }: Position): number {
  const [dx, dy] = [x - camera.x, y - camera.y];
  const excess = BigInt(Math.max(0, bitLength(dx * dx + dy * dy) - 100) >> 1);
  const way = shear(Number(dx >> excess), Number(dy >> excess), hex);
  return Math.atan2(way.y, way.x);
}

/** As far out from the centre in a direction as an arrow can stand. */
function arrowPlace({ width, height }: View, angle: number, obstacles: readonly ScreenRect[]): ScreenPoint {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const room = ARROW_RADIUS;
  for (
    let reach = Math.min((width / 2 - INSET) / Math.abs(cos), (height / 2 - INSET) / Math.abs(sin));
    ;
    reach -= 2
  ) {
    const [x, y] = [width / 2 + cos * reach, height / 2 + sin * reach];
    const covers = ({ left, top, ...size }: ScreenRect): boolean =>
      x + room > left && x - room < left + size.width && y + room > top && y - room < top + size.height;
    if (!(reach > LEAST_REACH) || !obstacles.some(covers)) return { x, y };
  }
}

const distanceOf = (a: Marker, b: Marker): number => Math.hypot(a.x - b.x, a.y - b.y);

const areNear = (a: Marker, b: Marker): boolean =>
  distanceOf(a, b) < GROUPING_DISTANCE[a.kind] ||
  (a.kind === "arrow" && Math.cos(a.angle - b.angle) > Math.cos(GROUPING_ANGLE));

/** Joins each marker to an earlier one nearby. With `chain`, being near any member will do, so a stream is one. */
function group(markers: readonly Marker[], chain: boolean): Marker[] {
  const leaders: Marker[] = [];
  const anchors: { at: Marker; leader: Marker }[] = [];
  for (const marker of markers) {
    const leader = anchors.findLast(({ at }) => areNear(at, marker))?.leader;
    if (leader) leader.count += marker.count;
    else leaders.push(marker);
    if (chain || !leader) anchors.push({ at: marker, leader: leader ?? marker });
  }
  return leaders;
}

/**
 * Markers for the ships that are off the screen or too small to see. `ringAll` rings the plain ones too.
 * Arrows stand clear of the `obstacles`.
 */
export function layOutMarkers(
  ships: readonly MarkedShip[],
  view: View,
  generation: bigint,
  { ringAll, obstacles }: { ringAll: boolean; obstacles: readonly ScreenRect[] },
): Marker[] {
  const { width, height, camera } = view;
  const arrows: (Marker & { distance: number })[] = [];
  const specks: Marker[] = [];
  const plain: Marker[] = [];
  for (const { course, size, count } of ships) {
    const position = positionAt(course, generation);
    const point = screenPointOf(view, position);
    const [dx, dy] = [point.x - width / 2, point.y - height / 2];
    const pixels = size * 2 ** camera.zoom;
    const ring: Marker = {
      kind: "ring",
      ...point,
      angle: 0,
      diameter: ringDiameter(size, camera.zoom),
      position,
      count,
    };
    if (Math.abs(dx) > (width + pixels) / 2 || Math.abs(dy) > (height + pixels) / 2) {
      const angle = bearingOf(view, position);
      const atEdge = arrowPlace(view, angle, obstacles);
      arrows.push({ ...ring, kind: "arrow", ...atEdge, angle, distance: Math.hypot(dx, dy) });
    } else if (pixels < VISIBLE_SIZE) specks.push(ring);
    else if (ringAll) plain.push({ ...ring, count: 1 });
  }
  arrows.sort((a, b) => a.distance - b.distance);
  return [...group(arrows, false), ...group(specks, true), ...plain];
}
