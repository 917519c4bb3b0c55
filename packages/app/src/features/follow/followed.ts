import type { Viewer } from "../../viewer/viewer.ts";
import type { Target } from "./target.ts";

/** What the camera is on, if anything. */
export function followed({ camera, board }: Pick<Viewer, "camera" | "board">): Target | null {
  return (camera.locked && board.extras.follow?.target) || null;
}
