/** A route in words. */
import { atOnce } from "../../base/work.ts";
import { describeHeading, describeSpeed } from "../motion/velocity-text.ts";
import type { Simulator } from "../running/simulator.ts";
import { speciesOf } from "../shapes/species.ts";
import type { Route } from "./route.ts";
import { isSameShip, type SignalShip } from "./stages.ts";

export interface SignalWords {
  /** Such as "glider, north-east", "in a reaction" or "a gap in the stream". */
  readonly label: string;
  /** What to call it in a sentence. */
  readonly noun: string;
  /** Such as "c/4 diagonal". */
  readonly speed?: string;
}

/** `flying` is null in a reaction. */
export function describeSignal(flying: SignalShip | null, { names, rule }: Simulator): SignalWords {
  if (!flying) return { label: "in a reaction", noun: "signal" };
  const { orbit } = flying.ship;
  const heading = describeHeading(orbit, rule.grid);
  const speed = describeSpeed(orbit, rule.grid);
  if (flying.isGap) return { label: `a gap in the stream, ${heading}`, noun: "gap", speed };
  const noun = atOnce(speciesOf(orbit, names)).name ?? `period-${orbit.period} spaceship`;
  return { label: `${noun}, ${heading}`, noun, speed };
}

/** A leg, or all the laps of a loop after its first. `to` is null if it is still going on. */
export type ItineraryRow = { readonly from: bigint; to: bigint | null } & (
  | { readonly type: "leg"; readonly label: string; readonly heading: readonly [dx: number, dy: number] }
  | { readonly type: "loop"; readonly period: bigint; readonly isInPlace: boolean }
);

/** The legs and loops that begin by a generation. */
export function itineraryOf(route: Route, generation: bigint, simulator: Simulator): ItineraryRow[] {
  const rows: ItineraryRow[] = [];
  let flying: SignalShip | null = null;
  for (const [index, stage] of route.stages.entries()) {
    const next = route.stages.at(index + 1);
    if (stage.from > generation) break;
    if (next?.from === stage.from) continue;
    const { from } = stage;
    const to = next && next.from <= generation ? next.from - 1n : null;
    if (stage.type === "loop") {
      const { generations: period, dx, dy } = stage.lap;
      rows.push({ type: "loop", from, to, period, isInPlace: dx === 0n && dy === 0n });
    } else if (stage.type === "flight" && flying && isSameShip(flying, stage)) rows.at(-1)!.to = to;
    else if (stage.type === "flight") {
      const { dx, dy } = stage.ship.orbit;
      rows.push({ type: "leg", from, to, label: describeSignal(stage, simulator).label, heading: [dx, dy] });
    }
    flying = stage.type === "flight" ? stage : null;
  }
  return rows;
}
