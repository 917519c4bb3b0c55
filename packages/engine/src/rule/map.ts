/** MAP rules: the table itself in base64, high bit first. */
import { FarlifeError } from "../base/errors.ts";
import { CENTRE, tableOf, type Suffix } from "./neighbourhood.ts";
import type { Rule } from "./rule.ts";

const BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const SUFFIX_OF_LENGTH: Readonly<Record<number, Suffix>> = { 86: "", 22: "H", 6: "V" };

/** The bits of a block in the order of the code, highest first. */
const ORDER: Readonly<Record<Suffix, readonly number[]>> = {
  "": [256, 128, 64, 32, CENTRE, 8, 4, 2, 1],
  H: [256, 128, 32, CENTRE, 8, 2, 1],
  V: [128, 32, CENTRE, 8, 2],
};

const placeOf = (block: number, suffix: Suffix): number =>
  ORDER[suffix].reduce((place, bit) => place * 2 + (block & bit ? 1 : 0), 0);

/**
 * A hexagonal table mirrored top to bottom: NW and S change places, and so do N and SE. Golly and LifeViewer read a
 * plain two-state code that way. In Golly, a code with more states or with marks is read as it stands.
 */
export function mirrorHexagons(table: Uint8Array): Uint8Array {
  const mirrored = [2, 1, 32, CENTRE, 8, 256, 128];
  return table.map(
    (_, block) => table[ORDER.H.reduce((image, bit, i) => image | (block & bit ? mirrored[i] : 0), 0)],
  );
}

/** `code` is what follows "MAP". */
export function parseMap(code: string): Uint8Array {
  const digits = [...code.replace(/={1,2}$/, "")].map((digit) => BASE64.indexOf(digit));
  if (digits.includes(-1)) throw new FarlifeError("input", "only base64 characters may follow MAP");
  const suffix = SUFFIX_OF_LENGTH[digits.length];
  if (suffix === undefined)
    throw new FarlifeError("input", `MAP takes 86 or 6 characters, or 22 on hexagons, not ${digits.length}`);
  return tableOf((block) => {
    const place = placeOf(block, suffix);
    return ((digits[Math.floor(place / 6)] << (place % 6)) & 32) !== 0;
  });
}

/** The outcomes in the code's order, or null if a neighbour that the suffix leaves out matters. */
function bitsOf(table: Uint8Array, suffix: Suffix): Uint8Array | null {
  const bits = new Uint8Array(1 << ORDER[suffix].length);
  table.forEach((outcome, block) => (bits[placeOf(block, suffix)] = outcome));
  return table.every((outcome, block) => bits[placeOf(block, suffix)] === outcome) ? bits : null;
}

export function spellMap(table: Uint8Array, grid: Rule["grid"] = "square"): string {
  const bits = bitsOf(table, grid === "hexagonal" ? "H" : "V") ?? table;
  let text = "MAP";
  for (let start = 0; start < bits.length; start += 6) {
    let digit = 0;
    for (let i = start; i < start + 6; i++) digit = digit * 2 + (bits[i] ?? 0);
    text += BASE64[digit];
  }
  return text;
}
