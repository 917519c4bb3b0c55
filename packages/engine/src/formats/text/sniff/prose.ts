/** The words that people write around a pattern. */
import { BANG, HASH, SPACE } from "../../../base/ascii.ts";
import type { Source } from "./detect.ts";
import type { Draft } from "../draft.ts";
import { Lines } from "../../../base/lines.ts";

/** Prose after a pattern is looked for only this near the end. */
const LONGEST_SIGN_OFF = 8192;
const SENTENCE = 40;
/** RLE symbols up to a `!`, unless they spell a capitalised word; or a row's end anywhere. */
const LOOKS_LIKE_RUNS = /^(?![A-Z][a-z]{2})[\d.$boA-Xp-z\s]*(?:!|$)|[\dbo]\$[\dbo]/;

/** Whether a line is words, as opposed to a line of some format with a wrong character in it. */
export function isProse(lines: Lines): boolean {
  const text = lines.text(200);
  if (lines.lead === HASH || LOOKS_LIKE_RUNS.test(text)) return false;
  const letters = text.match(/\p{L}/gu)?.length ?? 0;
  const symbols = text.match(/[\d.*$boOxX]/g)?.length ?? 0;
  return letters >= 2 && symbols * 2 < text.replace(/\s/g, "").length;
}

/** Where the pattern ends if the last lines are prose. One word straight after a bare file is damage instead. */
export function endBeforeProse(bytes: Uint8Array, isPaste: boolean): number {
  const lines = new Lines(bytes, Math.max(0, bytes.length - LONGEST_SIGN_OFF));
  let end = bytes.length;
  let isSetApart = isPaste;
  for (lines.next(); lines.next();) {
    if (lines.isBlank) isSetApart = true;
    else if (!isProse(lines)) {
      end = bytes.length;
      isSetApart = isPaste;
    } else if (isSetApart || /\p{L}{3}\W+\p{L}{2}/u.test(lines.text(200))) end = Math.min(end, lines.start);
    else return bytes.length;
  }
  return end;
}

/** The text up to any prose after the pattern. Prose before it is blanked, so that refusals give the right line. */
export function withoutProse({ bytes, start, isPaste }: Source, draft: Draft): Uint8Array {
  let end = endBeforeProse(bytes, isPaste);
  // In an article, there may be much more of it, and more patterns.
  for (const lines = new Lines(bytes, start); isPaste && lines.next() && lines.start < end;)
    if (lines.first > start && lines.end - lines.first > SENTENCE && lines.lead !== BANG && isProse(lines))
      end = lines.start;
  if (end < bytes.length) draft.warnings.add("text after the cells was ignored");
  const kept = bytes.subarray(0, end);
  return isPaste ? kept.map((byte, at) => (at < start && byte > SPACE ? SPACE : byte)) : kept;
}
