/** What the page and its worker add to the engine's camera arithmetic: limits, fitting, and the pixels to ask for. */
import {
  boardOffset,
  cameraOnBox,
  cellsIn,
  clamp,
  LIMIT_EXPONENT,
  panCamera,
  rowStep,
  toCell,
  toScreen,
  unshear,
  type Box,
  type Camera,
  type PixelWindow,
  type Position,
  type Screen,
  type ScreenPoint,
  type Size,
  type View,
} from "@farlife/engine";

export {
  cameraBetween,
  cellsIn,
  clamp,
  log2,
  panCamera,
  rowStep,
  shear,
  toCell,
  toScreen,
  visibleBox,
  type Camera,
  type Screen,
  type ScreenPoint,
  type Size,
  type View,
} from "@farlife/engine";

/** A cell's coordinates. */
export interface CellPoint {
  readonly x: bigint;
  readonly y: bigint;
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

export const MAX_ZOOM = 7;
/** Fitting and diving stop here, so that a lone cell does not fill the screen. */
export const CLOSE_ZOOM = 4.5;
/** A cell that stands for a ship may lie this far from its live cells. */
export const LEAST_TOLERANCE = 2n;
export const HOME: Camera = { x: 0n, y: 0n, fx: 0, fy: 0, zoom: 4 };

export const limitZoom = (zoom: number): number => clamp(zoom, -LIMIT_EXPONENT, MAX_ZOOM);

export function screenPointOf(view: View, { x, y, fx, fy }: Position): ScreenPoint {
  return toScreen(view, x, y, fx, fy);
}

/** How many cells a click may miss by, if it may miss by `pixels` on the screen. */
export const toleranceOf = (camera: Camera, pixels: number): bigint =>
  cellsIn(camera, pixels) + LEAST_TOLERANCE;

/** Changes the zoom while the board stays put under `anchor`. */
export function zoomCamera({ camera, width, height, hex }: View, zoom: number, anchor: ScreenPoint): Camera {
  const dx = anchor.x - width / 2;
  const dy = anchor.y - height / 2;
  const zoomed = { ...panCamera(camera, dx, dy, hex), zoom: limitZoom(zoom) };
  return panCamera(zoomed, -dx, -dy, hex);
}

/** A box on the screen, with edges that lie far outside it pulled in to just outside it. */
export function rectOfBox({ camera, width, height, hex }: View, box: Box): SlantedRect {
  const overhang = 64;
  const step = rowStep(hex);
  const slant = step.left / step.down;
  const from = boardOffset(camera, box.x, box.y);
  const to = boardOffset(camera, box.x + box.width, box.y + box.height);
  const heldY = (y: number): number => clamp(height / 2 + y * step.down, -overhang, height + overhang);
  const top = heldY(from.y);
  const bottom = heldY(to.y);
  const heldX = (x: number): number =>
    clamp(width / 2 + x - (top - height / 2) * slant, -overhang, width + overhang + (bottom - top) * slant);
  const left = heldX(from.x);
  const right = heldX(to.x);
  return { left, top, width: right - left, height: bottom - top, slant };
}

/** CSS that puts an element on a rect. */
export const styleOfRect = ({ left, top, width, height, slant }: SlantedRect): string =>
  `left:${left}px;top:${top}px;width:${width}px;height:${height}px` +
  (slant ? `;transform-origin:0 0;transform:matrix(1,0,${-slant},1,0,0)` : "");

/** Frames a box with some air around it. Cells that are large enough get a whole number of pixels. */
export function fitCamera(box: Box, { width, height, hex }: Screen): Camera {
  const camera = cameraOnBox(box, {
    width: Math.max(1, width * 0.86),
    height: Math.max(1, height * 0.86),
    hex,
  });
  const tight = Math.min(camera.zoom, CLOSE_ZOOM);
  return { ...camera, zoom: limitZoom(tight > 1 ? Math.log2(Math.floor(2 ** tight + 1e-9)) : tight) };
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
