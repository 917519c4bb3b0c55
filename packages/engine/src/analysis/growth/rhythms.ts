/**
 * Finds a population's period from a record that is much shorter than it.
 *
 * A breeder of period a that builds guns of period b has the population period lcm(a, b), but its population obeys a
 * linear recurrence of only about a + b terms. The shortest recurrence is found by the method of Berlekamp and Massey,
 * and the periods are read from its polynomial, written as a product of powers of 1 - x^k.
 */
import { lcm } from "../motion/motion.ts";

/** Products of two residues fit in 31 bits. */
const PRIME = 32_749;
const MAX_TERMS = 3000;
/** A recurrence must predict this many values, and a quarter as many as its terms, beyond those that decide it. */
const LEAST_EVIDENCE = 48;
const MAX_EXPONENT = 8;
/** A factor's period is at most this many times its degree, for every period that `MAX_TERMS` allows. */
const PERIOD_PER_TERM = 6;

function inverseOf(value: number): number {
  let inverse = 1;
  for (let bits = PRIME - 2; bits > 0; bits >>= 1, value = (value * value) % PRIME)
    if (bits & 1) inverse = (inverse * value) % PRIME;
  return inverse;
}

/** The first recurrence that is borne out, as coefficients from x^0 up, and how many values it covers. */
function recurrenceOf(values: Int32Array): { terms: Int32Array; covered: number } | null {
  const current = new Int32Array(2 * MAX_TERMS + 2);
  let previous = Int32Array.of(1);
  let [length, gap, lastInverse] = [0, 1, 1];
  current[0] = 1;
  const isBorneOut = (count: number): boolean => count >= 2.25 * length + LEAST_EVIDENCE;
  let n = 0;
  for (; n < values.length && length <= MAX_TERMS; n++, gap++) {
    let miss = 0;
    for (let i = 0; i <= length; i++) miss += current[i] * values[n - i];
    if ((miss %= PRIME) === 0) continue;
    if (isBorneOut(n) || previous.length + gap > current.length) break;
    const before = 2 * length <= n ? current.slice(0, length + 1) : null;
    const factor = PRIME - ((miss * lastInverse) % PRIME);
    for (let i = 0; i < previous.length; i++)
      current[i + gap] = (current[i + gap] + factor * previous[i]) % PRIME;
    if (before) [length, previous, gap, lastInverse] = [n + 1 - length, before, 0, inverseOf(miss)];
  }
  return isBorneOut(n) ? { terms: current.slice(0, length + 1), covered: n } : null;
}

export interface Rhythm {
  /** The degree of growth. */
  readonly order: number;
  readonly period: number;
  /** The first index that it covers. */
  readonly onset: number;
}

/** What the end of a record implies. */
export function rhythmOf(populations: readonly number[]): Rhythm | null {
  // Read backwards, so that what came before the steady state is met last.
  const found = recurrenceOf(Int32Array.from(populations, (count) => count % PRIME).reverse());
  if (!found) return null;
  const { terms, covered } = found;
  const series = new Float64Array(terms.length * PERIOD_PER_TERM);
  terms.forEach((term, i) => (series[i] = term > PRIME / 2 ? term - PRIME : term));
  let [degree, order, period] = [0, -1, 1];
  for (let k = 1; k < series.length; k++) {
    const exponent = -series[k];
    if (exponent === 0) continue;
    if (Math.abs(exponent) > MAX_EXPONENT) return null;
    for (let times = 0; times < Math.abs(exponent); times++) {
      if (exponent > 0) for (let i = k; i < series.length; i++) series[i] += series[i - k];
      else for (let i = series.length - 1; i >= k; i--) series[i] -= series[i - k];
    }
    [degree, order, period] = [degree + k * exponent, order + exponent, lcm(period, k)];
  }
  return degree === terms.length - 1 && period !== Infinity
    ? { order, period, onset: populations.length - covered }
    : null;
}
