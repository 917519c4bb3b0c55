/** What `import "farlife"` gives. Everything here is promised to keep working, so it stays short. */
export { census, type Census, type CensusEntry } from "./analysis/census.ts";
export { identify, type Identity } from "./analysis/identify.ts";
export type { AnalysisOptions } from "./analysis/settle.ts";
export { FarlifeError, type FarlifeErrorCode } from "./errors.ts";
export { readPattern, type ReadOptions, type ReadResult } from "./formats/read.ts";
export { writePattern, type FileFormat, type WriteResult } from "./formats/write.ts";
export { libraryScene, type LibraryOptions } from "./library/scenes.ts";
export type { Integer } from "./numbers.ts";
export type { Box } from "./pattern/box.ts";
export { Pattern, type Cell, type Transform } from "./pattern/pattern.ts";
export type { PictureOptions } from "./picture/options.ts";
export { renderPicture, type Picture } from "./picture/plan.ts";
export { parseRule } from "./rule/parse.ts";
export type { Rule } from "./rule/rule.ts";
export type { PatternInfo, Scene } from "./scene.ts";
export type { ActiveAlgorithm, Algorithm } from "./steppers/stepper.ts";
export { runThreadJob, type ThreadJob, type Threads } from "./steppers/threads.ts";
export {
  createUniverse,
  type AdvanceOptions,
  type EditOptions,
  type Universe,
  type UniverseOptions,
} from "./universe.ts";
