/** A signal's route, in the forms that the page draws, lists and stores. */
import {
  describeSignal,
  forksOf,
  itineraryOf,
  routeLines,
  MAX_STORED_SIGNAL_CELLS,
  type Fork,
  type SignalTracker,
  type StoredView,
} from "@farlife/engine";
import type { CellPoint } from "../../common/camera.ts";
import { farewellOf } from "./subjects.ts";
import type { Itinerary, RouteReport } from "./target.ts";

const MAX_ROWS = 300;

export const keyOfFork = ({ generation, to }: Fork): string => `${generation} ${to.x} ${to.y}`;

export const forksAt = ({ route, tracer }: SignalTracker, generation: bigint): Fork[] =>
  forksOf(route, generation, tracer.earliest);

/** The same for as long as the signal is in one flight, or in one piece of a reaction. */
export function versionOfRoute({ route }: SignalTracker, wanted: bigint): string {
  const generation = route.clamp(wanted);
  const { branch, first } = route.visitAt(generation);
  const piece = branch.type === "reaction" ? generation / 4n : "";
  return `${route.from} ${route.stages.length} ${first} ${piece}`;
}

export function reportRoute(tracker: SignalTracker, generation: bigint): Omit<RouteReport, "id"> {
  const forks = forksAt(tracker, generation).map((fork) => {
    const { branch, from, to } = fork;
    const { label } = describeSignal(branch.type === "flight" ? branch : null, tracker.tracer.simulator);
    return { key: keyOfFork(fork), generation: fork.generation, label, from, to };
  });
  return { lines: routeLines(tracker.route, generation), forks };
}

export function reportItinerary(tracker: SignalTracker, furthest: bigint): Itinerary {
  const { route, tracer } = tracker;
  const rows = itineraryOf(route, furthest, tracer.simulator);
  const generation = route.ending?.generation;
  const hasEnded = generation !== undefined && generation <= furthest;
  return {
    rows: rows.slice(-MAX_ROWS),
    leftOut: Math.max(0, rows.length - MAX_ROWS),
    ending: hasEnded ? { generation, text: farewellOf(tracker) } : null,
  };
}

/** The signal's own cells, counted from (x, y), unless they are too many to store. */
export function storedSignal(
  { route }: SignalTracker,
  generation: bigint,
  { x, y }: CellPoint,
): NonNullable<StoredView["follow"]>["signal"] {
  const { origin, present, missing } = route.differenceAt(generation);
  if (present.length + missing.length > 3 * MAX_STORED_SIGNAL_CELLS) return undefined;
  const offsets = [Number(origin[0] - x), Number(origin[1] - y), 0];
  const move = (cells: readonly number[]): number[] => cells.map((value, i) => value + offsets[i % 3]);
  return { present: move(present), missing: move(missing) };
}
