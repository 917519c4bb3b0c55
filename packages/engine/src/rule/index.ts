export { backgroundAt } from "./background.ts";
export { NAMED_RULES, type NamedRule } from "./names.ts";
export { LIFE, parseRule } from "./parse.ts";
export type { Rule } from "./rule.ts";
export { boardBox } from "./topology.ts";
