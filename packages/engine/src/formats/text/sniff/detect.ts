/** Tells the text formats apart by their content, and finds where a pattern starts among other text. */
import { HASH, SMALL_O } from "../../../base/ascii.ts";
import { isComment, isTelling, strayIn } from "./rows.ts";
import { asciiView, Lines } from "../../../base/lines.ts";

export type TextFormat =
  | "rle"
  | "plaintext"
  | "life105"
  | "life106"
  | "xlife"
  | "dblife"
  | "macrocell"
  | "mcell"
  | "apgcode"
  | "ship-list"
  | "wireworld"
  | "digits";

export interface Finding {
  readonly format: TextFormat;
  /** The offset of the line that gave the format away or, in RLE, of the header or body. */
  readonly start: number;
}

/** What a reader is given. */
export interface Source extends Finding {
  readonly bytes: Uint8Array;
  /** Whether there is prose around the pattern. */
  readonly isPaste: boolean;
}

export interface Survey {
  /** A line that only one format has. */
  marked?: Finding;
  /** The best guess where there is no such line. */
  guessed?: Finding;
  /** Whether a code block, a quotation or markup opens before any marked line. */
  isWrapped: boolean;
  isHtmlPage: boolean;
  /** Whether anything but comments comes before the pattern. */
  hasProse: boolean;
  /** How many lines could be rows of plaintext, and whether one surely is. */
  rows: number;
  hasPicture: boolean;
}

/** The start of a header. */
export const RLE_HEADER = /^[xy] *[=:] *[+-]?\d+ *(?:[,;] *)?(?:$|(?:[xy]|rule) *[=:])/i;
export const DBLIFE_KEYS = /^(?:\d{0,15}[hjkl]){0,4}@!$/;
export const HTML_PAGE = /^<(?:!doctype|html|head|body|\?xml)\b/i;
/** What Markdown, a program's string, HTML, an address or a mail does to the symbols of a pattern. */
const ESCAPE = String.raw`\\[n$!*#=]|&nbsp;|&#\w+;|&dollar;|%2[04]|=3D `;
/** A line that shows that the text is wrapped. */
const WRAPPING = new RegExp(
  String.raw`\[code[\]=]|\x60|^~~~|^>|^["'“]|<(?:pre|code|textarea|br|p|div|html|!doctype)\b|${ESCAPE}`,
  "i",
);
/** The same, from an RLE header on, where only a comment may hold such things. */
const MARKUP_IN_RLE = new RegExp(String.raw`^[^!#]*?(?:<br\b|<\/(?:p|div|pre|code)>|${ESCAPE})`, "i");

/** A format shows itself within this many lines that are not comments, or is judged by them. */
const MOST_LINES = 100_000;
/** The first lines are looked at closely, and the rest only by their start. */
const CLOSE_LINES = 1000;
const CLOSE_VIEW = 4096;
const QUICK_VIEW = 64;

