import type { ScreenPoint } from "../common/camera.ts";
import type { Guest } from "./guest.ts";

/** A press that moves less than this is a click. */
const CLICK_PIXELS = 6;
/** By `deltaMode`: a wheel counts in pixels, lines or pages. */
const WHEEL_OCTAVES = [1 / 300, 1 / 9, 1];
/** A trackpad's pinch comes as a wheel with Ctrl, in much smaller steps. */
const PINCH_BOOST = 4;

const distance = (a: ScreenPoint, b: ScreenPoint): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Drag, pinch, wheel and click. Until the viewer has the focus, the wheel and fingers scroll the page. */
export function listenForGestures(guest: Guest, frame: HTMLElement, canvas: HTMLCanvasElement): void {
  const pointers = new Map<number, ScreenPoint>();
  let isClick = false;
  let mayDrag = false;
  const pointOf = ({ offsetX, offsetY }: MouseEvent): ScreenPoint => ({ x: offsetX, y: offsetY });

  canvas.onpointerdown = (event) => {
    if (event.button > 1) return;
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
    isClick = pointers.size === 1 && event.button === 0;
    mayDrag = event.pointerType === "mouse" || canvas.matches(":focus");
  };

  canvas.onpointermove = (event) => {
    const [from, to] = [pointers.get(event.pointerId), pointOf(event)];
    if (!from || (isClick && distance(from, to) < CLICK_PIXELS)) return;
    isClick = false;
    pointers.set(event.pointerId, to);
    if (!mayDrag) return;
    const other = [...pointers.values()].find((point) => point !== to);
    if (!other) return guest.camera.panBy(from.x - to.x, from.y - to.y);
    const middle = { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 };
    // A pinch keeps the hold on a followed ship.
    if (!guest.camera.locked) guest.camera.panBy((from.x - to.x) / 2, (from.y - to.y) / 2);
    guest.zoomBy(Math.log2((distance(to, other) + 1) / (distance(from, other) + 1)), middle);
  };

  canvas.onpointerup = canvas.onpointercancel = (event) => {
    if (!pointers.delete(event.pointerId) || !isClick || event.type !== "pointerup") return;
    canvas.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
    if (guest.isOpen) void guest.attempt(() => guest.followAt(pointOf(event)));
  };

  const onWheel = (event: WheelEvent): void => {
    if (!frame.matches(":focus-within")) return;
    event.preventDefault();
    const octaves = -event.deltaY * WHEEL_OCTAVES[event.deltaMode] * (event.ctrlKey ? PINCH_BOOST : 1);
    if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) guest.camera.panBy(event.deltaX, 0);
    else guest.zoomBy(Math.max(-1, Math.min(1, octaves)), pointOf(event));
  };
  canvas.addEventListener("wheel", onWheel, { passive: false });
}
