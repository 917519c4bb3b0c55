/**
 * Camera arithmetic, shared by the page and its worker. Board space is exact at any distance; screen space is
 * CSS pixels from the canvas's top-left corner. Only differences cross from one to the other.
 *
 * A hexagonal grid is the square one sheared: each row lies half a cell to the left of the one above, and the rows
 * close up until the six neighbours are equally far. A box of cells is then a parallelogram.
 */
import {
  bitLength,
  LIMIT,
  LIMIT_EXPONENT,
  maxBig,
  minBig,
  type Box,
  type PixelWindow,
} from "@farlife/engine";

export interface Camera {
  /** The cell at the centre of the screen. */
  readonly x: bigint;
  readonly y: bigint;
  /** Where in that cell the centre is, from 0 up to 1. */
  readonly fx: number;
  readonly fy: number;
  /** log2 of a cell's side in CSS pixels. */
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

export interface ScreenRect extends Size {
  readonly left: number;
  readonly top: number;
}

/** `left` is that of the top edge. */
export interface SlantedRect extends ScreenRect {
  /** How far the sides lean to the left for each pixel down. */
  readonly slant: number;
}

/** From one row to the next, in cell sides: how far down, and how far to the left. */
export const rowStep = (hex = false): { down: number; left: number } =>
  hex ? { down: Math.sqrt(3) / 2, left: 0.5 } : { down: 1, left: 0 };

/** A distance along the board's axes, as a distance on the screen. */
export function shear(x: number, y: number, hex?: boolean): ScreenPoint {
  const { down, left } = rowStep(hex);
  return { x: x - y * left, y: y * down };
}

function unshear(x: number, y: number, hex?: boolean): ScreenPoint {
  const { down, left } = rowStep(hex);
  return { x: x + (y / down) * left, y: y / down };
}

export const MAX_ZOOM = 7;
const MIN_ZOOM = -LIMIT_EXPONENT;
/** Fitting and diving stop here, so that a lone cell does not fill the screen. */
export const CLOSE_ZOOM = 4.5;
export const HOME: Camera = { x: 0n, y: 0n, fx: 0, fy: 0, zoom: 4 };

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
    zoom: clamp(zoom, MIN_ZOOM, MAX_ZOOM),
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

/** Changes the zoom while the board stays put under `anchor`. */
export function zoomCamera({ camera, width, height, hex }: View, zoom: number, anchor: ScreenPoint): Camera {
  const [dx, dy] = [anchor.x - width / 2, anchor.y - height / 2];
  const zoomed = { ...panCamera(camera, dx, dy, hex), zoom: clamp(zoom, MIN_ZOOM, MAX_ZOOM) };
  return panCamera(zoomed, -dx, -dy, hex);
}

/** Pixels from the centre along the board's axes. */
function offsetOf(camera: Camera, x: bigint, y: bigint, fx = 0, fy = 0): ScreenPoint {
  return {
    x: fixedToPixels(toFixed(x, fx) - toFixed(camera.x, camera.fx), camera.zoom),
    y: fixedToPixels(toFixed(y, fy) - toFixed(camera.y, camera.fy), camera.zoom),
  };
}

/** Where a point of a cell is: by default its top-left corner, and at (0.5, 0.5) its centre. */
export function toScreen(view: View, x: bigint, y: bigint, fx = 0, fy = 0): ScreenPoint {
  const offset = offsetOf(view.camera, x, y, fx, fy);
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
  const [across, down] = [2 * x - y, 2 * y - x];
  if (Math.max(Math.abs(across), Math.abs(down)) <= 1) return [0n, 0n];
  return Math.abs(across) > Math.abs(down) ? [BigInt(Math.sign(across)), 0n] : [0n, BigInt(Math.sign(down))];
}

/** A box on the screen, with edges that lie far outside it pulled in to just outside it. */
export function rectOfBox({ camera, width, height, hex }: View, box: Box): SlantedRect {
  const overhang = 64;
  const step = rowStep(hex);
  const slant = step.left / step.down;
  const [from, to] = [
    offsetOf(camera, box.x, box.y),
    offsetOf(camera, box.x + box.width, box.y + box.height),
  ];
  const [top, bottom] = [from, to].map(({ y }) =>
    clamp(height / 2 + y * step.down, -overhang, height + overhang),
  );
  const [left, right] = [from, to].map(({ x }) =>
    clamp(width / 2 + x - (top - height / 2) * slant, -overhang, width + overhang + (bottom - top) * slant),
  );
  return { left, top, width: right - left, height: bottom - top, slant };
}

/** CSS that puts an element on a rect. */
export const styleOfRect = ({ left, top, width, height, slant }: SlantedRect): string =>
  `left:${left}px;top:${top}px;width:${width}px;height:${height}px` +
  (slant ? `;transform-origin:0 0;transform:matrix(1,0,${-slant},1,0,0)` : "");

/** The box around all the cells that show. */
export function visibleBox(view: View): Box {
  const first = toCell(view, { x: 0, y: 0 });
  const last = toCell(view, { x: view.width, y: view.height });
  return { ...first, width: last.x - first.x + 1n, height: last.y - first.y + 1n };
}

/** Frames a box with some air around it. Cells that are large enough get a whole number of pixels. */
export function fitCamera(box: Box, { width, height, hex }: Screen): Camera {
  const room = (pixels: number, cells: bigint): number => Math.log2(Math.max(1, pixels * 0.86)) - log2(cells);
  const across = box.width + (hex ? box.height / 2n : 0n);
  const tight = Math.min(room(width, across), room(height / rowStep(hex).down, box.height), CLOSE_ZOOM);
  const zoom = tight > 1 ? Math.log2(Math.floor(2 ** tight)) : tight;
  return cameraAt(toFixed(2n * box.x + box.width) / 2n, toFixed(2n * box.y + box.height) / 2n, zoom);
}

/**
 * The camera at `progress` (0 to 1) of a flight. It zooms steadily, and the centre of the closer end crosses the
 * screen steadily, which keeps that place in sight over any number of octaves.
 */
export function cameraBetween(from: Camera, to: Camera, progress: number): Camera {
  const zoom = from.zoom + (to.zoom - from.zoom) * progress;
  const [close, far, share] = to.zoom >= from.zoom ? [to, from, 1 - progress] : [from, to, progress];
  const offset = offsetOf({ ...close, zoom: far.zoom }, far.x, far.y, far.fx, far.fy);
  return panCamera({ ...close, zoom }, offset.x * share, offset.y * share);
}

/** Pixels drawn beyond each edge of the screen, so that a pan has something to show before the next frame. */
const WINDOW_MARGIN = 48;

/** A dense screen gets pixels finer than CSS pixels, as long as the picture stays within this many. */
const FINE_PICTURE_PIXELS = 2_500_000;

/**
 * The pixels that the worker draws for a view. None is smaller than a device pixel, so no cell can vanish, and
 * neither side has more than `maxSide`.
 */
export function windowOfView(
  view: View,
  density: number,
  { margin = WINDOW_MARGIN, maxSide = Infinity }: { margin?: number; maxSide?: number } = {},
): PixelWindow {
  const { zoom } = view.camera;
  // A hexagon reaches a little way out of its sheared cell.
  const overhang = margin + (view.hex ? 2 ** zoom : 0);
  const covered = unshear(view.width + 2 * overhang, view.height + 2 * overhang, view.hex);
  const affordable = Math.sqrt((view.width * view.height) / FINE_PICTURE_PIXELS);
  const leastPixelSize = Math.max(
    Math.max(1 / density, Math.min(1, affordable), 0.5) / rowStep(view.hex).down,
    Math.max(covered.x, covered.y) / (maxSide - 8),
  );
  const scale = Math.max(0, Math.ceil(Math.log2(leastPixelSize) - zoom - 1e-9));
  const pixelSize = 2 ** (zoom + scale);
  const corner = toCell(view, { x: -overhang, y: -overhang });
  const align = (cell: bigint): bigint => (cell >> BigInt(scale)) << BigInt(scale);
  // A texture's rows must be a multiple of four bytes.
  const span = (side: number): number => Math.ceil((side / pixelSize + (view.hex ? 2 : 1)) / 4) * 4;
  return { x: align(corner.x), y: align(corner.y), scale, width: span(covered.x), height: span(covered.y) };
}
