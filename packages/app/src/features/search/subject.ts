import type { Rule } from "@farlife/engine";
import type { Symmetry } from "@farlife/engine/search";

/** What is searched. The browser keeps one search for each. */
export interface SearchSubject {
  readonly rule: Rule;
  readonly symmetry: Symmetry;
}
