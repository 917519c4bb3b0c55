// Despite its name, this spares Pixi the need for `eval`, which the page's security policy forbids.
import "pixi.js/unsafe-eval";
import "pixi.js/events";
import { autorun, observable } from "mobx";
import { Ticker } from "pixi.js";
import type { Stores } from "../app/app.ts";
import { Clock } from "./clock.ts";
import { Gestures } from "./gestures.ts";
import { createGlSurface } from "./gl-surface.ts";
import { Painter } from "./painter.ts";
import { PointerRouter } from "./pointer.ts";
import type { Brush } from "./surface.ts";

type BoardStores = Stores<
  | "viewer"
  | "board"
  | "camera"
  | "playback"
  | "settings"
  | "appearance"
  | "notices"
  | "ui"
  | "commands"
  | "tools"
>;

const NO_GRAPHICS =
  "The board cannot be drawn: this browser allows neither WebGL 2 nor a plain canvas. Patterns can still be opened, run and saved.";

/** Brings the canvas to life: drawing, gestures and tools. */
export async function mountBoard(stores: BoardStores, canvas: HTMLCanvasElement): Promise<void> {
  const measure = (): void =>
    stores.camera.resize({ width: canvas.clientWidth, height: canvas.clientHeight });
  measure();
  new ResizeObserver(measure).observe(canvas);

  // Pixi's housekeeping has nothing to do here, and would ask for animation frames for ever.
  Ticker.system.autoStart = false;
  const surface =
    (await createGlSurface(canvas)) ?? (await (await import("./flat-surface.ts")).createFlatSurface(canvas));
  if (!surface) return stores.ui.setFault(NO_GRAPHICS);
  const { renderer, stage } = surface;
  const brush = observable.box<Brush>(surface, { deep: false });
  // The style sheet and the tools choose the cursor.
  renderer.events.setCursor = () => {};
  const clock = new Clock((elapsedMs) => [gestures.tick(elapsedMs), painter.tick(elapsedMs)].includes(true));
  const painter: Painter = new Painter(
    stores,
    renderer,
    () => brush.get(),
    () => clock.wake(),
  );
  const gestures: Gestures = new Gestures(stores, renderer.events, () => clock.wake());
  stage.addChild(gestures.viewport);
  const pointer = new PointerRouter(stores, canvas, gestures);
  gestures.listenForWheel(canvas, () => pointer.holdsCamera);
  autorun(() => gestures.viewport.resize(stores.camera.size.width, stores.camera.size.height));

  const reportDisplay = (): void => {
    const { inSoftware, maxSide } = brush.get();
    stores.ui.display = { density: devicePixelRatio, inSoftware, maxSide };
  };
  autorun(reportDisplay);
  // Moving to a screen of another density changes no CSS size.
  const watchDensity = (): void => {
    const onChange = (): void => {
      reportDisplay();
      painter.invalidate();
      watchDensity();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", onChange, { once: true });
  };
  watchDensity();

  // A browser may never give a lost context back.
  let isLost = false;
  const standIn = async (): Promise<void> => {
    isLost = true;
    const { standInFor } = await import("./stand-in.ts");
    if (!isLost || brush.get() !== surface) return;
    const flat = standInFor(canvas);
    if (flat) brush.set(flat);
    else stores.ui.setFault(NO_GRAPHICS);
  };
  canvas.addEventListener("webglcontextlost", () => void stores.notices.attempt(standIn));
  canvas.addEventListener("webglcontextrestored", () => {
    isLost = false;
    stores.ui.setFault(null);
    brush.set(surface);
    painter.invalidate();
  });
}
