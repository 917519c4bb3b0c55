/** Finds the period and the order of growth in a record of populations. It is the one detector of growth. */
import { lcm } from "../motion/motion.ts";

export interface Rhythm {
  /** The degree of growth. It is 0 if the population does not grow. */
  readonly order: number;
  /** In samples. */
  readonly period: number;
  /** The first sample that it covers. */
  readonly onset: number;
}

/** A rhythm must be seen to hold for this many samples more than it takes to fit it. */
const LEAST_EVIDENCE = 48;

/** The difference of the next order up, which is 0 where the values are a polynomial. It ends at index `last`. */
export function excessAt(values: readonly number[], last: number, step: number, order: number): number {
  const a = values[last];
  const b = values[last - step];
  const c = values[last - 2 * step];
  return order === 1 ? a - 2 * b + c : a - 3 * b + 3 * c - values[last - 3 * step];
}

/** The first sample from which the values are a polynomial at this step, if they are so in their last quarter. */
function onsetOf(values: readonly number[], order: number, step: number): number | null {
  const last = values.length - 1;
  const span = (order + 1) * step;
  const evidence = Math.max(LEAST_EVIDENCE, step >> 2, (values.length >> 2) - span);
  if (span + evidence > last) return null;
  // A few spread samples spare a long scan of a population that stands still.
  for (let i = 8; i > 0; i--)
    if (excessAt(values, last - ((evidence * i) >> 3), step, order) !== 0) return null;
  let at = last;
  while (at >= span && excessAt(values, at, step, order) === 0) at--;
  return at < last - evidence ? at + 1 - span : null;
}

/** The least period that the record shows whole. */
export function steadyRhythmOf(values: readonly number[]): Rhythm | null {
  const last = values.length - 1;
  for (let period = 1; period * 2 < last; period++) {
    for (let order = 1; order <= 2; order++) {
      const onset = onsetOf(values, order, period);
      if (onset === null) continue;
      const lead = order === 1 ? values[last] - values[last - period] : excessAt(values, last, period, 1);
      return { order: lead > 0 ? order : 0, period, onset };
    }
  }
  return null;
}

/** Products of two residues fit in 31 bits. */
const PRIME = 32_749;
const MAX_TERMS = 3000;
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
function linearRecurrenceOf(values: Int32Array): { terms: Int32Array; covered: number } | null {
  const current = new Int32Array(2 * MAX_TERMS + 2);
  let previous = Int32Array.of(1);
  let length = 0;
  let gap = 1;
  let lastInverse = 1;
  current[0] = 1;
  const isBorneOut = (count: number): boolean => count >= 2.25 * length + LEAST_EVIDENCE;
  let n = 0;
  for (; n < values.length && length <= MAX_TERMS; n++, gap++) {
    let miss = 0;
    for (let i = 0; i <= length; i++) miss += current[i] * values[n - i];
    miss %= PRIME;
    if (miss === 0) continue;
    if (isBorneOut(n) || previous.length + gap > current.length) break;
    const before = 2 * length <= n ? current.slice(0, length + 1) : null;
    const factor = PRIME - ((miss * lastInverse) % PRIME);
    for (let i = 0; i < previous.length; i++)
      current[i + gap] = (current[i + gap] + factor * previous[i]) % PRIME;
    if (before) {
      length = n + 1 - length;
      previous = before;
      gap = 0;
      lastInverse = inverseOf(miss);
    }
  }
  return isBorneOut(n) ? { terms: current.slice(0, length + 1), covered: n } : null;
}

/**
 * Finds a period that is much longer than the record.
 *
 * A breeder of period a that builds guns of period b has the population period lcm(a, b), but its population obeys a
 * linear recurrence of only about a + b terms. The shortest recurrence is found by the method of Berlekamp and Massey,
 * and the periods are read from its polynomial, written as a product of powers of 1 - x^k.
 */
export function compoundRhythmOf(populations: readonly number[]): Rhythm | null {
  // Read backwards, so that what came before the steady state is met last.
  const found = linearRecurrenceOf(Int32Array.from(populations, (count) => count % PRIME).reverse());
  if (!found) return null;
  const { terms, covered } = found;
  const series = new Float64Array(terms.length * PERIOD_PER_TERM);
  terms.forEach((term, i) => (series[i] = term > PRIME / 2 ? term - PRIME : term));
  let degree = 0;
  let order = -1;
  let period = 1;
  for (let k = 1; k < series.length; k++) {
    const exponent = -series[k];
    if (exponent === 0) continue;
    if (Math.abs(exponent) > MAX_EXPONENT) return null;
    for (let times = 0; times < Math.abs(exponent); times++) {
      if (exponent > 0) for (let i = k; i < series.length; i++) series[i] += series[i - k];
      else for (let i = series.length - 1; i >= k; i--) series[i] -= series[i - k];
    }
    degree = degree + k * exponent;
    order = order + exponent;
    period = lcm(period, k);
  }
  return degree === terms.length - 1 && period !== Infinity
    ? { order, period, onset: populations.length - covered }
    : null;
}
