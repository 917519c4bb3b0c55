/**
 * Draws a window of a pattern into one byte a pixel, at a cost that follows the window and not the population.
 *
 * The tree is walked down to squares of one pixel or to leaves. Drawing goes to a canvas that lines up with the
 * tree's own 32x32-pixel patches, so no inner loop clips, a leaf's rows go out four pixels at a time, and a
 * patch that was drawn already is copied.
 */
import { powerOfTwo } from "../base/numbers.ts";
import { growBox, type Box, type Point } from "../base/box.ts";
import type { Pattern } from "../pattern/pattern.ts";
import { LEAF_LEVEL, LEAF_SIDE, squareAt, type Branches, type Quadtree } from "../pattern/quadtree.ts";
import { densitiesOf, type SquareSums } from "../pattern/tree-measures.ts";

/** `width` by `height` pixels, each a square of 2^scale cells; the first one's top-left cell is (x, y). */
export interface PixelWindow {
  readonly x: bigint;
  readonly y: bigint;
  readonly scale: number;
  readonly width: number;
  readonly height: number;
}

/** Every cell that can show: zoomed out, pixels snap to the pattern's own squares, and may reach past the window. */
export function reachOfWindow(window: PixelWindow): Box {
  return growBox(cellsOfWindow(window), powerOfTwo(window.scale) - 1n);
}

export function cellsOfWindow({ x, y, scale, width, height }: PixelWindow): Box {
  return { x, y, width: BigInt(width) << BigInt(scale), height: BigInt(height) << BigInt(scale) };
}

const PATCH_BITS = 5;
const PATCH = 1 << PATCH_BITS;

/** For a run of cells, the live count of each pixel that they cross, one to a byte. */
function countTable(cells: number, cellsPerPixel: number): Int32Array {
  return Int32Array.from({ length: 1 << cells }, (_, bits) => {
    let counts = 0;
    for (let cell = 0; cell < cells; cell++)
      counts += ((bits >> cell) & 1) << (Math.floor(cell / cellsPerPixel) * 8);
    return counts;
  });
}
const FOUR_ONES = countTable(4, 1);
const FOUR_PAIRS = countTable(8, 2);
const TWO_FOURS = countTable(8, 4);
const ONE_EIGHT = countTable(8, 8);

/** Four counts, each out of 2^bits cells, as four shades: 256ths, with a full pixel held to 255. */
const shadeFour = (counts: number, bits: number): number =>
  (counts << (8 - bits)) - ((counts >> bits) & 0x01010101);

class Canvas {
  readonly pixels: Uint8Array;
  readonly #words: Int32Array;
  readonly #tree: Quadtree;
  readonly #scale: number;
  readonly #width: number;
  readonly #height: number;
  readonly #densities: SquareSums | null;
  /** Where each patch-sized node was first drawn. */
  readonly #drawnAt = new Map<number, number>();

  constructor(tree: Quadtree, scale: number, width: number, height: number) {
    this.pixels = new Uint8Array(width * height);
    this.#words = new Int32Array(this.pixels.buffer);
    this.#tree = tree;
    this.#scale = scale;
    this.#width = width;
    this.#height = height;
    this.#densities = scale >= LEAF_LEVEL ? densitiesOf(tree) : null;
  }

  /** Draws a square of a pixel or more, whose top-left pixel is (x, y). */
  square(handle: number, level: number, x: number, y: number): void {
    const sideBits = level - this.#scale;
    const side = 1 << sideBits;
    if (handle === 0 || x >= this.#width || y >= this.#height || x + side <= 0 || y + side <= 0) return;
    const at = y * this.#width + x;
    if (sideBits <= PATCH_BITS) {
      const earlier = sideBits === PATCH_BITS ? this.#drawnAt.get(handle) : undefined;
      if (earlier !== undefined) return this.#copyPatch(earlier >> 2, at >> 2);
      if (sideBits === PATCH_BITS) this.#drawnAt.set(handle, at);
      return this.#inside(handle, level, at);
    }
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      const child = this.#tree.nodes[handle * 4 + quadrant];
      this.square(child, level - 1, x + (quadrant & 1) * (side >> 1), y + (quadrant >> 1) * (side >> 1));
    }
  }

