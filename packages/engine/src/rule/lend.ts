import type { Rule } from "./rule.ts";

const copies = new WeakMap<Rule, Rule>();
const originals = new WeakMap<Rule, Rule>();

/** A table cannot be frozen, so rules are copied on their way to a caller and from one. */
function copyOf(rule: Rule): Rule {
  const { table, topology, family } = rule;
  return Object.freeze({ ...rule, table: table.slice(), ...structuredClone({ topology, family }) });
}

/** A rule to hand to a caller: always the same copy, which `ownRule` turns back. */
export function lendRule(rule: Rule): Rule {
  if (originals.has(rule)) return rule;
  if (!copies.has(rule)) {
    const copy = copyOf(rule);
    copies.set(rule, copy);
    originals.set(copy, rule);
  }
  return copies.get(rule)!;
}

/** The reverse of `lendRule`. A rule that was not lent is copied. */
export const ownRule = (rule: Rule): Rule => originals.get(rule) ?? copyOf(rule);
