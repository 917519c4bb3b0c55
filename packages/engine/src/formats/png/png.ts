/** PNG as a pattern file: one pixel a cell. This module is large, with pngjs, so import it lazily. */
import { FarlifeError } from "../../base/errors.ts";
import type { Box } from "../../base/box.ts";
import { checkPixelCount, emptyPicture } from "../../raster/limits.ts";
import { drawShades } from "../../raster/shades.ts";
import { drawStates } from "../../raster/states.ts";
import { stateColours } from "../../rule/states.ts";
import { LIFE } from "../../rule/life.ts";
import type { Scene } from "../../scene/scene.ts";
import { readStored } from "../../base/fields.ts";
import { lightCells, looksLikeOurs, readContrastingCells, readGreyCells, type Reading } from "./cells.ts";
import { readChunks } from "./chunks.ts";
import { metadataChunk, MOST_EMBEDDED_BYTES, readMetadata } from "./metadata.ts";
import { decodePixels, encodePixels, readHeader, type Header, type Pixels } from "./pixels.ts";

export interface PngReading {
  readonly scene: Scene;
  readonly format: "png";
  readonly warnings: string[];
  /** The picture could be read the other way round, which is worth offering. */
  readonly invertible: boolean;
  /** The picture says where its cells lie. */
  readonly isPlaced: boolean;
}

function readForeignCells({ isGrey, bitsPerPixel }: Header, pixels: Pixels, invert: boolean): Reading {
  if (isGrey && bitsPerPixel === 8) return readGreyCells(pixels, invert);
  if (bitsPerPixel > 8 || !looksLikeOurs(pixels)) return readContrastingCells(pixels, invert);
  const warning = invert
    ? "inverted: black pixels were read as alive"
    : "white pixels were read as alive, as in Farlife's own pictures; invert if the cells are the black ones";
  return { pattern: lightCells(pixels, invert), warnings: [warning], invertible: true };
}

export function readPng(bytes: Uint8Array, { invert = false }: { invert?: boolean } = {}): PngReading {
  return readStored("the PNG", (): PngReading => {
    const chunks = readChunks(bytes);
    const header = readHeader(chunks);
    const metadata = readMetadata(chunks);
    if (!metadata) {
      const { pattern, warnings, invertible } = readForeignCells(
        header,
        decodePixels(header, chunks),
        invert,
      );
      return {
        scene: { pattern, rule: LIFE, generation: 0n },
        format: "png",
        warnings,
        invertible,
        isPlaced: false,
      };
    }

    const { description, cells } = metadata;
    if (cells.kind === "none") {
      throw new FarlifeError(
        "unsupported",
        "this picture cannot be opened: its pattern was too large to go inside it",
      );
    }
    const isEmbedded = cells.kind === "embedded";
    const pattern = isEmbedded
      ? cells.pattern
      : lightCells(decodePixels(header, chunks), invert).translate(cells.x, cells.y);
    const warnings =
      isEmbedded && invert ? ["the picture carries its own cells, so it was not inverted"] : [];
    return { scene: { ...description, pattern }, format: "png", warnings, invertible: false, isPlaced: true };
  });
}

/**
 * One pixel a cell, cropped to the cells unless a box is given. It has one 8-bit channel, 0 dead and 255 alive; or,
 * where the rule has colours of its own, a palette whose indexes are the states.
 */
export function writePng(scene: Scene, box: Box | null = scene.pattern.bounds): Uint8Array<ArrayBuffer> {
  if (!box) throw emptyPicture();
  checkPixelCount(box.width, box.height);
  const window = { x: box.x, y: box.y, scale: 0, width: Number(box.width), height: Number(box.height) };
  const { pattern } = scene;
  const colours = stateColours(scene.rule);
  if (!colours) {
    const data = drawShades(pattern, window);
    return encodePixels({ ...window, data }, metadataChunk(scene, { kind: "pixels", ...box }));
  }
  if (pattern.byteLength > MOST_EMBEDDED_BYTES)
    throw new FarlifeError(
      "limit",
      "the pattern's states are too large to go in a PNG; save it as Macrocell (.mc)",
    );
  // Two states may have one colour, so the cells go in the metadata.
  return encodePixels(
    { ...window, data: drawShades(pattern, window, drawStates) },
    metadataChunk(scene, { kind: "embedded", pattern: pattern.crop(box) }),
    colours.map((colour) => [colour >> 16, (colour >> 8) & 255, colour & 255, 255]),
  );
}
