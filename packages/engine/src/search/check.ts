/** Checks a search that was read from a file or from storage. */
import { FarlifeError } from "../base/errors.ts";
import {
  checkVersion,
  Damage,
  fieldsOf,
  numberField,
  readStored,
  textField,
  type Fields,
} from "../base/fields.ts";
import { decodeFile } from "../formats/text/encodings.ts";
import { withoutGzip } from "../formats/unpack.ts";
import { ruleOfSearch, withCurrentCodes } from "./old-codes.ts";
import { countSoups, joinRanges, type SoupRange } from "./ranges.ts";
import { SEARCH_VERSION, type SearchResult } from "./result.ts";
import { checkSymmetry } from "./symmetries.ts";
import { Tally } from "./tally.ts";

function countField(fields: Fields, name: string, least = 0): number {
  const count = numberField(fields, name, least, Number.MAX_SAFE_INTEGER);
  if (!Number.isInteger(count)) throw new Damage(`its ${name} is not a whole number`);
  return count;
}

const textOrNull = (fields: Fields, name: string): string | null =>
  fields[name] === null ? null : textField(fields, name);

function listField<Item>(fields: Fields, name: string, read: (item: unknown) => Item): Item[] {
  const list = fields[name];
  if (!Array.isArray(list)) throw new Damage(`its list of ${name} is missing`);
  return list.map(read);
}

function rangeOf(item: unknown): SoupRange {
  const fields = fieldsOf(item, "range");
  const from = countField(fields, "from");
  const soups = countField(fields, "soups", 1);
  if (!Number.isSafeInteger(from + soups)) throw new Damage("a range of its soups goes past 2^53 - 1");
  return { seed: textField(fields, "seed"), from, soups };
}

/** Returns a copy in the newest version, with nothing else in it. */
export function checkSearch(value: unknown): SearchResult {
  return readStored("the search", () => {
    const fields = fieldsOf(value, "description");
    checkVersion("the search", fields.version, SEARCH_VERSION);
    const search: Omit<SearchResult, "explodes"> = {
      version: SEARCH_VERSION,
      rule: textField(fields, "rule"),
      ruleDigest: fields.ruleDigest === undefined ? undefined : textField(fields, "ruleDigest"),
      symmetry: checkSymmetry(textField(fields, "symmetry")),
      seed: textOrNull(fields, "seed"),
      soups: countField(fields, "soups"),
      searchMs: countField(fields, "searchMs"),
      asked: fields.version === 1 ? [] : listField(fields, "asked", rangeOf),
      ranges: listField(fields, "ranges", rangeOf),
      objects: listField(fields, "objects", (item) => {
        const object = fieldsOf(item, "object");
        const samples = listField(object, "samples", (sample) => textField({ sample }, "sample"));
        return {
          apgcode: textField(object, "apgcode"),
          name: textOrNull(object, "name"),
          count: countField(object, "count", 1),
          samples,
        };
      }),
      longestLived: listField(fields, "longestLived", (item) => {
        const soup = fieldsOf(item, "soup");
        return { soup: textField(soup, "soup"), lifespan: countField(soup, "lifespan") };
      }),
      unclassified: listField(fields, "unclassified", (item) => {
        const { reason } = fieldsOf(item, "range");
        if (reason !== "explodes" && reason !== "unsettled")
          throw new Damage("a soup is unclassified for no known reason");
        return { ...rangeOf(item), reason };
      }),
    };
    const { ranges, soups } = search;
    if (countSoups(ranges) !== soups || countSoups(joinRanges(ranges)) !== soups)
      throw new Damage("its ranges do not add up to its soups");
    const tally = new Tally(search, search.asked);
    const objects =
      fields.version === 1 ? withCurrentCodes(search.objects, ruleOfSearch(search)) : search.objects;
    tally.addSearch({ ...search, objects });
    return tally.toResult(search.searchMs);
  });
}

export async function readSearch(saved: Uint8Array): Promise<SearchResult> {
  const file = await withoutGzip(saved);
  let value: unknown;
  try {
    value = JSON.parse(decodeFile(file));
  } catch {
    const fault = file.length === 0 ? "it is empty" : "it is not JSON, or is cut short";
    throw new FarlifeError("input", `this is not a saved search: ${fault}`);
  }
  const { version, symmetry } = Object(value) as Fields;
  if (typeof version !== "number" || (version <= SEARCH_VERSION && symmetry === undefined))
    throw new FarlifeError("input", "this is not a saved search: it is JSON of another kind");
  return checkSearch(value);
}
