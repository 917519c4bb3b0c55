import type { Rule } from "@farlife/engine";
import type { Symmetry } from "@farlife/engine/search";

/** What is searched. The browser keeps one search for each. */
export interface Subject {
  readonly rule: Rule;
  readonly symmetry: Symmetry;
}
