import { FarlifeError } from "../base/errors.ts";

export const DEFAULT_HEAT_DECAY = 0.9;

/** A cell's heat while it lives, and in each generation after that until it is cold: `floor(heat * decay)` each time. */
export function heatsOf(decay: number): number[] {
  if (!(decay >= 0 && decay < 1)) {
    throw new FarlifeError("input", `the heat's decay must be at least 0 and below 1, not ${decay}`);
  }
  const heats = [];
  for (let heat = 255; heat > 0; heat = Math.floor(heat * decay)) heats.push(heat);
  return heats;
}

/** The generations that a cell takes to go cold: 37 for a decay of 0.9, and never more than 255. */
export function trailLength(decay: number): number {
  return heatsOf(decay).length;
}
