/** Sets of soups, as lists of ranges. */

/** The soups whose numbers run from `from`, under one seed. */
export interface SoupRange {
  readonly seed: string;
  readonly from: number;
  readonly soups: number;
}

/** The number after the last. */
export const endOf = ({ from, soups }: SoupRange): number => from + soups;

export const countSoups = (ranges: readonly SoupRange[]): number =>
  ranges.reduce((sum, { soups }) => sum + soups, 0);

/** "abc7", or "abc7 to abc19". */
export const describeRange = (range: SoupRange): string =>
  range.seed + range.from + (range.soups > 1 ? ` to ${range.seed}${endOf(range) - 1}` : "");

export const compareText = (a: string, b: string): number => (a < b ? -1 : Number(a > b));

/** By seed, then by first soup, then the longer first. */
export const compareRanges = (a: SoupRange, b: SoupRange): number =>
  compareText(a.seed, b.seed) || a.from - b.from || b.soups - a.soups;

export const overlap = (a: SoupRange, b: SoupRange): boolean =>
  a.seed === b.seed && a.from < endOf(b) && b.from < endOf(a);

/** The same soups as the fewest ranges, in order. */
export function joinRanges(ranges: readonly SoupRange[]): SoupRange[] {
  const joined: SoupRange[] = [];
  for (const { seed, from, soups } of ranges.toSorted(compareRanges)) {
    const last = joined.at(-1);
    if (last?.seed === seed && from <= endOf(last))
      joined[joined.length - 1] = { ...last, soups: Math.max(last.soups, from + soups - last.from) };
    else if (soups > 0) joined.push({ seed, from, soups });
  }
  return joined;
}

/** The soups of `ranges` that are not in `others`. */
export function subtractRanges(ranges: readonly SoupRange[], others: readonly SoupRange[]): SoupRange[] {
  const holes = joinRanges(others);
  const left: SoupRange[] = [];
  for (const range of joinRanges(ranges)) {
    let { from } = range;
    for (const hole of holes.filter((each) => overlap(each, range))) {
      if (from < hole.from) left.push({ ...range, from, soups: hole.from - from });
      from = endOf(hole);
    }
    if (from < endOf(range)) left.push({ ...range, from, soups: endOf(range) - from });
  }
  return left;
}

/**
 * A soup that two ranges with different seeds both hold, or null. A soup's name is its seed and then its number, so
 * soup 10 of "run1" is soup 0 of "run11".
 */
export function soupUnderBothSeeds(short: SoupRange, long: SoupRange): string | null {
  const extra = long.seed.slice(short.seed.length);
  if (!long.seed.startsWith(short.seed) || !/^[1-9]\d*$/.test(extra)) return null;
  // Among numbers of one length, the two seeds count alike but for a fixed amount.
  for (let least = 0, limit = 10; least < endOf(long); least = limit, limit *= 10) {
    const offset = Number(extra) * limit;
    const first = Math.max(least, long.from, short.from - offset);
    if (first < Math.min(limit, endOf(long), endOf(short) - offset)) return long.seed + first;
  }
  return null;
}
