/**
 * Decides when tiles are stepped by name. A window that the memo knows costs a third of a plain step, and a new
 * one costs three, so the memo lives on credit, counted in plain steps. Plain passes put by a small share of
 * their work, and the memo runs on that and on what it saves. On chaos it soon runs dry, having lost only that
 * share. What it has learnt is kept for its next turn.
 */
import { takeEffort } from "./memo";
import { dropNames, used } from "./store";

const SHARE: f32 = 1.0 / 32;
const COST_OF_RECALL: f32 = 0.35;
const COST_OF_EFFORT: f32 = 1.5;
/** Enough to fill the memo anew. */
const MOST_CREDIT: f32 = 200_000;
/** A turn is not begun with less than this, and enough to name every awake tile and step it a few times. */
const LEAST_CREDIT: f32 = 4096;
const CREDIT_PER_TILE: f32 = 6;

export let isByName: bool = false;
let credit: f32 = 0;
let savingPerTile: f32 = 0;

export function resetThrift(): void {
  isByName = false;
  credit = 0;
}

/** `threads` is how many would share this pass if it were a plain one. */
export function beforePass(awake: u32, threads: u32): void {
  savingPerTile = 1 / <f32>threads - COST_OF_RECALL;
  if (isByName) return;
  credit = min(MOST_CREDIT, credit + (<f32>awake * SHARE) / <f32>threads);
  isByName = savingPerTile > 0 && credit > LEAST_CREDIT + <f32>awake * CREDIT_PER_TILE + <f32>(used >> 3);
}

// @inline
export function afterBatchByName(count: u32): void {
  credit = min(MOST_CREDIT, credit + <f32>count * savingPerTile - <f32>takeEffort() * COST_OF_EFFORT);
  if (credit >= 0) return;
  dropNames();
  isByName = false;
}
