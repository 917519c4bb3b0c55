export { ActivityTracker } from "./activity-tracker.ts";
export { boxOfObject, courseOf, patternOfObjects, sizeOf, type BoardObject } from "./board-object.ts";
export { census, type Census, type CensusEntry } from "./census.ts";
export { coreOf } from "./core.ts";
export { describeIdentity, describeObject, describeSpeed } from "./describe.ts";
export { identify, type Identity } from "./identify.ts";
export { identifyAt } from "./identify-at.ts";
export { distanceBetween, positionAt, type Course, type Position, type Velocity } from "./motion.ts";
export { cellNear, squareAround } from "./samples.ts";
export { DEFAULT_MAX_GENERATIONS, type AnalysisOptions } from "./settle.ts";
export { ShipTracker } from "./ship-tracker.ts";
export {
  compareCourses,
  findShips,
  pickShip,
  shipAfter,
  shipAimedAt,
  speciesOfShip,
  type Aim,
} from "./ships.ts";
export type { Fix } from "./tracker.ts";
