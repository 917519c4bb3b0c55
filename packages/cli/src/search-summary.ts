/** A search's result, as the terminal shows it. */
import { exactNumber } from "@farlife/engine";
import {
  countSoups,
  describeRange,
  describeRarity,
  type SearchResult,
  type SoupRange,
} from "@farlife/engine/search";
import { print, printJson, printTable } from "./terminal.ts";

export interface ResultOptions {
  readonly output?: string;
  readonly json?: boolean;
}

const MOST_RANGES_NAMED = 10;

export const soupsText = (count: number): string => `${exactNumber(count)} soup${count === 1 ? "" : "s"}`;

export function listRanges(ranges: readonly SoupRange[]): string | null {
  if (ranges.length === 0) return null;
  const more = ranges.length > MOST_RANGES_NAMED ? ", and more that --json lists" : "";
  return `${soupsText(countSoups(ranges))}: ${ranges.slice(0, MOST_RANGES_NAMED).map(describeRange).join(", ")}${more}`;
}

function printSummary({
  rule,
  symmetry,
  ranges,
  soups,
  searchMs,
  objects,
  longestLived,
  unclassified,
}: SearchResult): void {
  const [longest] = longestLived;
  printTable([
    ["rule", rule],
    ["symmetry", symmetry],
    ["searched", listRanges(ranges) ?? "no soups"],
    ["time", `${(searchMs / 1000).toFixed(1)} s`],
    ["longest-lived", longest && `${longest.soup}, ${exactNumber(longest.lifespan)} generations`],
    ["exploded", listRanges(unclassified.filter(({ reason }) => reason === "explodes"))],
    ["not settled", listRanges(unclassified.filter(({ reason }) => reason === "unsettled"))],
  ]);
  if (objects.length === 0) return;
  const width = Math.max("count".length, String(objects[0].count).length);
  print("\n");
  printTable([
    ["count".padStart(width), "rarity", "first soup", "name", "apgcode"],
    ...objects.map(({ count, samples, name, apgcode }) => [
      String(count).padStart(width),
      describeRarity(count, soups),
      samples[0],
      name ?? "-",
      apgcode,
    ]),
  ]);
}

export function printResult(result: SearchResult, { output, json }: ResultOptions): void {
  if (json || output === "-") printJson(result);
  else printSummary(result);
}
