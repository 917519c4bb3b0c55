export { decodeLink, encodeLink } from "./link.ts";
export { decodeSavedBoard, decodeSavedView, encodeSavedBoard, encodeSavedView } from "./saved-board.ts";
export type { StoredView } from "./view.ts";
