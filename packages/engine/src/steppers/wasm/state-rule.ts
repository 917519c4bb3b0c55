/** Packs a many-state rule of range 1 for assembly/state-rule.ts, which gives the layout. */
import { diagramsOf } from "../../rule/diagrams.ts";
import type { Rule } from "../../rule/rule.ts";
import { WITH_CORNERS } from "../../rule/tables/diagram.ts";

/** The limits on a diagram and on a matcher keep a packed rule under this. */
export const MAX_RULE_BYTES = 2 ** 24 + 2 ** 20;

/** Words of the header. Two for each diagram come first. */
const HAS_CORNERS = 6;
const MATCHER = 7;
const HEADER_WORDS = 16;

export function packStateRule(rule: Rule): Uint8Array {
  const { outcomes, choosers } = diagramsOf(rule);
  const header = new Int32Array(HEADER_WORDS);
  const parts: (Int32Array | Uint32Array | Uint8Array)[] = [header];
  const end = (): number => parts.reduce((bytes, part) => bytes + part.byteLength, 0);
  if ("rows" in outcomes) {
    header.set([end(), outcomes.words * 4, outcomes.words * 4 * outcomes.states], MATCHER);
    parts.push(outcomes.rows, outcomes.outputs);
  } else {
    header[HAS_CORNERS] = Number(outcomes.order === WITH_CORNERS);
    for (const [index, { entries, root }] of [outcomes, ...choosers].entries()) {
      header.set([end(), root], index * 2);
      parts.push(entries);
    }
  }
  const packed = new Uint8Array(end());
  let at = 0;
  for (const { buffer, byteOffset, byteLength } of parts) {
    packed.set(new Uint8Array(buffer, byteOffset, byteLength), at);
    at += byteLength;
  }
  return packed;
}
