import { CameraGestures, CLICK_PIXELS, distance, isSideways } from "../board/camera-gestures.ts";
import { clamp, type ScreenPoint } from "../common/camera.ts";
import type { EmbeddedViewer } from "./embedded-viewer.ts";

/** By `deltaMode`: a wheel counts in pixels, lines or pages. */
const WHEEL_OCTAVES = [1 / 300, 1 / 9, 1];
/** A trackpad's pinch comes as a wheel with Ctrl, in much smaller steps. */
const PINCH_BOOST = 4;

/** Drag, pinch, wheel and click. The wheel and fingers scroll the page until the reader has turned to the viewer. */
export function listenForGestures(
  viewer: EmbeddedViewer,
  frame: HTMLElement,
  canvas: HTMLCanvasElement,
): void {
  const root = frame.getRootNode() as ShadowRoot;
  const gestures = new CameraGestures(viewer.camera);
  const pointers = new Map<number, ScreenPoint>();
  let isClick = false;
  let mayDrag = false;
  const isEngaged = (): boolean => root.activeElement !== null || root.host.matches(":fullscreen");
  const engage = (): void => canvas.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
  const pointOf = ({ offsetX, offsetY }: MouseEvent): ScreenPoint => ({ x: offsetX, y: offsetY });

  // Safari gives a clicked button no focus.
  frame.addEventListener("click", () => root.activeElement ?? engage());

  canvas.onpointerdown = (event) => {
    if (event.button > 1) return;
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
    if (pointers.size === 2) gestures.startPinch();
    isClick = pointers.size === 1 && event.button === 0;
    mayDrag = event.pointerType === "mouse" || isEngaged();
  };

  canvas.onpointermove = (event) => {
    const from = pointers.get(event.pointerId);
    const to = pointOf(event);
    if (!from || (isClick && distance(from, to) < CLICK_PIXELS)) return;
    isClick = false;
    pointers.set(event.pointerId, to);
    if (!mayDrag) return;
    gestures.drag((to.x - from.x) / pointers.size, (to.y - from.y) / pointers.size);
    const other = [...pointers.values()].find((point) => point !== to);
    if (!other) return;
    const middle = { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 };
    gestures.zoom(Math.log2((distance(to, other) + 1) / (distance(from, other) + 1)), middle);
  };

  const lift = (event: PointerEvent): void => {
    if (!pointers.delete(event.pointerId)) return;
    if (pointers.size === 0) gestures.endPinch();
    if (!isClick || event.type !== "pointerup") return;
    engage();
    if (viewer.isOpen) void viewer.attempt(() => viewer.followAt(pointOf(event)));
  };
  canvas.onpointerup = lift;
  canvas.onpointercancel = lift;

  const onWheel = (event: WheelEvent): void => {
    if (!isEngaged()) return;
    event.preventDefault();
    if (isSideways(event)) return gestures.scrollSideways(event);
    const octaves = -event.deltaY * WHEEL_OCTAVES[event.deltaMode] * (event.ctrlKey ? PINCH_BOOST : 1);
    gestures.zoom(clamp(octaves, -1, 1), pointOf(event));
  };
  canvas.addEventListener("wheel", onWheel, { passive: false });
}
