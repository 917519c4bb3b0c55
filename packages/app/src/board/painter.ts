import { THEMES, type Rgb } from "@farlife/engine";
import { autorun } from "mobx";
import { Color, type Container, type WebGLRenderer } from "pixi.js";
import type { App } from "../app.ts";
import { CellsLayer } from "./cells-layer.ts";

/** In calm mode a running board is blended over time, with this time constant, so that nothing flashes. */
const CALM_MS = 220;

/** Draws the board, and only when something about it has changed. */
export class Painter {
  readonly #app: App;
  readonly #renderer: WebGLRenderer;
  readonly #stage: Container;
  readonly #wake: () => void;
  readonly #layer = new CellsLayer();
  #stale = true;
  /** The canvas holds nothing worth blending with. */
  #blank = true;
  #cameraMoves = 0;

  constructor(app: App, renderer: WebGLRenderer, stage: Container, wake: () => void) {
    this.#wake = wake;
    this.#app = app;
    this.#renderer = renderer;
    this.#stage = stage;
    stage.addChild(this.#layer.mesh);
    autorun(() => {
      const theme = THEMES[app.settings.dark ? "dark" : "light"];
      const accent = new Color(
        getComputedStyle(renderer.canvas as HTMLCanvasElement).color,
      ).toUint8RgbArray();
      this.#layer.setColours(theme, accent as unknown as Rgb);
      this.invalidate();
    });
    autorun(() => {
      void [app.board.picture, app.camera.view, app.settings.grid.get(), app.settings.calm.get()];
      this.#stale = true;
      wake();
    });
  }

  invalidate(): void {
    this.#stale = this.#blank = true;
    this.#wake();
  }

  /** Returns whether there is more to draw even if nothing changes. */
  tick(elapsedMs: number): boolean {
    const { board, camera, playback, settings } = this.#app;
    const renderer = this.#renderer;
    const { width, height } = camera.size;
    if (renderer.context.isLost || width < 1 || height < 1) return false;
    const { screen, resolution } = renderer;
    if (
      resolution !== devicePixelRatio ||
      Math.abs(screen.width - width) + Math.abs(screen.height - height) > 1
    ) {
      renderer.resize(width, height, devicePixelRatio);
      this.invalidate();
    }
    if (!this.#stale) return false;

    const blending =
      settings.calm.get() && playback.running && !this.#blank && camera.moves === this.#cameraMoves;
    const opacity = blending ? 1 - Math.exp(-elapsedMs / CALM_MS) : 1;
    this.#layer.setPicture(board.picture);
    this.#layer.place(camera.view, { density: devicePixelRatio, grid: settings.grid.get(), opacity });
    renderer.render({ container: this.#stage, clear: false });
    this.#stale = blending;
    this.#blank = false;
    this.#cameraMoves = camera.moves;
    return blending;
  }
}
