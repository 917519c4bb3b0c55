export { beginCanvas, finishCanvas } from "./canvas";
export { cutLeaves } from "./leaves";
export {
  awakeTiles,
  clear,
  dropIfIdle,
  forgetWant,
  isInGeneration,
  setSeams,
  isEmpty,
  isSettled,
  layOut,
  link,
  makeTile,
  nextWanted,
  tileAt,
} from "./store";
