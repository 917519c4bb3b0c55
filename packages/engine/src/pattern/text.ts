/** A pattern as the short texts that a program types and prints. Files are the business of formats/. */
import { BANG } from "../base/ascii.ts";
import type { Box } from "../base/box.ts";
import { ByteWriter } from "../base/byte-stream.ts";
import { FarlifeError } from "../base/errors.ts";
import { characterAt, errorAt } from "../base/lines.ts";
import { parseInteger } from "../base/numbers.ts";
import type { Quadtree } from "./quadtree.ts";
import { ANY_STATES, LETTERS_PER_PREFIX, rleDialect } from "./runs/dialect.ts";
import { RunReader } from "./runs/reader.ts";
import { writeRuns } from "./runs/writer.ts";
import type { Planes, StateTree } from "./state-tree.ts";
import { moveTree } from "./tree-operations.ts";

const MAX_RLE_BYTES = 2 ** 28;
/** A comment, of RLE or of plaintext, or an RLE header. */
const HEAD_LINE = /\s*(?:#.*|!.+|x *= *\d+ *, *y *= *(\d+)[^$!\r\n]*$)/imy;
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

/** The runs on one line, after a line with their position unless that is (0, 0). They take `leastBytes` or more. */
export function spellCells(tree: Quadtree | StateTree, bounds: Box | null, leastBytes: number): string {
  const tooLong = new FarlifeError("limit", "the pattern is too large to write as RLE");
  if (leastBytes > MAX_RLE_BYTES) throw tooLong;
  const output = new ByteWriter(64 + leastBytes, { mostBytes: MAX_RLE_BYTES, tooLong });
  const { x, y } = bounds ?? { x: 0n, y: 0n };
  if (x !== 0n || y !== 0n) output.ascii(`#CXRLE Pos=${x},${y}\n`);
  writeRuns(tree, { x, y }, output, Infinity);
  return new TextDecoder().decode(output.finish());
}

/** Rows of `.` and `O`. With `hasStates`, states 1 to 24 are `A` to `X` as in RLE, and higher ones are `?`. */
export function drawCells(
  cells: Iterable<readonly [x: bigint, y: bigint, state?: number]>,
  bounds: Box,
  hasStates: boolean,
): string {
  const rows = Array.from({ length: Number(bounds.height) }, () =>
    Array<string>(Number(bounds.width)).fill("."),
  );
  for (const [x, y, state = 1] of cells) {
    const letter = state > LETTERS_PER_PREFIX ? "?" : String.fromCharCode(64 + state);
    rows[Number(y - bounds.y)][Number(x - bounds.x)] = hasStates ? letter : "O";
  }
  return rows.map((row) => row.join("")).join("\n");
}
