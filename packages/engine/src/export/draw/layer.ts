/**
 * A layer is the board at one scale: a grid of texels, each a square of 2^scale cells, with a colour for each.
 *
 * A picture at any zoom is averaged from the layer whose texels are nearest to a pixel in size. On the way from one
 * scale to the next, the coarser layer is faded in over half an octave, so that a slow zoom has no jump.
 */
import type { Box } from "../../base/box.ts";
import { powerOfTwo } from "../../base/numbers.ts";
import { Pattern } from "../../pattern/pattern.ts";
import { TreeBuilder } from "../../pattern/tree-builder.ts";
import { cutSquare } from "../../pattern/tree-operations.ts";
import { toCell, type View } from "../../raster/camera.ts";
import { tintStrength } from "../../raster/colours.ts";
import type { PixelWindow } from "../../raster/draw.ts";
import type { PictureOptions } from "../options.ts";
import { ease } from "../path/pace.ts";
import { heatColour, type Look, type Rgb } from "../themes.ts";
import { mixPacked, packColour } from "./frame.ts";

/** One byte a texel in each raster. */
export interface Rasters {
  readonly window: PixelWindow;
  /** As from `drawPattern`. */
  readonly densities: Uint8Array;
  /** Which ink each live texel has. Null where there is only one. */
  readonly inks: Uint8Array | Uint16Array | null;
  readonly heat: Uint8Array | null;
}

const FADE_OCTAVES = 0.5;

/** The finer scale that a zoom is drawn from, and the share of the next, in 256ths. */
export function scalesFor(zoom: number): { scale: number; coarseShare: number } {
  const scale = Math.max(0, Math.floor(-zoom));
  const coarseShare = Math.round(256 * ease(Math.min(1, Math.max(0, -zoom - scale) / FADE_OCTAVES)));
  return coarseShare === 256 ? { scale: scale + 1, coarseShare: 0 } : { scale, coarseShare };
}

/** All the cells that a view's layers can hold. */
export function reachOfView(view: View, scale: number): Box {
  // Room to line up with the coarser layer, and for hexagons, which reach out of their own squares.
  const spare = 4n * powerOfTwo(scale);
  const first = toCell(view, { x: 0, y: 0 });
  const last = toCell(view, { x: view.width, y: view.height });
  return {
    x: first.x - spare,
    y: first.y - spare,
    width: last.x - first.x + 2n * spare,
    height: last.y - first.y + 2n * spare,
  };
}

/**
 * The same cells, in a tree whose squares line up with those of `model` as far as the layers of `scale` go. Each
 * stepper grows its tree in its own way, and which one runs depends on the machine, but a picture must not.
 */
export function linedUp(cells: Pattern, { tree: model }: Pattern, scale: number): Pattern {
  const { tree, planes } = cells;
  const offsetX = BigInt.asUintN(scale + 1, tree.x - model.x);
  const offsetY = BigInt.asUintN(scale + 1, tree.y - model.y);
  if (tree.root === 0 || (offsetX === 0n && offsetY === 0n)) return cells;
  const level = Math.max(tree.level, scale + 1) + 1;
  const x = tree.x - offsetX;
  const y = tree.y - offsetY;
  const builder = new TreeBuilder();
  return Pattern.fromTree(builder.finish(cutSquare(builder, tree, x, y, level), level, x, y), planes);
}

/**
 * The window of a layer, and that of the next coarser one. Both line up with the pattern's own squares, since
 * drawing would otherwise snap to those, and the picture would tremble.
 */
export function windowsFor(
  reach: Box,
  { tree }: Pattern,
  scale: number,
): [fine: PixelWindow, coarse: PixelWindow] {
  const shift = BigInt(scale + 1);
  const firstLine = (edge: bigint, origin: bigint): bigint => origin - (((origin - edge) >> shift) << shift);
  const x = firstLine(reach.x, tree.x);
  const y = firstLine(reach.y, tree.y);
  const width = Number((reach.x + reach.width - x) >> shift);
  const height = Number((reach.y + reach.height - y) >> shift);
  return [
    { x, y, scale, width: 2 * width, height: 2 * height },
    { x, y, scale: scale + 1, width, height },
  ];
}

/** The heat of a texel is that of its hottest cell, so a coarser layer's follows from a finer one's. */
export function coarserHeat(heat: Uint8Array, { width, height }: PixelWindow): Uint8Array {
  const coarse = new Uint8Array(heat.length / 4);
  for (let y = 0, to = 0; y < height; y += 2)
    for (let at = y * width, end = at + width; at < end; at += 2)
      coarse[to++] = Math.max(heat[at], heat[at + 1], heat[at + width], heat[at + width + 1]);
  return coarse;
}

/** From 16 x 16 cells on, densities are rounded alike, so all those scales share their tones. */
const FARTHEST_TONED = 4;
/** How much of its colour a texel of one live cell keeps, at each scale. */
const LONE_CELL_TONES = [1, 0.25, 0.38, 0.46, 0.52];
/** Thin things are brightened by this power of their density. */
const THIN_POWER = 0.6;

/** How much ink a texel gets for its density. Up to 2 x 2 cells it is the true share. */
function toneOf(density: number, scale: number): number {
  if (scale <= 1) return density / 255;
  const lone = 256 / 4 ** scale;
  const least = LONE_CELL_TONES[scale];
  return least + (1 - least) * (Math.max(0, density - lone) / (255 - lone)) ** THIN_POWER;
}

/** Colours the texels of layers. */
export class Inks {
  readonly ground: number;
  readonly #inks: readonly Rgb[];
  readonly #toneOf: typeof toneOf;
  readonly #ofHeat: Int32Array;
  /** For each scale that has its own tones: the colour of each ink at each density. */
  readonly #tables: Int32Array[] = [];

  /** A layer with no raster of inks is drawn in ink 1. */
  constructor(look: Look, inks: readonly Rgb[], { transparent, colourBy }: PictureOptions) {
    this.#toneOf = colourBy ? tintStrength : toneOf;
    this.ground = transparent ? 0 : packColour(look.dead) | 0;
    this.#inks = inks;
    this.#ofHeat = Int32Array.from({ length: 256 }, (_, heat) =>
      heat ? packColour(heatColour(look, heat)) : this.ground,
    );
  }

  #tableFor(scale: number): Int32Array {
    const toned = Math.min(scale, FARTHEST_TONED);
    if (!this.#tables[toned]) {
      const shares = Array.from(
        { length: 256 },
        (_, density) => density && Math.round(256 * this.#toneOf(density, toned)),
      );
      this.#tables[toned] = Int32Array.from({ length: 256 * this.#inks.length }, (_, at) =>
        mixPacked(this.ground, packColour(this.#inks[at >> 8]), shares[at & 255]),
      );
    }
    return this.#tables[toned];
  }

  colourRow({ window, densities, inks, heat }: Rasters, row: number, into: Int32Array): void {
    const { width } = window;
    const first = row * width;
    const table = this.#tableFor(window.scale);
    if (inks) for (let x = 0; x < width; x++) into[x] = table[(inks[first + x] << 8) | densities[first + x]];
    else for (let x = 0; x < width; x++) into[x] = table[256 | densities[first + x]];
    if (!heat) return;
    const ofHeat = this.#ofHeat;
    for (let x = 0; x < width; x++) if (densities[first + x] === 0) into[x] = ofHeat[heat[first + x]];
  }
}
