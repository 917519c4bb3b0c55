// Despite its name, this spares Pixi the need for `eval`, which the page's security policy forbids.
import "pixi.js/unsafe-eval";
import "pixi.js/events";
import { autorun } from "mobx";
import { Container, Ticker, WebGLRenderer } from "pixi.js";
import type { App } from "../app.ts";
import { Clock } from "./clock.ts";
import { Gestures } from "./gestures.ts";
import { Painter } from "./painter.ts";
import { PointerRouter } from "./pointer.ts";

const NO_WEBGL =
  "Farlife draws the board with WebGL 2, which this browser has turned off or does not have. Turn on hardware " +
  "acceleration, or try another browser. Patterns can still be opened, run and saved.";
const CONTEXT_LOST = "The browser has taken away the board's graphics. They come back when it returns them.";

async function createRenderer(canvas: HTMLCanvasElement): Promise<WebGLRenderer | null> {
  const context = canvas.getContext("webgl2", {
    alpha: false,
    antialias: false,
    depth: false,
    stencil: true,
    // Calm mode draws each frame over the last one.
    preserveDrawingBuffer: true,
  });
  if (!context) return null;
  // Pixi's housekeeping has nothing to do here, and would ask for animation frames for ever.
  Ticker.system.autoStart = false;
  const renderer = new WebGLRenderer();
  await renderer.init({ canvas, context, skipExtensionImports: true });
  // The style sheet and the tools choose the cursor.
  renderer.events.setCursor = () => {};
  return renderer;
}

function drawsInSoftware(gl: WebGL2RenderingContext): boolean {
  const name = gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER;
  return /swiftshader|llvmpipe|software|basic render/i.test(gl.getParameter(name));
}

/** Brings the canvas to life: drawing, gestures and tools. */
export async function mountBoard(app: App, canvas: HTMLCanvasElement): Promise<void> {
  const measure = (): void => app.camera.resize({ width: canvas.clientWidth, height: canvas.clientHeight });
  measure();
  new ResizeObserver(measure).observe(canvas);

  const renderer = await createRenderer(canvas);
  if (!renderer) return app.ui.setFault(NO_WEBGL);
  const inSoftware = drawsInSoftware(renderer.gl);
  const stage = new Container();
  const clock = new Clock((elapsedMs) => [gestures.tick(elapsedMs), painter.tick(elapsedMs)].includes(true));
  const painter: Painter = new Painter(app, renderer, stage, () => clock.wake());
  const gestures: Gestures = new Gestures(app, renderer.events, () => clock.wake());
  stage.addChild(gestures.viewport);
  new PointerRouter(app, canvas, gestures);
  autorun(() => gestures.viewport.resize(app.camera.size.width, app.camera.size.height));

  // The wheel zooms over markers and labels too.
  canvas.parentElement!.addEventListener("wheel", (event) => {
    if (event.target === canvas) return;
    event.preventDefault();
    canvas.dispatchEvent(new WheelEvent("wheel", event));
  });

  // Moving to a screen of another density changes no CSS size.
  const watchDensity = (): void => {
    app.ui.display = { density: devicePixelRatio, inSoftware };
    painter.invalidate();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchDensity, {
      once: true,
    });
  };
  watchDensity();

  canvas.addEventListener("webglcontextlost", () => app.ui.setFault(CONTEXT_LOST));
  canvas.addEventListener("webglcontextrestored", () => {
    app.ui.setFault(null);
    painter.invalidate();
  });
}
