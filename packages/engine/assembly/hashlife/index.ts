import { room } from "./store";

export { setRunsLife } from "../window";
export { beginMarking, continueMarking, reindex, sweep } from "./collect";
export { beginJump, continueJump, endJump } from "./jump";
export { exportLeaf, importLeaf } from "./leaves";
export { emptyTable, grow, join } from "./store";

export function roomLeft(): u32 {
  return room;
}
