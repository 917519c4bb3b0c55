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
/** The headings over a list of pairs, with y before x or after it. */
export const ROWS_FIRST = /^\W{0,9}(?:y|rows?)\W{1,9}(?:x|col|columns?)\W{0,9}$/im;
export const COLUMNS_FIRST = /^\W{0,9}(?:x|col|columns?)\W{1,9}(?:y|rows?)\W{0,9}$/im;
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

/** Gathers what each line says about a text that has no mark so far. */
class Evidence {
  readonly survey: Survey = {
    isWrapped: false,
    isHtmlPage: false,
    hasProse: false,
    rows: 0,
    hasPicture: false,
  };
  /** Where each clue was first seen. */
  readonly #clues = new Map<Clue, Finding>();
  /** Where the present stretch of lines that could all be runs began. */
  #runsStart: number | undefined;
  /** Where the first comment of each kind is. */
  #hashStart: number | undefined;
  #bangStart: number | undefined;
  /** The commands that the comments have held so far. */
  readonly #commands = new Set<"block" | "offset list" | "xlife">();
  /** The pairs of numbers, less the other lines that look like cells. */
  #pairLead = 0;
  #pairCount = 0;
  /** The different pairs, for as long as all are of zeros and ones and no heading calls them pairs. */
  #bitPairs: Set<string> | null = new Set();

  #note(clue: Clue, format: TextFormat, start: number): void {
    if (!this.#clues.has(clue)) this.#clues.set(clue, { format, start });
  }

  /** A line that holds nothing but the cells of a picture. */
  addRow({ bytes, first, end, lead }: Lines): void {
    this.survey.rows++;
    this.survey.hasPicture ||= isTelling(bytes.subarray(first, end));
    this.#pairLead--;
    if (this.#commands.has("block")) this.#note("blocks", "life105", this.#hashStart!);
    this.#clues.delete("header in comment");
    this.#runsStart = lead === SMALL_O ? (this.#runsStart ?? first) : undefined;
  }

  addComment(line: string, first: number): void {
    if (line.startsWith("#")) this.#hashStart ??= first;
    else this.#bangStart ??= first;
    if (/^#P(?: +-?\d+ +-?\d+)?$/.test(line)) this.#commands.add("block");
    if (/^#[RA] +-?\d+ +-?\d+$/.test(line)) this.#commands.add("offset list");
    if (XLIFE_LINE.test(line)) this.#commands.add("xlife");
    const header = HEADER_IN_LINE.exec(line);
    if (!header) return;
    const fromHeader = line.slice(header.index);
    if (MARKUP_IN_RLE.test(fromHeader)) this.survey.isWrapped = true;
    else if (/[\dbo$]{2}!/.test(fromHeader)) this.#note("header in comment", "rle", first + header.index);
  }

  /** A line that is neither a row nor a comment. */
  addLine(line: string, first: number): void {
    if (SHIP_RECORD.test(line)) return this.#note("ship record", "ship-list", first);
    if (PAIR.test(line)) return this.#addPair(line, first);
    if (ROWS_FIRST.test(line) || COLUMNS_FIRST.test(line)) this.#bitPairs = null;
    if (/^[[({" ]*\d[^a-z]*$/i.test(line)) this.#pairLead--;
    if (DBLIFE_KEYS.test(line)) this.#note("keys", "dblife", this.#bangStart ?? first);
    if (this.#bangStart !== undefined && COUNTED_ROW.test(line))
      this.#note("counted rows", "dblife", this.#bangStart);

    const runs = RUNS.exec(line)?.[0];
    if (runs === undefined) return this.#addProse(line, first);
    this.#runsStart ??= first;
    if (isSurelyRuns(runs)) this.#note("runs", "rle", this.#runsStart);
  }

  #addPair(line: string, first: number): void {
    this.#pairLead++;
    this.#pairCount++;
    if (/[2-9\-−]|\d\d/.test(line)) this.#bitPairs = null;
    this.#bitPairs?.add(line.replace(/\D/g, ""));
    if (this.#commands.has("xlife") || this.#commands.has("offset list"))
      this.#note("xlife", "xlife", this.#hashStart!);
    this.#note("pairs", "life106", first);
  }

  #addProse(line: string, first: number): void {
    this.#runsStart = undefined;
    this.survey.isHtmlPage ||= !this.survey.hasProse && HTML_PAGE.test(line);
    this.survey.isWrapped ||= WRAPPING.test(line);
    this.survey.hasProse = true;
    const afterText = RUNS_AFTER_TEXT.exec(line);
    if (afterText) this.#note("runs after text", "rle", first + afterText.index);
    const header = HEADER_IN_LINE.exec(line);
    if (header) this.#note("header in line", "rle", first + header.index);
    if (APGCODE.test(line)) this.#note("apgcode", "apgcode", first);
  }

  /** The surest clue, once every line has been added. */
  guess(): Finding | undefined {
    const { rows, hasProse } = this.survey;
    // Xlife's commands count beside its pictures, or alone.
    const isBare = rows === 0 && this.#clues.size === 0 && !hasProse;
    if (this.#commands.has("xlife") && (this.#clues.has("blocks") || isBare))
      this.#note("xlife", "xlife", this.#hashStart!);
    // A list names no cell twice, so zeros and ones that repeat are the rows of a grid two cells wide.
    const repeats = this.#bitPairs !== null && this.#bitPairs.size < this.#pairCount;
    const isGrid = repeats && this.#pairLead === this.#pairCount;
    if (this.#pairLead <= 0 || isGrid) this.#clues.delete("pairs");
    return CLUES.map((clue) => this.#clues.get(clue)).find((finding) => finding !== undefined);
  }
}

/** Ends a survey at the present line, which has the mark of `format`. */
function withMark(before: Survey, format: TextFormat, lines: Lines): Survey {
  const { bytes, first } = lines;
  const hasMarkup = format === "rle" && MARKUP_IN_RLE.test(asciiView(bytes, first, first + CLOSE_VIEW));
  const header = format.startsWith("life") ? rleHeaderAfterComments(lines) : undefined;
  return { ...before, isWrapped: before.isWrapped || hasMarkup, marked: header ?? { format, start: first } };
}

/** Reads lines until one has a format's mark. If none has, the format is guessed from the clues in them. */
export function survey(bytes: Uint8Array): Survey {
  const evidence = new Evidence();
  if (WIREWORLD_FILE.test(asciiView(bytes, 0, CLOSE_VIEW)))
    return { ...evidence.survey, marked: { format: "wireworld", start: 0 } };

  const lines = new Lines(bytes);
  for (let count = 0, others = 0; others < MOST_LINES && lines.next(); count++) {
    if (lines.isBlank) continue;
    const isNote = isComment(lines);
    if (!isNote) others++;
    if (!isNote && strayIn(lines) < 0) {
      evidence.addRow(lines);
      continue;
    }
    const { first, end } = lines;
    const view = count < CLOSE_LINES ? CLOSE_VIEW : QUICK_VIEW;
    const line = asciiView(bytes, first, Math.min(end, first + view)).trimEnd();
    const format = MARKS.find(([mark]) => mark.test(line))?.[1];
    if (format) return withMark(evidence.survey, format, lines);
    if (isNote) evidence.addComment(line, first);
    else evidence.addLine(line, first);
  }
  return { ...evidence.survey, guessed: evidence.guess() };
}
