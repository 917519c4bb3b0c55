/** Plaintext (.cells): one line a row, `.` dead and `O` alive, after comments that start with `!` or `#`. */
import { FarlifeError } from "../../../base/errors.ts";
import { Pattern } from "../../../pattern/pattern.ts";
import { RowScanner } from "../../../pattern/row-scanner.ts";
import { DOT, SPACE, TAB } from "../../../base/ascii.ts";
import type { Source } from "../sniff/detect.ts";
import { findDiagram, type Diagram } from "../sniff/diagram.ts";
import { CELL_OF, isComment } from "../sniff/rows.ts";
import type { Draft } from "../draft.ts";
import { blankAt, Lines } from "../../../base/lines.ts";

interface Layout {
  /** The spaces that start every row. */
  indent: number;
  hasDots: boolean;
  /** Tabs part the cells, as in a copy from a spreadsheet. */
  isTabbed: boolean;
}

function indentOf({ bytes, start, first }: Lines): number {
  let spaces = 0;
  for (let at = start; at < first; at += blankAt(bytes, at)) spaces += Number(isSpaceAt(bytes, at));
  return spaces;
}

/** A space or a no-break space: the blanks that can stand for a dead cell. */
const isSpaceAt = (bytes: Uint8Array, at: number): boolean =>
  bytes[at] === SPACE || (bytes[at] === 0xc2 && bytes[at + 1] === 0xa0);

/** The diagram's rows, empty ones too. */
function* rowsOf({ bytes, start, end }: Diagram): Generator<Lines> {
  for (const lines = new Lines(bytes.subarray(0, end), Math.max(start, 0)); lines.next();)
    if (!isComment(lines)) yield lines;
}

/** Without dots, only the letters and blanks say which cells are dead. Refuses rows that do not say it clearly. */
function studyDotlessRows(diagram: Diagram, layout: Layout): void {
  const { bytes } = diagram;
  const letters = new Set<number>();
  const tabIndents = new Set<number>();
  for (const lines of rowsOf(diagram)) {
    let tabs = 0;
    let cells = 0;
    for (let at = lines.start; at < lines.end; at++) {
      if (bytes[at] === TAB) tabs++;
      if (CELL_OF[bytes[at]] !== 1) continue;
      letters.add(bytes[at]);
      if (cells++ === 0) tabIndents.add(tabs);
      else if (tabs > 0) layout.isTabbed = true;
      tabs = 0;
    }
  }
  layout.isTabbed ||= tabIndents.size > 1;
  if (letters.size > 1) {
    const symbols = [...letters].map((byte) => String.fromCharCode(byte)).join(" and ");
    throw new FarlifeError(
      "input",
      `the rows hold ${symbols}, so it is unclear which is alive; write dead cells as dots`,
    );
  }
}

function layoutOf(diagram: Diagram): Layout {
  const layout: Layout = { indent: Infinity, hasDots: false, isTabbed: false };
  // Copying often loses the indentation of the first row, so that row is left out of these.
  const indents = new Set<number>();
  const widths = new Set<number>();
  for (const lines of rowsOf(diagram)) {
    if (lines.isBlank) continue;
    if (widths.size > 0) indents.add(indentOf(lines));
    widths.add(lines.end - lines.first);
    layout.indent = Math.min(layout.indent, indentOf(lines));
    layout.hasDots ||= lines.bytes.subarray(lines.first, lines.end).includes(DOT);
  }
  if (!layout.hasDots) studyDotlessRows(diagram, layout);
  else if (indents.size > 1 && widths.size > 1)
    throw new FarlifeError(
      "input",
      "the rows are unevenly indented, so their dead cells are unclear; write them as dots",
    );
  return layout;
}

/** Where dots are the dead cells, blanks may only space out the cells of a row, all of them alike. */
function readDottedRow(lines: Lines, cells: RowScanner): void {
  const { bytes, first, end } = lines;
  let count = 0;
  let gaps = 0;
  let afterBlank = false;
  for (let at = first; at < end;) {
    const cell = CELL_OF[bytes[at]];
    if (cell >= 0) {
      cells.addCells(cell, 1);
      count++;
      if (afterBlank) gaps++;
    }
    afterBlank = cell < 0;
    at += afterBlank ? blankAt(bytes, at) : 1;
  }
  if (gaps !== 0 && gaps !== count - 1)
    throw lines.error("the row mixes spaces with dots, so its dead cells are unclear");
}

function readSpacedRow({ bytes, start, end }: Lines, cells: RowScanner, indent: number): void {
  for (let at = start; at < end; at += blankAt(bytes, at) || 1) {
    if (CELL_OF[bytes[at]] === 1) cells.addCells(1, 1);
    else if (isSpaceAt(bytes, at) && indent-- <= 0) cells.addCells(0, 1);
  }
}

function readTabbedRow({ bytes, start, end }: Lines, cells: RowScanner): void {
  let isFilled = false;
  for (let at = start; at < end; at++) {
    const isAlive = CELL_OF[bytes[at]] === 1;
    if (isAlive || (bytes[at] === TAB && !isFilled)) cells.addCells(Number(isAlive), 1);
    if (isAlive || bytes[at] === TAB) isFilled = isAlive;
  }
}

export function readPlaintext({ bytes }: Pick<Source, "bytes">, draft: Draft): Pattern {
  const diagram = findDiagram(bytes, draft);
  const { indent, hasDots, isTabbed } = layoutOf(diagram);
  const cells = new RowScanner();
  for (const lines of rowsOf(diagram)) {
    if (hasDots) readDottedRow(lines, cells);
    else if (isTabbed) readTabbedRow(lines, cells);
    else readSpacedRow(lines, cells, indent);
    cells.nextRow(1);
  }
  return Pattern.fromTree(cells.finish());
}
