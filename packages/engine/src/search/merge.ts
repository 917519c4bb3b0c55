import { FarlifeError } from "../base/errors.ts";
import { checkArguments } from "../base/options.ts";
import { quote, showValue } from "../base/text.ts";
import { checkSearch } from "./check.ts";
import {
  compareRanges,
  describeRange,
  endOf,
  joinRanges,
  overlap,
  soupUnderBothSeeds,
  subtractRanges,
  type SoupRange,
} from "./ranges.ts";
import { describeMismatch, type SearchHeading, type SearchResult } from "./result.ts";
import { Tally } from "./tally.ts";

export interface MergedSearch extends SearchResult {
  /** The soups that no search had, from each seed's first to the last that was asked for. */
  readonly gaps: readonly SoupRange[];
}

/** Adds up the searches in this order, and leaves out each that shares a soup with the sum so far. */
function addUp(searches: readonly SearchResult[], heading: SearchHeading, asked: SoupRange[]): SearchResult {
  const tally = new Tally(heading, asked);
  let searchMs = 0;
  for (const search of searches) {
    if (search.ranges.some((range) => tally.ranges.some((counted) => overlap(counted, range)))) continue;
    tally.addSearch(search);
    searchMs += search.searchMs;
  }
  return tally.toResult(searchMs);
}

/** `ranges` are in order, so the seeds that begin with one come straight after it. */
function checkSeeds(ranges: readonly SoupRange[]): void {
  for (const [index, short] of ranges.entries()) {
    for (let next = index + 1; ranges[next]?.seed.startsWith(short.seed); next++) {
      const soup = soupUnderBothSeeds(short, ranges[next]);
      if (soup === null) continue;
      const seeds = `${quote(short.seed)} and ${quote(ranges[next].seed)}`;
      throw new FarlifeError(
        "input",
        `cannot merge the seeds ${seeds}: both searches ran the soup ${quote(soup)}`,
      );
    }
  }
}

function gapsOf({ asked, ranges }: SearchResult): SoupRange[] {
  const fromFirst = asked.map((range) => ({ ...range, from: 0, soups: endOf(range) }));
  return subtractRanges(fromFirst, ranges);
}

/**
 * Adds up searches of one rule and symmetry. One whose soups are all in the others is left out. Searches that
 * only partly overlap are refused, since a count cannot be taken apart again.
 */
export function merge(searches: readonly SearchResult[]): MergedSearch {
  checkArguments(arguments, 1, "merge");
  if (!Array.isArray(searches) || searches.length === 0)
    throw new FarlifeError("input", `expected an array of one search or more, not ${showValue(searches)}`);
  const all = searches.map(checkSearch);
  for (const search of all) {
    const mismatch = describeMismatch(all[0], search, ["rule", "ruleDigest", "symmetry"]);
    if (mismatch) throw new FarlifeError("input", `cannot merge searches in ${mismatch}`);
  }
  const counted = all.filter(({ soups }) => soups > 0);
  const { seed } = counted[0] ?? all[0];
  const heading = { ...all[0], seed: counted.every((search) => search.seed === seed) ? seed : null };
  const asked = all.flatMap((search) => search.asked);
  const everySoup = all.flatMap((search) => search.ranges);
  checkSeeds(joinRanges(everySoup));

  const byPlace = counted.toSorted((a, b) => compareRanges(a.ranges[0], b.ranges[0]));
  // A merged search with gaps can start later than a part that it holds, so the largest are tried first next.
  const bySize = byPlace.toSorted((a, b) => b.soups - a.soups);
  let lost: SoupRange[] = [];
  for (const order of [byPlace, bySize]) {
    const sum = addUp(order, heading, asked);
    lost = subtractRanges(everySoup, sum.ranges);
    if (lost.length === 0) return { ...sum, gaps: gapsOf(sum) };
  }
  const partly = everySoup.find((range) => overlap(range, lost[0]))!;
  throw new FarlifeError(
    "input",
    `cannot merge searches that partly overlap: only some of ${describeRange(partly)} are in the others`,
  );
}
