import type { Size } from "../../raster/camera.ts";
import type { Frame } from "../draw/frame.ts";

export interface FilmSpec extends Size {
  readonly frames: number;
  readonly fps: number;
}

/** Turns frames into the pieces of a file. It takes each frame before it asks for the next. */
export type Encoder = (
  frames: AsyncIterable<Frame>,
  spec: FilmSpec,
) => AsyncIterable<Uint8Array<ArrayBuffer>>;
