/** The search has workers of its own, so that the board's stays free. The first leads, and the others only `search`. */
import { patternText } from "@farlife/engine";
import { search, soupScene, type SearchResult } from "@farlife/engine/search";
import { expose, wrap } from "comlink";
import { failureOf } from "./worker-failure.ts";
import { filmOf } from "./film.ts";
import { saveProgress } from "./save-progress.ts";
import type { SearchSubject } from "./subject.ts";

const FIRST_REPORT_MS = 300;
const REPORT_MS = 1000;

const startHelper = (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

let controller: AbortController | undefined;

/** Goes on from where `before` ends, until it is paused. Each result includes `before`. */
async function resume(
  subject: SearchSubject,
  before: SearchResult,
  report: (result: SearchResult) => void,
): Promise<SearchResult> {
  controller = new AbortController();
  const { signal } = controller;
  const workers = Array.from({ length: Math.max(1, navigator.hardwareConcurrency - 1) }, startHelper);
  const helpers = workers.map((worker) => wrap<{ search: typeof search }>(worker).search);
  let nextReport = 0;
  const onProgress = (_: number, resultSoFar: () => SearchResult): void => {
    if (performance.now() < nextReport) return;
    nextReport = performance.now() + (nextReport === 0 ? FIRST_REPORT_MS : REPORT_MS);
    report(resultSoFar());
  };
  try {
    const searching = search({ ...subject, resume: before, helpers, signal, onProgress });
    return await Promise.race([searching, ...workers.map(failureOf)]);
  } finally {
    for (const worker of workers) worker.terminate();
  }
}

const service = {
  search,
  resume,
  pause: (): void => controller?.abort(),
  saveProgress,
  filmOf,
  textOfSoup: (soup: string, subject: SearchSubject): string => patternText(soupScene(soup, subject)),
};

export type SearchService = typeof service;

expose(service);
