import { bitLength, maxBig, type Universe } from "@farlife/engine";
import { log2 } from "../camera.ts";
import { ratio } from "../numbers.ts";
import type { Timeline } from "./messages.ts";

const GRAPH_POINTS = 400;
/** A jump of up to `longest` generations stops about 2^`stopsLog2` times for the graph, until it has taken `ms`. */
const SAMPLING = { longest: 1n << 24n, stopsLog2: 8, ms: 60 };

/** `universe.goTo`, except that a quick jump into new generations leaves a curve on the graph, not a straight line. */
export async function goToWithGraph(
  universe: Universe,
  target: bigint,
  options: { signal: AbortSignal; onProgress(generation: bigint): void },
): Promise<void> {
  const distance = target - universe.generation;
  if (universe.generation === universe.timeline.end && distance > 0n && distance <= SAMPLING.longest) {
    const stride = 1n << BigInt(Math.max(0, bitLength(distance) - SAMPLING.stopsLog2));
    const until = performance.now() + SAMPLING.ms;
    while (universe.generation + stride < target && performance.now() < until)
      await universe.advance(stride, options);
  }
  await universe.goTo(target, options);
}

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
    peak: shown.reduce((peak, { population }) => maxBig(peak, population), 0n),
  };
}
