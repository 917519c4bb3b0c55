export { decodeLink, encodeLink } from "./link.ts";
export {
  decodeSavedBoard,
  decodeSavedView,
  encodeSavedBoard,
  encodeSavedView,
  type SavedBoard,
} from "./saved-board.ts";
export type { StoredView } from "./view.ts";
