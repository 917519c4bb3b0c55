/** Larger than Life and HROT: rules that count the neighbours within a range. */
import { FarlifeError } from "../../base/errors.ts";
import { quote } from "../../base/text.ts";
import { MAX_STATES, ruleOfTable } from "../forms.ts";
import { CENTRE, TABLE_SIZE, tableOf } from "../neighbourhood.ts";
import type { Counts, Rule } from "../rule.ts";
import { clipCounts, holds, invalid, parseCounts, shiftCounts, spellCounts } from "./counts.ts";
import { neighbourhoodOf, type Neighbourhood } from "./neighbourhoods.ts";

const MAX_RANGE = 500;
/** Room for two digits a weight at the greatest range, and for the rest of the rule. */
export const LONGEST_LARGER_RULE: number = 2 * (2 * MAX_RANGE + 1) ** 2 + 100_000;

const NOTATION = /^R(\d+),(?:C(\d+),)?(?:M([01]),)?S([\d,.-]*)B([\d,.-]*)(?:N(.*))?$/;
const EVANS = /^(\d+),(\d+),(\d+),(\d+),(\d+)$/;
const CATAGOLUE = /^(?:G(\d+))?R(\d+)B(\d+)T(\d+)S(\d+)T(\d+)$/;
const CATAGOLUE_LISTS = /^(?:G(\d+))?R(\d)B([\dA-F]+)S([\dA-F]+)(Z?)$/;
const BIRTH_FIRST = /,(B[\d,.-]*?),(S[\d,.-]*?)(?=,N|$)/;

/** The lowest bit stands for one neighbour. */
const countsInHex = (digits: string): number[] =>
  [...BigInt(`0x${digits}`).toString(2)]
    .toReversed()
    .flatMap((bit, index) => (bit === "1" ? [index + 1] : []));

/** A rule of range 1 as the plain or Generations rule that it is. Null if dying cells count in it. */
function ordinaryRule(
  { weights, worths, grid }: Neighbourhood,
  survival: Counts,
  birth: Counts,
): Rule | null {
  if (worths.slice(2).some((worth) => worth !== worths[0])) return null;
  const table = tableOf((block) => {
    const worthAt = (cell: number): number => (cell === 4 ? 0 : worths[(block >> (8 - cell)) & 1]);
    const count = weights.reduce((sum, weight, cell) => sum + weight * worthAt(cell), 0);
    return holds(block & CENTRE ? survival : birth, count);
  });
  return ruleOfTable(table, grid, worths.length);
}

/**
 * Reads `R5,C0,M1,S34..58,B34..45,NM`, `R2,C0,S6-9,12,B7-8`, `5,34,45,34,58`, and Catagolue's `r5b34t45s34t58` and
 * `r2b000008s03ff00`. Null if `name` is in none of these notations. As in Golly, a rule is spelt in the first two
 * according to how it was given.
 */
export function parseLarger(name: string): Rule | null {
  const text = name
    .toUpperCase()
    .replace(EVANS, "R$1,C0,M1,S$4..$5,B$2..$3")
    .replace(CATAGOLUE, "R$2,C0$1,M1,S$5..$6,B$3..$4")
    .replace(
      CATAGOLUE_LISTS,
      (_, states = 0, range, birth, survival, alone) =>
        `R${range},C${states},S${alone && "0,"}${countsInHex(survival)},B${countsInHex(birth)}`,
    )
    .replace(BIRTH_FIRST, ",$2,$1");
  const match = NOTATION.exec(text);
  if (!match && /^R\d+,/.test(text))
    throw invalid("write Larger than Life as in R5,C0,M1,S34..58,B34..45,NM or R2,C0,S6-9,B7-8");
  if (!match) return null;
  const range = Number(match[1]);
  const states = Math.max(2, Number(match[2] ?? 0));
  const middle = match[3];
  const code = match[6] ?? "M";
  if (range < 1 || range > MAX_RANGE)
    throw invalid(`the range is from 1 to ${MAX_RANGE}, not ${quote(match[1])}`);
  if (states > MAX_STATES) throw invalid(`C takes up to ${MAX_STATES} states, not ${quote(match[2])}`);

  const neighbourhood = neighbourhoodOf(code, range, states);
  const { weights, worths, grid } = neighbourhood;
  let total = 0;
  let positive = 0;
  weights.forEach((weight, cell) => {
    if (cell === weights.length >> 1) return;
    total += weight;
    positive += Math.max(0, weight);
  });
  // Weights always count the centre by its own, and listed weights leave nothing for M to add.
  const centre = /^[WG]/.test(code) ? weights[weights.length >> 1] : 0;
  const extra = code[0] === "W" ? 0 : Number(middle ?? 0);
  const most = (positive + Math.max(0, centre)) * Math.max(...worths);
  const survivalAsGiven = clipCounts(parseCounts(match[4], "S", most + 1), extra, most + extra);
  const birthAsGiven = clipCounts(parseCounts(match[5], "B", most + 1), 0, most + extra);
  const survival = shiftCounts(survivalAsGiven, -extra - centre * worths[1]);
  const birth = shiftCounts(birthAsGiven, -centre * worths[0]);

  const table = new Uint8Array(TABLE_SIZE);
  table[0] = Number(holds(birth, total * worths[0]));
  table[TABLE_SIZE - 1] = Number(holds(survival, total * worths[1]));
  if (table[0] === 1 && states > 2)
    throw new FarlifeError("unsupported", "with more than two states, B0 would fill the endless board");
  const ordinary = range === 1 && ordinaryRule(neighbourhood, survival, birth);
  if (ordinary) return ordinary;

  // Golly leaves the board as it is under M1 with B0.
  const rest =
    middle !== undefined && table[0] === 0 && survivalAsGiven.length === 1 && birthAsGiven.length === 1
      ? `M${middle},S${survivalAsGiven[0].join("..")},B${birthAsGiven[0].join("..")},N${code}`
      : `S${spellCounts(shiftCounts(survivalAsGiven, -extra))},B${spellCounts(clipCounts(birthAsGiven, 0, most))}` +
        (code === "M" ? "" : `,N${code}`);
  return {
    text: `R${range},C${states === 2 ? 0 : states},${rest}`,
    table,
    topology: null,
    states,
    range,
    grid,
    family: { kind: "larger", neighbourhood: code, survival, birth },
    source: null,
  };
}
