import type { Stores } from "../../app/app.ts";
import { followAt, type FollowStores } from "../follow/follow.ts";
import type { OpenedBoard } from "./worker.ts";

export type AutosaveStores = FollowStores &
  Stores<
    | "viewer"
    | "engine"
    | "worker"
    | "board"
    | "camera"
    | "playback"
    | "settings"
    | "opening"
    | "files"
    | "commands"
    | "notices"
    | "ui"
  >;

async function arrive(
  stores: AutosaveStores,
  { view, generation, runTo = generation }: OpenedBoard,
): Promise<void> {
  if (runTo !== generation) await stores.playback.goTo(runTo);
  if (!view) return stores.opening.present();
  if (view.follow && !(await followAt(stores, view.follow, { generation: runTo })))
    stores.notices.show("The camera was following something that it could not find again.");
}

/** Puts the camera where it was when a board was stored. What may take long goes on with the board in sight. */
export async function showOpened(stores: AutosaveStores, opened: OpenedBoard): Promise<void> {
  const { view, generation, runTo = generation } = opened;
  if (!view && runTo === generation) return stores.opening.present();
  if (view) stores.camera.set(view.camera);
  else await stores.viewer.fit({ animate: false });
  void stores.notices.attempt(() => arrive(stores, opened));
}
