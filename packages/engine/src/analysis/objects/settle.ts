import type { Scene } from "../../scene/scene.ts";
import { areWholeBoard, type BoardObject } from "../shapes/board-object.ts";
import type { Lab } from "../running/lab.ts";
import { meetingsOf } from "./meetings.ts";

/**
 * The first scene from which the board is nothing but the objects that it has settled into by generation `last`. They
 * say what the board would have been at any earlier generation, and a search finds the first at which it really was
 * that. `hint` is a scene on the way, which spares running from the start if the board had not settled by then.
 */
export async function firstSettledScene(
  start: Scene,
  hint: Scene,
  last: bigint,
  objects: readonly BoardObject[],
  lab: Lab,
): Promise<Scene> {
  const isObjects = (scene: Scene): Promise<boolean> => areWholeBoard(objects, scene, lab.slicer);
  let from = (await isObjects(hint)) ? start : hint;
  for (;;) {
    const first = await lab.runner.firstWhere(from, last, isObjects);
    // A ship can strike a spark from what it passes and leave both as they were. That board had not settled yet.
    let lastMeeting: bigint | undefined;
    for await (const meeting of meetingsOf(objects, first.generation, lab)) {
      if (meeting === null) return lab.runner.run(first, last);
      if (meeting >= last) break;
      lastMeeting = meeting;
    }
    if (lastMeeting === undefined) return first;
    from = await lab.runner.run(first, lastMeeting + 1n);
  }
}
