export type { Claim, LibraryGroup, LibraryPattern } from "./entry.ts";
export {
  DEFAULT_SIDE,
  libraryScene,
  loadLibrary,
  nameKey,
  randomSeed,
  soupScene,
  type LibraryOptions,
} from "./scenes.ts";
