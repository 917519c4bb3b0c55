/** HashLife for every many-state rule of range 1. */
export * from "../index";
export { PATCH } from "../layout";
export { exportLeaf, importLeaf, joinBlocks, setLiveBits } from "./leaves";
export { addDiagram, addMatcher } from "./rule";
export { drawPatch } from "./summary";
