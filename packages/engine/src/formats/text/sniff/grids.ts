/** Grids as people and programs type them, in other symbols than plaintext's. */
import { FarlifeError } from "../../../base/errors.ts";
import { quote } from "../../../base/text.ts";

const BRACKETS = /^[[\](){}]+[,;]?$/;
const ALIVE = /[1#@█■⬛●◼]/g;
const DEAD = /[-0·_□⬜○◻░]/g;
const CELL = new RegExp(`${ALIVE.source}|${DEAD.source}|[.Oo*Xx]`, "g");
/** A live cell that cannot be the start of a comment. */
const SURELY_ALIVE = /[1@█■⬛●◼Oo*Xx]/;

/** A whole number as a program may print it: `12.0` or `1.2e+01`. */
const REAL_NUMBER = /(?<![\w.])\d{1,15}(?:\.0+|(?:\.\d{1,20})?e[+-]?\d\d?|\.(?=[ \]]))(?![\w.])/gi;

/** `[[0, 1], [1.0, 2.0]]` as a line of integers for each inner list. */
export function oneListALine(text: string): string {
  return text
    .replace(/^[\w ]{1,40}= *(?=[[({])/gm, "")
    .replace(/([\])}]) ?,? ?(?=[[({])/g, "$1\n")
    .replace(REAL_NUMBER, (number) =>
      Number.isSafeInteger(Number(number)) ? String(Number(number)) : number,
    );
}

/** The states in a row such as `0 1 12`, `[0, 1, 2]` or `.12`, or null if the line is anything else. */
export function statesInRow(line: string): number[] | null {
  const bare = line.replace(/[[\](){}"']|[,;]\s*$/g, "").trim();
  const fields = /[\s,;]/.test(bare) ? bare.split(/ *[,;\t] *|\s+/) : [...bare];
  return fields.every((field) => /^(\d{0,3}|\.)$/.test(field))
    ? fields.map((field) => Number(field) || 0)
    : null;
}

export const isNote = (line: string): boolean => /^\s*[!#]|^\s*rule *[=:]/i.test(line);

/** Whether the text is notes and rows of numbers alone, and some number is above 1. */
export function isGridOfStates(text: string): boolean {
  let hasStates = false;
  for (const line of text.split(/\r\n?|\n/)) {
    const states = isNote(line) ? [] : statesInRow(line);
    if (!states) return false;
    hasStates ||= states.some((state) => state > 1);
  }
  return hasStates;
}

/** The field that spoils a line of zeros and ones, which would otherwise pass for a title. */
function wrongField(line: string): string | undefined {
  const fields = line.split(/[,;\t]/).map((field) => field.trim());
  const wrong = fields.filter((field) => !/^[01]?$/.test(field));
  return wrong.length * 2 < fields.length && /[,;\t] *[01]|^[01]/.test(line) ? wrong[0] : undefined;
}

/** The line as one symbol a cell, if most of it is cells: a wrong symbol stays, to be refused by name. */
function symbolsOf(line: string): string | null {
  let bare = line.replace(/[[\](){}"'\ufeff]|\ufe0f/g, "");
  if (/[\])}"'][,;]?\s*$/.test(line)) bare = bare.replace(/[,;]\s*$/, "");
  bare = bare.replace(/\btrue\b/gi, "1").replace(/\bfalse\b/gi, "0");
  if (/[,;|]/.test(bare)) {
    const fields = bare
      .trim()
      .replace(/^\||\|$/g, "")
      .split(/[,;|]/);
    if (fields.some((field) => field.trim().length > 1)) return null;
    bare = fields.map((field) => field.trim() || ".").join("");
  }
  const marks = bare.replace(/\s/g, "");
  const others = marks.replace(CELL, "");
  return marks !== "" && (others === "" || (others.length * 2 < marks.length && /^\d+$/.test(others)))
    ? bare
    : null;
}

/** The text with each row of such a grid in `.` and `O`, line for line. */
export function respellGrid(text: string, warnings: Set<string>): string {
  const lines = text.split(/\r\n?|\n/);
  const rows = lines.map(symbolsOf);
  const hashIsComment = rows.some((row) => row !== null && !row.includes("#") && SURELY_ALIVE.test(row));
  const isHashNote = (at: number): boolean => rows[at] === null && lines[at].startsWith("#");
  const respelt = rows.map((row, at) => {
    const isComment =
      row?.trim().startsWith("#") && (hashIsComment || (row.trim() === "#" && isHashNote(at - 1)));
    return row === null || isComment ? lines[at] : row.replace(ALIVE, "O").replace(DEAD, ".");
  });
  // A line of dashes or zeros alone does not make a grid.
  const isGrid = respelt.some((row, at) => row !== lines[at] && /[Oo*Xx]/.test(row));
  if (!isGrid) return text;
  lines.forEach((line, at) => {
    const field = rows[at] === null ? wrongField(line) : undefined;
    if (field) throw new FarlifeError("input", `line ${at + 1}: ${quote(field)} is not a cell: write 0 or 1`);
  });
  // Where every dead cell is a 0, an empty line is no row. Nor are the brackets around a whole list.
  const filled = lines.filter((line, at) => rows[at] !== null && /[^\s,;]/.test(line));
  const hasZeros =
    filled.some((line) => line.includes("0")) && !filled.some((line) => /^[,;]|[,;] *[,;]/.test(line));
  const isGap = (line: string): boolean => hasZeros && !/[^\s,;]/.test(line);
  if (lines.slice(lines.indexOf(filled[0]), lines.lastIndexOf(filled.at(-1)!)).some(isGap))
    warnings.add("empty lines between the rows were ignored; write an empty row as zeros");
  return respelt.map((row, at) => (isGap(lines[at]) || BRACKETS.test(row.trim()) ? "!" : row)).join("\n");
}
