import type { Rgb, Look } from "@farlife/engine";
import { rowStep } from "../common/camera.ts";
import { cssRgb } from "../common/drawing.ts";
import type { Picture } from "../common/messages.ts";
import { PALETTE_ROWS, paletteOf, type Brush, type Layout } from "./surface.ts";

/** Smaller hexagons than this, in device pixels, are drawn as sheared squares. */
const LEAST_HEXAGON = 8;
/** The corners of the hexagon of cell (0, 0), along the board's axes, clockwise from the top. */
const CORNERS = [
  [1, -1],
  [5, 1],
  [7, 5],
  [5, 7],
  [1, 5],
  [-1, 1],
].map(([x, y]) => [x / 6, y / 6]);

const rowStart = (row: (typeof PALETTE_ROWS)[number]): number => PALETTE_ROWS.indexOf(row) * 256;
const FIRST_HEAT = rowStart("heat");
const FIRST_STATE = rowStart("state");
const OPAQUE = 0xff000000;

/** Mixes two pixels, with `share` 256ths of the second: red and blue at once, and then green. */
function blend(from: number, to: number, share: number): number {
  const channels = (mask: number): number =>
    (((from & mask) * (256 - share) + (to & mask) * share) >>> 8) & mask;
  return channels(0xff00ff) | channels(0x00ff00);
}

/** Draws without WebGL, straight to a 2D context. */
export class FlatBrush implements Brush {
  readonly inSoftware = true;
  readonly maxSide = Infinity;
  readonly #context: CanvasRenderingContext2D;
  /** The picture in colour, one pixel a texel. */
  readonly #coloured = document.createElement("canvas").getContext("2d")!;
  #image!: ImageData;
  #picture: Picture | null = null;
  #look!: Look;
  #palette!: Uint32Array;
  #accent = 0;

  constructor(context: CanvasRenderingContext2D) {
    this.#context = context;
  }

  setColours(look: Look, accent: Rgb): void {
    this.#look = look;
    this.#palette = new Uint32Array(paletteOf(look).buffer);
    this.#accent = new Uint32Array(Uint8Array.of(...accent, 255).buffer)[0];
    this.#picture = null;
  }

  draw(layout: Layout, opacity: number): void {
    const context = this.#context;
    const { picture, pictureOrigin, texelSide, hex, gridStrength } = layout;
    context.resetTransform();
    context.globalAlpha = opacity;
    context.fillStyle = cssRgb(this.#look.dead);
    const asHexagons = hex && picture?.window.scale === 0 && texelSide >= LEAST_HEXAGON;
    // A blended frame has not moved, so its picture covers the canvas.
    if (opacity === 1 || asHexagons) context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    if (picture) {
      if (picture !== this.#picture) this.#colour(picture);
      this.#countInCells(pictureOrigin, texelSide, hex);
      context.imageSmoothingEnabled = false;
      if (asHexagons) this.#hexagons();
      else context.drawImage(this.#coloured.canvas, 0, 0);
      context.resetTransform();
    }
    if (gridStrength === 0) return;
    context.globalAlpha = opacity * gridStrength;
    context.fillStyle = cssRgb(this.#look.grid);
    context.strokeStyle = context.fillStyle;
    if (!hex) this.#squareGrid(layout);
    else if (layout.cellSide >= LEAST_HEXAGON) this.#hexagonalGrid(layout);
  }

  #countInCells([x, y]: number[], side: number, hex: boolean): void {
    const { left, down } = rowStep(hex);
    this.#context.setTransform(side, 0, -left * side, down * side, x, y);
  }

  #colour(picture: Picture): void {
    this.#picture = picture;
    const { window, cells, states, heat, ghost, colouring } = picture;
    const palette = this.#palette;
    const tints = colouring?.tints;
    const firstTint = colouring ? rowStart(colouring.by) : 0;
    const image = new ImageData(window.width, window.height);
    const pixels = new Uint32Array(image.data.buffer);
    for (let i = 0; i < pixels.length; i++) {
      const ground = palette[heat ? FIRST_HEAT + heat[i] : 0];
      let colour = ground;
      if (ghost && ghost[i] !== 0) colour = this.#accent;
      else if (cells[i] !== 0) {
        colour = palette[states ? FIRST_STATE + states[i] : cells[i]];
        if (tints && tints[i] !== 0)
          colour = blend(ground, palette[firstTint + tints[i]], palette[cells[i]] >>> 24);
        else if (tints) colour = blend(ground, colour, 128);
      }
      pixels[i] = colour | OPAQUE;
    }
    this.#image = image;
    Object.assign(this.#coloured.canvas, { width: window.width, height: window.height });
    this.#coloured.putImageData(image, 0, 0);
  }

  /** One path for each colour, so that no seam shows between like cells. */
  #hexagons(): void {
    const { width, data } = this.#image;
    const paths = new Map<number, Path2D>();
    new Uint32Array(data.buffer).forEach((colour, at) => {
      if (colour === this.#palette[FIRST_HEAT]) return;
      const path = paths.get(colour) ?? new Path2D();
      paths.set(colour, path);
      const x = at % width;
      const y = Math.floor(at / width);
      CORNERS.forEach(([dx, dy], i) => path[i === 0 ? "moveTo" : "lineTo"](x + dx, y + dy));
    });
    for (const [colour, path] of paths) {
      this.#context.fillStyle = cssRgb(new Uint8Array(Uint32Array.of(colour).buffer, 0, 3));
      this.#context.fill(path);
    }
  }

  #squareGrid({ size: [width, height], gridOrigin, cellSide }: Layout): void {
    const context = this.#context;
    const left = gridOrigin[0] % cellSide;
    const top = gridOrigin[1] % cellSide;
    for (let x = left; x < width; x += cellSide) context.fillRect(Math.round(x), 0, 1, height);
    for (let y = top; y < height; y += cellSide) context.fillRect(0, Math.round(y), width, 1);
  }

  /** Three sides of each hexagon. The grid's origin is near the middle of the canvas. */
  #hexagonalGrid({ size: [width, height], gridOrigin, cellSide }: Layout): void {
    const context = this.#context;
    const cellsToEdge = (side: number): number => Math.floor(side / cellSide / 2) + 3;
    const columns = cellsToEdge(width);
    const rows = cellsToEdge(height / rowStep(true).down);
    this.#countInCells(gridOrigin, cellSide, true);
    context.beginPath();
    for (let y = -rows; y <= rows; y++)
      for (let x = (y >> 1) - columns; x <= (y >> 1) + columns; x++)
        for (let i = 0; i < 4; i++)
          context[i === 0 ? "moveTo" : "lineTo"](x + CORNERS[i][0], y + CORNERS[i][1]);
    context.resetTransform();
    context.stroke();
  }
}
