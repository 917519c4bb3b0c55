/** Plaintext (.cells): one line a row, `.` dead and `O` alive, after comments that start with `!` or `#`. */
import { Pattern } from "../../../pattern/pattern.ts";
import { forEachLeaf, LEAF_SIDE } from "../../../pattern/quadtree.ts";
import { RowScanner } from "../../../pattern/row-scanner.ts";
import type { PatternInfo } from "../../../scene/scene.ts";
import { CAPITAL_O, DOT, LF, SPACE, TAB } from "../../../base/ascii.ts";
import type { Source } from "../sniff/detect.ts";
import { CELL_OF, findDiagram, isComment, KEY, type Diagram } from "../sniff/diagram.ts";
import type { Draft } from "../draft.ts";
import { MAX_FILE_BYTES, outputTooLarge } from "../limits.ts";
import { blankAt, Lines } from "../../../base/lines.ts";
import { commentLines, fileWriter } from "../write/comments.ts";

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
  bytes[at] === SPACE || bytes[at] === 0xa0 || (bytes[at] === 0xc2 && bytes[at + 1] === 0xa0);

/** The diagram's rows, empty ones too. */
function* rowsOf({ bytes, start, end }: Diagram): Generator<Lines> {
  for (const lines = new Lines(bytes.subarray(0, end), Math.max(start, 0)); lines.next();)
    if (!isComment(lines)) yield lines;
}

/** Without dots, only the letters and blanks say which cells are dead. Notes whether they say it clearly. */
function studyDotlessRows(diagram: Diagram, layout: Layout, draft: Draft): void {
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
  if (letters.size > 1)
    draft.warnings.add(
      `${[...letters].map((byte) => String.fromCharCode(byte)).join(" and ")} were all read as alive; write dead cells as dots`,
    );
}

function layoutOf(diagram: Diagram, draft: Draft): Layout {
  const layout: Layout = { indent: Infinity, hasDots: false, isTabbed: false };
  let deepestIndent = 0;
  for (const lines of rowsOf(diagram)) {
    if (lines.isBlank) continue;
    layout.indent = Math.min(layout.indent, indentOf(lines));
    layout.hasDots ||= lines.bytes.subarray(lines.first, lines.end).includes(DOT);
    deepestIndent = Math.max(deepestIndent, indentOf(lines));
  }
  if (!layout.hasDots) studyDotlessRows(diagram, layout, draft);
  else if (deepestIndent > layout.indent)
    draft.warnings.add("the rows are unevenly indented; the indentation was ignored");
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
  for (let [at, isFilled] = [start, false]; at < end; at++) {
    const isAlive = CELL_OF[bytes[at]] === 1;
    if (isAlive || (bytes[at] === TAB && !isFilled)) cells.addCells(Number(isAlive), 1);
    if (isAlive || bytes[at] === TAB) isFilled = isAlive;
  }
}

export function scanPlaintext({ bytes }: Pick<Source, "bytes">, draft: Draft): Pattern {
  const diagram = findDiagram(bytes, draft);
  const { indent, hasDots, isTabbed } = layoutOf(diagram, draft);
  const cells = new RowScanner();
  for (const lines of rowsOf(diagram)) {
    if (hasDots) readDottedRow(lines, cells);
    else if (isTabbed) readTabbedRow(lines, cells);
    else readSpacedRow(lines, cells, indent);
    cells.nextRow(1);
  }
  return Pattern.fromTree(cells.finish());
}

export function writePlaintext(pattern: Pattern, info: PatternInfo = {}): Uint8Array<ArrayBuffer> {
  const box = pattern.bounds ?? { x: 0n, y: 0n, width: 1n, height: 1n };
  if ((box.width + 1n) * box.height > MAX_FILE_BYTES) throw outputTooLarge("plaintext");
  const stride = Number(box.width) + 1;
  const height = Number(box.height);
  const output = fileWriter("plaintext");
  output.text(
    commentLines("!Name: ", [info.name ?? ""]) + commentLines("!Author: ", info.author ? [info.author] : []),
  );
  // A space keeps a comment from being taken for a key, and is dropped again on reading.
  const guarded = (info.comments ?? [])
    .flatMap((text) => text.split(/\r\n?|\n/))
    .map((text) => (KEY.test(text) || text.startsWith(" ") ? ` ${text}` : text));
  output.text(commentLines("!", guarded));

  const rows = output.claim(stride * height).fill(DOT);
  for (let at = stride - 1; at < rows.length; at += stride) rows[at] = LF;
  const { tree } = pattern;
  const corner = Number(tree.y - box.y) * stride + Number(tree.x - box.x);
  forEachLeaf(tree, (leaf, column, row) => {
    for (let y = 0; y < LEAF_SIDE; y++) {
      const left = corner + (row * LEAF_SIDE + y) * stride + column * LEAF_SIDE;
      for (let bits = tree.leaves[leaf * LEAF_SIDE + y]; bits !== 0; bits &= bits - 1)
        rows[left + 31 - Math.clz32(bits & -bits)] = CAPITAL_O;
    }
  });
  return output.finish();
}
