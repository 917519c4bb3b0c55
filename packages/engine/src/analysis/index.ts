export { ActivityTracker } from "./follow/activity-tracker.ts";
export { boxOfObject, courseOf, patternOfObjects, sizeOf, type BoardObject } from "./shapes/board-object.ts";
export { census, takeCensus, type Census, type CensusEntry } from "./verdict/census.ts";
export { coreOf } from "./objects/core.ts";
export {
  DEFAULT_MAX_GENERATIONS,
  describeEntry,
  velocityOfIdentity,
  describeIdentity,
  describeObject,
  describeSpecies,
  describeSpeed,
  factRowsOf,
} from "./verdict/describe.ts";
export { identify, type Identity } from "./verdict/identify.ts";
export { identifyAt } from "./verdict/identify-at.ts";
export {
  distanceBetween,
  isMoving,
  isSameVelocity,
  positionAt,
  type Course,
  type Position,
  type Velocity,
} from "./motion/motion.ts";
export { cellNear, squareAround } from "./shapes/samples.ts";
export type { AnalysisOptions } from "./verdict/fate.ts";
export { ShipTracker } from "./follow/ship-tracker.ts";
export {
  compareCourses,
  findShips,
  LEAST_GIANT,
  pickShip,
  shipAfter,
  shipAimedAt,
  type Aim,
} from "./follow/ships.ts";
export { speciesOf } from "./shapes/species.ts";
export { engineAt, giantShipOf } from "./follow/follow-target.ts";
export { parseVelocity } from "./motion/velocity-text.ts";
export type { Fix, Tracker } from "./follow/tracker.ts";
export { originOf, type Origin } from "./origin/origin.ts";
