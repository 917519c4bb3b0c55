import { describeSpeed, type Claim } from "@farlife/engine";
import { exactNumber } from "../../common/numbers.ts";

/** What a pattern does, in a few words. */
export function describeClaim(claim: Claim): string {
  switch (claim.kind) {
    case "still life":
      return "still life";
    case "oscillator":
      return `period ${claim.period}${claim.from ? `, from generation ${claim.from}` : ""}`;
    case "gun":
      return `period ${claim.period}`;
    case "spaceship":
    case "puffer":
    case "trail":
      return `${describeSpeed(claim)}, period ${claim.period}`;
    case "replicator":
      return `${claim.copies} copies after ${claim.period} generations`;
    case "settles":
      return `settles at ${exactNumber(BigInt(claim.at))}`;
    case "dies":
      return `dies at ${claim.at}`;
    case "grows":
      return `${claim.rate} growth`;
  }
}
