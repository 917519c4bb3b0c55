/** Reads the short texts that a program types for a pattern. Files are the business of formats/. */
import { BANG } from "../base/ascii.ts";
import { FarlifeError } from "../base/errors.ts";
import { characterAt, errorAt } from "../base/lines.ts";
import { parseInteger } from "../base/numbers.ts";
import { ANY_STATES, rleDialect } from "./runs/dialect.ts";
import { RunReader } from "./runs/reader.ts";
import type { Planes } from "./state-tree.ts";
import { moveTree } from "./tree-operations.ts";

/** A comment, of RLE or of plaintext, or an RLE header. */
const HEAD_LINE = /\s*(?:#.*|!.+|x *= *\d+ *, *y *= *(\d+)(?!\d)[^$!\r\n]*$)/imy;
const POSITION = /#CXRLE.*?\bPos=([+-]?\d+),([+-]?\d+)/;

/** Reads RLE, with or without its header, or the rows of a picture. */
export function parseCells(text: string): Planes {
  const heading = new RegExp(HEAD_LINE);
  let headLength = 0;
  let height = 0n;
  for (let line = heading.exec(text); line; line = heading.exec(text)) {
    headLength = heading.lastIndex;
    if (line[1]) height = parseInteger(line[1], "the height");
  }
  const head = text.slice(0, headLength);
  const body = text.slice(headLength);
  const isPicture = !/[^.*oA-X\s]/.test(body);
  const runs = isPicture ? body.trim().replace(/\r\n?|\n/g, "$") : body;
  // The head's line breaks stay, so that a refusal gives the right line.
  const bytes = new TextEncoder().encode(head.replace(/./g, "") + runs);
  const isTwoState = isPicture && !/[A-NP-X]/.test(body);
  const reader = new RunReader(bytes, rleDialect({ ...ANY_STATES, ...(isTwoState && { states: 2 }) }));
  const stop = reader.read(0, bytes.length);
  if (stop < bytes.length && bytes[stop] !== BANG)
    throw errorAt(
      bytes,
      stop,
      `${characterAt(bytes, stop)} is not an RLE symbol; readPattern reads other formats`,
    );
  const { tree, planes, rows, endsInCount } = reader.finish();
  if (stop === bytes.length && (endsInCount || rows < height))
    throw new FarlifeError("input", "the RLE is cut short");

  const [, x = "0", y = "0"] = POSITION.exec(head) ?? [];
  const dx = parseInteger(x, "the x of Pos");
  const dy = parseInteger(y, "the y of Pos");
  return { tree: moveTree(tree, dx, dy), planes: planes.map((plane) => moveTree(plane, dx, dy)) };
}
