/**
 * Camera arithmetic, for the page and for pictures. Board space is exact at any distance; screen space is pixels
 * from the top-left corner. Only differences cross from one to the other.
 *
 * A hexagonal grid is the square one sheared: each row lies half a cell to the left of the one above, and the rows
 * close up until the six neighbours are equally far. A box of cells is then a parallelogram.
 */
import type { Box } from "../base/box.ts";
import { bitLength, LIMIT, maxBig, minBig } from "../base/numbers.ts";

/** A point of the board: the cell (x, y), and how far into it, each from 0 up to 1. */
export interface BoardPoint {
  readonly x: bigint;
  readonly y: bigint;
  readonly fx: number;
  readonly fy: number;
}

/** The point at the centre of the screen. */
export interface Camera extends BoardPoint {
  /** log2 of a cell's side in pixels. */
  readonly zoom: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Screen extends Size {
  /** The board is shown as hexagons. */
  readonly hex?: boolean;
}

export interface View extends Screen {
  readonly camera: Camera;
}

export interface ScreenPoint {
  readonly x: number;
  readonly y: number;
}

/** From one row to the next, in cell sides: how far down, and how far to the left. */
export const rowStep = (hex = false): { down: number; left: number } =>
  hex ? { down: Math.sqrt(3) / 2, left: 0.5 } : { down: 1, left: 0 };

/** A distance along the board's axes, as a distance on the screen. */
export function shear(x: number, y: number, hex?: boolean): ScreenPoint {
  const { down, left } = rowStep(hex);
  return { x: x - y * left, y: y * down };
}

export function unshear(x: number, y: number, hex?: boolean): ScreenPoint {
  const { down, left } = rowStep(hex);
  return { x: x + (y / down) * left, y: y / down };
}

/** Positions are added as fixed-point bigints with this many binary places. */
const PLACES = 24;
const ONE = 1n << BigInt(PLACES);
/** Screen positions are held to this, however far off the screen they are. */
const FAR_PIXELS = 2 ** 40;

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(high, Math.max(low, value));

const toFixed = (cell: bigint, fraction = 0): bigint =>
  cell * ONE + BigInt(Math.round(fraction * 2 ** PLACES));

function cameraAt(fixedX: bigint, fixedY: bigint, zoom: number): Camera {
  const [x, y] = [fixedX, fixedY].map((value) => maxBig(-LIMIT * ONE, minBig(LIMIT * ONE, value)));
  return {
    x: x >> BigInt(PLACES),
    y: y >> BigInt(PLACES),
    fx: Number(x & (ONE - 1n)) / 2 ** PLACES,
    fy: Number(y & (ONE - 1n)) / 2 ** PLACES,
    zoom,
  };
}

function pixelsToFixed(pixels: number, zoom: number): bigint {
  const whole = Math.ceil(zoom);
  return BigInt(Math.round(pixels * 2 ** (whole - zoom + 32))) << BigInt(PLACES - whole - 32);
}

function fixedToPixels(fixed: bigint, zoom: number): number {
  const dropped = Math.max(0, Math.floor(-zoom));
  return clamp(Number(fixed >> BigInt(dropped)) * 2 ** (zoom + dropped - PLACES), -FAR_PIXELS, FAR_PIXELS);
}

/** A distance on the screen in cells, at any zoom. */
export const cellsIn = ({ zoom }: Camera, pixels: number): bigint =>
  (pixelsToFixed(pixels, zoom) + ONE / 2n) / ONE;

export function log2(value: bigint): number {
  const dropped = Math.max(0, bitLength(value) - 53);
  return Math.log2(Number(value >> BigInt(dropped))) + dropped;
}

/** Moves the camera by a screen distance. */
export function panCamera({ x, y, fx, fy, zoom }: Camera, dx: number, dy: number, hex?: boolean): Camera {
  const by = unshear(dx, dy, hex);
  return cameraAt(
    toFixed(x, fx) + pixelsToFixed(by.x, zoom),
    toFixed(y, fy) + pixelsToFixed(by.y, zoom),
    zoom,
  );
}

/** How many pixels a point lies from the centre, along the board's axes. */
export function boardOffset(camera: Camera, x: bigint, y: bigint, fx = 0, fy = 0): ScreenPoint {
  return {
    x: fixedToPixels(toFixed(x, fx) - toFixed(camera.x, camera.fx), camera.zoom),
    y: fixedToPixels(toFixed(y, fy) - toFixed(camera.y, camera.fy), camera.zoom),
  };
}

/** Where a point of a cell is: by default its top-left corner, and at (0.5, 0.5) its centre. */
export function toScreen(view: View, x: bigint, y: bigint, fx = 0, fy = 0): ScreenPoint {
  const offset = boardOffset(view.camera, x, y, fx, fy);
  const sheared = shear(offset.x, offset.y, view.hex);
  return { x: view.width / 2 + sheared.x, y: view.height / 2 + sheared.y };
}

/** The cell under a point. Near the coordinate limit it may lie beyond it, and then an edit there is refused. */
export function toCell({ camera, width, height, hex }: View, point: ScreenPoint): { x: bigint; y: bigint } {
  const offset = unshear(point.x - width / 2, point.y - height / 2, hex);
  const x = toFixed(camera.x, camera.fx) + pixelsToFixed(offset.x, camera.zoom);
  const y = toFixed(camera.y, camera.fy) + pixelsToFixed(offset.y, camera.zoom);
  const fromCentre = (fixed: bigint): number => Number(fixed & (ONE - 1n)) / 2 ** PLACES - 0.5;
  const [dx, dy] = hex ? nearestHexagon(fromCentre(x), fromCentre(y)) : [0n, 0n];
  return { x: (x >> BigInt(PLACES)) + dx, y: (y >> BigInt(PLACES)) + dy };
}

/** The two sharp corners of a sheared cell lie in its neighbours' hexagons. The shader reckons likewise. */
function nearestHexagon(x: number, y: number): [dx: bigint, dy: bigint] {
  const across = 2 * x - y;
  const down = 2 * y - x;
  if (Math.max(Math.abs(across), Math.abs(down)) <= 1) return [0n, 0n];
  return Math.abs(across) > Math.abs(down) ? [BigInt(Math.sign(across)), 0n] : [0n, BigInt(Math.sign(down))];
}

/** The box around all the cells that show. */
export function visibleBox(view: View): Box {
  const first = toCell(view, { x: 0, y: 0 });
  const last = toCell(view, { x: view.width, y: view.height });
  return { ...first, width: last.x - first.x + 1n, height: last.y - first.y + 1n };
}

/** The closest camera that shows all of a box. */
export function cameraOnBox(box: Box, { width, height, hex }: Screen): Camera {
  // In half cells. Each row of hexagons adds half a cell across, and the points of the outer rows stick out.
  const across = 2n * box.width + (hex ? box.height - 1n : 0n);
  const down = 2n * box.height + (hex ? 1n : 0n);
  const zoom =
    1 + Math.min(Math.log2(width) - log2(across), Math.log2(height / rowStep(hex).down) - log2(down));
  return cameraAt(toFixed(2n * box.x + box.width) / 2n, toFixed(2n * box.y + box.height) / 2n, zoom);
}

/**
 * The camera at `progress` (0 to 1) of a flight. It zooms steadily, and the centre of the closer end crosses the
 * screen steadily, which keeps that place in sight over any number of octaves.
 */
export function cameraBetween(from: Camera, to: Camera, progress: number): Camera {
  const zoom = from.zoom + (to.zoom - from.zoom) * progress;
  const zoomsIn = to.zoom >= from.zoom;
  const close = zoomsIn ? to : from;
  const far = zoomsIn ? from : to;
  const share = zoomsIn ? 1 - progress : progress;
  const offset = boardOffset({ ...close, zoom: far.zoom }, far.x, far.y, far.fx, far.fy);
  return panCamera({ ...close, zoom }, offset.x * share, offset.y * share);
}
