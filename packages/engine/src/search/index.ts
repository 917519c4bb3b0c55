/** The entry `@farlife/engine/search`, which is apart from the rest so that it loads only for a search. */
export { checkSearch, readSearch } from "./check.ts";
export { merge } from "./merge.ts";
export { underRuleFile } from "./old-codes.ts";
export { countSoups, describeRange, subtractRanges, type SoupRange } from "./ranges.ts";
export { describeMismatch, describeRarity, type SearchObject, type SearchResult } from "./result.ts";
export { prepareSearch, search, type PreparedSearch, type SearchOptions } from "./search.ts";
export type { SearchHelper } from "./share-out.ts";
export { soupScene } from "./soup.ts";
export { SYMMETRIES, type Symmetry } from "./symmetries.ts";
