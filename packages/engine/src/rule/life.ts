import { CENTRE, countBits, tableOf } from "./neighbourhood.ts";
import type { Rule } from "./rule.ts";

/** Written out, because every start would otherwise wait for the parser. */
export const LIFE: Rule = {
  text: "B3/S23",
  table: /* @__PURE__ */ tableOf((block) => countBits(block) === 3 || countBits(block & ~CENTRE) === 3),
  topology: null,
  states: 2,
  range: 1,
  grid: "square",
  family: { kind: "two-state" },
  source: null,
};
