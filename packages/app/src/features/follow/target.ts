/** What the worker tells the page about following. */
import type { Box, Fix, ItineraryRow, Position, RoutePoint, Velocity } from "@farlife/engine";

/** How far a click may miss a ship. A finger, or a hand that lags behind a moving ship, needs this much. */
export const FOLLOW_TOLERANCE_PIXELS = 36;

/** What is being followed, as of one frame. */
export interface Target {
  readonly id: number;
  /** Such as "glider, north-east". */
  readonly label: string;
  /** Such as "c/4 diagonal" or "loop of period 536". */
  readonly detail?: string;
  /** `replaced`: the board is no longer the one that it was on. */
  readonly state: Fix["state"] | "replaced";
  /** Once it has ended or is gone, a sentence that says so, without the generation. */
  readonly farewell?: string;
  /** The frame's own generation if the target is present; otherwise that of its birth or end. */
  readonly generation: bigint;
  readonly position: Position;
  /** Null in a reaction, and until it is known. */
  readonly velocity: Velocity | null;
  /** Null unless it is a ship's signal. In flight, the box holds every phase. */
  readonly ship: { readonly box: Box; readonly size: number } | null;
  /** Whether the route has passed a branch that can still be taken. */
  readonly hasFork: boolean;
  /** Changes whenever the report of the route would. Null if there is no route. */
  readonly routeVersion: string | null;
}

/** A branch that can be taken in place of the one that was. */
export interface ForkMark {
  readonly key: string;
  readonly generation: bigint;
  readonly label: string;
  readonly from: Position;
  readonly to: Position;
}

export interface RouteReport {
  readonly id: number;
  /** The last line leads to the signal. */
  readonly lines: readonly (readonly RoutePoint[])[];
  /** The latest first. */
  readonly forks: readonly ForkMark[];
}

export interface Itinerary {
  /** The latest, if there are very many. */
  readonly rows: readonly ItineraryRow[];
  readonly leftOut: number;
  readonly ending: { readonly generation: bigint; readonly text: string } | null;
}

export const isOver = ({ state }: Target): boolean =>
  state === "ended" || state === "gone" || state === "replaced";
