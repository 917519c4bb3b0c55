/** `print`, `table`, `plot` and `offerFile`, which turn a script's values into plain data for the page. */
import { FarlifeError, maxBig, Pattern, patternText, type Rule } from "@farlife/engine";
import { thumbnailOf } from "../../../worker/thumbnail.ts";
import { LIMITS, type Output, type PatternPicture, type Value } from "../messages.ts";
import { captionOf, describe } from "./describe.ts";

const PICTURE_SIDE = { line: 160n, table: 48n };
/** A pattern that takes more memory than this is shown, but cannot be stamped. */
const MOST_STAMP_BYTES = 2 ** 18;

export interface Printer {
  print(...values: unknown[]): void;
  table(rows: unknown): void;
  plot(values: unknown, options?: { x?: unknown }): void;
  offerFile(name: unknown, content: unknown): void;
}

const isList = (value: unknown): value is Iterable<unknown> =>
  typeof value === "object" && value !== null && Symbol.iterator in value;

function checkCount(count: number, most: number, what: string): void {
  if (count > most) throw new FarlifeError("limit", `${what} are limited to ${most}, and there are ${count}`);
}

function numbersOf(values: unknown): Float64Array {
  if (!isList(values))
    throw new FarlifeError("input", `plot takes a list of numbers, not ${describe(values)}`);
  const numbers = Float64Array.from(values, (value) => {
    if (typeof value === "number" || typeof value === "bigint") return Number(value);
    if (value === null) return NaN;
    throw new FarlifeError("input", `plot takes numbers, not ${describe(value, 1)}`);
  });
  checkCount(numbers.length, LIMITS.points, "a plot's points");
  return numbers;
}

function fieldsOfRow(row: unknown): Map<string, unknown> {
  const hasFields = typeof row === "object" && row !== null && !(row instanceof Pattern);
  return new Map(hasFields ? Object.entries(row) : [["value", row]]);
}

/** Patterns are drawn in the colours of `ruleOfBoard`, if it has their states. */
export function createPrinter(send: (output: Output) => void, ruleOfBoard: () => Rule): Printer {
  function pictureOf(pattern: Pattern, rule: Rule, maxSide: bigint): PatternPicture {
    const { bounds } = pattern;
    const hasStates = pattern.highestState < rule.states;
    const canStamp =
      bounds &&
      hasStates &&
      pattern.byteLength <= MOST_STAMP_BYTES &&
      maxBig(bounds.width, bounds.height) < 2 ** 30;
    return {
      thumbnail: thumbnailOf(pattern, hasStates ? rule : undefined, bounds, { maxSide }),
      caption: captionOf(pattern),
      text: canStamp ? patternText({ pattern, rule, generation: 0n }) : null,
    };
  }

  function valueOf(value: unknown, maxSide: bigint): Value {
    if (value instanceof Pattern) return pictureOf(value, ruleOfBoard(), maxSide);
    const { pattern, rule } = Object(value) as { pattern?: unknown; rule?: Rule };
    if (pattern instanceof Pattern && rule?.states) return pictureOf(pattern, rule, maxSide);
    // The page cuts it, and shows that it did.
    return describe(value).slice(0, LIMITS.characters + 1);
  }

  return {
    print(...values) {
      const shown: Value[] = [];
      for (const value of values.map((item) => valueOf(item, PICTURE_SIDE.line))) {
        const last = shown.at(-1);
        if (typeof value === "string" && typeof last === "string")
          shown[shown.length - 1] = `${last} ${value}`;
        else shown.push(value);
      }
      checkCount(shown.length, LIMITS.columns, "the patterns and texts of one print");
      send({ type: "line", values: shown });
    },

    table(given) {
      if (!isList(given))
        throw new FarlifeError("input", `table takes a list of rows, not ${describe(given)}`);
      const records = Array.from(given, fieldsOfRow);
      const columns = [...new Set(records.flatMap((record) => [...record.keys()]))];
      checkCount(records.length, LIMITS.rows, "a table's rows");
      checkCount(columns.length, LIMITS.columns, "a table's columns");
      const rows = records.map((record) =>
        columns.map((name) => valueOf(record.get(name) ?? "", PICTURE_SIDE.table)),
      );
      send({ type: "table", columns, rows });
    },

    plot(given, { x: givenX } = {}) {
      const named = isList(given) || typeof given !== "object" ? { "": given } : (given ?? {});
      const series = Object.entries(named).map(([name, values]) => ({ name, values: numbersOf(values) }));
      checkCount(series.length, LIMITS.series, "a plot's lines");
      const length = Math.max(0, ...series.map(({ values }) => values.length));
      const x = givenX === undefined ? Float64Array.from({ length }, (_, index) => index) : numbersOf(givenX);
      if (x.length !== length)
        throw new FarlifeError("input", `plot has ${length} values, but ${x.length} places in x`);
      send({ type: "plot", x, series });
    },

    offerFile(name, content) {
      const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
      if (typeof name !== "string" || !(bytes instanceof Uint8Array))
        throw new FarlifeError("input", "offerFile takes a name, and then text or a Uint8Array");
      send({ type: "file", name, bytes: bytes.slice() });
    },
  };
}
