import type { StoredView } from "@farlife/engine";
import type { Session } from "../../worker/session.ts";
import type { FollowService } from "../follow/service.ts";

const followerOf = (session: Session): FollowService | undefined =>
  session.services.get("follow") as FollowService | undefined;

export const isFollowing = (session: Session): boolean =>
  followerOf(session)?.figures().target?.state === "present";

/** The view at the board's present generation, which on a running board is later than the last frame's. */
export function presentView(session: Session): StoredView {
  const follower = followerOf(session);
  const camera = { ...session.view.camera, ...follower?.steer(session.view) };
  const follow = follower?.stored();
  return follow ? { camera, follow } : { camera };
}
