export { ActivityTracker } from "./follow/activity-tracker.ts";
export { engineAt, giantShipOf } from "./follow/follow-target.ts";
export { describeEnding } from "./follow/endings.ts";
export { follow, traceShipAt, type Followed } from "./follow/follow.ts";
export type { Route } from "./follow/route.ts";
export { SignalTracer } from "./follow/signal-tracer.ts";
export { SignalTracker } from "./follow/signal-tracker.ts";
export { forksOf, type Fork } from "./follow/forks.ts";
export { routeLines, type RoutePoint } from "./follow/route-lines.ts";
export { describeSignal, itineraryOf, type ItineraryRow } from "./follow/itinerary.ts";
export { pickShip, shipAimedAt, smallShipsOn, type Aim } from "./follow/pick.ts";
export { compareCourses, findShips, LEAST_GIANT, shipAfter } from "./follow/ships.ts";
export type { Fix, Tracker } from "./follow/tracker.ts";
export {
  distanceBetween,
  isMoving,
  isSameVelocity,
  positionAt,
  type Course,
  type Position,
  type Velocity,
} from "./motion/motion.ts";
export { describeHeading, describeSpeed, parseVelocity } from "./motion/velocity-text.ts";
export { coreOf } from "./objects/core.ts";
export { moveObjects } from "./objects/moving.ts";
export { nameSpecies } from "./objects/naming.ts";
export { originOf, type Origin } from "./origin/origin.ts";
export { moveGun } from "./placements/guns.ts";
export { pickObject } from "./placements/pick.ts";
export { findFits, summarisePlacement, type Fit } from "./placements/outcomes.ts";
export type { Summary } from "./placements/wording.ts";
export { boxOfObject, courseOf, patternOfObjects, sizeOf, type BoardObject } from "./shapes/board-object.ts";
export { withoutMarks, withoutMarksOrBoundary } from "./shapes/live-cells.ts";
export { cellNear, squareAround } from "./shapes/samples.ts";
export { census, takeCensus } from "./verdict/census.ts";
export { createSimulator, type ScriptSimulator } from "./verdict/create-simulator.ts";
export {
  describeEntry,
  describeIdentity,
  describeObject,
  factRowsOf,
  velocityOfIdentity,
} from "./verdict/describe.ts";
export { identifyAt } from "./verdict/identify-at.ts";
export { identify } from "./verdict/identify.ts";
export { DEFAULT_MAX_GENERATIONS } from "./verdict/types.ts";
export { periodOf } from "./verdict/period.ts";
export { currentApgcode } from "./verdict/stored-codes.ts";
export type { AnalysisOptions, Census, CensusEntry, Identity } from "./verdict/types.ts";
