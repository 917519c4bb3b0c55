/** The codes by which things are named, and the shorter keys under which they are looked up. */
import { divisorsOf } from "../motion/motion.ts";

const LONGEST_WHOLE_CODE = 40;
/** Gliders, the standard ships and the usual ash all have populations that repeat in this many generations. */
const GAIN_GENERATIONS = 4;

/** FNV-1a. */
function hashOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** A short code is its own key. A long one keeps its prefix, and a hash stands for the rest. */
export function keyOfCode(code: string): string {
  if (code.length <= LONGEST_WHOLE_CODE) return code;
  const split = code.indexOf("_");
  return `${code.slice(0, split)}~${hashOf(code.slice(split + 1))}`;
}

/** Where to start a cycle of words for it to sort first, in linear time. */
function firstRotationOf(words: readonly string[]): number {
  const { length } = words;
  let best = 0;
  let rival = 1;
  for (let same = 0; rival < length && same < length; same++) {
    const ours = words[(best + same) % length];
    const theirs = words[(rival + same) % length];
    if (ours === theirs) continue;
    if (ours < theirs) {
      rival += same + 1;
    } else {
      best = Math.max(rival, best + same + 1);
      rival = best + 1;
    }
    same = -1;
  }
  return best;
}

/**
 * The code of something whose apgcode does not spell its cells: one cycle of its population, whatever the phase, as
 * in `repeats2_6,8`. For something that grows, it is the cycle of its gains over four generations, which do not
 * depend on how much has been fired or left behind. `populations` are of `period` + 4 generations in a row.
 */
export function populationCode(populations: readonly (number | bigint)[], period: number): string {
  const counts = populations.map(Number);
  const grows = counts[period] !== counts[0];
  const values = counts
    .slice(0, period)
    .map((count, t) => (grows ? counts[t + GAIN_GENERATIONS] - count : count));
  const least = divisorsOf(period).find((gap) => values.every((value, t) => value === values[t % gap]))!;
  const cycle = values.slice(0, least);
  // The cycle starts at that one of its lowest values which gives the first text in the alphabet.
  const lowest = cycle.reduce((a, b) => Math.min(a, b));
  const starts = cycle.flatMap((value, t) => (value === lowest ? [t] : []));
  const twice = [...cycle, ...cycle];
  const stretches = starts.map((t, i) => `${twice.slice(t, (starts[i + 1] ?? starts[0] + least) + 1)},`);
  const start = starts[firstRotationOf(stretches)];
  return `${grows ? "grows" : "repeats"}${least}_${twice.slice(start, start + least).join()}`;
}
