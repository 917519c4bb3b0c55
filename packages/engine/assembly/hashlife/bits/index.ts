/** HashLife for two-state rules. */
export * from "../index";
export { setRunsLife } from "../../window";
export { nodeInHand } from "../jump";
export { exportLeaf, importLeaf } from "./leaves";
export { holdsStreams, jumpInLayers } from "./streams";
