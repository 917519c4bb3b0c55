/** Rules written as lists of neighbour counts: B3/S23, 23/3, B2/S34H, Hensel's B2-a/S12 and Callahan's B2o/S2m34H. */
import { FarlifeError } from "../base/errors.ts";
import {
  CENTRE,
  countBits,
  HEXAGONAL_RING,
  NEIGHBOURS,
  RING,
  TABLE_SIZE,
  tableOf,
  type Suffix,
} from "./neighbourhood.ts";
import type { Rule } from "./rule.ts";

/** The letters of each count up to half the ring, each with one arrangement as places on the ring. */
const ARRANGEMENTS: Readonly<Record<Suffix, readonly Readonly<Record<string, string>>[]>> = {
  "": [
    {},
    { c: "1", e: "0" },
    { a: "01", c: "13", e: "02", i: "04", k: "03", n: "15" },
    { a: "012", c: "135", e: "024", i: "017", j: "016", k: "025", n: "013", q: "015", r: "014", y: "035" },
    // oxfmt-ignore
    { a: "0123", c: "1357", e: "0246", i: "0134", j: "0146", k: "0136", n: "0137",
      q: "0125", r: "0124", t: "0147", w: "0156", y: "0135", z: "0145" },
  ],
  H: [{}, {}, { o: "01", m: "02", p: "03" }, { o: "012", m: "013", p: "024" }],
  V: [],
};

function lettersFor(count: number, suffix: Suffix): string[] {
  return Object.keys(ARRANGEMENTS[suffix][Math.min(count, countBits(NEIGHBOURS[suffix]) - count)] ?? {});
}

/** The letter of each set of neighbours that has one. Counts past half the ring are complements. */
function lettersOfBlocks(suffix: Suffix, ring: readonly number[], turn: number): string[] {
  const letters: string[] = [];
  for (const [letter, places] of ARRANGEMENTS[suffix].flatMap((ofCount) => Object.entries(ofCount))) {
    for (let start = 0; start < ring.length; start += turn) {
      for (const direction of [1, -1]) {
        let block = 0;
        for (const place of places) block |= ring.at((start + direction * Number(place)) % ring.length)!;
        letters[block] = letter;
        if (places.length * 2 < ring.length) letters[block ^ NEIGHBOURS[suffix]] = letter;
      }
    }
  }
  return letters;
}

const LETTER_OF: Readonly<Record<Suffix, readonly string[]>> = {
  "": /* @__PURE__ */ lettersOfBlocks("", RING, 2),
  H: /* @__PURE__ */ lettersOfBlocks("H", HEXAGONAL_RING, 1),
  V: [],
};

/** The letters that a count takes, each with a 3x3 block that has that arrangement of neighbours. */
export function arrangementsOf(count: number, suffix: Suffix): { letter: string; block: number }[] {
  return lettersFor(count, suffix).map((letter) => ({
    letter,
    block: LETTER_OF[suffix].findIndex((other, block) => other === letter && countBits(block) === count),
  }));
}

/** A count with its letter, such as "3a". */
function caseOf(block: number, suffix: Suffix): string {
  const neighbours = block & NEIGHBOURS[suffix];
  return countBits(neighbours) + (LETTER_OF[suffix][neighbours] ?? "");
}

function casesOfList(list: string, suffix: Suffix): Set<string> {
  const cases = new Set<string>();
  const most = countBits(NEIGHBOURS[suffix]);
  for (const [, digit, minus, letters] of list.matchAll(/(\d)(-?)(\D*)/g)) {
    const count = Number(digit);
    if (count > most) throw new FarlifeError("input", `${count} is not a neighbour count from 0 to ${most}`);
    if (suffix === "V" && minus + letters !== "")
      throw new FarlifeError("unsupported", `letters cannot be combined with the suffix ${suffix}`);
    const known = lettersFor(count, suffix);
    const stranger = [...letters].find((letter) => !known.includes(letter));
    if (stranger !== undefined) {
      const choice = known.length === 0 ? "no letters" : `the letters ${known.join("")}`;
      throw new FarlifeError("input", `${count} takes ${choice}, not "${stranger}"`);
    }
    if (minus && !letters) throw new FarlifeError("input", `"${count}-" needs letters after it`);
    if (known.length === 0) cases.add(digit);
    for (const letter of known)
      if (!letters || letters.includes(letter) !== !!minus) cases.add(count + letter);
  }
  return cases;
}

