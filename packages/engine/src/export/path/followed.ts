/** Traces the signal that a camera is to follow. */
import { traceShipAt } from "../../analysis/follow/follow.ts";
import { SMOOTHING, type Route } from "../../analysis/follow/route.ts";
import type { SignalTracer } from "../../analysis/follow/signal-tracer.ts";
import { FarlifeError } from "../../base/errors.ts";
import { inSlices } from "../../base/work.ts";
import type { Scene } from "../../scene/scene.ts";
import { toCellOf } from "../checks.ts";
import type { PlanOptions } from "../options.ts";

async function tracerFor(
  scene: Scene,
  { follow, followFrom = scene, signal }: PlanOptions,
): Promise<SignalTracer> {
  const cell = toCellOf(follow!, "the ship to follow");
  try {
    return await traceShipAt(followFrom, cell, signal);
  } catch (error) {
    if (followFrom.generation === scene.generation || !(error instanceof FarlifeError)) throw error;
    return traceShipAt(scene, cell, signal);
  }
}

/** The route of the options' signal, far enough for a camera to follow it to the generation `last`. */
export async function routeFor(scene: Scene, last: bigint, options: PlanOptions): Promise<Route> {
  const known = await options.routeTo?.(last + SMOOTHING);
  if (known) return known;
  const tracer = await tracerFor(scene, options);
  await inSlices(tracer.traceTo(last + SMOOTHING), options.signal);
  return tracer.route;
}
