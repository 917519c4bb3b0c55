/** Finds a picture of cells among comments, prose and labels. */
import { BANG, SPACE } from "../../../base/ascii.ts";
import { notAPattern, SEVERAL_PATTERNS, parsePosition, splitTag, type Draft } from "../draft.ts";
import { asciiView, characterAt, errorAt, Lines } from "../../../base/lines.ts";
import { FarlifeError } from "../../../base/errors.ts";
import { quote } from "../../../base/text.ts";
import { PLAINTEXT_KEY } from "../layout.ts";
import { isProse } from "./prose.ts";
import { isComment, isTelling, strayIn } from "./rows.ts";

const LONGEST_LABELLED_ROW = 4096;

export function readComment(line: string, draft: Draft): void {
  const [tag, text] = line.startsWith("#") ? splitTag(line) : ["", line.slice(1)];
  const [, key = "", value] = PLAINTEXT_KEY.exec(text) ?? [];
  const position = /^position$/i.test(key) && parsePosition(value);
  if (/^rule$/i.test(key) && /^\S+$/.test(value)) draft.rules.set(value);
  else if (/^rule$/i.test(key)) draft.rules.overhear(text);
  else if (position) draft.position = position;
  else if (/^generation$/i.test(key) && /^\d+$/.test(value)) draft.setGeneration(value);
  else if (/^(name|author)$/i.test(key)) draft.addNote(/^name$/i.test(key) ? "N" : "O", value);
  else if (tag === "r") draft.rules.set(text);
  else if (tag === "R" && text.includes("/")) draft.rules.overhear(`rule: ${text}`);
  else draft.addNote(tag, text.replace(/^ /, ""));
  if (/^#[#O]*\.[#.O]*$/.test(line) && /[#O]/.test(line.slice(1)))
    throw new FarlifeError("input", `${quote(line)} could be a row or a comment; write every live cell as O`);
}

/** The row of cells on the next line, if there is one. */
function rowBelow({ bytes, end }: Lines): Lines | null {
  const lines = new Lines(bytes, end);
  return lines.next() && lines.next() && !lines.isBlank && strayIn(lines) < 0 ? lines : null;
}

/** Blanks out a label beside a row of cells, if the line is that. `widths` are those of the rows next to it. */
function eraseLabel({ bytes, first, end }: Lines, widths: number[]): boolean {
  if (end - first > LONGEST_LABELLED_ROW) return false;
  const line = asciiView(bytes, first, end).trimEnd();
  const words = line.split(" ");
  for (const [cells, at] of [
    [words[0], 0],
    [words.at(-1)!, line.length - words.at(-1)!.length],
  ] as const) {
    const label = at === 0 ? line.slice(cells.length) : line.slice(0, at);
    if (/[^.Oo*Xx]/.test(cells) || /^[^a-z]*[.O*]{2}| (?:[.O*]+[^\s.O*]|[.O*]{2})[.O*]+$/i.test(label))
      continue;
    const isSetApart = widths.length > 0 && at === 0 && label.startsWith("  ");
    const shortest = widths.length > 0 && at === 0 ? 2 : 3;
    const isTellingRow = cells.length >= shortest && isTelling(new TextEncoder().encode(cells));
    if (!isSetApart && !isTellingRow && !(cells.length > 1 && widths.includes(cells.length))) continue;
    bytes.fill(SPACE, first, first + at).fill(SPACE, first + at + cells.length, end);
    return true;
  }
  return false;
}

/** Whether a line is a row with a wrong character in it, as opposed to words. */
function isDamaged(lines: Lines): boolean {
  const marks = lines.text(200).replace(/\s/g, "");
  const others = marks.replace(/[.Oo*Xx\d]/g, "");
  return !isProse(lines) && /[O*]|\..*\./.test(marks) && others.length * 2 <= marks.length;
}

export interface Diagram {
  /** The text without its labels. The rows, with any comments among them, lie from `start` to `end`. */
  readonly bytes: Uint8Array;
  readonly start: number;
  readonly end: number;
}

/** The rows that have been found since the last line of prose. */
interface Rows {
  /** As in `Diagram`. `start` is -1 until there is a comment or a row. */
  start: number;
  end: number;
  count: number;
  /** Whether they are surely a picture, and not a word or a ruler. */
  isCredible: boolean;
  /** The offset of a wrong character in a line just above them that is otherwise a row, or -1. */
  damage: number;
}

const noRows = (): Rows => ({ start: -1, end: 0, count: 0, isCredible: false, damage: -1 });

/** A line that is not blank. A row's label has been erased. `stray` is the offset of a character that is no cell. */
type Line =
  | { readonly kind: "comment" }
  | { readonly kind: "row"; readonly isLabelled: boolean }
  | { readonly kind: "words"; readonly stray: number; readonly isBetweenRows: boolean };

/** Moves `lines` through the text, and says what each line is. */
function* classify(lines: Lines): Generator<Line, void> {
  let widthAbove = 0;
  while (lines.next()) {
    const above = widthAbove;
    widthAbove = 0;
    if (lines.isBlank) continue;
    if (isComment(lines)) {
      yield { kind: "comment" };
      continue;
    }
    const stray = strayIn(lines);
    const below = stray < 0 ? 0 : (rowBelow(lines)?.text().length ?? 0);
    const widths = [above, below].filter((width) => width > 0);
    if (stray < 0 || eraseLabel(lines, widths)) {
      widthAbove = stray < 0 ? lines.end - lines.first : lines.text().trim().length;
      yield { kind: "row", isLabelled: stray >= 0 };
    } else yield { kind: "words", stray, isBetweenRows: widths.length === 2 };
  }
}

const cellsOf = ({ bytes, first, end }: Lines): Uint8Array => bytes.subarray(first, end);

function addRow(rows: Rows, lines: Lines): void {
  if (rows.start < 0) rows.start = lines.start;
  rows.end = lines.end;
  rows.count++;
  const isIndented = lines.first > lines.start && lines.end - lines.first > 2;
  rows.isCredible ||= rows.count > 1 || isIndented || isTelling(cellsOf(lines));
}

const notACell = (bytes: Uint8Array, at: number): Error =>
  errorAt(bytes, at, `${characterAt(bytes, at)} is not a cell: plaintext rows hold . and O`);

/** Reads to the end of the first diagram: up to prose below credible rows, or the name of another pattern. */
function readFirstRows(lines: Lines, draft: Draft): { rows: Rows; hasProse: boolean } {
  let rows = noRows();
  let hasProse = false;
  for (const line of classify(lines)) {
    if (line.kind === "comment") {
      if (rows.count > 0 && /^! *Name:/i.test(lines.text(20))) break;
      readComment(lines.text(), draft);
      if (rows.count === 0) rows.start = lines.start;
    } else if (line.kind === "row") {
      addRow(rows, lines);
      hasProse ||= line.isLabelled;
    } else if (isDamaged(lines) || (rows.count === 1 && line.isBetweenRows)) {
      if (rows.count > 0) throw notACell(lines.bytes, line.stray);
      if (rows.damage < 0) rows.damage = line.stray;
    } else {
      if (rows.count > 0 && rows.damage >= 0) break;
      draft.rules.overhear(lines.text(1000));
      hasProse = true;
      if (rows.isCredible) break;
      rows = noRows();
    }
  }
  return { rows, hasProse };
}

/** Reads on from the end of the first diagram as far as a second one, and says whether it passed any prose. */
function readRest(lines: Lines, draft: Draft): { hasProse: boolean } {
  let hasProse = false;
  for (const { kind } of classify(lines)) {
    hasProse ||= kind === "words";
    if (kind === "row" && (isTelling(cellsOf(lines)) || rowBelow(lines))) {
      draft.warnings.add(SEVERAL_PATTERNS);
      break;
    }
  }
  return { hasProse };
}

/** Takes the comments, and finds the first run of rows that is not just a word or a ruler among prose. */
export function findDiagram(text: Uint8Array, draft: Draft): Diagram {
  const bytes = text.slice();
  const lines = new Lines(bytes);
  const first = readFirstRows(lines, draft);
  const { start, end, count, isCredible, damage } = first.rows;
  if (damage >= 0 && (count > 0 || !first.hasProse)) throw notACell(bytes, damage);
  const rest = readRest(lines, draft);
  const hasProse = first.hasProse || rest.hasProse;
  const isNamedAndEmpty = bytes[0] === BANG && draft.name !== undefined;
  if (hasProse ? !isCredible : count === 0 && !isNamedAndEmpty) throw notAPattern();
  if (hasProse) draft.warnings.add("text around the rows of cells was ignored");
  return { bytes, start, end };
}