  #inside(handle: number, level: number, at: number): void {
    if (level === this.#scale) {
      const { ofLeaf, ofNode } = this.#densities!;
      const density = level === LEAF_LEVEL ? ofLeaf[handle] : Math.ceil(ofNode[handle]);
      this.pixels[at] = density > 255 ? 255 : density || 1;
      return;
    }
    if (level === LEAF_LEVEL) return this.#leaf(handle * LEAF_SIDE, at);
    const nodes = this.#tree.nodes;
    const half = 1 << (level - 1 - this.#scale);
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      const child = nodes[handle * 4 + quadrant];
      if (child !== 0)
        this.#inside(child, level - 1, at + (quadrant & 1) * half + (quadrant >> 1) * half * this.#width);
    }
  }

  #copyPatch(from: number, to: number): void {
    const words = this.#words;
    const stride = this.#width >> 2;
    for (let row = 0; row < PATCH; row++, from += stride, to += stride) {
      for (let i = 0; i < PATCH / 4; i++) words[to + i] = words[from + i];
    }
  }

  #leaf(first: number, at: number): void {
    const rows = this.#tree.leaves;
    const words = this.#words;
    const stride = this.#width >> 2;
    const end = first + LEAF_SIDE;
    let word = at >> 2;
    if (this.#scale === 0) {
      for (let row = first; row < end; row++, word += stride) {
        const bits = rows[row];
        if (bits === 0) continue;
        for (let i = 0; i < 4; i++) words[word + i] = Math.imul(FOUR_ONES[(bits >> (i * 4)) & 15], 255);
      }
    } else if (this.#scale === 1) {
      for (let row = first; row < end; row += 2, word += stride) {
        words[word] = shadeFour(FOUR_PAIRS[rows[row] & 255] + FOUR_PAIRS[rows[row + 1] & 255], 2);
        words[word + 1] = shadeFour(FOUR_PAIRS[rows[row] >> 8] + FOUR_PAIRS[rows[row + 1] >> 8], 2);
      }
    } else if (this.#scale === 2) {
      for (let row = first; row < end; word += stride) {
        let counts = 0;
        for (let i = 0; i < 4; i++, row++)
          counts += TWO_FOURS[rows[row] & 255] + (TWO_FOURS[rows[row] >> 8] << 16);
        words[word] = shadeFour(counts, 4);
      }
    } else {
      for (let row = first; row < end; at += this.#width) {
        let counts = 0;
        for (let i = 0; i < 8; i++, row++)
          counts += ONE_EIGHT[rows[row] & 255] + (ONE_EIGHT[rows[row] >> 8] << 8);
        const shades = shadeFour(counts, 6);
        this.pixels[at] = shades;
        this.pixels[at + 1] = shades >> 8;
      }
    }
  }
}

/** The window's corner in pixels from `origin`, to the nearest pixel. */
export function cornerInPixels({ x, y, scale }: PixelWindow, origin: Point): [bigint, bigint] {
  const halfPixel = powerOfTwo(scale) >> 1n;
  return [(x - origin.x + halfPixel) >> BigInt(scale), (y - origin.y + halfPixel) >> BigInt(scale)];
}

/** The window as it is really drawn: moved by half a pixel at most, so that its pixels are squares of the tree. */
export function snapWindow(window: PixelWindow, tree: Point): PixelWindow {
  const [left, top] = cornerInPixels(window, tree);
  const scale = BigInt(window.scale);
  return { ...window, x: tree.x + (left << scale), y: tree.y + (top << scale) };
}

