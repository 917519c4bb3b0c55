/** A route as lines to draw. */
import { minBig } from "../../base/numbers.ts";
import { positionAt, type Position } from "../motion/motion.ts";
import { courseOf } from "../shapes/board-object.ts";
import type { Route } from "./route.ts";
import { NO_SHIFT, type Reaction } from "./stages.ts";

export interface RoutePoint extends Position {
  readonly generation: bigint;
}

/** Only this many of the latest stages are drawn. */
const MAX_STAGES = 1000;
/** A reaction has a corner every so many generations, and so many at most. */
const CORNER_EVERY = 8n;
const MAX_CORNERS = 128n;

const corners = new WeakMap<Reaction, Map<bigint, RoutePoint>>();

function* cornersOf(reaction: Reaction, last: bigint, route: Route): Generator<RoutePoint> {
  if (!corners.has(reaction)) corners.set(reaction, new Map());
  const known = corners.get(reaction)!;
  const stride = CORNER_EVERY * (1n + BigInt(reaction.moments.length) / (CORNER_EVERY * MAX_CORNERS));
  for (let generation = reaction.from + stride / 2n; generation <= last; generation += stride) {
    if (!known.has(generation)) known.set(generation, { ...route.positionAt(generation), generation });
    yield known.get(generation)!;
  }
}

/**
 * The way up to a generation. A loop is drawn once, and the line breaks where the signal crosses the edge of a board.
 * The last line leads to the signal, and is empty if the signal is going over old ground.
 */
export function routeLines(route: Route, wanted: bigint): RoutePoint[][] {
  const generation = route.clamp(wanted);
  const lastIndex = route.indexAt(generation);
  const lines: RoutePoint[][] = [[]];
  for (let index = Math.max(0, lastIndex - MAX_STAGES); index <= lastIndex; index++) {
    const stage = route.stages[index];
    const next = route.stages.at(index + 1);
    const last = minBig(generation, next ? next.from - 1n : generation);
    const line = lines.at(-1)!;
    if (stage.type === "flight") {
      for (const at of [stage.from, last])
        line.push({ ...positionAt(courseOf(stage.ship), at), generation: at });
    } else if (stage.type === "loop") {
      line.push({ ...route.positionAt(stage.from), generation: stage.from });
      const movesOn = (stage.lap.dx !== 0n || stage.lap.dy !== 0n) && !route.rule.topology;
      if (movesOn) line.push({ ...route.positionAt(last), generation: last });
      else lines.push([]);
    } else {
      const onward = next?.type === "loop" ? next.start : next;
      if (route.isCrossing({ branch: stage, shift: NO_SHIFT, first: stage.from, last, onward }))
        lines.push([]);
      else line.push(...cornersOf(stage, last, route));
    }
  }
  return lines;
}
