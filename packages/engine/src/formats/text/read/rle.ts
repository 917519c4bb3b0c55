/** Reads RLE: `#` lines, an optional `x = 3, y = 3, rule = B3/S23` header, a body of runs, and `!`. */
import { ORIGIN } from "../../../base/box.ts";
import { MAX_DIGITS, parseInteger } from "../../../base/numbers.ts";
import { Pattern } from "../../../pattern/pattern.ts";
import { moveTree } from "../../../pattern/tree-operations.ts";
import { LONGEST_LARGER_RULE } from "../../../rule/larger/parse.ts";
import { decodeText, quote } from "../../../base/text.ts";
import { BANG, HASH } from "../../../base/ascii.ts";
import { RLE_HEADER, type Source } from "../sniff/detect.ts";
import { strayIn } from "../sniff/rows.ts";
import { Draft, parsePosition, SEVERAL_PATTERNS, splitTag } from "../draft.ts";
import { asciiView, characterAt, endOfLine, errorAt, Lines } from "../../../base/lines.ts";
import { readPlaintext } from "./plaintext.ts";
import { endBeforeProse } from "../sniff/prose.ts";
import { ruleLength } from "./rule-end.ts";
import { rleDialect } from "../../../pattern/runs/dialect.ts";
import { RunReader, type Body } from "../../../pattern/runs/reader.ts";

const LARGE_BODY = 2 ** 13;
const LONGEST_HEADER = 3 * MAX_DIGITS;

/** What a forum or a chat puts after a body that has no `!`. */
const END_OF_PASTE = /^(?:\[\/code\]|```|\[show in)/i;

const notASymbol = (bytes: Uint8Array, at: number): Error =>
  errorAt(bytes, at, `${characterAt(bytes, at)} is not an RLE symbol`);

function readExtendedLine(line: string, draft: Draft): void {
  const position = /\bPos\s*=\s*([^\s,]*\s*,?\s*\S*)/i.exec(line)?.[1];
  if (position !== undefined) {
    const [x, y = ""] = position.split(",").map((part) => part.trim());
    draft.position = { x: parseInteger(x, "the x of Pos"), y: parseInteger(y, "the y of Pos") };
  }
  const generation = /\bGen\s*=\s*(\S*)/i.exec(line)?.[1];
  if (generation !== undefined) draft.setGeneration(generation);
}

function readNote(line: string, draft: Draft): void {
  const [tag, text] = splitTag(line);
  const position = tag === "P" || tag === "R" ? parsePosition(text.trim()) : null;
  if (/^#CXRLE\b/i.test(line)) readExtendedLine(line, draft);
  else if (position) draft.position ??= position;
  else if (tag === "r" || tag === "R") draft.rules.set(text);
  else draft.addNote(tag, text);
}

/** Prose is skipped, but never a rule in it, nor what may be the damaged start of a body that has no header. */
function readPreamble(bytes: Uint8Array, draft: Draft, hasHeader: boolean): void {
  for (const lines = new Lines(bytes); lines.next();) {
    const line = lines.text();
    const [, sign, rule] = /\brule *([=:]) *(\S.*)/i.exec(line) ?? [];
    if (lines.lead === HASH) readNote(line, draft);
    else if (lines.lead === BANG) draft.addComment(line.slice(1).trim());
    else if (sign === "=") draft.rules.set(rule.slice(0, ruleLength(rule, 0n)));
    else if (sign === ":") draft.rules.overhear(line);
    else if (!hasHeader && /[\dbo]\$|\d[bo][\dbo]/.test(line))
      throw lines.error(`${quote(line)} is not valid RLE`);
  }
}

/** Reads the header at `start`, which may be wrapped over lines, and returns the offset of the body. */
function readHeader(bytes: Uint8Array, start: number, draft: Draft): number {
  const view = asciiView(bytes, start, start + LONGEST_HEADER);
  const field = /[\s,;]*([a-z]+) *[=:] */iy;
  const size = { width: 0n, height: 0n };
  let at = 0;
  for (let match = field.exec(view); match; match = field.exec(view)) {
    const key = match[1].toLowerCase();
    at = field.lastIndex;
    if (key === "rule") {
      at += /^\s+(?=B\d*\/S[^$!]*?[\r\n])/i.exec(view.slice(at, at + 200))?.[0].length ?? 0;
      const most = /^R\d+,/i.test(view.slice(at)) ? LONGEST_LARGER_RULE : LONGEST_HEADER;
      const line = bytes.subarray(start + at, start + at + most);
      const length = ruleLength(asciiView(line, 0, endOfLine(line, 0)), size.width);
      const rule = decodeText(bytes.subarray(start + at, start + at + length)).replace(/["'“”]/g, "");
      if (rule.trim() !== "") draft.rules.set(rule);
      at += length;
    } else {
      const value = /^\s*[+-]?\d+/.exec(view.slice(at))?.[0];
      if (value === undefined) throw errorAt(bytes, start + at, `the header's ${quote(key)} is not a number`);
      if (key === "x" || key === "y") size[key === "x" ? "width" : "height"] = BigInt(value.trim());
      at += value.length;
      if (/^\d\d[bo$]/.test(view.slice(at - 2, at + 1)))
        throw errorAt(bytes, start + at, "the header runs into the cells; put a line break between them");
    }
    field.lastIndex = at;
  }
  draft.size = size;
  return start + at + /^[ ,;]*/.exec(view.slice(at))![0].length;
}