const MARKS: readonly (readonly [RegExp, TextFormat])[] = [
  [/^\[M2\]/i, "macrocell"],
  [/^#MCell\b/i, "mcell"],
  [/^#(?:Life *1\.05\b| +Life *1\.05$)/i, "life105"],
  [/^#(?:Life *1\.06\b| +Life *1\.06$)/i, "life106"],
  [RLE_HEADER, "rle"],
];

/** A `.wi` file: a width and a height, and then nothing but rows of wire, heads and tails. */
const WIREWORLD_FILE = /^ *\d+ +\d+ *[\r\n](?=\s*[#@~])[#@~\s]*$/;

/** A header in the middle of a line, after a caption or after comments that have lost their line breaks. */
const HEADER_IN_LINE = /x *= *\d+ *, *y *= *\d+(?= *, *rule *=|$| +[\dbo]+[$!])/i;
export const APGCODE =
  /(?:^|[ /(])(x[spq]\d+(?:_[\da-z]+){1,10})(?:\/([\w-]+))?(?=$|[ .,)/?])|^((?:yl\d|zz_|ov_)\w+) *$/;
const RUNS = /^(?:[\d.boxyz$ ]+|[\d.A-Xp-y$ ]+)(?:!|$)/;
const RUNS_AFTER_TEXT = /(?<= )(?=[\d$]*[bo])[\dbo]*\$[\dbo$]*(?:!|$)/;
const PAIR = /^[[({" ]*[+\-−]?\d+"?[ ,;]+"?[+\-−]?\d+[\])}",; ]*$/;
const COUNTED_ROW = /^(?=[.O]*(?:[2-9]|\d\d)\d*[.O])[\d.O]+$/;
/** A record of the lists of smallest ships: population, rule, dx, dy, period and runs. */
export const SHIP_RECORD = /^(\d+), *(\S+?), *-?\d+, *-?\d+, *\d+, *(?=[\dbo.A-X$]*[bo.A-X$])/;
const XLIFE_LINE = /^#(?:[RAE]$|I \S*:\S|I \S+(?: +-?\d+){2})/;

/** The signs of a format that has no mark, the surest first. */
const CLUES = [
  "header in line",
  "ship record",
  "keys",
  "xlife",
  "blocks",
  "runs",
  "apgcode",
  "runs after text",
  "header in comment",
  "counted rows",
  "pairs",
] as const;
type Clue = (typeof CLUES)[number];

/** Whether a line of runs cannot also be a row of a picture or a word. */
function isSurelyRuns(runs: string): boolean {
  if (runs.includes("$")) return /[boxyz.A-X]/.test(runs);
  return /\d *[bo]|[bo] *!|\d[.ABO].*!/.test(runs);
}

/** Some RLE files start with the mark of Life 1.05 or 1.06. */
function rleHeaderAfterComments(lines: Lines): Finding | undefined {
  while (lines.next() && (lines.isBlank || lines.lead === HASH));
  return RLE_HEADER.test(lines.text(QUICK_VIEW)) ? { format: "rle", start: lines.first } : undefined;
}

export function survey(bytes: Uint8Array): Survey {
  const result: Survey = { isWrapped: false, isHtmlPage: false, hasProse: false, rows: 0, hasPicture: false };
  if (WIREWORLD_FILE.test(asciiView(bytes, 0, CLOSE_VIEW)))
    return { ...result, marked: { format: "wireworld", start: 0 } };
  const clues = new Map<Clue, Finding>();
  const note = (clue: Clue, format: TextFormat, start: number): unknown =>
    clues.has(clue) || clues.set(clue, { format, start });
  /** Where the present stretch of lines that could all be runs began. */
  let runsStart: number | undefined;
  /** Where the first of each kind of comment is, and whether Xlife's commands are among them. */
  let hashStart: number | undefined;
  let bangStart: number | undefined;
  let hasBlock = false;
  let hasOffsetList = false;
  let hasXlifeLine = false;
  /** The pairs of numbers, less the other lines that look like cells. */
  let pairLead = 0;

  const lines = new Lines(bytes);
  for (let count = 0, others = 0; others < MOST_LINES && lines.next(); count++) {
    if (lines.isBlank) continue;
    const { first, lead } = lines;
    if (!isComment(lines)) others++;
    if (!isComment(lines) && strayIn(lines) < 0) {
      result.rows++;
      result.hasPicture ||= isTelling(bytes.subarray(first, lines.end));
      pairLead--;
      if (hasBlock) note("blocks", "life105", hashStart!);
      clues.delete("header in comment");
      runsStart = lead === SMALL_O ? (runsStart ?? first) : undefined;
      continue;
    }

    const line = asciiView(
      bytes,
      first,
      Math.min(lines.end, first + (count < CLOSE_LINES ? CLOSE_VIEW : QUICK_VIEW)),
    ).trimEnd();
    const format = MARKS.find(([mark]) => mark.test(line))?.[1];
    if (format) {
      result.isWrapped ||=
        format === "rle" && MARKUP_IN_RLE.test(asciiView(bytes, first, first + CLOSE_VIEW));
      result.marked = (format.startsWith("life") && rleHeaderAfterComments(lines)) || {
        format,
        start: first,
      };
      return result;
    }
    const header = HEADER_IN_LINE.exec(line);
    if (isComment(lines)) {
      if (lead === HASH) hashStart ??= first;
      else bangStart ??= first;
      hasBlock ||= /^#P(?: +-?\d+ +-?\d+)?$/.test(line);
      hasOffsetList ||= /^#[RA] +-?\d+ +-?\d+$/.test(line);
      hasXlifeLine ||= XLIFE_LINE.test(line);
      if (header && MARKUP_IN_RLE.test(line.slice(header.index))) result.isWrapped = true;
      else if (header && /[\dbo$]{2}!/.test(line.slice(header.index)))
        note("header in comment", "rle", first + header.index);
      continue;
    }

    if (SHIP_RECORD.test(line)) {
      note("ship record", "ship-list", first);
      continue;
    }
    if (PAIR.test(line)) {
      pairLead++;
      if (hasXlifeLine || hasOffsetList) note("xlife", "xlife", hashStart!);
      note("pairs", "life106", first);
      continue;
    }
    if (/^[[({" ]*\d[^a-z]*$/i.test(line)) pairLead--;
    if (DBLIFE_KEYS.test(line)) note("keys", "dblife", bangStart ?? first);
    if (bangStart !== undefined && COUNTED_ROW.test(line)) note("counted rows", "dblife", bangStart);

    const runs = RUNS.exec(line)?.[0];
    runsStart = runs === undefined ? undefined : (runsStart ?? first);
    if (runs !== undefined && isSurelyRuns(runs)) note("runs", "rle", runsStart ?? first);
    if (runs !== undefined) continue;
    result.isHtmlPage ||= !result.hasProse && HTML_PAGE.test(line);
    result.isWrapped ||= WRAPPING.test(line);
    result.hasProse = true;
    const afterText = RUNS_AFTER_TEXT.exec(line);
    if (afterText) note("runs after text", "rle", first + afterText.index);
    if (header) note("header in line", "rle", first + header.index);
    if (APGCODE.test(line)) note("apgcode", "apgcode", first);
  }
  // Xlife's commands count beside its pictures, or alone.
  if (hasXlifeLine && (clues.has("blocks") || (result.rows === 0 && clues.size === 0 && !result.hasProse)))
    note("xlife", "xlife", hashStart!);
  if (pairLead <= 0) clues.delete("pairs");
  result.guessed = CLUES.map((clue) => clues.get(clue)).find((finding) => finding !== undefined);
  return result;
}
