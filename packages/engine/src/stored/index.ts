export { decodeLink, encodeLink } from "./link.ts";
export {
  decodeSavedBoard,
  decodeSavedView,
  encodeSavedBoard,
  encodeSavedView,
  type SavedBoard,
} from "./saved-board.ts";
export { decodeSavedPatch, encodeSavedPatch } from "./saved-patch.ts";
export { MAX_STORED_SIGNAL_CELLS, type StoredView } from "./view.ts";
