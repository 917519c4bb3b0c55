import type { ViewerScript } from "@farlife/engine";
import type { Speed } from "../common/speed.ts";

/** How a board is to be shown and played: its script, and whatever outranks that. */
export interface Directions extends Partial<ViewerScript> {
  /** Pixels a cell, in place of all the script's zooms. */
  readonly zoom?: number;
}

/** A script that gives only STEP takes a step a frame. */
const USUAL_GPS = 60;
/** A timer that is set for weeks fires at once. */
const LEAST_GPS = 0.001;

/** Whether the script has waypoints or a caption to play. */
export const hasWaypoints = ({ waypoints = [] }: Directions): boolean =>
  waypoints.length > 1 || !!waypoints[0]?.caption;

export function speedOf({ gps, step }: Directions): Speed | undefined {
  return gps || step
    ? { kind: "rate", perSecond: Math.max(LEAST_GPS, gps ?? USUAL_GPS) * (step ?? 1), stride: step }
    : undefined;
}
