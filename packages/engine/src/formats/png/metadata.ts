/** Farlife's own chunk: JSON in an iTXt chunk whose keyword is "farlife". */
import type { Pattern } from "../../pattern/pattern.ts";
import type { Scene } from "../../scene/scene.ts";
import { fromBase64Url, toBase64Url } from "../../base/base64.ts";
import { ByteReader, ByteWriter, joinBytes } from "../../base/byte-stream.ts";
import {
  coordinateField,
  Damage,
  parseFields,
  readStored,
  textField,
  type Fields,
} from "../../base/fields.ts";
import { packPattern, unpackPattern } from "../../scene/packed-pattern.ts";
import { describeScene, readDescription, readVersion, versionFor } from "../../scene/packed-scene.ts";
import { seal, unseal } from "../../base/seal.ts";
import { inflateAtMost } from "../../base/inflate.ts";
import type { Chunk } from "./chunks.ts";

const SUBJECT = "the PNG's Farlife metadata";
const KEYWORD = new TextEncoder().encode("farlife\0");
/** After the keyword: not compressed, method 0, no language, no translated keyword. */
const PLAIN_TEXT = new Uint8Array(4);
/** The largest pattern, in memory, that a picture carries. */
export const MOST_EMBEDDED_BYTES = 2 ** 25;
const MOST_TEXT_BYTES = 2 * MOST_EMBEDDED_BYTES;

/** Where a picture's cells are: in its pixels, whose first is the cell (x, y); in the chunk itself; or nowhere. */
export type CellSource =
  | { readonly kind: "pixels"; readonly x: bigint; readonly y: bigint }
  | { readonly kind: "embedded"; readonly pattern: Pattern }
  | { readonly kind: "none" };

export interface Metadata {
  readonly description: Omit<Scene, "pattern">;
  readonly cells: CellSource;
}

function sealPattern(pattern: Pattern, states: number): string {
  const output = new ByteWriter();
  packPattern(pattern, output, states);
  return toBase64Url(seal(output.finish()));
}

export function metadataChunk(scene: Scene, cells: CellSource): Chunk {
  const json = JSON.stringify({
    version: versionFor(scene.rule),
    ...describeScene(scene),
    cells: cells.kind,
    ...(cells.kind === "pixels" && { x: String(cells.x), y: String(cells.y) }),
    ...(cells.kind === "embedded" && { pattern: sealPattern(cells.pattern, scene.rule.states) }),
  });
  return { type: "iTXt", data: joinBytes([KEYWORD, PLAIN_TEXT, new TextEncoder().encode(json)]) };
}

function inflateText(zlibStream: Uint8Array): Uint8Array {
  const tooLong = new Damage("it is longer than Farlife ever writes");
  const text = inflateAtMost(zlibStream.subarray(2), MOST_TEXT_BYTES, tooLong);
  if (!text) throw new Damage("it cannot be unpacked");
  return text;
}

const fromLatin1 = (text: Uint8Array): Uint8Array =>
  new TextEncoder().encode(new TextDecoder("latin1").decode(text));

/** Editors and optimisers rewrite text in whichever of PNG's three text chunks they like. */
function textOf({ type, data }: Chunk): Uint8Array {
  const body = data.subarray(KEYWORD.length);
  if (type === "tEXt") return fromLatin1(body);
  if (type === "zTXt") return fromLatin1(inflateText(body.subarray(1)));
  const text = body.subarray(body.indexOf(0, body.indexOf(0, 2) + 1) + 1);
  return body[0] === 0 ? text : inflateText(text);
}

function metadataOf(fields: Fields): Metadata {
  const description = readDescription(fields);
  const kind = fields.cells;
  if (kind === "none") return { description, cells: { kind } };
  if (kind === "pixels") {
    return {
      description,
      cells: { kind, x: coordinateField(fields, "x"), y: coordinateField(fields, "y") },
    };
  }
  if (kind !== "embedded") throw new Damage("it does not say where its cells are");
  const packed = unseal(fromBase64Url(textField(fields, "pattern")), MOST_TEXT_BYTES);
  return {
    description,
    cells: { kind, pattern: unpackPattern(new ByteReader(packed), description.rule.states) },
  };
}

export function readMetadata(chunks: readonly Chunk[]): Metadata | null {
  const chunk = chunks.find(
    ({ type, data }) => /^(iT|tE|zT)Xt$/.test(type) && KEYWORD.every((byte, i) => data[i] === byte),
  );
  if (!chunk) return null;
  return readStored(SUBJECT, (): Metadata => {
    const fields = parseFields(textOf(chunk));
    return readVersion(SUBJECT, fields.version, () => metadataOf(fields));
  });
}
