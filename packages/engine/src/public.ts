/** What `import "farlife"` gives. Everything here is promised to keep working, so it stays short. */
import { addScriptingMethods } from "./pattern/scripting.ts";
import { MORE_NAMES } from "./rule/more-names.ts";
import { learnNames } from "./rule/names.ts";

learnNames(MORE_NAMES);
addScriptingMethods();

export { follow, type Followed, type FollowedLeg, type FollowOptions } from "./analysis/follow/follow.ts";
export { placements, type Placement, type PlacementOptions } from "./analysis/placements/placements.ts";
export { census } from "./analysis/verdict/census.ts";
export { createSimulator, type ScriptSimulator as Simulator } from "./analysis/verdict/create-simulator.ts";
export { identify } from "./analysis/verdict/identify.ts";
export type { AnalysisOptions, Census, CensusEntry, Identity } from "./analysis/verdict/types.ts";
export { FarlifeError, type FarlifeErrorCode } from "./base/errors.ts";
export { readPattern, type ReadOptions, type ReadResult } from "./formats/read.ts";
export type { FileFormat } from "./formats/file-format.ts";
export { writePattern, type WriteResult } from "./formats/write.ts";
export { libraryScene, type LibraryOptions } from "./library/scenes.ts";
export { makeLink, type LinkOptions } from "./links/make-link.ts";
export type { Integer } from "./base/numbers.ts";
export type { Box } from "./base/box.ts";
export {
  Pattern,
  type Cell,
  type Match,
  type Orientation,
  type StateCell,
  type Transform,
} from "./pattern/pattern.ts";
export type { PictureOptions } from "./export/options.ts";
export { renderPicture, type Picture } from "./export/plan.ts";
export { parseRule, type RuleOptions } from "./rule/parse.ts";
export type { Rule } from "./rule/rule.ts";
export type { PatternInfo, Scene, SceneInput } from "./scene/scene.ts";
export { merge, type MergedSearch } from "./search/merge.ts";
export type { SearchResult } from "./search/result.ts";
export { search, type SearchOptions } from "./search/search.ts";
export { soupScene } from "./search/soup.ts";
export type { ActiveAlgorithm, Algorithm } from "./steppers/stepper.ts";
export type { ThreadJob, Threads } from "./steppers/threads.ts";
export { runThreadJob } from "./steppers/wasm/threads.ts";
export type { AdvanceOptions, EditOptions, UniverseOptions } from "./universe/options.ts";
export type { Universe } from "./universe/universe.ts";
export { createUniverse } from "./universe/create.ts";
