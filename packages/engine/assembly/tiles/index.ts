export { setRunsLife } from "../window";
export { addCell, setBoard } from "./border";
export { beginCanvas, drawTiles, shadeCanvas } from "./draw";
export { awakeTiles, clear, isSettled, run } from "./run";
export { scratchBytes } from "./scratch";
export { dismissHelpers, help } from "./threads";
export { isByName } from "./memo-policy";
export * from "./transfer";
export { JOINED_BY_HOST, OPEN, TORUS, WALLED } from "./walls";
