import type { Timeline } from "../common/messages.ts";

/** The graph's own units. It is stretched to fit. */
export const WIDTH = 1000;
export const HEIGHT = 100;
/** Samples further apart than this share of the width say nothing of what lay between them. */
const WIDEST_STEP = 0.05;

/** The line through all samples, and the parts of it that are known closely. */
export function graphPaths(
  { graph, start, end }: Timeline,
  logarithmic: boolean,
): { line: string; known: string } {
  if (graph.length < 2) return { line: "", known: "" };
  const top = Math.max(1, ...graph.map(({ octaves }) => octaves));
  const height = (octaves: number): number =>
    logarithmic ? octaves / top : 2 ** (octaves - top) - 2 ** -top;
  const point = ({ at, octaves }: Timeline["graph"][number]): string =>
    `${(at * WIDTH).toFixed(1)} ${(HEIGHT * (1 - 0.92 * height(octaves))).toFixed(1)}`;
  const widest = Math.max(WIDEST_STEP, 1.5 / Number(end - start));
  const isJoined = (i: number): boolean => i > 0 && graph[i].at - graph[i - 1].at <= widest;
  return {
    line: `M${graph.map(point).join("L")}`,
    known: graph.map((sample, i) => (isJoined(i) ? "L" : "M") + point(sample)).join(""),
  };
}
