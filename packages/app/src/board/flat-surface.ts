import type { Rgb, Theme } from "@farlife/engine";
import { CanvasRenderer, Container } from "pixi.js";
import type { Picture } from "../worker/messages.ts";
import { paletteOf, type Brush, type Layout, type Surface } from "./surface.ts";

const css = (colour: Rgb): string => `rgb(${colour.join(" ")})`;

/** Draws without WebGL, straight to a 2D context. */
export class FlatBrush implements Brush {
  readonly inSoftware = true;
  readonly #context: CanvasRenderingContext2D;
  /** The picture in colour, one pixel a texel. */
  readonly #coloured = document.createElement("canvas").getContext("2d")!;
  #picture: Picture | null = null;
  #theme!: Theme;
  #palette!: Uint32Array;
  #accent = 0;

  constructor(context: CanvasRenderingContext2D) {
    this.#context = context;
  }

  setColours(theme: Theme, accent: Rgb): void {
    this.#theme = theme;
    this.#palette = new Uint32Array(paletteOf(theme).buffer);
    this.#accent = new Uint32Array(Uint8Array.of(...accent, 255).buffer)[0];
    this.#picture = null;
  }

  draw(layout: Layout, opacity: number): void {
    const context = this.#context;
    const { picture, pictureOrigin, texelSide } = layout;
    const { width, height } = context.canvas;
    context.resetTransform();
    context.globalAlpha = opacity;
    context.fillStyle = css(this.#theme.dead);
    // A blended frame has not moved, so its picture covers the canvas.
    if (opacity === 1) context.fillRect(0, 0, width, height);
    if (picture) {
      if (picture !== this.#picture) this.#colour(picture);
      const { canvas } = this.#coloured;
      context.imageSmoothingEnabled = false;
      context.drawImage(
        canvas,
        pictureOrigin[0],
        pictureOrigin[1],
        canvas.width * texelSide,
        canvas.height * texelSide,
      );
    }
    if (layout.gridStrength > 0) this.#grid(layout, opacity);
  }

  #colour(picture: Picture): void {
    const { window, cells, heat, ghost } = (this.#picture = picture);
    const [palette, accent] = [this.#palette, this.#accent];
    const image = new ImageData(window.width, window.height);
    const pixels = new Uint32Array(image.data.buffer);
    for (let i = 0; i < pixels.length; i++) {
      if (ghost && ghost[i] !== 0) pixels[i] = accent;
      else pixels[i] = palette[cells[i] || (heat ? 256 + heat[i] : 0)];
    }
    Object.assign(this.#coloured.canvas, { width: window.width, height: window.height });
    this.#coloured.putImageData(image, 0, 0);
  }

  #grid({ size: [width, height], gridOrigin, cellSide, gridStrength }: Layout, opacity: number): void {
    const context = this.#context;
    const [left, top] = gridOrigin.map((corner) => corner % cellSide);
    context.globalAlpha = opacity * gridStrength;
    context.fillStyle = css(this.#theme.grid);
    for (let x = left; x < width; x += cellSide) context.fillRect(Math.round(x), 0, 1, height);
    for (let y = top; y < height; y += cellSide) context.fillRect(0, Math.round(y), width, 1);
  }
}

/** Pixi only delivers the pointer's events here. */
class FlatSurface extends FlatBrush implements Surface {
  readonly renderer = new CanvasRenderer();
  readonly stage = new Container();
}

export async function createFlatSurface(canvas: HTMLCanvasElement): Promise<Surface | null> {
  const context = canvas.getContext("2d", { alpha: false });
  if (!context) return null;
  const surface = new FlatSurface(context);
  await surface.renderer.init({ canvas, skipExtensionImports: true });
  // Pixi sends events to whatever it rendered last.
  surface.renderer.render(surface.stage);
  return surface;
}
