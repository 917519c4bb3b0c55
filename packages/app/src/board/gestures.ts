import { Rectangle, type EventSystem } from "pixi.js";
import { Decelerate, Viewport } from "pixi-viewport";
import type { Stores } from "../app/app.ts";
import type { ScreenPoint } from "../common/camera.ts";
import { CameraGestures, isSideways } from "./camera-gestures.ts";

type GesturesStores = Stores<"camera" | "settings">;

/** Inertia remembers where the viewport was, so its memory has to move when the viewport is reset. */
class Inertia extends Decelerate {
  rebase(dx: number, dy: number): void {
    for (const point of this.saved) {
      point.x -= dx;
      point.y -= dy;
    }
  }
}

/**
 * Drag, pinch, wheel and inertia. They move an empty viewport, whose transform is folded into the camera and
 * reset, so that no large number ever reaches Pixi.
 */
export class Gestures {
  readonly viewport: Viewport;
  readonly #stores: GesturesStores;
  readonly #inertia: Inertia;
  readonly #gestures: CameraGestures;
  #anchor: ScreenPoint = { x: 0, y: 0 };
  /** The camera's count of moves after the last fold: any other move stops the inertia. */
  #moves = 0;

  constructor(stores: GesturesStores, events: EventSystem, wake: () => void) {
    this.#stores = stores;
    this.#gestures = new CameraGestures(stores.camera);
    const viewport = new Viewport({
      events,
      noTicker: true,
      passiveWheel: false,
      disableOnContextMenu: true,
      allowPreserveDragOutside: true,
      forceHitArea: new Rectangle(-1e6, -1e6, 2e6, 2e6),
    });
    this.viewport = viewport;
    this.#inertia = new Inertia(viewport, { friction: 0.97, minSpeed: 0.02 });
    viewport.drag({ wheel: false }).pinch().wheel({ percent: 1.1, trackpadPinch: true });
    viewport.plugins.add("decelerate", this.#inertia);
    viewport.on("wheel-start", ({ event }) => {
      this.#anchor = viewport.input.getPointerPosition(event);
      this.fold();
    });
    viewport.on("moved", wake).on("drag-end", wake);
    viewport.on("zoomed", ({ center }) => (this.#anchor = center ?? this.#anchor));
    viewport.on("pinch-start", () => this.#gestures.startPinch());
    viewport.on("pinch-end", () => this.#gestures.endPinch());
  }

  /** Whether the press that is about to arrive may drag the board. */
  allowDrag(allowed: boolean): void {
    const { plugins } = this.viewport;
    plugins[allowed ? "resume" : "pause"]("drag");
    plugins[allowed && !this.#stores.settings.reducedMotion ? "resume" : "pause"]("decelerate");
  }

  /** Takes the wheel from anywhere over the board, markers and labels included, but not from a list that scrolls. */
  listenForWheel(canvas: HTMLCanvasElement, isHeld: () => boolean): void {
    const onWheel = (event: WheelEvent): void => {
      const target = event.target as Element;
      if (target.closest(".scrolls")) return;
      if (target === canvas && !isSideways(event) && !isHeld()) return;
      event.preventDefault();
      event.stopPropagation();
      if (isHeld()) return;
      if (isSideways(event)) this.#gestures.scrollSideways(event);
      else canvas.dispatchEvent(new WheelEvent("wheel", event));
    };
    canvas.parentElement!.addEventListener("wheel", onWheel, { capture: true, passive: false });
  }

  /** Returns whether the board is still gliding. */
  tick(elapsedMs: number): boolean {
    if (this.#stores.camera.moves !== this.#moves) this.#inertia.reset();
    this.viewport.update(elapsedMs);
    this.fold();
    return this.#inertia.isActive();
  }

  fold(): void {
    const { viewport } = this;
    const { camera } = this.#stores;
    const { x, y } = viewport;
    const scale = viewport.scale.x;
    viewport.position.set(0, 0);
    viewport.scale.set(1);
    this.#inertia.rebase(x, y);

    const anchor = this.#anchor;
    if (scale !== 1 && scale > 0) this.#gestures.zoom(Math.log2(scale), anchor);
    // Whatever is left once the zoom about the anchor is taken out.
    this.#gestures.drag(x + (scale - 1) * anchor.x, y + (scale - 1) * anchor.y);
    this.#moves = camera.moves;
  }
}
