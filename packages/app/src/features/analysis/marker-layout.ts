import { bitLength, positionAt, type Position } from "@farlife/engine";
import { screenPointOf, shear, type ScreenPoint, type ScreenRect, type View } from "../../common/camera.ts";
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

export const ringDiameter = (cells: number, zoom: number): number =>
  Math.max(RING.least, cells * 2 ** zoom * 1.25 + RING.padding);

/** The direction of a place that may be further off than screen positions can say. */
function bearingOf({ camera, hex }: View, { x, y }: Position): number {
  const dx = x - camera.x;
  const dy = y - camera.y;
  const excess = BigInt(Math.max(0, bitLength(dx * dx + dy * dy) - 100) >> 1);
  const way = shear(Number(dx >> excess), Number(dy >> excess), hex);
  return Math.atan2(way.y, way.x);
}

/** As far out from the centre in a direction as an arrow can stand. */
function arrowPlace({ width, height }: View, angle: number, obstacles: readonly ScreenRect[]): ScreenPoint {
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  const room = ARROW_RADIUS;
  const toEdge = Math.min((width / 2 - INSET) / Math.abs(cos), (height / 2 - INSET) / Math.abs(sin));
  for (let reach = toEdge; ; reach -= 2) {
    const x = width / 2 + cos * reach;
    const y = height / 2 + sin * reach;
    const covers = ({ left, top, ...size }: ScreenRect): boolean =>
      x + room > left && x - room < left + size.width && y + room > top && y - room < top + size.height;
    if (!(reach > LEAST_REACH) || !obstacles.some(covers)) return { x, y };
  }
}

const distanceOf = (a: Marker, b: Marker): number => Math.hypot(a.x - b.x, a.y - b.y);

const areNear = (a: Marker, b: Marker): boolean =>
  distanceOf(a, b) < GROUPING_DISTANCE[a.kind] ||
  (a.kind === "arrow" && Math.cos(a.angle - b.angle) > Math.cos(GROUPING_ANGLE));

/** Joins each arrow to a nearer one that points much the same way. */
function groupArrows(arrows: readonly Marker[]): Marker[] {
  const leaders: Marker[] = [];
  for (const arrow of arrows) {
    const leader = leaders.findLast((other) => areNear(other, arrow));
    if (leader) leader.count += arrow.count;
    else leaders.push(arrow);
  }
  return leaders;
}

/**
 * One ring for each lone ship, or knot of ships that fits in it. A chain of ships that reaches further is a stream,
 * which shows by itself as a line, and gets no ring.
 */
function ringSpecks(specks: readonly Marker[]): Marker[] {
  let chains: Marker[][] = [];
  for (const speck of specks) {
    const touched = chains.filter((chain) => chain.some((member) => areNear(member, speck)));
    chains = [...chains.filter((chain) => !touched.includes(chain)), [...touched.flat(), speck]];
  }
  return chains.flatMap((chain) => {
    const [leader] = chain;
    // By itself, a ship that stands for others says nothing of where they are.
    const fits = chain.length > 1 || leader.count === 1;
    if (!fits || chain.some((member) => distanceOf(member, leader) > leader.diameter / 2)) return [];
    return { ...leader, count: chain.reduce((count, member) => count + member.count, 0) };
  });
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
    const dx = point.x - width / 2;
    const dy = point.y - height / 2;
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
  return [...groupArrows(arrows), ...ringSpecks(specks), ...plain];
}
