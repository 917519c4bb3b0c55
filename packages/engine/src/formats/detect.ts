/** Tells the text formats apart by their content, and finds where a pattern starts among other text. */
import { asciiView, HASH, Lines } from "./lines.ts";
import { HTML_PAGE, WRAPPING } from "./paste.ts";
import { strayIn } from "./plaintext.ts";
import { RLE_HEADER } from "./rle.ts";

export type TextFormat = "rle" | "plaintext" | "life105" | "life106" | "macrocell" | "mcell" | "apgcode";

export interface Finding {
  readonly format: TextFormat;
  /** The offset of the line that gave the format away or, in RLE, of the header or body. */
  readonly start: number;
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
}

const BANG = 33;
/** A format shows itself within this many lines, or is judged by them. */
const MOST_LINES = 100_000;
const LONGEST_VIEW = 4096;

const MARKS: readonly (readonly [RegExp, TextFormat])[] = [
  [/^\[M2\]/i, "macrocell"],
  [/^#MCell\b/i, "mcell"],
  [/^# *Life *1\.05 *$/i, "life105"],
  [/^# *Life *1\.06 *$/i, "life106"],
  [RLE_HEADER, "rle"],
];

/** A header in the middle of a line, after a caption or after comments that have lost their line breaks. */
const HEADER_IN_LINE = /x *= *\d+ *, *y *= *\d+(?= *, *rule *=| *$| +[\dbo]+[$!])/i;
export const APGCODE =
  /(?:^|[ /(])(x[spq]\d+_[\da-z]+)(?:\/([\w-]+))?(?=$|[ .,)/?])|^((?:yl\d|zz_|ov_)\w+) *$/;
const RUNS = /^(?:[\dboxyz$ ]+|[\d.A-Xp-y$ ]+)(?:!|$)/;
const RUNS_IN_LINE = /(?<= )[\dbo$]*\$[\dbo$]*(?:!|$)/;

/** Whether a line of runs cannot also be a row of a picture or a word. */
function isSurelyRuns(runs: string): boolean {
  if (!/[boxyz.A-X]/.test(runs)) return false;
  return runs.includes("$") || /^[\dbo ]*(?:\d *[bo][\dbo ]*|!)$/.test(runs);
}

export function survey(bytes: Uint8Array): Survey {
  const result: Survey = { isWrapped: false, isHtmlPage: false, hasProse: false };
  /** The first sign of each kind, in the order in which they count. */
  const signs: (Finding | undefined)[] = [];
  const [IN_LINE, BLOCKS, BARE_RUNS, CODE, RUNS_AFTER_TEXT, IN_COMMENT] = [0, 1, 2, 3, 4, 5];
  let [runsStart, placeLine] = [-1, -1];
  const lines = new Lines(bytes);
  for (let count = 0; count < MOST_LINES && lines.next(); count++) {
    if (lines.isBlank) continue;
    const { first } = lines;
    const isComment = lines.lead === HASH || lines.lead === BANG;
    if (!isComment && strayIn(lines) < 0) {
      if (placeLine >= 0) signs[BLOCKS] ??= { format: "life105", start: 0 };
      if (lines.lead !== "o".charCodeAt(0)) runsStart = -1;
      else if (runsStart < 0) runsStart = first;
      continue;
    }
    const line = asciiView(bytes, first, Math.min(lines.end, first + LONGEST_VIEW)).trimEnd();
    const format = MARKS.find(([mark]) => mark.test(line))?.[1];
    if (format && !(format === "rle" && WRAPPING.test(line.split("!")[0]))) {
      result.marked = { format, start: first };
      break;
    }
    const header = HEADER_IN_LINE.exec(line);
    if (isComment) {
      if (/^#P(?: +-?\d+ +-?\d+)?$/.test(line)) placeLine = first;
      if (header && /[\dbo$]{2}!/.test(line.slice(header.index)))
        signs[IN_COMMENT] ??= { format: "rle", start: first + header.index };
      else if (header && line.includes("<br")) result.isWrapped = true;
      continue;
    }
    result.isHtmlPage ||= !result.hasProse && HTML_PAGE.test(line);
    const runs = RUNS.exec(line)?.[0];
    if (runs === undefined) {
      result.isWrapped ||= WRAPPING.test(line);
      result.hasProse = true;
      runsStart = -1;
    } else if (runsStart < 0) runsStart = first;
    const afterText = RUNS_IN_LINE.exec(line);
    if (header) signs[IN_LINE] ??= { format: "rle", start: first + header.index };
    if (runs !== undefined && isSurelyRuns(runs)) signs[BARE_RUNS] ??= { format: "rle", start: runsStart };
    if (APGCODE.test(line)) signs[CODE] ??= { format: "apgcode", start: first };
    if (afterText && /[bo]/.test(afterText[0]))
      signs[RUNS_AFTER_TEXT] ??= { format: "rle", start: first + afterText.index };
    // Rows of runs can be very many, and a header will not follow them.
    if (signs[BARE_RUNS] && first - signs[BARE_RUNS].start > LONGEST_VIEW) break;
  }
  result.guessed = signs.find((sign) => sign !== undefined);
  return result;
}
