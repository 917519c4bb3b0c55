/** The parts of a rule's text that have controls of their own. They are kept as typed, valid or not. */
import { CountList, type Neighbourhood } from "./count-list.ts";

/** A rule that is written as lists of neighbour counts. */
export interface CountsText {
  /** Digits, each perhaps with letters. */
  readonly birth: string;
  readonly survival: string;
  readonly neighbourhood: Neighbourhood;
  readonly states: string;
  /** "", "History" or "Super". */
  readonly form: string;
}

export interface LargerText {
  readonly range: string;
  readonly states: string;
  /** "M1," where the cell counts itself. */
  readonly middle: string;
  readonly survival: string;
  readonly birth: string;
  /** What follows N. */
  readonly neighbourhood: string;
}

const PLAIN =
  /^B(?<birth>(?:\d[\dac-gi-rt-uw-z-]*)?)\/S(?<survival>(?:\d[\dac-gi-rt-uw-z-]*)?)(?<neighbourhood>[HV]?)(?<form>History|Super|)$/;
const GENERATIONS =
  /^(?<survival>(?:\d[\dac-gi-rt-uw-z-]*)?)\/(?<birth>(?:\d[\dac-gi-rt-uw-z-]*)?)\/(?<states>\d*)(?<neighbourhood>[HV]?)$/;
const LARGER =
  /^R(?<range>\d*),C(?<states>\d*),(?<middle>M[01],|)S(?<survival>[\d,.-]*),B(?<birth>[\d,.-]*?)(?:,N(?<neighbourhood>.+))?$/;

export function countsOf(text: string): CountsText | null {
  const groups = (PLAIN.exec(text.replace(/^Life(?=History$|Super$)/, "B3/S23")) ?? GENERATIONS.exec(text))
    ?.groups;
  return groups ? ({ states: "2", form: "", ...groups } as CountsText) : null;
}

export function spellCounts({ birth, survival, neighbourhood, states, form }: CountsText): string {
  const born = new CountList(birth, neighbourhood);
  const survives = new CountList(survival, neighbourhood);
  return states === "2"
    ? `B${born}/S${survives}${neighbourhood}${form}`
    : `${survives}/${born}/${states}${neighbourhood}`;
}

export function largerOf(text: string): LargerText | null {
  const groups = LARGER.exec(text)?.groups;
  if (!groups) return null;
  const { states, neighbourhood = "M" } = groups;
  return { ...groups, states: states === "0" ? "2" : states, neighbourhood } as LargerText;
}

export function spellLarger({ range, states, middle, survival, birth, neighbourhood }: LargerText): string {
  return `R${range},C${states},${middle}S${survival},B${birth},N${neighbourhood}`;
}
