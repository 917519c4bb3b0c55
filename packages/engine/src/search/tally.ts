/** Adds up soups and whole searches. The totals do not depend on how the soups were grouped, or on their order. */
import { compareRanges, compareText, countSoups, endOf, joinRanges, type SoupRange } from "./ranges.ts";
import {
  SEARCH_VERSION,
  type LongLivedSoup,
  type SearchHeading,
  type SearchObject,
  type SearchResult,
  type UnclassifiedSoups,
} from "./result.ts";

const KEPT_SOUPS = 10;

export type Counted = Omit<SearchObject, "samples">;

/** What became of one soup. An object may be listed more than once. */
export interface Outcome {
  readonly objects: readonly Counted[];
  /** It may be left out if it is too short to be kept. */
  readonly lifespan?: number;
  readonly reason?: UnclassifiedSoups["reason"];
}

/** Under one seed, this is the order of their numbers. */
const compareSoups = (a: string, b: string): number => a.length - b.length || compareText(a, b);

/** Joins `next` to the last range if it follows straight on, for the same reason. */
function append<Range extends SoupRange & { reason?: string }>(ranges: Range[], next: Range): void {
  const last = ranges.at(-1);
  if (last?.seed === next.seed && endOf(last) === next.from && last.reason === next.reason)
    ranges[ranges.length - 1] = { ...last, soups: last.soups + next.soups };
  else ranges.push(next);
}

function inOrder<Range extends SoupRange>(ranges: readonly Range[]): Range[] {
  const joined: Range[] = [];
  for (const range of ranges.toSorted(compareRanges)) append(joined, range);
  return joined;
}

export class Tally {
  readonly #heading: SearchHeading;
  readonly #asked: readonly SoupRange[];
  readonly #objects = new Map<string, { name: string | null; count: number; samples: string[] }>();
  readonly #ranges: SoupRange[] = [];
  readonly #unclassified: UnclassifiedSoups[] = [];
  #longestLived: LongLivedSoup[] = [];

  /** Whatever is counted is taken as asked for, beside `asked`. */
  constructor(heading: SearchHeading, asked: readonly SoupRange[]) {
    this.#asked = asked;
    this.#heading = heading;
  }

  get ranges(): readonly SoupRange[] {
    return this.#ranges;
  }

  get soups(): number {
    return countSoups(this.#ranges);
  }

  /** A soup that settles sooner than this can no longer be among the longest-lived. */
  get leastLifespan(): number {
    return this.#longestLived[KEPT_SOUPS - 1]?.lifespan ?? 0;
  }

  /** Soups must come in the order of their numbers. */
  addSoup(seed: string, number: number, { objects, lifespan, reason }: Outcome): void {
    const soup = seed + number;
    for (const object of objects) {
      const { samples } = this.#count(object);
      if (samples.length < KEPT_SOUPS && samples.at(-1) !== soup) samples.push(soup);
    }
    append(this.#ranges, { seed, from: number, soups: 1 });
    if (reason) append(this.#unclassified, { seed, from: number, soups: 1, reason });
    if (lifespan !== undefined && lifespan >= this.leastLifespan) this.#rank([{ soup, lifespan }]);
  }

  /** Its soups must be new. An object may be listed more than once. */
  addSearch({ objects, ranges, unclassified, longestLived }: Omit<SearchResult, "explodes">): void {
    for (const object of objects) {
      const entry = this.#count(object);
      entry.samples = [...new Set([...entry.samples, ...object.samples])]
        .sort(compareSoups)
        .slice(0, KEPT_SOUPS);
    }
    for (const range of ranges) append(this.#ranges, range);
    for (const range of unclassified) append(this.#unclassified, range);
    this.#rank(longestLived);
  }

  toResult(searchMs: number): SearchResult {
    const { rule, ruleDigest, symmetry, seed } = this.#heading;
    const exploded = countSoups(this.#unclassified.filter(({ reason }) => reason === "explodes"));
    return {
      version: SEARCH_VERSION,
      rule,
      ...(ruleDigest !== undefined && { ruleDigest }),
      symmetry,
      seed,
      soups: this.soups,
      searchMs: Math.round(searchMs),
      explodes: exploded >= Math.max(3, this.soups / 4),
      asked: joinRanges([...this.#asked, ...this.#ranges]),
      ranges: joinRanges(this.#ranges),
      objects: [...this.#objects]
        .map(([apgcode, { name, count, samples }]) => ({ apgcode, name, count, samples: [...samples] }))
        .sort((a, b) => b.count - a.count || compareText(a.apgcode, b.apgcode)),
      longestLived: this.#longestLived,
      unclassified: inOrder(this.#unclassified),
    };
  }

  #count({ apgcode, name, count }: Counted): { samples: string[] } {
    let entry = this.#objects.get(apgcode);
    if (!entry) {
      entry = { name, count: 0, samples: [] };
      this.#objects.set(apgcode, entry);
    }
    entry.count += count;
    return entry;
  }

  #rank(soups: readonly LongLivedSoup[]): void {
    this.#longestLived = [...this.#longestLived, ...soups]
      .sort((a, b) => b.lifespan - a.lifespan || compareSoups(a.soup, b.soup))
      .slice(0, KEPT_SOUPS);
  }
}
