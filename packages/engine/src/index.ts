/** What the app and the command line use. The package publishes a smaller part of it: see public.ts. */
export * from "./analysis/index.ts";
export * from "./formats/index.ts";
export * from "./library/index.ts";
export * from "./links/index.ts";
export * from "./export/index.ts";
export * from "./rule/index.ts";
export * from "./stored/index.ts";

export { Slicer } from "./base/slices.ts";
export { FarlifeError } from "./base/errors.ts";
export {
  bitLength,
  exactNumber,
  shortNumber,
  LIMIT,
  LIMIT_EXPONENT,
  maxBig,
  minBig,
  parseInteger,
  withinLimit,
} from "./base/numbers.ts";
export { boxHolds, growBox, joinBoxes, overlapOfBoxes, toBox, type Box } from "./base/box.ts";
export { Pattern, type Cell, type Orientation, type Transform } from "./pattern/pattern.ts";
export type { Planes } from "./pattern/state-tree.ts";
export * from "./raster/camera.ts";
export {
  BEHAVIOURS,
  COLOUR_BY,
  HEADINGS,
  TINT_COUNT,
  tintColour,
  tintStrength,
  type ColourBy,
} from "./raster/colours.ts";
export { OLDEST_AGE } from "./raster/oldest-age.ts";
export { Contrast } from "./raster/contrast.ts";
export { highlightActivity } from "./raster/highlights.ts";
export { Tints } from "./analysis/behaviour/tints.ts";
export { drawStates } from "./raster/states.ts";
export { randomPattern, seededRandom, type SoupOptions } from "./pattern/random.ts";
export { drawPattern, reachOfWindow, type PixelWindow } from "./raster/draw.ts";
export { livePopulation, underRule, withinBoard, type PatternInfo, type Scene } from "./scene/scene.ts";
export { ALGORITHMS, type ActiveAlgorithm, type Algorithm } from "./steppers/stepper.ts";
export type { Timeline } from "./universe/history.ts";
export { sceneOfStart, type Stretch, type Version } from "./universe/stretch.ts";
export { DEFAULT_HEAT_DECAY, trailLength } from "./universe/heat-trail.ts";
export { DEFAULT_MAX_MEMORY_MIB } from "./steppers/auto/create.ts";
export { MAX_THREADS, type ThreadJob, type Threads } from "./steppers/threads.ts";
export { runThreadJob } from "./steppers/wasm/threads.ts";
export { Universe } from "./universe/universe.ts";
export { createUniverse } from "./universe/create.ts";
export { oneLine } from "./base/text.ts";