/** A square of a tree, with its top-left pixel in a window. */
interface PlacedSquare {
  readonly handle: number;
  readonly level: number;
  readonly x: number;
  readonly y: number;
}

/** Up to four squares of a tree larger than a pixel that cover the window: all below them is small integers. */
export function coverWindow(tree: Branches, window: PixelWindow): PlacedSquare[] {
  const { scale, width, height } = window;
  const [left, top] = cornerInPixels(window, tree);
  const sideBits = 32 - Math.clz32(Math.max(width, height, PATCH));
  if (tree.level - scale <= sideBits) {
    const outOfSight = 2 ** (sideBits + 1);
    const placeOf = (offset: bigint): number => Math.max(-outOfSight, Math.min(outOfSight, Number(-offset)));
    return [{ handle: tree.root, level: tree.level, x: placeOf(left), y: placeOf(top) }];
  }
  const level = scale + sideBits;
  const shift = BigInt(sideBits);
  return [0n, 1n, 2n, 3n].map((corner) => {
    const column = (left >> shift) + (corner & 1n);
    const row = (top >> shift) + (corner >> 1n);
    const x = Number((column << shift) - left);
    const y = Number((row << shift) - top);
    return { handle: squareAt(tree, level, column, row), level, x, y };
  });
}

/**
 * Visits each square in the window, of a tree larger than a pixel, with its top-left pixel. The squares are leaves,
 * or single pixels where those are larger.
 */
export function forEachInWindow(
  tree: Branches,
  window: PixelWindow,
  visit: (handle: number, x: number, y: number) => void,
  leafLevel: number = LEAF_LEVEL,
): void {
  const { scale, width, height } = window;
  const descend = (handle: number, level: number, x: number, y: number): void => {
    const side = 1 << (level - scale);
    if (handle === 0 || x >= width || y >= height || x + side <= 0 || y + side <= 0) return;
    if (level === scale || level === leafLevel) return visit(handle, x, y);
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      const child = tree.nodes[handle * 4 + quadrant];
      descend(child, level - 1, x + (quadrant & 1) * (side >> 1), y + (quadrant >> 1) * (side >> 1));
    }
  };
  for (const { handle, level, x, y } of coverWindow(tree, window)) descend(handle, level, x, y);
}

/**
 * One byte a pixel, row by row: 0 where no cell is alive, else the density in 256ths, from 1 to 255. At scale 0
 * a live cell is 255. Zoomed out, the pixel grid snaps to the pattern's own squares, by half a pixel at most.
 */
export function drawPattern(pattern: Pattern, window: PixelWindow): Uint8Array<ArrayBuffer> {
  const { tree } = pattern;
  const { scale, width, height } = window;
  const pixels = new Uint8Array(width * height);
  if (tree.root === 0) return pixels;
  if (tree.level <= scale) {
    const { x, y } = pattern.bounds!;
    const column = Number((x - window.x) >> BigInt(scale));
    const row = Number((y - window.y) >> BigInt(scale));
    const density = Number((pattern.population << 8n) >> BigInt(2 * scale));
    if (column >= 0 && column < width && row >= 0 && row < height) {
      pixels[row * width + column] = Math.min(255, density || 1);
    }
    return pixels;
  }

  const squares = coverWindow(tree, window);
  const padX = -squares[0].x & (PATCH - 1);
  const padY = -squares[0].y & (PATCH - 1);
  const canvasWidth = Math.ceil((width + padX) / PATCH) * PATCH;
  const canvasHeight = Math.ceil((height + padY) / PATCH) * PATCH;
  const canvas = new Canvas(tree, scale, canvasWidth, canvasHeight);
  for (const { handle, level, x, y } of squares) canvas.square(handle, level, x + padX, y + padY);
  for (let row = 0; row < height; row++) {
    const start = (row + padY) * canvasWidth + padX;
    pixels.set(canvas.pixels.subarray(start, start + width), row * width);
  }
  return pixels;
}
