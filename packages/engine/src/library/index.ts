export type { Claim, LibraryPattern, PartClaim } from "./entry.ts";
export { DEFAULT_SIDE, libraryScene, loadLibrary, nameKey, randomSeed, soupScene } from "./scenes.ts";
