import { describeSpeed, type Claim, type PartClaim } from "@farlife/engine";
import { counted, exactNumber } from "../../common/numbers.ts";

const glidersOut = (gliders: number): string => `${counted(gliders, "glider")} out`;

function describePart(claim: PartClaim): string {
  switch (claim.kind) {
    case "reflector": {
      const share = claim.every ? `1 glider in ${claim.every} by ` : "";
      const turn = claim.turn ? `turns ${share}${claim.turn}°` : "straight on";
      return claim.changesColour ? `${turn}, changes colour` : turn;
    }
    case "conduit":
      // A glider's delay is mostly its flight to the part.
      return `${claim.takes} in, Herschel out${claim.takes === "glider" ? "" : ` after ${claim.delay}`}`;
    case "converter":
      return claim.gliders ? `${claim.takes} in, ${glidersOut(claim.gliders)}` : `eats ${claim.takes}s`;
    case "one-time":
      return `${claim.turn ? `turns ${claim.turn}°` : glidersOut(claim.gliders)}, once`;
    case "pull":
      return `moves by (${claim.dx}, ${claim.dy})`;
  }
}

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
      return `settles at ${exactNumber(claim.at)}`;
    case "dies":
      return `dies at ${claim.at}`;
    case "grows":
      return `${claim.rate} growth`;
    case "synthesis":
      return `${claim.gliders} gliders`;
    default: {
      const { period, repeatTime } = claim;
      const facts = [
        describePart(claim),
        period && `period ${period}`,
        repeatTime && `repeat time ${repeatTime}`,
      ];
      return facts.filter(Boolean).join(", ");
    }
  }
}
