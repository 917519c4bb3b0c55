export { setRunsLife } from "../window";
export { addCell, trim } from "./border";
export { beginCanvas, drawTiles, shadeCanvas } from "./draw";
export { awakeTiles, clear, isSettled, run } from "./run";
export { scratchBytes } from "./scratch";
export { dismissHelpers, help } from "./threads";
export { addLeaf, cutNextTile, finishLoading, population, surveyBox } from "./transfer";
