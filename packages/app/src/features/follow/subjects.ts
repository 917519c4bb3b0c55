/** The three kinds of thing that the camera can follow. Each has a tracker, and says what it is now. */
import {
  boxOfObject,
  describeEnding,
  describeSignal,
  describeSpeed,
  isMoving,
  positionAt,
  sizeOf,
  type ActivityTracker,
  type Course,
  type Fix,
  type Rule,
  type SignalTracker,
  type Tracker,
  type Velocity,
} from "@farlife/engine";
import { shortNumber } from "../../common/numbers.ts";
import type { Target } from "./target.ts";

type Description = Pick<Target, "label" | "detail" | "farewell" | "velocity" | "ship">;

export interface FollowSubject {
  readonly tracker: Tracker;
  describe(fix: Fix, isEdited: boolean): Description;
}

/** The ring around a reaction has room for a ship of this size. */
const REACTION_SIZE = 9;

const velocityOf = ({ period, dx, dy }: Velocity): Velocity => ({ period, dx, dy });

/** Keeps to a course by arithmetic alone, so after an edit `name` may no longer be true. */
export function gliding(course: Course, { grid }: Rule, name?: string): FollowSubject {
  const plain = isMoving(course) ? describeSpeed(course, grid) : "a fixed point";
  return {
    tracker: {
      locate: ({ generation }) => ({
        state: "present",
        generation,
        position: positionAt(course, generation),
      }),
    },
    describe: (_, isEdited) => ({
      label: (!isEdited && name) || plain,
      velocity: velocityOf(course),
      ship: null,
    }),
  };
}

export const activity = (tracker: ActivityTracker, { grid }: Rule): FollowSubject => ({
  tracker,
  describe: () => ({
    label: tracker.velocity ? `activity, ${describeSpeed(tracker.velocity, grid)}` : "activity",
    farewell: "The activity has died down, or got away",
    velocity: tracker.velocity,
    ship: null,
  }),
});

/** A sentence about how the signal ends, named for the last ship that it was. */
export function farewellOf({ route, tracer }: SignalTracker): string {
  const flight = route.stages.findLast((stage) => stage.type === "flight") ?? null;
  const { noun } = describeSignal(flight, tracer.simulator);
  if (!route.ending) return `The ${noun} is gone`;
  return flight?.isGap && route.ending.how === "eaten"
    ? "The gap came to the end of its stream"
    : `The ${noun} ${describeEnding(route.ending)}`;
}

export const signal = (tracker: SignalTracker): FollowSubject => ({
  tracker,
  describe({ state, generation: wanted }) {
    const { route, tracer } = tracker;
    const generation = route.clamp(wanted);
    const visit = route.visitAt(generation);
    const flying = route.shipAt(generation);
    const { label, speed } = describeSignal(flying, tracer.simulator);
    const loop = route.loopAt(generation);
    const isLooping = loop && loop.from <= generation && loop.lap.dx === 0n && loop.lap.dy === 0n;
    return {
      label: route.isCrossing(visit) ? "across the edge" : label,
      detail: isLooping ? `loop of period ${shortNumber(loop.lap.generations)}` : speed,
      farewell: state === "ended" ? farewellOf(tracker) : state === "gone" ? "The signal is gone" : undefined,
      velocity: flying && velocityOf(flying.ship.orbit),
      ship: flying
        ? { box: boxOfObject(flying.ship, generation), size: sizeOf(flying.ship) }
        : { box: route.boxAt(generation), size: REACTION_SIZE },
    };
  },
});
