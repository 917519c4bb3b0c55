/** HashLife for every many-state rule of range 1. */
import { growMemoryTo } from "../../pages";
import { FIRST_SQUARE, LIVE_BITS, RULE } from "../layout";

export * from "../index";
export { PATCH } from "../layout";
export { exportLeaf, importLeaf } from "./leaves";
export { drawPatch } from "./summary";

/** Makes space for the rule between the scratch and the squares, and returns where. It comes before any square. */
export function placeRule(bytes: usize, liveBits: u8): usize {
  store<u8>(LIVE_BITS, liveBits);
  store<usize>(RULE, load<usize>(FIRST_SQUARE));
  store<usize>(FIRST_SQUARE, (load<usize>(RULE) + bytes + 63) & ~63);
  growMemoryTo(load<usize>(FIRST_SQUARE));
  return load<usize>(RULE);
}