/** What follows the `!` is comment, up to any second pattern. In a paste it is the poster's prose instead. */
function readTrailer(lines: Lines, draft: Draft, isPaste: boolean): void {
  const comments: [string, string][] = [];
  while (lines.next() && comments.length < 2 ** 16) {
    const line = lines.text();
    if (RLE_HEADER.test(line.replace(/^\[code\]/i, ""))) {
      draft.warnings.add(SEVERAL_PATTERNS);
      return;
    }
    isPaste ||= END_OF_PASTE.test(line);
    if (lines.lead === HASH) comments.push(splitTag(line));
    else if (!isPaste && line !== "") comments.push(["", line]);
  }
  for (const [tag, text] of comments) draft.addNote(tag, text);
}

/** Where the rows begin, if all that follows the header is rows of a picture, which RLE would join into one. */
function startOfPicture(bytes: Uint8Array, body: number): number | null {
  let start = 0;
  let rows = 0;
  for (const lines = new Lines(bytes, body); lines.next();) {
    if (lines.isBlank) continue;
    if (strayIn(lines) >= 0) return null;
    if (rows++ === 0) start = lines.start;
  }
  return rows > 1 ? start : null;
}

/** Reads up to the body, and returns its offset. */
function readHead({ bytes, start }: Source, draft: Draft): number {
  const hasHeader = /^[a-z]+ *[=:]/i.test(asciiView(bytes, start, start + 40));
  readPreamble(bytes.subarray(0, start), draft, hasHeader);
  return hasHeader ? readHeader(bytes, start, draft) : start;
}

/** Reads a body with any comments in it. */
export function readRuns(bytes: Uint8Array, start: number, end: number, draft: Draft): Body {
  const runs = new RunReader(bytes, rleDialect(draft.rules));
  let at = runs.read(start, end);
  for (; at < end && bytes[at] === HASH; at = runs.read(endOfLine(bytes, at), end)) {
    const line = new Lines(bytes, at);
    line.next();
    readNote(line.text(), draft);
  }
  if (at < end && bytes[at] !== BANG && !END_OF_PASTE.test(asciiView(bytes, at, at + 10)))
    throw notASymbol(bytes, at);
  return runs.finish();
}

/** `known` is the body, if the kernel has read it. */
function readBody(
  { bytes, start, isPaste }: Source,
  body: number,
  draft: Draft,
  known?: Body | null,
): Pattern {
  const end = known ? known.stop : body + endBeforeProse(bytes.subarray(body), isPaste);
  const picture = !known && (draft.size?.height ?? 0n) > 1n && startOfPicture(bytes.subarray(0, end), body);
  if (picture) return readPlaintext({ bytes: bytes.subarray(picture, end) }, draft);
  const runs = known ?? readRuns(bytes, body, end, draft);
  const isClosed = bytes[runs.stop] === BANG;
  if (isClosed) readTrailer(new Lines(bytes, runs.stop + 1), draft, isPaste);

  // Placed at once, since a pattern may be wider than the limit of a coordinate.
  const { x, y } = draft.position ?? ORIGIN;
  const planes = runs.planes.map((plane) => moveTree(plane, x, y));
  const cells = Pattern.fromTree(moveTree(runs.tree, x, y), planes);
  draft.position &&= ORIGIN;
  draft.runs = bytes.subarray(body, runs.stop);
  if (!isClosed && end < bytes.length) draft.warnings.add("text after the cells was ignored");
  const damage = damageIn(runs, cells, isClosed, draft);
  if (damage) throw errorAt(bytes, isClosed ? start : runs.stop, damage);
  return cells;
}

/** What shows that a body is not all there, if anything. */
function damageIn(
  { rows, endsInCount }: Body,
  cells: Pattern,
  isClosed: boolean,
  { size }: Draft,
): string | null {
  const { width = 0n, height = 0n } = size ?? {};
  // Shells and Markdown both eat dollar signs.
  const length = cells.bounds?.width ?? 0n;
  if (rows === 1n && length > width && length <= width * height)
    return `the RLE is one long row, though its header says ${height}; it seems to have lost its "$" signs`;
  if (isClosed) return null;
  if (!cells.bounds && height > 0n) return "no cells follow the header; the file is cut short";
  if (rows < height) return `the RLE is cut short: it has no closing "!", and ${rows} of its ${height} rows`;
  if (endsInCount) return "the RLE is cut short: it ends inside a run";
  // What is missing from a last row shows only where it would have set the pattern's size.
  const used = cells.bounds;
  if (used && (used.width < width || used.height < height))
    return `the RLE seems cut short: it has no closing "!", and fills only ${used.width}x${used.height} of its ${width}x${height} cells`;
  return null;
}

/** The rule decides what the symbols mean, so one that a comment after the cells gives must be heard first. */
function overhearTrailer({ bytes }: Source, body: number, draft: Draft): void {
  const end = draft.rules.isSet ? -1 : bytes.indexOf(BANG, body);
  for (const lines = new Lines(bytes, end + 1); end >= 0 && lines.next();) {
    if (RLE_HEADER.test(lines.text(LONGEST_HEADER))) return;
    if (lines.lead === HASH) draft.rules.overhear(splitTag(lines.text())[1]);
  }
}

export async function readRleFile(source: Source, draft: Draft): Promise<Pattern> {
  const body = readHead(source, draft);
  overhearTrailer(source, body, draft);
  await draft.rules.settle();
  const kernel = source.bytes.length - body < LARGE_BODY ? null : await import("./runs-kernel.ts");
  return readBody(source, body, draft, kernel?.readOrdinaryBody(source.bytes, body, rleDialect(draft.rules)));
}
