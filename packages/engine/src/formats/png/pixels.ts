/** Pixels to and from PNG chunks, by way of pngjs, which trusts its input and so is given only checked files. */
// oxlint-disable-next-line typescript/triple-slash-reference -- every package that imports this file needs the types
/// <reference path="./pngjs.d.ts" />
import { deflate } from "pako";
import pngjs from "pngjs/browser.js";
import { joinBytes } from "../../base/byte-stream.ts";
import { FarlifeError } from "../../base/errors.ts";
import { MOST_PIXELS } from "../../raster/limits.ts";
import { Damage } from "../../base/fields.ts";
import { inflateAtMost } from "../../base/inflate.ts";
import { joinChunks, readChunks, viewOf, type Chunk } from "./chunks.ts";

const { PNG } = pngjs;

/** pngjs takes only its own bundled Buffer, which it does not export. */
const OwnBuffer = new PNG({ width: 1, height: 1 }).data.constructor as unknown as {
  from(buffer: ArrayBufferLike, offset: number, length: number): Uint8Array;
};
const toOwnBuffer = (bytes: Uint8Array): Uint8Array =>
  OwnBuffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

const GREY = 0;
const PALETTE = 3;
const COLOUR_TYPE_AT = 9;
const COLOUR_TYPES: Readonly<Record<number, { channels: number; depths: number[] }>> = {
  0: { channels: 1, depths: [1, 2, 4, 8, 16] },
  2: { channels: 3, depths: [8, 16] },
  3: { channels: 1, depths: [1, 2, 4, 8] },
  4: { channels: 2, depths: [8, 16] },
  6: { channels: 4, depths: [8, 16] },
};
const NO_FILTER = 0;
const FILTER_UP = 2;

/** pngjs holds several copies of the pixels, and an object for each row. */
const MOST_DECODED_BYTES = 4 * MOST_PIXELS;
const MOST_DECODED_ROWS = 2 ** 20;

export interface Header {
  readonly width: number;
  readonly height: number;
  readonly bitsPerPixel: number;
  /** One channel, as Farlife writes. */
  readonly isGrey: boolean;
  readonly interlaced: boolean;
}

export function readHeader([{ type, data }]: readonly Chunk[]): Header {
  if (type !== "IHDR" || data.length !== 13) throw new Damage("it has no header");
  const width = viewOf(data).getUint32(0);
  const height = viewOf(data).getUint32(4);
  const [depth, colourType, compression, filtering, interlacing] = data.subarray(8);
  const known =
    COLOUR_TYPES[colourType]?.depths.includes(depth) && !compression && !filtering && interlacing <= 1;
  if (!known || width === 0 || height === 0) throw new Damage("its header describes no possible picture");
  if (width * height > MOST_PIXELS) {
    throw new FarlifeError("limit", `the PNG is ${width} x ${height} pixels, over the limit of 2^28 pixels`);
  }
  const bitsPerPixel = depth * COLOUR_TYPES[colourType].channels;
  return {
    width,
    height,
    bitsPerPixel,
    isGrey: colourType === GREY,
    interlaced: interlacing === 1,
  };
}

/** Rows of 8-bit samples, `stride` bytes apart: grey alone, or red, green, blue and alpha. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly channels: 1 | 4;
  readonly stride: number;
  readonly data: Uint8Array;
}

/** Each row after a byte that names its filter. pngjs would spend memory on the header's word alone. */
function unpackRows({ width, height, bitsPerPixel, interlaced }: Header, zlibStream: Uint8Array): Uint8Array {
  const length = height * (1 + Math.ceil((width * bitsPerPixel) / 8));
  // Interlacing makes about two short rows of each, with a filter and a part byte of their own.
  const most = interlaced ? length + 4 * height + 14 : length;
  const tooLong = new Damage("it holds more pixels than its header says");
  const rows = inflateAtMost(zlibStream.subarray(2), most, tooLong);
  if (!rows) throw new Damage("its pixels cannot be unpacked");
  if (rows.length < length) throw new Damage("it holds fewer pixels than its header says");
  return rows;
}

