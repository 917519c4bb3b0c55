import type { Pattern } from "./pattern/pattern.ts";
import type { Rule } from "./rule/rule.ts";

/** What a file says about its pattern. All of it is plain text, never markup. */
export interface PatternInfo {
  readonly name?: string;
  readonly author?: string;
  readonly comments?: readonly string[];
}

/**
 * Everything that decides a board's future. Under a B0 rule, `pattern` holds the cells that differ from the
 * background, which depends on the parity of `generation`.
 */
export interface Scene {
  readonly pattern: Pattern;
  readonly rule: Rule;
  readonly generation: bigint;
  readonly info?: PatternInfo;
}
