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
  if (/^#[#.O]*\.[#.O]*$/.test(line) && /[#O]/.test(line.slice(1)))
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
    if (/[^.Oo*Xx]/.test(cells) || /^[^a-z]*[.O*]{2}| [.O*]+\S[.O*]+$/i.test(label)) continue;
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

/** Takes the comments, and finds the first run of rows that is not just a word or a ruler among prose. */
export function findDiagram(text: Uint8Array, draft: Draft): Diagram {
  const bytes = text.slice();
  const notACell = (at: number): Error =>
    errorAt(bytes, at, `${characterAt(bytes, at)} is not a cell: plaintext rows hold . and O`);
  let start = -1;
  let end = 0;
  let rows = 0;
  let widthAbove = 0;
  let damage = -1;
  let isCredible = false;
  let isOver = false;
  let hasProse = false;
  for (const lines = new Lines(bytes); lines.next();) {
    const above = widthAbove;
    widthAbove = 0;
    if (lines.isBlank) continue;
    if (isComment(lines)) {
      isOver ||= rows > 0 && /^! *Name:/i.test(lines.text(20));
      if (!isOver) readComment(lines.text(), draft);
      if (rows === 0) start = lines.start;
      continue;
    }
    const stray = strayIn(lines);
    const below = stray < 0 ? null : rowBelow(lines);
    const widths = [above, below?.text().length ?? 0].filter((width) => width > 0);
    if (stray < 0 || eraseLabel(lines, widths)) {
      const row = bytes.subarray(lines.first, lines.end);
      if (isOver && !isTelling(row) && !rowBelow(lines)) continue;
      if (isOver) {
        draft.warnings.add(SEVERAL_PATTERNS);
        break;
      }
      if (start < 0) start = lines.start;
      rows++;
      isCredible ||= rows > 1 || isTelling(row) || (lines.first > lines.start && row.length > 2);
      hasProse ||= stray >= 0;
      end = lines.end;
      widthAbove = stray < 0 ? row.length : lines.text().trim().length;
    } else if (!isOver && (isDamaged(lines) || (rows === 1 && widths.length === 2))) {
      if (rows > 0) throw notACell(stray);
      if (damage < 0) damage = stray;
    } else {
      if (rows > 0 && damage >= 0) break;
      if (!isOver) draft.rules.overhear(lines.text(1000));
      hasProse = true;
      isOver = isCredible;
      damage = -1;
      if (!isOver) {
        start = -1;
        rows = 0;
      }
    }
  }
  if (damage >= 0 && (rows > 0 || !hasProse)) throw notACell(damage);
  const isNamedAndEmpty = bytes[0] === BANG && draft.name !== undefined;
  if (hasProse ? !isCredible : rows === 0 && !isNamedAndEmpty) throw notAPattern();
  if (hasProse) draft.warnings.add("text around the rows of cells was ignored");
  return { bytes, start, end };
}
