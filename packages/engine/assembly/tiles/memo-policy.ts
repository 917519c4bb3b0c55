/**
 * Decides when tiles are stepped by name. A window that the memo knows costs a third of a plain step, and a new
 * one costs three, so the memo lives on credit, counted in plain steps. Plain passes sample one window a batch, and
 * while most samples repeat they put by a small share of their work. The memo runs on that and on what it saves.
 * If it runs dry it has lost only that share, and what it has learnt is kept for its next turn.
 */
import { takeEffort } from "./memo";
import { hashOfCells } from "./names";
import { SAMPLE_BITS, SAMPLES } from "./scratch";
import { dropNames, used } from "./store";

const SHARE: f32 = 1.0 / 32;
const COST_OF_RECALL: f32 = 0.35;
const COST_OF_EFFORT: f32 = 1.5;
/** Enough to fill the memo anew. */
const MOST_CREDIT: f32 = 200_000;
/** A turn is not begun with less than this, and enough to name every awake tile and step it a few times. */
const LEAST_CREDIT: f32 = 4096;
const CREDIT_PER_TILE: f32 = 6;
const LEAST_REPEATS: f32 = 0.5;
const SAMPLE_WEIGHT: f32 = 1.0 / 1024;

export let isByName: bool = false;
let credit: f32 = 0;
/** The share of recent samples that had been seen before. */
let repeats: f32 = 0;
let savingPerTile: f32 = 0;

export function resetMemoPolicy(): void {
  isByName = false;
  credit = 0;
  repeats = 0;
}

/** `threads` is how many would share this pass if it were a plain one. */
export function beforePass(awake: u32, threads: u32): void {
  savingPerTile = 1 / <f32>threads - COST_OF_RECALL;
  if (isByName || repeats < LEAST_REPEATS) return;
  credit = min(MOST_CREDIT, credit + (<f32>awake * SHARE) / <f32>threads);
  isByName = savingPerTile > 0 && credit > LEAST_CREDIT + <f32>awake * CREDIT_PER_TILE + <f32>(used >> 3);
}

export function sample(window: usize): void {
  const hash = hashOfCells(window);
  const slot = (hash >> (32 - SAMPLE_BITS)) * 4;
  repeats += (<f32>(load<u32>(slot, SAMPLES) === hash) - repeats) * SAMPLE_WEIGHT;
  store<u32>(slot, hash, SAMPLES);
}

// @inline
export function afterBatchByName(count: u32): void {
  credit = min(MOST_CREDIT, credit + <f32>count * savingPerTile - <f32>takeEffort() * COST_OF_EFFORT);
  if (credit >= 0) return;
  dropNames();
  isByName = false;
}
