/** When an object came to be: the end of the last time that any of its cells was missing. */
import { bitLength, maxBig, minBig, powerOfTwo } from "../../base/numbers.ts";
import type { Replay } from "./replay.ts";
import type { Trail } from "./trail.ts";

/** A span this short is looked at generation by generation, and a longer one in this many strides. */
const EXACT_SPAN = 2048n;
const STRIDES = 32n;
/** An object that is whole again this soon, as a catalyst is, has only been through something. */
const RECOVERY = 16n;
/** An object that is whole must have stood clear this long to count as having been there. */
const STANDING = 4n;

/** The last generation of a span in which the object was not whole; null if it was whole throughout. */
async function lastGap(
  trail: Trail,
  replay: Replay,
  from: bigint,
  to: bigint,
  report: (generation: bigint) => void,
): Promise<bigint | null> {
  let gap: bigint | null = null;
  for (;;) {
    const stride = to - from <= EXACT_SPAN ? 1n : powerOfTwo(bitLength((to - from) / STRIDES));
    for (let generation = from; generation <= to; generation += stride) {
      if (!trail.isThere(await replay.viewAt(generation), generation)) gap = generation;
      if (stride > 1n && gap === generation) replay.bookmark();
      report(generation);
    }
    if (stride === 1n) return gap;
    // Between two looks, an object can be destroyed and made again. That is likeliest soon after its last gap.
    from = gap ?? from;
    to = minBig(to, from + maxBig(stride, EXACT_SPAN));
  }
}

/** The first generation of the object's present life; null if that began no later than `first`. */
export async function birthOf(
  trail: Trail,
  replay: Replay,
  first: bigint,
  now: bigint,
  report: (generation: bigint) => void,
): Promise<bigint | null> {
  for (let until = now; ;) {
    const gap = await lastGap(trail, replay, first, until, report);
    if (gap === null) return null;
    let standing = 0n;
    let stoodUntil: bigint | null = null;
    for (let generation = maxBig(first, gap - RECOVERY - STANDING); generation < gap; generation++) {
      standing = trail.standsClear(await replay.viewAt(generation), generation) ? standing + 1n : 0n;
      if (standing >= STANDING || standing > generation - first) stoodUntil = generation;
    }
    if (stoodUntil === null) return gap + 1n;
    until = stoodUntil;
  }
}
