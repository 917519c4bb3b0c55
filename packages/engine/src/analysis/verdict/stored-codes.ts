import { atOnce } from "../../base/work.ts";
import { decodeApgcode, decodeLayers } from "../../formats/text/apgcode.ts";
import type { Rule } from "../../rule/rule.ts";
import { physicsOf } from "../running/any-rule.ts";
import type { Physics } from "../running/physics.ts";
import { countCells, listCells } from "../shapes/cell-list.ts";
import { codesOf } from "../shapes/species.ts";

/** A stored code is run for its period only if that takes no more than this many cells in all. */
const MAX_WORK = 2 ** 22;

const known = new WeakMap<Rule, Physics>();

/**
 * The code that an object has today, given any code that spells it: all of the grid's orientations are tried, and
 * Catagolue's limits apply. A code that holds no cells, or whose cells do not repeat as it says, is left as it is.
 */
export function currentApgcode(code: string, rule: Rule): string {
  const [, kind, number] = /^x([spq])(\d+)(?:_[\da-z]+)+$/.exec(code) ?? [];
  if (!kind) return code;
  if (!known.has(rule)) known.set(rule, physicsOf(rule));
  const physics = known.get(rule)!;
  const cells = listCells(/_.*_/.test(code) ? decodeLayers(code, rule) : decodeApgcode(code));
  const period = kind === "s" ? 1 : Number(number);
  if (cells.length === 0 || countCells(cells) * period > MAX_WORK) return code;
  const orbit = atOnce(physics.orbitOf(cells, 0, period, MAX_WORK / period));
  return orbit?.period === period ? atOnce(codesOf(orbit)).apgcode : code;
}
