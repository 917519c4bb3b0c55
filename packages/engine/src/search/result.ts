/** What a search found, as plain JSON, and the words for it. */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Rule } from "../rule/rule.ts";
import type { SoupRange } from "./ranges.ts";
import type { Symmetry } from "./symmetries.ts";

export const SEARCH_VERSION = 2;

export interface SearchObject {
  readonly apgcode: string;
  readonly name: string | null;
  readonly count: number;
  /** The first ten soups that made it, each as its seed and number. */
  readonly samples: readonly string[];
}

export interface LongLivedSoup {
  readonly soup: string;
  readonly lifespan: number;
}

export interface UnclassifiedSoups extends SoupRange {
  readonly reason: "explodes" | "unsettled";
}

export interface SearchResult {
  readonly version: typeof SEARCH_VERSION;
  readonly rule: string;
  /** Only under a rule file, since two may share a name: a hash of its words. */
  readonly ruleDigest?: string;
  readonly symmetry: Symmetry;
  /** Null where searches under several seeds were merged. */
  readonly seed: string | null;
  readonly soups: number;
  readonly searchMs: number;
  /** Whether at least a quarter of the soups, and three or more, have exploded. */
  readonly explodes: boolean;
  /** Which soups were asked for, in order. A search with no end asks for just those that it has counted. */
  readonly asked: readonly SoupRange[];
  /** Which soups were counted, in order. */
  readonly ranges: readonly SoupRange[];
  /** The commonest first. */
  readonly objects: readonly SearchObject[];
  /** The ten longest first. */
  readonly longestLived: readonly LongLivedSoup[];
  /** Of these soups, only the ships that escaped are among the objects. */
  readonly unclassified: readonly UnclassifiedSoups[];
}

/** What is being searched. */
export type SearchHeading = Pick<SearchResult, "rule" | "ruleDigest" | "symmetry" | "seed">;

/** The `ruleDigest` of a search in this rule. */
export const digestOf = ({ source }: Rule): string | undefined =>
  source === null ? undefined : bytesToHex(sha256(utf8ToBytes(source.replace(/\s+/g, " ").trim())));

const PLURALS = {
  rule: "rules",
  ruleDigest: "versions of a rule file",
  symmetry: "symmetries",
  seed: "seeds",
};

/** Such as "different rules: B3/S23 and B36/S23". Null if the searches agree in all of `keys`. */
export function describeMismatch(
  a: SearchHeading,
  b: SearchHeading,
  keys: readonly (keyof SearchHeading)[],
): string | null {
  const key = keys.find((each) => a[each] !== b[each]);
  return key ? `different ${PLURALS[key]}: ${a[key]} and ${b[key]}` : null;
}

/** "6.7 a soup", or "1 in 1,400" soups. */
export function describeRarity(count: number, soups: number): string {
  const round = (value: number): string => value.toLocaleString("en-US", { maximumSignificantDigits: 2 });
  return count >= soups ? `${round(count / soups)} a soup` : `1 in ${round(soups / count)}`;
}
