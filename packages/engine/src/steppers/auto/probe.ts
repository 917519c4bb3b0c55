import type { Stepper } from "../stepper.ts";

/** A stepper counts its work, and looks at the clock after about half this much. */
const LONGEST_TURN_MS = 1;
/** A turn runs on to the end of a pass. If it did no more than this, the board is large and that may have been long. */
const FEW_GENERATIONS = 4n;
/** At first every tile is awake. The quiet ones are asleep after this many generations. */
const SETTLING = 6n;
/** More than a probe could ever do. */
const ENDLESS = 2n ** 30n;

/**
 * The pace of a stepper of every generation, on a copy of the board. Its code is most likely new to the engine and
 * still slow, so a turn that its own count calls short is taken to be short, whatever the clock says.
 */
export function probePace(stepper: Stepper): number {
  for (let left = SETTLING; left > 0n;) left -= stepper.advance(left, Infinity);
  let done = 0n;
  let ms = 0;
  while (done === 0n) {
    const began = performance.now();
    done = stepper.advance(ENDLESS, began);
    const turnMs = performance.now() - began;
    const mayHaveOverrun = done > 0n && done <= FEW_GENERATIONS;
    ms += mayHaveOverrun ? turnMs : Math.min(turnMs, LONGEST_TURN_MS);
  }
  return Number(done) / ms;
}
