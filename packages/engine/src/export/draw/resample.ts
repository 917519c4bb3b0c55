/** Gives each pixel the average colour of the part of an image that it covers, a row at a time: assembly/resample. */
import type { Size } from "../../raster/camera.ts";
import { moduleOf } from "../../steppers/wasm/compile.ts";
import { RESAMPLE } from "../../steppers/wasm/kernel-bytes/resample.ts";

interface Kernel {
  mixInCoarse(fine: number, coarse: number, count: number, share: number): void;
  averageDown(
    into: number,
    a: number,
    b: number,
    c: number,
    count: number,
    shareA: number,
    shareB: number,
  ): void;
  averageAcross(into: number, row: number, starts: number, weights: number, count: number): void;
}

/** An image that covers the screen. Its texels are at least a third of a pixel wide, and half a pixel high. */
export interface Image {
  /** Texels in a row. */
  readonly width: number;
  /** Where its corner is on the screen, and a texel's size there. */
  readonly left: number;
  readonly top: number;
  readonly texelWidth: number;
  readonly texelHeight: number;
  /** Rows are asked for from the top down, each once. */
  paintRow(row: number, into: Int32Array): void;
}

const PAGE_BYTES = 65_536;
/** The most rows that are in use at once, here and in an image. */
const ROWS = 12;

/** Puts in `weights` the share of a pixel that each of a few texels covers, in 256ths, and returns the first texel. */
function cover(pixel: number, edge: number, texel: number, weights: Int16Array): number {
  const first = Math.floor((pixel - edge) / texel);
  for (let i = 0, covered = 0; i < weights.length; i++) {
    const reach = edge + (first + i + 1) * texel - pixel;
    const upTo = i === weights.length - 1 ? 256 : Math.max(0, Math.min(256, Math.round(reach * 256)));
    weights[i] = upTo - covered;
    covered = upTo;
  }
  return first;
}

export class Resampler {
  readonly #size: Size;
  readonly #kernel: Kernel;
  readonly #memory: WebAssembly.Memory;
  readonly #rowLength: number;
  #rowsTaken = 0;

  constructor(size: Size) {
    this.#size = size;
    // Hexagons need the longest rows: up to three texels a pixel, or their whole slanted window.
    this.#rowLength = 4 * Math.ceil(size.width * 0.75 + size.height * 0.25 + 16);
    this.#memory = new WebAssembly.Memory({
      initial: Math.ceil((ROWS * this.#rowLength * 4) / PAGE_BYTES),
      maximum: 2 ** 10,
    });
    const { exports } = new WebAssembly.Instance(moduleOf(RESAMPLE), { env: { memory: this.#memory } });
    this.#kernel = exports as unknown as Kernel;
  }

  /** A row that the kernel can read. It is the caller's until the end of the next `draw`. */
  takeRow(): Int32Array {
    return new Int32Array(this.#memory.buffer, 4 * this.#rowLength * this.#rowsTaken++, this.#rowLength);
  }

  /** Mixes into `fine` a share of `coarse`, in 256ths. Both are from `takeRow`. */
  mixInCoarse(fine: Int32Array, coarse: Int32Array, count: number, share: number): void {
    this.#kernel.mixInCoarse(fine.byteOffset, coarse.byteOffset, count, share);
  }

  draw(image: Image, pixels: Int32Array): void {
    const { width, height } = this.#size;
    const starts = this.takeRow();
    const weights = new Int16Array(this.#memory.buffer, this.takeRow().byteOffset, 4 * width);
    for (let x = 0; x < width; x++)
      starts[x] = cover(x, image.left, image.texelWidth, weights.subarray(4 * x, 4 * x + 4));
    starts.fill(0, width);

    const painted = [this.takeRow(), this.takeRow(), this.takeRow()];
    const averaged = this.takeRow();
    const line = this.takeRow().subarray(0, width);
    const down = new Int16Array(3);
    let nextRow = 0;
    /** The row of the image that alone made the last line, if one did. */
    let soleRow = -1;
    for (let y = 0; y < height; y++) {
      const first = cover(y, image.top, image.texelHeight, down);
      if (first !== soleRow || down[0] < 256) {
        const last = first + down.findLastIndex((weight) => weight > 0);
        for (nextRow = Math.max(nextRow, first); nextRow <= last; nextRow++)
          image.paintRow(nextRow, painted[nextRow % 3]);
        const a = painted[first % 3].byteOffset;
        const b = painted[(first + 1) % 3].byteOffset;
        const c = painted[(first + 2) % 3].byteOffset;
        this.#kernel.averageDown(averaged.byteOffset, a, b, c, image.width, down[0], down[1]);
        this.#kernel.averageAcross(
          line.byteOffset,
          averaged.byteOffset,
          starts.byteOffset,
          weights.byteOffset,
          width,
        );
        soleRow = down[0] === 256 ? first : -1;
      }
      pixels.set(line, y * width);
    }
    this.#rowsTaken = 0;
  }
}
