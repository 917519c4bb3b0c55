import { Rectangle, type EventSystem } from "pixi.js";
import { Decelerate, Viewport } from "pixi-viewport";
import type { App } from "../app/app.ts";
import type { ScreenPoint } from "../common/camera.ts";

/** Beyond this many octaves out, each turn of the wheel counts for more, in proportion. */
const BOOST_FROM_OCTAVES = 16;
/** How far a pinch may drift before it counts as a pan, which frees a locked camera. */
const PINCH_SLACK_PIXELS = 60;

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
  readonly #app: App;
  readonly #inertia: Inertia;
  #anchor: ScreenPoint = { x: 0, y: 0 };
  #pinchDrift: ScreenPoint | null = null;
  /** The camera's count of moves after the last fold: any other move stops the inertia. */
  #moves = 0;

  constructor(app: App, events: EventSystem, wake: () => void) {
    this.#app = app;
    const viewport = (this.viewport = new Viewport({
      events,
      noTicker: true,
      passiveWheel: false,
      disableOnContextMenu: true,
      allowPreserveDragOutside: true,
      forceHitArea: new Rectangle(-1e6, -1e6, 2e6, 2e6),
    }));
    this.#inertia = new Inertia(viewport, { friction: 0.97, minSpeed: 0.02 });
    viewport.drag({ wheel: false }).pinch().wheel({ percent: 1.1, trackpadPinch: true });
    viewport.plugins.add("decelerate", this.#inertia);
    viewport.on("wheel-start", ({ event }) => {
      this.#anchor = viewport.input.getPointerPosition(event);
      this.fold();
    });
    viewport.on("moved", wake).on("drag-end", wake);
    viewport.on("zoomed", ({ center }) => (this.#anchor = center ?? this.#anchor));
    viewport.on("pinch-start", () => (this.#pinchDrift = { x: 0, y: 0 }));
    viewport.on("pinch-end", () => (this.#pinchDrift = null));
  }

  /** Whether the press that is about to arrive may drag the board. */
  allowDrag(allowed: boolean): void {
    const { plugins } = this.viewport;
    plugins[allowed ? "resume" : "pause"]("drag");
    plugins[allowed && !this.#app.settings.reducedMotion ? "resume" : "pause"]("decelerate");
  }

  /** Returns whether the board is still gliding. */
  tick(elapsedMs: number): boolean {
    if (this.#app.camera.moves !== this.#moves) this.#inertia.reset();
    this.viewport.update(elapsedMs);
    this.fold();
    return this.#inertia.isActive();
  }

  fold(): void {
    const { viewport } = this;
    const { camera } = this.#app;
    const { x, y } = viewport;
    const scale = viewport.scale.x;
    viewport.position.set(0, 0);
    viewport.scale.set(1);
    this.#inertia.rebase(x, y);

    const anchor = this.#anchor;
    if (scale !== 1 && scale > 0) {
      const { zoom } = camera.value;
      camera.zoomTo(zoom + Math.log2(scale) * Math.max(1, -zoom / BOOST_FROM_OCTAVES), anchor);
    }
    // Whatever is left once the zoom about the anchor is taken out.
    const [dx, dy] = [x + (scale - 1) * anchor.x, y + (scale - 1) * anchor.y];
    const drift = this.#pinchDrift && { x: this.#pinchDrift.x + dx, y: this.#pinchDrift.y + dy };
    this.#pinchDrift = drift;
    const held = camera.locked && drift !== null && Math.hypot(drift.x, drift.y) < PINCH_SLACK_PIXELS;
    if (!held && Math.hypot(dx, dy) > 1e-3) camera.panBy(-dx, -dy);
    this.#moves = camera.moves;
  }
}
