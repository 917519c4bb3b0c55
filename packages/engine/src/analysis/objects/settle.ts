/** When a board that is known to have settled did so. Its objects say what it would have been at any earlier generation. */
import type { Work } from "../../base/work.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Physics } from "../running/physics.ts";
import type { Simulator } from "../running/simulator.ts";
import { areWholeBoard, type BoardObject } from "../shapes/board-object.ts";
import { lastMeetingBefore } from "./meetings.ts";

/**
 * The first generation from which a board is nothing but `objects`, as it is by generation `last`. `firstMatchFrom`
 * runs the board on to the first generation, from a given one on, at which it has just their cells.
 */
export function* settlingGeneration(
  objects: readonly BoardObject[],
  [from, last]: readonly [bigint, bigint],
  firstMatchFrom: (generation: bigint) => Work<bigint>,
  physics: Physics,
): Work<bigint> {
  for (;;) {
    const first = yield* firstMatchFrom(from);
    // A ship can strike a spark from what it passes and leave both as they were. That board had not settled yet.
    const meeting = first < last ? yield* lastMeetingBefore(last, objects, first, physics) : "never";
    if (meeting === "never") return first;
    from = meeting === "unknown" ? last : meeting + 1n;
  }
}

/** For a board of any size. `hint` is a scene on the way, which spares running from the start if it had not settled. */
export function* firstSettledScene(
  start: Scene,
  hint: Scene,
  last: bigint,
  objects: readonly BoardObject[],
  { runner, physics }: Simulator,
): Work<Scene> {
  const isObjects = (scene: Scene): Work<boolean> => areWholeBoard(objects, scene);
  let scene = (yield* isObjects(hint)) ? start : hint;
  function* firstMatchFrom(generation: bigint): Work<bigint> {
    scene = yield* runner.firstWhere(yield* runner.run(scene, generation), last, isObjects);
    return scene.generation;
  }
  yield* settlingGeneration(objects, [scene.generation, last], firstMatchFrom, physics);
  return scene;
}
