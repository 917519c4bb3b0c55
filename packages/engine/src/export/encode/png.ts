/** One frame as a PNG that carries its scene. */
import { metadataChunk } from "../../formats/png/metadata.ts";
import { encodePixels, encodeRgba } from "../../formats/png/pixels.ts";
import type { Scene } from "../../scene/scene.ts";
import { unpackColour, type Frame } from "../draw/frame.ts";

/** Without `withCells`, as for a preview, it will not reopen. */
export function encodePng(frame: Frame, scene: Scene, withCells: boolean): Uint8Array<ArrayBuffer> {
  const metadata = metadataChunk(
    scene,
    withCells ? { kind: "embedded", pattern: scene.pattern } : { kind: "none" },
  );
  if ("palette" in frame) return encodePixels(frame, metadata, frame.palette);
  const isTransparent = frame.ground[3] === 0;
  const words = new Int32Array(frame.data.buffer);
  for (let at = 0; isTransparent && at < words.length; at++)
    if (words[at] !== 0 && words[at] >>> 24 < 255) frame.data.set(unpackColour(words[at]), 4 * at);
  return encodeRgba(frame, metadata, isTransparent);
}
