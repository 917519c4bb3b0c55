import type { Stepper } from "../stepper.ts";

/** A stepper counts its work, and looks at the clock after about half this much. */
const LONGEST_TURN_MS = 1;
/** More than a probe could ever do. */
const ENDLESS = 2n ** 30n;

/**
 * The pace of a stepper of every generation, on a copy of the board. Its code is most likely new to the engine and
 * still slow, so a turn that its own count calls short is taken to be short, whatever the clock says.
 */
export function probePace(stepper: Stepper): number {
  // At first every tile is awake.
  for (let left = 6n; left > 0n;) left -= stepper.advance(left, Infinity);
  let done = 0n;
  let ms = 0;
  while (done === 0n) {
    const began = performance.now();
    done = stepper.advance(ENDLESS, began);
    const turnMs = performance.now() - began;
    // A turn may run on to the end of a pass, which is long on a large board.
    ms += done === 0n || done > 4n ? Math.min(turnMs, LONGEST_TURN_MS) : turnMs;
  }
  return Number(done) / ms;
}