/** Farlife's own plain pictures are pixels once unpacked. At the size limit, pngjs would need over a gigabyte more. */
function unfilteredGrey({ width, height }: Header, rows: Uint8Array): Pixels | null {
  for (let at = 0; at < rows.length; at += width + 1) if (rows[at] !== NO_FILTER) return null;
  return { width, height, channels: 1, stride: width + 1, data: rows.subarray(1) };
}

export function decodePixels(header: Header, chunks: readonly Chunk[]): Pixels {
  const { width, height } = header;
  const ofType = (wanted: string): Chunk[] => chunks.filter(({ type }) => type === wanted);
  const zlibStream = joinBytes(ofType("IDAT").map(({ data }) => data));
  const tooLarge = (): FarlifeError =>
    new FarlifeError(
      "limit",
      `the PNG is ${width} x ${height} pixels, too large to decode unless it is 8-bit grey`,
    );
  if ((width * height * header.bitsPerPixel) / 8 > MOST_DECODED_BYTES) throw tooLarge();

  const rows = unpackRows(header, zlibStream);
  const isPlain = header.bitsPerPixel === 8 && header.isGrey && !header.interlaced && !ofType("tRNS")[0];
  const plain = isPlain && unfilteredGrey(header, rows);
  if (plain) return plain;
  if (height > MOST_DECODED_ROWS) {
    throw new FarlifeError("limit", `the PNG has ${height} rows, over the limit of 2^20`);
  }

  const colours = [...ofType("PLTE").slice(0, 1), ...ofType("tRNS").slice(0, 1)];
  if (colours.some(({ data }) => data.length > 3 * 256)) throw new Damage("its palette is too long");
  // pngjs takes only a whole file. Stored, the rows are copied by it and not inflated again.
  const stored = { type: "IDAT", data: deflate(rows, { level: 0 }) };
  const file = joinChunks([chunks[0], ...colours, stored, chunks.at(-1)!]);
  try {
    const { data } = PNG.sync.read(toOwnBuffer(file), { checkCRC: false });
    return { width, height, channels: 4, stride: width * 4, data };
  } catch (error) {
    if (error instanceof RangeError && /alloc/i.test(error.message)) throw tooLarge();
    throw new Damage("its pixels cannot be decoded");
  }
}

export type Rgba = readonly [red: number, green: number, blue: number, alpha: number];

/** A PNG of one byte a pixel: a shade of grey, or with a palette an index into it. */
export function encodePixels(
  image: { width: number; height: number; data: Uint8Array },
  metadata: Chunk,
  palette?: readonly Rgba[],
): Uint8Array<ArrayBuffer> {
  const written = PNG.sync.write(
    { width: image.width, height: image.height, data: toOwnBuffer(image.data) },
    // Large cells repeat whole rows, which the Up filter turns into zeros.
    {
      colorType: GREY,
      inputColorType: GREY,
      inputHasAlpha: false,
      filterType: palette ? FILTER_UP : NO_FILTER,
    },
  );
  const [header, ...rest] = readChunks(written);
  if (!palette) return joinChunks([header, metadata, ...rest]);

  // pngjs writes no palettes, but 8-bit indexes are laid out exactly as 8-bit grey is.
  header.data[COLOUR_TYPE_AT] = PALETTE;
  const colours = [{ type: "PLTE", data: Uint8Array.from(palette.flatMap((colour) => colour.slice(0, 3))) }];
  if (palette.some((colour) => colour[3] < 255)) {
    colours.push({ type: "tRNS", data: Uint8Array.from(palette, (colour) => colour[3]) });
  }
  return joinChunks([header, ...colours, metadata, ...rest]);
}

/** A PNG of four bytes a pixel. The alpha channel is left out unless it is wanted. */
export function encodeRgba(
  image: { width: number; height: number; data: Uint8Array },
  metadata: Chunk,
  hasAlpha: boolean,
): Uint8Array<ArrayBuffer> {
  const written = PNG.sync.write(
    { width: image.width, height: image.height, data: toOwnBuffer(image.data) },
    { colorType: hasAlpha ? 6 : 2, inputColorType: 6, inputHasAlpha: true, filterType: FILTER_UP },
  );
  const [header, ...rest] = readChunks(written);
  return joinChunks([header, metadata, ...rest]);
}
