/** Classes live cells as still, oscillating, moving or active. Start with layout.ts; match.ts has the test. */
import { beginSite } from "./canvas";
import { ACTIVE, frameWord, OSCILLATING, STILL } from "./layout";
import { bottom, claimMatches, claimTheRest, openSite, top } from "./match";
import { claimShips } from "./ships";

export { firstFreeByte, setLayers } from "./canvas";
export { FRAMES, TREE_WORDS, TREES } from "./layout";
export { writePixels, writeScores } from "./pixels";
export { setShipSearch } from "./ships";

/** Classes the site whose top-left cell is (x, y). A cell takes its class from the first frame that explains it. */
export function classSite(x: i32, y: i32, frames: i32, isFirstStateOnly: bool): void {
  beginSite(x, y);
  openSite(isFirstStateOnly);
  // A short look has no generation 1, and begins with two whose only common divisor is 1.
  claimMatches(1, frameWord(1, 0) === 1 ? 0 : 2, 0, 0, STILL);
  for (let frame = 1; frame < frames && top < bottom; frame++) {
    if (frameWord(frame, 0) > 1) claimMatches(frame, 0, 0, 0, OSCILLATING);
    claimShips(frame);
  }
  claimTheRest(ACTIVE);
}