const LIST = String.raw`((?:\d[\dac-gi-rt-uw-z-]*)?)`;
const BIRTH_FIRST = new RegExp(`^b${LIST}[/_]?(?:s${LIST})?$`);
const SURVIVAL_FIRST = new RegExp(`^s${LIST}[/_]?(?:b${LIST})?$`);
const HALF_LABELLED = new RegExp(`^([bs]?)${LIST}[/_]([bs]?)${LIST}$`);

function splitLists(text: string): [birth: string, survival: string] | null {
  let match = BIRTH_FIRST.exec(text);
  if (match) return [match[1], match[2] ?? ""];
  if ((match = SURVIVAL_FIRST.exec(text))) return [match[2] ?? "", match[1]];
  match = HALF_LABELLED.exec(text);
  if (!match || (match[1] !== "" && match[1] === match[3])) return null;
  return match[1] === "b" || match[3] === "s" ? [match[2], match[4]] : [match[4], match[2]];
}

/** The table of a rule in this notation, or null if `text` does not look like one. */
export function parseBirthSurvival(text: string): Uint8Array | null {
  const lower = text.toLowerCase();
  const suffix = (/[vh]$/.exec(lower)?.[0].toUpperCase() ?? "") as Suffix;
  const lists = splitLists(lower.slice(0, lower.length - suffix.length));
  if (!lists) return null;
  const [birth, survival] = lists.map((list) => casesOfList(list, suffix));
  return tableOf((block) => (block & CENTRE ? survival : birth).has(caseOf(block, suffix)));
}

/** One of the two lists, or null if blocks of the same case have different outcomes. */
function spellList(table: Uint8Array, centre: number, suffix: Suffix): string | null {
  const outcomes = new Map<string, number>();
  for (let block = 0; block < TABLE_SIZE; block++) {
    if ((block & CENTRE) !== centre) continue;
    const key = caseOf(block, suffix);
    if ((outcomes.get(key) ?? table[block]) !== table[block]) return null;
    outcomes.set(key, table[block]);
  }
  let list = "";
  for (let count = 0; count <= 8; count++) {
    const letters = lettersFor(count, suffix);
    const without = letters.filter((letter) => outcomes.get(count + letter) === 0).join("");
    const within = letters.filter((letter) => outcomes.get(count + letter) === 1).join("");
    if (outcomes.get(String(count)) === 1 || (within && !without)) list += count;
    else if (within) list += count + (without.length + 1 < within.length ? `-${without}` : within);
  }
  return list;
}

/** The plainest spelling of a table on its grid in this notation, or null if it has none. */
export function spellBirthSurvival(table: Uint8Array, grid: Rule["grid"]): string | null {
  const suffixes: Suffix[] = grid === "hexagonal" ? ["H"] : ["", "V"];
  const spellings = suffixes.flatMap((suffix) => {
    const birth = spellList(table, 0, suffix);
    const survival = spellList(table, CENTRE, suffix);
    return birth === null || survival === null ? [] : [`B${birth}/S${survival}${suffix}`];
  });
  return spellings.find((spelling) => !/[a-z]/.test(spelling)) ?? spellings[0] ?? null;
}

/** The isotropic tables with the fewest and the most live outcomes that agree with `table` on the blocks `seen`. */
export function isotropicRange(table: Uint8Array, grid: Rule["grid"], seen: Uint8Array): Uint8Array[] | null {
  const suffix = grid === "hexagonal" ? "H" : "";
  if ([0, CENTRE].some((centre) => spellList(table, centre, suffix) === null)) return null;
  const keyOf = (block: number): string => `${block & CENTRE} ${caseOf(block, suffix)}`;
  const needed = new Set([...seen.keys()].filter((block) => seen[block]).map(keyOf));
  return [false, true].map((otherwise) =>
    tableOf((block) => (needed.has(keyOf(block)) ? table[block] === 1 : otherwise)),
  );
}
