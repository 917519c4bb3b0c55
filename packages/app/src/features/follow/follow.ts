/** The page's end of following. The worker steers, and these hold the camera's lock. */
import type { Aim, Velocity } from "@farlife/engine";
import type { Stores } from "../../app/app.ts";
import { LEAST_TOLERANCE, toleranceOf } from "../../common/camera.ts";
import type { BoardPoint } from "../../stores/tools.ts";
import type { Arrival } from "./approach.ts";
import { followed } from "./followed.ts";
import type { StoredFollow } from "./service.ts";
import { FOLLOW_TOLERANCE_PIXELS } from "./target.ts";

export type FollowStores = Stores<
  "board" | "camera" | "commands" | "notices" | "playback" | "settings" | "tasks" | "ui" | "worker"
>;

const arrivalOf = ({ settings }: FollowStores, closeIn: boolean): Arrival => ({
  animate: !settings.reducedMotion,
  closeIn,
});

async function holdCamera(stores: FollowStores, started: Promise<number | null>): Promise<boolean> {
  const { camera, notices, ui, worker } = stores;
  const wasPanned = camera.watchForPans();
  const id = await started;
  if (id === null) return false;
  ui.setHinting(false);
  const stop = (): void => void notices.attempt(() => worker.follow.stop(id));
  // A pan ends following, even if it came before the answer did.
  if (wasPanned()) stop();
  else camera.lock(stop);
  return true;
}

/** Follows what is at a cell, by default in the generation on screen. False if nothing moves there. */
export function followAt(
  stores: FollowStores,
  { x, y, velocity, signal }: StoredFollow,
  { generation = stores.board.generation, closeIn = false }: { generation?: bigint; closeIn?: boolean } = {},
): Promise<boolean> {
  const { follow } = stores.worker;
  const aim: Aim = { cell: [x, y], generation, tolerance: LEAST_TOLERANCE };
  const isKnown = velocity !== undefined || signal !== undefined;
  return holdCamera(
    stores,
    isKnown
      ? follow.resume(aim, { velocity, signal })
      : follow.pick(aim, arrivalOf(stores, closeIn), "thorough"),
  );
}

export function followClick(
  stores: FollowStores,
  { x, y, generation }: BoardPoint,
  shipsOnly = false,
): Promise<boolean> {
  const { camera, worker } = stores;
  const tolerance = toleranceOf(camera.value, FOLLOW_TOLERANCE_PIXELS);
  const aim: Aim = { cell: [x, y], generation, tolerance };
  const arrival = arrivalOf(stores, camera.value.zoom < 0);
  return holdCamera(stores, worker.follow.pick(aim, arrival, shipsOnly ? "ships" : "any"));
}

/** The camera glides on from where it is. */
export function followVelocity(stores: FollowStores, velocity: Velocity, label?: string): Promise<boolean> {
  return holdCamera(stores, stores.worker.follow.glide(velocity, label));
}

export async function followNext(stores: FollowStores, direction: 1 | -1): Promise<void> {
  const { tasks, worker, notices } = stores;
  const started = tasks.run("Looking for ships", (task) =>
    worker.follow.next(task, direction, arrivalOf(stores, true)),
  );
  if (!(await holdCamera(stores, started))) notices.show("Found no ships on the board.");
}

/** Goes to a generation, with the camera on the signal that is being followed, or was last. */
export async function goToSignal(stores: FollowStores, generation: bigint): Promise<void> {
  await stores.playback.goTo(generation);
  if (!followed(stores)) await holdCamera(stores, stores.worker.follow.rejoin());
}
