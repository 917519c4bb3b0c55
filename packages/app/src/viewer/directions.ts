import type { Drift, PatternInfo, ViewerScript } from "@farlife/engine";
import type { Camera } from "../common/camera.ts";
import type { Speed } from "../common/speed.ts";

/** How a board is to be shown and played: its script, and whatever outranks that. */
export type Directions = Partial<ViewerScript>;

/** A script that gives only STEP takes a step a frame. */
const USUAL_GPS = 60;
/** A timer that is set for weeks fires at once. */
const LEAST_GPS = 0.001;

/** The code for scripts is loaded only where this holds. */
export const mayHaveScript = ({ comments = [] }: PatternInfo): boolean =>
  comments.some((line) => line.includes("[["));

export function speedOf({ gps, step }: Directions): Speed | undefined {
  return gps || step
    ? { kind: "rate", perSecond: Math.max(LEAST_GPS, gps ?? USUAL_GPS) * (step ?? 1), stride: step }
    : undefined;
}

/** Moves a place by cells that need not be whole. */
export function shifted(place: Camera, dx: number, dy: number): Camera {
  const [x, y] = [place.fx + dx, place.fy + dy];
  const [wholeX, wholeY] = [Math.floor(x), Math.floor(y)];
  return {
    ...place,
    x: place.x + BigInt(wholeX),
    y: place.y + BigInt(wholeY),
    fx: x - wholeX,
    fy: y - wholeY,
  };
}

/** Where a place has drifted to, exactly, after any number of generations. */
export function drifted(place: Camera, { dx, dy, period }: Drift, generations: bigint): Camera {
  const [periods, share] = [generations / BigInt(period), Number(generations % BigInt(period)) / period];
  const [x, y] = [place.x + periods * BigInt(dx), place.y + periods * BigInt(dy)];
  return shifted({ ...place, x, y }, share * dx, share * dy);
}
