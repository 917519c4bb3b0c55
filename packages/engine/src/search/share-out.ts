/** Shares a range of soups out among other threads, in batches. */
import type { Rule } from "../rule/rule.ts";
import type { SearchResult } from "./result.ts";
import type { Job } from "./run-soups.ts";
import type { Tally } from "./tally.ts";

/** The options of `search` for one batch. */
export interface SearchBatch {
  readonly rule: Rule;
  readonly seed: string;
  readonly symmetry: string;
  readonly from: number;
  readonly soups: number;
  readonly leastLifespan: number;
}

export type SearchHelper = (batch: SearchBatch) => Promise<SearchResult>;

/** How long a batch should take: little is lost on a stop, and little is spent on messages. */
const BATCH_MS = 200;

/** Batches are added to the tally in order, so that what has been counted is always one range. */
export async function shareOut(
  job: Job,
  helpers: readonly SearchHelper[],
  tally: Tally,
  report: () => void,
  signal?: AbortSignal,
): Promise<void> {
  const { rule, seed, symmetry, end } = job;
  /** Batches that wait for an earlier one, by their first soup. */
  const finished = new Map<number, SearchResult>();
  let nextToStart = job.from;
  let nextToAdd = job.from;
  let isOver = false;

  const addFinished = (): void => {
    for (let batch = finished.get(nextToAdd); batch; batch = finished.get(nextToAdd)) {
      finished.delete(nextToAdd);
      tally.addSearch(batch);
      nextToAdd += batch.soups;
    }
  };
  const keepBusy = async (helper: SearchHelper): Promise<void> => {
    for (let size = 1; nextToStart < end;) {
      const from = nextToStart;
      const soups = Math.min(size, Math.ceil((end - from) / helpers.length));
      nextToStart += soups;
      const batch = await helper({ rule, seed, symmetry, from, soups, leastLifespan: tally.leastLifespan });
      if (isOver) return;
      finished.set(from, batch);
      addFinished();
      report();
      size = Math.ceil(size * Math.min(2, BATCH_MS / batch.searchMs));
    }
  };

  let stop!: () => void;
  const stopped = new Promise<void>((resolve) => (stop = resolve));
  signal?.addEventListener("abort", stop);
  try {
    await Promise.race([Promise.all(helpers.map(keepBusy)), stopped]);
  } finally {
    isOver = true;
    signal?.removeEventListener("abort", stop);
  }
}
