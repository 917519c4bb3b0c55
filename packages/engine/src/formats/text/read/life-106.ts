/** Life 1.06: one `x y` pair a line. */
import { ORIGIN } from "../../../base/box.ts";
import { FarlifeError } from "../../../base/errors.ts";
import { Pattern } from "../../../pattern/pattern.ts";
import { RunCollector } from "../../../pattern/run-collector.ts";
import { quote } from "../../../base/text.ts";
import { HASH, MINUS } from "../../../base/ascii.ts";
import { COLUMNS_FIRST, ROWS_FIRST, type Source } from "../sniff/detect.ts";
import { parsePosition, splitTag, type Draft } from "../draft.ts";
import { asciiView, blankAt, isDigit, Lines, skipBlanks } from "../../../base/lines.ts";
import { withoutProse } from "../sniff/prose.ts";

const LONGEST_SMALL_NUMBER = 15;
const HEADER = /# *Life *1\.06/i;

/** Two fields of which one is an integer. The other may be a spreadsheet's error, such as `#N/A`. */
const DAMAGED_PAIR = /^(?:[^#,;\t]*|#[A-Z/0]+[!?]?)[,;\t] *[+-]?\d+$|^[+-]?\d+[,;\t][^,;\t]*$/;

const notAPair = (lines: Lines): Error => lines.error(`${quote(lines.text())} is not a pair of integers`);

/** Takes a `#` line of Life 1.05 or 1.06. A bare `#N` selects Life, "normal" rules. */
export function readNote(line: string, draft: Draft): void {
  const [tag, text] = splitTag(line);
  if (tag === "R" || tag === "r") draft.rules.set(text);
  else if (tag === "N" && text === "") draft.rules.set("Life");
  else if (!/^#\s*Life\s*1\.0/i.test(line)) draft.addNote(tag, text);
}

/** Adds the cell of a plainly written line, and returns false for any other line. */
function readSmallPair({ bytes, first, end }: Lines, cells: RunCollector): boolean {
  let x = 0;
  let y = 0;
  let at = first;
  for (let axis = 0; axis < 2; axis++) {
    const sign = bytes[at] === MINUS ? -1 : 1;
    const start = sign < 0 ? ++at : at;
    x = y;
    for (y = 0; isDigit(bytes[at]); at++) y = y * 10 + sign * (bytes[at] & 15);
    if (at === start || at - start > LONGEST_SMALL_NUMBER || (at < end && blankAt(bytes, at) === 0))
      return false;
    at = skipBlanks(bytes, at);
  }
  if (at === end) cells.addRun(x, y);
  return at === end;
}

/** Takes the comments above the list, and skips titles, but not a pair with a wrong number in it. */
function readHeading(bytes: Uint8Array, draft: Draft): void {
  for (const lines = new Lines(bytes); lines.next();) {
    const line = lines.text();
    if (DAMAGED_PAIR.test(line)) throw notAPair(lines);
    if (lines.lead === HASH) readNote(line, draft);
    else if (/^[^\s\d]*\d\S* +[^\s\d]*\d\S*$/.test(line)) throw notAPair(lines);
    else if (/^\S+ +[+-]?\d+$|^[+-]?\d+ +\S+$/.test(line))
      draft.warnings.add(`${quote(line)} was taken for a title`);
  }
}

/** Lines of two digits, each 0 or 1, could as well be the rows of a grid, unless they are in round brackets. */
function reportTwoReadings(list: string, draft: Draft): void {
  const remedy = 'put "x,y" above pairs, or write rows with . and O';
  if (/^[^(\r\n]*\d"?[,;]/m.test(list))
    throw new FarlifeError("input", `the lines could be x y pairs or rows of two cells; ${remedy}`);
  if (!list.includes("(")) draft.warnings.add(`the lines were read as x y pairs; ${remedy}`);
}

export function readLife106(source: Source, draft: Draft): Pattern {
  readHeading(source.bytes.subarray(0, source.start), draft);
  const bytes = withoutProse(source, draft);
  const cells = new RunCollector();
  for (const lines = new Lines(bytes, source.start); lines.next();) {
    if (lines.isBlank || readSmallPair(lines, cells)) continue;
    const line = lines.text();
    if (/^[[\](){},;]+$/.test(line)) continue;
    if (lines.lead === HASH) {
      const [tag, text] = splitTag(line);
      // XLife's #P would move the cells after it, which other programs do not do.
      const offset = tag === "P" ? parsePosition(text.trim()) : null;
      if (offset?.x || offset?.y)
        draft.warnings.add("a #P line was ignored: Life 1.06 coordinates are absolute");
      readNote(line, draft);
      continue;
    }
    const cell = parsePosition(
      line
        .replace(/[[\](){}"]|[,;]$/g, "")
        .replace(";", ",")
        .trim(),
    );
    if (!cell) throw notAPair(lines);
    cells.addRun(cell.x, cell.y);
  }
  draft.position = ORIGIN;
  const pattern = Pattern.fromTree(cells.finish());
  const heading = asciiView(source.bytes, 0, Math.min(source.start, 4096));
  if (ROWS_FIRST.test(heading)) return pattern.transform("flip-diagonal");
  const list = asciiView(bytes, source.start, source.start + 4096);
  const isTwoColumns = pattern.bounds && !/[2-9]|\d\d|-/.test(list);
  const isCalledPairs = COLUMNS_FIRST.test(heading) || HEADER.test(asciiView(source.bytes, 0, 4096));
  if (isTwoColumns && !isCalledPairs) reportTwoReadings(list, draft);
  return pattern;
}
