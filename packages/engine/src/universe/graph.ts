/** The population graph of a timeline. Each stretch keeps its own samples, so none outlives the cells that it counted. */
import { maxBig } from "../base/numbers.ts";
import type { PopulationSample, Stretch } from "./stretch.ts";

const GRAPH_POINTS = 512n;
const MOST_SAMPLES = 1088;

const spacingOver = (generations: bigint): bigint => maxBig(1n, generations / GRAPH_POINTS);

function thinned(samples: PopulationSample[], spacing: bigint): PopulationSample[] {
  let due = 0n;
  return samples.filter(({ generation }) => generation >= due && (due = generation + spacing) > 0n);
}

/** Adds a point to `line[index]`, unless the graph is dense enough there. */
export function addSample(
  line: Stretch[],
  index: number,
  generation: bigint,
  population: () => bigint,
): void {
  const stretch = line[index];
  const spacing = spacingOver(generation - line[0].checkpoints[0].generation);
  let last = stretch.samples.at(-1);
  // An earlier stretch is looked into only if it could hold a point that is too close.
  for (; !last && index > 0 && generation - line[index].first + 1n < spacing; index--)
    last = line[index - 1].samples.findLast((sample) => sample.generation < line[index].first);
  if (last && generation - last.generation < spacing) return;
  stretch.samples.push({ generation, population: population() });
  if (stretch.samples.length >= MOST_SAMPLES) stretch.samples = thinned(stretch.samples, spacing);
}

export function samplesOf(line: Stretch[], start: bigint): PopulationSample[] {
  const samples = line.flatMap((stretch, index) =>
    stretch.samples.filter(
      ({ generation }) => generation >= start && !(generation >= line[index + 1]?.first),
    ),
  );
  return samples.length < MOST_SAMPLES ? samples : thinned(samples, spacingOver(line.at(-1)!.end - start));
}
