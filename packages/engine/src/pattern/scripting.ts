/**
 * The methods of Pattern that only a user's programs call. A bundler cannot drop an unused method, so they are added
 * by the library's entry, and the page and the element do not fetch them. Code of ours imports the functions.
 */
import { ByteWriter } from "../base/byte-stream.ts";
import { FarlifeError } from "../base/errors.ts";
import { checkArguments } from "../base/options.ts";
import { offsetsOf } from "./find.ts";
import { checkPattern, Pattern, type Match } from "./pattern.ts";
import { LETTERS_PER_PREFIX } from "./runs/dialect.ts";
import { leastRleBytes, writeRuns } from "./runs/writer.ts";

const MAX_RLE_BYTES = 2 ** 28;
/** A pattern wider or taller than this is described, and not drawn. */
const LARGEST_PICTURE = 200n;

function findPart(board: Pattern, part: Pattern): Match[] {
  if (!checkPattern(part).bounds) throw new FarlifeError("input", "find needs a part that has cells");
  const shapes: Pattern[] = [];
  const matches: Match[] = [];
  for (const orientation of Pattern.orientations) {
    const turned = part.transform(orientation);
    const { x, y, width, height } = turned.bounds!;
    const shape = turned.translate(-x, -y);
    if (shapes.some((earlier) => earlier.equals(shape))) continue;
    shapes.push(shape);
    for (const [dx, dy] of offsetsOf(shape, board))
      matches.push({ x: dx, y: dy, width, height, orientation, pattern: shape.translate(dx, dy) });
  }
  return matches.sort((a, b) => Number(a.y - b.y || a.x - b.x));
}

export function rleOf(pattern: Pattern): string {
  const tooLong = new FarlifeError("limit", "the pattern is too large to write as RLE");
  const leastBytes = leastRleBytes(pattern);
  if (leastBytes > MAX_RLE_BYTES) throw tooLong;
  const output = new ByteWriter(64 + leastBytes, { mostBytes: MAX_RLE_BYTES, tooLong });
  const { x, y } = pattern.bounds ?? { x: 0n, y: 0n };
  if (x !== 0n || y !== 0n) output.ascii(`#CXRLE Pos=${x},${y}\n`);
  writeRuns(pattern.planes.length > 0 ? pattern.stateTree : pattern.tree, { x, y }, output, Infinity);
  return new TextDecoder().decode(output.finish());
}

/** Where there are states, 1 to 24 are `A` to `X` as in RLE, and higher ones are `?`. */
function pictureOf(pattern: Pattern): string | null {
  const { bounds } = pattern;
  if (!bounds || bounds.width > LARGEST_PICTURE || bounds.height > LARGEST_PICTURE) return null;
  const rows = Array.from({ length: Number(bounds.height) }, () =>
    Array<string>(Number(bounds.width)).fill("."),
  );
  for (const [x, y, state = 1] of pattern.cells()) {
    const letter = state > LETTERS_PER_PREFIX ? "?" : String.fromCharCode(64 + state);
    rows[Number(y - bounds.y)][Number(x - bounds.x)] = pattern.planes.length > 0 ? letter : "O";
  }
  return rows.map((row) => row.join("")).join("\n");
}

function summaryOf({ bounds, population }: Pattern): string {
  const place = bounds ? `, ${bounds.width}x${bounds.height} at (${bounds.x}, ${bounds.y})` : "";
  return `Pattern of ${population} cell${population === 1n ? "" : "s"}${place}`;
}

const METHODS = {
  find(this: Pattern, part: Pattern): Match[] {
    checkArguments(arguments, 1, "find");
    return findPart(this, part);
  },
  toRle(this: Pattern): string {
    checkArguments(arguments, 0, "toRle");
    return rleOf(this);
  },
  toString(this: Pattern): string {
    return pictureOf(this) ?? summaryOf(this);
  },
  [Symbol.for("nodejs.util.inspect.custom")](this: Pattern): string {
    return [summaryOf(this), pictureOf(this)].join("\n").trim();
  },
};

export function addScriptingMethods(): void {
  for (const name of Reflect.ownKeys(METHODS))
    Object.defineProperty(Pattern.prototype, name, {
      value: Reflect.get(METHODS, name),
      writable: true,
      configurable: true,
    });
}
