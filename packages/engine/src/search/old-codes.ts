/**
 * Version 1 results tried only the square grid's orientations, so they count one hexagonal object under as many as
 * three codes. Here such objects get today's code, and the tally then adds up those that are the same.
 */
import { currentApgcode } from "../analysis/verdict/stored-codes.ts";
import { FarlifeError } from "../base/errors.ts";
import { parseRule } from "../rule/parse.ts";
import type { Rule } from "../rule/rule.ts";
import { digestOf, type SearchHeading, type SearchObject, type SearchResult } from "./result.ts";

/** A rule or a code that cannot be run is no reason to refuse the counts. */
function unlessRefused<Result>(work: () => Result, otherwise: Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof FarlifeError) return otherwise;
    throw error;
  }
}

/** Null under a rule file, which a result names but does not hold. */
export const ruleOfSearch = ({ rule, ruleDigest }: SearchHeading): Rule | null =>
  ruleDigest === undefined ? unlessRefused(() => parseRule(rule), null) : null;

export function withCurrentCodes(
  objects: readonly SearchObject[],
  rule: Rule | null,
): readonly SearchObject[] {
  if (rule?.grid !== "hexagonal") return objects;
  return objects.map((object) => ({
    ...object,
    apgcode: unlessRefused(() => currentApgcode(object.apgcode, rule), object.apgcode),
  }));
}

/** Mends a search under a rule file, which reading it could not do. It is unchanged if `rule` is not that file's. */
export function underRuleFile(search: SearchResult, rule: Rule): SearchResult {
  if (search.ruleDigest === undefined || search.ruleDigest !== digestOf(rule)) return search;
  return { ...search, objects: withCurrentCodes(search.objects, rule) };
}
