/** Under a B0 rule the empty board comes alive, so only the cells that differ from that background are stored. */
import type { Integer } from "../base/numbers.ts";
import { TABLE_SIZE } from "./neighbourhood.ts";
import type { Rule } from "./rule.ts";

const FULL_BLOCK = TABLE_SIZE - 1;

/** The state of the cells that are not stored: always dead, always alive, or alive on odd generations. */
export function backgroundAt(rule: Rule, generation: Integer): 0 | 1 {
  if (rule.table[0] === 0) return 0;
  return rule.table[FULL_BLOCK] === 1 || BigInt(generation) % 2n !== 0n ? 1 : 0;
}

/** The table that steps stored cells on from a generation of this parity. Its entry 0 is always 0. */
export function steppingTable(rule: Rule, parity: 0 | 1): Uint8Array {
  const inverted = backgroundAt(rule, parity) * FULL_BLOCK;
  const next = backgroundAt(rule, parity + 1);
  return rule.table.map((_, block) => rule.table[block ^ inverted] ^ next);
}

/** The parities of generation that need a stepping table of their own. */
export const paritiesOf = (rule: Rule): (0 | 1)[] => (dependsOnParity(rule) ? [0, 1] : [0]);

/** True for the B0 rules whose background flashes, so that odd and even generations step differently. */
export function dependsOnParity({ table }: Rule): boolean {
  return table[0] === 1 && table[FULL_BLOCK] === 0;
}
