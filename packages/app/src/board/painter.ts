import { autorun } from "mobx";
import { Color, type Renderer } from "pixi.js";
import type { Stores } from "../app/app.ts";
import { layOut, type Brush } from "./surface.ts";

type PainterStores = Stores<"board" | "camera" | "playback" | "settings" | "appearance">;

/** In calm mode a running board is blended over time, with this time constant, so that nothing flashes. */
const CALM_MS = 220;

/** Draws the board, and only when something about it has changed. */
export class Painter {
  readonly #stores: PainterStores;
  readonly #renderer: Renderer;
  readonly #brush: () => Brush;
  readonly #wake: () => void;
  #stale = true;
  /** The canvas holds nothing worth blending with. */
  #blank = true;
  #cameraMoves = 0;

  /** `brush` may read observables. */
  constructor(stores: PainterStores, renderer: Renderer, brush: () => Brush, wake: () => void) {
    this.#stores = stores;
    this.#renderer = renderer;
    this.#brush = brush;
    this.#wake = wake;
    autorun(() => {
      const { color } = getComputedStyle(renderer.canvas as HTMLCanvasElement);
      const [red, green, blue] = new Color(color).toUint8RgbArray();
      brush().setColours(stores.appearance.look, [red, green, blue]);
      this.invalidate();
    });
    autorun(() => {
      void [stores.board.picture, stores.camera.view, stores.settings.grid.get(), stores.settings.calm.get()];
      this.#stale = true;
      wake();
    });
  }

  invalidate(): void {
    this.#stale = true;
    this.#blank = true;
    this.#wake();
  }

  /** Returns whether there is more to draw even if nothing changes. */
  tick(elapsedMs: number): boolean {
    const { board, camera, playback, settings } = this.#stores;
    const renderer = this.#renderer;
    const { width, height } = camera.size;
    if (width < 1 || height < 1) return false;
    // A canvas can be no larger than a texture.
    const density = Math.min(devicePixelRatio, this.#brush().maxSide / Math.max(width, height));
    // Pixi rounds its size to device pixels.
    const misfit = Math.max(
      Math.abs(renderer.screen.width - width),
      Math.abs(renderer.screen.height - height),
    );
    if (renderer.resolution !== density || misfit * density > 0.51) {
      renderer.resize(width, height, density);
      this.#stale = true;
      this.#blank = true;
    }
    if (!this.#stale) return false;

    const blending =
      settings.calm.get() && playback.running && !this.#blank && camera.moves === this.#cameraMoves;
    const layout = layOut(camera.view, board.picture, density, settings.grid.get());
    this.#brush().draw(layout, blending ? 1 - Math.exp(-elapsedMs / CALM_MS) : 1);
    this.#stale = blending;
    this.#blank = false;
    this.#cameraMoves = camera.moves;
    return blending;
  }
}
