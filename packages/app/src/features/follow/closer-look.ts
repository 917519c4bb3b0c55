/** Loaded after the camera has begun to follow, so that following a glider needs none of it. */
import {
  boxOfObject,
  engineAt,
  giantShipOf,
  isSameVelocity,
  velocityOfIdentity,
  type Aim,
  type BoardObject,
  type Identity,
  type Scene,
  type Velocity,
} from "@farlife/engine";

export { giantShipOf };

/** The giant ship or the engine that some activity is a part of. `seen` is a velocity that it was seen to have. */
export async function wholeOfActivity(
  scene: Scene,
  aim: Aim,
  seen: Velocity | null,
  cancel: AbortSignal,
): Promise<Identity | null> {
  return (await giantShipOf(scene, cancel)) ?? engineAt(scene, aim.cell, aim.tolerance, seen, cancel);
}

/** The same for a ship. One that flies free, and keeps pace with a giant, is best followed as itself. */
export async function wholeOfShip(
  scene: Scene,
  ship: BoardObject,
  isFree: boolean,
  cancel: AbortSignal,
): Promise<Identity | null> {
  const giant = await giantShipOf(scene, cancel);
  if (giant) return isFree && isSameVelocity(velocityOfIdentity(giant)!, ship.orbit) ? null : giant;
  if (isFree) return null;
  const { x, y, width, height } = boxOfObject(ship, scene.generation);
  const engine = await engineAt(scene, [x + width / 2n, y + height / 2n], width, ship.orbit, cancel);
  const isShipItself = engine?.type === "spaceship" && engine.period === ship.orbit.period;
  return isShipItself ? null : engine;
}
