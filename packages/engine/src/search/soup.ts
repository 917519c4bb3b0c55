/** Catagolue's soups: 16x16 cells from a hash, with the copies that a symmetry adds above and to the left. */
import { sha256 } from "@noble/hashes/sha2.js";
import { filterCells, patternOfCells } from "../analysis/shapes/cell-list.ts";
import { FarlifeError } from "../base/errors.ts";
import { checkCall } from "../base/options.ts";
import { showValue } from "../base/text.ts";
import { toRule } from "../rule/parse.ts";
import { LIFE } from "../rule/life.ts";
import type { Rule } from "../rule/rule.ts";
import type { Scene } from "../scene/scene.ts";
import { checkSymmetry, type Symmetry } from "./symmetries.ts";

const SIDE = 16;
const encoder = new TextEncoder();

/** Where mirrored copies meet: 0 on a shared row or column, and 1 between two. */
const SEAMS: Record<string, [x: number, y: number]> = { 1: [0, 0], 2: [1, 0], 4: [1, 1] };

/**
 * The cells that fit on the rule's board, as x, y and state. They are in no order, and one on a shared row or column
 * may be there twice. The soup lies around the origin, as a bounded board does.
 */
export function soupCells(soup: string, symmetry: Symmetry, { topology }: Rule): readonly number[] {
  const hash = sha256(encoder.encode(soup));
  const plain = (x: number, y: number): number => (hash[y * 2 + (x >> 3)] >> (7 - (x & 7))) & 1;
  const upper = (x: number, y: number): number => plain(Math.max(x, y), Math.min(x, y));
  const lower = (x: number, y: number): number => plain(Math.min(x, y), Math.max(x, y));
  const group = symmetry.slice(0, 2);
  const own = /x|D8/.test(symmetry) ? upper : plain;
  const mirrored =
    group === "C4" ? (x: number, y: number) => plain(y, x) : /4_x/.test(symmetry) ? lower : own;
  const [seamX, seamY] = symmetry === "D2_+2" ? [0, 1] : (SEAMS[symmetry.at(-1)!] ?? []);
  const hasFour = squaresOf(symmetry) === 4;
  const above = hasFour || symmetry.startsWith("D2_+");
  const opposite = hasFour || group === "C2";

  const left = opposite ? 0 : -SIDE / 2;
  const top = opposite || above ? 0 : -SIDE / 2;

  const cells: number[] = [];
  for (let y = 0; y < SIDE; y++) {
    for (let x = 0; x < SIDE; x++) {
      if (own(x, y)) cells.push(left + x, top + y, 1);
      if (above && mirrored(x, y)) cells.push(left + x, -seamY - y, 1);
      if (hasFour && mirrored(x, y)) cells.push(-seamX - x, y, 1);
      if (opposite && own(x, y)) cells.push(-seamX - x, -seamY - y, 1);
    }
  }
  if (!topology) return cells;
  const isWithin = (at: number, length: number): boolean =>
    length === 0 || (at >= -Math.floor(length / 2) && at < Math.ceil(length / 2));
  return filterCells(cells, (x, y) => isWithin(x, topology.width) && isWithin(y, topology.height));
}

/** How many 16x16 squares a soup covers. */
export const squaresOf = (symmetry: Symmetry): number =>
  /^(C1|D2_x)/.test(symmetry) ? 1 : symmetry[1] === "2" ? 2 : 4;

export interface SoupOptions {
  /** Life by default. */
  readonly rule?: Rule | string;
  /** One of Catagolue's; "C1" by default. */
  readonly symmetry?: string;
}

/** The soup that a search knows by its seed and its number, such as "abc12". */
export function soupScene(soup: string, options: SoupOptions = {}): Scene {
  if (typeof soup !== "string")
    throw new FarlifeError("input", `a soup is known by text, not ${showValue(soup)}`);
  options = checkCall(arguments, options, { rule: "any", symmetry: "string" }, "soupScene");
  const rule = toRule(options.rule ?? LIFE);
  const pattern = patternOfCells(soupCells(soup, checkSymmetry(options.symmetry ?? "C1"), rule));
  return { pattern, rule, generation: 0n, info: { name: `Soup ${soup}` } };
}
