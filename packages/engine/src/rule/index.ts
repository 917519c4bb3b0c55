export type { Rule, Topology } from "./rule.ts";
