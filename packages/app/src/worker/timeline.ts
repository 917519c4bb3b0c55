import { maxBig, type Universe } from "@farlife/engine";
import { log2 } from "../common/camera.ts";
import { ratio } from "../common/numbers.ts";
import type { Timeline } from "../common/messages.ts";

const GRAPH_POINTS = 400;

/** The history as small numbers, ready to plot. */
export function timelineOf({ timeline, generation, population }: Universe): Timeline {
  const { start, end, edits, samples } = timeline;
  const at = (generation: bigint): number => ratio(generation - start, end - start);
  const stride = Math.ceil(samples.length / GRAPH_POINTS);
  const shown = samples.filter((_, i) => i % stride === 0 || i === samples.length - 1);
  if (generation > (shown.at(-1)?.generation ?? start)) shown.push({ generation, population });
  return {
    start,
    end,
    edits: [...new Set(edits.map((generation) => Math.round(at(generation) * GRAPH_POINTS) / GRAPH_POINTS))],
    graph: shown.map(({ generation, population }) => ({
      at: at(generation),
      octaves: log2(population + 1n),
    })),
    peak: samples.reduce((peak, sample) => maxBig(peak, sample.population), population),
  };
}
