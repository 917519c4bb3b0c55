import type { ScreenPoint } from "../common/camera.ts";
import type { CameraStore } from "../stores/camera.ts";

/** A press that moves less than this is a click. pixi-viewport starts its drags at the same distance. */
export const CLICK_PIXELS = 5;
/** Beyond this many octaves out, each turn of the wheel counts for more, in proportion. */
const BOOST_FROM_OCTAVES = 16;
/** How far a pinch may drift before it counts as a pan, which frees a locked camera. */
const PINCH_SLACK_PIXELS = 60;
const WHEEL_LINE_PIXELS = 20;

export const distance = (a: ScreenPoint, b: ScreenPoint): number => Math.hypot(a.x - b.x, a.y - b.y);

/** A trackpad's pinch comes as a wheel with Ctrl, and is never sideways. */
export const isSideways = ({ ctrlKey, deltaX, deltaY }: WheelEvent): boolean =>
  !ctrlKey && Math.abs(deltaX) > Math.abs(deltaY);

/**
 * What a drag, a pinch and the wheel do to a camera, in the page and in the element alike. The page has pixi-viewport
 * recognise them. The element cannot afford its size, and reads the pointers itself.
 */
export class CameraGestures {
  readonly #camera: CameraStore;
  /** How far the present pinch has moved. */
  #pinchDrift: ScreenPoint | null = null;

  constructor(camera: CameraStore) {
    this.#camera = camera;
  }

  startPinch(): void {
    this.#pinchDrift = { x: 0, y: 0 };
  }

  endPinch(): void {
    this.#pinchDrift = null;
  }

  zoom(octaves: number, anchor: ScreenPoint): void {
    const { zoom } = this.#camera.value;
    this.#camera.zoomTo(zoom + octaves * Math.max(1, -zoom / BOOST_FROM_OCTAVES), anchor);
  }

  /** Moves the board by a distance on the screen. */
  drag(dx: number, dy: number): void {
    const drift = this.#pinchDrift && { x: this.#pinchDrift.x + dx, y: this.#pinchDrift.y + dy };
    this.#pinchDrift = drift;
    const isHeld = this.#camera.locked && drift !== null && Math.hypot(drift.x, drift.y) < PINCH_SLACK_PIXELS;
    if (!isHeld && Math.hypot(dx, dy) > 1e-3) this.#camera.panBy(-dx, -dy);
  }

  scrollSideways({ deltaX, deltaMode }: WheelEvent): void {
    this.#camera.panBy(deltaX * (deltaMode ? WHEEL_LINE_PIXELS : 1), 0);
  }
}
